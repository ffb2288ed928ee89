#include "match/crew/ejection.h"

#include "sim/breakup/breakup.h"

static const double LAUNCH_SPEED = 14;    // metres a second, out through the canopy
static const double KEPT_VELOCITY = 0.15; // of the ship's, after the pod's own braking
static const double TUMBLE = 0.9;         // radians a second
static const double CLEARANCE_METRES = 2;

void ejection_obey(Match *match)
{
    for (uint32_t i = 0; i < match->roster->airman_count; i++) {
        const Airman *airman = &match->roster->airmen[i];
        AirmanState *state = &match->airmen[i];
        Ship *ship = &match->world->ships[airman->slot];
        bool held = airman->pod_slot != NO_POD && ship->status == SHIP_FLYING &&
                    input_holds(&match->inputs[airman->slot], BUTTON_EJECT);
        state->eject_ticks = held ? (uint16_t)(state->eject_ticks + 1) : 0;
        if (state->eject_ticks >= ticks_from_seconds(EJECT_SECONDS)) {
            // The kill goes to the last attacker, so that ejecting cheats nobody of one.
            state->cause = LOSS_ABANDONED;
            breakup_destroy(match->world, ship, ship->attacker);
        }
    }
}

static void launch_pod(Match *match, const Airman *airman)
{
    World *world = match->world;
    const Ship *ship = &world->ships[airman->slot];
    uint32_t class_index = world->slots[airman->pod_slot].plan.class_index;
    DVec3 up = quat_rotate(ship->body.orientation, DVEC3_UP);
    double offset = world_class_of(world, ship)->compound.radius / 2 +
                    world->catalogue->classes[class_index].compound.radius + CLEARANCE_METRES;
    Arrival arrival = {
        .class_index = class_index,
        .team = TEAM_NEUTRAL,
        .body = {.position = dvec3_add_scaled(ship->body.position, up, offset),
                 .velocity = dvec3_add_scaled(dvec3_scale(ship->body.velocity, KEPT_VELOCITY), up,
                                              LAUNCH_SPEED),
                 .orientation = ship->body.orientation,
                 .spin = dvec3_scale(up, TUMBLE)},
        .input = match->roster->slots[airman->pod_slot].squad->script.opening,
        .protection = match_tick_limit(match) * TICK_SECONDS,
    };
    uint32_t event_count = world->events.count;
    world_spawn(world, airman->pod_slot, &arrival);
    world->events.count = event_count; // it has not jumped in, so there is no arrival to tell of
    world_refresh(world);
    events_add(&world->events,
               (Event){.type = EVENT_EJECTED,
                       .ship = world_handle_of(world, ship),
                       .other = world_handle_of(world, &world->ships[airman->pod_slot]),
                       .position = arrival.body.position,
                       .direction = up});
}

void ejection_launch_pods(Match *match)
{
    uint32_t count = match->roster->airman_count > 0 ? match->world->events.count : 0;
    for (uint32_t i = 0; i < count; i++) {
        const Event *event = &match->world->events.events[i];
        uint32_t slot = handle_index(event->ship);
        uint32_t index = event->type == EVENT_DESTROYED ? crew_in_slot(match, slot) : NO_AIRMAN;
        if (index == NO_AIRMAN || crew_is_pod(match, slot)) {
            continue;
        }
        const Airman *airman = &match->roster->airmen[index];
        AirmanState *state = &match->airmen[index];
        state->ejected =
            airman->pod_slot != NO_POD &&
            (state->eject_ticks > 0 || pilots_ready_to_eject(match->pilots, match->world, slot));
        if (state->ejected) {
            launch_pod(match, airman);
        }
    }
}
