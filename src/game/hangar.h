// The classes on offer in the hangar, the two that are chosen, and what can be done with them.
#pragma once

#include "game/battle.h"

// Zero is a hangar that has not been visited.
typedef struct Hangar {
    char ship[NAME_SIZE];
    char rival[NAME_SIZE];     // that it is compared with and flown against
    char copy[NAME_SIZE];      // a ship that has been saved, to be shown once it has loaded
    const ShipClass **classes; // by role and then by title, in the data of that serial
    uint32_t class_count;
    uint32_t data_serial;
} Hangar;

typedef enum HangarFlight {
    HANGAR_TEST_FLIGHT, // among rivals that have no pilots
    HANGAR_DUEL
} HangarFlight;

// Brings the list and the choices up to date with the data; call it before the functions below.
// Returns the chosen ship, or NULL if there are none.
const ShipClass *hangar_update(Hangar *hangar, const GameData *data);

// The place of a class in the list, or -1.
int hangar_find(const Hangar *hangar, const char *name);

bool hangar_fly(const Hangar *hangar, HangarFlight flight, Battle *battle, Difficulty difficulty,
                Error *error);

// Copies the chosen ship into the player's mod folder, as the file `path`.
bool hangar_copy(Hangar *hangar, const Content *content, char path[PATH_SIZE], Error *error);

void hangar_free(Hangar *hangar);
