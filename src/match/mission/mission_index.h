// A scenario's mission with its names looked up: ships as slots, and ids as steps. It is made once,
// and never changes.
#pragma once

#include "match/mission/formula.h"
#include "match/scenario.h"

#define NO_CARRIER UINT32_MAX

// What objectives and triggers have in common.
typedef struct IndexedStep {
    uint32_t after;
    Selection ships; // less those that cannot arrive until this step is done
    Selection near;
    Formula condition;
    bool may_be_called_off; // by an `if`, an `unless` or a `cancel`
} IndexedStep;

typedef struct IndexedObjective {
    const Objective *def;
    IndexedStep step;
    Formula goal;
    Formula fail_if;
    uint32_t first_mark; // its ships' place among the match's CountedShip records
} IndexedObjective;

typedef struct IndexedTrigger {
    const Trigger *def;
    IndexedStep step;
    uint32_t unless;
    uint32_t cancelled;
    Formula assignments;
    uint64_t assigned; // a bit for each variable that it sets
    Selection arrivals;
    Selection broken;
    Selection destroyed;
    Selection swayed;
    Selection ordered[TRIGGER_MAX_ORDERS];
    Selection subjects[TRIGGER_MAX_ORDERS];
} IndexedTrigger;

typedef struct IndexedSlot {
    const ScenarioShip *entry;
    uint32_t member;
    uint32_t carrier;    // the slot of the ship that it is aboard, or NO_CARRIER
    bool is_left_out;    // by its entry's `if`, so that no name takes it in
    bool arrives_later;  // it is absent until a trigger brings it in
    bool is_sent_places; // some trigger gives it a destination, or a ship to follow
} IndexedSlot;

// Zero is no mission.
typedef struct MissionIndex {
    IndexedObjective *objectives;
    uint32_t objective_count;
    IndexedTrigger *triggers;
    uint32_t trigger_count;
    IndexedSlot *slots; // for the scenario's ships; none if there is no mission
    uint32_t slot_count;
    uint32_t mark_count;
    bool has_cargo;
} MissionIndex;

// The index borrows the scenario. A name that means nothing chooses no ships and no step; the data
// loader refuses such a file.
MissionIndex mission_index_make(const Scenario *scenario);

// The same with no entry left out, for checks that must hold whatever the variables start at.
MissionIndex mission_index_make_whole(const Scenario *scenario);

void mission_index_free(MissionIndex *mission);

static inline uint32_t mission_index_step_count(const MissionIndex *mission)
{
    return mission->objective_count + mission->trigger_count;
}

static inline IndexedStep *mission_index_step(const MissionIndex *mission, uint32_t step)
{
    return step < mission->objective_count
               ? &mission->objectives[step].step
               : &mission->triggers[step - mission->objective_count].step;
}

// NULL if the step is an objective.
static inline const IndexedTrigger *mission_index_trigger(const MissionIndex *mission,
                                                          uint32_t step)
{
    return step < mission->objective_count ? NULL
                                           : &mission->triggers[step - mission->objective_count];
}

static inline bool mission_index_arrives_later(const MissionIndex *mission, uint32_t slot)
{
    return slot < mission->slot_count && mission->slots[slot].arrives_later;
}

// Whether that firing of a trigger, counted from 1, brings the slot's ship.
bool mission_index_comes_in_wave(const MissionIndex *mission, uint32_t slot, uint32_t wave);
