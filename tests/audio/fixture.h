// A view made by hand for the sound tests: the player's ship at the origin, and one enemy.
#pragma once

#include "view/view.h"

enum {
    FIXTURE_EVENTS = 256
};

typedef struct AudioFixture {
    View view; // points into the rest, so a fixture must not be copied
    Pose listener;
    ViewModel model;
    ViewWeapon weapon;
    ViewShip ships[2];
    ViewEvent events[FIXTURE_EVENTS];
} AudioFixture;

void fixture_set(AudioFixture *fixture);

// Something that happens to the enemy, or is done by it.
Event *fixture_add_event(AudioFixture *fixture, EventType type, DVec3 position);
