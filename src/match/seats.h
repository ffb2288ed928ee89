// The ships that people can fly: who holds them, when they respawn, and what they have scored.
#pragma once

#include "match/match_state.h"

// Sets the seats up, and launches those that the rules added and filled.
void seats_open(Match *match);

// Obeys a command about a seat.
void seats_obey(Match *match, const Command *command);

// Launches the ships that are due, and hands each seat to its input or to its AI pilot.
void seats_prepare(Match *match, const Frame *frame);

// Takes in the step just made: scores, and the respawns that it calls for.
void seats_observe(Match *match);

bool seats_validate(const Match *match, Error *error);
