#include "tools/lab/mission_report.h"

#include <inttypes.h>

#include "tools/lab/fights.h"
#include "tools/lab/lab.h"
#include "tools/lab/table.h"

enum {
    EXCERPT_SIZE = 56 // bytes of an objective's text or a trigger's line that the table shows
};

static const char *const END_KEYS[MISSION_END_COUNT] = {"won", "lost", "timed_out"};
static const char *const END_TITLES[MISSION_END_COUNT] = {"Won", "Lost", "Timed out"};

static double mean_seconds(const MissionTally *tally, MissionEnd end)
{
    return tally->ends[end] == 0 ? (double)NAN
                                 : (double)tally->ticks[end] / TICKS_PER_SECOND / tally->ends[end];
}

static double seconds_per_run(const MissionRuns *runs, uint64_t ticks)
{
    return (double)ticks / TICKS_PER_SECOND / runs->count;
}

static void write_pace(JsonWriter *writer, const MissionRuns *runs, const MissionTally *tally)
{
    json_begin_object(writer, "pace", LAYOUT_ONE_LINE);
    json_write_number(writer, "first_shot", seconds_per_run(runs, tally->first_shot_ticks));
    json_write_number(writer, "quiet_share", mission_runs_quiet_share(tally));
    json_write_number(writer, "longest_quiet", seconds_per_run(runs, tally->longest_quiet_ticks));
    json_end(writer);
}

static void write_guarded(JsonWriter *writer, const MissionRuns *runs, const GuardTally *guard)
{
    json_begin_object(writer, "guarded", LAYOUT_ONE_LINE);
    json_write_integer(writer, "attacked", guard->attacked);
    json_write_number(writer, "damage", (double)guard->damage / runs->count);
    json_write_number(writer, "destroyed", (double)guard->destroyed / runs->count);
    json_end(writer);
}

void mission_report_print_json(const MissionRuns *runs, const MissionTally *tally)
{
    const Scenario *scenario = runs->setup.scenario;
    JsonWriter writer = {0};
    json_begin_object(&writer, NULL, LAYOUT_LINES);
    json_write_text(&writer, "scenario", scenario->name);
    json_write_integer(&writer, "seed", (int64_t)runs->setup.seed);
    json_write_text(&writer, "pilot", runs->pilot);
    json_write_text(&writer, "difficulty", DIFFICULTY_NAMES[rules_difficulty(&runs->setup.rules)]);
    json_write_integer(&writer, "runs", runs->count);
    for (MissionEnd end = 0; end < MISSION_END_COUNT; end++) {
        json_write_integer(&writer, END_KEYS[end], tally->ends[end]);
    }
    json_begin_object(&writer, "mean_seconds", LAYOUT_ONE_LINE);
    for (MissionEnd end = 0; end < MISSION_END_COUNT; end++) {
        json_write_number(&writer, END_KEYS[end], mean_seconds(tally, end));
    }
    json_end(&writer);
    json_write_integer(&writer, "shot_down", tally->shot_down);
    write_pace(&writer, runs, tally);
    json_begin_object(&writer, "variables", LAYOUT_ONE_LINE);
    for (uint32_t i = 0; i < scenario->variable_count; i++) {
        json_write_number(&writer, scenario->variables[i].name,
                          (double)tally->variables[i] / runs->count);
    }
    json_end(&writer);
    json_begin_array(&writer, "objectives", LAYOUT_LINES);
    for (uint32_t i = 0; i < scenario->objective_count; i++) {
        json_begin_object(&writer, NULL, LAYOUT_ONE_LINE);
        json_write_text(&writer, "id", scenario->objectives[i].id);
        json_write_text(&writer, "text", scenario->objectives[i].text);
        json_write_integer(&writer, "met", tally->met[i]);
        json_write_integer(&writer, "failed", tally->failed[i]);
        if (mission_runs_guards(&scenario->objectives[i])) {
            write_guarded(&writer, runs, &tally->guarded[i]);
        }
        json_end(&writer);
    }
    json_end(&writer);
    json_begin_array(&writer, "triggers", LAYOUT_LINES);
    for (uint32_t i = 0; i < scenario->trigger_count; i++) {
        json_begin_object(&writer, NULL, LAYOUT_ONE_LINE);
        json_write_text(&writer, "id", scenario->triggers[i].id);
        json_write_integer(&writer, "fired", tally->fired[i]);
        json_end(&writer);
    }
    json_end(&writer);
    json_end(&writer);
    lab_print_json(&writer);
}

static void print_ends(const MissionRuns *runs, const MissionTally *tally)
{
    static const char *const headings[] = {"End", "Runs", "Share", "95% interval", "Mean seconds"};
    Table table = {.column_count = COUNT_OF(headings)};
    table_add_texts(&table, headings, COUNT_OF(headings));
    for (MissionEnd end = 0; end < MISSION_END_COUNT; end++) {
        Estimate estimate = fights_estimate(tally->ends[end], runs->count);
        table_add_text(&table, END_TITLES[end]);
        table_add_number(&table, "%u", tally->ends[end]);
        table_add_number(&table, "%.0f%%", 100 * estimate.share);
        table_add_number(&table, "%.0f%% to %.0f%%", 100 * estimate.low, 100 * estimate.high);
        if (tally->ends[end] > 0) {
            table_add_number(&table, "%.0f", mean_seconds(tally, end));
        } else {
            table_add_number(&table, "-");
        }
    }
    table_print(&table);
}

// Its id, or else its place in the file, as warnings give it.
static void name_step(const Scenario *scenario, uint32_t step, char name[NAME_SIZE])
{
    if (scenario_step_id(scenario, step)[0] != '\0') {
        text_copy_printable(name, NAME_SIZE, scenario_step_id(scenario, step));
    } else if (step < scenario->objective_count) {
        text_format(name, NAME_SIZE, "objectives[%u]", step);
    } else {
        text_format(name, NAME_SIZE, "triggers[%u]", step - scenario->objective_count);
    }
}

static void add_step_name(Table *table, const Scenario *scenario, uint32_t step)
{
    char name[NAME_SIZE];
    name_step(scenario, step, name);
    table_add_text(table, name);
}

static void add_excerpt(Table *table, const char *prefix, const char *text)
{
    char excerpt[EXCERPT_SIZE + sizeof "..."];
    if (!text_format(excerpt, EXCERPT_SIZE, "%s%s", prefix, text)) {
        text_append(excerpt, sizeof excerpt, "...");
    }
    table_add_text(table, excerpt);
}

static void print_objectives(const Scenario *scenario, const MissionTally *tally)
{
    static const char *const headings[] = {"Objective", "Met", "Failed", "Text"};
    Table table = {.column_count = COUNT_OF(headings)};
    table_add_texts(&table, headings, COUNT_OF(headings));
    for (uint32_t i = 0; i < scenario->objective_count; i++) {
        const Objective *objective = &scenario->objectives[i];
        add_step_name(&table, scenario, i);
        table_add_number(&table, "%u", tally->met[i]);
        table_add_number(&table, "%u", tally->failed[i]);
        add_excerpt(&table, objective->bonus ? "Bonus: " : "", objective->text);
    }
    putchar('\n');
    table_print(&table);
}

static void print_guarded(const MissionRuns *runs, const MissionTally *tally)
{
    static const char *const headings[] = {"Guarded", "Runs under fire", "Mean damage",
                                           "Mean ships lost"};
    const Scenario *scenario = runs->setup.scenario;
    Table table = {.column_count = COUNT_OF(headings)};
    for (uint32_t i = 0; i < scenario->objective_count; i++) {
        if (!mission_runs_guards(&scenario->objectives[i])) {
            continue;
        }
        if (table.count == 0) {
            table_add_texts(&table, headings, COUNT_OF(headings));
        }
        add_step_name(&table, scenario, i);
        table_add_number(&table, "%u", tally->guarded[i].attacked);
        table_add_number(&table, "%.0f", (double)tally->guarded[i].damage / runs->count);
        table_add_number(&table, "%.1f", (double)tally->guarded[i].destroyed / runs->count);
    }
    if (table.count > 0) {
        putchar('\n');
        table_print(&table);
    }
}

static void print_variables(const MissionRuns *runs, const MissionTally *tally)
{
    static const char *const headings[] = {"Variable", "At the start", "Mean at the end"};
    const Scenario *scenario = runs->setup.scenario;
    Table table = {.column_count = COUNT_OF(headings)};
    table_add_texts(&table, headings, COUNT_OF(headings));
    for (uint32_t i = 0; i < scenario->variable_count; i++) {
        table_add_text(&table, scenario->variables[i].name);
        table_add_number(&table, "%d", scenario->variables[i].value);
        table_add_number(&table, "%.2f", (double)tally->variables[i] / runs->count);
    }
    putchar('\n');
    table_print(&table);
}

static void print_triggers(const Scenario *scenario, const MissionTally *tally)
{
    static const char *const headings[] = {"Trigger", "Fired", "What it does"};
    Table table = {.column_count = COUNT_OF(headings)};
    table_add_texts(&table, headings, COUNT_OF(headings));
    for (uint32_t i = 0; i < scenario->trigger_count; i++) {
        const Trigger *trigger = &scenario->triggers[i];
        add_step_name(&table, scenario, scenario->objective_count + i);
        table_add_number(&table, "%u", tally->fired[i]);
        if (trigger->arrive[0] != '\0') {
            add_excerpt(&table, "Brings in ", trigger->arrive);
        } else if (trigger->order_count > 0) {
            add_excerpt(&table, "Gives orders to ", trigger->orders[0].ships);
        } else {
            add_excerpt(&table, trigger->say[0] != '\0' ? "Says: " : "", trigger->say);
        }
    }
    putchar('\n');
    table_print(&table);
}

// `counts` are those of the steps from `first_step` on.
static void print_unused(const char *heading, const Scenario *scenario, uint32_t first_step,
                         const uint32_t *counts, uint32_t count)
{
    uint32_t listed = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (counts[i] == 0) {
            char name[NAME_SIZE];
            name_step(scenario, first_step + i, name);
            printf("%s%s", listed++ == 0 ? heading : ", ", name);
        }
    }
    if (listed > 0) {
        puts(".");
    }
}

void mission_report_print(const MissionRuns *runs, const MissionTally *tally)
{
    const Scenario *scenario = runs->setup.scenario;
    printf("%s, seeds %" PRIu64 " to %" PRIu64 ", pilot %s, difficulty %s\n\n", scenario->name,
           runs->setup.seed, runs->setup.seed + runs->count - 1, runs->pilot,
           DIFFICULTY_NAMES[rules_difficulty(&runs->setup.rules)]);
    print_ends(runs, tally);
    printf("\nThe player was shot down in %u of the runs.\nThe first shot came after %.0f s. Lulls "
           "took %.0f%% of the time, and a run's longest was %.0f s.\n",
           tally->shot_down, seconds_per_run(runs, tally->first_shot_ticks),
           100 * mission_runs_quiet_share(tally),
           seconds_per_run(runs, tally->longest_quiet_ticks));
    if (scenario->objective_count > 0) {
        print_objectives(scenario, tally);
        print_guarded(runs, tally);
    }
    if (scenario->variable_count > 0) {
        print_variables(runs, tally);
    }
    if (scenario->trigger_count > 0) {
        print_triggers(scenario, tally);
    }
    print_unused("\nNever met: ", scenario, 0, tally->met, scenario->objective_count);
    print_unused("\nNever fired: ", scenario, scenario->objective_count, tally->fired,
                 scenario->trigger_count);
}
