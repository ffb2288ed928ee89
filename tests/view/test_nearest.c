#include "tests/support/test.h"
#include "tests/view/fixture.h"
#include "view/nearest.h"

static void add_of_class(Scenario *scenario, const char *id, const char *class_name,
                         const char *team, DVec3 position)
{
    text_copy(watched_add(scenario, id, team, position)->class_name, NAME_SIZE, class_name);
}

static ShipHandle handle_of(Watched *watched, const char *id)
{
    return watched_ship(watched, id)->handle;
}

static void bombers_come_nearest_first_and_go_round(void **state)
{
    (void)state;
    Scenario scenario = watched_scenario();
    add_of_class(&scenario, "far", "bomber", "red", dvec3(0, 0, -900));
    add_of_class(&scenario, "near", "bomber", "red", dvec3(0, 500, 0));
    add_of_class(&scenario, "unseen", "bomber", "red", dvec3(0, 0, 9000));
    add_of_class(&scenario, "ours", "bomber", "blue", dvec3(100, 0, 0));
    watched_add(&scenario, "fighter", "red", dvec3(-100, 0, 0));
    Watched watched = watched_start(&scenario);
    ShipHandle found = handle_of(&watched, "fighter");
    const char *const order[] = {"near", "far", "near"};
    for (size_t i = 0; i < COUNT_OF(order); i++) {
        found = nearest_bomber(&watched.view, found);
        assert_int_equal(found, handle_of(&watched, order[i]));
    }
    assert_int_equal(nearest_objective(&watched.view, NO_SHIP), NO_SHIP);
    watched_ship(&watched, "ours")->mark = VIEW_MARK_BONUS;
    watched_ship(&watched, "far")->mark = VIEW_MARK_MAIN;
    assert_int_equal(nearest_objective(&watched.view, NO_SHIP), handle_of(&watched, "far"));
    watched_stop(&watched);
}

static void friend_under_attack_comes_before_one_that_is_only_hurt(void **state)
{
    (void)state;
    Scenario scenario = watched_scenario();
    watched_add(&scenario, "hurt", "blue", dvec3(100, 0, 0));
    watched_add(&scenario, "chased", "blue", dvec3(800, 0, 0));
    watched_add(&scenario, "enemy", "red", dvec3(800, 0, 300));
    Watched watched = watched_start(&scenario);
    assert_int_equal(nearest_friend_in_trouble(&watched.view, NO_SHIP), NO_SHIP);
    watched_ship(&watched, "hurt")->hull = 0.3F;
    assert_int_equal(nearest_friend_in_trouble(&watched.view, NO_SHIP),
                     handle_of(&watched, "hurt"));
    watched_ship(&watched, "enemy")->target = handle_of(&watched, "chased");
    assert_int_equal(nearest_friend_in_trouble(&watched.view, NO_SHIP),
                     handle_of(&watched, "chased"));
    watched_stop(&watched);
}

static void turrets_are_those_of_the_target_until_it_has_none(void **state)
{
    (void)state;
    Scenario scenario = watched_scenario();
    add_of_class(&scenario, "near", "frigate", "red", dvec3(600, 0, 0));
    add_of_class(&scenario, "far", "frigate", "red", dvec3(-1200, 0, 0));
    Watched watched = watched_start(&scenario);
    const View *view = &watched.view;
    ViewShip *far = watched_ship(&watched, "far");
    assert_int_equal(nearest_turret(view, (ShipPart){0}).ship, handle_of(&watched, "near"));

    double last_range = 0;
    for (uint32_t i = 0; i < view_model_of(view, far)->turret_count; i++) {
        ShipPart turret = nearest_turret(view, (ShipPart){.ship = far->handle});
        assert_int_equal(turret.ship, far->handle);
        assert_int_equal(view_model_of(view, far)->parts[turret.part - 1].system, SYSTEM_TURRET);
        double range = dvec3_length(view_part_position(view, far, turret.part - 1U));
        assert_true(range >= last_range);
        last_range = range;
        far->fractions[turret.part - 1] = 0;
    }
    assert_true(last_range > 0);
    assert_int_equal(nearest_turret(view, (ShipPart){.ship = far->handle}).ship,
                     handle_of(&watched, "near"));
    watched_stop(&watched);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bombers_come_nearest_first_and_go_round),
        cmocka_unit_test(friend_under_attack_comes_before_one_that_is_only_hurt),
        cmocka_unit_test(turrets_are_those_of_the_target_until_it_has_none),
    };
    return RUN_TESTS(tests);
}
