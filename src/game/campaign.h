// The chapters of a campaign in their order, and what they unlock. They are the missions that its
// file lists, if it has one, with any other scenario that names it placed among them by number.
#pragma once

#include <stdbool.h>

#include "content/content.h"
#include "game/progress.h"

#define TRAINING_CAMPAIGN "Training"

enum {
    FAILURES_BEFORE_SKIP = 3
};

// It points into the content. A stage is one chapter, or a fork: several of which one is enough.
typedef struct Campaign {
    const CampaignDef *def; // NULL if it has no file
    const Scenario *chapters[CAMPAIGN_MOST_CHAPTERS];
    int count;
    int stages[CAMPAIGN_MOST_CHAPTERS + 1]; // the first chapter of each, and then `count`
    int stage_count;
} Campaign;

// By its title, which is a scenario's chapter.campaign. An unknown or empty one has no chapters.
Campaign campaign_named(const Content *content, const char *title);

// The chapter that is that scenario, or -1.
int campaign_find(const Campaign *campaign, const char *scenario);

// What the file says of a chapter; NULL if it has joined by itself.
const CampaignMission *campaign_mission(const Campaign *campaign, int chapter);

int campaign_stage_of(const Campaign *campaign, int chapter);
bool campaign_stage_is_fork(const Campaign *campaign, int stage);

// Whether its file names any unlocks at all.
bool campaign_has_unlocks(const Campaign *campaign);

// Of a SOURCE_SHIP or a SOURCE_WEAPON: whether it is there from the start, or any mission that
// gives it has been won or skipped, on whichever branch.
bool campaign_has_unlocked(const Campaign *campaign, const Progress *progress, SourceKind kind,
                           const char *name);

// The first mission that gives it, or NULL.
const Scenario *campaign_unlocker(const Campaign *campaign, SourceKind kind, const char *name);

// Whether a ship of that class was captured in any of its missions.
bool campaign_has_prize(const Campaign *campaign, const Progress *progress, const char *class_name);

// Whether the player has failed it often enough to be offered a way past, and has not got past yet.
bool campaign_may_skip(const Progress *progress, const Scenario *scenario);

// After progress_record: keeps what a won mission leaves to later ones, and carries it forward.
void campaign_record(const Content *content, Progress *progress, const Match *match, uint32_t seat);
