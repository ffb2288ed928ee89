// What a host sends to one guest to keep it in step. Joining, rejoining and repair are the same
// thing here: whatever data the guest lacks, then a snapshot, then frames.
#pragma once

#include "net/host/round_history.h"
#include "net/wire/bulk_stream.h"

// What the host gives to every guest's sync in one update.
typedef struct GuestSyncSource {
    Transport *transport;
    RoundHistory *history;
    const Match *match;
    bool round_is_over;
    double now;
    Bytes *scratch;
} GuestSyncSource;

// Zero follows no round. Set `link` before the first update.
typedef struct GuestSync {
    uint32_t link;
    BulkStream stream;

    bool follows;
    bool streaming; // frames are going out; if not, the guest needs a snapshot first
    bool wants_snapshot;
    bool told_round_over;
    uint32_t switches;    // of the round history's, that it has been told
    uint32_t wanted_tick; // of the snapshot; 0 for the present
    double next_snapshot_time;
    uint32_t reliable_tick; // the first frame not yet sent on each channel
    uint32_t fast_tick;

    Echo echo;
    double echo_time;
    double next_heartbeat_time;
} GuestSync;

void guest_sync_follow(GuestSync *sync, const RoundHistory *history, uint32_t seat);

// `tick` is that of the state wanted, or 0 for the present.
void guest_sync_ask_for_snapshot(GuestSync *sync, uint32_t tick);

// Notes the arrival of a guest's packet, for its clock and its ping. `position` is in ticks.
void guest_sync_note_stamp(GuestSync *sync, uint32_t stamp, double position, double now);

// `silence` is for how many seconds the guest has not been heard. Frames stop for one that is not
// taking them, so nothing piles up, and it gets a snapshot when it is back.
void guest_sync_update(GuestSync *sync, const GuestSyncSource *source, double silence);

// Whether the guest has been given all there is of a round that is over.
bool guest_sync_is_complete(const GuestSync *sync);
