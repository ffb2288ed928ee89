// When a solo battle may run faster than the clock, and how fast. The ticks are the same ones, run
// sooner, so it changes nothing in the match.
#pragma once

#include "match/match.h"

enum {
    COMPRESSED_SPEED = 8,
    COMPRESSED_SPEED_WHILE_STEERING = 3
};

// Why the seat needs time to run as usual, as a sentence for the HUD; NULL if it does not.
const char *time_compression_hindrance(const Match *match, uint32_t seat);

// A Pace, for session_compress_time. It is 1 if there is a hindrance, or if the tick just taken had
// news: a message, a change of objectives or an arrival.
uint32_t time_compression_speed(const Match *match, uint32_t seat);
