// A scenario's mission with its names looked up. It is part of the roster, and never changes.
#pragma once

#include "match/mission/mission.h"

typedef struct Selection {
    uint32_t *slots;
    uint32_t count;
    bool is_players; // and so found anew each time
} Selection;

typedef struct IndexedObjective {
    const Objective *def;
    uint32_t after;
    Selection ships;
    Selection near;
} IndexedObjective;

typedef struct IndexedTrigger {
    const Trigger *def;
    uint32_t after;
    uint32_t unless;
    Selection ships;
    Selection near;
    Selection arrivals;
    Selection ordered[TRIGGER_MAX_ORDERS];
    Selection subjects[TRIGGER_MAX_ORDERS];
} IndexedTrigger;

typedef struct MissionIndex {
    IndexedObjective *objectives;
    uint32_t objective_count;
    IndexedTrigger *triggers;
    uint32_t trigger_count;
    uint16_t team; // whose mission it is
} MissionIndex;

struct Roster;

// Fills the roster's mission index, and marks the slots that wait for a trigger. A name that means
// nothing chooses no ships and no step; the data loader refuses such a file.
void mission_index_make(struct Roster *roster, GameMode mode);
void mission_index_free(MissionIndex *mission);

void mission_index_select(const Match *match, const Selection *selection, SlotList *list);

// Whether a step has been done. NO_STEP has not.
bool mission_index_is_done(const Match *match, uint32_t step);

bool mission_index_is_at(const Match *match, const Ship *ship, const Place *place,
                         const Selection *near);
