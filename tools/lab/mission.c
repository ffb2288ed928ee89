#include "content/excerpt.h"
#include "tools/lab/lab.h"
#include "tools/lab/mission_carry.h"
#include "tools/lab/mission_report.h"

enum {
    DEFAULT_RUNS = 20
};

typedef struct MissionOptions {
    int64_t runs;
    int64_t seed;
    int64_t threads;
    const char *pilot;
    const char *difficulty;
    CarryOptions carry;
} MissionOptions;

// Only an excerpt has the classes of the scenario's loadouts.
static bool fly_on_excerpt(const Content *content, MissionRuns runs, uint32_t threads,
                           MissionTally *tally, Error *error)
{
    Excerpt excerpt = excerpt_begin(content, &runs.setup);
    excerpt_add(&excerpt, SOURCE_PILOT, runs.pilot);
    Content *data = excerpt_finish(&excerpt);
    runs.setup.definitions = data->definitions;
    bool flown = mission_runs_fly(&runs, threads, tally, error);
    content_destroy(data);
    return flown;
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
    const Scenario *saved = content_find_scenario(content, needs[0].name, &error);
    Scenario scenario = saved ? scenario_copy(saved) : scenario_default();
    MissionRuns runs = {
        .setup = {.definitions = content->definitions,
                  .scenario = &scenario,
                  .seed = (uint64_t)given->seed},
        .pilot = is_idle ? PILOT_NONE : needs[2].name,
        .count = (uint32_t)given->runs,
    };
    rules_set_difficulty(&runs.setup.rules, difficulty);
    MissionTally tally;
    bool flown =
        saved &&
        mission_carry_in(&given->carry, &content->definitions->catalogue, &scenario, &error) &&
        fly_on_excerpt(content, runs, (uint32_t)given->threads, &tally, &error);
    if (flown && invocation->json) {
        mission_report_print_json(&runs, &tally);
    } else if (flown) {
        mission_report_print(&runs, &tally);
    }
    scenario_free(&scenario);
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
        {"--set", "VARIABLE=N", "carry this value into the mission; may repeat",
         .list = &given.carry.variables},
        {"--fate", "SHIP=FATE", "the ship survived, or was destroyed or captured; may repeat",
         .list = &given.carry.fates},
        {"--missing", "SHIP=PART", "the ship has lost this part; may repeat",
         .list = &given.carry.parts},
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
        "how often each objective is met and how often each trigger fires. It also measures the\n"
        "lulls, and what enemies do to the ships that are to be guarded.",
    .fewest_operands = 1,
    .most_operands = 1,
    .offers_json = true,
    .run = mission_main,
};
