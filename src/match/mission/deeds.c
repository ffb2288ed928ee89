#include "match/mission/deeds.h"

#include <stdlib.h>

// A control counts as used from this far over.
enum {
    DELIBERATE = AXIS_FULL / 3
};

static bool is_deed_event(const World *world, const Event *event, ShipHandle doer, Deed deed)
{
    switch (deed) {
    case DEED_LAUNCH:
        return event->type == EVENT_SHOT && event->ship == doer &&
               world->catalogue->weapons[event->weapon].kind != WEAPON_BOLT;
    case DEED_DECOY:
        return event->type == EVENT_DECOY && event->ship == doer;
    case DEED_PULSE:
        return event->type == EVENT_PULSE && event->ship == doer;
    case DEED_PULSE_HIT:
        return event->type == EVENT_HIT && event->other == doer && event->weapon == WEAPON_OF_PULSE;
    case DEED_ORDER:
        return event->type == EVENT_ORDER && event->ship == doer;
    default:
        return deed == DEED_TAKE_OVER && event->type == EVENT_TAKEN_OVER && event->ship == doer;
    }
}

static bool any_deed_event(const World *world, const Ship *ship, Deed deed)
{
    for (uint32_t i = 0; i < world->events.count; i++) {
        if (is_deed_event(world, &world->events.events[i], world_handle_of(world, ship), deed)) {
            return true;
        }
    }
    return false;
}

static bool is_deliberate(int16_t axis)
{
    return abs(axis) >= DELIBERATE;
}

bool deed_was_done(const Match *match, const Ship *ship, Deed deed)
{
    const ShipInput *input = &ship->input;
    switch (deed) {
    case DEED_TURN:
        return is_deliberate(input->pitch) || is_deliberate(input->yaw);
    case DEED_ROLL:
        return is_deliberate(input->roll);
    case DEED_THROTTLE:
        return input->throttle >= 2 * DELIBERATE;
    case DEED_STRAFE:
        return is_deliberate(input->strafe_x) || is_deliberate(input->strafe_y);
    case DEED_BOOST:
        return (ship->flags & SHIP_BOOSTING) != 0;
    case DEED_TARGET:
        return world_find_present(match->world, input->target) != NULL;
    case DEED_TARGET_PART:
        return input->target_part != 0;
    case DEED_LOCK:
        return ship->lock == 1;
    case DEED_SHIELD_FRONT:
        return input->shield_y <= -DELIBERATE;
    case DEED_SHIELD_REAR:
        return input->shield_y >= DELIBERATE;
    case DEED_SHIELD_EVEN:
        return input->shield_x == 0 && input->shield_y == 0;
    case DEED_POWER:
        return input->power[0] != input->power[1] || input->power[1] != input->power[2];
    case DEED_REPAIR:
        return input->repair_priority != SYSTEM_HULL;
    default:
        return any_deed_event(match->world, ship, deed);
    }
}
