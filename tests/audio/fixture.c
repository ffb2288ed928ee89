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

void fixture_set(AudioFixture *fixture)
{
    *fixture = (AudioFixture){
        .listener.orientation = QUAT_IDENTITY,
        .model.radius = 8,
        .weapon.damage = 14,
        .ships = {ship_at(0, 1, DVEC3_ZERO), ship_at(1, 2, dvec3(0, 0, -5000))},
    };
    fixture->view = (View){
        .tick = 1,
        .models = &fixture->model,
        .model_count = 1,
        .weapons = &fixture->weapon,
        .weapon_count = 1,
        .ships = fixture->ships,
        .ship_count = 2,
        .events = fixture->events,
        .cockpit.ship = fixture->ships[0].handle,
        .report.own_team = 1,
    };
}

Event *fixture_add_event(AudioFixture *fixture, EventType type, DVec3 position)
{
    ASSERT(fixture->view.event_count < FIXTURE_EVENTS);
    ViewEvent *seen = &fixture->events[fixture->view.event_count++];
    *seen = (ViewEvent){
        .event = {.type = type, .ship = fixture->ships[1].handle, .position = position}};
    return &seen->event;
}
