#include "tests/match/mission_fixture.h"

#include "core/memory.h"

Scenario mission_scenario(void)
{
    Scenario scenario = scenario_default();
    fixture_add(&scenario, "lead", "blue", PILOT_PLAYER);
    ScenarioShip *hulks = fixture_add(&scenario, "hulk", "red", PILOT_NONE);
    hulks->count = 2;
    hulks->position.x = 30000;
    scenario.objectives = MEMORY_NEW(MEMORY_MATCH, Objective, 8);
    scenario.triggers = MEMORY_NEW(MEMORY_MATCH, Trigger, 8);
    return scenario;
}

void add_objective(Scenario *scenario, Objective objective)
{
    scenario->objectives[scenario->objective_count++] = objective;
}

void add_trigger(Scenario *scenario, Trigger trigger)
{
    trigger.hull = trigger.hull == 0 ? 1 : trigger.hull;
    trigger.left = trigger.ships[0] == '\0' ? -1 : trigger.left;
    scenario->triggers[scenario->trigger_count++] = trigger;
}

Ship *ship_called(const Match *match, const char *id)
{
    return (Ship *)match_find_ship(match, id);
}

void retire(Match *match, const char *id, ShipStatus status)
{
    world_retire((World *)match_world(match), ship_called(match, id), status, NO_SHIP);
}

void set_system(Match *match, const char *id, System system, double fraction)
{
    Ship *ship = ship_called(match, id);
    const ShipClass *ship_class = world_class_of(match_world(match), ship);
    PartState *parts = world_parts_of(match_world(match), ship);
    for (uint32_t i = 0; i < ship_class->part_count; i++) {
        parts[i].fraction = ship_class->parts[i].system == system ? fraction : parts[i].fraction;
    }
    ship_tally_parts(ship, ship_class, parts);
}

void fly(Match *match, ShipInput input, uint32_t ticks)
{
    const Frame frame = {.piloted = {true}, .inputs = {input}};
    for (uint32_t i = 0; i < ticks; i++) {
        match_step(match, &frame);
        Error error;
        assert_succeeds(match_validate(match, &error), &error);
    }
}

void idle(Match *match, uint32_t ticks)
{
    fly(match, (ShipInput){0}, ticks);
}

uint32_t count_flying(const Match *match, const char *entry_id)
{
    uint32_t count = 0;
    for (uint32_t slot = 0; slot < match_world(match)->ship_count; slot++) {
        count += text_equal(match_entry_of(match, slot)->id, entry_id) &&
                 match_world(match)->ships[slot].status == SHIP_FLYING;
    }
    return count;
}
