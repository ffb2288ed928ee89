#include "core/memory.h"
#include "tests/sim/range.h"

static void hull_parts_count_by_their_hit_points(void **state)
{
    Range *range = *state;
    range->classes[FIGHTER].parts[FIGHTER_HULL].hit_points = 900;
    Ship *fighter = range_open_with_fighter(range);
    range_set_fraction(range, fighter, FIGHTER_NOSE, 0);
    assert_near(fighter->systems[SYSTEM_HULL], 0.9, 1e-12);
}

static void sensors_reach_to_the_near_side_of_a_ship(void **state)
{
    Range *range = *state;
    Ship *fighter = range_open_with_fighter(range);
    Ship *gunboat = range_place(range, GUNBOAT, RED, dvec3(0, 0, -4030));
    assert_true(world_senses(range->world, fighter, gunboat));
    gunboat->body.position.z = -4070;
    assert_false(world_senses(range->world, fighter, gunboat));
    gunboat->body.position.z = -10;
    range_set_fraction(range, fighter, FIGHTER_SENSOR, 0);
    assert_false(world_senses(range->world, fighter, gunboat));
}

static void every_kind_of_missile_that_a_ship_carries_can_be_launched(void **state)
{
    enum {
        KINDS = FIGHTER_PARTS - 1
    };
    Range *range = *state;
    WeaponDef *weapons = MEMORY_NEW(MEMORY_DEFINITIONS, WeaponDef, KINDS);
    for (uint32_t i = 0; i < KINDS; i++) {
        weapons[i] = range->weapons[SEEKER];
        range->classes[FIGHTER].parts[i + 1].system = SYSTEM_LAUNCHER;
        range->classes[FIGHTER].parts[i + 1].weapon = i;
    }
    memory_free(range->weapons);
    range->weapons = range->catalogue.weapons = weapons;
    range->catalogue.weapon_count = KINDS;
    ShipInput *controls = range_controls(range, range_open_with_fighter(range));
    range_run(range, 0.1);
    for (uint32_t kind = 0; kind < KINDS; kind++) {
        controls->missile_kind = (uint8_t)kind;
        controls->launches++;
        range_run(range, 0.1);
        assert_int_equal(range_last(range, EVENT_SHOT)->weapon, kind);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RANGE_TEST(hull_parts_count_by_their_hit_points),
        RANGE_TEST(sensors_reach_to_the_near_side_of_a_ship),
        RANGE_TEST(every_kind_of_missile_that_a_ship_carries_can_be_launched),
    };
    return RUN_TESTS(tests);
}
