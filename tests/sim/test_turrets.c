#include "tests/sim/range.h"

static Ship *open_with_gunboat(Range *range)
{
    range_open(range);
    return range_place(range, GUNBOAT, BLUE, DVEC3_ZERO);
}

static void a_turret_traverses_at_its_rate_before_it_fires(void **state)
{
    Range *range = *state;
    open_with_gunboat(range);
    range_place(range, BLOCK, RED, dvec3(600, 20, -25));
    range_run(range, 1.4); // a quarter turn takes 1.5 s
    assert_int_equal(range_count(range, EVENT_SHOT), 0);
    range_run(range, 0.2);
    assert_int_equal(range_count(range, EVENT_SHOT), 2);
}

static void a_turret_leads_a_crossing_target(void **state)
{
    Range *range = *state;
    open_with_gunboat(range);
    Ship *target = range_place(range, BLOCK, RED, dvec3(-300, 100, -500));
    target->body.velocity = dvec3(120, 0, 0);
    range_run(range, 5);
    uint32_t landed = range_count(range, EVENT_SHOT) - range->world->bolt_count;
    assert_true(landed > 20);
    assert_int_equal(range_hits_on(range, target), landed);
}

static void a_turrets_fraction_multiplies_its_rate_of_fire(void **state)
{
    Range *range = *state;
    for (size_t i = 0; i < COUNT_OF(FRACTIONS); i++) {
        Ship *gunboat = open_with_gunboat(range);
        range_set_fraction(range, gunboat, GUNBOAT_TURRET, FRACTIONS[i]);
        range_set_fraction(range, gunboat, GUNBOAT_SECOND_TURRET, 0);
        range_place(range, BLOCK, RED, dvec3(0, 20, -500));
        range_run(range, 10);
        assert_near(range_count(range, EVENT_SHOT), 40 * FRACTIONS[i], 0);
    }
}

static void turrets_hold_fire_outside_their_arcs_and_behind_their_own_tower(void **state)
{
    const struct {
        DVec3 position;
        bool fired_at;
    } cases[] = {
        {{300, 50, 300}, true},
        {{0, 100, 500}, false},     // behind the tower
        {{300, -200, -300}, false}, // below the lowest elevation
        {{0, 50, -1200}, false},    // out of range
    };
    Range *range = *state;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        open_with_gunboat(range);
        range_place(range, BLOCK, RED, cases[i].position);
        range_run(range, 5);
        assert_int_equal(range_count(range, EVENT_SHOT) > 0, cases[i].fired_at);
    }
}

static void no_shot_leaves_its_arc_or_crosses_its_own_ship(void **state)
{
    Range *range = *state;
    range->weapons[CANNON].spread = 4;
    range->classes[GUNBOAT].parts[GUNBOAT_SECOND_TURRET].turret.arc = 45;
    Ship *gunboat = open_with_gunboat(range);
    Ship *target = range_place(range, BLOCK, RED, DVEC3_ZERO);
    for (int degrees = 0; degrees < 720; degrees++) {
        double angle = radians_from_degrees(degrees);
        target->body.position = dvec3(300 * sin(angle), 30, -300 * cos(angle));
        range_run(range, 0.05);
    }
    assert_true(range_count(range, EVENT_SHOT) > 100);
    for (const Event *shot = range->log; shot < range->log + range->logged; shot++) {
        if (shot->type != EVENT_SHOT) {
            continue;
        }
        RayHit hit;
        assert_false(compound_cast(&range->classes[GUNBOAT].compound,
                                   body_to_local(&gunboat->body, shot->position),
                                   dvec3_scale(shot->direction, 200), shot->part, &hit));
        double bearing = degrees_from_radians(atan2(shot->direction.x, -shot->direction.z));
        assert_true(shot->part == GUNBOAT_TURRET || fabs(bearing) < 45 + 4.1);
    }
}

static void turrets_hold_fire_for_a_friend_in_the_way_and_when_told_to(void **state)
{
    Range *range = *state;
    Ship *gunboat = open_with_gunboat(range);
    range_place(range, BLOCK, RED, dvec3(0, 0, -500));
    Ship *friend = range_place(range, BLOCK, BLUE, dvec3(0, 0, -300));
    range_run(range, 3);
    friend->body.position.x = 100;
    range_controls(range, gunboat)->buttons = BUTTON_HOLD_TURRETS;
    range_run(range, 3);
    assert_int_equal(range_count(range, EVENT_SHOT), 0);
    range_controls(range, gunboat)->buttons = 0;
    range_run(range, 1);
    assert_true(range_count(range, EVENT_SHOT) > 0);
}

static void two_turrets_share_out_two_fighters(void **state)
{
    Range *range = *state;
    open_with_gunboat(range);
    Ship *near = range_place(range, FIGHTER, RED, dvec3(-100, 50, -400));
    Ship *far = range_place(range, FIGHTER, RED, dvec3(100, 50, -500));
    range_run(range, 3);
    assert_in_range(range_hits_on(range, near), 6, 10);
    assert_in_range(range_hits_on(range, far), 6, 10);
}

static void a_turret_that_prefers_large_ships_passes_over_a_nearer_fighter(void **state)
{
    Range *range = *state;
    range->classes[GUNBOAT].parts[GUNBOAT_TURRET].turret.prefers = QUARRY_LARGE;
    range->classes[GUNBOAT].parts[GUNBOAT_SECOND_TURRET].weapon = NO_WEAPON;
    open_with_gunboat(range);
    Ship *fighter = range_place(range, FIGHTER, RED, dvec3(-50, 50, -200));
    Ship *large = range_place(range, BLOCK, RED, dvec3(100, 50, -700));
    range_run(range, 3);
    assert_int_equal(range_hits_on(range, fighter), 0);
    assert_true(range_hits_on(range, large) > 0);
}

static void turrets_shoot_down_a_torpedo_before_it_arrives(void **state)
{
    Range *range = *state;
    range->classes[FIGHTER].parts[FIGHTER_LAUNCHER].weapon = TORPEDO;
    Ship *gunboat = open_with_gunboat(range);
    Ship *bomber = range_place(range, FIGHTER, RED, dvec3(0, 0, -1200));
    bomber->body.orientation = (Quat){0, 1, 0, 0};
    range_run(range, 0.1);
    range_controls(range, bomber)->launches++;
    range_run(range, 14);
    assert_int_equal(range_count(range, EVENT_BURST), 1);
    assert_int_equal(range_hits_on(range, gunboat), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RANGE_TEST(a_turret_traverses_at_its_rate_before_it_fires),
        RANGE_TEST(a_turret_leads_a_crossing_target),
        RANGE_TEST(a_turrets_fraction_multiplies_its_rate_of_fire),
        RANGE_TEST(turrets_hold_fire_outside_their_arcs_and_behind_their_own_tower),
        RANGE_TEST(no_shot_leaves_its_arc_or_crosses_its_own_ship),
        RANGE_TEST(turrets_hold_fire_for_a_friend_in_the_way_and_when_told_to),
        RANGE_TEST(two_turrets_share_out_two_fighters),
        RANGE_TEST(a_turret_that_prefers_large_ships_passes_over_a_nearer_fighter),
        RANGE_TEST(turrets_shoot_down_a_torpedo_before_it_arrives),
    };
    return RUN_TESTS(tests);
}
