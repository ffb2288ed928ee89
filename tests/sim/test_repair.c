// Damage to parts, and its repair.
#include "tests/sim/range.h"

static Ship *open_with_bare_fighter(Range *range)
{
    range->classes[FIGHTER].shields.capacity = 0;
    return range_open_with_fighter(range);
}

// Shoots straight down on to the part at `z` along the top of the ship.
static void shoot_down_at(Range *range, double z)
{
    range_shoot(range, dvec3(0, 6, z), dvec3(0, -600, 0));
    range_run(range, TICK_SECONDS);
}

static void damage_beyond_a_part_passes_to_the_nearest_living_hull(void **state)
{
    Range *range = *state;
    range->weapons[CANNON].damage = 130;
    Ship *ship = open_with_bare_fighter(range);

    shoot_down_at(range, -3); // the reactor, which is nearer to the nose than to the hull
    assert_near(range_fraction(range, ship, FIGHTER_REACTOR), 0, 0);
    assert_near(range_fraction(range, ship, FIGHTER_NOSE), 0.7, 1e-9);
    assert_near(range_fraction(range, ship, FIGHTER_HULL), 1, 0);

    shoot_down_at(range, -3);
    assert_near(range_fraction(range, ship, FIGHTER_NOSE), 0, 0);
    assert_near(range_fraction(range, ship, FIGHTER_HULL), 0.4, 1e-9);
    assert_int_equal(range_count(range, EVENT_PART_DESTROYED), 2);
    assert_int_equal(ship->status, SHIP_FLYING);

    shoot_down_at(range, -3);
    assert_int_equal(ship->status, SHIP_DESTROYED);
    assert_int_equal(range_count(range, EVENT_DESTROYED), 1);

    shoot_down_at(range, -3);
    assert_int_equal(range_count(range, EVENT_HIT), 3);
}

static void a_part_dies_on_the_hit_that_uses_up_its_points(void **state)
{
    Range *range = *state;
    Ship *ship = open_with_bare_fighter(range);
    for (int hit = 0; hit < 10; hit++) {
        assert_true(range_fraction(range, ship, FIGHTER_ENGINE) > 0);
        shoot_down_at(range, 5);
    }
    assert_near(range_fraction(range, ship, FIGHTER_ENGINE), 0, 0);
}

static void repair_waits_then_mends_everything_but_the_hull(void **state)
{
    Range *range = *state;
    range->classes[FIGHTER].repair = (RepairDef){.rate = 0.1, .delay = 2, .focus = 4};
    Ship *ship = open_with_bare_fighter(range);
    range_set_fraction(range, ship, FIGHTER_ENGINE, 0);
    range_set_fraction(range, ship, FIGHTER_SENSOR, 0.5);
    range_set_fraction(range, ship, FIGHTER_HULL, 0.5);
    range_run(range, 2);
    assert_near(range_fraction(range, ship, FIGHTER_ENGINE), 0, 0);
    range_run(range, 3);
    assert_near(range_fraction(range, ship, FIGHTER_ENGINE), 0.3, 1e-9);
    assert_near(range_fraction(range, ship, FIGHTER_SENSOR), 0.8, 1e-9);
    range_run(range, 8);
    assert_near(range_fraction(range, ship, FIGHTER_ENGINE), 1, 0);
    assert_near(range_fraction(range, ship, FIGHTER_HULL), 0.5, 0);
}

static void the_chosen_system_is_mended_first_and_faster(void **state)
{
    Range *range = *state;
    range->classes[FIGHTER].repair = (RepairDef){.rate = 0.1, .focus = 4};
    Ship *ship = open_with_bare_fighter(range);
    range_set_fraction(range, ship, FIGHTER_ENGINE, 0);
    range_set_fraction(range, ship, FIGHTER_SENSOR, 0);
    range_controls(range, ship)->repair_priority = SYSTEM_SENSOR;
    range_run(range, 2);
    assert_near(range_fraction(range, ship, FIGHTER_SENSOR), 0.8, 1e-9);
    assert_near(range_fraction(range, ship, FIGHTER_ENGINE), 0, 0);
    range_run(range, 1.5);
    assert_near(range_fraction(range, ship, FIGHTER_ENGINE), 0.1, 0.005);
}

static void hits_on_parts_hold_repair_back_and_hits_on_shields_do_not(void **state)
{
    Range *range = *state;
    range->classes[FIGHTER].repair = (RepairDef){.rate = 0.1, .delay = 2};
    Ship *shielded = range_open_with_fighter(range);
    Ship *bare = range_place(range, FIGHTER, BLUE, dvec3(100, 0, 0));
    range_set_fraction(range, shielded, FIGHTER_ENGINE, 0.5);
    range_set_fraction(range, bare, FIGHTER_ENGINE, 0.5);
    range_set_fraction(range, bare, FIGHTER_SHIELD, 0);
    for (int second = 0; second < 4; second++) {
        range_shoot(range, dvec3(0, 6, 0), dvec3(0, -600, 0));
        range_shoot(range, dvec3(100, 6, 0), dvec3(0, -600, 0));
        range_run(range, 1);
    }
    assert_near(range_fraction(range, shielded, FIGHTER_ENGINE), 0.7, 1e-9);
    assert_near(range_fraction(range, bare, FIGHTER_ENGINE), 0.5, 0);
}

static void a_destroyed_part_stays_dead_for_its_dead_time(void **state)
{
    Range *range = *state;
    range->weapons[CANNON].damage = 100;
    range->classes[FIGHTER].repair = (RepairDef){.rate = 0.1, .delay = 1, .dead_time = 9};
    Ship *ship = open_with_bare_fighter(range);
    range_set_fraction(range, ship, FIGHTER_SENSOR, 0.5);
    shoot_down_at(range, 5);
    range_run(range, 8.9);
    assert_near(range_fraction(range, ship, FIGHTER_ENGINE), 0, 0);
    assert_near(range_fraction(range, ship, FIGHTER_SENSOR), 1, 0);
    range_run(range, 1.1);
    assert_near(range_fraction(range, ship, FIGHTER_ENGINE), 0.1, 0.005);
}

static void protection_and_the_friendly_fire_rule_stop_damage(void **state)
{
    Range *range = *state;
    Ship *ship = open_with_bare_fighter(range);
    ship->vulnerable_tick = 1;
    shoot_down_at(range, 5);
    assert_near(range_fraction(range, ship, FIGHTER_ENGINE), 1, 0);

    ship->team = RED;
    shoot_down_at(range, 5);
    assert_near(range_fraction(range, ship, FIGHTER_ENGINE), 0.9, 1e-9);

    range->world->friendly_fire = false;
    shoot_down_at(range, 5);
    assert_near(range_fraction(range, ship, FIGHTER_ENGINE), 0.9, 1e-9);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RANGE_TEST(damage_beyond_a_part_passes_to_the_nearest_living_hull),
        RANGE_TEST(a_part_dies_on_the_hit_that_uses_up_its_points),
        RANGE_TEST(repair_waits_then_mends_everything_but_the_hull),
        RANGE_TEST(the_chosen_system_is_mended_first_and_faster),
        RANGE_TEST(hits_on_parts_hold_repair_back_and_hits_on_shields_do_not),
        RANGE_TEST(a_destroyed_part_stays_dead_for_its_dead_time),
        RANGE_TEST(protection_and_the_friendly_fire_rule_stop_damage),
    };
    return RUN_TESTS(tests);
}
