#include <inttypes.h>

#include "tools/lab/command.h"
#include "tools/lab/fights.h"
#include "tools/lab/lab.h"
#include "tools/lab/mission_runs.h"
#include "tools/lab/table.h"

enum {
    DEFAULT_RUNS = 20,
    EXCERPT_SIZE = 56, // bytes of an objective's text or a trigger's line that the table shows
};

typedef struct MissionOptions {
    int64_t runs;
    int64_t seed;
    int64_t threads;
    const char *pilot;
    const char *difficulty;
} MissionOptions;

static const char *const END_KEYS[MISSION_END_COUNT] = {"won", "lost", "timed_out"};
static const char *const END_TITLES[MISSION_END_COUNT] = {"Won", "Lost", "Timed out"};

static double mean_seconds(const MissionTally *tally, MissionEnd end)
{
    return tally->ends[end] == 0 ? (double)NAN
                                 : (double)tally->ticks[end] / TICKS_PER_SECOND / tally->ends[end];
}

static void print_json(const MissionRuns *runs, const MissionTally *tally)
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
    json_begin_array(&writer, "objectives", LAYOUT_LINES);
    for (uint32_t i = 0; i < scenario->objective_count; i++) {
        json_begin_object(&writer, NULL, LAYOUT_ONE_LINE);
        json_write_text(&writer, "id", scenario->objectives[i].id);
        json_write_text(&writer, "text", scenario->objectives[i].text);
        json_write_integer(&writer, "met", tally->met[i]);
        json_write_integer(&writer, "failed", tally->failed[i]);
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

static void print_report(const MissionRuns *runs, const MissionTally *tally)
{
    const Scenario *scenario = runs->setup.scenario;
    printf("%s, seeds %" PRIu64 " to %" PRIu64 ", pilot %s, difficulty %s\n\n", scenario->name,
           runs->setup.seed, runs->setup.seed + runs->count - 1, runs->pilot,
           DIFFICULTY_NAMES[rules_difficulty(&runs->setup.rules)]);
    print_ends(runs, tally);
    if (scenario->objective_count > 0) {
        print_objectives(scenario, tally);
    }
    if (scenario->trigger_count > 0) {
        print_triggers(scenario, tally);
    }
    print_unused("\nNever met: ", scenario, 0, tally->met, scenario->objective_count);
    print_unused("\nNever fired: ", scenario, scenario->objective_count, tally->fired,
                 scenario->trigger_count);
}

static ExitStatus fly_and_report(const Invocation *invocation, const MissionOptions *given,
                                 Difficulty difficulty)
{
    Need needs[] = {
        {.kind = SOURCE_SCENARIO, .argument = invocation->operands.items[0]},
        {.kind = SOURCE_DIFFICULTY, .argument = DIFFICULTY_NAMES[difficulty]},
        {.kind = SOURCE_PILOT, .argument = given->pilot},
    };
    bool is_idle = text_equal(given->pilot, PILOT_NONE);
    Content *content = lab_load(invocation, needs, COUNT_OF(needs) - is_idle);
    if (!content) {
        return EXIT_FAILED;
    }
    Error error;
    MissionRuns runs = {
        .setup = {.definitions = content->definitions,
                  .scenario = content_find_scenario(content, needs[0].name, &error),
                  .seed = (uint64_t)given->seed},
        .pilot = is_idle ? PILOT_NONE : needs[2].name,
        .count = (uint32_t)given->runs,
    };
    rules_set_difficulty(&runs.setup.rules, difficulty);
    MissionTally tally;
    bool flown =
        runs.setup.scenario && mission_runs_fly(&runs, (uint32_t)given->threads, &tally, &error);
    if (flown && invocation->json) {
        print_json(&runs, &tally);
    } else if (flown) {
        print_report(&runs, &tally);
    }
    content_destroy(content);
    return flown ? EXIT_DONE : lab_fail(&error);
}

static ExitStatus mission_main(Invocation *invocation)
{
    MissionOptions given = {.runs = DEFAULT_RUNS, .seed = 1, .pilot = "veteran"};
    const Option options[] = {
        {"--runs", "N", "fly the mission this many times (20)", .integer = &given.runs,
         .minimum = 1, .maximum = 1e8},
        {"--seed", "N", "the first run's random seed; each later one adds 1 (1)",
         .integer = &given.seed, .maximum = (double)INT64_MAX},
        {"--pilot", "NAME", "the AI pilot in the player's place, or none for no input (veteran)",
         .text = &given.pilot},
        {"--difficulty", "LEVEL", "very_easy, easy, normal, hard or very_hard (normal)",
         .text = &given.difficulty},
        {"--threads", "N", "fly this many runs at once (one per core)", .integer = &given.threads,
         .minimum = 1, .maximum = 1024},
    };
    if (!command_parse(invocation, options, COUNT_OF(options))) {
        return invocation->status;
    }
    int difficulty = DIFFICULTY_NORMAL;
    Error error;
    if (!options_choose("--difficulty", given.difficulty, DIFFICULTY_NAMES, DIFFICULTY_COUNT,
                        &difficulty, &error)) {
        return command_misuse(invocation, "%s", error.message);
    }
    return fly_and_report(invocation, &given, (Difficulty)difficulty);
}

const LabCommand MISSION_COMMAND = {
    .name = "mission",
    .brief = "fly a mission many times and count how it goes",
    .synopsis = "SCENARIO [OPTIONS]",
    .summary =
        "Flies a mission over many seeds, and counts how often it is won, lost or times out,\n"
        "how often each objective is met and how often each trigger fires.",
    .fewest_operands = 1,
    .most_operands = 1,
    .offers_json = true,
    .run = mission_main,
};
