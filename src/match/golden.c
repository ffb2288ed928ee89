#include "match/golden.h"

#include "core/hash.h"
#include "core/memory.h"
#include "match/rules_version.h"

enum {
    GOLDEN_SEED = 2718,
    WHIM_TICKS = 20 // for which the pilot in the first seat keeps to one input
};

typedef struct WingPlan {
    const char *id;
    const char *class_name;
    const char *team;
    const char *pilot;
    uint32_t count;
    DVec3 position;
    DVec3 velocity;
} WingPlan;

// The sides start within gun range, and the hulk is about to strike the red frigate.
static const WingPlan WINGS[] = {
    {"lead", "fighter", "blue", PILOT_PLAYER, 2, {0, 0, 300}, {0, 0, -60}},
    {"escort", "fighter", "blue", "ace", 4, {-150, 40, 320}, {0, 0, -60}},
    {"strike", "bomber", "blue", "regular", 2, {200, 60, 400}, {0, 0, -40}},
    {"warden", "frigate", "blue", "regular", 1, {-250, -120, 600}, {0, 0, -10}},
    {"raider", "fighter", "red", "regular", 5, {0, 10, -300}, {0, 0, 60}},
    {"hunter", "fighter", "red", "ace", 3, {-170, 30, -330}, {0, 0, 60}},
    {"reaver", "frigate", "red", "ace", 1, {250, -80, -450}, {0, 0, 10}},
    {"hulk", "bomber", "red", PILOT_NONE, 1, {190, -76, -430}, {45, 0, 0}},
};

static void add_drone(Scenario *scenario)
{
    static const ScriptStep steps[] = {
        {.at = 0, .sets = {[SCRIPT_PULSE] = true}, .values = {[SCRIPT_PULSE] = 1}},
        {.at = 1, .sets = {[SCRIPT_PULSE] = true}},
        {.at = 1.5,
         .sets = {[SCRIPT_THROTTLE] = true, [SCRIPT_YAW] = true, [SCRIPT_FIRE] = true},
         .values = {[SCRIPT_THROTTLE] = 1, [SCRIPT_YAW] = 0.25, [SCRIPT_FIRE] = 1}},
    };
    ScenarioShip *drone = scenario_add_ship(scenario, "drone", "fighter", "blue", PILOT_SCRIPT);
    drone->position = dvec3(100, 10, -230);
    drone->script = memory_duplicate(MEMORY_MATCH, steps, COUNT_OF(steps), sizeof(ScriptStep));
    drone->script_count = COUNT_OF(steps);
}

Scenario golden_scenario(void)
{
    Scenario scenario = scenario_default();
    text_copy(scenario.name, sizeof(scenario.name), "golden");
    for (size_t i = 0; i < COUNT_OF(WINGS); i++) {
        const WingPlan *plan = &WINGS[i];
        ScenarioShip *entry =
            scenario_add_ship(&scenario, plan->id, plan->class_name, plan->team, plan->pilot);
        entry->count = plan->count;
        entry->position = plan->position;
        entry->velocity = plan->velocity;
        entry->orientation = quat_facing(plan->velocity, DVEC3_UP);
    }
    add_drone(&scenario);

    ScenarioShip *rocks =
        scenario_add_ship(&scenario, "rock", "rock", NEUTRAL_TEAM_NAME, PILOT_NONE);
    rocks->count = 12;
    rocks->scatter = 500;
    rocks->spin = dvec3(2, 5, 1);
    return scenario;
}

Match *golden_match(void)
{
    Scenario scenario = golden_scenario();
    MatchSetup setup = {
        .definitions = golden_definitions(),
        .scenario = &scenario,
        .seed = GOLDEN_SEED,
        .rules = {.respawn_delay = 3, .protection = 1},
    };
    Error error;
    Match *match = match_create(&setup, &error);
    ASSERT(match);
    definitions_release(setup.definitions);
    scenario_free(&scenario);
    return match;
}

Frame golden_frame(uint32_t tick)
{
    uint32_t whim = tick / WHIM_TICKS;
    Random random = random_seeded(GOLDEN_SEED, whim);
    ShipInput input = {
        .throttle = AXIS_FULL, .launches = (uint8_t)whim, .decoys = (uint8_t)(whim / 4)};
    input.pitch = axis_from_number(random_range(&random, -0.6, 0.6));
    input.yaw = axis_from_number(random_range(&random, -0.6, 0.6));
    input.roll = axis_from_number(random_range(&random, -1, 1));
    input.shield_y = axis_from_number(random_range(&random, -1, 1));
    input.power[random_below(&random, POWER_USE_COUNT)] = 1;
    input_set_button(&input, BUTTON_FIRE, random_chance(&random, 0.7));
    input_set_button(&input, BUTTON_BOOST, random_chance(&random, 0.3));

    Frame frame = {.piloted = {true}, .inputs = {input}};
    if (tick == 0) {
        frame.commands[frame.command_count++] = (Command){COMMAND_JOIN, 0, NO_CLASS};
    }
    return frame;
}

uint64_t golden_hash(uint32_t ticks)
{
    Match *match = golden_match();
    for (uint32_t tick = 0; tick < ticks; tick++) {
        Frame frame = golden_frame(tick);
        match_step(match, &frame);
    }
    uint64_t hash = match_hash(match);
    match_destroy(match);
    return hash;
}

uint64_t golden_fingerprint(void)
{
    const uint32_t version = RULES_VERSION;
    return hash_bytes(golden_hash(3 * TICKS_PER_SECOND), &version, sizeof(version));
}
