#include "tests/sim/range.h"

// With no shields, and with its engine towards the origin.
static Ship *place_prize(Range *range, DVec3 position)
{
    Ship *prize = range_place(range, FIGHTER, RED, position);
    range_set_fraction(range, prize, FIGHTER_SHIELD, 0);
    world_mark_prize(range->world, world_index_of(range->world, prize), BLUE, SYSTEM_ENGINE);
    return prize;
}

// The range's launcher lies astern of the engine, where it would hide it.
static void uncover_engine(Range *range)
{
    range->classes[FIGHTER].parts[FIGHTER_LAUNCHER].shape.position = dvec3(0, -2.5, 0);
}

static void lock_and_launch(Range *range, const Ship *ship, const Ship *target)
{
    range_controls(range, ship)->target = range_handle(range, target);
    range_run(range, 1.2);
    range_controls(range, ship)->launches++;
    range_run(range, 0.1);
}

static void turrets_take_out_a_prizes_system_and_stop(void **state)
{
    Range *range = *state;
    uncover_engine(range);
    for (int by_order = 0; by_order < 2; by_order++) {
        range_open(range);
        Ship *gunboat = range_place(range, GUNBOAT, BLUE, DVEC3_ZERO);
        Ship *prize = place_prize(range, dvec3(0, 20, -500));
        if (by_order) {
            world_mark_prize(range->world, 1, TEAM_NEUTRAL, SYSTEM_ENGINE);
            range_controls(range, gunboat)->buttons = BUTTON_DISABLE_ONLY;
            range_controls(range, gunboat)->order_recipient = range_handle(range, prize);
        }
        range_run(range, 10);
        uint32_t shots = range_count(range, EVENT_SHOT);
        range_run(range, 10);
        assert_int_equal(range_count(range, EVENT_SHOT), shots);
        assert_int_equal(prize->status, SHIP_FLYING);
        assert_near(prize->systems[SYSTEM_ENGINE], 0, 0);
    }
}

static void a_mark_binds_only_its_own_team(void **state)
{
    Range *range = *state;
    range_open(range);
    range_place(range, GUNBOAT, RED + 1, DVEC3_ZERO);
    Ship *prize = place_prize(range, dvec3(0, 20, -500));
    range_run(range, 10);
    assert_int_equal(prize->status, SHIP_DESTROYED);
}

static void turrets_do_not_fire_through_a_prizes_hull(void **state)
{
    Range *range = *state;
    uncover_engine(range);
    range_open(range);
    range_place(range, GUNBOAT, BLUE, DVEC3_ZERO);
    place_prize(range, dvec3(0, 20, -500))->body.orientation = (Quat){0, 1, 0, 0};
    range_run(range, 5);
    assert_int_equal(range_count(range, EVENT_SHOT), 0);
}

static void no_weight_of_fire_kills_a_prize(void **state)
{
    static const double damages[] = {30, 70, 140, 500};
    Range *range = *state;
    uncover_engine(range);
    range->weapons[CANNON].shots_per_second = 20;
    for (size_t i = 0; i < COUNT_OF(damages); i++) {
        range->weapons[CANNON].damage = damages[i];
        range_open(range);
        Ship *prize = place_prize(range, dvec3(0, 20, -800));
        for (int j = -1; j <= 1; j++) {
            range_place(range, GUNBOAT, BLUE, dvec3(100 * j, 0, 0));
        }
        range_run(range, 6);
        assert_int_equal(prize->status, SHIP_FLYING);
        assert_int_equal(prize->systems[SYSTEM_ENGINE] == 0, damages[i] < 200);
    }
}

static void only_the_safety_holds_back_guns_missiles_and_the_pulse(void **state)
{
    Range *range = *state;
    range->classes[FIGHTER].parts[FIGHTER_HULL].hit_points = 10000;
    for (int trial = 0; trial < 6; trial++) {
        bool safe = trial % 2;
        Ship *fighter = range_open_with_fighter(range);
        Ship *prize = place_prize(range, dvec3(2.5, 0, -290));
        range_set_fraction(range, prize, FIGHTER_ENGINE, 0);
        static const uint32_t triggers[] = {0, BUTTON_FIRE, BUTTON_PULSE};
        ShipInput *controls = range_controls(range, fighter);
        controls->buttons = triggers[trial / 2] | (safe ? BUTTON_SAFETY : 0);
        controls->target = range_handle(range, prize);
        if (trial / 2 == 0) {
            lock_and_launch(range, fighter, prize);
        }
        range_run(range, 3);
        assert_int_equal(range_hits_on(range, prize) == 0, safe);
    }
}

static void a_burst_passes_over_a_prize(void **state)
{
    Range *range = *state;
    for (int marked = 0; marked < 2; marked++) {
        range_open(range);
        Ship *prize = place_prize(range, DVEC3_ZERO);
        world_mark_prize(range->world, 0, marked ? BLUE : TEAM_NEUTRAL, SYSTEM_ENGINE);
        range->world->bolts[range->world->bolt_count++] =
            (Shot){.position = {15, 0, 0}, .life = 0.01, .team = BLUE, .weapon = FLAK};
        range_run(range, 0.1);
        assert_int_equal(range_hits_on(range, prize), !marked);
    }
}

static void a_missile_is_called_off_when_its_target_surrenders_or_becomes_a_prize(void **state)
{
    Range *range = *state;
    for (int change = 0; change < 3; change++) {
        Ship *fighter = range_open_with_fighter(range);
        Ship *target = range_place(range, FIGHTER, RED, dvec3(0, 0, -900));
        lock_and_launch(range, fighter, target);
        assert_int_equal(range->world->missile_count, 1);
        if (change == 1) {
            range_controls(range, target)->buttons = BUTTON_SURRENDER;
        } else if (change == 2) {
            world_mark_prize(range->world, 1, BLUE, SYSTEM_ENGINE);
        }
        range_run(range, 5);
        assert_int_equal(range_hits_on(range, target), change == 0);
    }
}

static void a_warhead_under_the_safety_does_not_hurt_a_friend_that_strays_into_it(void **state)
{
    Range *range = *state;
    for (int safe = 0; safe < 2; safe++) {
        Ship *fighter = range_open_with_fighter(range);
        range_controls(range, fighter)->buttons = safe ? BUTTON_SAFETY : 0;
        lock_and_launch(range, fighter, range_place(range, BLOCK, RED, dvec3(0, 0, -900)));
        Ship *friend = range_place(range, BLOCK, BLUE, dvec3(0, 0, -500));
        range_run(range, 5);
        assert_int_equal(range_count(range, EVENT_BURST), 1);
        assert_int_equal(range_hits_on(range, friend), !safe);
    }
}

static void an_ai_pilots_restraint_does_not_pass_to_a_person(void **state)
{
    (void)state;
    ShipInput pilots = {.buttons = BUTTON_SAFETY | BUTTON_DISABLE_ONLY | BUTTON_HOLD_TURRETS};
    assert_int_equal(input_released(pilots).buttons, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RANGE_TEST(turrets_take_out_a_prizes_system_and_stop),
        RANGE_TEST(a_mark_binds_only_its_own_team),
        RANGE_TEST(turrets_do_not_fire_through_a_prizes_hull),
        RANGE_TEST(no_weight_of_fire_kills_a_prize),
        RANGE_TEST(only_the_safety_holds_back_guns_missiles_and_the_pulse),
        RANGE_TEST(a_burst_passes_over_a_prize),
        RANGE_TEST(a_missile_is_called_off_when_its_target_surrenders_or_becomes_a_prize),
        RANGE_TEST(a_warhead_under_the_safety_does_not_hurt_a_friend_that_strays_into_it),
        RANGE_TEST(an_ai_pilots_restraint_does_not_pass_to_a_person),
    };
    return RUN_TESTS(tests);
}
