// The wings that carriers and stations carry: launching them, taking them in and mending them.
//
// A craft that is in a hangar is absent from the world, and has a berth here. Each launch is a new
// ship in the craft's slot, so one that has been home comes out whole and rearmed. A wing goes out
// while its bit is set in its carrier's `wings_out`, and comes home when that is cleared.
#pragma once

#include "match/match.h"

// How one carried wing stands.
typedef struct DeckReport {
    const Wing *wing;
    uint32_t ready;   // craft aboard that could leave now
    uint32_t mending; // the others aboard
    uint32_t flying;
    uint32_t returning; // of those that are flying
    double mended;      // how far the slowest of those that are mending has got, from 0 to 1
    bool held;          // until a trigger brings it in
} DeckReport;

// Fills the hangars, at the start of a match.
void flight_deck_open(Match *match);

// Before the pilots fly: mends, launches, calls home and takes in.
void flight_deck_step(Match *match);

// Whether the slot's ship is one that a carrier carries.
bool flight_deck_carries(const Match *match, uint32_t slot);

// Whether that ship is in the hangar now.
bool flight_deck_holds(const Match *match, uint32_t slot);

// For a trigger that brings the slot's ship in. It is put aboard unless it is flying, and leaves at
// once unless a person commands the carrier.
void flight_deck_scramble(Match *match, uint32_t slot);

// How many more times a carried ship can come out, given how often triggers can bring it.
uint32_t flight_deck_arrivals_left(const Match *match, uint32_t slot, uint32_t by_triggers);

// The wings of the ship in a slot, in the order of the bits of `wings_out`. Returns how many.
uint32_t flight_deck_report(const Match *match, uint32_t carrier_slot,
                            DeckReport reports[SHIP_MAX_WINGS]);

bool flight_deck_validate(const Match *match, Error *error);
