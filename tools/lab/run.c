#include <errno.h>
#include <inttypes.h>
#include <string.h>

#include "content/excerpt.h"
#include "content/results.h"
#include "core/memory.h"
#include "core/output_file.h"
#include "match/crew/crew.h"
#include "replay/recorder.h"
#include "tools/lab/command.h"
#include "tools/lab/lab.h"
#include "tools/lab/table.h"

typedef struct RunOptions {
    int64_t seed;
    int64_t ticks; // negative to run until the match ends
    const char *events_path;
    const char *record_path;
    bool validate;
} RunOptions;

static bool fail_on_events(const RunOptions *options, Error *error)
{
    return FAIL(error, "cannot write %s: %s", options->events_path, strerror(errno));
}

static bool is_over(const Match *match, const RunOptions *options)
{
    return options->ticks >= 0 ? match_tick(match) >= options->ticks
                               : match_outcome(match) != OUTCOME_OPEN;
}

static bool fly(Match *match, const RunOptions *options, Error *error)
{
    OutputFile events = {0};
    if (options->events_path && !output_file_open(&events, options->events_path, error)) {
        return false;
    }
    const Frame nobody_aboard = {0};
    JsonWriter writer = {0};
    Recorder *recorder = options->record_path ? recorder_create(options->record_path) : NULL;
    bool good = true;
    while (good && !is_over(match, options)) {
        match_step(match, &nobody_aboard);
        if (recorder) {
            Step step = {.match = match, .frame = &nobody_aboard, .seat = NO_SEAT};
            step_watcher_tell(recorder_watcher(recorder), &step);
            good = !recorder_take_failure(recorder, error);
        }
        if (good && events.stream) {
            results_write_events(&writer, match);
            good = json_flush(&writer, events.stream) || fail_on_events(options, error);
        }
        if (good && options->validate && !match_validate(match, error)) {
            error_add_context(error, "self-check failed in tick %u", match_tick(match) - 1);
            good = false;
        }
    }
    bytes_free(&writer.text);
    good = recorder_finish(recorder, error) && good;
    if (events.stream && !good) {
        output_file_abandon(&events, error);
    }
    return good && (!events.stream || output_file_finish(&events, error));
}

static void add_ship_row(Table *table, const Match *match, uint32_t slot)
{
    const World *world = match_world(match);
    const Ship *ship = &world->ships[slot];
    const ShipClass *ship_class = world_class_of(world, ship);
    PilotReport pilot = pilots_report(match_pilots(match), world, slot);
    table_add_text(table, match_ship_id(match, slot));
    table_add_text(table, ship_class->model);
    table_add_text(table, match_entry_of(match, slot)->team);
    table_add_text(table, results_status_of(match, slot));
    table_add_number(table, "%.0f%%", 100 * ship->systems[SYSTEM_HULL]);
    table_add_number(table, "%.0f", ship_shield_total(ship));
    if (pilot.seated && ship->status == SHIP_FLYING) {
        table_add_number(table, "%.2f", pilot.morale);
        table_add_text(table, PATTERN_NAMES[pilot.pattern]);
    } else {
        table_add_texts(table, (const char *[]){"", ""}, 2);
    }
}

static void print_summary(const Match *match)
{
    static const char *const headings[] = {"Ship", "Class",   "Team",   "Status",
                                           "Hull", "Shields", "Morale", "Pattern"};
    Table table = {.column_count = COUNT_OF(headings)};
    table_add_texts(&table, headings, COUNT_OF(headings));
    for (uint32_t slot = 0; slot < match_world(match)->ship_count; slot++) {
        if (!crew_is_pod(match, slot) || match_world(match)->ships[slot].status != SHIP_ABSENT) {
            add_ship_row(&table, match, slot);
        }
    }
    table_print(&table);
    char outcome[RESULTS_OUTCOME_SIZE];
    results_describe_outcome(match, outcome);
    printf("\nAfter %u ticks (%.1f s): %s. Hash %016" PRIx64 ".\n", match_tick(match),
           match_tick(match) * TICK_SECONDS, outcome, match_hash(match));
}

static void print_json(const Match *match, const RunOptions *options)
{
    JsonWriter writer = {0};
    json_begin_object(&writer, NULL, LAYOUT_LINES);
    json_write_integer(&writer, "seed", options->seed);
    results_write_match(&writer, match);
    json_end(&writer);
    lab_print_json(&writer);
}

static bool run_scenario(const Content *content, const char *name, const RunOptions *options,
                         bool json, Error *error)
{
    MatchSetup setup = {
        .definitions = content->definitions,
        .scenario = content_find_scenario(content, name, error),
        .seed = (uint64_t)options->seed,
    };
    if (!setup.scenario) {
        return false;
    }
    setup.definitions = excerpt_definitions(content, &setup);
    Match *match = match_create(&setup, error);
    definitions_release(setup.definitions);
    bool flown = match && fly(match, options, error);
    if (flown && json) {
        print_json(match, options);
    } else if (flown) {
        print_summary(match);
    }
    if (flown && options->validate) {
        memory_print_profile(stderr);
        flown = memory_validate(error);
    }
    match_destroy(match);
    return flown;
}

static ExitStatus run_main(Invocation *invocation)
{
    RunOptions run = {.seed = 1, .ticks = -1};
    const Option options[] = {
        {"--seed", "N", "the random seed (1)", .integer = &run.seed, .maximum = (double)INT64_MAX},
        {"--ticks", "N", "run exactly this many ticks, at 60 per second", .integer = &run.ticks,
         .maximum = INT32_MAX},
        {"--events", "FILE", "write the battle's events, one JSON object per line",
         .text = &run.events_path, .is_output = true},
        {"--record", "FILE", "save a recording", .text = &run.record_path, .is_output = true},
        {"--validate", NULL, "run the self-checks on every tick", .flag = &run.validate},
    };
    if (!command_parse(invocation, options, COUNT_OF(options))) {
        return invocation->status;
    }
    if (run.record_path && run.ticks == 0) {
        fputs("No tick is run, so no recording is written.\n", stderr);
    }
    if (run.validate) {
        memory_start_checking();
    }
    Need scenario = {.kind = SOURCE_SCENARIO, .argument = invocation->operands.items[0]};
    Content *content = lab_load(invocation, &scenario, 1);
    if (!content) {
        return EXIT_FAILED;
    }
    Error error;
    bool done = run_scenario(content, scenario.name, &run, invocation->json, &error);
    content_destroy(content);
    done = done && (!run.validate || memory_validate_all_freed(&error));
    return done ? EXIT_DONE : lab_fail(&error);
}

const LabCommand RUN_COMMAND = {
    .name = "run",
    .brief = "fly a scenario and report how it ends",
    .synopsis = "SCENARIO [OPTIONS]",
    .summary = "Flies a scenario, given by name or path, with AI pilots in the players' seats.",
    .fewest_operands = 1,
    .most_operands = 1,
    .offers_json = true,
    .run = run_main,
};
