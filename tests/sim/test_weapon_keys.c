// Salvos, mines and charged guns.
#include "tests/sim/range.h"

static void launch(Range *range, const Ship *ship)
{
    range_run(range, TICK_SECONDS);
    range_controls(range, ship)->launches++;
    range_run(range, TICK_SECONDS);
}

static void a_salvo_takes_one_round_and_all_of_it_homes(void **state)
{
    Range *range = *state;
    range->weapons[SEEKER].salvo = 5;
    range->weapons[SEEKER].spread = 20;
    Ship *ship = range_open_with_fighter(range);
    Ship *target = range_place(range, BLOCK, RED, dvec3(0, 0, -800));
    range_controls(range, ship)->target = range_handle(range, target);
    range_run(range, 1.5);
    launch(range, ship);
    assert_int_equal(range->world->missile_count, 5);
    assert_int_equal(world_mounts_of(range->world, ship)[2].ammo, 1);
    range_run(range, 4);
    assert_int_equal(range_hits_on(range, target), 5);
}

static void the_pools_have_room_for_every_salvo(void **state)
{
    Range *range = *state;
    range->classes[FIGHTER].parts[FIGHTER_LAUNCHER].ammo = 1000;
    range->weapons[SEEKER].salvo = 32;
    range->weapons[CANNON].salvo = 7;
    Ship *ship = range_open_with_fighter(range);
    range_controls(range, ship)->buttons = BUTTON_FIRE;
    for (uint32_t i = 0; i < 4 * TICKS_PER_SECOND; i++) {
        launch(range, ship);
    }
    assert_int_equal(range_count(range, EVENT_SHOT), 8 * (2 * 32 + 2 * 4 * 7));
    assert_true(range->world->missile_count <= range->world->missile_pool.capacity);
}

static WeaponDef *make_mine(Range *range)
{
    WeaponDef *mine = &range->weapons[SEEKER];
    mine->trigger_radius = 100;
    mine->arm_time = 1;
    mine->dormant_time = 10;
    mine->hit_points = 15;
    return mine;
}

// It lies at (0, 0, 6.5), and its ship has flown on.
static const Missile *lay_mine(Range *range)
{
    Ship *ship = range_open_with_fighter(range);
    ship->body.velocity = dvec3(0, 0, -100);
    ship->body.position.z = 100 * TICK_SECONDS;
    range_controls(range, ship)->buttons = BUTTON_ASSIST_OFF;
    launch(range, ship);
    return &range->world->missiles[0];
}

static void a_mine_stays_put_ignores_friends_and_runs_out(void **state)
{
    Range *range = *state;
    make_mine(range)->burst_radius = 200;
    const Missile *mine = lay_mine(range);
    DVec3 place = mine->shot.position;
    range_place(range, BLOCK, BLUE, dvec3(30, 0, 0));
    range_place(range, BLOCK, RED, dvec3(-106, 0, 6.5));
    range_run(range, 9.9);
    assert_int_equal(range->world->missile_count, 1);
    assert_dvec3_near(mine->shot.position, place, 0);
    range_run(range, 0.2);
    assert_int_equal(range->world->missile_count, 0);
    assert_int_equal(range_count(range, EVENT_HIT), 0);
}

static void a_mine_arms_and_then_goes_for_the_nearest_enemy(void **state)
{
    Range *range = *state;
    make_mine(range);
    const Missile *mine = lay_mine(range);
    range_place(range, BLOCK, RED, dvec3(-90, 0, 0));
    Ship *nearest = range_place(range, BLOCK, RED, dvec3(70, 0, 0));
    range_run(range, 0.9);
    assert_true(mine->dormant);
    range_run(range, 1.5);
    assert_int_equal(range_hits_on(range, nearest), 1);
    assert_int_equal(range_count(range, EVENT_HIT), 1);
}

static void a_mine_that_cannot_turn_bursts_where_it_lies(void **state)
{
    Range *range = *state;
    WeaponDef *mine = make_mine(range);
    mine->turn_rate = 0;
    mine->burst_radius = 200;
    lay_mine(range);
    range_run(range, 2);
    range_place(range, BLOCK, RED, dvec3(55, 0, 6.5));
    range_run(range, TICK_SECONDS);
    assert_near(range_last(range, EVENT_HIT)->part_damage, 50 * (1 - 0.25 * 0.25), 0.01);
    assert_int_equal(range->world->missile_count, 0);
}

static void a_mine_can_be_shot_or_run_over(void **state)
{
    Range *range = *state;
    make_mine(range);
    DVec3 from = dvec3_add(lay_mine(range)->shot.position, dvec3(100, 0, 0));
    range_shoot(range, from, dvec3(-600, 0, 0));
    range_shoot(range, from, dvec3(-500, 0, 0));
    range_run(range, 0.5);
    assert_int_equal(range->world->missile_count, 0);

    lay_mine(range);
    range_place(range, BLOCK, BLUE, from)->body.velocity = dvec3(-100, 0, 0);
    range_run(range, 1.5);
    assert_int_equal(range->world->missile_count, 0);
    assert_int_equal(range_count(range, EVENT_HIT), 0);
}

static void make_charged_gun(Range *range)
{
    range->weapons[CANNON].charge_time = 1;
    range->weapons[CANNON].charge_factor = 6;
}

static void a_charged_gun_fires_on_release_as_hard_as_it_was_charged(void **state)
{
    // Seconds held, and the damage.
    static const double shots[][2] = {{0.2, 20}, {0.6, 40}, {1, 60}, {3, 60}};
    Range *range = *state;
    make_charged_gun(range);
    for (size_t i = 0; i < COUNT_OF(shots); i++) {
        Ship *ship = range_open_with_fighter(range);
        range_place(range, BLOCK, RED, dvec3(0, 0, -300));
        range_controls(range, ship)->buttons = BUTTON_FIRE;
        range_run(range, shots[i][0]);
        assert_int_equal(range_count(range, EVENT_SHOT), 0);
        range_controls(range, ship)->buttons = 0;
        range_run(range, 2);
        assert_int_equal(range_count(range, EVENT_HIT), 2);
        assert_near(range_last(range, EVENT_HIT)->part_damage, shots[i][1], 1e-9);
    }
}

static void with_the_safety_on_a_charge_is_not_fired_through_a_friend(void **state)
{
    Range *range = *state;
    make_charged_gun(range);
    Ship *ship = range_open_with_fighter(range);
    range_place(range, BLOCK, BLUE, dvec3(0, 0, -200));
    ShipInput *controls = range_controls(range, ship);
    controls->target = range_handle(range, range_place(range, BLOCK, RED, dvec3(0, 0, -400)));
    controls->buttons = BUTTON_FIRE | BUTTON_SAFETY;
    range_run(range, 1);
    controls->buttons = BUTTON_SAFETY;
    range_run(range, 1);
    assert_int_equal(range_count(range, EVENT_SHOT), 0);
    assert_near(world_mounts_of(range->world, ship)->charge, 0, 0);
}

static void a_turret_fires_full_charges_at_the_stated_rate(void **state)
{
    Range *range = *state;
    make_charged_gun(range);
    range_open(range);
    range_place(range, GUNBOAT, BLUE, DVEC3_ZERO);
    range_place(range, BLOCK, RED, dvec3(0, 20, -400));
    range_run(range, 30.5);
    assert_near(range_count(range, EVENT_SHOT), 2 * 30 * weapon_fire_rate(&range->weapons[CANNON]),
                0);
    assert_near(range_last(range, EVENT_HIT)->part_damage, 60, 1e-9);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RANGE_TEST(a_salvo_takes_one_round_and_all_of_it_homes),
        RANGE_TEST(the_pools_have_room_for_every_salvo),
        RANGE_TEST(a_mine_stays_put_ignores_friends_and_runs_out),
        RANGE_TEST(a_mine_arms_and_then_goes_for_the_nearest_enemy),
        RANGE_TEST(a_mine_that_cannot_turn_bursts_where_it_lies),
        RANGE_TEST(a_mine_can_be_shot_or_run_over),
        RANGE_TEST(a_charged_gun_fires_on_release_as_hard_as_it_was_charged),
        RANGE_TEST(with_the_safety_on_a_charge_is_not_fired_through_a_friend),
        RANGE_TEST(a_turret_fires_full_charges_at_the_stated_rate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
