// What is hurting the viewer's ship, from which side, and what the player can do about it. When
// several things are, it keeps to the one that has lately done the most.
#pragma once

#include "content/action.h"
#include "view/view.h"

typedef enum HitCause {
    HIT_BY_GUN,
    HIT_BY_TURRET, // of a big ship, which cannot be shaken off
    HIT_BY_MISSILE,
    HIT_BY_PULSE,
    HIT_BY_FRIEND,
    HIT_BY_COLLISION
} HitCause;

// Zero is a ship that nothing has hurt.
typedef struct IncomingFire {
    double time;   // of its last hit, on the clock of RecentEvents
    double points; // that it had lately done by then
    HitCause kind;
    ShipHandle attacker;
    Side side;
    bool from_below;             // for SIDE_ALL
    char source[VIEW_LINE_SIZE]; // such as "Raider 2: Ember Cannon"
} IncomingFire;

typedef struct Remedy {
    Action key; // ACTION_COUNT for none
    const char *text;
} Remedy;

// For a hit on the viewer's ship, or a collision of it.
void incoming_fire_note(IncomingFire *fire, const View *view, const Event *event, double time);

// Such as "HIT FROM BEHIND", or "REAR SHIELD DOWN" once it is. `own` is NULL for a ship that is
// lost.
const char *incoming_fire_headline(const IncomingFire *fire, const ViewShip *own);

// The next thing to do, which changes as the player does it.
Remedy incoming_fire_remedy(const IncomingFire *fire, const View *view, const ViewShip *own);
