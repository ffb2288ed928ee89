// Writes the part of a recording that playback shows: segments of sampled views, the appearance of
// their ships and weapons, and the list of kills.
#pragma once

#include "match/step_watcher.h"
#include "replay/chunk.h"

typedef struct VisualTrack VisualTrack;

VisualTrack *visual_track_create(void);

// A step that does not move time forwards is passed over.
void visual_track_add(VisualTrack *track, const Step *step, ChunkWriter *writer);

// Writes what is left, and frees the track.
void visual_track_finish(VisualTrack *track, ChunkWriter *writer);
