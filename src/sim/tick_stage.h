// The stages of a tick, and a way for a benchmark to hear when each ends. The simulation itself
// never reads a clock.
#pragma once

typedef enum TickStage {
    STAGE_PILOTS, // with the commands and triggers before them
    STAGE_WEAPONS,
    STAGE_SYSTEMS, // repair, shields and thrust
    STAGE_SHOTS,
    STAGE_COLLISIONS,
    STAGE_REFEREE, // with the pilots' morale
    STAGE_COUNT
} TickStage;

// Zero tells nobody.
typedef struct TickStageProbe {
    void (*ended)(void *context, TickStage stage);
    void *context;
} TickStageProbe;

static inline void tick_stage_end(TickStageProbe probe, TickStage stage)
{
    if (probe.ended) {
        probe.ended(probe.context, stage);
    }
}
