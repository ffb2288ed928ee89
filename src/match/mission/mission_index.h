// A scenario's mission with its names looked up. It is part of the roster, and never changes.
#pragma once

#include "match/mission/mission.h"

typedef struct Selection {
    uint32_t *slots;
    uint32_t count;
    bool is_players; // and so found anew each time
} Selection;

typedef struct PlottedObjective {
    const Objective *def;
    uint32_t after;
    Selection ships;
    Selection near;
} PlottedObjective;

typedef struct PlottedTrigger {
    const Trigger *def;
    uint32_t after;
    uint32_t unless;
    Selection ships;
    Selection near;
    Selection arrivals;
    Selection ordered[TRIGGER_MAX_ORDERS];
    Selection subjects[TRIGGER_MAX_ORDERS];
} PlottedTrigger;

typedef struct Plot {
    PlottedObjective *objectives;
    uint32_t objective_count;
    PlottedTrigger *triggers;
    uint32_t trigger_count;
    uint16_t team; // whose mission it is
} Plot;

struct Roster;

// Fills the roster's plot, and marks the berths that wait for a trigger. A name that means nothing
// chooses no ships and no step; the data loader refuses such a file.
void plot_make(struct Roster *roster, GameMode mode);
void plot_free(Plot *plot);

void plot_select(const Match *match, const Selection *selection, Company *company);

// Whether a step has been done. NO_STEP has not.
bool plot_is_done(const Match *match, uint32_t step);

bool plot_is_at(const Match *match, const Ship *ship, const Place *place, const Selection *near);
