// What a campaign's file says: its missions in order, where they branch, what they unlock, and
// which variables and ships are carried from one to the next. Everything goes by name.
#pragma once

#include "match/scenario.h"

enum {
    CAMPAIGN_MOST_CHAPTERS = 256,
    CAMPAIGN_MOST_CARRIED = 256, // variables, and again ships
    CAMPAIGN_MOST_BRANCHES = 4   // side by side
};

// What became of a named ship in the last mission that it was in.
typedef enum Fate {
    FATE_SURVIVED, // whether it stayed or escaped
    FATE_DESTROYED,
    FATE_CAPTURED,
    FATE_COUNT
} Fate;

typedef struct Unlocks {
    char (*ships)[NAME_SIZE];
    uint32_t ship_count;
    char (*weapons)[NAME_SIZE];
    uint32_t weapon_count;
} Unlocks;

typedef struct CampaignMission {
    char scenario[NAME_SIZE];
    char branch[NAME_SIZE]; // neighbours that share one are alternatives; may be empty
    char condition[EXPRESSION_SIZE];
    char hint[MISSION_LINE_SIZE]; // shown while the condition keeps it shut
    Unlocks unlocks;
} CampaignMission;

typedef struct CampaignShip {
    char id[NAME_SIZE];
    char title[NAME_SIZE];
} CampaignShip;

typedef struct CampaignNote {
    char condition[EXPRESSION_SIZE];
    char text[MISSION_LINE_SIZE];
} CampaignNote;

// It owns its arrays.
typedef struct CampaignDef {
    char name[NAME_SIZE];  // of its file
    char title[NAME_SIZE]; // by which its scenarios' chapters know it
    char description[4 * NAME_SIZE];
    Unlocks unlocks; // from the start
    CampaignMission *missions;
    uint32_t mission_count;
    char (*variables)[NAME_SIZE];
    uint32_t variable_count;
    CampaignShip *ships;
    uint32_t ship_count;
    CampaignNote *notes;
    uint32_t note_count;
} CampaignDef;

extern const char *const FATE_NAMES[FATE_COUNT];

// A named ship has a variable for each fate, and after those one that counts its lost parts.
enum {
    SHIP_VARIABLE_LOST_PARTS = FATE_COUNT,
    SHIP_VARIABLE_COUNT
};

void campaign_def_ship_variable(const char *ship, int which, char name[NAME_SIZE]);

// All that the campaign's conditions may name, each at 0. The caller frees them.
Variable *campaign_def_variables(const CampaignDef *def, uint32_t *count);

// NULL if the file does not list the scenario.
const CampaignMission *campaign_def_mission(const CampaignDef *def, const char *scenario);
