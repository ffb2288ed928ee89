#include "tests/audio/fixture.h"

static ViewShip ship_at(uint32_t slot, uint16_t team, DVec3 position)
{
    Pose pose = {position, QUAT_IDENTITY};
    ViewShip ship = {.handle = handle_make(slot, 1),
                     .status = SHIP_FLYING,
                     .team = team,
                     .previous = pose,
                     .current = pose};
    ship.systems[SYSTEM_ENGINE] = 1;
    return ship;
}

void stage_set(Stage *stage)
{
    *stage = (Stage){
        .listener.orientation = QUAT_IDENTITY,
        .model.radius = 8,
        .weapon.damage = 14,
        .ships = {ship_at(0, 1, DVEC3_ZERO), ship_at(1, 2, dvec3(0, 0, -5000))},
    };
    stage->view = (View){
        .tick = 1,
        .models = &stage->model,
        .model_count = 1,
        .weapons = &stage->weapon,
        .weapon_count = 1,
        .ships = stage->ships,
        .ship_count = 2,
        .events = stage->events,
        .cockpit.ship = stage->ships[0].handle,
        .report.own_team = 1,
    };
}

Event *stage_add_event(Stage *stage, EventType type, DVec3 position)
{
    ASSERT(stage->view.event_count < STAGE_EVENTS);
    ViewEvent *seen = &stage->events[stage->view.event_count++];
    *seen =
        (ViewEvent){.event = {.type = type, .ship = stage->ships[1].handle, .position = position}};
    return &seen->event;
}
