// Where the player stands in a campaign: which chapters are open, which branch was taken, and what
// has been carried along the way. It is worked out afresh from the progress each time.
#pragma once

#include "game/campaign.h"

typedef enum ChapterStatus {
    CHAPTER_LOCKED, // the campaign has not got so far
    CHAPTER_SHUT,   // it has, but the mission's condition does not hold
    CHAPTER_OPEN,   // from here on, it can be flown
    CHAPTER_SKIPPED,
    CHAPTER_WON
} ChapterStatus;

typedef struct CampaignPath {
    ChapterStatus status[CAMPAIGN_MOST_CHAPTERS];
    bool taken[CAMPAIGN_MOST_CHAPTERS]; // it is the one of its stage that counts
} CampaignPath;

// A stage is reached once the one before it is won or skipped, or has nothing to offer. A chapter
// that is won stays open whatever changes before it, and so do all lessons.
CampaignPath campaign_path_of(const Campaign *campaign, const Progress *progress);

// What the stages before that one have left. The caller frees it.
CarriedState campaign_path_carried(const Campaign *campaign, const Progress *progress, int stage);

// How many stages are behind the player, not counting any that offer nothing.
int campaign_path_count_done(const Campaign *campaign, const Progress *progress, int *total);

// The first open chapter that holds the player up, or else the last that is open.
int campaign_path_next(const Campaign *campaign, const Progress *progress);

// The chapter that follows. NULL after the last, and where the player has a choice.
const Scenario *campaign_path_after(const Content *content, const Progress *progress,
                                    const Scenario *scenario);

// Changes a copy of one of the content's scenarios to suit what the player has carried to it.
void campaign_path_carry_in(const Content *content, const Progress *progress, Scenario *scenario);
