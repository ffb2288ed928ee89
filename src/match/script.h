// The controls of a ship that flies by a list of steps. They depend on the tick alone, so a script
// has no state to keep in a snapshot.
#pragma once

#include "match/scenario.h"
#include "sim/input.h"

typedef struct ScriptCue {
    uint32_t tick;
    uint32_t step; // its place in the file, which orders the cues of one tick
    ShipInput input;
} ScriptCue;

typedef struct Script {
    ShipInput opening; // before the first cue
    ScriptCue *cues;   // by tick
    uint32_t cue_count;
} Script;

Script script_compile(const ScriptStep *steps, uint32_t count, ShipInput opening);
void script_free(Script *script);

ShipInput script_input(const Script *script, uint32_t tick);
