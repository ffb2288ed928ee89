// Writes what was seen of a match, as reels, with the looks that they need and their kills.
#pragma once

#include "match/step_watcher.h"
#include "replay/chunk.h"

typedef struct SeenTrack SeenTrack;

SeenTrack *seen_track_create(void);

// A step that does not move time forwards is passed over.
void seen_track_add(SeenTrack *track, const Step *step, ChunkWriter *writer);

// Writes what is left, and frees the track.
void seen_track_finish(SeenTrack *track, ChunkWriter *writer);
