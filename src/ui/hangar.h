// What can be done with the ship on show in the hangar, and what the hangar remembers between
// visits. ui/screens/hangar/hangar_screen.c is the screen itself.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "sim/ship_class.h"

typedef struct Shell Shell;

// Zero is a hangar that has not been visited.
typedef struct Hangar {
    char ship[NAME_SIZE];
    char rival[NAME_SIZE];  // that it is compared with and flown against
    uint32_t flight_serial; // of the last session started here, so that leaving it leads back
    char copy[NAME_SIZE];   // a ship that has been saved, to be shown once it has loaded
} Hangar;

typedef enum HangarFlight {
    HANGAR_TEST_FLIGHT, // among rivals that have no pilots
    HANGAR_DUEL
} HangarFlight;

// Each reports a failure as a notice.
void hangar_fly(Shell *shell, const ShipClass *ship, const ShipClass *rival, HangarFlight sortie);
void hangar_copy(Shell *shell);

// Whether the battle in progress was started in the hangar.
bool hangar_awaits_return(const Shell *shell);
