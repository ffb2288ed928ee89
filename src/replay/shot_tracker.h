// Follows bolts, missiles and decoys from tick to tick, so that a segment knows at which tick each
// came and went although it holds few rows for it.
#pragma once

#include "replay/segment.h"
#include "sim/world.h"

// Things of one kind that are in flight, oldest first.
typedef struct Streaks {
    struct Streak *items;
    uint32_t count;
} Streaks;

// Zero is following nothing.
typedef struct ShotTracker {
    Streaks bolts;
    Streaks missiles;
    Streaks decoys;
} ShotTracker;

// Call once for each tick of a segment. At a sample, every missile and decoy gets a row.
void shot_tracker_follow(ShotTracker *shots, const World *world, bool is_sample, Segment *segment);

// Call before the first tick of another segment.
void shot_tracker_forget(ShotTracker *shots);

void shot_tracker_free(ShotTracker *shots);
