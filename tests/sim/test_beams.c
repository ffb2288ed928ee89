#include "sim/weapons/beams.h"
#include "tests/sim/range.h"

// The range's cannon becomes a beam of 900 m that strikes for 10 points, 4 times a second.
static WeaponDef *make_beam(Range *range)
{
    WeaponDef *beam = &range->weapons[CANNON];
    beam->kind = WEAPON_BEAM;
    beam->speed = BEAM_SPEED;
    return beam;
}

static void make_capital_beam(Range *range)
{
    WeaponDef *beam = make_beam(range);
    beam->charge_time = 2;
    beam->burn_time = 1;
    beam->cool_time = 3;
}

// Only its right gun works.
static Ship *open_with_firing_fighter(Range *range)
{
    Ship *ship = range_open_with_fighter(range);
    range_set_fraction(range, ship, FIGHTER_LEFT_GUN, 0);
    range_controls(range, ship)->buttons = BUTTON_FIRE;
    return ship;
}

// Its one working turret rests pointing at a red block.
static Ship *open_with_gunboat(Range *range)
{
    range_open(range);
    Ship *gunboat = range_place(range, GUNBOAT, BLUE, DVEC3_ZERO);
    range_set_fraction(range, gunboat, GUNBOAT_SECOND_TURRET, 0);
    range_place(range, BLOCK, RED, dvec3(-4, 6, -600));
    return gunboat;
}

static void a_beam_strikes_the_first_thing_in_range_at_once(void **state)
{
    Range *range = *state;
    make_beam(range);
    Ship *ship = open_with_firing_fighter(range);
    Ship *near = range_place(range, BLOCK, RED, dvec3(0, 0, -800));
    Ship *far = range_place(range, BLOCK, RED, dvec3(0, 0, -850));
    range_run(range, TICK_SECONDS);
    assert_int_equal(range_hits_on(range, near), 1);
    assert_near(range_last(range, EVENT_HIT)->position.z, -795, 0.01);
    assert_near(world_mounts_of(range->world, ship)[1].beam_length, 792, 0.01);
    range_run(range, 5 - TICK_SECONDS);
    assert_near(range_fraction(range, near, 0), 1 - 5 * 4 * 10 / 10000.0, 1e-9);
    assert_int_equal(range_hits_on(range, far), 0);
    assert_int_equal(range->world->bolt_count, 0);

    range_controls(range, ship)->buttons = 0;
    range_run(range, TICK_SECONDS);
    assert_near(world_mounts_of(range->world, ship)[1].beam_length, 0, 0);
}

static void a_beam_falls_short_of_what_is_out_of_range(void **state)
{
    Range *range = *state;
    make_beam(range);
    open_with_firing_fighter(range);
    range_place(range, BLOCK, RED, dvec3(0, 0, -910));
    range_run(range, 1);
    assert_int_equal(range_count(range, EVENT_SHOT), 4);
    assert_int_equal(range_count(range, EVENT_HIT), 0);
}

static void a_beam_pierces_armour_and_drains_the_store(void **state)
{
    Range *range = *state;
    WeaponDef *beam = make_beam(range);
    beam->pierce = 0.75;
    beam->energy = 30;
    range->classes[BLOCK].parts[0].armour = 8;
    range->classes[FIGHTER].gun_store.recharge = 0;
    Ship *ship = open_with_firing_fighter(range);
    range_place(range, BLOCK, RED, dvec3(0, 0, -300));
    range_run(range, 2);
    assert_int_equal(range_count(range, EVENT_HIT), 3);
    assert_near(range_last(range, EVENT_HIT)->part_damage, 8, 1e-9);
    assert_near(world_mounts_of(range->world, ship)[1].beam_length, 0, 0);
}

static void a_wreck_stops_a_beam(void **state)
{
    Range *range = *state;
    make_beam(range)->damage = 10000;
    range->classes[GUNBOAT].parts[GUNBOAT_HULL].mass = 1e6;
    open_with_firing_fighter(range);
    Ship *gunboat = range_place(range, GUNBOAT, RED, dvec3(0, 0, -300));
    Ship *behind = range_place(range, BLOCK, RED, dvec3(0, 0, -600));
    range_run(range, 0.6);
    assert_int_equal(gunboat->status, SHIP_DESTROYED);
    assert_int_equal(range_count(range, EVENT_WRECK_HIT), 2);
    assert_int_equal(range_hits_on(range, behind), 0);
}

static void with_the_safety_on_a_beam_does_not_light_on_a_friend(void **state)
{
    Range *range = *state;
    make_beam(range);
    Ship *ship = open_with_firing_fighter(range);
    range_place(range, BLOCK, BLUE, dvec3(0, 0, -300));
    range_controls(range, ship)->buttons |= BUTTON_SAFETY;
    range_run(range, 1);
    assert_int_equal(range_count(range, EVENT_SHOT), 0);
    range_controls(range, ship)->buttons = BUTTON_FIRE;
    range_run(range, 1);
    assert_int_equal(range_count(range, EVENT_HIT), 4);
}

static void a_capital_beam_charges_burns_and_cools(void **state)
{
    Range *range = *state;
    make_capital_beam(range);
    const Ship *gunboat = open_with_gunboat(range);
    const MountState *turret = world_mounts_of(range->world, gunboat);
    DVec3 to_centre =
        dvec3_sub(range->world->ships[1].body.position, range->classes[GUNBOAT].mounts[0].position);
    double to_face = dvec3_length(to_centre) * (1 + 5 / to_centre.z);
    range_run(range, 1);
    assert_near(turret->charge, 0.5, 1e-9);
    range_run(range, 1);
    assert_int_equal(range_count(range, EVENT_HIT), 0);
    for (uint32_t tick = 0; tick < TICKS_PER_SECOND; tick++) {
        range_run(range, TICK_SECONDS);
        assert_near(turret->beam_length, to_face, 0.01);
    }
    range_run(range, 3);
    assert_near(turret->charge + turret->beam_length, 0, 0);
    range_run(range, 2);
    assert_int_equal(range_count(range, EVENT_HIT), 4);
    range_run(range, TICK_SECONDS);
    assert_int_equal(range_count(range, EVENT_HIT), 5);
}

static void the_stated_rate_of_fire_is_the_one_that_a_beam_keeps(void **state)
{
    // A charge, a burn and a cooling time.
    static const double cycles[][3] = {{0, 0, 0}, {2, 1, 3}, {0.5, 0.3, 0}, {0, 0.6, 1}};
    Range *range = *state;
    for (size_t i = 0; i < COUNT_OF(cycles); i++) {
        WeaponDef *beam = make_beam(range);
        beam->charge_time = cycles[i][0];
        beam->burn_time = cycles[i][1];
        beam->cool_time = cycles[i][2];
        open_with_firing_fighter(range);
        range_run(range, 48);
        assert_near(range_count(range, EVENT_SHOT), 48 * weapon_fire_rate(beam), 3);
    }
}

static void shooting_out_its_turret_stops_a_beam_charging_or_burning(void **state)
{
    static const double moments[] = {1.5, 2.4};
    Range *range = *state;
    make_capital_beam(range);
    for (size_t i = 0; i < COUNT_OF(moments); i++) {
        Ship *gunboat = open_with_gunboat(range);
        const MountState *turret = world_mounts_of(range->world, gunboat);
        range_run(range, moments[i]);
        assert_true(mount_is_active(turret));
        uint32_t shots = range_count(range, EVENT_SHOT);
        range_set_fraction(range, gunboat, GUNBOAT_TURRET, 0);
        range_run(range, TICK_SECONDS);
        assert_near(turret->charge + turret->beam_length, 0, 0);
        range_run(range, 8);
        assert_int_equal(range_count(range, EVENT_SHOT), shots);
    }
}

static void a_turret_puts_its_beam_out_for_a_friend_who_crosses_it(void **state)
{
    Range *range = *state;
    make_capital_beam(range);
    const Ship *gunboat = open_with_gunboat(range);
    const MountState *turret = world_mounts_of(range->world, gunboat);
    range_run(range, 2.6);
    Ship *friend = range_place(range, BLOCK, BLUE, dvec3(-4, 6, -300));
    range_run(range, TICK_SECONDS);
    assert_near(turret->beam_length, 0, 0);
    assert_near(turret->cool_ticks, 0.6 * 3 * TICKS_PER_SECOND, 1);
    range_run(range, 10);
    assert_int_equal(range_hits_on(range, friend), 0);
}

static void a_beam_turret_shoots_down_a_torpedo(void **state)
{
    Range *range = *state;
    make_beam(range);
    range->classes[FIGHTER].parts[FIGHTER_LAUNCHER].weapon = TORPEDO;
    range_open(range);
    Ship *gunboat = range_place(range, GUNBOAT, BLUE, DVEC3_ZERO);
    Ship *bomber = range_place(range, FIGHTER, RED, dvec3(0, 10, -1100));
    bomber->body.orientation = (Quat){.y = 1};
    range_run(range, TICK_SECONDS);
    range_controls(range, bomber)->launches++;
    range_run(range, 6);
    assert_int_equal(range_count(range, EVENT_BURST), 1);
    assert_int_equal(range->world->missile_count, 0);
    assert_int_equal(range_hits_on(range, gunboat), 0);
}

static void new_definitions_keep_a_burn_only_if_the_weapon_is_still_a_beam(void **state)
{
    Range *range = *state;
    make_capital_beam(range);
    open_with_gunboat(range);
    range_run(range, 2.5);
    for (int still_a_beam = 0; still_a_beam < 2; still_a_beam++) {
        Catalogue tuned = range_catalogue();
        if (still_a_beam) {
            tuned.weapons[CANNON] = range->weapons[CANNON];
        }
        range_derive(&tuned);
        World *world = world_convert(range->world, &tuned);
        Error error;
        assert_succeeds(world_validate(world, &error), &error);
        assert_int_equal(world->mounts[0].burn_ticks, still_a_beam ? TICKS_PER_SECOND / 2 : 0);
        world_destroy(world);
        catalogue_free(&tuned);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RANGE_TEST(a_beam_strikes_the_first_thing_in_range_at_once),
        RANGE_TEST(a_beam_falls_short_of_what_is_out_of_range),
        RANGE_TEST(a_beam_pierces_armour_and_drains_the_store),
        RANGE_TEST(a_wreck_stops_a_beam),
        RANGE_TEST(with_the_safety_on_a_beam_does_not_light_on_a_friend),
        RANGE_TEST(a_capital_beam_charges_burns_and_cools),
        RANGE_TEST(the_stated_rate_of_fire_is_the_one_that_a_beam_keeps),
        RANGE_TEST(shooting_out_its_turret_stops_a_beam_charging_or_burning),
        RANGE_TEST(a_turret_puts_its_beam_out_for_a_friend_who_crosses_it),
        RANGE_TEST(a_beam_turret_shoots_down_a_torpedo),
        RANGE_TEST(new_definitions_keep_a_burn_only_if_the_weapon_is_still_a_beam),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
