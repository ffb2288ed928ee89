// What the player has achieved, by the name of each scenario. It names nothing else in the data, so
// a record outlives the removal of its mod. Saving adds to what the file holds, and takes nothing
// away.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "game/saved_file.h"
#include "match/match.h"

enum {
    PROGRESS_MOST_MEDALS = MISSION_MAX_OBJECTIVES,
    PROGRESS_MOST_SCORES = 8
};

// One run through endless waves.
typedef struct Score {
    uint32_t wave;
    uint32_t kills;
    Difficulty difficulty;
} Score;

typedef struct Achievement {
    char scenario[NAME_SIZE];
    bool won;
    Difficulty difficulty; // the hardest at which it was won
    char medals[PROGRESS_MOST_MEDALS][NAME_SIZE];
    uint32_t medal_count;
    Score scores[PROGRESS_MOST_SCORES]; // the best first
    uint32_t score_count;
} Achievement;

// At most one for each scenario.
typedef struct AchievementList {
    Achievement *items;
    size_t count;
} AchievementList;

// Zero is no progress, and no file.
typedef struct Progress {
    SavedFile file;
    AchievementList all;
    AchievementList gains; // what this copy of the game has added since it last saved
} Progress;

// False if there is something to tell the player. Whatever could be saved is loaded even then.
bool progress_load(Progress *progress, const char *path, Error *error);

// Also takes in what other copies of the game have saved. After a failure it can be tried again.
bool progress_save(Progress *progress, Error *error);
void progress_free(Progress *progress);

// Never NULL: a scenario with no record has an empty one. It lasts until the progress changes.
const Achievement *progress_of(const Progress *progress, const char *scenario);
bool achievement_has_medal(const Achievement *achievement, const char *medal);

// Adds a win, medals or scores to the record of their scenario.
void progress_add(Progress *progress, const Achievement *gain);

// Adds what a seat did in a match, however that ended: a won chapter with its medals, or the wave
// that it reached.
void progress_record(Progress *progress, const Match *match, uint32_t seat);
