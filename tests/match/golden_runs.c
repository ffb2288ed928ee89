#include "tests/match/golden_runs.h"

#include <inttypes.h>
#include <stdio.h>

#include "core/memory.h"
#include "match/rules_version.h"

enum {
    SEED = 31415
};

static ScenarioShip *add_wing(Scenario *scenario, const char *id, const char *class_name,
                              const char *team, const char *pilot, uint32_t count, DVec3 position)
{
    ScenarioShip *entry = scenario_add_ship(scenario, id, class_name, team, pilot);
    entry->count = count;
    entry->position = position;
    entry->orientation = quat_facing(dvec3_negate(position), DVEC3_UP);
    return entry;
}

static Match *start(Scenario *scenario, MatchRules rules)
{
    MatchSetup setup = {golden_definitions(), scenario, SEED, rules};
    Error error;
    Match *match = match_create(&setup, &error);
    ASSERT(match);
    definitions_release(setup.definitions);
    scenario_free(scenario);
    return match;
}

// clang-format off
static const Objective OBJECTIVES[] = {
    {.id = "muster", .kind = OBJECTIVE_REACH, .ships = PLAYERS_NAME,
     .place = {.position = {0, 0, 300}, .radius = 350}},
    {.id = "guard", .kind = OBJECTIVE_PROTECT, .ships = "convoy"},
    {.id = "deliver", .kind = OBJECTIVE_ESCORT, .ships = "convoy", .after = "muster",
     .place = {.position = {0, 0, 0}, .radius = 700}},
    {.id = "prize", .kind = OBJECTIVE_DISABLE, .ships = "courier", .system = SYSTEM_ENGINE,
     .capture = true, .bonus = true, .within = 80},
    {.id = "pickets", .kind = OBJECTIVE_ROUT, .ships = "picket"},
    {.id = "hold", .kind = OBJECTIVE_SURVIVE, .ships = PLAYERS_NAME, .seconds = 85},
};

static const Trigger TRIGGERS[] = {
    {.id = "sail", .hull = 1, .left = -1, .say = "Move out.", .order_count = 3,
     .orders = {{.ships = "convoy", .order = ORDER_ENGAGE_AT_WILL, .has_destination = true},
                {.ships = "escort", .order = ORDER_PROTECT_TARGET, .subject = "convoy"},
                {.ships = "hunter", .order = ORDER_DISABLE_TARGET, .subject = "courier"}}},
    {.id = "wave", .time = 10, .ships = "raider", .hull = 1, .left = 0, .delay = 2, .repeat = true,
     .arrive = "raider", .order_count = 1,
     .orders = {{.ships = "raider", .order = ORDER_ATTACK_TARGET, .subject = "convoy"}}},
    {.id = "alarm", .ships = "picket", .hull = 0.5, .left = -1, .arrive = "relief"},
    {.id = "close", .after = "deliver", .ships = "convoy", .hull = 1, .left = -1,
     .place = {.near = PLAYERS_NAME, .radius = 3000}, .say = "We are through."},
};
// clang-format on

static Match *start_mission(void)
{
    Scenario scenario = scenario_default();
    scenario.arena = 5000;
    add_wing(&scenario, "lead", "fighter", "blue", PILOT_PLAYER, 1, dvec3(0, 80, 800));
    add_wing(&scenario, "escort", "fighter", "blue", "ace", 5, dvec3(-200, 0, 800));
    add_wing(&scenario, "hunter", "fighter", "blue", "ace", 2, dvec3(300, 0, 700));
    add_wing(&scenario, "convoy", "frigate", "blue", "regular", 1, dvec3(0, -100, 1000));
    add_wing(&scenario, "relief", "fighter", "blue", "regular", 2, dvec3(0, 400, 900));
    add_wing(&scenario, "picket", "fighter", "red", "regular", 2, dvec3(0, 0, -500));
    add_wing(&scenario, "courier", "bomber", "red", "regular", 1, dvec3(600, 0, -200));
    add_wing(&scenario, "raider", "fighter", "red", "regular", 4, dvec3(-500, 100, -400))->waves =
        (Waves){.first = 1, .count = 1, .growth = 1};
    scenario.objectives =
        memory_duplicate(MEMORY_MATCH, OBJECTIVES, COUNT_OF(OBJECTIVES), sizeof(Objective));
    scenario.objective_count = COUNT_OF(OBJECTIVES);
    scenario.triggers =
        memory_duplicate(MEMORY_MATCH, TRIGGERS, COUNT_OF(TRIGGERS), sizeof(Trigger));
    scenario.trigger_count = COUNT_OF(TRIGGERS);
    return start(&scenario, (MatchRules){0});
}

static Match *start_team_battle(void)
{
    Scenario scenario = golden_scenario();
    return start(&scenario, rules_for_hosting(MODE_TEAM_BATTLE));
}

static Match *start_fleet_action(void)
{
    Scenario scenario = scenario_default();
    add_wing(&scenario, "line", "frigate", "blue", "ace", 2, dvec3(0, 0, 700));
    add_wing(&scenario, "strike", "bomber", "blue", "ace", 4, dvec3(700, 200, 1200));
    add_wing(&scenario, "screen", "fighter", "blue", "regular", 4, dvec3(-600, 0, 900));
    add_wing(&scenario, "reaver", "frigate", "red", "regular", 2, dvec3(0, 100, -700));
    add_wing(&scenario, "mauler", "bomber", "red", "regular", 4, dvec3(-700, -200, -1200));
    add_wing(&scenario, "raider", "fighter", "red", "ace", 4, dvec3(600, 0, -900));
    return start(&scenario, (MatchRules){.harder = 1});
}

// A cube of tumbling fighters, with no pilots, that collapses into a jam.
static Match *start_pile_up(void)
{
    Scenario scenario = scenario_default();
    for (int i = 0; i < 64; i++) {
        const int cell[3] = {i % 4, i / 4 % 4, i / 16};
        DVec3 position = dvec3(36 * cell[0] - 54, 36 * cell[1] - 53, 36 * cell[2] - 52);
        char id[NAME_SIZE];
        snprintf(id, sizeof id, "fighter%d", i);
        ScenarioShip *entry = add_wing(&scenario, id, "fighter", "blue", PILOT_NONE, 1, position);
        entry->velocity = dvec3_negate(position);
        entry->spin = dvec3(cell[1], cell[2], cell[0]);
    }
    return start(&scenario, (MatchRules){0});
}

static const struct {
    const char *name;
    Match *(*start)(void);
    uint32_t seconds;
    bool has_player; // golden_frame flies the first seat
} RUNS[GOLDEN_RUN_COUNT] = {
    [GOLDEN_SKIRMISH] = {"skirmish", golden_match, 60, true},
    [GOLDEN_MISSION] = {"mission", start_mission, 90, false},
    [GOLDEN_TEAM_BATTLE] = {"team_battle", start_team_battle, 90, true},
    [GOLDEN_FLEET_ACTION] = {"fleet_action", start_fleet_action, 180, false},
    [GOLDEN_PILE_UP] = {"pile_up", start_pile_up, 1, false},
};

Match *golden_run_play(GoldenRun run, uint32_t event_counts[EVENT_TYPE_COUNT])
{
    Match *match = RUNS[run].start();
    for (uint32_t tick = 0; tick < RUNS[run].seconds * TICKS_PER_SECOND; tick++) {
        Frame frame = RUNS[run].has_player ? golden_frame(tick) : (Frame){0};
        match_step(match, &frame);
        const EventList *list = &match_world(match)->events;
        for (uint32_t i = 0; i < list->count; i++) {
            event_counts[list->events[i].type]++;
        }
    }
    return match;
}

void golden_runs_report(Bytes *report)
{
    bytes_print(report, "rules %d\n", RULES_VERSION);
    for (GoldenRun run = 0; run < GOLDEN_RUN_COUNT; run++) {
        uint32_t event_counts[EVENT_TYPE_COUNT] = {0};
        Match *match = golden_run_play(run, event_counts);
        bytes_print(report, "%s %016" PRIx64 "\n", RUNS[run].name, match_hash(match));
        match_destroy(match);
    }
}
