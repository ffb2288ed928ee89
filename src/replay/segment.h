// A few seconds of the visual track, which can be played with no other segment and no simulation.
//
// This is a file format. Tables and columns may be added at the end, but none may move or change
// its unit, and neither may the numbers of the simulation's enums that they hold: ShipStatus,
// EventType, Side, Order, System, Material, Role, WeaponKind, Button, HullFace, and those of the
// view: ViewGoalState, ViewMineState, ViewOutcome, ViewMark, ViewChargePhase and ViewBatteryState.
#pragma once

#include "collision/shapes/part_mask.h"
#include "core/quat.h"
#include "replay/delta_table.h"
#include "sim/input.h"

// Steps to each unit.
#define METRE_STEPS 32.0
#define SPEED_STEPS 8.0
#define TURN_STEPS 2048.0 // for the parts of a quaternion
#define SHARE_STEPS 100.0 // for fractions, controls, colours, directions and radians
#define POINT_STEPS 1.0
#define BEAM_STEPS 4.0 // for the metres to the end of a beam

enum {
    MASK_CELLS = 8 // of a set of parts, 32 to a cell, lowest first
};

// Keyed by slot. Texts are indices into the segment's own.
enum {
    SHIP_HANDLE = COLUMN_TICK + 1,
    SHIP_STATUS,
    SHIP_MODEL,
    SHIP_TEAM,
    SHIP_NAME,
    SHIP_WING_NAME,
    SHIP_WING,
    SHIP_FLAG_BITS,
    SHIP_POSITION,
    SHIP_ORIENTATION = SHIP_POSITION + 3,
    SHIP_VELOCITY = SHIP_ORIENTATION + 4,
    SHIP_THROTTLE = SHIP_VELOCITY + 3,
    SHIP_THRUST,
    SHIP_JUMP,
    SHIP_SHIELDS,
    SHIP_SHIELD_CAPACITY = SHIP_SHIELDS + SIDE_COUNT, // of all four sides
    SHIP_SHIELD_CENTRE,
    SHIP_PULSE_SIDES = SHIP_SHIELD_CENTRE + 2,
    SHIP_PULSE_RADIUS,
    SHIP_PULSE_WIDTH,
    SHIP_PULSE_ANGLE,
    SHIP_TARGET,
    SHIP_MORALE,
    SHIP_BAND,
    SHIP_MOOD,
    SHIP_PATTERN,
    SHIP_ORDER,
    SHIP_COLUMNS
};

// The bits of SHIP_FLAG_BITS.
enum {
    SHIP_BIT_PLAYER = 1 << 0,
    SHIP_BIT_BOOSTING = 1 << 1,
    SHIP_BIT_INVULNERABLE = 1 << 2,
    SHIP_BIT_AI_PILOT = 1 << 3,
    SHIP_BIT_CALLSIGN = 1 << 4,
    SHIP_BIT_EJECTED = 1 << 5,
    SHIP_BIT_HIDDEN = 1 << 6,
    SHIP_BITS_TOWED_SHIFT = 12 // from here up is ViewShip's `towed_slot`
};

// Parts and turrets are keyed by their ship's slot times this, plus their own index. A part has
// rows only while it is damaged, and one more when it is whole again.
enum {
    KEYS_PER_SHIP = 256
};

enum {
    PART_FRACTION = COLUMN_TICK + 1,
    PART_CAME_OFF,
    PART_COLUMNS
};

enum {
    TURRET_DIRECTION = COLUMN_TICK + 1,
    TURRET_COLUMNS = TURRET_DIRECTION + 3
};

// A bolt has one row, keyed by its owner's slot, and flies straight from where it is first seen.
// Missiles and decoys are keyed by their serial numbers, and have a row at each sample too. A
// missile has one more whenever it strays from its last.
enum {
    SHOT_POSITION = COLUMN_TICK + 1,
    SHOT_VELOCITY = SHOT_POSITION + 3,
    SHOT_AGE = SHOT_VELOCITY + 3, // ticks
    SHOT_LIFE,
    SHOT_DURATION, // ticks, from this row until the next or until it is gone
    SHOT_OWNER,
    SHOT_TEAM,
    SHOT_WEAPON,
    SHOT_TARGET,
    SHOT_CHARGE,
    SHOT_MINE_STATE,
    SHOT_COLUMNS
};

// Keyed by type, in the order in which they happened. The tick is that of the step's end.
enum {
    EVENT_COLUMN_SHIP = COLUMN_TICK + 1,
    EVENT_COLUMN_OTHER,
    EVENT_COLUMN_PART,
    EVENT_COLUMN_OTHER_PART,
    EVENT_COLUMN_WEAPON,
    EVENT_COLUMN_SIDE,
    EVENT_COLUMN_CODE,
    EVENT_COLUMN_SHIELD_DAMAGE, // in shares, like the next two
    EVENT_COLUMN_PART_DAMAGE,
    EVENT_COLUMN_AMOUNT,
    EVENT_COLUMN_POSITION, // zeros for a shot, like its direction: its gun gives both
    EVENT_COLUMN_DIRECTION = EVENT_COLUMN_POSITION + 3,
    EVENT_COLUMN_SPIN = EVENT_COLUMN_DIRECTION + 3, // of a ship that is destroyed
    EVENT_COLUMN_TEXT = EVENT_COLUMN_SPIN + 3,
    EVENT_COLUMN_SPEAKER,
    EVENT_COLUMN_GOAL_STATE,
    EVENT_COLUMN_WRECK,
    EVENT_COLUMN_OTHER_WRECK,
    EVENT_COLUMN_PARTS,
    EVENT_COLUMNS = EVENT_COLUMN_PARTS + MASK_CELLS
};

// Keyed by team.
enum {
    TEAM_NAME = COLUMN_TICK + 1,
    TEAM_COLOUR,
    TEAM_FLYING = TEAM_COLOUR + 3,
    TEAM_LOST,
    TEAM_SCORE,
    TEAM_COLUMNS
};

// Keyed by serial number. A wreck is there from its first row to its last, and coasts between rows.
enum {
    WRECK_FROM = COLUMN_TICK + 1,
    WRECK_MODEL,
    WRECK_TEAM,
    WRECK_BROKEN_PART,
    WRECK_BIRTH_TICK,
    WRECK_LIFESPAN, // ticks, or 0 for a hulk
    WRECK_PARTED,
    WRECK_PARTS,
    WRECK_CENTRE = WRECK_PARTS + MASK_CELLS,
    WRECK_POSITION = WRECK_CENTRE + 3, // of that centre
    WRECK_ORIENTATION = WRECK_POSITION + 3,
    WRECK_VELOCITY = WRECK_ORIENTATION + 4,
    WRECK_SPIN = WRECK_VELOCITY + 3,
    WRECK_COLUMNS = WRECK_SPIN + 3
};

// Keyed as parts are. An emitter has a row at every tick at which it shows.
enum {
    EMITTER_WEAPON = COLUMN_TICK + 1,
    EMITTER_CHARGE,
    EMITTER_LIT,
    EMITTER_STRIKES,
    EMITTER_BEAM,
    EMITTER_COLUMNS = EMITTER_BEAM + 3
};

// What the HUD showed, in the columns that hud_rows.c lists. A viewpoint is 0 for an onlooker, or a
// seat plus one. Cockpits, reports and warships are keyed by it; contacts by it times
// KEYS_PER_FLEET, plus the slot; and the other lists by it times KEYS_PER_LIST, plus the index. A
// cockpit has a row at each sample, and the rest only when they change.
enum {
    KEYS_PER_LIST = 256,
    KEYS_PER_FLEET = 1 << 16,
    COCKPIT_SHIP = COLUMN_TICK + 1,
    COCKPIT_COLUMNS = 62,
    REPORT_COLUMNS = 14,
    WEAPON_GROUP_COLUMNS = 7,
    GOAL_COLUMNS = 10,
    PLAYER_COLUMNS = 8,
    WINGMAN_COLUMNS = 3,
    WARSHIP_COLUMNS = 13,
    BATTERY_COLUMNS = 13,
    DECK_WING_COLUMNS = 11,
    CONTACT_COLUMNS = 8 + MASK_CELLS
};

typedef enum SegmentTable {
    TABLE_SHIPS,
    TABLE_PARTS,
    TABLE_TURRETS,
    TABLE_BOLTS,
    TABLE_MISSILES,
    TABLE_DECOYS,
    TABLE_EVENTS,
    TABLE_TEAMS,
    TABLE_WRECKS,
    TABLE_EMITTERS,
    TABLE_COCKPITS,
    TABLE_REPORTS,
    TABLE_WEAPON_GROUPS,
    TABLE_GOALS,
    TABLE_PLAYERS,
    TABLE_WINGMEN,
    TABLE_CONTACTS,
    TABLE_WARSHIPS,
    TABLE_BATTERIES,
    TABLE_DECK_WINGS,
    SEGMENT_TABLES
} SegmentTable;

typedef struct Segment {
    DeltaTable tables[SEGMENT_TABLES];
    Bytes texts; // each ends with a zero, and is known by its offset plus one; 0 is the empty text
} Segment;

Segment segment_make(void);
void segment_free(Segment *segment);

// The memory that its rows take, in bytes.
size_t segment_size(const Segment *segment);

// Puts the rows in order, writes them, and leaves the segment empty.
void segment_write(Segment *segment, Bytes *bytes);

// The numbers in the tables may be anything; whoever uses them checks them.
bool segment_read(Segment *segment, const Bytes *bytes);

int32_t segment_add_text(Segment *segment, const char *text);

// The same, but it gives `last` if that is the index of this very text, so that a column stays
// flat.
int32_t segment_reuse_text(Segment *segment, int32_t last, const char *text);

// Copies a text, made printable.
void segment_get_text(const Segment *segment, int32_t index, char *buffer, size_t size);

static inline int32_t cell_from(double value, double steps)
{
    return scalar_round(value * steps, -INT32_MAX, INT32_MAX);
}

static inline void cells_from(int32_t *cells, DVec3 v, double steps)
{
    cells[0] = cell_from(v.x, steps);
    cells[1] = cell_from(v.y, steps);
    cells[2] = cell_from(v.z, steps);
}

static inline DVec3 cells_to_vector(const int32_t *cells, double steps)
{
    return dvec3(cells[0] / steps, cells[1] / steps, cells[2] / steps);
}

// The `sign`, 1 or -1, chooses between the two quaternions of one orientation.
static inline void cells_from_turn(int32_t *cells, Quat turn, double sign)
{
    cells_from(cells, dvec3(turn.x, turn.y, turn.z), sign * TURN_STEPS);
    cells[3] = cell_from(turn.w, sign * TURN_STEPS);
}

static inline Quat cells_to_turn(const int32_t *cells)
{
    return quat_normalise((Quat){cells[0], cells[1], cells[2], cells[3]});
}

void cells_from_mask(int32_t cells[MASK_CELLS], const PartMask *mask);
PartMask cells_to_mask(const int32_t cells[MASK_CELLS]);
