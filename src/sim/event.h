// What happened in one tick. Events are output, not state: each tick starts with none.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "collision/shapes/part_mask.h"
#include "core/dvec3.h"
#include "sim/handle.h"

// Recordings store these numbers, so a new type goes last.
//
// Beside `ship` and `position`, each type sets the fields named here.
typedef enum EventType {
    EVENT_SHOT,      // part, weapon, direction, amount (the charge); for each bolt, missile
                     // and strike of a beam
    EVENT_HIT,       // other (by), part, weapon, side, both damages, direction (of the blow),
                     // amount (the points that armour stopped)
    EVENT_COLLISION, // other, part, other_part, direction (the normal), amount (closing speed);
                     // wreck and other_wreck take the place of a side that is not a ship
    EVENT_PART_DESTROYED, // other (by), part
    EVENT_DESTROYED,      // other (by)
    EVENT_ESCAPED,
    EVENT_SURRENDERED,
    EVENT_ARRIVED,
    EVENT_BURST,         // ship (its owner), weapon: flak or a missile went off or was shot down
    EVENT_DECOY,         // one was released
    EVENT_PULSE,         // amount (the corner radius): the shell was let go
    EVENT_REARMED,       // other (the supplier)
    EVENT_ORDER,         // other (its target), code (the Order); the rest is in the ship's input
    EVENT_PATTERN,       // code (the pattern), amount (morale)
    EVENT_RADIO,         // other (who it is about), other_part (the handle of a friend), code (the
                         // cue), part (the line), amount (the pitch), side (the pace)
    EVENT_TAKEN_OVER,    // other (the ship that its player left)
    EVENT_OBJECTIVE,     // no ship; part (which objective), code (its new status)
    EVENT_MESSAGE,       // no ship; part (the trigger whose line it is)
    EVENT_PART_LOST,     // other (by), part (that broke), parts (all that left), wreck
    EVENT_PART_RESTORED, // other (the supplier), part
    EVENT_WRECK_HIT,     // no ship; wreck, other (by), part, weapon, direction (the normal)
    EVENT_EJECTED,       // other (the pod), direction (in which it left)
    EVENT_LAUNCHED,      // other (its carrier)
    EVENT_LANDED,        // likewise
    EVENT_TYPE_COUNT
} EventType;

#define WEAPON_OF_PULSE (UINT32_MAX - 1) // the `weapon` of a hit by a pulse

typedef struct Event {
    EventType type;
    uint32_t tick; // the first step is 0
    ShipHandle ship;
    ShipHandle other;
    uint32_t part;
    uint32_t other_part;
    uint32_t weapon;
    uint32_t side;
    uint32_t code;
    uint32_t wreck; // a serial number, or 0
    uint32_t other_wreck;
    double shield_damage;
    double part_damage;
    double amount;
    DVec3 position;
    DVec3 direction;
    PartMask parts;
} Event;

// It holds every event of the tick. It starts with room for any ordinary one, and grows if it must.
typedef struct EventList {
    Event *events;
    uint32_t count;
    uint32_t tick;
} EventList;

extern const char *const EVENT_TYPE_NAMES[EVENT_TYPE_COUNT];

void events_begin_tick(EventList *list, uint32_t tick);

// Stamps the event with the list's tick. The list may move, so keep no pointer into it.
void events_add(EventList *list, Event event);

// Whether an event of this type only makes a flash or a sound, so that a picture can do without it.
bool event_is_effect(EventType type);
