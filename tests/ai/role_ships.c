#include "tests/ai/role_ships.h"

#include <string.h>

// clang-format off
#define TURRET(id, weapon, position, roll) \
    "{'id': '" id "', 'system': 'turret', 'weapon': '" weapon "', 'size': [5, 4, 5]," \
    " 'hit_points': 100, 'armour': 2, 'position': " position ", 'rotation': [0, 0, " roll "]," \
    " 'turret': {'elevation': [-5, 90], 'traverse': 120, 'prefers': 'small'}}"

static const Overlay SHIPS[] = {
    {SOURCE_WEAPON, "blank_gun",
     "{'kind': 'bolt', 'speed': 650, 'range': 900, 'damage': 0.01, 'shots_per_second': 1}"},
    {SOURCE_WEAPON, "plain_torpedo",
     "{'kind': 'torpedo', 'speed': 125, 'range': 2200, 'damage': 900, 'shots_per_second': 0.2,"
     " 'turn_rate': 22, 'lock_time': 2, 'lock_angle': 20, 'hit_points': 36, 'radius': 3}"},
    {SOURCE_TACTICS, "plain_tactics",
     "{'extends': 'fighter', 'intercept_speed': 110}"},
    {SOURCE_SHIP, "ironclad",
     "{'role': 'capital', 'repair': {'rate': 0}, 'sensors': {'range': 6000}, 'parts': ["
     " {'id': 'hull', 'size': [40, 30, 120], 'mass': 4e6, 'hit_points': 1e5, 'armour': 60}]}"},
    {SOURCE_SHIP, "monitor",
     "{'extends': 'ironclad', 'parts': ["
     TURRET("top", "blank_gun", "[0, 17, 0]", "0") ","
     TURRET("keel", "blank_gun", "[0, -17, 0]", "180") ","
     " {'id': 'engine', 'system': 'engine', 'size': [10, 10, 6], 'position': [0, 0, 63],"
     "  'hit_points': 150, 'armour': 2},"
     " {'id': 'sensor', 'system': 'sensor', 'size': [8, 8, 4], 'position': [0, 0, -62],"
     "  'hit_points': 100}]}"},
    {SOURCE_SHIP, "battery",
     "{'extends': 'ironclad', 'parts': [" TURRET("top", "plain_gun", "[0, 17, 0]", "0") "]}"},
    {SOURCE_SHIP, "lopsided",
     "{'extends': 'ironclad', 'parts': ["
     TURRET("fore", "blank_gun", "[0, 17, -40]", "0") ","
     TURRET("middle", "blank_gun", "[10, 17, 0]", "0") ","
     TURRET("aft", "blank_gun", "[-10, 17, 40]", "0") "]}"},
    {SOURCE_SHIP, "torpedoer",
     "{'extends': 'plain', 'role': 'bomber', 'flight': {'top_speed': 70},"
     " 'sensors': {'range': 6000, 'lock_range': 2000}, 'parts': ["
     " {'id': 'tube', 'system': 'launcher', 'weapon': 'plain_torpedo', 'ammo': 4,"
     "  'size': [1, 1, 2], 'position': [0, 1.5, -3]}]}"},
    {SOURCE_SHIP, "sprinter",
     "{'extends': 'plain', 'tactics': 'plain_tactics', 'flight': {'top_speed': 115}}"},
    {SOURCE_SHIP, "depot",
     "{'role': 'freighter', 'supply': {'range': 120, 'interval': 1.5},"
     " 'parts': [{'id': 'hull', 'size': [30, 30, 70], 'mass': 1e6, 'hit_points': 1e5}]}"},
};
// clang-format on

enum {
    MOST_EXTRAS = 8
};

Arena role_ships_open(const Overlay *extra, size_t count)
{
    Overlay overlays[COUNT_OF(SHIPS) + MOST_EXTRAS];
    ASSERT(count <= MOST_EXTRAS);
    memcpy(overlays, SHIPS, sizeof SHIPS);
    for (size_t i = 0; i < count; i++) {
        overlays[COUNT_OF(SHIPS) + i] = extra[i];
    }
    return arena_open(overlays, COUNT_OF(SHIPS) + count);
}

double role_ships_part(const Arena *arena, uint32_t slot, const char *part)
{
    const World *world = match_world(arena->match);
    const Ship *ship = arena_ship(arena, slot);
    uint32_t index = ship_class_find_part(world_class_of(world, ship), part);
    ASSERT(index != NO_PART);
    return world_parts_of(world, ship)[index].fraction;
}

uint32_t role_ships_count(Arena *arena, double seconds, EventType type, uint32_t slot)
{
    uint32_t count = 0;
    for (uint32_t tick = 0; tick < ticks_from_seconds(seconds); tick++) {
        arena_step(arena);
        count += arena_count(arena, type, slot);
    }
    return count;
}
