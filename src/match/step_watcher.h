// News of a match's confirmed steps, for whoever records them.
#pragma once

#include "match/match.h"

// All of it is borrowed for the length of the call.
typedef struct Step {
    const Match *match; // after the step
    const Frame *frame; // that was stepped by, or NULL if the state was replaced instead
    uint32_t serial;    // changes when another match begins
    uint32_t seat;      // of the local player, or NO_SEAT
    const char *player_names[MATCH_MAX_SEATS]; // or NULL
} Step;

// Zero watches nothing.
typedef struct StepWatcher {
    void (*watch)(void *context, const Step *step);
    void *context;
} StepWatcher;

static inline void step_watcher_tell(StepWatcher watcher, const Step *step)
{
    if (watcher.watch) {
        watcher.watch(watcher.context, step);
    }
}
