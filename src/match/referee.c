#include "match/referee.h"

static const Field VERDICT_FIELDS[] = {
    FIELD(Verdict, outcome, FIELD_U16),
    FIELD(Verdict, winner, FIELD_U16),
};
const RecordType VERDICT_RECORD = RECORD_TYPE(Verdict, VERDICT_FIELDS);

static const Verdict OPEN = {OUTCOME_OPEN, TEAM_NEUTRAL};
static const Verdict DRAWN = {OUTCOME_DRAWN, TEAM_NEUTRAL};

uint32_t match_tick_limit(const Match *match)
{
    double chosen = match->setup.rules.time_limit;
    return ticks_from_seconds(chosen > 0 ? chosen : match->setup.scenario->time_limit);
}

uint32_t match_team_score(const Match *match, uint16_t team)
{
    uint32_t score = 0;
    for (uint32_t i = 0; i < match->roster->seat_count; i++) {
        score += match->seats[i].team == team ? match->seats[i].kills : 0;
    }
    return score;
}

static bool time_is_up(const Match *match)
{
    return match_tick(match) >= match_tick_limit(match);
}

static Verdict judge_by_survival(const Match *match)
{
    const Verdict undecided = time_is_up(match) ? DRAWN : OPEN;
    uint32_t fighting_teams = match->roster->team_count - 1;
    if (fighting_teams < 2) {
        return undecided;
    }
    uint16_t standing = TEAM_NEUTRAL;
    for (uint32_t i = 0; i < match->world->ship_count; i++) {
        const Ship *ship = &match->world->ships[i];
        if (ship->status != SHIP_FLYING || ship->team == TEAM_NEUTRAL) {
            continue;
        }
        if (teams_are_hostile(standing, ship->team)) {
            return undecided;
        }
        standing = ship->team;
    }
    return standing == TEAM_NEUTRAL ? DRAWN : (Verdict){OUTCOME_WON, standing};
}

static Verdict judge_by_score(const Match *match)
{
    Verdict leading = DRAWN;
    uint32_t best = 0;
    for (uint32_t i = 0; i < match->roster->seat_count; i++) {
        uint16_t team = match->seats[i].team;
        uint32_t score = match_team_score(match, team);
        if (score > best) {
            best = score;
            leading = (Verdict){OUTCOME_WON, team};
        } else if (score == best && team != leading.winner) {
            leading = DRAWN;
        }
    }
    uint32_t limit = match->setup.rules.kill_limit;
    return time_is_up(match) || (limit > 0 && best >= limit) ? leading : OPEN;
}

void referee_judge(Match *match)
{
    if (match->verdict.outcome == OUTCOME_OPEN) {
        const MatchRules *rules = &match->setup.rules;
        bool by_score = rules->mode != MODE_CO_OP && rules->respawn_delay > 0;
        match->verdict = by_score ? judge_by_score(match) : judge_by_survival(match);
    }
}

bool referee_validate(const Match *match, Error *error)
{
    const Verdict *verdict = &match->verdict;
    bool is_sound = verdict->outcome < OUTCOME_COUNT &&
                    verdict->winner < match->roster->team_count &&
                    (verdict->outcome == OUTCOME_WON) == (verdict->winner != TEAM_NEUTRAL);
    return is_sound || FAIL(error, "the verdict is not one that a match can have");
}
