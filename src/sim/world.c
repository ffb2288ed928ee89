#include "sim/world.h"

#include <string.h>

#include "core/memory.h"
#include "sim/weapons/decoys.h"

// The most that a pool holds, however well armed the ships are.
enum {
    MOST_BOLTS = 1 << 18,
    MOST_MISSILES = 1 << 14,
    MOST_DECOYS = 1 << 16
};

// The room for one tick's events and blows that a world starts with, beside some for each ship.
enum {
    SPARE_EVENTS = 2048,
    SPARE_BLOWS = 256
};

// The pool of wrecks has this many places, and one more for every few ships.
enum {
    SPARE_WRECKS = 128,
    SHIPS_PER_WRECK = 4
};

// Keeps the ships' random streams apart from the pilots'.
static const uint64_t SHIP_STREAMS = UINT64_C(1) << 40U;

static const Field CLOCK_FIELDS[] = {
    FIELD(WorldClock, tick, FIELD_U32),
    FIELD(WorldClock, last_serial, FIELD_U32),
    FIELD(WorldClock, last_wreck_serial, FIELD_U32),
};

static const RecordType CLOCK_RECORD = RECORD_TYPE(WorldClock, CLOCK_FIELDS);

// What one ship can take up in each pool.
typedef struct Room {
    uint32_t parts;
    uint32_t mounts;
    uint32_t bolts;
    uint32_t missiles;
    uint32_t decoys;
    uint32_t bolts_a_step;
    uint32_t missiles_a_step;
} Room;

static Room room_for_class(const Catalogue *catalogue, const ShipClass *ship_class)
{
    Room room = {
        .parts = ship_class->part_count,
        .mounts = ship_class->mount_count,
        .decoys = decoys_most_in_flight(&ship_class->decoys),
    };
    for (uint32_t i = 0; i < ship_class->mount_count; i++) {
        const MountDef *mount = &ship_class->mounts[i];
        const WeaponDef *weapon = &catalogue->weapons[mount->weapon];
        uint32_t salvo = weapon_salvo(weapon);
        double life =
            weapon->range / weapon->speed + (weapon_is_mine(weapon) ? weapon->dormant_time : 0);
        uint32_t in_flight =
            (uint32_t)scalar_round((weapon->shots_per_second * life + 2) * salvo, 0, MOST_BOLTS);
        if (mount->system == SYSTEM_LAUNCHER) {
            room.missiles += in_flight;
            room.missiles_a_step = u32_max(room.missiles_a_step, salvo);
        } else if (weapon->kind == WEAPON_BOLT) {
            room.bolts += in_flight;
            room.bolts_a_step += salvo;
        }
    }
    return room;
}

static Room room_for_any_class(const Catalogue *catalogue)
{
    Room most = {0};
    for (uint32_t i = 0; i < catalogue->class_count; i++) {
        Room room = room_for_class(catalogue, &catalogue->classes[i]);
        most.parts = u32_max(most.parts, room.parts);
        most.mounts = u32_max(most.mounts, room.mounts);
        most.bolts = u32_max(most.bolts, room.bolts);
        most.missiles = u32_max(most.missiles, room.missiles);
        most.decoys = u32_max(most.decoys, room.decoys);
        most.bolts_a_step = u32_max(most.bolts_a_step, room.bolts_a_step);
        most.missiles_a_step = u32_max(most.missiles_a_step, room.missiles_a_step);
    }
    return most;
}

static void widen_pool(Pool *pool, uint32_t in_flight, uint32_t in_one_step, uint32_t most)
{
    uint32_t more = u32_min(in_flight, most - pool->limit);
    pool->limit += more;
    pool->capacity += more + (in_flight > 0 ? in_one_step : 0);
}

static void lay_out_slots(World *world, const SlotPlan *plans)
{
    const Catalogue *catalogue = world->catalogue;
    Room largest = room_for_any_class(catalogue);
    for (uint32_t i = 0; i < world->ship_count; i++) {
        SlotPlan plan = plans[i];
        ASSERT(plan.class_index < catalogue->class_count);
        Room room = plan.any_class
                        ? largest
                        : room_for_class(catalogue, &catalogue->classes[plan.class_index]);
        world->slots[i] = (ShipSlot){plan, world->part_count, world->mount_count};
        world->ships[i].class_index = (uint16_t)plan.class_index;
        world->ships[i].body.orientation = QUAT_IDENTITY;
        world->part_count += room.parts;
        world->mount_count += room.mounts;
        widen_pool(&world->bolt_pool, room.bolts, room.bolts_a_step, MOST_BOLTS);
        widen_pool(&world->missile_pool, room.missiles, room.missiles_a_step, MOST_MISSILES);
        widen_pool(&world->decoy_pool, room.decoys, 1, MOST_DECOYS);
    }
}

World *world_create(const WorldSetup *setup)
{
    ASSERT(setup->slot_count <= WORLD_MAX_SHIPS);
    World *world = MEMORY_NEW(MEMORY_WORLD, World, 1);
    world->catalogue = setup->catalogue;
    world->seed = setup->seed;
    world->friendly_fire = setup->friendly_fire;
    world->damage_to_people = 1;
    world->arena_radius = setup->arena_radius;
    world->ship_count = setup->slot_count;
    world->ships = MEMORY_NEW(MEMORY_WORLD, Ship, world->ship_count);
    world->slots = MEMORY_NEW(MEMORY_WORLD, ShipSlot, world->ship_count);
    lay_out_slots(world, setup->slots);

    world->parts = MEMORY_NEW(MEMORY_WORLD, PartState, world->part_count);
    world->mounts = MEMORY_NEW(MEMORY_WORLD, MountState, world->mount_count);
    world->bolts = MEMORY_NEW(MEMORY_WORLD, Shot, world->bolt_pool.capacity);
    world->missiles = MEMORY_NEW(MEMORY_WORLD, Missile, world->missile_pool.capacity);
    world->decoys = MEMORY_NEW(MEMORY_WORLD, Decoy, world->decoy_pool.capacity);
    world->acting = MEMORY_NEW(MEMORY_WORLD, uint32_t, world->ship_count);
    world->blows.blows = MEMORY_NEW(MEMORY_WORLD, Blow, SPARE_BLOWS + world->ship_count / 2);
    world->events.events =
        MEMORY_NEW(MEMORY_WORLD, Event, SPARE_EVENTS + world->ship_count + world->mount_count);
    world->wreck_capacity = SPARE_WRECKS + world->ship_count / SHIPS_PER_WRECK;
    world->wrecks = MEMORY_NEW(MEMORY_WORLD, Wreck, world->wreck_capacity);
    uint32_t body_count = world->ship_count + world->wreck_capacity;
    world->fragments = MEMORY_NEW(MEMORY_WORLD, Compound, body_count);
    world->space = space_create(body_count, TICK_SECONDS);
    world->missile_boxes = broadphase_create(u32_max(world->missile_pool.capacity, 1), 1);
    world->bolt_targets = occupancy_grid_create(body_count);
    world_refresh(world);
    return world;
}

void world_destroy(World *world)
{
    if (!world) {
        return;
    }
    occupancy_grid_destroy(&world->bolt_targets);
    broadphase_destroy(world->missile_boxes);
    space_destroy(world->space);
    memory_free(world->events.events);
    memory_free(world->blows.blows);
    memory_free(world->acting);
    memory_free(world->fragments);
    memory_free(world->wrecks);
    memory_free(world->decoys);
    memory_free(world->missiles);
    memory_free(world->bolts);
    memory_free(world->mounts);
    memory_free(world->parts);
    memory_free(world->slots);
    memory_free(world->ships);
    memory_free(world);
}

static void fit_out(World *world, Ship *ship, const double *fractions)
{
    const ShipClass *ship_class = world_class_of(world, ship);
    uint32_t dead_until = world->clock.tick + ticks_from_seconds(ship_class->repair.dead_time);
    PartState *parts = world_parts_of(world, ship);
    for (uint32_t i = 0; i < ship_class->part_count; i++) {
        double fraction = fractions ? scalar_clamp(fractions[i], 0, 1) : 1;
        parts[i] = (PartState){.fraction = fraction, .dead_until = fraction == 0 ? dead_until : 0};
    }
    ship_tally_parts(ship, ship_class, parts);

    MountState *mounts = world_mounts_of(world, ship);
    for (uint32_t i = 0; i < ship_class->mount_count; i++) {
        const PartDef *part = &ship_class->parts[ship_class->mounts[i].part];
        mounts[i] = (MountState){.ammo = part->system == SYSTEM_LAUNCHER ? part->ammo : 0};
    }
    for (Side side = 0; side < SIDE_COUNT; side++) {
        ship->shields[side] = ship_shield_capacity(ship, ship_class, side);
    }
}

static void strip(World *world, Ship *ship, PartMask lost)
{
    const ShipClass *ship_class = world_class_of(world, ship);
    PartState *parts = world_parts_of(world, ship);
    PartMask kept = part_mask_without(ship_class->compound.parts, lost);
    if (part_mask_count(kept) == 0) {
        ship->systems[SYSTEM_HULL] = 0;
        return;
    }
    FOR_EACH_PART (part, &lost) {
        parts[part] = (PartState){.dead_until = PART_LOST};
    }
    for (uint32_t i = 0; i < ship_class->mount_count; i++) {
        if (part_mask_has(&lost, ship_class->mounts[i].part)) {
            world_mounts_of(world, ship)[i] = (MountState){0};
        }
    }
    ship_tally_parts(ship, ship_class, parts);
    Compound fragment = compound_fragment(&ship_class->compound, kept);
    ship->body = body_recentred(&ship->body, compound_shift(&ship_class->compound, &fragment));
    for (Side side = 0; side < SIDE_COUNT; side++) {
        ship->shields[side] = ship_shield_capacity(ship, ship_class, side);
    }
}

void world_spawn(World *world, uint32_t index, const Arrival *arrival)
{
    ASSERT(index < world->ship_count && arrival->class_index < world->catalogue->class_count);
    SlotPlan plan = world->slots[index].plan;
    ASSERT(plan.any_class || plan.class_index == arrival->class_index);

    const ShipClass *ship_class = &world->catalogue->classes[arrival->class_index];
    Ship *ship = &world->ships[index];
    uint16_t generation = (uint16_t)(ship->generation + 1);
    *ship = (Ship){
        .body = arrival->body,
        .gun_charge = 1,
        .boost_charge = 1,
        .random = random_seeded(world->seed, SHIP_STREAMS + handle_make(index, generation)),
        .input = arrival->input,
        .repair_tick = world->clock.tick + ticks_from_seconds(ship_class->repair.delay),
        .vulnerable_tick = world->clock.tick + ticks_from_seconds(arrival->protection),
        .decoys = ship_class->decoys.count,
        .class_index = (uint16_t)arrival->class_index,
        .generation = generation,
        .team = arrival->team,
        .flags = SHIP_NEW_PILOT,
        .status = SHIP_FLYING,
    };
    input_clamp(&ship->input);
    ship->body.centre = DVEC3_ZERO;
    ship->body.orientation = quat_normalise(ship->body.orientation);
    fit_out(world, ship, arrival->part_fractions);
    if (part_mask_count(arrival->missing) > 0) {
        strip(world, ship, arrival->missing);
    }
    if (ship->systems[SYSTEM_HULL] == 0) {
        ship->status = SHIP_DESTROYED;
    } else if ((world->clock.tick > 0 || arrival->carrier != NO_SHIP) && !arrival->unannounced) {
        events_add(&world->events,
                   (Event){
                       .type = arrival->carrier != NO_SHIP ? EVENT_LAUNCHED : EVENT_ARRIVED,
                       .other = arrival->carrier,
                       .ship = world_handle_of(world, ship),
                       .position = ship->body.position,
                   });
    }
}

void world_retire(World *world, Ship *ship, ShipStatus status, ShipHandle by)
{
    static const EventType events[SHIP_STATUS_COUNT] = {
        [SHIP_SURRENDERED] = EVENT_SURRENDERED,
        [SHIP_DESTROYED] = EVENT_DESTROYED,
        [SHIP_ESCAPED] = EVENT_ESCAPED,
    };
    ASSERT(ship_is_present(ship) && status >= SHIP_SURRENDERED && status < SHIP_STATUS_COUNT);
    ship->status = (uint8_t)status;
    ship->pulse_radius = 0;
    ship->lock = 0;
    ship->jump_ticks = 0;
    ship->towing = NO_SHIP;
    ship_set_flag(ship, SHIP_HIDDEN, false);
    if (status == SHIP_SURRENDERED) {
        ship->input = (ShipInput){0}; // flight assist brings it to rest
    }
    if (!ship_is_present(ship)) {
        space_remove(world->space, world_index_of(world, ship));
    }
    events_add(&world->events, (Event){
                                   .type = events[status],
                                   .ship = world_handle_of(world, ship),
                                   .other = by,
                                   .position = ship->body.position,
                               });
}

void world_change_pilot(World *world, uint32_t index)
{
    ship_set_flag(&world->ships[index], SHIP_NEW_PILOT, true);
}

void world_mark_prize(World *world, uint32_t index, uint16_t team, System system)
{
    ASSERT(index < world->ship_count && system < SYSTEM_COUNT);
    Ship *ship = &world->ships[index];
    SystemSet kept = team == ship->prize_team ? ship->prize_systems : 0;
    ship->prize_team = team;
    ship->prize_systems = team == TEAM_NEUTRAL ? 0 : kept | system_set_of(system);
}

static const Compound *cache_fragment(World *world, uint32_t id, const ShipClass *ship_class,
                                      PartMask parts)
{
    Compound *fragment = &world->fragments[id];
    if (fragment->solids != ship_class->compound.solids ||
        !part_mask_equal(fragment->parts, parts)) {
        *fragment = compound_fragment(&ship_class->compound, parts);
    }
    return fragment;
}

static void refresh_ship(World *world, uint32_t id)
{
    Ship *ship = &world->ships[id];
    const ShipClass *ship_class = world_class_of(world, ship);
    if (ship->status != SHIP_ABSENT && ship->lost_part_count > 0) {
        cache_fragment(world, id, ship_class,
                       ship_attached_parts(ship_class, world_parts_of(world, ship)));
    }
    if (!ship_is_present(ship)) {
        space_remove(world->space, id);
        return;
    }
    world->may_have_cover |= world_is_rock(world, ship);
    space_set(world->space, id,
              (SpaceMember){&ship->body, world_compound_of(world, ship), ship_class->restitution,
                            ship_class->friction, world_handle_of(world, ship)});
}

static void refresh_wreck(World *world, uint32_t id)
{
    Wreck *wreck = world_wreck_at(world, id);
    if (!world_has_body_at(world, id)) {
        space_remove(world->space, id);
        return;
    }
    const ShipClass *ship_class = &world->catalogue->classes[wreck->class_index];
    world->may_have_cover |= wreck_is_hulk(wreck);
    space_set(world->space, id,
              (SpaceMember){&wreck->body, cache_fragment(world, id, ship_class, wreck->parts),
                            ship_class->restitution, ship_class->friction,
                            wreck->entangled ? wreck->from : NO_GROUP});
}

void world_refresh_body(World *world, uint32_t id)
{
    (id < world->ship_count ? refresh_ship : refresh_wreck)(world, id);
    space_refresh_member(world->space, id);
}

void world_refresh(World *world)
{
    for (uint32_t id = 0; id < world->ship_count; id++) {
        refresh_ship(world, id);
    }
    for (uint32_t i = 0; i < world->wreck_capacity; i++) {
        refresh_wreck(world, world->ship_count + i);
    }
    space_refresh(world->space);
}

const Wreck *world_find_wreck(const World *world, uint32_t serial)
{
    for (uint32_t i = 0; i < world->wreck_count && serial != 0; i++) {
        if (world->wrecks[i].serial == serial) {
            return &world->wrecks[i];
        }
    }
    return NULL;
}

void world_begin_tick(World *world)
{
    events_begin_tick(&world->events, world->clock.tick);
    world->impacts = (ImpactList){0};
}

void world_state(World *world, StateArray arrays[WORLD_STATE_ARRAYS])
{
    const StateArray state[WORLD_STATE_ARRAYS] = {
        {"clock", &CLOCK_RECORD, &world->clock, NULL, 1},
        {"ships", &SHIP_RECORD, world->ships, NULL, world->ship_count},
        {"parts", &PART_RECORD, world->parts, NULL, world->part_count},
        {"mounts", &MOUNT_RECORD, world->mounts, NULL, world->mount_count},
        {"bolts", &SHOT_RECORD, world->bolts, &world->bolt_count, world->bolt_pool.capacity},
        {"missiles", &MISSILE_RECORD, world->missiles, &world->missile_count,
         world->missile_pool.capacity},
        {"decoys", &DECOY_RECORD, world->decoys, &world->decoy_count, world->decoy_pool.capacity},
        {"wrecks", &WRECK_RECORD, world->wrecks, &world->wreck_count, world->wreck_capacity},
    };
    memcpy(arrays, state, sizeof state);
}
