// The stages of a tick, and a way for a benchmark to hear when each ends. The simulation itself
// never reads a clock.
#pragma once

typedef enum Stage {
    STAGE_PILOTS, // with the commands and triggers before them
    STAGE_WEAPONS,
    STAGE_SYSTEMS, // repair, shields and thrust
    STAGE_SHOTS,
    STAGE_COLLISIONS,
    STAGE_REFEREE, // with the pilots' morale
    STAGE_COUNT
} Stage;

// Zero tells nobody.
typedef struct StageProbe {
    void (*ended)(void *context, Stage stage);
    void *context;
} StageProbe;

static inline void stage_end(StageProbe probe, Stage stage)
{
    if (probe.ended) {
        probe.ended(probe.context, stage);
    }
}
