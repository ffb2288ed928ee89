// What the HUD showed to each player, and to an onlooker: the cockpit's instruments, the sensors'
// contacts, the objectives, the wing and the scores.
#pragma once

#include "replay/segment.h"
#include "view/capture.h"

// Zero is a tracker that has written nothing.
typedef struct HudTracker {
    uint32_t
        *last_rows[SEGMENT_TABLES]; // by item and viewpoint: the index, plus one, of its last row
    uint32_t key_counts[SEGMENT_TABLES];
} HudTracker;

// Call as a segment begins.
void hud_track_forget(HudTracker *tracker);
void hud_track_free(HudTracker *tracker);

// `view` has just been captured from `source`, for an onlooker. It is left as the last player saw
// it.
void hud_track_sample(HudTracker *tracker, View *view, ViewSource source, Segment *segment);

// Adds what was seen by the player of that ship, or by an onlooker if it had none. The rest of the
// view must be filled, and have a ship. Returns whether it had a player.
bool hud_track_show(const Segment *segment, View *view, ShipHandle ship);
