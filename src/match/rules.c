#include "match/rules.h"

#include "match/frame.h"

const char *const MODE_NAMES[MODE_COUNT] = {"co-op", "team-battle", "free-for-all"};
const char *const MODE_TITLES[MODE_COUNT] = {"Co-op", "Team battle", "Free-for-all"};

Difficulty rules_difficulty(const MatchRules *rules)
{
    double level = (double)DIFFICULTY_NORMAL + rules->harder;
    return (Difficulty)scalar_round(level, 0, DIFFICULTY_COUNT - 1);
}

void rules_set_difficulty(MatchRules *rules, Difficulty difficulty)
{
    rules->harder = (int32_t)difficulty - DIFFICULTY_NORMAL;
}

MatchRules rules_for_hosting(GameMode mode)
{
    return (MatchRules){
        .mode = mode,
        .seats = MATCH_MAX_SEATS,
        .filled_seats = 8,
        .kill_limit = 15,
        .time_limit = mode == MODE_CO_OP ? 0 : 600,
        .respawn_delay = 5,
        .protection = 3,
        .harmless_friendly_fire = true,
    };
}
