#include "sim/breakup/breakup.h"
#include "sim/breakup/wrecks.h"
#include "tests/support/test.h"
#include "tests/view/fixture.h"

static Watched watch_tumbling(const char *class_name)
{
    Scenario scenario = watched_scenario();
    ScenarioShip *entry = watched_add(&scenario, "victim", "red", dvec3(0, 0, -900));
    text_copy(entry->class_name, sizeof entry->class_name, class_name);
    entry->velocity = dvec3(30, 0, 0);
    entry->spin = dvec3(0, 0.4, 0.2);
    return watched_start(&scenario);
}

static World *world_of(Watched *watched)
{
    return (World *)match_world(watched->match);
}

static uint32_t outermost_part(const ViewModel *model)
{
    uint32_t outermost = 0;
    for (uint32_t i = 0; i < model->part_count; i++) {
        if (model->parts[i].solid.centre.x > model->parts[outermost].solid.centre.x) {
            outermost = i;
        }
    }
    return outermost;
}

static void neither_piece_jumps_at_a_break(void **state)
{
    (void)state;
    Watched watched = watch_tumbling("fighter");
    View *view = &watched.view;
    const ViewShip *ship = watched_ship(&watched, "victim");
    uint32_t part = outermost_part(view_model_of(view, ship));
    Pose before = ship->current;
    Ship *victim = world_find_ship(world_of(&watched), ship->handle);
    breakup_lose_part(world_of(&watched), victim, part, NO_SHIP);
    assert_true(dvec3_length(victim->body.centre) > 0.01);
    view_capture(view, &(ViewSource){.match = watched.match});

    assert_dvec3_near(ship->current.position, before.position, 1e-9);
    assert_false(view_ship_has_part(ship, part));
    assert_int_equal(view->wreck_count, 1);
    assert_true(part_mask_equal(view->wrecks[0].parts, ship->lost));
    assert_int_equal(view->wrecks[0].broken_part, part);
    assert_dvec3_near(view_wreck_pose(view, &view->wrecks[0]).position, before.position, 1e-9);

    watched_run(&watched, 2 * TICKS_PER_SECOND);
    Pose last = view->wrecks[0].current;
    watched_run(&watched, 1);
    assert_dvec3_near(view->wrecks[0].previous.position, last.position, 0);
    assert_near((double)view->wrecks[0].age, 2 + TICK_SECONDS, 1e-6);
    assert_near((double)view->wrecks[0].life, 18 - TICK_SECONDS, 1e-5);
    watched_stop(&watched);
}

static void hulks_part_and_stay(void **state)
{
    (void)state;
    Watched watched = watch_tumbling("frigate");
    View *view = &watched.view;
    World *world = world_of(&watched);
    breakup_destroy(world, world_find_ship(world, watched_ship(&watched, "victim")->handle),
                    NO_SHIP);
    watched_run(&watched, HULK_PARTING_TICKS - 1);
    assert_true(view->wreck_count > 1);
    assert_true(view_find_wreck(view, 1)->is_hulk);
    assert_false(view_find_wreck(view, 1)->parted);

    watched_run(&watched, WRECK_LIFE_TICKS);
    assert_true(view_find_wreck(view, 1)->parted);
    for (uint32_t serial = 0; serial <= BREAKUP_MAX_PIECES; serial++) {
        const ViewWreck *wreck = view_find_wreck(view, serial);
        assert_int_equal(wreck != NULL, serial > 0 && world_find_wreck(world, serial) != NULL);
        assert_true(!wreck || wreck->is_hulk);
    }
    watched_stop(&watched);
}

static void joints_found_from_a_model_are_those_of_its_class(void **state)
{
    (void)state;
    Watched watched = watch_tumbling("frigate");
    for (uint32_t i = 0; i < watched.view.model_count; i++) {
        ViewModel *model = &watched.view.models[i];
        for (uint32_t part = 0; part < model->part_count; part++) {
            model->parts[part].neighbours = (PartMask){{0}};
        }
        view_model_find_joints(model);
        const Joints *joints = &world_of(&watched)->catalogue->classes[i].joints;
        for (uint32_t part = 0; part < model->part_count; part++) {
            assert_true(part_mask_equal(model->parts[part].neighbours, joints->neighbours[part]));
        }
    }
    watched_stop(&watched);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(neither_piece_jumps_at_a_break),
        cmocka_unit_test(hulks_part_and_stay),
        cmocka_unit_test(joints_found_from_a_model_are_those_of_its_class),
    };
    return RUN_TESTS(tests);
}
