// Gives wrecks their rows in a segment. They mostly coast, so one gets a row only when it comes,
// when it goes, and when coasting from its last row would no longer show where it is.
#pragma once

#include "replay/segment.h"
#include "sim/world.h"

// Zero is following nothing.
typedef struct WreckTracker {
    struct FollowedWreck *places; // as in the world's pool
    uint32_t count;
} WreckTracker;

// Call once for each tick of a segment.
void wreck_tracker_follow(WreckTracker *wrecks, const World *world, bool is_sample,
                          Segment *segment);

// Call after the last tick of a segment. It gives each wreck its last row, and forgets them all.
void wreck_tracker_end(WreckTracker *wrecks, Segment *segment);

void wreck_tracker_free(WreckTracker *wrecks);
