// Small battles on the shipped data, for the pilots' tests and trials.
//
// An arena is set up with arena_add, started, stepped, and then started again or closed. Bad data
// ends the program with its message.
#pragma once

#include "content/content.h"
#include "match/match.h"

// A data file laid over the shipped ones.
typedef struct Overlay {
    SourceKind kind;
    const char *name;
    const char *text;
} Overlay;

typedef struct Arena {
    Content *content;
    Scenario scenario;
    MatchRules rules;
    Frame frame; // what every step is given
    Match *match;
} Arena;

// Beside the shipped ships there are always these, which no retuning changes:
//   "plain"   a hull, an engine and one gun with no gimbal, and nothing else
//   "dummy"   an unarmed box of 8 m that cannot be killed
//   "turtle"  a slow "plain" that cannot be killed and does next to no harm
Arena arena_open(const Overlay *overlays, size_t count);
void arena_close(Arena *arena);

// Multiplies every class's top speed. Call it before the first start.
void arena_scale_speeds(Arena *arena, double factor);

const ShipClass *arena_class(const Arena *arena, const char *name);

// Forgets the scenario and the match.
void arena_clear(Arena *arena);

// Adds a ship that faces the origin. The pointer lasts until the next one is added.
ScenarioShip *arena_add(Arena *arena, const char *class_name, const char *team, const char *pilot,
                        DVec3 position);

// Each may be called once for a ship. The second is for PILOT_SCRIPT, and lasts the whole match.
void arena_damage(ScenarioShip *ship, const char *part, double fraction);
void arena_hold(ScenarioShip *ship, ScriptControl control, double value);

void arena_start(Arena *arena, uint64_t seed);

// Returns the events of the tick.
const EventList *arena_step(Arena *arena);

void arena_run(Arena *arena, double seconds);

// Steps until the match is decided, and returns whether it was within `seconds`.
bool arena_finish(Arena *arena, double seconds);

double arena_seconds(const Arena *arena);
const Ship *arena_ship(const Arena *arena, uint32_t slot);
ShipHandle arena_handle(const Arena *arena, uint32_t slot);
PilotReport arena_report(const Arena *arena, uint32_t slot);
double arena_distance(const Arena *arena, uint32_t slot, uint32_t other_slot);

// How many of the last tick's events are of a type and about a slot.
uint32_t arena_count(const Arena *arena, EventType type, uint32_t slot);

// Stage directions, which reach past the match to make something happen on cue.
void arena_kill(Arena *arena, uint32_t slot);
void arena_move(Arena *arena, uint32_t slot, DVec3 offset);
