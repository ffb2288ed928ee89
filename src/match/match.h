// One battle: a world, its pilots, the seats that people can take, and who is winning.
//
// match_step is the only thing that moves a match on, and it allocates nothing unless it switches
// definitions. The same setup and frames give the same bits on every machine. Ships keep their
// slots for the whole match, in the order of the scenario, with spare seats at the end.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "ai/pilots.h"
#include "core/bytes.h"
#include "match/definitions.h"
#include "match/frame.h"
#include "match/rules.h"
#include "match/scenario.h"
#include "sim/world.h"

typedef struct Match Match;

typedef struct MatchSetup {
    Definitions *definitions; // the match takes a reference of its own
    const Scenario *scenario; // copied
    uint64_t seed;
    MatchRules rules;
} MatchSetup;

// Once decided it stays so, though the match can be stepped on.
typedef enum Outcome {
    OUTCOME_OPEN,
    OUTCOME_WON,
    OUTCOME_DRAWN, // time ran out, or the last teams left the fight together
    OUTCOME_LOST,  // the players' team failed its mission, and no other team won
    OUTCOME_COUNT
} Outcome;

// The ships of one entry of the scenario, in consecutive slots with the leader first.
typedef struct Wing {
    const char *name;
    uint32_t first_slot;
    uint32_t ship_count;
} Wing;

typedef struct Seat {
    double damage_dealt; // points, to enemies
    uint32_t slot;
    uint32_t kills; // of enemies
    uint32_t deaths;
    uint32_t shots;
    uint32_t hits;
    uint32_t arrival_tick; // when its next ship comes; 0 while none is due
    uint16_t team;
    uint16_t class_index; // of its next ship
    uint16_t taken;       // 1 between a join and a leave
    uint16_t piloted;     // 1 if a frame's input flew it in the last tick
} Seat;

// Fails, naming the entry, on an unknown class, pilot or part, or on ships with no room to scatter.
Match *match_create(const MatchSetup *setup, Error *error);

// A second match with the same setup and state.
Match *match_clone(const Match *match);

// Accepts NULL.
void match_destroy(Match *match);

// Advances 1/60 s. What happened is then in match_world(match)->events.
void match_step(Match *match, const Frame *frame);

// For benchmarks. It lasts until the world is replaced.
void match_set_probe(Match *match, TickStageProbe probe);

// Makes a set ready for COMMAND_DEFINITIONS, in place of any that was offered before. Fails if it
// lacks something that the match uses.
bool match_offer_definitions(Match *match, Definitions *definitions, Error *error);

// A step, a copy or a restore may replace the world and the pilots, so keep neither across one.
const World *match_world(const Match *match);
const Pilots *match_pilots(const Match *match);

// Its pointers are the match's own, and its definitions are the set in use now.
const MatchSetup *match_setup(const Match *match);
const Definitions *match_definitions(const Match *match);
const Scenario *match_scenario(const Match *match);

// The set that it was created with.
const Definitions *match_first_definitions(const Match *match);

// How many steps have been taken.
uint32_t match_tick(const Match *match);

// The tick at which time runs out.
uint32_t match_tick_limit(const Match *match);

Outcome match_outcome(const Match *match);

// TEAM_NEUTRAL unless the outcome is OUTCOME_WON.
uint16_t match_winner(const Match *match);

// The team whose mission it is: that of the first seat, or else the first that is not neutral.
uint16_t match_players_team(const Match *match);

// Counts TEAM_NEUTRAL; the others are numbered from 1 as they first appear in the scenario.
uint32_t match_team_count(const Match *match);
const char *match_team_name(const Match *match, uint16_t team);

// The kills of the team's seats.
uint32_t match_team_score(const Match *match, uint16_t team);

const char *match_ship_id(const Match *match, uint32_t slot);

// NULL if no ship has that id.
const Ship *match_find_ship(const Match *match, const char *id);

// The entry that a slot comes from: the scenario's, or one that the rules added.
const ScenarioShip *match_entry_of(const Match *match, uint32_t slot);

// Every slot is in a wing, if only a wing of one.
uint32_t match_wing_count(const Match *match);
const Wing *match_wing_of(const Match *match, uint32_t slot);

uint32_t match_seat_count(const Match *match);
const Seat *match_seat(const Match *match, uint32_t seat);

// The ship in the seat's slot, whatever its status.
const Ship *match_ship_of_seat(const Match *match, uint32_t seat);

// Whether a person may choose the class for a seat.
bool match_offers_class(const ShipClass *ship_class);

// NO_SEAT for a slot that no seat holds now.
uint32_t match_seat_of(const Match *match, uint32_t slot);

// The seat that starts in the slot, or NO_SEAT.
uint32_t match_first_seat_of(const Match *match, uint32_t slot);

// Whether BUTTON_TAKE_OVER would move the seat to that slot: in co-op, to any flying ship of its
// team that has an AI pilot.
bool match_can_take_over(const Match *match, uint32_t seat, uint32_t slot);

// The nearest ship that the seat could take over, small ones first; NULL if there is none.
const Ship *match_next_ship_for(const Match *match, uint32_t seat);

// Replaces `snapshot` with the state.
void match_snapshot(const Match *match, Bytes *snapshot);
size_t match_snapshot_size(const Match *match);

// Takes a snapshot from a match with the same setup, whose definitions are in use here or on offer.
// The bytes may be anything. If they are not a sound state this fails, and leaves the match fit
// only to be copied to or destroyed; so restore into a clone, if the old state must not be lost.
bool match_restore(Match *match, const void *snapshot, size_t size, Error *error);

// Gives `match` the state and the definitions of `source`, which had the same setup.
void match_copy(Match *match, const Match *source);

uint64_t match_hash(const Match *match);

// Fails with the first field in which two matches of one setup differ, and both values.
bool match_validate_equal(const Match *a, const Match *b, Error *error);

// Checks the state and every cache the slow way.
bool match_validate(Match *match, Error *error);
