// What the data files say about people: the crew that a scenario names, and the squadrons that a
// campaign's pilots and a battle's stand-ins come from.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "core/text.h"

#define DEFAULT_SQUADRON "standard" // serves every campaign that has none of its own
#define POD_CLASS "escape_pod"      // without it nobody can eject

enum {
    CALLSIGN_SIZE = 24,    // bytes, with the zero
    PERSON_NAME_SIZE = 48, // for a full name or a rank
    CREW_MOST_MEMBERS = 64,
    SQUADRON_MOST_PILOTS = 64,
    SQUADRON_MOST_ACTIVE = 12,
    SQUADRON_MOST_TEMPERS = 16,
    SQUADRON_MOST_RANKS = 16
};

// The person in one ship of a scenario's entry.
typedef struct CrewMember {
    char callsign[CALLSIGN_SIZE];
    char name[PERSON_NAME_SIZE];
    char pilot[NAME_SIZE]; // a profile in place of the entry's, or empty
    char voice[NAME_SIZE]; // in place of the profile's, or empty
    double experience;     // from 0, which is the profile as written, to 1
    double morale;         // at the start; below 0 for the entry's
    double pitch;          // of the voice, in hertz; 0 for one that follows from the callsign
    bool ejects;
} CrewMember;

// A pilot as they are on joining a squadron.
typedef struct Recruit {
    char callsign[CALLSIGN_SIZE];
    char name[PERSON_NAME_SIZE];
    char temper[NAME_SIZE]; // a profile
    char about[2 * NAME_SIZE];
    double experience;
    double pitch;
} Recruit;

typedef struct Rank {
    char title[PERSON_NAME_SIZE];
    uint32_t points;
} Rank;

typedef struct SquadronDef {
    char name[NAME_SIZE];     // of its file
    char title[NAME_SIZE];    // as players see it
    char campaign[NAME_SIZE]; // that it flies in, or empty
    uint32_t size;            // how many of the pilots serve at a time
    Recruit pilots[SQUADRON_MOST_PILOTS];
    uint32_t pilot_count;
    char stand_ins[CREW_MOST_MEMBERS][CALLSIGN_SIZE];
    uint32_t stand_in_count;
    char voices[SQUADRON_MOST_TEMPERS][NAME_SIZE]; // that the stand-ins speak in
    uint32_t voice_count;
    Rank ranks[SQUADRON_MOST_RANKS]; // the lowest first
    uint32_t rank_count;
} SquadronDef;
