// Sorts the scenarios that are chapters into campaigns, and says which chapters are open.
#pragma once

#include <stdbool.h>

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
