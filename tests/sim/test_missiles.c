#include "sim/weapons/missiles.h"
#include "tests/sim/range.h"

typedef struct Duel {
    Ship *hunter;
    Ship *prey;
    ShipInput *controls; // the hunter's
} Duel;

static Duel open_duel(Range *range, double distance)
{
    range_open(range);
    Duel duel = {.hunter = range_place(range, FIGHTER, BLUE, DVEC3_ZERO)};
    duel.prey = range_place(range, FIGHTER, RED, dvec3(0, 0, -distance));
    duel.controls = range_controls(range, duel.hunter);
    duel.controls->target = range_handle(range, duel.prey);
    range_controls(range, duel.prey)->buttons = BUTTON_ASSIST_OFF;
    return duel;
}

static void a_locked_missile_warns_and_runs_down_a_crossing_target(void **state)
{
    Range *range = *state;
    Duel duel = open_duel(range, 800);
    duel.prey->body.velocity = dvec3(100, 0, 0);
    range_run(range, 0.9);
    assert_near(duel.hunter->lock, 0.9, 1e-9);
    range_run(range, 0.2);
    duel.controls->launches++;
    range_run(range, 1);
    assert_between(dvec3_length(duel.prey->threat), 400, 600);
    range_run(range, 4);
    assert_int_equal(range_last(range, EVENT_HIT)->weapon, SEEKER);
    assert_near(dvec3_length(duel.prey->threat), 0, 0);
}

static void a_missile_with_no_lock_flies_straight_past(void **state)
{
    Range *range = *state;
    Duel duel = open_duel(range, 800);
    duel.prey->body.velocity = dvec3(100, 0, 0);
    range_run(range, 0.5);
    duel.controls->launches++;
    range_run(range, 7);
    assert_int_equal(range_count(range, EVENT_SHOT), 1);
    assert_int_equal(range_count(range, EVENT_HIT), 0);
}

static void the_sensor_fraction_multiplies_lock_range(void **state)
{
    Range *range = *state;
    for (size_t i = 0; i < COUNT_OF(FRACTIONS); i++) {
        Duel duel = open_duel(range, 1000 * FRACTIONS[i] + 60);
        range_set_fraction(range, duel.hunter, FIGHTER_SENSOR, FRACTIONS[i]);
        range_run(range, 1.1);
        assert_near(duel.hunter->lock, 0, 0);
        duel.prey->body.position.z = -scalar_max(1000 * FRACTIONS[i], 20);
        range_run(range, 1.1);
        assert_near(duel.hunter->lock, FRACTIONS[i] > 0 ? 1 : 0, 0);
    }
}

static void a_lock_is_lost_outside_its_cone_and_on_a_new_target(void **state)
{
    Range *range = *state;
    Duel duel = open_duel(range, 500);
    Ship *other = range_place(range, FIGHTER, RED, dvec3(50, 0, -500));
    range_run(range, 1.1);
    duel.controls->target = range_handle(range, other);
    range_run(range, 0.5);
    assert_near(duel.hunter->lock, 0.5, 1e-9);
    other->body.position.x = 200;
    range_run(range, 0.5);
    assert_near(duel.hunter->lock, 0, 0);
}

static void a_launchers_fraction_multiplies_its_rate_of_fire(void **state)
{
    Range *range = *state;
    range->classes[FIGHTER].parts[FIGHTER_LAUNCHER].ammo = 100;
    for (size_t i = 0; i < COUNT_OF(FRACTIONS); i++) {
        Duel duel = open_duel(range, 5000);
        range_set_fraction(range, duel.hunter, FIGHTER_LAUNCHER, FRACTIONS[i]);
        for (int tick = 0; tick < 5 * TICKS_PER_SECOND; tick++) {
            duel.controls->launches++;
            range_run(range, TICK_SECONDS);
        }
        assert_near(range_count(range, EVENT_SHOT), 10 * FRACTIONS[i], 0);
    }
}

static void a_counter_acts_once_and_a_new_pilots_first_counter_not_at_all(void **state)
{
    Range *range = *state;
    Duel duel = open_duel(range, 500);
    range_run(range, 0.1);
    duel.controls->launches = 1;
    duel.controls->orders = 255;
    range_run(range, 2);
    world_change_pilot(range->world, 0);
    duel.controls->launches = 77;
    range_run(range, 2);
    assert_int_equal(range_count(range, EVENT_SHOT), 1);
    assert_int_equal(range_count(range, EVENT_ORDER), 1);
}

static void a_decoy_draws_a_missile_off(void **state)
{
    Range *range = *state;
    Duel duel = open_duel(range, 900);
    duel.prey->body.velocity = dvec3(60, 0, 0);
    range_run(range, 1.1);
    duel.controls->launches++;
    range_run(range, 1);
    range_controls(range, duel.prey)->decoys++;
    range_run(range, 7);
    assert_int_equal(duel.prey->decoys, 1);
    assert_int_equal(range_count(range, EVENT_HIT), 0);
    assert_int_equal(range->world->missile_count + range->world->decoy_count, 0);
}

static void a_torpedo_can_be_shot_down_but_a_seeker_cannot(void **state)
{
    Range *range = *state;
    range->classes[FIGHTER].parts[FIGHTER_LEFT_GUN].system = SYSTEM_LAUNCHER;
    range->classes[FIGHTER].parts[FIGHTER_LEFT_GUN].weapon = TORPEDO;
    for (uint8_t kind = 0; kind < 2; kind++) {
        Duel duel = open_duel(range, 3000);
        duel.controls->missile_kind = kind;
        range_run(range, 0.1);
        duel.controls->launches++;
        range_run(range, 1);
        for (int bolt = 0; bolt < 3; bolt++) {
            assert_int_equal(range->world->missile_count, 1);

            // From the side and so fast that only a swept test can see it.
            const Shot *shot = &range->world->missiles[0].shot;
            range_shoot(range, dvec3_add(shot->position, dvec3(-40, 0, 0)),
                        dvec3_add(shot->velocity, dvec3(5000, 0, 0)));
            range_run(range, 0.1);
        }
        bool torpedo = missiles_chosen_weapon(range->world, duel.hunter) == TORPEDO;
        assert_int_equal(torpedo, kind == 0);
        assert_int_equal(range->world->missile_count, torpedo ? 0 : 1);
    }
}

static void torpedoes_that_meet_head_on_hit_each_other(void **state)
{
    Range *range = *state;
    range->classes[FIGHTER].parts[FIGHTER_LAUNCHER].weapon = TORPEDO;
    range->weapons[TORPEDO].speed = 2500;
    Duel duel = open_duel(range, 1010);
    duel.prey->body.orientation = (Quat){0, 1, 0, 0};
    range_run(range, 0.1);
    duel.controls->launches++;
    range_controls(range, duel.prey)->launches++;
    range_run(range, 0.3);
    assert_int_equal(range_count(range, EVENT_BURST), 2);
    assert_int_equal(range->world->missile_count, 0);
}

static void missiles_run_out_and_rearm_only_beside_a_friendly_supplier(void **state)
{
    Range *range = *state;
    range->classes[BLOCK].supply = (SupplyDef){.range = 50, .interval = 1};
    Duel duel = open_duel(range, 5000);
    Ship *friendly = range_place(range, BLOCK, BLUE, dvec3(200, 0, 0));
    range_place(range, BLOCK, RED, dvec3(-30, 0, 0));
    for (int press = 0; press < 5; press++) {
        duel.controls->launches++;
        range_run(range, 0.6);
    }
    assert_int_equal(range_count(range, EVENT_SHOT), 2);
    assert_int_equal(missiles_count_rounds(range->world, duel.hunter, SEEKER), 0);

    friendly->body.position.x = 40;
    range_run(range, 1);
    assert_int_equal(missiles_count_rounds(range->world, duel.hunter, SEEKER), 1);
    range_run(range, 3);
    assert_int_equal(missiles_count_rounds(range->world, duel.hunter, SEEKER), 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RANGE_TEST(a_locked_missile_warns_and_runs_down_a_crossing_target),
        RANGE_TEST(a_missile_with_no_lock_flies_straight_past),
        RANGE_TEST(the_sensor_fraction_multiplies_lock_range),
        RANGE_TEST(a_lock_is_lost_outside_its_cone_and_on_a_new_target),
        RANGE_TEST(a_launchers_fraction_multiplies_its_rate_of_fire),
        RANGE_TEST(a_counter_acts_once_and_a_new_pilots_first_counter_not_at_all),
        RANGE_TEST(a_decoy_draws_a_missile_off),
        RANGE_TEST(a_torpedo_can_be_shot_down_but_a_seeker_cannot),
        RANGE_TEST(torpedoes_that_meet_head_on_hit_each_other),
        RANGE_TEST(missiles_run_out_and_rearm_only_beside_a_friendly_supplier),
    };
    return RUN_TESTS(tests);
}
