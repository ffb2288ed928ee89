// The battles whose last state must have the same hash from every build. They use the compiled-in
// classes and need no library, so they can be cross-compiled and run under an emulator.
#pragma once

#include "match/golden.h"

typedef enum GoldenRun {
    GOLDEN_SKIRMISH,     // the battle that the fingerprint samples
    GOLDEN_MISSION,      // objectives, triggers, orders and waves
    GOLDEN_TEAM_BATTLE,  // joins, scores and respawns
    GOLDEN_FLEET_ACTION, // frigates, turrets and torpedoes
    GOLDEN_PILE_UP,      // the solver for jams
    GOLDEN_RUN_COUNT
} GoldenRun;

// Plays a run to its end, and adds its events to `event_counts`. The caller destroys the match.
Match *golden_run_play(GoldenRun run, uint32_t event_counts[EVENT_TYPE_COUNT]);

// Appends the rules version and each run's hash, as the lines of golden_hashes.txt.
void golden_runs_report(Bytes *report);
