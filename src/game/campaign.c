#include "game/campaign.h"

static bool offers_class(const Chapter *chapter, const char *class_name)
{
    for (uint32_t i = 0; i < chapter->choice_count; i++) {
        if (text_equal(chapter->choices[i], class_name)) {
            return true;
        }
    }
    return false;
}

Scenario campaign_recast(const Scenario *scenario, const char *class_name)
{
    Scenario copy = scenario_copy(scenario);
    if (!offers_class(&scenario->chapter, class_name)) {
        return copy;
    }
    for (ScenarioShip *entry = copy.ships; entry < copy.ships + copy.ship_count; entry++) {
        if (text_equal(entry->pilot, PILOT_PLAYER) && !text_equal(entry->class_name, class_name)) {
            text_copy(entry->class_name, sizeof entry->class_name, class_name);
            entry->damage_count = 0; // it names the other class's parts
        }
    }
    return copy;
}

Campaign campaign_named(const Content *content, const char *name)
{
    Campaign campaign = {0};
    for (uint32_t i = 0; i < content->scenario_count; i++) {
        const Scenario *scenario = &content->scenarios[i];
        if (!text_equal(scenario->chapter.campaign, name) ||
            campaign.count == CAMPAIGN_MOST_CHAPTERS) {
            continue;
        }
        int place = campaign.count++;
        for (; place > 0 && campaign.chapters[place - 1]->chapter.number > scenario->chapter.number;
             place--) {
            campaign.chapters[place] = campaign.chapters[place - 1];
        }
        campaign.chapters[place] = scenario;
    }
    return campaign;
}

static bool is_won(const Campaign *campaign, const Progress *progress, int chapter)
{
    return progress_of(progress, campaign->chapters[chapter]->name)->won;
}

bool campaign_is_open(const Campaign *campaign, const Progress *progress, int chapter)
{
    return chapter == 0 || is_won(campaign, progress, chapter) ||
           is_won(campaign, progress, chapter - 1) ||
           text_equal(campaign->chapters[chapter]->chapter.campaign, TRAINING_CAMPAIGN);
}

int campaign_count_won(const Campaign *campaign, const Progress *progress)
{
    int count = 0;
    for (int i = 0; i < campaign->count; i++) {
        count += is_won(campaign, progress, i);
    }
    return count;
}

int campaign_next_to_fly(const Campaign *campaign, const Progress *progress)
{
    int chapter = 0;
    while (chapter + 1 < campaign->count && is_won(campaign, progress, chapter)) {
        chapter++;
    }
    return chapter;
}

const Scenario *campaign_chapter_after(const Content *content, const Scenario *scenario)
{
    Campaign campaign = campaign_named(content, scenario->chapter.campaign);
    for (int i = 1; i < campaign.count; i++) {
        if (text_equal(campaign.chapters[i - 1]->name, scenario->name)) {
            return campaign.chapters[i];
        }
    }
    return NULL;
}
