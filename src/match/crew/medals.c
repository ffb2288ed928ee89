#include "match/crew/medals.h"

#include "match/crew/crew.h"
#include "match/mission/mission.h"

// Whether only a player can meet it, so that meeting it is something that a player did.
static bool is_players_deed(const Objective *objective)
{
    bool by_players = objective->ships[0] == '\0' || text_equal(objective->ships, PLAYERS_NAME);
    return objective->kind == OBJECTIVE_PERFORM || objective->kind == OBJECTIVE_SCAN ||
           objective->kind == OBJECTIVE_CARRY ||
           ((objective->kind == OBJECTIVE_REACH || objective->kind == OBJECTIVE_STAY_NEAR) &&
            by_players);
}

MedalVerdict medals_judge(const Match *match, uint32_t seat, uint32_t objective)
{
    const Seat *own = match_seat(match, seat);
    const SeatTally *tally = crew_tally(match, seat);
    if (mission_objective(match, objective)->status != OBJECTIVE_MET) {
        return MEDAL_OBJECTIVE_NOT_MET;
    }
    if (match_outcome(match) != OUTCOME_WON || match_winner(match) != own->team) {
        return MEDAL_MISSION_NOT_WON;
    }
    if (own->deaths > tally->ejections) {
        return MEDAL_PLAYER_KILLED;
    }
    bool fought = own->kills > 0 || tally->parts_destroyed > 0;
    return fought || is_players_deed(&match_scenario(match)->objectives[objective])
               ? MEDAL_EARNED
               : MEDAL_PLAYER_IDLE;
}
