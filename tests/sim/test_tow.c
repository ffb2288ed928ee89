// Tow lines, against Newton's laws.
#include "sim/tow.h"
#include "tests/sim/range.h"

static double mass_of(const Range *range, const Ship *ship)
{
    return world_compound_of(range->world, ship)->mass;
}

static DVec3 momentum_of(const Range *range, const Ship *a, const Ship *b)
{
    return dvec3_add_scaled(dvec3_scale(a->body.velocity, mass_of(range, a)), b->body.velocity,
                            mass_of(range, b));
}

static double energy_of(const Range *range, const Ship *ship)
{
    return body_energy(&ship->body, world_compound_of(range->world, ship));
}

static void a_line_keeps_momentum_and_adds_no_energy(void **state)
{
    Range *range = *state;
    Ship *tug = range_open_with_fighter(range);
    Ship *load = range_place(range, BLOCK, TEAM_NEUTRAL, dvec3(0, 0, 50));
    range_controls(range, tug)->buttons = BUTTON_TOW | BUTTON_ASSIST_OFF;
    range_run(range, 3);
    tug->body.velocity = dvec3(20, 0, -40);
    DVec3 momentum = momentum_of(range, tug, load);
    double energy = energy_of(range, tug) + energy_of(range, load);
    range_run(range, 20);
    assert_int_equal(tug->towing, range_handle(range, load));
    assert_near(dvec3_distance(momentum_of(range, tug, load), momentum), 0, 1e-3);
    assert_true(energy_of(range, tug) + energy_of(range, load) < energy);
    assert_true(dvec3_length(load->body.position) > 100);
    assert_true(dvec3_distance(tug->body.position, load->body.position) < 100);
}

static void a_load_slows_a_tug_and_cannot_ram_it_when_it_brakes(void **state)
{
    Range *range = *state;
    Ship *tug = range_open_with_fighter(range);
    Ship *load = range_place(range, BLOCK, TEAM_NEUTRAL, dvec3(0, 0, 60));
    Ship *free = range_place(range, FIGHTER, BLUE, dvec3(1000, 0, 0));
    *range_controls(range, tug) = (ShipInput){.throttle = AXIS_FULL, .buttons = BUTTON_TOW};
    *range_controls(range, free) = (ShipInput){.throttle = AXIS_FULL};
    range_run(range, 20);
    assert_true(tug->body.position.z > free->body.position.z + 10);
    assert_near(load->body.velocity.z, free->body.velocity.z, 1);
    range_controls(range, tug)->throttle = 0;
    range_run(range, 20);
    assert_int_equal(range_count(range, EVENT_COLLISION), 0);

    range_controls(range, tug)->buttons = 0;
    range_run(range, 0.1);
    assert_int_equal(tug->towing, NO_SHIP);
    assert_false(load->flags & SHIP_TOWED);
}

static void a_line_catches_only_what_is_near_slow_and_adrift(void **state)
{
    Range *range = *state;
    Ship *tug = range_open_with_fighter(range);
    Ship *other = range_place(range, FIGHTER, RED, dvec3(0, 0, 60));
    range_controls(range, tug)->buttons = BUTTON_TOW;
    range_controls(range, other)->buttons = BUTTON_ASSIST_OFF;
    range_run(range, 0.1);
    assert_int_equal(tug->towing, NO_SHIP);

    range_set_fraction(range, other, FIGHTER_ENGINE, 0);
    other->body.velocity.z = TOW_CATCH_SPEED + 1;
    range_run(range, 0.1);
    assert_int_equal(tug->towing, NO_SHIP);

    other->body = (Body){.position = {0, 0, TOW_REACH + 40}, .orientation = QUAT_IDENTITY};
    range_run(range, 0.1);
    assert_int_equal(tug->towing, NO_SHIP);

    other->body.position.z = TOW_REACH;
    range_run(range, 0.1);
    assert_int_equal(tug->towing, range_handle(range, other));

    range_set_fraction(range, other, FIGHTER_ENGINE, 1);
    range_run(range, 0.1);
    assert_int_equal(tug->towing, NO_SHIP);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RANGE_TEST(a_line_keeps_momentum_and_adds_no_energy),
        RANGE_TEST(a_load_slows_a_tug_and_cannot_ram_it_when_it_brakes),
        RANGE_TEST(a_line_catches_only_what_is_near_slow_and_adrift),
    };
    return RUN_TESTS(tests);
}
