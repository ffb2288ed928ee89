#include "tests/ui/hud/fixture.h"

#include "tests/support/test.h"

Desk desk_open(Scenario *scenario)
{
    Error error;
    Desk desk = {.watched = watched_start(scenario),
                 .hud = hud_create(),
                 .canvas = canvas_create(&error),
                 .width = 1280,
                 .height = 720};
    assert_succeeds(desk.canvas != NULL, &error);
    desk_run(&desk, 1);
    return desk;
}

void desk_close(Desk *desk)
{
    canvas_destroy(desk->canvas);
    hud_destroy(desk->hud);
    watched_stop(&desk->watched);
}

void desk_run(Desk *desk, uint32_t ticks)
{
    for (uint32_t i = 0; i < ticks; i++) {
        watched_run(&desk->watched, 1);
        hud_update(desk->hud, &desk->watched.view, TICK_SECONDS);
        view_clear_events(&desk->watched.view);
    }
}

void desk_draw(Desk *desk)
{
    const View *view = &desk->watched.view;
    const ViewShip *own = view_find_ship(view, view->cockpit.ship);
    Camera camera = {own->current.position, own->current.orientation, 60};
    HudFrame frame = desk->frame;
    frame.view = view;
    frame.camera = &camera;
    canvas_begin(desk->canvas, desk->width, desk->height, 1);
    hud_draw(desk->hud, desk->canvas, &frame);
}
