#include "tools/lab/mission_runs.h"

#include <inttypes.h>

#include "match/mission/mission.h"
#include "tools/lab/batch.h"
#include "tools/lab/stand_in.h"

typedef struct Counting {
    const MissionRuns *runs;
    MissionTally *tally;
} Counting;

MissionEnd mission_runs_end_of(const Match *match)
{
    if (match_outcome(match) == OUTCOME_WON && match_winner(match) == match_players_team(match)) {
        return MISSION_WON;
    }
    bool time_is_up = match_tick(match) >= match_tick_limit(match);
    return match_outcome(match) == OUTCOME_DRAWN && time_is_up ? MISSION_TIMED_OUT : MISSION_LOST;
}

static void add_run(MissionTally *tally, const Match *match)
{
    MissionEnd end = mission_runs_end_of(match);
    tally->ends[end]++;
    tally->ticks[end] += match_tick(match);
    for (uint32_t i = 0; i < mission_objective_count(match); i++) {
        tally->met[i] += mission_objective(match, i)->status == OBJECTIVE_MET;
        tally->failed[i] += mission_objective(match, i)->status == OBJECTIVE_FAILED;
    }
    for (uint32_t i = 0; i < match_scenario(match)->trigger_count; i++) {
        tally->fired[i] += mission_trigger_firings(match, i) > 0;
    }
}

static bool fly_and_add(void *context, uint64_t number, Mutex *lock, Error *error)
{
    const Counting *counting = context;
    MatchSetup setup = counting->runs->setup;
    setup.seed += number;
    Match *match = match_create(&setup, error);
    if (!match) {
        error_add_context(error, "seed %" PRIu64, setup.seed);
        return false;
    }
    StandIn stand_in = stand_in_make(match, counting->runs->pilot);
    while (match_outcome(match) == OUTCOME_OPEN) {
        Frame frame = stand_in_frame(&stand_in, match);
        match_step(match, &frame);
    }
    mutex_lock(lock);
    add_run(counting->tally, match);
    mutex_unlock(lock);
    stand_in_free(&stand_in);
    match_destroy(match);
    return true;
}

bool mission_runs_fly(const MissionRuns *runs, uint32_t threads, MissionTally *tally, Error *error)
{
    *tally = (MissionTally){0};
    return batch_run(fly_and_add, &(Counting){runs, tally}, runs->count, threads, error);
}
