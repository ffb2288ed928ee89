// Who earns the medal of a bonus objective. It takes more than the objective: the mission must be
// won, and the player must have lived through it and have had a hand in it.
#pragma once

#include "match/match.h"

// The first reason that applies.
typedef enum MedalVerdict {
    MEDAL_EARNED,
    MEDAL_OBJECTIVE_NOT_MET,
    MEDAL_MISSION_NOT_WON,
    MEDAL_PLAYER_KILLED, // ejecting is not dying
    MEDAL_PLAYER_IDLE,   // they destroyed no ship and no part, and the objective was not their deed
    MEDAL_VERDICT_COUNT
} MedalVerdict;

MedalVerdict medals_judge(const Match *match, uint32_t seat, uint32_t objective);
