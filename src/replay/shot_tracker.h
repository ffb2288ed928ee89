// Follows bolts, missiles and decoys from tick to tick, so that a reel knows at which tick each
// came and went although it holds few rows for it.
#pragma once

#include "replay/segment.h"
#include "sim/world.h"

// Things of one kind that are in flight, oldest first.
typedef struct Streaks {
    struct Streak *items;
    uint32_t count;
    size_t capacity;
} Streaks;

// Zero is following nothing.
typedef struct SeenShots {
    Streaks bolts;
    Streaks missiles;
    Streaks decoys;
} SeenShots;

// Call once for each tick of a reel. At a sample, every missile and decoy gets a row.
void seen_shots_follow(SeenShots *shots, const World *world, bool is_sample, Reel *reel);

// Call before the first tick of another reel.
void seen_shots_forget(SeenShots *shots);

void seen_shots_free(SeenShots *shots);
