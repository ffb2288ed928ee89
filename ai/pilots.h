// The minds behind a world's ships: one for each slot, empty until a pilot is seated in it.
//
// A pilot reads the world, changes only minds, adds pattern and radio events, and returns a
// ShipInput. Minds are state, listed by pilots_state; nothing is allocated after pilots_create.
// A tick goes:
//
//     world_begin_tick(world);
//     inputs[slot] = pilots_fly(pilots, world, slot);    for each slot that an AI flies, in order
//     world_step(world, inputs);
//     pilots_observe(pilots, world);
//
// A bot outside the match makes a `silent` set of its own, seats one pilot, and calls pilots_fly
// and pilots_observe on whichever copy of the world it has.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "ai/definitions.h"
#include "sim/world.h"

enum {
    PILOTS_STATE_ARRAYS = 2,
    NO_WING = 0
};

#define MORALE_OF_PROFILE (-1.0)

typedef struct Pilots Pilots;

typedef struct PilotsSetup {
    const AiDefinitions *definitions; // borrowed for the life of the pilots
    uint64_t seed;
    Difficulty difficulty;
    bool silent; // adds no events to the world
} PilotsSetup;

typedef struct Seating {
    uint32_t profile;
    double morale;     // from 0 to 1, or MORALE_OF_PROFILE
    uint32_t wing;     // from 1 to the number of slots, or NO_WING; one team to a wing
    uint32_t place;    // in the wing's formation, from 0; a person leads, or else the lowest place
    const char *voice; // in place of the profile's, unless it is NULL or unknown
    double experience; // from 0 to 1
    bool named;
} Seating;

// How a rout ends, when it does not end in a rally.
typedef enum Resolve {
    RESOLVE_NONE,
    RESOLVE_JUMP,
    RESOLVE_SURRENDER,
    RESOLVE_LAST_STAND,
    RESOLVE_COUNT
} Resolve;

// What a carrier asks of a pilot from one of its wings.
typedef enum HomeCall {
    HOME_IF_NEEDED, // to be mended or rearmed
    HOME_NOW,
    HOME_NEVER
} HomeCall;

typedef enum TaskKind {
    TASK_NONE,
    TASK_STRIP, // when it attacks `subject`, it goes for `parts`
    TASK_SCAN,  // `subject`, from within `radius`
    TASK_STAY,  // within `radius` of `place`, where `subject` is if there is one
    TASK_HIDE,  // beside `subject`, or at `place`
    TASK_TOW,   // `subject` to `place`
    TASK_KIND_COUNT
} TaskKind;

// Work that a mission's objective asks of a pilot, beyond what an order can say.
typedef struct Task {
    PartMask parts;
    DVec3 place;
    double radius;
    ShipHandle subject;
    uint32_t kind;
} Task;

typedef struct PilotReport {
    bool seated; // without it the rest is zero
    bool person;
    bool briefed; // its last order came from the scenario, and not from a player
    bool leader;  // of its wing
    uint32_t profile;
    uint32_t wing;
    uint32_t place;
    double morale;
    MoraleBand band;
    Pattern pattern;
    Resolve resolve;
    TaskKind task;
    ShipHandle target;
    Order order;
    ShipHandle order_subject; // the ship to attack, guard or follow
    DVec3 post;               // its place, if the order has a point
} PilotReport;

// The world gives the slots and the classes; it is not kept.
Pilots *pilots_create(const World *world, const PilotsSetup *setup);
void pilots_destroy(Pilots *pilots);

// Fails, naming it, if a seated pilot's profile is not among the definitions.
bool pilots_can_convert(const Pilots *pilots, const AiDefinitions *definitions, Error *error);

// New pilots in the same state, for a converted world and other definitions of the same names.
Pilots *pilots_convert(const Pilots *pilots, const World *world, const AiDefinitions *definitions);

// Gives the ship that has just been spawned in a slot a fresh mind. Seat players' ships too: the
// mind holds their place in the wing, and flies while no person does. Who holds the slot is kept.
void pilots_seat(Pilots *pilots, const World *world, uint32_t slot, const Seating *seating);

// Says whether a person flies the slot. The difficulty applies to the enemies of people.
void pilots_set_person(Pilots *pilots, uint32_t slot, bool person);

// An order from the scenario, which is never refused or answered. `subject` is the ship to attack,
// guard or follow. It calls off a jump that is charging. Orders from players come through
// ShipInput.
void pilots_brief(Pilots *pilots, uint32_t slot, Order order, ShipHandle subject);

// Gives a pilot somewhere to go when there is nobody to fight; a freighter makes for it regardless.
// With `jump`, the ship leaves the battle on getting there. After a briefing to retreat, it goes
// regardless and always leaves.
void pilots_send(Pilots *pilots, uint32_t slot, DVec3 destination, bool jump);

// The task stands beside the pilot's order until it is given another.
void pilots_assign(Pilots *pilots, uint32_t slot, const Task *task);

// Good or bad news from the scenario, in morale. Nerve softens the bad.
void pilots_sway(Pilots *pilots, World *world, uint32_t slot, double change);

// For a pilot who has just been seated in a craft on the pad of that hangar part.
void pilots_launch(Pilots *pilots, uint32_t slot, ShipHandle carrier, uint32_t hangar);
void pilots_call_home(Pilots *pilots, uint32_t slot, HomeCall call);
bool pilots_is_homing(const Pilots *pilots, uint32_t slot);

// The hangar part that the pilot is on the last stretch to, or NO_PART.
uint32_t pilots_landing_hangar(const Pilots *pilots, uint32_t slot);

// Whether any pilot is on that stretch to the carrier, so that nothing may be launched.
bool pilots_lane_is_taken(const Pilots *pilots, const World *world, uint32_t carrier_slot);

// Hands off for a slot with no pilot or no flying ship. Call it at most once a slot and tick.
ShipInput pilots_fly(Pilots *pilots, World *world, uint32_t slot);

// Takes in the events of the step just made: morale, orders and the radio's answers.
void pilots_observe(Pilots *pilots, World *world);

PilotReport pilots_report(const Pilots *pilots, const World *world, uint32_t slot);

// The words of an EVENT_RADIO, whose `weapon` is the voice. Empty if the definitions have none.
const char *pilots_radio_text(const AiDefinitions *definitions, const Event *event);

// Whom the mark of that name means in such an event's words, or NO_SHIP.
ShipHandle pilots_radio_subject(const Event *event, RadioName name);

// Writes the line with these names in place of its marks.
void pilots_radio_fill(const char *line, const char *const names[RADIO_NAME_COUNT], char *text,
                       size_t size);

// Whether an AI pilot flies the slot, and has known for long enough that the ship may be lost to
// get out of it when it is.
bool pilots_ready_to_eject(const Pilots *pilots, const World *world, uint32_t slot);

void pilots_state(Pilots *pilots, StateArray arrays[PILOTS_STATE_ARRAYS]);

// Checks that the state is safe to fly, so it suits a snapshot from outside.
bool pilots_validate(const Pilots *pilots, const World *world, Error *error);
