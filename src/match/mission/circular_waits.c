#include "match/mission/circular_waits.h"

#include <string.h>

#include "core/memory.h"

enum {
    MOST_STEPS = MISSION_MAX_OBJECTIVES + MISSION_MAX_TRIGGERS
};

// A dry run of the mission, in which a step is done as soon as all that it waits for has happened.
typedef struct DryRun {
    MissionIndex *mission;
    bool done[MOST_STEPS];
    bool *awaited;  // by slot: no step that is done has brought it in
    bool *follower; // by slot: scratch for is_in_a_circle
} DryRun;

// A repeating trigger goes on watching its ships, and so does an objective to keep them alive.
static bool waits_for_ships(const MissionIndex *mission, uint32_t step)
{
    const IndexedTrigger *trigger = mission_index_trigger(mission, step);
    if (trigger) {
        return !trigger->def->repeat && trigger_watches_ships(trigger->def);
    }
    return !objective_keeps_alive(mission->objectives[step].def);
}

static bool waits_for_any(const MissionIndex *mission, uint32_t step, const bool *slots)
{
    const Selection *ships = &mission_index_step(mission, step)->ships;
    for (uint32_t i = 0; i < ships->count && waits_for_ships(mission, step); i++) {
        if (slots[ships->slots[i]]) {
            return true;
        }
    }
    return false;
}

static bool is_next(const DryRun *run, uint32_t step)
{
    uint32_t after = mission_index_step(run->mission, step)->after;
    return !run->done[step] && (after == NO_STEP || run->done[after]);
}

static void do_all_that_can_be_done(DryRun *run)
{
    for (bool advanced = true; advanced;) {
        advanced = false;
        for (uint32_t step = 0; step < mission_index_step_count(run->mission); step++) {
            if (!is_next(run, step) || waits_for_any(run->mission, step, run->awaited)) {
                continue;
            }
            run->done[step] = advanced = true;
            const IndexedTrigger *trigger = mission_index_trigger(run->mission, step);
            for (uint32_t i = 0; trigger && i < trigger->arrivals.count; i++) {
                run->awaited[trigger->arrivals.slots[i]] = false;
            }
        }
    }
}

// Whether the step waits for a ship that is brought by itself, or by a step that waits for it.
static bool is_in_a_circle(DryRun *run, uint32_t origin)
{
    const MissionIndex *mission = run->mission;
    bool follows[MOST_STEPS] = {false};
    memset(run->follower, 0, mission->slot_count * sizeof(bool));
    for (bool grew = true; grew;) {
        grew = false;
        for (uint32_t step = 0; step < mission_index_step_count(mission); step++) {
            uint32_t after = mission_index_step(mission, step)->after;
            if (run->done[step] || follows[step] ||
                !(step == origin || (after != NO_STEP && follows[after]) ||
                  waits_for_any(mission, step, run->follower))) {
                continue;
            }
            follows[step] = grew = true;
            const IndexedTrigger *trigger = mission_index_trigger(mission, step);
            for (uint32_t i = 0; trigger && i < trigger->arrivals.count; i++) {
                uint32_t slot = trigger->arrivals.slots[i];
                run->follower[slot] = run->awaited[slot];
            }
        }
    }
    return waits_for_any(mission, origin, run->follower);
}

static bool keeps_some_ship(const DryRun *run, uint32_t step)
{
    const Selection *ships = &mission_index_step(run->mission, step)->ships;
    for (uint32_t i = 0; i < ships->count; i++) {
        if (!run->awaited[ships->slots[i]]) {
            return true;
        }
    }
    return false;
}

// The first step of a circle that would still be about some ship, or else the first of any circle.
// Triggers go first, so that objectives keep as many of their ships as they can.
static uint32_t find_step_to_release(DryRun *run)
{
    uint32_t count = mission_index_step_count(run->mission);
    for (uint32_t pass = 0; pass < 2; pass++) {
        for (uint32_t i = 0; i < count; i++) {
            uint32_t step = (run->mission->objective_count + i) % count;
            if (is_next(run, step) && keeps_some_ship(run, step) == (pass == 0) &&
                is_in_a_circle(run, step)) {
                return step;
            }
        }
    }
    return NO_STEP;
}

static void drop_awaited(Selection *ships, const bool *awaited)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < ships->count; i++) {
        if (!awaited[ships->slots[i]]) {
            ships->slots[kept++] = ships->slots[i];
        }
    }
    ships->count = kept;
}

void circular_waits_break(MissionIndex *mission)
{
    DryRun run = {
        .mission = mission,
        .awaited = MEMORY_NEW(MEMORY_MATCH, bool, mission->slot_count),
        .follower = MEMORY_NEW(MEMORY_MATCH, bool, mission->slot_count),
    };
    for (uint32_t slot = 0; slot < mission->slot_count; slot++) {
        run.awaited[slot] =
            mission->slots[slot].arrives_later && mission->slots[slot].carrier == NO_CARRIER;
    }
    for (;;) {
        do_all_that_can_be_done(&run);
        uint32_t step = find_step_to_release(&run);
        if (step == NO_STEP) {
            break;
        }
        drop_awaited(&mission_index_step(mission, step)->ships, run.awaited);
    }
    memory_free(run.awaited);
    memory_free(run.follower);
}
