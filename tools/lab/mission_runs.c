#include "tools/lab/mission_runs.h"

#include <inttypes.h>

#include "match/mission/mission.h"
#include "tools/lab/batch.h"
#include "tools/lab/stand_in.h"

typedef struct Counting {
    const MissionRuns *runs;
    MissionTally *tally;
} Counting;

// What is seen tick by tick in one run.
typedef struct Watch {
    uint32_t first_shot_tick; // 0 until there is one
    uint32_t last_shot_tick;
    uint32_t quiet_ticks;
    uint32_t longest_quiet_ticks;
    double damage[MISSION_MAX_OBJECTIVES];
    uint32_t destroyed[MISSION_MAX_OBJECTIVES];
} Watch;

bool mission_runs_guards(const Objective *objective)
{
    return objective->kind == OBJECTIVE_PROTECT || objective->kind == OBJECTIVE_ESCORT;
}

double mission_runs_quiet_share(const MissionTally *tally)
{
    uint64_t ticks = 0;
    for (MissionEnd end = 0; end < MISSION_END_COUNT; end++) {
        ticks += tally->ticks[end];
    }
    return ticks > 0 ? (double)tally->quiet_ticks / (double)ticks : 0;
}

static void end_silence(Watch *watch, uint32_t tick)
{
    uint32_t length = tick - watch->last_shot_tick;
    if (length >= LULL_TICKS) {
        watch->quiet_ticks += length;
        watch->longest_quiet_ticks = u32_max(watch->longest_quiet_ticks, length);
    }
    watch->last_shot_tick = tick;
    watch->first_shot_tick = watch->first_shot_tick > 0 ? watch->first_shot_tick : tick;
}

static bool is_about(const Match *match, uint32_t objective, uint32_t slot)
{
    SlotList list;
    mission_objective_ships(match, objective, &list);
    for (uint32_t i = 0; i < list.count; i++) {
        if (list.slots[i] == slot) {
            return true;
        }
    }
    return false;
}

static void note_harm(Watch *watch, const Match *match, const Event *event)
{
    const World *world = match_world(match);
    const Ship *victim = world_find_ship(world, event->ship);
    const Ship *attacker = world_find_ship(world, event->other);
    bool by_enemy = attacker && teams_are_hostile(attacker->team, match_players_team(match));
    for (uint32_t i = 0; victim && i < mission_objective_count(match); i++) {
        if (mission_runs_guards(&match_scenario(match)->objectives[i]) &&
            is_about(match, i, world_index_of(world, victim))) {
            watch->damage[i] += by_enemy ? event->shield_damage + event->part_damage : 0;
            watch->destroyed[i] += event->type == EVENT_DESTROYED;
        }
    }
}

static void watch_tick(Watch *watch, const Match *match)
{
    const EventList *events = &match_world(match)->events;
    for (const Event *event = events->events; event < events->events + events->count; event++) {
        if (event->type == EVENT_SHOT) {
            end_silence(watch, match_tick(match));
        } else if (event->type == EVENT_HIT || event->type == EVENT_DESTROYED) {
            note_harm(watch, match, event);
        }
    }
}

MissionEnd mission_runs_end_of(const Match *match)
{
    if (match_outcome(match) == OUTCOME_WON && match_winner(match) == match_players_team(match)) {
        return MISSION_WON;
    }
    bool time_is_up = match_tick(match) >= match_tick_limit(match);
    return match_outcome(match) == OUTCOME_DRAWN && time_is_up ? MISSION_TIMED_OUT : MISSION_LOST;
}

static void add_run(MissionTally *tally, const Match *match, const Watch *watch)
{
    MissionEnd end = mission_runs_end_of(match);
    tally->ends[end]++;
    tally->ticks[end] += match_tick(match);
    tally->shot_down += match_seat_count(match) > 0 && match_seat(match, 0)->deaths > 0;
    tally->first_shot_ticks += watch->first_shot_tick;
    tally->quiet_ticks += watch->quiet_ticks;
    tally->longest_quiet_ticks += watch->longest_quiet_ticks;
    for (uint32_t i = 0; i < match_scenario(match)->variable_count; i++) {
        tally->variables[i] += mission_variable(match, i);
    }
    for (uint32_t i = 0; i < mission_objective_count(match); i++) {
        tally->met[i] += mission_objective(match, i)->status == OBJECTIVE_MET;
        tally->failed[i] += mission_objective(match, i)->status == OBJECTIVE_FAILED;
        tally->guarded[i].attacked += watch->damage[i] > 0;
        tally->guarded[i].damage += (uint64_t)watch->damage[i];
        tally->guarded[i].destroyed += watch->destroyed[i];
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
    Watch watch = {0};
    while (match_outcome(match) == OUTCOME_OPEN) {
        Frame frame = stand_in_frame(&stand_in, match);
        match_step(match, &frame);
        watch_tick(&watch, match);
    }
    end_silence(&watch, match_tick(match));
    mutex_lock(lock);
    add_run(counting->tally, match, &watch);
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
