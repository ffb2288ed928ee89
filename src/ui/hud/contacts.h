// Chooses the sensed ships that get a mark and a radar blip. In a crowd those that matter to the
// player come first, however far off they are, and then the nearest of the rest.
#pragma once

#include "view/view.h"

enum {
    HUD_CONTACTS_OF_A_KIND = 40,
    HUD_VITAL_CONTACTS = 160, // the target, the last attacker, and every goal, player and wingman
    HUD_MOST_CONTACTS = HUD_VITAL_CONTACTS + 6 * HUD_CONTACTS_OF_A_KIND
};

typedef struct SensorContact {
    const ViewShip *ship;
    DVec3 position;
    double range;
} SensorContact;

// Fills `contacts`, nearest to `eye` first, and returns how many there are.
uint32_t hud_contacts_gather(const View *view, DVec3 eye,
                             SensorContact contacts[HUD_MOST_CONTACTS]);
