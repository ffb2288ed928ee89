#include "sim/shields.h"
#include "tests/sim/range.h"

static const DVec3 TOWARDS[SIDE_COUNT] = {{0, 0, -1}, {0, 0, 1}, {-1, 0, 0}, {1, 0, 0}};

static void shoot_from(Range *range, DVec3 towards_source, int bolts)
{
    for (int i = 0; i < bolts; i++) {
        range_shoot(range, dvec3_scale(towards_source, 30), dvec3_scale(towards_source, -600));
        range_run(range, 0.1);
    }
}

static int16_t random_axis(Random *random)
{
    return axis_from_number(random_range(random, -1.2, 1.2));
}

static void shares_sum_to_one_and_equal_the_triangles_areas(void **state)
{
    (void)state;
    // The two corners of the square that each side's triangle stands on.
    static const DVec3 corners[SIDE_COUNT][2] = {
        [SIDE_FRONT] = {{-1, 1, 0}, {1, 1, 0}},
        [SIDE_REAR] = {{-1, -1, 0}, {1, -1, 0}},
        [SIDE_LEFT] = {{-1, -1, 0}, {-1, 1, 0}},
        [SIDE_RIGHT] = {{1, -1, 0}, {1, 1, 0}},
    };
    Random random = random_seeded(1, 0);
    for (int trial = 0; trial < 1000; trial++) {
        ShipInput input = {.shield_x = random_axis(&random)};
        input.shield_y = random_axis(&random);
        DVec3 centre = {axis_to_number(input.shield_x), axis_to_number(input.shield_y), 0};
        double sum = 0;
        for (Side side = 0; side < SIDE_COUNT; side++) {
            DVec3 twice_area = dvec3_cross(dvec3_sub(corners[side][0], centre),
                                           dvec3_sub(corners[side][1], centre));
            assert_near(input_shield_share(&input, side), dvec3_length(twice_area) / 2 / 4, 1e-12);
            sum += input_shield_share(&input, side);
        }
        assert_near(sum, 1, 1e-12);
    }
}

static void reinforcing_a_side_grows_that_side(void **state)
{
    (void)state;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        ShipInput input = {0};
        input_reinforce_shield(&input, side);
        assert_true(input_shield_share(&input, side) > 0.25);
        for (int press = 0; press < 5; press++) {
            input_reinforce_shield(&input, side);
        }
        assert_near(input_shield_share(&input, side), 0.5, 0);
    }
}

static void charge_flows_to_a_new_split_in_about_a_second(void **state)
{
    Range *range = *state;
    Ship *ship = range_open_with_fighter(range);
    range_controls(range, ship)->shield_y = AXIS_FULL;
    range_run(range, 1);
    assert_near(ship->shields[SIDE_REAR], 200, 1e-9);
    range_controls(range, ship)->shield_y = -AXIS_FULL;
    range_run(range, 0.5);
    assert_near(ship->shields[SIDE_FRONT], 100, 1e-6);
    range_run(range, 0.5);
    assert_near(ship->shields[SIDE_FRONT], 200, 1e-6);
    assert_near(ship->shields[SIDE_REAR], 0, 1e-6);
}

static void no_sequence_of_drags_creates_or_loses_charge(void **state)
{
    Range *range = *state;
    Random random = random_seeded(2, 0);
    for (int trial = 0; trial < 10; trial++) {
        Ship *ship = range_open_with_fighter(range);
        for (Side side = 0; side < SIDE_COUNT; side++) {
            ship->shields[side] *= trial == 0 ? 1 : random_unit(&random);
        }
        double total = ship_shield_total(ship);
        for (int drag = 0; drag < 60; drag++) {
            range_controls(range, ship)->shield_x = random_axis(&random);
            range_controls(range, ship)->shield_y = random_axis(&random);
            range_run(range, random_range(&random, TICK_SECONDS, 0.4));
            assert_near(ship_shield_total(ship), total, 1e-9);
        }
    }
}

static void fire_from_each_side_drains_only_that_side_and_then_hurts_the_part_hit(void **state)
{
    static const uint32_t part_facing[SIDE_COUNT] = {FIGHTER_NOSE, FIGHTER_LAUNCHER, FIGHTER_HULL,
                                                     FIGHTER_HULL};
    Range *range = *state;
    range->weapons[CANNON].damage = 30;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        Ship *ship = range_open_with_fighter(range);
        shoot_from(range, TOWARDS[side], 4);
        for (Side other = 0; other < SIDE_COUNT; other++) {
            assert_near(ship->shields[other], other == side ? 0 : 100, 1e-9);
        }
        const Event *hit = range_last(range, EVENT_HIT);
        assert_int_equal(hit->side, side);
        assert_near(hit->shield_damage, 10, 1e-9);
        assert_near(hit->part_damage, 20, 1e-9);
        assert_near(range_fraction(range, ship, part_facing[side]), 0.8, 1e-9);
    }
}

static void blows_from_near_straight_above_are_shared_and_ties_go_fore_or_aft(void **state)
{
    assert_int_equal(shields_facing(dvec3(tan(radians_from_degrees(14.9)), -1, 0)), SIDE_ALL);
    assert_int_equal(shields_facing(dvec3(tan(radians_from_degrees(15.1)), -1, 0)), SIDE_RIGHT);
    assert_int_equal(shields_facing(dvec3(1, 0, -1)), SIDE_FRONT);
    assert_int_equal(shields_facing(dvec3(-1, 0, 1)), SIDE_REAR);

    Range *range = *state;
    Ship *ship = range_open_with_fighter(range);
    shoot_from(range, DVEC3_UP, 2);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        assert_near(ship->shields[side], 95, 1e-9);
    }
}

static void boosting_into_a_bolt_never_gets_it_past_a_charged_shield(void **state)
{
    Range *range = *state;
    Random random = random_seeded(3, 0);
    for (int trial = 0; trial < 200; trial++) {
        Ship *ship = range_open_with_fighter(range);
        ship->body.velocity = dvec3(0, 0, -180);
        range_controls(range, ship)->buttons = BUTTON_BOOST;

        // Some of these bolts fly the ship's own way, and are run down from behind.
        DVec3 velocity = {0, 0, random_range(&random, -100, 3000)};
        range_shoot(range, dvec3(0, 0, random_range(&random, -20, -7)), velocity);
        range_run(range, 0.25);
        assert_int_equal(range_count(range, EVENT_HIT), 1);
        assert_near(ship->shields[SIDE_FRONT], 90, 1e-9);
        assert_near(range_last(range, EVENT_HIT)->part_damage, 0, 0);
    }
}

static void the_generator_multiplies_capacity_and_recharge_and_the_reactor_recharge(void **state)
{
    Range *range = *state;
    range->classes[FIGHTER].shields.recharge = 80;
    for (size_t i = 0; i < COUNT_OF(FRACTIONS); i++) {
        Ship *weak_generator = range_open_with_fighter(range);
        Ship *weak_reactor = range_place(range, FIGHTER, BLUE, dvec3(100, 0, 0));
        range_set_fraction(range, weak_generator, FIGHTER_SHIELD, FRACTIONS[i]);
        range_set_fraction(range, weak_reactor, FIGHTER_REACTOR, FRACTIONS[i]);
        shields_drain(weak_generator, 400);
        shields_drain(weak_reactor, 400);
        range_run(range, 1);
        assert_near(ship_shield_total(weak_generator), 80 * FRACTIONS[i], 1e-9);
        assert_near(ship_shield_total(weak_reactor), 80 * FRACTIONS[i], 1e-9);
        range_run(range, 5);
        assert_near(ship_shield_total(weak_generator), 400 * FRACTIONS[i], 1e-9);
    }
}

static void recharge_follows_the_split_and_the_power_given_to_shields(void **state)
{
    Range *range = *state;
    range->classes[FIGHTER].shields.recharge = 20;
    Ship *ship = range_open_with_fighter(range);
    shields_drain(ship, 400);
    *range_controls(range, ship) = (ShipInput){.shield_x = AXIS_FULL / 2, .power = {0, 0, 1}};
    range_run(range, 1);
    assert_near(ship->shields[SIDE_LEFT], 15, 1e-9);
    assert_near(ship->shields[SIDE_RIGHT], 5, 1e-9);
    assert_near(ship->shields[SIDE_FRONT], 10, 1e-9);
}

static void a_draining_gun_strips_shields_faster_and_hurts_parts_less(void **state)
{
    Range *range = *state;
    range->weapons[CANNON].shield_factor = 8;
    range->weapons[CANNON].part_factor = 0.5;
    Ship *ship = range_open_with_fighter(range);
    shoot_from(range, TOWARDS[SIDE_LEFT], 1);
    assert_near(ship->shields[SIDE_LEFT], 20, 1e-9);

    // The last 20 points of shield stop a quarter of the next bolt.
    shoot_from(range, TOWARDS[SIDE_LEFT], 1);
    assert_near(range_last(range, EVENT_HIT)->part_damage, 10 * 0.75 * 0.5, 1e-9);
}

static void damage_to_the_generator_does_not_refill_the_side_that_is_down(void **state)
{
    Range *range = *state;
    range->classes[FIGHTER].shields.recharge = 0;
    Ship *ship = range_open_with_fighter(range);
    ship->shields[SIDE_LEFT] = 0;
    blows_add(&range->world->blows,
              &(Blow){.team = RED,
                      .weapon = CANNON,
                      .part = FIGHTER_SHIELD,
                      .points = range->classes[FIGHTER].parts[FIGHTER_SHIELD].hit_points / 2,
                      .direction = dvec3_negate(TOWARDS[SIDE_LEFT])});
    range_run(range, 2);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        assert_near(ship->shields[side], side == SIDE_LEFT ? 0 : 50, 1e-9);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RANGE_TEST(shares_sum_to_one_and_equal_the_triangles_areas),
        RANGE_TEST(reinforcing_a_side_grows_that_side),
        RANGE_TEST(charge_flows_to_a_new_split_in_about_a_second),
        RANGE_TEST(no_sequence_of_drags_creates_or_loses_charge),
        RANGE_TEST(fire_from_each_side_drains_only_that_side_and_then_hurts_the_part_hit),
        RANGE_TEST(blows_from_near_straight_above_are_shared_and_ties_go_fore_or_aft),
        RANGE_TEST(boosting_into_a_bolt_never_gets_it_past_a_charged_shield),
        RANGE_TEST(the_generator_multiplies_capacity_and_recharge_and_the_reactor_recharge),
        RANGE_TEST(recharge_follows_the_split_and_the_power_given_to_shields),
        RANGE_TEST(a_draining_gun_strips_shields_faster_and_hurts_parts_less),
        RANGE_TEST(damage_to_the_generator_does_not_refill_the_side_that_is_down),
    };
    return RUN_TESTS(tests);
}
