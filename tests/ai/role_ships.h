// Armoured ships for the tests of the pilots' roles, which no retuning changes.
#pragma once

#include "tests/ai/arena.h"

// An arena with these beside its own. None has shields, and the big ones cannot move.
//   "ironclad"   a hull that no gun can hurt, and nothing else
//   "monitor"    that hull, a harmless turret above and below, an engine astern and a sensor ahead
//   "battery"    that hull, and a turret with the gun of "plain"
//   "lopsided"   that hull, and three harmless turrets that all stand on its top
//   "torpedoer"  a bomber with the gun of "plain" and four torpedoes
//   "sprinter"   a "plain" that is fast enough to be an interceptor
//   "depot"      an unarmed supplier
// `extra` may extend any of them.
Arena role_ships_open(const Overlay *extra, size_t count);

// The fraction of a part of the ship in a slot.
double role_ships_part(const Arena *arena, uint32_t slot, const char *part);

// Steps for so long, and counts the events of a type that are about a slot.
uint32_t role_ships_count(Arena *arena, double seconds, EventType type, uint32_t slot);
