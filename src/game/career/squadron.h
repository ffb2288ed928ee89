// The pilots who fly with the player through one campaign: who they are, who flies next, and what
// each mission does to them.
//
// Only the first win of a mission changes a squadron, and that for good. A mission that is failed
// or left has not happened, and one that is flown again after a win is an exercise.
#pragma once

#include "game/career/flight_report.h"

enum {
    SQUADRON_MOST_FALLEN = 1000, // the roll keeps the latest
    SQUADRON_MOST_MISSIONS = 1000,
    CAREER_MOST_COUNT = 1000000000 // at which any figure stops
};

// It holds all that it needs, so a pilot outlives the mod that they came from.
typedef struct SquadronPilot {
    Recruit person; // with the experience that they have now
    uint32_t missions;
    uint32_t kills;
    uint32_t ejections;
    double strain; // from 0 to 1: how shaken they are
} SquadronPilot;

typedef struct FallenPilot {
    SquadronPilot pilot;
    char mission[NAME_SIZE]; // its title
    char lost_to[REPORT_PHRASE_SIZE];
} FallenPilot;

typedef struct MissionName {
    char scenario[NAME_SIZE];
} MissionName;

// Zero is one that has yet to be founded. It owns its two lists.
typedef struct Squadron {
    char campaign[NAME_SIZE];
    SquadronPilot pilots[SQUADRON_MOST_ACTIVE]; // in the order in which they take a mission's ships
    uint32_t pilot_count;
    FallenPilot *fallen;
    uint32_t fallen_count;
    MissionName *won;
    uint32_t won_count;
} Squadron;

typedef enum PilotMood {
    MOOD_READY,
    MOOD_UNEASY,
    MOOD_SHAKEN,
    MOOD_COUNT
} PilotMood;

void squadron_free(Squadron *squadron);

// The file that a campaign's pilots come from, or NULL.
const SquadronDef *squadron_def_for(const Definitions *definitions, const char *campaign);

// Takes on pilots until the squadron is at full strength. The file may be NULL.
void squadron_recruit(Squadron *squadron, const SquadronDef *def);

// NULL unless they are alive and in the squadron.
const SquadronPilot *squadron_find(const Squadron *squadron, const char *callsign);

// Has the two change places. Nothing happens unless both are alive.
void squadron_swap(Squadron *squadron, const char *first, const char *second);

bool squadron_has_won(const Squadron *squadron, const char *scenario);

// The entry whose ship the pilot in that place would fly, or NULL if they would rest.
const ScenarioShip *squadron_entry_of(const Scenario *scenario, uint32_t place);

// Adds the pilots, in their order, to the crews of the scenario's `squadron` entries.
void squadron_crew(const Squadron *squadron, const Definitions *definitions, Scenario *scenario);

// True if the mission was one that changes the squadron. It leaves the gaps unfilled.
bool squadron_record(Squadron *squadron, const FlightReport *report);

PilotMood squadron_mood(const SquadronPilot *pilot);

// "Green", "Seasoned" and so on.
const char *squadron_skill_title(double experience);
