// Ships and projectiles in space, and the step that moves them on by one tick.
//
// A world has a fixed row of ship slots and fixed pools, all sized when it is made; a step
// allocates nothing. Its state is the arrays that world_state lists. Other modules read the fields
// freely, and change them only through the functions here.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "collision/space.h"
#include "core/memory.h"
#include "sim/blow.h"
#include "sim/breakup/wreck.h"
#include "sim/catalogue.h"
#include "sim/event.h"
#include "sim/ship.h"
#include "sim/tick.h"
#include "sim/tick_stage.h"
#include "sim/weapons/projectile.h"

enum {
    WORLD_STATE_ARRAYS = 8
};

typedef struct SlotPlan {
    uint32_t class_index;
    bool any_class; // keeps room for the largest class, so that any may arrive in the slot
} SlotPlan;

typedef struct WorldSetup {
    const Catalogue *catalogue; // borrowed for the life of the world
    const SlotPlan *slots;
    uint32_t slot_count;
    uint64_t seed;
    bool friendly_fire;  // without it, a shot stops at a ship of its own team and does no harm
    double arena_radius; // about the origin; 0 for no edge
} WorldSetup;

typedef struct Arrival {
    uint32_t class_index;
    uint16_t team;
    Body body;
    ShipInput input;              // the controls that it starts with; shields are full at its split
    const double *part_fractions; // one a part, or NULL for an undamaged ship
    PartMask missing;             // parts that it lacks; the rest must all be joined
    bool unannounced;             // it was there already in another form, so there is no event
    double protection;            // seconds for which nothing harms it
    ShipHandle carrier;           // whose hangar it comes from; NO_SHIP for one that jumps in
} Arrival;

// Where a slot's records lie in the pools. It follows from the setup, and is not state.
typedef struct ShipSlot {
    SlotPlan plan;
    uint32_t first_part;
    uint32_t first_mount;
} ShipSlot;

// A pool that starts a step with `limit` or more takes nothing from any ship in that step. Its
// capacity leaves room above that for all that one step can add, so it never fills halfway down
// the row of ships.
typedef struct Pool {
    uint32_t limit;
    uint32_t capacity;
    bool open; // in this step
} Pool;

typedef struct WorldClock {
    uint32_t tick; // how many steps have been taken
    uint32_t last_serial;
    uint32_t last_wreck_serial;
} WorldClock;

typedef struct World {
    // State.
    WorldClock clock;
    Ship *ships;
    PartState *parts;
    MountState *mounts;
    Shot *bolts;
    Missile *missiles;
    Decoy *decoys;
    Wreck *wrecks; // each keeps its place, so some below `wreck_count` may be free
    uint32_t wreck_count;
    uint32_t bolt_count;
    uint32_t missile_count;
    uint32_t decoy_count;

    // Fixed when it is made.
    const Catalogue *catalogue;
    ShipSlot *slots;
    uint32_t ship_count;
    uint32_t part_count;
    uint32_t mount_count;
    uint32_t wreck_capacity;
    Pool bolt_pool;
    Pool missile_pool;
    Pool decoy_pool;
    uint64_t seed;
    bool friendly_fire;
    double arena_radius;

    // Scales the blows that people take from anything but each other. Like the inputs, it is given
    // afresh for each step.
    double damage_to_people;

    // Caches, which can be asked questions between steps. A ship's id in `space` is its slot,
    // and the wrecks' ids follow those.
    Space *space;
    Compound *fragments;       // by id, for the bodies that lack some parts
    Broadphase *missile_boxes; // by index; good only while shots are flying
    uint32_t boxed_missiles;
    bool any_can_be_shot_down;
    bool may_have_cover;        // false while there has been no rock and no hulk
    OccupancyGrid bolt_targets; // good only while bolts are flying

    // Empty between steps.
    uint32_t *acting; // the slots of the ships that have actions
    uint32_t acting_count;
    BlowList blows;

    // Output of the last step.
    EventList events;
    ImpactList impacts;
    TickStageProbe probe;
} World;

// Every slot starts absent.
World *world_create(const WorldSetup *setup);
void world_destroy(World *world);

// Fails, naming it, if a class that the world uses is not in the catalogue.
bool world_can_convert(const World *world, const Catalogue *catalogue, Error *error);

// A new world in the same state, flying another catalogue's classes and weapons of the same names.
// Parts keep their fractions by id. The conversion must be possible.
World *world_convert(const World *world, const Catalogue *catalogue);

// Puts a new ship in a slot, whatever was there. Call world_refresh after the last arrival.
void world_spawn(World *world, uint32_t index, const Arrival *arrival);

// Says that the ship's next input comes from another pilot, whose counters mean nothing yet.
void world_change_pilot(World *world, uint32_t index);

// Says whether a person flies the ship in the next step.
static inline void world_set_person(World *world, uint32_t index, bool person)
{
    ship_set_flag(&world->ships[index], SHIP_HAS_PERSON, person);
}

// From now until another ship arrives in the slot, `team` wants this one whole: its turrets and AI
// pilots fire only at `system`, and stop when that is out. Marking again adds a system, and
// TEAM_NEUTRAL takes the mark off.
void world_mark_prize(World *world, uint32_t index, uint16_t team, System system);

// Rebuilds the caches after the state was changed or restored from outside a step.
void world_refresh(World *world);

// The same for one body, whose parts have changed. It may be a free place among the wrecks.
void world_refresh_body(World *world, uint32_t id);

// Forgets the last tick's events. Arrivals and pilots add theirs between this and the step.
void world_begin_tick(World *world);

// `inputs` has one for each slot, with any values.
void world_step(World *world, const ShipInput *inputs);

void world_state(World *world, StateArray arrays[WORLD_STATE_ARRAYS]);

// Checks that the state is one that can be stepped safely. It does not touch the caches, so it
// suits a snapshot from outside before world_refresh.
bool world_validate_state(const World *world, Error *error);

// Checks the state and the caches.
bool world_validate(World *world, Error *error);

static inline uint32_t world_index_of(const World *world, const Ship *ship)
{
    return (uint32_t)(ship - world->ships);
}

static inline ShipHandle world_handle_of(const World *world, const Ship *ship)
{
    return handle_make(world_index_of(world, ship), ship->generation);
}

// The ship, whatever its status, or NULL for a stale or empty handle.
static inline Ship *world_find_ship(const World *world, ShipHandle handle)
{
    uint32_t index = handle_index(handle);
    if (index >= world->ship_count || world_handle_of(world, &world->ships[index]) != handle) {
        return NULL;
    }
    return &world->ships[index];
}

// The ship if it is still in space, or NULL.
static inline Ship *world_find_present(const World *world, ShipHandle handle)
{
    Ship *ship = world_find_ship(world, handle);
    return ship && ship_is_present(ship) ? ship : NULL;
}

static inline const ShipClass *world_class_of(const World *world, const Ship *ship)
{
    return &world->catalogue->classes[ship->class_index];
}

// Its shape and mass, as it is now.
static inline const Compound *world_compound_of(const World *world, const Ship *ship)
{
    return ship->lost_part_count > 0 ? &world->fragments[world_index_of(world, ship)]
                                     : &world_class_of(world, ship)->compound;
}

// The ship that has an id of the space, or NULL if that is a wreck's.
static inline Ship *world_ship_at(const World *world, uint32_t id)
{
    return id < world->ship_count ? &world->ships[id] : NULL;
}

// The other way round.
static inline Wreck *world_wreck_at(const World *world, uint32_t id)
{
    return id < world->ship_count ? NULL : &world->wrecks[id - world->ship_count];
}

static inline uint32_t world_id_of_wreck(const World *world, const Wreck *wreck)
{
    return world->ship_count + (uint32_t)(wreck - world->wrecks);
}

// The id may be any number.
static inline bool world_has_body_at(const World *world, uint32_t id)
{
    return id < world->ship_count ? ship_is_present(&world->ships[id])
                                  : id - world->ship_count < world->wreck_count &&
                                        world_wreck_at(world, id)->serial != 0;
}

// Of a ship or a wreck that is in space.
static inline Body *world_body_at(const World *world, uint32_t id)
{
    return id < world->ship_count ? &world->ships[id].body : &world_wreck_at(world, id)->body;
}

static inline const Compound *world_compound_at(const World *world, uint32_t id)
{
    return id < world->ship_count ? world_compound_of(world, &world->ships[id])
                                  : &world->fragments[id];
}

// NULL if it is gone.
const Wreck *world_find_wreck(const World *world, uint32_t serial);

// As space_query_sphere, without the wrecks.
static inline IdList world_ships_near(World *world, DVec3 centre, double radius)
{
    IdList near = space_query_sphere(world->space, centre, radius);
    while (near.count > 0 && near.ids[near.count - 1] >= world->ship_count) {
        near.count--;
    }
    return near;
}

// In the order of the class's parts.
static inline PartState *world_parts_of(const World *world, const Ship *ship)
{
    return &world->parts[world->slots[world_index_of(world, ship)].first_part];
}

// In the order of the class's mounts.
static inline MountState *world_mounts_of(const World *world, const Ship *ship)
{
    return &world->mounts[world->slots[world_index_of(world, ship)].first_mount];
}

// The distance from a point to a ship's bounding sphere; below 0 inside it.
static inline double world_gap_to(const World *world, DVec3 point, const Ship *ship)
{
    return dvec3_distance(point, ship->body.position) - world_compound_of(world, ship)->radius;
}

// Whether it is scenery that belongs to nobody, which no one minds hitting.
static inline bool world_is_rock(const World *world, const Ship *ship)
{
    return ship->team == TEAM_NEUTRAL && world_class_of(world, ship)->role == ROLE_SCENERY;
}

#define HIDDEN_SIGHT_METRES 150.0 // from a ship's bounding sphere

// Whether `other` is hiding from the ship, and too far off to be seen all the same.
static inline bool world_hides(const World *world, const Ship *ship, const Ship *other)
{
    return other->flags & SHIP_HIDDEN && other->team != ship->team &&
           world_gap_to(world, other->body.position, ship) > HIDDEN_SIGHT_METRES;
}

// Whether any of `other`'s bounding sphere is within the range of the ship's sensors, unless it
// hides.
static inline bool world_senses(const World *world, const Ship *ship, const Ship *other)
{
    double range = ship_sensor_range(ship, world_class_of(world, ship));
    double reach = range + world_class_of(world, other)->compound.radius;
    return range > 0 && !world_hides(world, ship, other) &&
           dvec3_distance_squared(ship->body.position, other->body.position) <= reach * reach;
}

// In a large battle a ship's guns and its target are seldom in the cache, so a loop over the ships
// asks for them a few turns ahead. `target` may be any handle.
PREFETCHER world_prefetch_aim(const World *world, const Ship *ship, ShipHandle target)
{
    const ShipClass *ship_class = world_class_of(world, ship);
    if (ship_class->mount_count > 0) {
        memory_prefetch(&world_parts_of(world, ship)[ship_class->mounts[0].part],
                        sizeof(PartState));
    }
    memory_prefetch(&world->ships[u32_min(handle_index(target), world->ship_count - 1)],
                    CACHE_LINE_BYTES);
}

// For the stages of a step: takes a ship out of the fight, with the event that says so.
void world_retire(World *world, Ship *ship, ShipStatus status, ShipHandle by);
