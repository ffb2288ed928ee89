// Sorts the scenarios into ways to play: the chapters of campaigns, endless waves, and battles that
// stand alone. It also says which chapters are open.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "content/content.h"
#include "game/progress.h"

#define TRAINING_CAMPAIGN "Training"

enum {
    CAMPAIGN_MOST_CHAPTERS = 256
};

// It points into the content.
typedef struct Campaign {
    const Scenario *chapters[CAMPAIGN_MOST_CHAPTERS]; // by number, and then by name
    int count;
} Campaign;

static inline bool campaign_has_chapter(const Scenario *scenario)
{
    return *scenario->chapter.campaign != '\0';
}

// Whether it stands alone and asks the player to last for ever.
bool campaign_is_endless(const Scenario *scenario);

static inline bool campaign_is_plain_battle(const Scenario *scenario)
{
    return !campaign_has_chapter(scenario) && !campaign_is_endless(scenario);
}

// A copy, for the caller to free, in which each player flies that class if the chapter offers it.
Scenario campaign_recast(const Scenario *scenario, const char *class_name);

Campaign campaign_named(const Content *content, const char *name);

// The first chapter is open, and so is any that is won or follows one that is. So are all lessons.
bool campaign_is_open(const Campaign *campaign, const Progress *progress, int chapter);

int campaign_count_won(const Campaign *campaign, const Progress *progress);

// The first that is not won, or else the last.
int campaign_next_to_fly(const Campaign *campaign, const Progress *progress);

// NULL after the last.
const Scenario *campaign_chapter_after(const Content *content, const Scenario *scenario);
