// The instruments on a cockpit's screens.
#include "render/canvas/canvas_batch.h"
#include "tests/support/test.h"
#include "tests/ui/hud/fixture.h"
#include "ui/hud/dashboard.h"

static HudFixture open_cockpit(void)
{
    Scenario scenario = watched_scenario();
    watched_add(&scenario, "enemy", "red", dvec3(0, 0, -300));
    return hud_fixture_open(&scenario);
}

static Camera pilots_eye(const View *view, double field_of_view)
{
    const ViewShip *own = view_own_ship(view);
    Pose pose = view_ship_pose(view, own);
    DVec3 eye = pose_to_world(&pose, cockpit_design_seat(view_model_of(view, own)).eye);
    return (Camera){eye, pose.orientation, field_of_view, field_of_view};
}

static void screens_fit_every_window_and_field_of_view(void **state)
{
    (void)state;
    static const float WINDOWS[][2] = {{1280, 720}, {1280, 800}, {1024, 768}, {3440, 1440}};
    static const double FIELDS_OF_VIEW[] = {45, 60, 100};
    HudFixture fixture = open_cockpit();
    const View *view = &fixture.watched.view;
    for (size_t i = 0; i < COUNT_OF(WINDOWS) * COUNT_OF(FIELDS_OF_VIEW); i++) {
        Rect picture = {0, 0, WINDOWS[i % COUNT_OF(WINDOWS)][0], WINDOWS[i % COUNT_OF(WINDOWS)][1]};
        Camera camera = pilots_eye(view, FIELDS_OF_VIEW[i / COUNT_OF(WINDOWS)]);
        Dashboard dashboard = dashboard_find(view, view_own_ship(view), &camera, picture);
        for (int corner = 0; corner < 4 * COCKPIT_SCREEN_COUNT; corner++) {
            vec2s at = dashboard.screens[corner / 4].corners[corner % 4];
            assert_true(rect_contains(picture, at) && at.y > dashboard.top);
        }
        assert_false(dashboard_covers(&dashboard, rect_centre(picture)));
    }
    hud_fixture_close(&fixture);
}

// How many vertices the HUD puts on one screen.
static size_t drawn_on(HudFixture *fixture, CockpitScreen screen)
{
    const View *view = &fixture->watched.view;
    Camera camera = pilots_eye(view, 60);
    canvas_begin(fixture->canvas, fixture->width, fixture->height, 1);
    hud_draw(fixture->hud, fixture->canvas,
             &(HudFrame){.view = view, .camera = &camera, .inside = view->cockpit.ship});
    Dashboard one =
        dashboard_find(view, view_own_ship(view), &camera, canvas_bounds(fixture->canvas));
    for (CockpitScreen other = 0; other < COCKPIT_SCREEN_COUNT; other++) {
        one.screens[other].in_sight &= other == screen;
    }
    size_t count = 0;
    for (size_t i = 0; i < fixture->canvas->vertex_count; i++) {
        count += dashboard_covers(&one, fixture->canvas->vertices[i].position);
    }
    return count;
}

static void the_radar_dies_with_the_sensors_and_the_weapons_screen_lives_on(void **state)
{
    (void)state;
    HudFixture fixture = open_cockpit();
    View *view = &fixture.watched.view;
    size_t radar = drawn_on(&fixture, COCKPIT_SCREEN_RADAR);
    size_t weapons = drawn_on(&fixture, COCKPIT_SCREEN_WEAPONS);
    assert_true(weapons > 0);
    view->ships[handle_index(view->cockpit.ship)].systems[SYSTEM_SENSOR] = 0;
    assert_in_range(drawn_on(&fixture, COCKPIT_SCREEN_RADAR), 1, radar / 2);
    assert_int_equal(drawn_on(&fixture, COCKPIT_SCREEN_WEAPONS), weapons);
    hud_fixture_close(&fixture);
}

static void a_warp_takes_a_rectangle_onto_its_corners_in_perspective(void **state)
{
    (void)state;
    const vec2s corners[4] = {{{200, 100}}, {{400, 100}}, {{500, 300}}, {{100, 300}}};
    HudFixture fixture = open_cockpit();
    Canvas *canvas = fixture.canvas;
    canvas_begin(canvas, 640, 480, 2);
    canvas_begin_warp(canvas, (Rect){10, 10, 80, 40}, corners);
    canvas_fill_facet(canvas, (vec2s[]){{{10, 10}}, {{50, 30}}, {{10, 30}}}, 3,
                      (Colour){1, 1, 1, 1});
    canvas_end_warp(canvas);
    // The middle of a rectangle is seen where its diagonals cross.
    assert_near((double)canvas->vertices[0].position.x, 200, 1e-3);
    assert_near((double)canvas->vertices[1].position.x, 300, 1e-3);
    assert_near((double)canvas->vertices[1].position.y, 100 + 200 / 3.0, 1e-3);
    hud_fixture_close(&fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(screens_fit_every_window_and_field_of_view),
        cmocka_unit_test(the_radar_dies_with_the_sensors_and_the_weapons_screen_lives_on),
        cmocka_unit_test(a_warp_takes_a_rectangle_onto_its_corners_in_perspective),
    };
    return RUN_TESTS(tests);
}
