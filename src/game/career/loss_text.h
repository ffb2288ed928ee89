// Puts what went wrong in a match into words, for the player in a seat. Each function leaves the
// text empty if there is nothing to tell.
#pragma once

#include "match/match.h"

// What a destroyed ship was lost to, such as "a Raider's guns" or "a collision with a Boulder".
void loss_text_cause(char *text, size_t size, const Match *match, uint32_t slot, uint32_t seat);

// Whole sentences: on the last ship that the player lost, on the first main objective that failed
// and how it did, and on their side's ships that were destroyed and had no airman.
void loss_text_own(char *text, size_t size, const Match *match, uint32_t seat);
void loss_text_failure(char *text, size_t size, const Match *match, uint32_t seat);
void loss_text_other_ships(char *text, size_t size, const Match *match, uint32_t seat);
