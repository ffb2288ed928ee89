// A test range: a small catalogue written in code, and a world to try it in. A test edits the
// classes and weapons, opens the range, places ships and steps it. Every step is validated.
#pragma once

#include "sim/world.h"
#include "tests/support/test.h"

enum {
    RANGE_SLOTS = 6,
    RANGE_LOG_SIZE = 8192,
    BLUE = 1,
    RED = 2
};

// In the order of their names, as a catalogue needs.
enum {
    BLOCK,   // an inert 10 m cube of 10 t
    FIGHTER, // one part for each system, strung out so that each can be hit alone
    GUNBOAT, // a hull with a tower, and two turrets ahead of the tower
    RANGE_CLASSES
};

enum {
    CANNON,
    FLAK,
    SEEKER,
    TORPEDO,
    RANGE_WEAPONS
};

enum {
    FIGHTER_HULL,
    FIGHTER_NOSE, // hull too
    FIGHTER_ENGINE,
    FIGHTER_THRUSTER,
    FIGHTER_REACTOR,
    FIGHTER_SHIELD,
    FIGHTER_SENSOR,
    FIGHTER_LEFT_GUN,
    FIGHTER_RIGHT_GUN,
    FIGHTER_LAUNCHER,
    FIGHTER_PARTS
};

enum {
    GUNBOAT_HULL,
    GUNBOAT_TOWER,
    GUNBOAT_TURRET,
    GUNBOAT_SECOND_TURRET,
    GUNBOAT_PARTS
};

typedef struct Range {
    Catalogue catalogue;
    ShipClass *classes; // the catalogue's
    WeaponDef *weapons;
    World *world;
    ShipInput inputs[RANGE_SLOTS]; // held from step to step
    uint32_t placed;
    Event log[RANGE_LOG_SIZE]; // every event so far
    uint32_t logged;
} Range;

// Of a part that is whole, half broken and dead.
static const double FRACTIONS[] = {1, 0.5, 0};

// An entry for a test whose state is a fresh Range.
#define RANGE_TEST(test) cmocka_unit_test_setup_teardown(test, range_set_up, range_tear_down)

int range_set_up(void **state);
int range_tear_down(void **state);

// The range's classes, not yet derived, and its weapons.
Catalogue range_catalogue(void);
void range_derive(Catalogue *catalogue);

// Starts again with an empty world. The classes cannot change after the first call.
void range_open(Range *range);

// Likewise, with one blue fighter at the origin.
Ship *range_open_with_fighter(Range *range);

// At rest, facing -Z.
Ship *range_place(Range *range, uint32_t class_index, uint16_t team, DVec3 position);

ShipInput *range_controls(Range *range, const Ship *ship);
ShipHandle range_handle(const Range *range, const Ship *ship);
double range_fraction(const Range *range, const Ship *ship, uint32_t part);
void range_set_fraction(Range *range, Ship *ship, uint32_t part, double fraction);

// In degrees a second.
double range_spin_of(const Ship *ship);

// Sends a cannon bolt from nobody's ship on the red team.
void range_shoot(Range *range, DVec3 from, DVec3 velocity);

// Tests may move ships between runs.
void range_run(Range *range, double seconds);

uint32_t range_count(const Range *range, EventType type);

uint32_t range_hits_on(const Range *range, const Ship *ship);

// Fails the test if there was none.
const Event *range_last(const Range *range, EventType type);
