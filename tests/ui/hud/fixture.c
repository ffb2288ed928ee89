#include "tests/ui/hud/fixture.h"

#include "tests/support/test.h"

HudFixture hud_fixture_open(Scenario *scenario)
{
    Error error;
    HudFixture fixture = {.watched = watched_start(scenario),
                          .hud = hud_create(),
                          .canvas = canvas_create(&error),
                          .width = 1280,
                          .height = 720};
    assert_succeeds(fixture.canvas != NULL, &error);
    hud_fixture_run(&fixture, 1);
    return fixture;
}

void hud_fixture_close(HudFixture *fixture)
{
    canvas_destroy(fixture->canvas);
    hud_destroy(fixture->hud);
    watched_stop(&fixture->watched);
}

void hud_fixture_run(HudFixture *fixture, uint32_t ticks)
{
    for (uint32_t i = 0; i < ticks; i++) {
        watched_run(&fixture->watched, 1);
        hud_update(fixture->hud, &fixture->watched.view, TICK_SECONDS);
        view_clear_events(&fixture->watched.view);
    }
}

void hud_fixture_draw(HudFixture *fixture)
{
    const View *view = &fixture->watched.view;
    const ViewShip *own = view_find_ship(view, view->cockpit.ship);
    Camera camera = {own->current.position, own->current.orientation, 60, 60};
    HudFrame frame = fixture->frame;
    frame.view = view;
    frame.camera = &camera;
    canvas_begin(fixture->canvas, fixture->width, fixture->height, 1);
    hud_draw(fixture->hud, fixture->canvas, &frame);
}
