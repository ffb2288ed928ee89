// Gives ships their rows in a segment: at the samples, and at once when something happens to one
// that playback could not follow from the samples alone.
#pragma once

#include "match/match.h"
#include "replay/segment.h"
#include "view/view.h"

enum {
    SAMPLE_TICKS = 6
};

// Zero is following nothing.
typedef struct ShipTracker {
    struct Subject *subjects; // by slot
} ShipTracker;

// Call at the first tick of each segment.
void ship_tracker_begin(ShipTracker *ships, const World *world);

// Call once for each later tick. Returns whether some ship needs a row, even between samples.
bool ship_tracker_follow(ShipTracker *ships, const World *world);

// Adds the rows that are due at the view's tick. With no match, every ship gets one, as the two
// ends of a segment need.
void ship_tracker_sample(ShipTracker *ships, const View *view, const Match *match,
                         Segment *segment);

void ship_tracker_free(ShipTracker *ships);
