// What a scenario's file says, in the file's units: metres, seconds and degrees. Classes, teams,
// pilots and parts go by name, so a scenario stands apart from any one set of definitions.
// A scenario owns its arrays, which come from memory_alloc.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "ai/pilots.h"
#include "core/quat.h"
#include "core/text.h"
#include "match/crew/crew_def.h"
#include "match/mission/mission_def.h"

// The pilots that are not files, and the team that is hostile to nobody.
#define PILOT_PLAYER "player"
#define PILOT_NONE "none"
#define PILOT_SCRIPT "script"
#define NEUTRAL_TEAM_NAME "neutral"

// A step is an objective's index, or the number of objectives plus a trigger's.
#define NO_STEP UINT32_MAX

enum {
    SCENARIO_MAX_SHIPS = 50000,
    CHAPTER_MAX_CHOICES = 8,
    SCENARIO_DEFAULT_TIME_LIMIT = 1800, // seconds
    SHIP_ID_SIZE = NAME_SIZE + 8        // an entry's id, a dot and a number
};

typedef enum ScriptControl {
    SCRIPT_THROTTLE,
    SCRIPT_STRAFE_X,
    SCRIPT_STRAFE_Y,
    SCRIPT_PITCH,
    SCRIPT_YAW,
    SCRIPT_ROLL,
    SCRIPT_SHIELD_X, // the two halves of `shield_centre`
    SCRIPT_SHIELD_Y,
    SCRIPT_BOOST, // from here on, 0 is false and 1 is true
    SCRIPT_FIRE,
    SCRIPT_PULSE,
    SCRIPT_ASSIST,
    SCRIPT_CONTROL_COUNT
} ScriptControl;

// Steps may come in any order; of two for the same tick, the later in the list wins.
typedef struct ScriptStep {
    double at;
    bool sets[SCRIPT_CONTROL_COUNT];
    double values[SCRIPT_CONTROL_COUNT];
} ScriptStep;

typedef struct PartDamage {
    char part[NAME_SIZE];
    double fraction;
} PartDamage;

typedef struct MissingPart {
    char part[NAME_SIZE];
    char condition[EXPRESSION_SIZE]; // on the variables, as they start
} MissingPart;

// One entry of `ships`. With a count above 1 its ships are called id.1, id.2 and so on.
typedef struct ScenarioShip {
    char id[NAME_SIZE];
    char class_name[NAME_SIZE];
    char refit[NAME_SIZE]; // the name of its loadout (sim/loadout.h); empty for the standard one
    char team[NAME_SIZE];
    char pilot[NAME_SIZE];
    char group[NAME_SIZE];      // a name that the mission knows several entries by; may be empty
    char carrier[SHIP_ID_SIZE]; // the id of the ship whose hangar they start in; may be empty
    Waves waves;
    char condition[EXPRESSION_SIZE]; // on the variables; unless it holds, the ships never come
    PartList aboard;                 // the ship whose parts these ships are, until they come off
    MissingPart *missing;
    uint32_t missing_count;
    uint32_t count; // at least 1; a wing in formation behind its leader, unless scattered
    double scatter; // above 0, the ships are strewn within this radius, clear of all others
    uint32_t spare; // how many, from the last, are absent until somebody joins; never in a file
    DVec3 position;
    DVec3 velocity;
    Quat orientation; // need not be of unit length; all zeros is the identity
    DVec3 spin;
    double morale; // from 0 to 1, or MORALE_OF_PROFILE
    double shield_centre[2];
    PartDamage *damage;
    uint32_t damage_count;
    ScriptStep *script;
    uint32_t script_count;
    CrewMember *crew; // who flies its first ships
    uint32_t crew_count;
    bool squadron; // in a campaign, its crew comes from the player's squadron
} ScenarioShip;

// Colours are linear red, green and blue, from 0 to 1. Directions need not be of unit length.
typedef struct ScenarioPlanet {
    double size; // the angle that its disc spans; 0 for no planet
    DVec3 direction;
    double colour[3];
    double atmosphere[3];
    bool rings;
} ScenarioPlanet;

// It changes nothing in the simulation.
typedef struct ScenarioSky {
    uint32_t seed;
    double nebula[2][3];
    DVec3 sun; // the direction towards it
    ScenarioPlanet planet;
} ScenarioSky;

// A scenario's place in a campaign, and the story told round it. The match does not read it.
typedef struct Chapter {
    char campaign[NAME_SIZE]; // as players see it; empty for a battle that stands alone
    uint32_t number;
    char briefing[16 * NAME_SIZE];
    char won[8 * NAME_SIZE]; // the two debriefings
    char lost[8 * NAME_SIZE];
    char choices[CHAPTER_MAX_CHOICES][NAME_SIZE]; // classes that a player may fly instead
    uint32_t choice_count;
} Chapter;

typedef struct Scenario {
    char name[NAME_SIZE];  // of its file
    char title[NAME_SIZE]; // as players see it: the file's `name`
    char description[8 * NAME_SIZE];
    double time_limit;
    ScenarioSky sky;
    ScenarioShip *ships;
    uint32_t ship_count; // of entries
    double arena;        // the radius about the origin that ships are held within; 0 for none
    Variable *variables;
    uint32_t variable_count;
    Objective *objectives;
    uint32_t objective_count;
    Trigger *triggers;
    uint32_t trigger_count;
    Chapter chapter;
} Scenario;

// No ships, the default time limit and the default sky.
Scenario scenario_default(void);

// One neutral ship with no pilot, at rest at the origin; it still needs an id and a class.
ScenarioShip scenario_default_ship(void);

// Appends an entry with these names and the other defaults. The pointer lasts until the next call.
ScenarioShip *scenario_add_ship(Scenario *scenario, const char *id, const char *class_name,
                                const char *team, const char *pilot);

Scenario scenario_copy(const Scenario *scenario);
void scenario_free(Scenario *scenario);
void scenario_free_ship(ScenarioShip *entry);

// The class that its ships have in a match. A refitted one is only in an excerpt's definitions.
const char *scenario_entry_class(const ScenarioShip *entry);

// Gives the entry the class and the weapons of a loadout's name.
void scenario_entry_fit(ScenarioShip *entry, const char *loadout);

// The id of one of an entry's ships, counted from 0.
void scenario_ship_id(const ScenarioShip *entry, uint32_t member, char id[SHIP_ID_SIZE]);

// Whether a mission's name for some ships takes in the whole entry.
bool scenario_entry_answers_to(const ScenarioShip *entry, const char *name);

// Whether a person or an AI pilot flies its ships, and not a script or nobody.
bool scenario_entry_has_pilot(const ScenarioShip *entry);

static inline bool scenario_entry_is_carried(const ScenarioShip *entry)
{
    return entry->carrier[0] != '\0';
}

// Whether the name takes in any ship at all.
bool scenario_has_ships(const Scenario *scenario, const char *name);

// NO_VARIABLE if there is none of that name.
uint32_t scenario_find_variable(const Scenario *scenario, const char *name);

// Whether a condition on the variables holds as the match begins. One that is in error does not.
bool scenario_starts_with(const Scenario *scenario, const char *condition);

// The first step with this id; NO_STEP if there is none or the id is empty.
uint32_t scenario_find_step(const Scenario *scenario, const char *id);
const char *scenario_step_id(const Scenario *scenario, uint32_t step);
