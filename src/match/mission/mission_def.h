// What a scenario's file says of its mission: objectives to meet, and triggers that make things
// happen. Units are the file's.
//
// Ships are chosen by one name, which takes in every ship that has it as its id, its entry's id,
// its group or its team. PLAYERS_NAME is whichever ships the seats hold at the time. Objectives and
// triggers share one set of ids; an objective is done once met, and a trigger once it has fired.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "core/dvec3.h"
#include "core/text.h"
#include "sim/input.h"
#include "sim/ship_class.h"

#define PLAYERS_NAME "players"
#define NO_VARIABLE UINT32_MAX
#define VARIABLE_LIMIT 1000000000
#define DISABLED_OUTPUT 0.1 // at which a system, or one of its parts, is as good as dead

enum {
    MISSION_MAX_OBJECTIVES = 64,
    MISSION_MAX_TRIGGERS = 256,
    MISSION_MAX_VARIABLES = 64,
    TRIGGER_MAX_ORDERS = 8,
    MISSION_MAX_NAMED_PARTS = 64, // in one list
    EXPRESSION_SIZE = 256,        // bytes for a condition or for assignments; see expression.h
    MISSION_LINE_SIZE = 192       // bytes for an objective's text or a radio line
};

typedef enum ObjectiveKind {
    OBJECTIVE_DESTROY, // a surrender counts too; an escape does not
    OBJECTIVE_DISABLE,
    OBJECTIVE_PROTECT, // holds until the rest of the mission is done
    OBJECTIVE_ESCORT,
    OBJECTIVE_SURVIVE,
    OBJECTIVE_REACH,
    OBJECTIVE_ROUT, // out of the fight in any way
    OBJECTIVE_PERFORM,
    OBJECTIVE_SCAN,
    OBJECTIVE_STAY_NEAR,
    OBJECTIVE_CARRY,
    OBJECTIVE_ACHIEVE, // its `goal`
    OBJECTIVE_PREVENT, // its `fail_if`, until the rest of the mission is done
    OBJECTIVE_KIND_COUNT
} ObjectiveKind;

// What a lesson can wait for a player to do.
typedef enum Deed {
    DEED_TURN,
    DEED_ROLL,
    DEED_THROTTLE,
    DEED_STRAFE,
    DEED_BOOST,
    DEED_TARGET,
    DEED_TARGET_PART,
    DEED_LOCK,
    DEED_LAUNCH,
    DEED_DECOY,
    DEED_SHIELD_FRONT,
    DEED_SHIELD_REAR,
    DEED_SHIELD_EVEN,
    DEED_POWER,
    DEED_REPAIR,
    DEED_PULSE,
    DEED_PULSE_HIT,
    DEED_ORDER,
    DEED_TAKE_OVER,
    DEED_LURE,
    DEED_OUTRUN,
    DEED_PULSE_MISSILE,
    DEED_BROADSIDE,
    DEED_BATTERY_TARGET,
    DEED_BATTERY_PART,
    DEED_BEAM_HIT,
    DEED_BEAM_CUT,
    DEED_WING_LAUNCH,
    DEED_WING_RECALL,
    DEED_COUNT
} Deed;

// A ball about `position`, or about each of the ships called `near` if that is not empty.
typedef struct Place {
    DVec3 position;
    char near[NAME_SIZE];
    double radius; // 0 for no place
} Place;

typedef struct Variable {
    char name[NAME_SIZE];
    int32_t value; // at the start
} Variable;

// Some parts of some ships. Whoever holds the list owns `parts`.
typedef struct PartList {
    char ships[NAME_SIZE];
    char (*parts)[NAME_SIZE];
    uint32_t part_count;
} PartList;

typedef struct Objective {
    char id[NAME_SIZE];
    char text[MISSION_LINE_SIZE];
    char after[NAME_SIZE];           // it is neither shown nor judged until this is done
    char condition[EXPRESSION_SIZE]; // nor until this holds
    char fail_if[EXPRESSION_SIZE];
    char goal[EXPRESSION_SIZE];
    ObjectiveKind kind;
    char ships[NAME_SIZE];
    uint32_t count; // how many of them; 0 for all, or for one if it is to reach or to perform
    char (*parts)[NAME_SIZE]; // to disable, in place of a system
    uint32_t part_count;
    bool hidden;    // they must stay near without being seen
    System system;  // to disable
    bool capture;   // a disabled ship surrenders, and a destroyed one does not count
    Place place;    // to reach, stay in or bring them to; to scan, just the range
    double seconds; // to survive (0 is for ever), or to keep performing, scanning or staying
    double within;  // seconds from its opening after which it has failed; 0 for no limit
    Deed deed;
    bool bonus;            // the outcome does not depend on it
    char medal[NAME_SIZE]; // for a bonus
} Objective;

typedef struct TriggerOrder {
    char ships[NAME_SIZE];
    Order order;
    char subject[NAME_SIZE]; // the ships to attack, guard or follow, which are shared out
    bool has_destination;
    DVec3 destination;
    bool jump; // out of the battle, on getting there
} TriggerOrder;

typedef struct MoraleChange {
    char ships[NAME_SIZE];
    double change;
} MoraleChange;

typedef struct Trigger {
    char id[NAME_SIZE];

    // All of the conditions must hold at once. With none, it fires as the match begins.
    char after[NAME_SIZE];
    char unless[NAME_SIZE]; // it is called off once this is done
    double time;
    char ships[NAME_SIZE];
    Place place;  // one of the ships is there
    double hull;  // one of them has at most this share of its hull left; 1 for any
    int32_t left; // at most so many are still in the fight; below 0 for any
    char condition[EXPRESSION_SIZE];
    double delay; // from the conditions holding to the firing
    bool repeat;

    char arrive[NAME_SIZE]; // ships that are absent until then
    char from[NAME_SIZE];
    char say[MISSION_LINE_SIZE];
    TriggerOrder orders[TRIGGER_MAX_ORDERS];
    uint32_t order_count;
    char set[EXPRESSION_SIZE];
    char cancel[NAME_SIZE]; // an objective
    PartList break_off;
    char destroy[NAME_SIZE];
    MoraleChange morale;
    bool checkpoint;
    char win[MISSION_LINE_SIZE]; // the reason; empty if it does not decide the mission
    char lose[MISSION_LINE_SIZE];
} Trigger;

// How many of an entry's ships come each time that a repeating trigger brings it in.
typedef struct Waves {
    uint32_t first; // the first firing that brings any; 0 brings the whole entry every time
    double count;   // in that wave
    double growth;  // with each wave after it, up to the entry's count
} Waves;

extern const char *const OBJECTIVE_KIND_NAMES[OBJECTIVE_KIND_COUNT];
extern const char *const DEED_NAMES[DEED_COUNT];

// NO_VARIABLE if there is none of that name.
uint32_t variables_find(const Variable *variables, uint32_t count, const char *name);

// Whether one of its conditions is about its `ships`.
static inline bool trigger_watches_ships(const Trigger *trigger)
{
    return trigger->place.radius > 0 || trigger->hull < 1 || trigger->left >= 0;
}

// Whether it asks that its ships last, and not that something be done to them or by them.
static inline bool objective_keeps_alive(const Objective *objective)
{
    return objective->kind == OBJECTIVE_PROTECT || objective->kind == OBJECTIVE_SURVIVE;
}

static inline bool objective_has_place(const Objective *objective)
{
    return objective->kind == OBJECTIVE_ESCORT || objective->kind == OBJECTIVE_REACH ||
           objective->kind == OBJECTIVE_STAY_NEAR || objective->kind == OBJECTIVE_CARRY;
}

// Whether the mission cannot be won until it is met.
static inline bool objective_is_task(const Objective *objective)
{
    return !objective->bonus && objective->kind != OBJECTIVE_PROTECT &&
           objective->kind != OBJECTIVE_PREVENT;
}

// Whether it is met, if ever, only as the mission ends.
static inline bool objective_lasts_to_the_end(const Objective *objective)
{
    return objective->kind == OBJECTIVE_PROTECT || objective->kind == OBJECTIVE_PREVENT ||
           (objective->kind == OBJECTIVE_SURVIVE && objective->seconds == 0);
}
