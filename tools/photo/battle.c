#include "content/excerpt.h"
#include "sim/tick.h"
#include "tools/photo/request.h"

static const Frame ALL_AI;

static bool start(const Request *request, const Content *content, Studio *studio, Error *error)
{
    MatchSetup setup = {.definitions = content->definitions,
                        .scenario = content_find_scenario(content, request->scenario, error),
                        .seed = (uint64_t)request->seed};
    if (!setup.scenario) {
        return false;
    }
    setup.definitions = excerpt_definitions(content, &setup);
    Match *match = match_create(&setup, error);
    definitions_release(setup.definitions);
    if (!match) {
        return false;
    }
    while (match_tick(match) + RENDER_MEMORY_SECONDS / TICK_SECONDS < (double)request->tick) {
        match_step(match, &ALL_AI);
    }
    studio_set_match(studio, match);
    while (match_tick(match) < request->tick) {
        studio_step(studio, &ALL_AI);
    }
    return true;
}

static bool find_followed(const Request *request, const Match *match, uint32_t *slot, Error *error)
{
    const Ship *ship = request->follow ? match_find_ship(match, request->follow) : NULL;
    if (ship) {
        *slot = (uint32_t)(ship - match_world(match)->ships);
    } else if (request->follow) {
        return FAIL(error, "--follow: the scenario has no ship with the id \"%s\"",
                    request->follow);
    } else {
        *slot = match_seat_count(match) > 0 ? match_seat(match, 0)->slot : 0;
    }
    return true;
}

// Runs on until the event happens to the followed ship or, if none was named, to any.
static bool await_event(const Request *request, Studio *studio, uint32_t *slot, Error *error)
{
    const View *view = &studio->view;
    while (match_outcome(studio->match) == OUTCOME_OPEN) {
        studio_step(studio, &ALL_AI);
        for (const ViewEvent *view_event = view->events;
             view_event < view->events + view->event_count; view_event++) {
            uint32_t whose = handle_index(view_event->event.ship);
            if ((int)view_event->event.type == request->awaited && view_event->has_ship &&
                (!request->follow || whose == *slot)) {
                *slot = whose;
                return true;
            }
        }
    }
    return FAIL(error, "--await: the match ended with no such event");
}

static void photograph(const Request *request, Studio *studio, const ViewShip *ship, Sheet *sheet)
{
    double radius = (double)view_model_of(&studio->view, ship)->radius;
    for (int angle = 0; angle < request->angle_count; angle++) {
        CameraLook look = {radians_from_degrees(request->angles[angle].bearing),
                           radians_from_degrees(request->angles[angle].elevation)};
        Camera camera = request->camera == CAMERA_ORBIT
                            ? request_camera(request, angle, &ship->current, radius)
                            : studio_rig_camera(studio, ship, request->camera, look);
        studio_draw(studio, camera, request->camera == CAMERA_COCKPIT ? ship->handle : NO_SHIP);
        sheet_add(sheet);
    }
}

bool battle_photograph(const Request *request, const Content *content, Studio *studio, Sheet *sheet,
                       Error *error)
{
    int pictures = (int)request->frames * request->angle_count;
    int columns = request->columns > 0 ? (int)request->columns : (int)ceil(sqrt(pictures));
    uint32_t slot = 0;
    if (!sheet_create(sheet, studio, pictures, columns, error) ||
        !start(request, content, studio, error) ||
        !find_followed(request, studio->match, &slot, error) ||
        (request->awaited >= 0 && !await_event(request, studio, &slot, error))) {
        return false;
    }
    if (slot >= studio->view.ship_count) {
        return FAIL(error, "the scenario has no ship to follow");
    }
    // The camera coasts on after a ship that has gone.
    ViewShip followed = studio->view.ships[slot];
    for (int64_t frame = 0; frame < request->frames; frame++) {
        for (int64_t tick = 0; (frame > 0 || request->awaited >= 0) && tick < request->every;
             tick++) {
            studio_step(studio, &ALL_AI);
            followed.current.position =
                dvec3_add_scaled(followed.current.position, followed.velocity, TICK_SECONDS);
            if (view_ship_is_present(&studio->view.ships[slot])) {
                followed = studio->view.ships[slot];
            }
        }
        photograph(request, studio, &followed, sheet);
    }
    return true;
}
