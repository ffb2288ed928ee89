// The fire that goes with ships coming apart. The pieces themselves are the view's. No OpenGL.
//
// A fighter goes up in one blast. A big ship is racked by secondary blasts, and then by a great one
// as its hulks part. A small piece ends in a burst of its own, as does any that the match drops.
#pragma once

#include "render/effects/bursts.h"
#include "render/mesh/model_cache.h"

// What is remembered of a wreck from one frame to the next.
typedef struct WreckTrace {
    uint32_t serial;
    Site site;
    uint32_t blasts; // secondary ones, so far
    bool parted;
    bool is_certain; // its event has come, or it is too old for a rollback to take it back
    bool is_stone;
} WreckTrace;

// Zero is none.
typedef struct Breakups {
    WreckTrace *traces; // in rising order of serial
    WreckTrace *spare;
    uint32_t count;
} Breakups;

void breakups_free(Breakups *breakups);

// For an EVENT_DESTROYED that has its ship.
void breakups_start_death(Particles *particles, const View *view, const ViewEvent *event);

// Follows the view's wrecks, and the torn edges of its ships.
void breakups_advance(Breakups *breakups, Particles *particles, const View *view,
                      const ModelCache *cache, double seconds);
