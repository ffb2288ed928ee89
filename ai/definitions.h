// What the files in data/pilots, data/tactics, data/radio and data/difficulties say. A set is
// immutable, lies outside the state of a match, and must outlive the pilots that use it.
#pragma once

#include <stdint.h>

#include "core/text.h"
#include "sim/ship_class.h"

typedef enum Pattern {
    PATTERN_CHASE,
    PATTERN_FLEE,
    PATTERN_KEEP_DISTANCE,
    PATTERN_BROADSIDE,
    PATTERN_ATTACK_RUN,
    PATTERN_EVADE,
    PATTERN_ESCORT,
    PATTERN_REGROUP,
    PATTERN_COUNT
} Pattern;

// Each is a fifth of the range of morale.
typedef enum MoraleBand {
    BAND_BROKEN,
    BAND_SHAKEN,
    BAND_WARY,
    BAND_CONFIDENT,
    BAND_FEARLESS,
    BAND_COUNT
} MoraleBand;

// An occasion for a pilot to speak. Recordings store these numbers, so a new one goes last.
typedef enum RadioCue {
    CUE_CONTACT,
    CUE_KILL,
    CUE_TAUNT,
    CUE_UNDER_FIRE,
    CUE_MISSILE,
    CUE_CRIPPLED,
    CUE_FRIENDLY_FIRE,
    CUE_WINGMAN_LOST,
    CUE_LEADER_LOST,
    CUE_FLAGSHIP_LOST,
    CUE_REINFORCED,
    CUE_SHAKEN,
    CUE_BROKEN,
    CUE_RALLIED,
    CUE_JUMPING,
    CUE_SURRENDER,
    CUE_LAST_STAND,
    CUE_ATTACKING, // this and the next three accept an order
    CUE_COVERING,
    CUE_FORMING_UP,
    CUE_RETREATING,
    CUE_REFUSE, // too frightened to obey
    CUE_UNABLE, // the order has no fit target
    CUE_PART_LOST,
    CUE_RESUPPLYING,
    CUE_RESUPPLIED,
    CUE_MOVING,   // accepts an order to go to a point, or to hold it
    CUE_EJECTING, // this and the next four are said only by named pilots
    CUE_LAST_WORDS,
    CUE_POD_SEEN, // a friend has ejected
    CUE_MOURNING, // or has not
    CUE_PRAISE,   // for a player's kill
    CUE_COUNT
} RadioCue;

// Whom a radio line can name.
typedef enum RadioName {
    RADIO_NAME_SELF,
    RADIO_NAME_OTHER,  // whoever the call is about
    RADIO_NAME_FRIEND, // the nearest named pilot of the speaker's side, other than that
    RADIO_NAME_COUNT
} RadioName;

typedef enum Difficulty {
    DIFFICULTY_VERY_EASY,
    DIFFICULTY_EASY,
    DIFFICULTY_NORMAL,
    DIFFICULTY_HARD,
    DIFFICULTY_VERY_HARD,
    DIFFICULTY_COUNT
} Difficulty;

#define NO_PROFILE UINT32_MAX
#define NO_TACTICS UINT32_MAX
#define NO_VOICE UINT32_MAX

#define DEFAULT_PROFILE "regular" // flies a seat that no person holds
#define DEFAULT_VOICE "standard"  // speaks for any voice that has no line for a cue

enum {
    RADIO_MAX_LINES = 12, // for one cue
    RADIO_LINE_SIZE = 96
};

typedef struct PilotProfile {
    char name[NAME_SIZE];        // of its file
    char title[NAME_SIZE];       // as players see it; the name by default
    char voice[NAME_SIZE];       // a file in data/radio; DEFAULT_VOICE by default
    char description[NAME_SIZE]; // of the temper; empty by default
    double aim_error;            // degrees by which the aim wanders; 0 to 45, default 1.5
    double reaction;             // seconds to notice a change; 0 to 5, default 0.5
    double flying;  // skill with stick, throttle, boost and decoys; 0 to 1, default 0.5
    double shields; // skill with shields, power and the pulse; 0 to 1, default 0.5
    double nerve;   // resistance to bad news; 0 to 1, default 0.5
    double morale;  // at the start, unless the scenario sets it; 0 to 1, default 0.7
} PilotProfile;

// A profile as experience and the difficulty leave it.
typedef struct Skill {
    double aim_error; // radians
    double reaction;
    double flying;
    double shields;
    double nerve;
} Skill;

// How far each thing moves the morale of a pilot of middling nerve. Each is from 0 to 1.
typedef struct MoraleDef {
    double hull_lost; // for a whole hull; shields count a tenth as much
    double hull_dealt;
    double part_lost; // for each piece that comes off a small ship
    double kill;
    double friends_lost; // for as much strength as that side had near by
    double enemies_lost;
    double wingman_lost;
    double leader_lost;
    double flagship_lost; // beating the enemy's is worth half
    double reinforced;    // the share of the way to confidence, for help as strong as all near by
    double outnumbered;   // how far hopeless odds lower the point where morale rests
    double outnumbering;
} MoraleDef;

// In a file: { "weights": { "broken": { "flee": 8, "evade": 2 }, ... }, "seconds": [3, 7] }
typedef struct TacticsTable {
    char name[NAME_SIZE]; // of its file; each role has a table of its own name

    // 0 to 1e6, default 0. Every band needs a weight above 0.
    double weights[BAND_COUNT][PATTERN_COUNT];

    double seconds[2]; // the shortest and longest hold of one choice; 0.1 to 600, default 3 and 7
    double rout_time;  // seconds of being broken before the rout ends; 1 to 3600, default 30
    double intercept_speed; // the top speed from which a ship is an interceptor; 0, the default,
                            // for none
    MoraleDef morale;
} TacticsTable;

typedef struct RadioLines {
    char lines[RADIO_MAX_LINES][RADIO_LINE_SIZE];
    uint32_t count; // 0 by default
} RadioLines;

// In a file: { "lines": { "kill": ["Got one.", "Scratch one."], ... } }
typedef struct RadioVoice {
    char name[NAME_SIZE]; // of its file
    RadioLines cues[CUE_COUNT];
    double pitch;  // hertz; 50 to 400, default 140
    uint32_t pace; // syllables a second; 3 to 20, default 8
} RadioVoice;

// It changes the pilots who fly against a person, and the damage that a person takes. Its file is
// named in DIFFICULTY_NAMES.
typedef struct DifficultyDef {
    char title[NAME_SIZE];           // as players see it; the name by default
    char description[2 * NAME_SIZE]; // empty by default
    double aim_error;                // multiplies the profile's; 0 to 10, default 1
    double reaction;                 // multiplies the profile's; 0 to 10, default 1
    double skill;                    // added to flying and shields; -1 to 1, default 0
    double nerve;                    // added to the profile's; -1 to 1, default 0
    double damage;                   // multiplies what a person takes; 0 to 10, default 1
    uint32_t attackers;              // who may attack one person at once; 1 to 1000, default 4
} DifficultyDef;

// It owns its three arrays, each sorted by name.
typedef struct AiDefinitions {
    PilotProfile *profiles;
    uint32_t profile_count;
    TacticsTable *tactics;
    uint32_t tactics_count;
    RadioVoice *voices;
    uint32_t voice_count;
    DifficultyDef difficulties[DIFFICULTY_COUNT];
} AiDefinitions;

// The names used in data files and results.
extern const char *const PATTERN_NAMES[PATTERN_COUNT];
extern const char *const BAND_NAMES[BAND_COUNT];
extern const char *const CUE_NAMES[CUE_COUNT];
extern const char *const RADIO_NAME_MARKS[RADIO_NAME_COUNT];
extern const char *const DIFFICULTY_NAMES[DIFFICULTY_COUNT];

void ai_definitions_free(AiDefinitions *definitions);

// Of a pilot with that profile and that experience, from 0 to 1.
Skill ai_skill(const PilotProfile *profile, double experience);

// An index, or NO_PROFILE, NO_TACTICS and NO_VOICE.
uint32_t ai_find_profile(const AiDefinitions *definitions, const char *name);
uint32_t ai_find_tactics(const AiDefinitions *definitions, const char *name);
uint32_t ai_find_voice(const AiDefinitions *definitions, const char *name);

// The table that the class names, or else its role's, or NO_TACTICS. A pilot with none only chases.
uint32_t ai_tactics_of_class(const AiDefinitions *definitions, const ShipClass *ship_class);
