// What the player has achieved, by the name of each scenario. It names nothing else in the data, so
// a record outlives the removal of its mod. Saving adds to what the file holds, and takes nothing
// away.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "game/mission_results.h"
#include "game/saved_file.h"
#include "match/match.h"

enum {
    PROGRESS_MOST_MEDALS = MISSION_MAX_OBJECTIVES,
    PROGRESS_MOST_PRIZES = 16,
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
    char prizes[PROGRESS_MOST_PRIZES][NAME_SIZE]; // the classes that were captured in it
    uint32_t prize_count;
    uint32_t failures;
    bool skipped;
    bool won_before_branches; // see progress_won_before_branches
} Achievement;

typedef struct AchievementList {
    Achievement *items; // at most one for each scenario
    size_t count;
    MissionResults results;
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

// Moves what is unsaved into a copy, which another thread can pass to progress_save. Taking the
// copy back frees it, and loses nothing whether or not it was saved.
Progress progress_hand_over(Progress *progress);
void progress_take_back(Progress *progress, Progress *copy);

// Never NULL: a scenario with no record has an empty one. It lasts until the progress changes.
const Achievement *progress_of(const Progress *progress, const char *scenario);
bool achievement_has_medal(const Achievement *achievement, const char *medal);
bool achievement_has_prize(const Achievement *achievement, const char *class_name);

// Whether it was first won while its campaign had no file, and so no forks. Such a win left no
// result.
bool progress_won_before_branches(const Progress *progress, const char *scenario);

// Adds a win, medals, prizes or scores to the record of their scenario.
void progress_add(Progress *progress, const Achievement *gain);

// Lets the campaign go on as if the mission had been won and had changed nothing.
void progress_skip(Progress *progress, const char *scenario);

// Keeps a copy of that result of the mission, and makes it the one that is carried forward.
void progress_carry_forward(Progress *progress, const char *scenario, const CarriedState *carried);

// Whether the seat has won a chapter.
bool progress_is_win(const Match *match, uint32_t seat);

// Adds what a seat did in a match, however that ended: a won chapter with its medals and prizes, a
// failed one, or the wave that it reached.
void progress_record(Progress *progress, const Match *match, uint32_t seat);
