// Which of a roster's wings each carrier has. It is worked out once, and never changes.
#pragma once

#include "match/match.h"

struct Roster;

typedef struct CarriedWing {
    const Wing *wing;
    uint32_t carrier_slot;
    uint32_t place;       // among its carrier's wings
    uint32_t first_berth; // its ships' place among the match's Berth records
} CarriedWing;

typedef struct CarriedWings {
    CarriedWing *wings; // those of one carrier lie together, in the order of the scenario
    uint32_t count;
    uint32_t berth_count;
} CarriedWings;

// Fills the roster's `carried`, and each squad's. A wing whose carrier is not in the match never
// comes. Fails if a carrier has too many wings, or is itself carried.
bool carried_wings_find(struct Roster *roster, Error *error);
