// What collisions do to ships. The bounce itself is tested with the collision library.
#include "tests/sim/range.h"

static void make_block_a_wall(Range *range)
{
    range->classes[BLOCK].parts[0].shape.size = dvec3(200, 200, 200);
    range->classes[BLOCK].parts[0].mass = 1e12;
}

// Flies a fighter past the corner of a wall so that only a gun on its wing tip touches.
static Ship *clip_the_wall(Range *range)
{
    range->classes[FIGHTER].parts[FIGHTER_LEFT_GUN].shape.position = dvec3(-6, 0, 2);
    Ship *ship = range_open_with_fighter(range);
    range_place(range, BLOCK, TEAM_NEUTRAL, dvec3(-106, 0, -107));
    ship->body.velocity = dvec3(0, 0, -100);
    range_controls(range, ship)->throttle = AXIS_FULL;
    return ship;
}

static void damage_goes_to_the_two_parts_that_met_through_the_facing_shield(void **state)
{
    Range *range = *state;
    range->classes[FIGHTER].shields.capacity = 40;
    Ship *ship = range_open_with_fighter(range);
    Ship *block = range_place(range, BLOCK, RED, dvec3(0, 0, -20));
    block->body.velocity = dvec3(0, 0, 60);
    range_controls(range, ship)->buttons = BUTTON_ASSIST_OFF;
    range_run(range, 1);

    assert_int_equal(range_count(range, EVENT_COLLISION), 1);
    assert_int_equal(range_last(range, EVENT_COLLISION)->part, FIGHTER_NOSE);
    double reduced_mass = 1 / (1 / range->classes[FIGHTER].compound.mass + 1 / 10000.0);
    double points = 0.5 * reduced_mass * 60 * 60 * (1 - 0.4 * 0.4) / 150000;
    assert_near(range_fraction(range, block, 0), 1 - points / 10000, 1e-5);
    assert_near(range_fraction(range, ship, FIGHTER_NOSE), 1 - (points - 10) / 100, 1e-3);
    assert_near(ship->shields[SIDE_FRONT], 0, 0);
    assert_near(ship->shields[SIDE_REAR], 10, 0);
}

static void a_collision_damage_of_zero_takes_none(void **state)
{
    Range *range = *state;
    range->classes[BLOCK].collision_damage = 0;
    range_open(range);
    Ship *block = range_place(range, BLOCK, BLUE, DVEC3_ZERO);
    range_place(range, BLOCK, RED, dvec3(0, 0, -20))->body.velocity = dvec3(0, 0, 500);
    range_run(range, 1);
    assert_int_equal(range_count(range, EVENT_COLLISION), 1);
    assert_near(range_fraction(range, block, 0), 1, 0);
}

static void boosting_against_a_wall_does_no_damage(void **state)
{
    Range *range = *state;
    make_block_a_wall(range);
    Ship *ship = range_open_with_fighter(range);
    range_place(range, BLOCK, TEAM_NEUTRAL, dvec3(0, 0, -106.05));
    *range_controls(range, ship) = (ShipInput){.throttle = AXIS_FULL, .buttons = BUTTON_BOOST};
    range_run(range, 10);
    assert_near(ship->body.position.z, 0, 0.2);
    assert_near(ship_shield_total(ship), 400, 0);
    assert_int_equal(range_count(range, EVENT_COLLISION), 0);
}

static void a_hard_clip_tumbles_a_fighter_for_one_to_three_seconds(void **state)
{
    Range *range = *state;
    make_block_a_wall(range);
    Ship *ship = clip_the_wall(range);
    range_run(range, 0.1);
    assert_int_equal(range_last(range, EVENT_COLLISION)->part, FIGHTER_LEFT_GUN);
    double seconds = 0;
    while (range_spin_of(ship) > 10 && seconds < 10) {
        range_run(range, TICK_SECONDS);
        seconds += TICK_SECONDS;
    }
    assert_between(seconds, 1, 3);
}

static void with_dead_thrusters_a_clipped_fighter_spins_on(void **state)
{
    Range *range = *state;
    make_block_a_wall(range);
    Ship *ship = clip_the_wall(range);
    range_set_fraction(range, ship, FIGHTER_THRUSTER, 0);
    range_run(range, 0.1);
    world_retire(range->world, &range->world->ships[1], SHIP_ESCAPED, NO_SHIP);
    range_run(range, 10);
    assert_between(range_spin_of(ship), 300, 721);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RANGE_TEST(damage_goes_to_the_two_parts_that_met_through_the_facing_shield),
        RANGE_TEST(a_collision_damage_of_zero_takes_none),
        RANGE_TEST(boosting_against_a_wall_does_no_damage),
        RANGE_TEST(a_hard_clip_tumbles_a_fighter_for_one_to_three_seconds),
        RANGE_TEST(with_dead_thrusters_a_clipped_fighter_spins_on),
    };
    return RUN_TESTS(tests);
}
