// What a host sends to one guest to keep it in step. Joining, rejoining and repair are the same
// thing here: whatever data the guest lacks, then a snapshot, then frames.
#pragma once

#include "net/host/round_history.h"
#include "net/wire/bulk_stream.h"

// What all of a host's feeds draw on in one update.
typedef struct FeedSource {
    Transport *transport;
    Chronicle *chronicle;
    const Match *match;
    bool round_is_over;
    double now;
    Bytes *scratch;
} FeedSource;

// Zero follows no round. Set `link` before the first update.
typedef struct Feed {
    uint32_t link;
    Stream stream;

    bool follows;
    bool streaming; // frames are going out; if not, the guest needs a snapshot first
    bool wants_snapshot;
    bool told_round_over;
    uint32_t switches;    // of the chronicle's, that it has been told
    uint32_t wanted_tick; // of the snapshot; 0 for the present
    double next_snapshot_time;
    uint32_t reliable_tick; // the first frame not yet sent on each channel
    uint32_t fast_tick;

    Echo echo;
    double echo_time;
    double next_heartbeat_time;
} Feed;

void feed_follow(Feed *feed, const Chronicle *chronicle, uint32_t seat);

// `tick` is that of the state wanted, or 0 for the present.
void feed_ask_for_snapshot(Feed *feed, uint32_t tick);

// Notes the arrival of a guest's packet, for its clock and its ping. `position` is in ticks.
void feed_note_stamp(Feed *feed, uint32_t stamp, double position, double now);

// `silence` is for how many seconds the guest has not been heard. Frames stop for one that is not
// taking them, so nothing piles up, and it gets a snapshot when it is back.
void feed_update(Feed *feed, const FeedSource *source, double silence);

// Whether the guest has been given all there is of a round that is over.
bool feed_is_complete(const Feed *feed);
