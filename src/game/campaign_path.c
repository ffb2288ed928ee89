#include "game/campaign_path.h"

// The chapter of a stage that counts, or -1: the one whose result was chosen last, or else one that
// was won with no result kept, or else one that was skipped.
static int taken_in(const Campaign *campaign, const Progress *progress, int stage)
{
    int taken = -1;
    uint64_t best = 0;
    for (int i = campaign->stages[stage]; i < campaign->stages[stage + 1]; i++) {
        const char *name = campaign->chapters[i]->name;
        const Achievement *record = progress_of(progress, name);
        const MissionResult *result = mission_results_chosen(&progress->all.results, name);
        uint64_t weight = record->won ? 2 + (uint64_t)(result ? result->rank : 0) : record->skipped;
        if (weight > best) {
            taken = i;
            best = weight;
        }
    }
    return taken;
}

static void carry_through(const Campaign *campaign, const Progress *progress, int stage,
                          CarriedState *state)
{
    int taken = taken_in(campaign, progress, stage);
    const MissionResult *result =
        taken < 0 ? NULL
                  : mission_results_chosen(&progress->all.results, campaign->chapters[taken]->name);
    if (result) {
        carried_state_add(state, &result->carried);
    }
}

CarriedState campaign_path_carried(const Campaign *campaign, const Progress *progress, int stage)
{
    CarriedState state = {0};
    for (int before = 0; before < stage; before++) {
        carry_through(campaign, progress, before, &state);
    }
    return state;
}

static ChapterStatus status_of(const Campaign *campaign, const Progress *progress, int chapter,
                               const CarriedState *carried, bool reached)
{
    const Achievement *record = progress_of(progress, campaign->chapters[chapter]->name);
    const CampaignMission *mission = campaign_mission(campaign, chapter);
    if (record->won || record->skipped) {
        return record->won ? CHAPTER_WON : CHAPTER_SKIPPED;
    }
    if (!reached && !text_equal(campaign->chapters[chapter]->chapter.campaign, TRAINING_CAMPAIGN)) {
        return CHAPTER_LOCKED;
    }
    return !mission || carried_state_test(carried, campaign->def, mission->condition)
               ? CHAPTER_OPEN
               : CHAPTER_SHUT;
}

CampaignPath campaign_path_of(const Campaign *campaign, const Progress *progress)
{
    CampaignPath path = {0};
    CarriedState carried = {0};
    bool reached = true;
    bool passes_forks = false; // an old win had opened what is now beyond them
    for (int stage = 0; stage < campaign->stage_count; stage++) {
        bool offers = false;
        for (int i = campaign->stages[stage]; i < campaign->stages[stage + 1]; i++) {
            path.status[i] = status_of(campaign, progress, i, &carried, reached);
            offers |= path.status[i] >= CHAPTER_OPEN;
        }
        int taken = taken_in(campaign, progress, stage);
        passes_forks &= campaign_stage_is_fork(campaign, stage);
        if (taken >= 0) {
            path.taken[taken] = true;
            passes_forks |= progress_won_before_branches(progress, campaign->chapters[taken]->name);
        }
        reached = taken >= 0 || passes_forks || (reached && !offers);
        carry_through(campaign, progress, stage, &carried);
    }
    carried_state_free(&carried);
    return path;
}

static int count_with(const Campaign *campaign, const CampaignPath *path, int stage,
                      ChapterStatus least)
{
    int count = 0;
    for (int i = campaign->stages[stage]; i < campaign->stages[stage + 1]; i++) {
        count += path->status[i] >= least;
    }
    return count;
}

static bool offers_nothing(const Campaign *campaign, const CampaignPath *path, int stage)
{
    return count_with(campaign, path, stage, CHAPTER_SHUT) > 0 &&
           count_with(campaign, path, stage, CHAPTER_OPEN) == 0;
}

int campaign_path_count_done(const Campaign *campaign, const Progress *progress, int *total)
{
    CampaignPath path = campaign_path_of(campaign, progress);
    int count = 0;
    *total = 0;
    for (int stage = 0; stage < campaign->stage_count; stage++) {
        count += count_with(campaign, &path, stage, CHAPTER_SKIPPED) > 0;
        *total += !offers_nothing(campaign, &path, stage);
    }
    return count;
}

int campaign_path_next(const Campaign *campaign, const Progress *progress)
{
    CampaignPath path = campaign_path_of(campaign, progress);
    int last = 0;
    for (int i = 0; i < campaign->count; i++) {
        int stage = campaign_stage_of(campaign, i);
        bool is_passed = campaign_stage_is_fork(campaign, stage) &&
                         (count_with(campaign, &path, stage, CHAPTER_SKIPPED) > 0 ||
                          (stage + 1 < campaign->stage_count &&
                           count_with(campaign, &path, stage + 1, CHAPTER_SHUT) > 0));
        if (path.status[i] == CHAPTER_OPEN && !is_passed) {
            return i;
        }
        last = path.status[i] >= CHAPTER_OPEN ? i : last;
    }
    return last;
}

const Scenario *campaign_path_after(const Content *content, const Progress *progress,
                                    const Scenario *scenario)
{
    Campaign campaign = campaign_named(content, scenario->chapter.campaign);
    CampaignPath path = campaign_path_of(&campaign, progress);
    int chapter = campaign_find(&campaign, scenario->name);
    int stage = chapter < 0 ? campaign.stage_count : campaign_stage_of(&campaign, chapter) + 1;
    while (stage < campaign.stage_count && offers_nothing(&campaign, &path, stage)) {
        stage++;
    }
    if (stage == campaign.stage_count || count_with(&campaign, &path, stage, CHAPTER_OPEN) != 1) {
        return NULL;
    }
    int next = campaign.stages[stage];
    while (path.status[next] < CHAPTER_OPEN) {
        next++;
    }
    return campaign.chapters[next];
}

void campaign_path_carry_in(const Content *content, const Progress *progress, Scenario *scenario)
{
    Campaign campaign = campaign_named(content, scenario->chapter.campaign);
    int chapter = campaign_find(&campaign, scenario->name);
    if (chapter >= 0) {
        CarriedState carried =
            campaign_path_carried(&campaign, progress, campaign_stage_of(&campaign, chapter));
        carried_state_apply(&carried, &content->definitions->catalogue, scenario);
        carried_state_free(&carried);
    }
}
