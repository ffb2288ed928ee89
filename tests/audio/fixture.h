// A view made by hand for the sound tests: the player's ship at the origin, and one enemy.
#pragma once

#include "view/view.h"

enum {
    STAGE_EVENTS = 256
};

typedef struct Stage {
    View view; // points into the rest, so a stage must not be copied
    Pose listener;
    ViewModel model;
    ViewWeapon weapon;
    ViewShip ships[2];
    ViewEvent events[STAGE_EVENTS];
} Stage;

void stage_set(Stage *stage);

// Something that happens to the enemy, or is done by it.
Event *stage_add_event(Stage *stage, EventType type, DVec3 position);
