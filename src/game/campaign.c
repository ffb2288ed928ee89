#include "game/campaign.h"

#include <string.h>

static const CampaignDef *find_file(const Content *content, const char *title)
{
    for (uint32_t i = 0; i < content->campaign_count; i++) {
        if (text_equal(content->campaigns[i].title, title)) {
            return &content->campaigns[i];
        }
    }
    return NULL;
}

static bool are_alternatives(const Campaign *campaign, int first, int second)
{
    const CampaignMission *a = campaign_mission(campaign, first);
    const CampaignMission *b = campaign_mission(campaign, second);
    return a && b == a + 1 && *a->branch && text_equal(a->branch, b->branch);
}

static bool comes_before(const Scenario *a, const Scenario *b)
{
    return a->chapter.number != b->chapter.number ? a->chapter.number < b->chapter.number
                                                  : strcmp(a->name, b->name) < 0;
}

// By number and then by name, but never into the middle of a fork.
static void insert(Campaign *campaign, const Scenario *scenario)
{
    int place = campaign->count;
    while (place > 0 &&
           (comes_before(scenario, campaign->chapters[place - 1]) ||
            (place < campaign->count && are_alternatives(campaign, place - 1, place)))) {
        place--;
    }
    for (int i = campaign->count++; i > place; i--) {
        campaign->chapters[i] = campaign->chapters[i - 1];
    }
    campaign->chapters[place] = scenario;
}

Campaign campaign_named(const Content *content, const char *title)
{
    Campaign campaign = {.def = find_file(content, title)};
    for (uint32_t i = 0; campaign.def && i < campaign.def->mission_count; i++) {
        Error error;
        const Scenario *scenario =
            content_find_scenario(content, campaign.def->missions[i].scenario, &error);
        if (text_equal(scenario->chapter.campaign, title)) {
            campaign.chapters[campaign.count++] = scenario;
        }
    }
    for (uint32_t i = 0; *title && i < content->scenario_count; i++) {
        const Scenario *scenario = &content->scenarios[i];
        if (text_equal(scenario->chapter.campaign, title) &&
            campaign.count < CAMPAIGN_MOST_CHAPTERS &&
            campaign_find(&campaign, scenario->name) < 0) {
            insert(&campaign, scenario);
        }
    }
    for (int i = 0; i < campaign.count; i++) {
        if (i == 0 || !are_alternatives(&campaign, i - 1, i)) {
            campaign.stages[campaign.stage_count++] = i;
        }
    }
    campaign.stages[campaign.stage_count] = campaign.count;
    return campaign;
}

int campaign_find(const Campaign *campaign, const char *scenario)
{
    int chapter = campaign->count - 1;
    while (chapter >= 0 && !text_equal(campaign->chapters[chapter]->name, scenario)) {
        chapter--;
    }
    return chapter;
}

const CampaignMission *campaign_mission(const Campaign *campaign, int chapter)
{
    return campaign->def ? campaign_def_mission(campaign->def, campaign->chapters[chapter]->name)
                         : NULL;
}

int campaign_stage_of(const Campaign *campaign, int chapter)
{
    int stage = 0;
    while (campaign->stages[stage + 1] <= chapter) {
        stage++;
    }
    return stage;
}

bool campaign_stage_is_fork(const Campaign *campaign, int stage)
{
    return campaign->stages[stage + 1] - campaign->stages[stage] > 1;
}

static bool includes(const Unlocks *unlocks, SourceKind kind, const char *name)
{
    bool is_ship = kind == SOURCE_SHIP;
    for (uint32_t i = 0; i < (is_ship ? unlocks->ship_count : unlocks->weapon_count); i++) {
        if (text_equal(is_ship ? unlocks->ships[i] : unlocks->weapons[i], name)) {
            return true;
        }
    }
    return false;
}

bool campaign_has_unlocks(const Campaign *campaign)
{
    const CampaignDef *def = campaign->def;
    uint32_t count = def ? def->unlocks.ship_count + def->unlocks.weapon_count : 0;
    for (uint32_t i = 0; def && i < def->mission_count; i++) {
        count += def->missions[i].unlocks.ship_count + def->missions[i].unlocks.weapon_count;
    }
    return count > 0;
}

static bool gives(const Campaign *campaign, int chapter, SourceKind kind, const char *name)
{
    const CampaignMission *mission = campaign_mission(campaign, chapter);
    return mission && includes(&mission->unlocks, kind, name);
}

bool campaign_has_unlocked(const Campaign *campaign, const Progress *progress, SourceKind kind,
                           const char *name)
{
    for (int i = 0; i < campaign->count; i++) {
        const Achievement *record = progress_of(progress, campaign->chapters[i]->name);
        if ((record->won || record->skipped) && gives(campaign, i, kind, name)) {
            return true;
        }
    }
    return campaign->def && includes(&campaign->def->unlocks, kind, name);
}

const Scenario *campaign_unlocker(const Campaign *campaign, SourceKind kind, const char *name)
{
    for (int i = 0; i < campaign->count; i++) {
        if (gives(campaign, i, kind, name)) {
            return campaign->chapters[i];
        }
    }
    return NULL;
}

bool campaign_has_prize(const Campaign *campaign, const Progress *progress, const char *class_name)
{
    for (int i = 0; i < campaign->count; i++) {
        if (achievement_has_prize(progress_of(progress, campaign->chapters[i]->name), class_name)) {
            return true;
        }
    }
    return false;
}

bool campaign_may_skip(const Progress *progress, const Scenario *scenario)
{
    const Achievement *record = progress_of(progress, scenario->name);
    return record->failures >= FAILURES_BEFORE_SKIP && !record->won && !record->skipped &&
           !text_equal(scenario->chapter.campaign, TRAINING_CAMPAIGN);
}

void campaign_record(const Content *content, Progress *progress, const Match *match, uint32_t seat)
{
    const Scenario *scenario = match_scenario(match);
    const CampaignDef *def = find_file(content, scenario->chapter.campaign);
    if (def && progress_is_win(match, seat)) {
        CarriedState left = carried_state_of_match(def, match);
        progress_carry_forward(progress, scenario->name, &left);
        carried_state_free(&left);
    }
}
