#include "ai/flight/formation.h"
#include "tests/ai/trials.h"
#include "tests/support/test.h"

static void check_crowds_at(double speed_factor)
{
    Arena arena = arena_open(NULL, 0);
    arena_scale_speeds(&arena, speed_factor);
    for (int crowd = 0; crowd < CROWD_COUNT; crowd++) {
        CrowdFigures figures = trial_crowd(&arena, (Crowd)crowd, "scout", 2);
        assert_true(figures.hits > 100);
        assert_true(figures.collisions <= figures.ship_minutes / 30);
        assert_true(figures.hits_on_friends < figures.hits / 200);
    }
    arena_close(&arena);
}

static void crowds_keep_clear(void **state)
{
    (void)state;
    check_crowds_at(1);
}

static void crowds_keep_clear_at_twice_the_speed(void **state)
{
    (void)state;
    check_crowds_at(2);
}

static void largest_ships_form_up_with_no_contact(void **state)
{
    (void)state;
    Arena arena = arena_open(NULL, 0);
    FormationFigures figures = trial_formation(&arena, "carrier", 1);
    assert_int_equal(figures.collisions, 0);
    assert_between(figures.worst_error, 0, 0.5);
    arena_close(&arena);
}

static void no_two_places_of_a_formation_are_within_three_radii(void **state)
{
    (void)state;
    static const double radius = 400;
    assert_dvec3_near(formation_offset(0, radius), DVEC3_ZERO, 0);
    for (uint32_t a = 0; a < 400; a++) {
        for (uint32_t b = 0; b < a; b++) {
            assert_true(dvec3_distance(formation_offset(a, radius), formation_offset(b, radius)) >
                        3 * radius);
        }
    }
    assert_true(dvec3_length(formation_offset(19999, 7)) < 5000);
}

static void ship_goes_round_a_station_to_its_destination_and_jumps(void **state)
{
    (void)state;
    static const char *const classes[] = {"scout", "freighter"};
    Arena arena = arena_open(NULL, 0);
    for (size_t i = 0; i < COUNT_OF(classes); i++) {
        arena_clear(&arena);
        arena_add(&arena, classes[i], "blue", "regular", dvec3(0, 0, 1800));
        arena_add(&arena, "station", "blue", PILOT_NONE, DVEC3_ZERO);
        arena_start(&arena, 1);
        pilots_send((Pilots *)match_pilots(arena.match), 0, dvec3(0, 0, -1800), true);
        while (arena_ship(&arena, 0)->status == SHIP_FLYING && arena_seconds(&arena) < 300) {
            arena_step(&arena);
            assert_int_equal(arena_count(&arena, EVENT_COLLISION, 0), 0);
        }
        assert_int_equal(arena_ship(&arena, 0)->status, SHIP_ESCAPED);
        assert_true(arena_ship(&arena, 0)->body.position.z < -1300);
    }
    arena_close(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(crowds_keep_clear),
        cmocka_unit_test(crowds_keep_clear_at_twice_the_speed),
        cmocka_unit_test(largest_ships_form_up_with_no_contact),
        cmocka_unit_test(no_two_places_of_a_formation_are_within_three_radii),
        cmocka_unit_test(ship_goes_round_a_station_to_its_destination_and_jumps),
    };
    return RUN_TESTS(tests);
}
