#include "sim/weapons/aim.h"
#include "tests/sim/range.h"

static Ship *open_with_firing_fighter(Range *range)
{
    Ship *ship = range_open_with_fighter(range);
    range_controls(range, ship)->buttons = BUTTON_FIRE | BUTTON_ASSIST_OFF;
    return ship;
}

static uint32_t shots_from(const Range *range, uint32_t part)
{
    uint32_t shots = 0;
    for (uint32_t i = 0; i < range->logged; i++) {
        shots += range->log[i].type == EVENT_SHOT && range->log[i].part == part ? 1 : 0;
    }
    return shots;
}

static void a_guns_own_fraction_multiplies_its_rate_of_fire(void **state)
{
    Range *range = *state;
    range->weapons[CANNON].shots_per_second = 7; // which does not divide the tick rate
    for (size_t i = 0; i < COUNT_OF(FRACTIONS); i++) {
        Ship *ship = open_with_firing_fighter(range);
        range_set_fraction(range, ship, FIGHTER_LEFT_GUN, FRACTIONS[i]);
        range_run(range, 10);
        assert_near(shots_from(range, FIGHTER_LEFT_GUN), 70 * FRACTIONS[i], 0);
        assert_int_equal(shots_from(range, FIGHTER_RIGHT_GUN), 70);
    }
}

static void a_bolt_leaves_at_once_with_its_ships_velocity_and_lives_out_its_range(void **state)
{
    Range *range = *state;
    Ship *ship = open_with_firing_fighter(range);
    ship->body.velocity = dvec3(20, 0, -50);
    range_run(range, TICK_SECONDS);
    range_controls(range, ship)->buttons = BUTTON_ASSIST_OFF;
    assert_int_equal(range->world->bolt_count, 2);
    assert_dvec3_near(range->world->bolts[0].velocity, dvec3(20, 0, -650), 1e-9);
    assert_near(range->log[0].position.x, -2.5, 1e-5);
    range_run(range, 1.45);
    assert_int_equal(range->world->bolt_count, 2);
    range_run(range, 0.05);
    assert_int_equal(range->world->bolt_count, 0);
}

static void gun_group_fires_alone_until_it_is_knocked_out(void **state)
{
    Range *range = *state;
    range->classes[FIGHTER].parts[FIGHTER_RIGHT_GUN].weapon = FLAK;
    Ship *ship = open_with_firing_fighter(range);
    range_controls(range, ship)->gun_group = FLAK + 1;
    range_run(range, 2);
    assert_true(shots_from(range, FIGHTER_LEFT_GUN) == 0 &&
                shots_from(range, FIGHTER_RIGHT_GUN) > 0);
    assert_ptr_equal(aim_main_gun(range->world, ship), &range->weapons[FLAK]);
    range_set_fraction(range, ship, FIGHTER_RIGHT_GUN, 0);
    range_run(range, 1);
    assert_true(shots_from(range, FIGHTER_LEFT_GUN) > 0);
}

static void guns_in_turn_alternate_evenly_at_the_same_total_rate(void **state)
{
    Range *range = *state;
    range->weapons[CANNON].shots_per_second = 5;
    Ship *ship = open_with_firing_fighter(range);
    input_set_button(range_controls(range, ship), BUTTON_GUNS_IN_TURN, true);
    range_run(range, 2);
    assert_int_equal(range->logged, 20);
    for (uint32_t i = 1; i < range->logged; i++) {
        assert_int_equal(range->log[i].tick - range->log[i - 1].tick, 6);
        assert_int_not_equal(range->log[i].part, range->log[i - 1].part);
    }
}

static void an_empty_store_slows_both_guns_to_what_the_reactor_gives(void **state)
{
    Range *range = *state;
    range->weapons[CANNON].energy = 10;
    for (size_t i = 0; i < COUNT_OF(FRACTIONS); i++) {
        Ship *ship = open_with_firing_fighter(range);
        ship->gun_charge = 0;
        range_set_fraction(range, ship, FIGHTER_REACTOR, FRACTIONS[i]);
        range_run(range, 10.1);
        assert_near(shots_from(range, FIGHTER_LEFT_GUN), 10 * FRACTIONS[i], 0);
        assert_near(shots_from(range, FIGHTER_RIGHT_GUN), 10 * FRACTIONS[i], 0);
    }
}

static void the_sensor_fraction_multiplies_the_range_at_which_a_target_is_known(void **state)
{
    Range *range = *state;
    for (size_t i = 0; i < COUNT_OF(FRACTIONS); i++) {
        Ship *ship = open_with_firing_fighter(range);
        Ship *target = range_place(range, BLOCK, RED, dvec3(4000 * FRACTIONS[i] + 20, 0, 0));
        range_set_fraction(range, ship, FIGHTER_SENSOR, FRACTIONS[i]);
        ship->input.target = range_handle(range, target);
        assert_null(aim_sensed_target(range->world, ship));
        target->body.position.x -= 20;
        assert_int_equal(aim_sensed_target(range->world, ship) == target, FRACTIONS[i] > 0);
    }
}

static void a_shot_at_the_lead_point_meets_its_target(void **state)
{
    (void)state;
    Random random = random_seeded(1, 0);
    for (int trial = 0; trial < 1000; trial++) {
        Track shooter = {.velocity = dvec3_scale(random_direction(&random), 150)};
        Track target = {.position = dvec3_scale(random_direction(&random), 700)};
        target.velocity = dvec3_scale(random_direction(&random), 200);
        Lead lead;
        assert_true(aim_lead(shooter, target, 600, &lead));
        DVec3 direction = dvec3_direction(lead.offset, DVEC3_ZERO);
        DVec3 shot = dvec3_scale(dvec3_add_scaled(shooter.velocity, direction, 600), lead.seconds);
        assert_dvec3_near(shot, dvec3_add_scaled(target.position, target.velocity, lead.seconds),
                          1e-6);
    }
    Lead lead;
    assert_false(aim_lead((Track){0}, (Track){{0, 0, -100}, {0, 0, -700}}, 600, &lead));
}

static void gimballed_guns_reach_a_chosen_part_just_off_the_nose_but_no_further(void **state)
{
    Range *range = *state;
    range->weapons[CANNON].gimbal = 2;
    const double degrees_off[] = {1.5, 4};
    for (size_t i = 0; i < COUNT_OF(degrees_off); i++) {
        Ship *ship = open_with_firing_fighter(range);
        double aside = 500 * tan(radians_from_degrees(degrees_off[i]));
        Ship *target = range_place(range, FIGHTER, RED, dvec3(aside, 0, -500));
        range_controls(range, ship)->target = range_handle(range, target);
        range_controls(range, ship)->target_part = FIGHTER_THRUSTER + 1;
        range_run(range, 1);
        assert_int_equal(range_count(range, EVENT_HIT), i == 0 ? 2 : 0);
        if (i == 0) {
            assert_int_equal(range_last(range, EVENT_HIT)->part, FIGHTER_THRUSTER);
        }
    }
}

static void spread_fills_its_cone_and_stays_within_it(void **state)
{
    Range *range = *state;
    range->weapons[CANNON].spread = 3;
    open_with_firing_fighter(range);
    range_run(range, 10);
    double widest = 0;
    for (uint32_t i = 0; i < range->logged; i++) {
        widest = scalar_max(widest, dvec3_angle(range->log[i].direction, DVEC3_FORWARD));
    }
    assert_between(degrees_from_radians(widest), 2.7, 3);
}

static void flak_bursts_at_the_targets_range_and_hurts_only_enemies_near_it(void **state)
{
    Range *range = *state;
    range->classes[FIGHTER].parts[FIGHTER_LEFT_GUN].weapon = NO_WEAPON;
    range->classes[FIGHTER].parts[FIGHTER_RIGHT_GUN].weapon = FLAK;
    Ship *ship = open_with_firing_fighter(range);
    Ship *target = range_place(range, BLOCK, RED, dvec3(22.5, 0, -400));
    range_place(range, BLOCK, BLUE, dvec3(-10, 0, -400));
    range_place(range, BLOCK, RED, dvec3(0, 40, -400));
    range_controls(range, ship)->target = range_handle(range, target);
    range_run(range, 0.9);
    assert_near(range_last(range, EVENT_BURST)->position.z, -400, 1);
    assert_int_equal(range_count(range, EVENT_HIT), 1);

    // The burst is 15 m from the nearest face: half of its radius.
    assert_near(range_last(range, EVENT_HIT)->part_damage, 20 * 0.75, 1e-3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RANGE_TEST(a_guns_own_fraction_multiplies_its_rate_of_fire),
        RANGE_TEST(a_bolt_leaves_at_once_with_its_ships_velocity_and_lives_out_its_range),
        RANGE_TEST(gun_group_fires_alone_until_it_is_knocked_out),
        RANGE_TEST(guns_in_turn_alternate_evenly_at_the_same_total_rate),
        RANGE_TEST(an_empty_store_slows_both_guns_to_what_the_reactor_gives),
        RANGE_TEST(the_sensor_fraction_multiplies_the_range_at_which_a_target_is_known),
        RANGE_TEST(a_shot_at_the_lead_point_meets_its_target),
        RANGE_TEST(gimballed_guns_reach_a_chosen_part_just_off_the_nose_but_no_further),
        RANGE_TEST(spread_fills_its_cone_and_stays_within_it),
        RANGE_TEST(flak_bursts_at_the_targets_range_and_hurts_only_enemies_near_it),
    };
    return RUN_TESTS(tests);
}
