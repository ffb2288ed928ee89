#include "core/assert.h"
#include "tests/support/test.h"
#include "tests/view/fixture.h"
#include "view/targeting.h"

static void add_of_class(Scenario *scenario, const char *id, const char *team, DVec3 position)
{
    text_copy(watched_add(scenario, id, team, position)->class_name, NAME_SIZE, id);
}

static Watched skirmish(void)
{
    Scenario scenario = watched_scenario();
    watched_add(&scenario, "friend", "blue", dvec3(100, 0, 0));
    watched_add(&scenario, "far", "red", dvec3(0, 0, -900));
    watched_add(&scenario, "near", "red", dvec3(0, 300, 0));
    watched_add(&scenario, "unseen", "red", dvec3(0, 0, 9000));
    add_of_class(&scenario, "rock", NEUTRAL_TEAM_NAME, dvec3(-400, 0, 0));
    add_of_class(&scenario, "frigate", "red", dvec3(0, -1200, 0));
    return watched_start(&scenario);
}

static ShipHandle handle_of(Watched *watched, const char *id)
{
    return watched_ship(watched, id)->handle;
}

static Sight towards(DVec3 point)
{
    return (Sight){DVEC3_ZERO, dvec3_direction(point, DVEC3_FORWARD)};
}

static void next_goes_round_enemies_and_then_friends(void **state)
{
    (void)state;
    Watched watched = skirmish();
    const char *const order[] = {"far", "near", "frigate", "friend", "far"};
    ShipHandle target = NO_SHIP;
    for (size_t i = 0; i < COUNT_OF(order); i++) {
        target = targeting_next(&watched.view, target, 1);
        assert_int_equal(target, handle_of(&watched, order[i]));
    }
    for (size_t i = COUNT_OF(order) - 1; i-- > 0;) {
        target = targeting_next(&watched.view, target, -1);
        assert_int_equal(target, handle_of(&watched, order[i]));
    }
    watched_stop(&watched);
}

static void nearest_hostile_passes_over_the_one_held_and_the_beaten(void **state)
{
    (void)state;
    Watched watched = skirmish();
    ShipHandle near = handle_of(&watched, "near");
    assert_int_equal(targeting_nearest_hostile(&watched.view, NO_SHIP), near);
    assert_int_equal(targeting_nearest_hostile(&watched.view, near), handle_of(&watched, "far"));

    watched_ship(&watched, "far")->status = SHIP_SURRENDERED;
    watched_ship(&watched, "frigate")->status = SHIP_DESTROYED;
    assert_int_equal(targeting_nearest_hostile(&watched.view, near), near);
    watched_stop(&watched);
}

static void attacker_is_who_hit_last_or_else_who_is_coming(void **state)
{
    (void)state;
    Watched watched = skirmish();
    assert_int_equal(targeting_attacker(&watched.view), NO_SHIP);
    watched_ship(&watched, "far")->target = watched.view.cockpit.ship;
    assert_int_equal(targeting_attacker(&watched.view), handle_of(&watched, "far"));
    watched.view.cockpit.attacker = handle_of(&watched, "frigate");
    assert_int_equal(targeting_attacker(&watched.view), handle_of(&watched, "frigate"));
    watched_stop(&watched);
}

static void reticle_picks_what_it_is_on_or_beside(void **state)
{
    (void)state;
    Watched watched = skirmish();
    const View *view = &watched.view;
    assert_int_equal(targeting_under_reticle(view, towards(dvec3(40, 0, -900))),
                     handle_of(&watched, "far"));
    assert_int_equal(targeting_under_reticle(view, towards(dvec3(-1, 0, 0))),
                     handle_of(&watched, "rock"));
    assert_int_equal(targeting_under_reticle(view, towards(dvec3(300, 0, -900))), NO_SHIP);
    assert_int_equal(targeting_under_reticle(view, towards(dvec3(0, 0, 1))), NO_SHIP);
    watched_stop(&watched);
}

static void fighter_in_front_of_a_big_ship_is_picked_first(void **state)
{
    (void)state;
    Watched watched = skirmish();
    Sight down = towards(dvec3(0, -1, 0));
    assert_int_equal(targeting_under_reticle(&watched.view, down), handle_of(&watched, "frigate"));
    ViewShip *near = watched_ship(&watched, "near");
    near->current.position = dvec3(25, -600, 0);
    assert_int_equal(targeting_under_reticle(&watched.view, down), near->handle);
    watched_stop(&watched);
}

static void parts_cycle_through_each_working_system_once(void **state)
{
    (void)state;
    Watched watched = skirmish();
    ViewShip *frigate = watched_ship(&watched, "frigate");
    const ViewModel *model = view_model_of(&watched.view, frigate);
    uint16_t dead = targeting_next_part(&watched.view, frigate->handle, 0, 1);
    frigate->fractions[dead - 1] = 0;

    uint32_t visited = 0;
    System system = SYSTEM_ENGINE;
    uint16_t part = 0;
    for (;;) {
        uint16_t next = targeting_next_part(&watched.view, frigate->handle, part, 1);
        assert_int_equal(targeting_next_part(&watched.view, frigate->handle, next, -1), part);
        part = next;
        if (part == 0) {
            break;
        }
        assert_true(part != dead && model->parts[part - 1].system >= system);
        system = model->parts[part - 1].system;
        assert_true(++visited < model->part_count);
    }
    assert_int_equal(visited, model->part_count - model->system_parts[SYSTEM_HULL] -
                                  model->system_parts[SYSTEM_STRUCTURE] - 1);
    watched_stop(&watched);
}

static void reticle_picks_each_turret_from_above(void **state)
{
    (void)state;
    Watched watched = skirmish();
    const ViewShip *frigate = watched_ship(&watched, "frigate");
    const ViewModel *model = view_model_of(&watched.view, frigate);
    uint32_t picked = 0;
    for (uint32_t i = 0; i < model->part_count; i++) {
        if (model->parts[i].system == SYSTEM_TURRET && model->parts[i].solid.centre.y > 0) {
            Sight sight = towards(view_part_position(&watched.view, frigate, i));
            assert_int_equal(targeting_part_under_reticle(&watched.view, frigate->handle, sight),
                             i + 1);
            picked++;
        }
    }
    assert_true(picked > 0);
    watched_stop(&watched);
}

static void empty_view_offers_nothing(void **state)
{
    (void)state;
    const View view = {0};
    ShipHandle stale = handle_make(3, 1);
    assert_int_equal(targeting_next(&view, stale, 1), NO_SHIP);
    assert_int_equal(targeting_nearest_hostile(&view, stale), NO_SHIP);
    assert_int_equal(targeting_attacker(&view), NO_SHIP);
    assert_int_equal(targeting_under_reticle(&view, towards(DVEC3_FORWARD)), NO_SHIP);
    assert_int_equal(targeting_next_part(&view, stale, 2, 1), 0);
    assert_int_equal(targeting_part_under_reticle(&view, stale, towards(DVEC3_FORWARD)), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(next_goes_round_enemies_and_then_friends),
        cmocka_unit_test(nearest_hostile_passes_over_the_one_held_and_the_beaten),
        cmocka_unit_test(attacker_is_who_hit_last_or_else_who_is_coming),
        cmocka_unit_test(reticle_picks_what_it_is_on_or_beside),
        cmocka_unit_test(fighter_in_front_of_a_big_ship_is_picked_first),
        cmocka_unit_test(parts_cycle_through_each_working_system_once),
        cmocka_unit_test(reticle_picks_each_turret_from_above),
        cmocka_unit_test(empty_view_offers_nothing),
    };
    return RUN_TESTS(tests);
}
