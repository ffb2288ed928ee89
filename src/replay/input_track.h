// The part of a recording that runs a match again: its setup, a snapshot, and the frames from there
// on. Only a build that simulates alike can use it, so its layout may change with the fingerprint.
#pragma once

#include "match/step_watcher.h"
#include "replay/chunk.h"
#include "replay/delta_table.h"

enum {
    FRAMES_PER_CHUNK = 5 * TICKS_PER_SECOND
};

// Zero has seen no step.
typedef struct InputTrack {
    bool has_setup;
    uint32_t definitions; // the number of the last set written
    uint32_t first_tick;  // of the frames that are waiting
    uint32_t last_tick;
    uint64_t hash; // at last_tick
    DeltaTable inputs;
    DeltaTable commands;
    Bytes scratch;
} InputTrack;

void input_track_add(InputTrack *track, const Step *step, ChunkWriter *writer);

// Writes what is left, and frees the track's memory.
void input_track_finish(InputTrack *track, ChunkWriter *writer);

// The reading halves of the chunks. The bytes may be anything.

Match *input_track_read_setup(const Bytes *bytes, Error *error);
bool input_track_offer_definitions(Match *match, const Bytes *bytes, Error *error);

// Fills in `count` frames, which must be all zeros, and the hash that they led to.
bool input_track_read_frames(const Bytes *bytes, Frame *frames, uint32_t count, uint64_t *hash);
