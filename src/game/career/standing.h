// The player's rank. It is worked out from their progress and their kills and never stored, so
// whatever was won before there were ranks counts in full.
#pragma once

#include "content/content.h"
#include "game/career/career.h"
#include "game/progress.h"

enum {
    POINTS_FOR_A_MISSION = 10,
    POINTS_FOR_A_MEDAL = 10,
    POINTS_FOR_A_LESSON = 2,
    POINTS_FOR_A_KILL = 1
};

// It points into the content.
typedef struct Standing {
    uint32_t missions; // that have been won
    uint32_t lessons;
    uint32_t medals;
    uint32_t points;
    uint32_t level;   // how many ranks have been reached
    const Rank *rank; // NULL below the first
    const Rank *next; // NULL at the top
} Standing;

Standing standing_of(const Career *career, const Progress *progress, const Content *content);
