#include "sim/shields.h"
#include "sim/weapons/pulse.h"
#include "tests/sim/range.h"

static Ship *open_with_pulsing_fighter(Range *range)
{
    Ship *ship = range_open_with_fighter(range);
    range_controls(range, ship)->buttons = BUTTON_PULSE;
    return ship;
}

static void let_go(Range *range, const Ship *ship)
{
    range_controls(range, ship)->buttons = 0;
    range_run(range, TICK_SECONDS);
}

// In the ship's plane, this many radians about +Y from the nose.
static DVec3 at_bearing(double bearing, double distance)
{
    return dvec3(-sin(bearing) * distance, 0, -cos(bearing) * distance);
}

// The corner radius of the regular polygon through a point, from the planes of its sides.
static double exact_radius_through(uint32_t sides, double angle, DVec3 point)
{
    double furthest = 0;
    for (uint32_t side = 0; side < sides; side++) {
        DVec3 normal = at_bearing(angle + (side + 0.5) * TAU / sides, 1);
        furthest = scalar_max(furthest, dvec3_dot(normal, point));
    }
    return hypot(furthest / cos(PI / sides), point.y);
}

static void the_table_agrees_with_exact_polygons_at_any_angle(void **state)
{
    (void)state;
    Random random = random_seeded(1, 0);
    for (uint32_t sides = PULSE_FEWEST_SIDES; sides <= PULSE_MOST_SIDES; sides++) {
        PulseShape shape = pulse_shape_make(sides);
        for (int trial = 0; trial < 20000; trial++) {
            double angle = random_range(&random, -20, 20);
            DVec3 point = dvec3_scale(random_direction(&random), 300);
            double correction = pulse_shape_correction(&shape, angle, point);
            double ratio = pulse_shape_radius_through(point, correction) /
                           exact_radius_through(sides, angle, point);
            assert_near(ratio, 1, 0.0005);
        }
    }
}

static void a_corner_hits_where_a_mid_side_at_the_same_distance_misses(void **state)
{
    Range *range = *state;
    range->classes[FIGHTER].pulse.turn_rate = 20;
    Ship *ship = open_with_pulsing_fighter(range);
    double turned = radians_from_degrees(40);
    Ship *at_corner = range_place(range, BLOCK, RED, at_bearing(turned + TAU / 5, 235));
    range_place(range, BLOCK, RED, at_bearing(turned + TAU / 10, 235));
    range_run(range, 2);
    assert_near(ship->pulse_radius, 240, 1e-9);
    let_go(range, ship);
    assert_int_equal(range_count(range, EVENT_HIT), 1);
    assert_int_equal(range_last(range, EVENT_HIT)->ship, range_handle(range, at_corner));
}

static void only_hostile_ships_in_the_band_are_struck_and_each_once(void **state)
{
    Range *range = *state;
    Ship *ship = open_with_pulsing_fighter(range);
    Ship *victim = range_place(range, FIGHTER, RED, dvec3(0, 0, -110));
    range_place(range, FIGHTER, BLUE, dvec3(0, 110, 0));
    Ship *inside = range_place(range, FIGHTER, RED, dvec3(0, -70, 0));
    range_place(range, FIGHTER, RED, dvec3(0, -140, 0));
    range_run(range, 1);
    assert_int_equal(range_count(range, EVENT_HIT), 0);
    assert_int_equal(pulse_part_in_band(range->world, ship, victim), FIGHTER_LAUNCHER);
    assert_int_equal(pulse_part_in_band(range->world, ship, inside), NO_PART);
    let_go(range, ship);

    assert_int_equal(range_count(range, EVENT_HIT), 1);
    const Event *hit = range_last(range, EVENT_HIT);
    assert_int_equal(hit->weapon, WEAPON_OF_PULSE);
    assert_int_equal(hit->side, SIDE_REAR);
    assert_near(hit->shield_damage, 100, 1e-9);
    assert_near(range_fraction(range, victim, FIGHTER_LAUNCHER), 0.5, 1e-9);
    assert_true(victim->body.velocity.z < -10);
    assert_true(range_spin_of(victim) > 300);
    assert_near(ship_shield_total(ship), 400 - 40, 1e-9);
}

static void the_shell_lets_itself_go_at_full_range_and_then_cools_down(void **state)
{
    Range *range = *state;
    Ship *ship = open_with_pulsing_fighter(range);
    range_run(range, 2.55);
    assert_near(range_last(range, EVENT_PULSE)->amount, 300, 1e-9);
    range_run(range, 5.9);
    assert_near(ship->pulse_radius, 0, 0);
    range_run(range, 0.1);
    assert_true(ship->pulse_radius > 0);
}

static void the_shell_lets_itself_go_when_the_shields_run_dry(void **state)
{
    Range *range = *state;
    Ship *ship = open_with_pulsing_fighter(range);
    shields_drain(ship, 360);
    range_run(range, 10);
    assert_int_equal(range_count(range, EVENT_PULSE), 1);
    assert_near(range_last(range, EVENT_PULSE)->amount, 120, 2.1);
}

static void the_shell_destroys_hostile_missiles_however_fast_and_spares_friendly_ones(void **state)
{
    Range *range = *state;
    range->weapons[SEEKER].speed = 6000;
    for (int team = BLUE; team <= RED; team++) {
        open_with_pulsing_fighter(range);
        Ship *shooter = range_place(range, FIGHTER, (uint16_t)team, dvec3(0, 0, 960));
        range_run(range, 1);
        range_controls(range, shooter)->launches++;
        range_run(range, 0.5);
        assert_int_equal(range_count(range, EVENT_HIT), team == BLUE ? 1 : 0);
    }
}

static void the_greatest_shove_leaves_the_lightest_ship_within_bounds(void **state)
{
    Range *range = *state;
    range->classes[FIGHTER].pulse.shove = 1e12;
    range->classes[BLOCK].parts[0].mass = 1e-6;
    Ship *ship = open_with_pulsing_fighter(range);
    Ship *victim = range_place(range, BLOCK, RED, dvec3(0, 0, -110));
    range_run(range, 1);
    let_go(range, ship);
    assert_between(dvec3_length(victim->body.velocity), 1e5, 1e7);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RANGE_TEST(the_table_agrees_with_exact_polygons_at_any_angle),
        RANGE_TEST(a_corner_hits_where_a_mid_side_at_the_same_distance_misses),
        RANGE_TEST(only_hostile_ships_in_the_band_are_struck_and_each_once),
        RANGE_TEST(the_shell_lets_itself_go_at_full_range_and_then_cools_down),
        RANGE_TEST(the_shell_lets_itself_go_when_the_shields_run_dry),
        RANGE_TEST(the_shell_destroys_hostile_missiles_however_fast_and_spares_friendly_ones),
        RANGE_TEST(the_greatest_shove_leaves_the_lightest_ship_within_bounds),
    };
    return RUN_TESTS(tests);
}
