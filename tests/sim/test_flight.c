#include "sim/steering.h"
#include "tests/sim/range.h"

static double speed_of(const Ship *ship)
{
    return dvec3_length(ship->body.velocity);
}

static void engine_fraction_multiplies_thrust_and_top_speed(void **state)
{
    Range *range = *state;
    for (size_t i = 0; i < COUNT_OF(FRACTIONS); i++) {
        Ship *ship = range_open_with_fighter(range);
        range_set_fraction(range, ship, FIGHTER_ENGINE, FRACTIONS[i]);
        range_controls(range, ship)->throttle = AXIS_FULL;
        range_run(range, 1);
        assert_dvec3_near(ship->body.velocity, dvec3(0, 0, -50 * FRACTIONS[i]), 1e-9);
        range_run(range, 3);
        assert_near(speed_of(ship), 100 * FRACTIONS[i], 1e-9);
    }
}

static void thruster_fraction_multiplies_torque(void **state)
{
    Range *range = *state;
    for (size_t i = 0; i < COUNT_OF(FRACTIONS); i++) {
        Ship *ship = range_open_with_fighter(range);
        range_set_fraction(range, ship, FIGHTER_THRUSTER, FRACTIONS[i]);
        range_controls(range, ship)->pitch = AXIS_FULL;
        range_run(range, 0.15);
        assert_near(range_spin_of(ship), 55 * FRACTIONS[i], 1e-6);
    }
}

static void a_ship_with_a_limp_share_keeps_it_with_dead_engines(void **state)
{
    Range *range = *state;
    range->classes[FIGHTER].limp = 0.3;
    Ship *ship = range_open_with_fighter(range);
    range_set_fraction(range, ship, FIGHTER_ENGINE, 0);
    range_controls(range, ship)->throttle = AXIS_FULL;
    range_run(range, 4);
    assert_near(speed_of(ship), 30, 1e-9);
}

static void positive_stick_is_nose_up_nose_right_and_right_wing_down(void **state)
{
    Range *range = *state;
    range_open(range);
    Ship *pitching = range_place(range, FIGHTER, BLUE, dvec3(0, 0, 0));
    Ship *yawing = range_place(range, FIGHTER, BLUE, dvec3(100, 0, 0));
    Ship *rolling = range_place(range, FIGHTER, BLUE, dvec3(200, 0, 0));
    range_controls(range, pitching)->pitch = AXIS_FULL;
    range_controls(range, yawing)->yaw = AXIS_FULL;
    range_controls(range, rolling)->roll = AXIS_FULL;
    range_run(range, 0.5);
    assert_true(body_forward(&pitching->body).y > 0.5);
    assert_true(body_forward(&yawing->body).x > 0.5);
    assert_true(quat_rotate(rolling->body.orientation, DVEC3_RIGHT).y < -0.5);
    assert_near(range_spin_of(pitching), 110, 0.01);
    assert_near(range_spin_of(yawing), 95, 0.01);
    assert_near(range_spin_of(rolling), 160, 0.01);
}

static void assist_stops_a_ship_that_would_coast_without_it(void **state)
{
    Range *range = *state;
    Ship *ship = range_open_with_fighter(range);
    ship->body.velocity = dvec3(30, 0, 40);
    ship->body.spin = dvec3(0, 0, 1);
    input_set_button(range_controls(range, ship), BUTTON_ASSIST_OFF, true);
    range_run(range, 2);
    assert_dvec3_near(ship->body.position, dvec3(60, 0, 80), 1e-9);
    assert_near(ship->body.spin.z, 1, 1e-6);

    input_set_button(range_controls(range, ship), BUTTON_ASSIST_OFF, false);
    range_run(range, 1.1);
    assert_near(speed_of(ship), 0, 1e-9);
    assert_near(range_spin_of(ship), 0, 1e-9);
}

static void no_mix_of_controls_beats_top_speed(void **state)
{
    Range *range = *state;
    for (uint32_t buttons = 0; buttons <= BUTTON_ASSIST_OFF; buttons += BUTTON_ASSIST_OFF) {
        Ship *ship = range_open_with_fighter(range);
        *range_controls(range, ship) = (ShipInput){.throttle = INT16_MAX,
                                                   .strafe_x = INT16_MAX,
                                                   .strafe_y = INT16_MIN,
                                                   .buttons = buttons};
        range_run(range, 6);
        assert_near(speed_of(ship), 100, 1e-9);
    }
}

static void boost_lasts_its_time_and_refills_only_with_the_reactor(void **state)
{
    Range *range = *state;
    for (size_t i = 0; i < COUNT_OF(FRACTIONS); i++) {
        Ship *ship = range_open_with_fighter(range);
        range_set_fraction(range, ship, FIGHTER_REACTOR, FRACTIONS[i]);
        *range_controls(range, ship) = (ShipInput){.throttle = AXIS_FULL, .buttons = BUTTON_BOOST};
        range_run(range, 5);
        assert_near(speed_of(ship), 180, 1e-9);
        range_run(range, 4);
        assert_near(speed_of(ship), 100, 1e-9);
        assert_near(ship->boost_charge, 0.4 * FRACTIONS[i], 0.005);
    }
}

static void the_power_split_scales_top_speed_and_refill(void **state)
{
    Range *range = *state;
    const struct {
        PowerUse favoured;
        double top_speed;
        double boost_refill;
        double gun_refill;
    } cases[] = {{POWER_ENGINES, 120, 2, 0.5}, {POWER_WEAPONS, 85, 0.5, 2}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Ship *ship = range_open_with_fighter(range);
        ShipInput *controls = range_controls(range, ship);
        controls->throttle = AXIS_FULL;
        for (int press = 0; press < 6; press++) {
            input_add_power(controls, cases[i].favoured);
        }
        range_run(range, 3);
        ship->boost_charge = 0;
        ship->gun_charge = 0;
        range_run(range, 1);
        assert_near(speed_of(ship), cases[i].top_speed, 1e-9);
        assert_near(ship->boost_charge, 0.1 * cases[i].boost_refill, 1e-9);
        assert_near(ship->gun_charge, 0.2 * cases[i].gun_refill, 1e-9);
    }
}

static void spin_above_the_limit_decays_to_it_and_no_further(void **state)
{
    Range *range = *state;
    range_open(range);
    Ship *ship = range_place(range, BLOCK, BLUE, DVEC3_ZERO);
    ship->body.spin = dvec3(0, radians_from_degrees(1600), 0);
    range_run(range, 2);
    assert_near(range_spin_of(ship), 720, 0.01);
}

static void steering_settles_a_30_degree_flick_within_a_second_without_overshoot(void **state)
{
    Range *range = *state;
    for (int clock = 0; clock < 12; clock++) {
        Ship *ship = range_open_with_fighter(range);
        DVec3 across = {trig_sin(clock * TAU / 12), trig_cos(clock * TAU / 12), 0};
        DVec3 aim = dvec3_add_scaled(dvec3_scale(across, 0.5), DVEC3_FORWARD, sqrt(0.75));
        for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
            steering_face(ship, &range->classes[FIGHTER], aim, DVEC3_ZERO,
                          range_controls(range, ship));
            range_run(range, TICK_SECONDS);
            assert_true(dvec3_dot(body_forward(&ship->body), across) < 0.501);
        }
        assert_between(degrees_from_radians(dvec3_angle(body_forward(&ship->body), aim)), 0, 0.1);
    }
}

static void a_jump_takes_its_time_and_needs_engines(void **state)
{
    Range *range = *state;
    Ship *whole = range_open_with_fighter(range);
    Ship *crippled = range_place(range, FIGHTER, BLUE, dvec3(100, 0, 0));
    range_set_fraction(range, crippled, FIGHTER_ENGINE, 0.2);
    range_controls(range, whole)->buttons = BUTTON_JUMP;
    range_controls(range, crippled)->buttons = BUTTON_JUMP;
    range_run(range, 1.9);
    assert_int_equal(whole->status, SHIP_FLYING);
    range_run(range, 0.2);
    assert_int_equal(whole->status, SHIP_ESCAPED);
    assert_int_equal(crippled->status, SHIP_FLYING);
}

static void a_surrendered_ship_stops_and_ignores_its_controls(void **state)
{
    Range *range = *state;
    Ship *ship = range_open_with_fighter(range);
    ship->body.velocity = dvec3(0, 0, -50);
    range_controls(range, ship)->buttons = BUTTON_SURRENDER;
    range_run(range, 0.1);
    *range_controls(range, ship) = (ShipInput){.throttle = AXIS_FULL, .buttons = BUTTON_FIRE};
    range_run(range, 2);
    assert_int_equal(range_count(range, EVENT_SURRENDERED), 1);
    assert_int_equal(range_count(range, EVENT_SHOT), 0);
    assert_near(speed_of(ship), 0, 1e-9);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RANGE_TEST(engine_fraction_multiplies_thrust_and_top_speed),
        RANGE_TEST(thruster_fraction_multiplies_torque),
        RANGE_TEST(a_ship_with_a_limp_share_keeps_it_with_dead_engines),
        RANGE_TEST(positive_stick_is_nose_up_nose_right_and_right_wing_down),
        RANGE_TEST(assist_stops_a_ship_that_would_coast_without_it),
        RANGE_TEST(no_mix_of_controls_beats_top_speed),
        RANGE_TEST(boost_lasts_its_time_and_refills_only_with_the_reactor),
        RANGE_TEST(the_power_split_scales_top_speed_and_refill),
        RANGE_TEST(spin_above_the_limit_decays_to_it_and_no_further),
        RANGE_TEST(steering_settles_a_30_degree_flick_within_a_second_without_overshoot),
        RANGE_TEST(a_jump_takes_its_time_and_needs_engines),
        RANGE_TEST(a_surrendered_ship_stops_and_ignores_its_controls),
    };
    return RUN_TESTS(tests);
}
