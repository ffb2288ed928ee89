// The people in a match's ships: who they are, what each has done, and what became of them.
//
// An airman is a pilot whom the match keeps track of: a member of a scenario's crew, or whoever is
// in a fighter or a bomber on the players' side or in a seat. Each can leave a dying ship in a pod,
// which is a neutral ship in a slot of its own, after all the others.
#pragma once

#include "match/match.h"

#define NO_AIRMAN UINT32_MAX
#define NO_POD UINT32_MAX
#define EJECT_SECONDS 1.0 // for which the control must be held

enum {
    TALLY_MOST_CLASSES = 16
};

// It follows from the setup, and is not state.
typedef struct Airman {
    CrewMember person; // with no callsign, the ship goes by its id
    uint32_t slot;
    uint32_t pod_slot; // or NO_POD
} Airman;

// What last struck a ship, and so what it was lost to.
typedef enum LossCause {
    LOSS_UNKNOWN,
    LOSS_GUNFIRE,
    LOSS_MISSILE,
    LOSS_BEAM,
    LOSS_PULSE,
    LOSS_COLLISION,
    LOSS_ABANDONED,
    LOSS_CAUSE_COUNT
} LossCause;

// The state of one airman. All but the kills is about the last ship that they had.
typedef struct AirmanState {
    ShipHandle lost_to; // or NO_SHIP
    uint16_t cause;     // a LossCause
    uint16_t ejected;   // 1 if they got out
    uint16_t kills;     // made while no person flew their ship
    uint16_t eject_ticks;
} AirmanState;

// What a seat has done, beyond its score.
typedef struct SeatTally {
    uint32_t parts_shot_off; // of enemies
    uint32_t parts_destroyed;
    uint32_t ejections;
    uint32_t last_lost_slot; // of the last ship that it lost, plus one; 0 for none
    uint16_t classes[TALLY_MOST_CLASSES];
    uint16_t kills[TALLY_MOST_CLASSES]; // of each of those classes; the list ends at a 0
} SeatTally;

uint32_t crew_count(const Match *match);
const Airman *crew_airman(const Match *match, uint32_t index);
const AirmanState *crew_state(const Match *match, uint32_t index);
const SeatTally *crew_tally(const Match *match, uint32_t seat);

// The index of the airman whose ship or pod has the slot, or NO_AIRMAN.
uint32_t crew_in_slot(const Match *match, uint32_t slot);
bool crew_is_pod(const Match *match, uint32_t slot);

// Empty for a ship that goes by its id. A pod has its airman's.
const char *crew_callsign(const Match *match, uint32_t slot);

// The pitch in hertz at which the slot's pilot speaks in a voice of that pitch.
double crew_pitch(const Match *match, uint32_t slot, double voice_pitch);
