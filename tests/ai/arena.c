#include "tests/ai/arena.h"

#include <stdio.h>
#include <stdlib.h>

#include "core/memory.h"

// clang-format off
static const Overlay TEST_SHIPS[] = {
    {SOURCE_WEAPON, "plain_gun",
     "{'kind': 'bolt', 'speed': 650, 'range': 900, 'damage': 14, 'shots_per_second': 5}"},
    {SOURCE_WEAPON, "pea_shooter",
     "{'kind': 'bolt', 'speed': 650, 'range': 900, 'damage': 0.5, 'shots_per_second': 5}"},
    {SOURCE_SHIP, "plain",
     "{'role': 'fighter',"
     " 'flight': {'top_speed': 95, 'acceleration': 45,"
     "            'turn_rates': {'pitch': 110, 'yaw': 95, 'roll': 160}},"
     " 'parts': ["
     "  {'id': 'hull', 'size': [3, 2, 10], 'mass': 6000, 'hit_points': 220},"
     "  {'id': 'engine', 'system': 'engine', 'size': [2, 1.5, 2], 'position': [0, 0, 6],"
     "   'mass': 1500, 'hit_points': 80},"
     "  {'id': 'gun', 'system': 'gun', 'weapon': 'plain_gun', 'size': [0.4, 0.4, 3],"
     "   'position': [0, -1.2, -4], 'mass': 200, 'hit_points': 40}]}"},
    {SOURCE_SHIP, "dummy",
     "{'role': 'fighter',"
     " 'parts': [{'id': 'hull', 'size': [8, 8, 8], 'mass': 20000, 'hit_points': 1e9}]}"},
    {SOURCE_SHIP, "turtle",
     "{'extends': 'plain', 'flight': {'top_speed': 40},"
     " 'parts': [{'id': 'hull', 'hit_points': 1e9}, {'id': 'engine', 'hit_points': 1e9},"
     "           {'id': 'gun', 'weapon': 'pea_shooter', 'hit_points': 1e9}]}"},
};
// clang-format on

enum {
    OVERLAY_SIZE = 2048
};

static void give_up(const Error *error)
{
    fprintf(stderr, "%s\n", error->message);
    exit(EXIT_FAILED);
}

// Overlays are written with single quotes, to be readable in C.
static void lay_over(Bundle *bundle, const Overlay *overlays, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        char text[OVERLAY_SIZE];
        ASSERT(text_copy(text, sizeof text, overlays[i].text));
        for (char *at = text; *at; at++) {
            *at = *at == '\'' ? '"' : *at;
        }
        bundle_add_text(bundle, overlays[i].kind, overlays[i].name, text);
    }
}

Arena arena_open(const Overlay *overlays, size_t count)
{
    Bundle bundle = {0};
    bundle_add_folder(&bundle, SOURCE_FOLDER "/data");
    lay_over(&bundle, TEST_SHIPS, COUNT_OF(TEST_SHIPS));
    lay_over(&bundle, overlays, count);
    Content *content = content_load(&bundle, LOAD_AS_GIVEN);
    Diagnostics diagnostics = {0};
    for (size_t i = 0; i < count; i++) {
        if (!content_check(content, overlays[i].kind, overlays[i].name, &diagnostics)) {
            diagnostics_print(&diagnostics, SEVERITY_ERROR, stderr);
            exit(EXIT_FAILED);
        }
    }
    diagnostics_free(&diagnostics);
    return (Arena){.content = content, .scenario = scenario_default()};
}

void arena_clear(Arena *arena)
{
    match_destroy(arena->match);
    scenario_free(&arena->scenario);
    *arena = (Arena){.content = arena->content, .scenario = scenario_default()};
}

void arena_close(Arena *arena)
{
    arena_clear(arena);
    content_destroy(arena->content);
}

void arena_scale_speeds(Arena *arena, double factor)
{
    Catalogue *catalogue = &arena->content->definitions->catalogue;
    for (uint32_t i = 0; i < catalogue->class_count; i++) {
        catalogue->classes[i].flight.top_speed *= factor;
    }
}

const ShipClass *arena_class(const Arena *arena, const char *name)
{
    Error error;
    uint32_t index = content_find_class(arena->content, name, &error);
    if (index == NO_CLASS) {
        give_up(&error);
    }
    return &arena->content->definitions->catalogue.classes[index];
}

ScenarioShip *arena_add(Arena *arena, const char *class_name, const char *team, const char *pilot,
                        DVec3 position)
{
    char id[NAME_SIZE];
    text_format(id, sizeof id, "ship%u", arena->scenario.ship_count);
    ScenarioShip *ship = scenario_add_ship(&arena->scenario, id, class_name, team, pilot);
    ship->position = position;
    ship->orientation =
        quat_facing(dvec3_direction(dvec3_negate(position), DVEC3_FORWARD), DVEC3_UP);
    return ship;
}

void arena_damage(ScenarioShip *ship, const char *part, double fraction)
{
    ship->damage = MEMORY_NEW(MEMORY_TOOLS, PartDamage, 1);
    ship->damage_count = 1;
    ship->damage->fraction = fraction;
    text_copy(ship->damage->part, NAME_SIZE, part);
}

void arena_hold(ScenarioShip *ship, ScriptControl control, double value)
{
    ship->script = MEMORY_NEW(MEMORY_TOOLS, ScriptStep, 1);
    ship->script_count = 1;
    ship->script->sets[control] = true;
    ship->script->values[control] = value;
}

void arena_start(Arena *arena, uint64_t seed)
{
    Error error;
    MatchSetup setup = {
        .definitions = arena->content->definitions,
        .scenario = &arena->scenario,
        .seed = seed,
        .rules = arena->rules,
    };
    match_destroy(arena->match);
    arena->match = match_create(&setup, &error);
    if (!arena->match) {
        give_up(&error);
    }
}

const EventList *arena_step(Arena *arena)
{
    match_step(arena->match, &arena->frame);
    return &match_world(arena->match)->events;
}

void arena_run(Arena *arena, double seconds)
{
    for (uint32_t tick = ticks_from_seconds(seconds); tick > 0; tick--) {
        arena_step(arena);
    }
}

bool arena_finish(Arena *arena, double seconds)
{
    while (match_outcome(arena->match) == OUTCOME_OPEN && arena_seconds(arena) < seconds) {
        arena_step(arena);
    }
    return match_outcome(arena->match) != OUTCOME_OPEN;
}

double arena_seconds(const Arena *arena)
{
    return match_tick(arena->match) * TICK_SECONDS;
}

const Ship *arena_ship(const Arena *arena, uint32_t slot)
{
    return &match_world(arena->match)->ships[slot];
}

ShipHandle arena_handle(const Arena *arena, uint32_t slot)
{
    return world_handle_of(match_world(arena->match), arena_ship(arena, slot));
}

PilotReport arena_report(const Arena *arena, uint32_t slot)
{
    return pilots_report(match_pilots(arena->match), match_world(arena->match), slot);
}

double arena_distance(const Arena *arena, uint32_t slot, uint32_t other_slot)
{
    return dvec3_distance(arena_ship(arena, slot)->body.position,
                          arena_ship(arena, other_slot)->body.position);
}

uint32_t arena_count(const Arena *arena, EventType type, uint32_t slot)
{
    const EventList *list = &match_world(arena->match)->events;
    uint32_t count = 0;
    for (uint32_t i = 0; i < list->count; i++) {
        count += list->events[i].type == type && handle_index(list->events[i].ship) == slot;
    }
    return count;
}

void arena_kill(Arena *arena, uint32_t slot)
{
    World *world = (World *)match_world(arena->match);
    world_begin_tick(world);
    world_retire(world, &world->ships[slot], SHIP_DESTROYED, NO_SHIP);
    world_refresh(world);
    pilots_observe((Pilots *)match_pilots(arena->match), world);
}

void arena_move(Arena *arena, uint32_t slot, DVec3 offset)
{
    World *world = (World *)match_world(arena->match);
    Body *body = &world->ships[slot].body;
    body->position = dvec3_add(body->position, offset);
    world_refresh(world);
}
