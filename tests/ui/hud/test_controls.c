#include "tests/support/test.h"
#include "tests/ui/hud/fixture.h"
#include "ui/hud/layout.h"

static HudFixture lone_fighter(void)
{
    Scenario scenario = watched_scenario();
    return hud_fixture_open(&scenario);
}

static vec2s point_of_square(const HudFixture *fixture, float right, float down)
{
    Rect square = hud_shield_square(fixture->hud);
    return vec2_at(square.x + square.width * right, square.y + square.height * down);
}

static void dragged_centre_moves_the_charge_on_any_screen(void **state)
{
    (void)state;
    const int sizes[][2] = {{1280, 720}, {3840, 2160}, {3440, 1440}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        HudFixture fixture = lone_fighter();
        ShipInput *input = &fixture.watched.input;
        fixture.width = sizes[i][0];
        fixture.height = sizes[i][1];
        fixture.frame.panel_open = i == 1;
        hud_fixture_draw(&fixture);
        assert_true(hud_press(fixture.hud, point_of_square(&fixture, 0.5F, 0.5F), input));
        hud_drag(fixture.hud, point_of_square(&fixture, 0.5F, 0.9F), input);
        hud_release(fixture.hud);
        hud_drag(fixture.hud, point_of_square(&fixture, 0, 0), input);
        hud_fixture_run(&fixture, 300);

        const ViewShip *own = view_own_ship(&fixture.watched.view);
        assert_near((double)own->shields[SIDE_FRONT], 320 * 0.45, 1);
        assert_near((double)own->shields[SIDE_REAR], 320 * 0.05, 1);
        hud_fixture_close(&fixture);
    }
}

static void click_on_a_triangle_reinforces_that_side(void **state)
{
    (void)state;
    HudFixture fixture = lone_fighter();
    hud_fixture_draw(&fixture);
    ShipInput input = {0};
    assert_true(hud_press(fixture.hud, point_of_square(&fixture, 0.1F, 0.5F), &input));
    assert_true(input_shield_share(&input, SIDE_LEFT) > 0.3);
    assert_false(hud_press(fixture.hud, vec2_at(640, 360), &input));
    hud_fixture_close(&fixture);
}

static void captured_mouse_slides_the_centre_by_its_motion(void **state)
{
    (void)state;
    HudFixture fixture = lone_fighter();
    ShipInput input = {0};
    hud_slide_shields(fixture.hud, vec2_at(50, 50), &input);
    assert_false(hud_press(fixture.hud, vec2_at(0, 0), &input));
    assert_int_equal(input.shield_x, 0);

    hud_fixture_draw(&fixture);
    float eighth = hud_shield_square(fixture.hud).width / 8;
    hud_slide_shields(fixture.hud, vec2_at(eighth, 0), &input);
    hud_slide_shields(fixture.hud, vec2_at(eighth, -eighth), &input);
    assert_int_equal(input.shield_x, AXIS_FULL / 2);
    assert_int_equal(input.shield_y, AXIS_FULL / 4);
    hud_fixture_close(&fixture);
}

// Presses all the way down the panel, and checks that each use and each system answered.
static void assert_whole_panel_answers(HudFixture *fixture)
{
    fixture->frame.panel_open = true;
    hud_fixture_draw(fixture);
    HudLayout layout = hud_layout((float)fixture->width, (float)fixture->height,
                                  fixture->frame.options.scale, true);
    bool powered[POWER_USE_COUNT] = {false};
    bool repaired[SYSTEM_COUNT] = {false};
    for (int down = 0; down < (int)layout.panel.height; down++) {
        vec2s point = vec2_at((layout.panel.x + 40) * layout.scale,
                              (layout.panel.y + (float)down) * layout.scale);
        ShipInput input = {0};
        hud_press(fixture->hud, point, &input);
        repaired[input.repair_priority] = true;
        for (PowerUse use = 0; use < POWER_USE_COUNT; use++) {
            powered[use] |= input_power_share(&input, use) > 0.4;
        }
    }
    const View *view = &fixture->watched.view;
    for (System system = SYSTEM_STRUCTURE; system < SYSTEM_COUNT; system++) {
        assert_int_equal(repaired[system],
                         view_model_of(view, view_own_ship(view))->system_parts[system] > 0);
    }
    assert_true(powered[POWER_ENGINES] && powered[POWER_WEAPONS] && powered[POWER_SHIELDS]);
}

static void panel_sets_power_and_repair_priority(void **state)
{
    (void)state;
    HudFixture fixture = lone_fighter();
    assert_whole_panel_answers(&fixture);
    hud_fixture_close(&fixture);
}

static void panel_fits_the_most_parts_at_the_largest_scale(void **state)
{
    (void)state;
    static ViewPart parts[COMPOUND_MAX_PARTS];
    static float fractions[COMPOUND_MAX_PARTS];
    HudFixture fixture = lone_fighter();
    ViewShip *own = watched_ship(&fixture.watched, "me");
    ViewModel *model = &fixture.watched.view.models[own->model];
    ViewModel fighter = *model;
    *model =
        (ViewModel){.parts = parts, .part_count = COMPOUND_MAX_PARTS, .radius = fighter.radius};
    for (uint32_t i = 0; i < COMPOUND_MAX_PARTS; i++) {
        parts[i] = fighter.parts[i % fighter.part_count];
        parts[i].system = i < SYSTEM_COUNT ? i : i % 2 ? SYSTEM_STRUCTURE : SYSTEM_TURRET;
        model->system_parts[parts[i].system]++;
    }
    own->fractions = fractions;
    fixture.frame.options.scale = HUD_LARGEST_SCALE;
    assert_whole_panel_answers(&fixture);
    *model = fighter;
    hud_fixture_close(&fixture);
}

static void repair_priority_cycles_through_the_systems_fitted(void **state)
{
    (void)state;
    HudFixture fixture = lone_fighter();
    const View *view = &fixture.watched.view;
    const ViewModel *model = view_model_of(view, view_own_ship(view));
    ShipInput input = {0};
    for (System system = SYSTEM_ENGINE; system < SYSTEM_COUNT; system++) {
        if (model->system_parts[system] > 0) {
            hud_cycle_repair_priority(view, &input);
            assert_int_equal(input.repair_priority, system);
        }
    }
    hud_cycle_repair_priority(view, &input);
    assert_int_equal(input.repair_priority, SYSTEM_HULL);
    hud_fixture_close(&fixture);
}

// The menu lists everyone, the two wings and then the four ships.
static HudFixture two_wings(void)
{
    Scenario scenario = watched_scenario();
    fixture_add(&scenario, "alpha", "blue", "ace")->count = 2;
    fixture_add(&scenario, "beta", "blue", "ace")->count = 2;
    watched_add(&scenario, "prey", "red", dvec3(0, 0, -3000));
    HudFixture fixture = hud_fixture_open(&scenario);
    hud_orders_toggle(fixture.hud);
    return fixture;
}

static void choose(HudFixture *fixture, int number)
{
    hud_orders_choose(fixture->hud, &fixture->watched.view, number, &fixture->watched.input);
}

static void two_keys_order_one_wing(void **state)
{
    (void)state;
    HudFixture fixture = two_wings();
    choose(&fixture, 3);
    choose(&fixture, 6);
    assert_false(hud_orders_are_open(fixture.hud));
    hud_fixture_run(&fixture, 120);
    assert_int_equal(watched_ship(&fixture.watched, "beta.1")->pilot.order, ORDER_FORM_UP);
    assert_int_equal(watched_ship(&fixture.watched, "beta.2")->pilot.order, ORDER_FORM_UP);
    assert_int_equal(watched_ship(&fixture.watched, "alpha.1")->pilot.order, ORDER_ENGAGE_AT_WILL);
    hud_fixture_close(&fixture);
}

static void attack_order_waits_for_a_hostile_target(void **state)
{
    (void)state;
    HudFixture fixture = two_wings();
    ShipInput *input = &fixture.watched.input;
    choose(&fixture, 9);
    choose(&fixture, 1);
    choose(&fixture, 1);
    assert_true(hud_orders_are_open(fixture.hud));
    assert_int_equal(input->orders, 0);

    input->target = watched_ship(&fixture.watched, "prey")->handle;
    hud_fixture_run(&fixture, 1);
    choose(&fixture, 1);
    assert_int_equal(input->orders, 1);
    assert_int_equal(input->order, ORDER_ATTACK_TARGET);
    assert_int_equal(input->order_scope, ORDER_TO_EVERYONE);
    hud_fixture_close(&fixture);
}

static void loss_does_not_renumber_an_open_menu(void **state)
{
    (void)state;
    HudFixture fixture = two_wings();
    const View *view = &fixture.watched.view;
    ShipInput *input = &fixture.watched.input;
    watched_ship(&fixture.watched, "alpha.1")->status = SHIP_DESTROYED;
    hud_update(fixture.hud, view, 0);
    choose(&fixture, 4);
    choose(&fixture, 5);
    hud_orders_move(fixture.hud, view, -1);
    hud_orders_confirm(fixture.hud, view, input);
    assert_int_equal(input->order, ORDER_RETREAT);
    assert_int_equal(input->order_scope, ORDER_TO_SHIP);
    assert_int_equal(input->order_recipient, watched_ship(&fixture.watched, "alpha.2")->handle);
    hud_fixture_close(&fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dragged_centre_moves_the_charge_on_any_screen),
        cmocka_unit_test(click_on_a_triangle_reinforces_that_side),
        cmocka_unit_test(captured_mouse_slides_the_centre_by_its_motion),
        cmocka_unit_test(panel_sets_power_and_repair_priority),
        cmocka_unit_test(panel_fits_the_most_parts_at_the_largest_scale),
        cmocka_unit_test(repair_priority_cycles_through_the_systems_fitted),
        cmocka_unit_test(two_keys_order_one_wing),
        cmocka_unit_test(attack_order_waits_for_a_hostile_target),
        cmocka_unit_test(loss_does_not_renumber_an_open_menu),
    };
    return RUN_TESTS(tests);
}
