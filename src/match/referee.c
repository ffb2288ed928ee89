#include "match/referee.h"

#include "match/mission/conditions.h"
#include "match/mission/objectives.h"
#include "match/mission/prospects.h"
#include "match/mission/reachability.h"
#include "match/mission/triggers.h"

static const MatchResult OPEN = {.outcome = OUTCOME_OPEN};
static const MatchResult DRAWN = {.outcome = OUTCOME_DRAWN};

static MatchResult won_by(uint16_t team)
{
    return team == TEAM_NEUTRAL ? DRAWN : (MatchResult){.outcome = OUTCOME_WON, .winner = team};
}

static bool time_is_up(const Match *match)
{
    return match_tick(match) >= match_tick_limit(match);
}

// Whether any of its ships is flying, or with `or_coming`, may yet arrive.
static bool is_in_the_fight(const Match *match, const Wing *wing, bool or_coming)
{
    for (uint32_t slot = wing->first_slot; slot < wing->first_slot + wing->ship_count; slot++) {
        if (match->world->ships[slot].status == SHIP_FLYING ||
            (or_coming && reachability_arrivals_left(match, slot) > 0)) {
            return true;
        }
    }
    return false;
}

// How many teams other than `except` are in the fight, up to two. *team is then one of them.
static uint32_t count_teams(const Match *match, uint16_t except, bool or_coming, uint16_t *team)
{
    *team = TEAM_NEUTRAL;
    for (uint32_t i = 0; i < match_wing_count(match); i++) {
        const Squad *squad = &match->roster->squads[i];
        if (squad->team == TEAM_NEUTRAL || squad->team == except || squad->team == *team ||
            !is_in_the_fight(match, &squad->wing, or_coming)) {
            continue;
        }
        if (*team != TEAM_NEUTRAL) {
            return 2;
        }
        *team = squad->team;
    }
    return *team != TEAM_NEUTRAL;
}

// A team that has yet to arrive has not lost, but only one that is flying can win.
static MatchResult judge_by_survival(const Match *match)
{
    uint16_t team = TEAM_NEUTRAL;
    uint32_t fighting_teams = match->roster->team_count - 1;
    if (fighting_teams < 2 || count_teams(match, TEAM_NEUTRAL, true, &team) > 1) {
        return time_is_up(match) ? DRAWN : OPEN;
    }
    count_teams(match, TEAM_NEUTRAL, false, &team);
    return won_by(team);
}

static MatchResult judge_by_score(const Match *match)
{
    MatchResult leading = DRAWN;
    uint32_t best = 0;
    for (uint32_t i = 0; i < match->roster->seat_count; i++) {
        uint16_t team = match->seats[i].team;
        uint32_t score = match_team_score(match, team);
        if (score > best) {
            best = score;
            leading = won_by(team);
        } else if (score == best && team != leading.winner) {
            leading = DRAWN;
        }
    }
    uint32_t limit = match->setup.rules.kill_limit;
    return time_is_up(match) || (limit > 0 && best >= limit) ? leading : OPEN;
}

static bool team_is_flying(const World *world, uint16_t team)
{
    for (uint32_t i = 0; i < world->ship_count; i++) {
        if (world->ships[i].status == SHIP_FLYING && world->ships[i].team == team) {
            return true;
        }
    }
    return false;
}

// A seat that waits for a respawn is as good as flying.
static bool is_leaderless(const Match *match)
{
    SlotList players;
    conditions_select(match, &(Selection){.is_players = true}, &players);
    for (uint32_t i = 0; i < players.count; i++) {
        const Seat *seat = &match->seats[match_seat_of(match, players.slots[i])];
        if (match->world->ships[seat->slot].status == SHIP_FLYING || seat->arrival_tick != 0) {
            return false;
        }
    }
    return players.count > 0;
}

// Whether a player could still get a ship: one that a pilot of their team flies, now or later.
static bool has_ship_to_take_over(const Match *match)
{
    for (uint32_t i = 0; i < match_wing_count(match); i++) {
        const Squad *squad = &match->roster->squads[i];
        if (squad->team == match->roster->players_team && squad->profile &&
            is_in_the_fight(match, &squad->wing, true)) {
            return true;
        }
    }
    return false;
}

static MatchResult judge_defeat(const Match *match)
{
    uint16_t opponent = TEAM_NEUTRAL;
    return count_teams(match, match->roster->players_team, false, &opponent) == 1
               ? won_by(opponent)
               : (MatchResult){.outcome = OUTCOME_LOST};
}

static MatchResult judge_mission(Match *match)
{
    uint16_t team = match->roster->players_team;
    uint32_t leaderless = is_leaderless(match) ? match->result.leaderless_ticks + 1 : 0;
    objectives_judge(match);

    MatchResult result = time_is_up(match) ? DRAWN : OPEN;
    const Trigger *decider = mission_decider(match);
    bool failed = objectives_have_failed(match) || (decider && decider->lose[0] != '\0');
    if (!failed && (decider || objectives_are_met(match))) {
        result = won_by(team);
    } else if (failed || leaderless >= LEADERLESS_LIMIT_TICKS ||
               (leaderless > 0 && !has_ship_to_take_over(match)) ||
               !team_is_flying(match->world, team)) {
        result = judge_defeat(match);
    } else if (!objectives_set_a_task(match)) {
        result = judge_by_survival(match);
    }
    if (result.outcome == OUTCOME_WON && result.winner == team) {
        objectives_close(match);
    }
    result.decided_by =
        decider && failed == (decider->lose[0] != '\0') ? match->result.decided_by : 0;
    result.leaderless_ticks = result.outcome == OUTCOME_OPEN ? leaderless : 0;
    return result;
}

void referee_judge(Match *match)
{
    const MatchRules *rules = &match->setup.rules;
    if (match->result.outcome != OUTCOME_OPEN) {
        return;
    }
    prospects_update(match);
    if (match->roster->mission.objective_count > 0 || mission_decider(match)) {
        match->result = judge_mission(match);
    } else if (rules->mode != MODE_CO_OP && rules->respawn_delay > 0) {
        match->result = judge_by_score(match);
    } else {
        match->result = judge_by_survival(match);
    }
    if (match->result.outcome != OUTCOME_OPEN) {
        triggers_speak_last_lines(match);
    }
}

bool referee_validate(const Match *match, Error *error)
{
    const MatchResult *result = &match->result;
    bool is_sound = result->outcome < OUTCOME_COUNT && result->winner < match->roster->team_count &&
                    result->decided_by <= match->roster->mission.trigger_count &&
                    (result->outcome == OUTCOME_WON) == (result->winner != TEAM_NEUTRAL);
    return is_sound || FAIL(error, "the verdict is not one that a match can have");
}
