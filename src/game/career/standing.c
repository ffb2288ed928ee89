#include "game/career/standing.h"

#include "game/campaign.h"

// A scenario that has gone with its mod counts as a mission.
static bool is_lesson(const Content *content, const char *name)
{
    uint32_t index =
        text_find_sorted(content->scenarios, content->scenario_count, sizeof(Scenario), name);
    return index != UINT32_MAX &&
           text_equal(content->scenarios[index].chapter.campaign, TRAINING_CAMPAIGN);
}

Standing standing_of(const Career *career, const Progress *progress, const Content *content)
{
    Standing standing = {0};
    for (size_t i = 0; i < progress->all.count; i++) {
        const Achievement *achievement = &progress->all.items[i];
        *(is_lesson(content, achievement->scenario) ? &standing.lessons : &standing.missions) +=
            achievement->won;
        standing.medals += achievement->medal_count;
    }
    standing.points =
        POINTS_FOR_A_MISSION * standing.missions + POINTS_FOR_A_LESSON * standing.lessons +
        POINTS_FOR_A_MEDAL * standing.medals + POINTS_FOR_A_KILL * career->record.figures.kills;
    const SquadronDef *def = definitions_find_squadron(content->definitions, DEFAULT_SQUADRON);
    for (uint32_t i = 0; def && i < def->rank_count && !standing.next; i++) {
        if (def->ranks[i].points <= standing.points) {
            standing.rank = &def->ranks[i];
            standing.level++;
        } else {
            standing.next = &def->ranks[i];
        }
    }
    return standing;
}
