// Carrying a world over to another catalogue, in which only names can be relied on.
#include <string.h>

#include "core/memory.h"
#include "sim/breakup/breakup.h"
#include "sim/shields.h"
#include "sim/weapons/shot.h"
#include "sim/world.h"

static uint32_t find_same_class(const World *world, const Catalogue *catalogue, uint32_t index)
{
    return catalogue_find_class(catalogue, world->catalogue->classes[index].name);
}

bool world_can_convert(const World *world, const Catalogue *catalogue, Error *error)
{
    for (uint32_t i = 0; i < world->ship_count; i++) {
        uint32_t used[2] = {world->slots[i].plan.class_index, world->ships[i].class_index};
        for (int j = 0; j < 2; j++) {
            if (find_same_class(world, catalogue, used[j]) == NO_CLASS) {
                return FAIL(error,
                            "the ship class \"%s\" is in this battle, but no longer in the data",
                            world->catalogue->classes[used[j]].name);
            }
        }
    }
    return true;
}

static World *create_like(const World *old, const Catalogue *catalogue)
{
    SlotPlan *plans = MEMORY_NEW(MEMORY_WORLD, SlotPlan, old->ship_count);
    for (uint32_t i = 0; i < old->ship_count; i++) {
        plans[i] = old->slots[i].plan;
        plans[i].class_index = find_same_class(old, catalogue, plans[i].class_index);
    }
    WorldSetup setup = {catalogue,        plans, old->ship_count, old->seed, old->friendly_fire,
                        old->arena_radius};
    World *world = world_create(&setup);
    memory_free(plans);
    world->clock = old->clock;
    return world;
}

// What was spent stays spent, so that a larger magazine arrives with its extra rounds in it.
static uint32_t carry_stock(uint32_t left, uint32_t old_full, uint32_t full)
{
    uint32_t spent = old_full - u32_min(left, old_full);
    return full - u32_min(spent, full);
}

// The new shapes may leave parts with nothing to hold on to, and those are lost too. A ship
// always keeps one part at least.
static void rejoin_parts(const ShipClass *ship_class, PartState *parts)
{
    PartMask attached = ship_attached_parts(ship_class, parts);
    PartMask kept = breakup_remainder(ship_class, parts, attached, NO_PART);
    PartMask adrift = part_mask_without(attached, kept);
    if (part_mask_count(kept) > 0) {
        FOR_EACH_PART (part, &adrift) {
            parts[part] = (PartState){.dead_until = PART_LOST};
        }
    } else if (part_mask_count(attached) == 0) {
        parts[0].dead_until = 0;
    }
}

static void carry_parts(const World *old, const Ship *old_ship, World *world, Ship *ship)
{
    const ShipClass *old_class = world_class_of(old, old_ship);
    const ShipClass *ship_class = world_class_of(world, ship);
    PartState *parts = world_parts_of(world, ship);
    for (uint32_t i = 0; i < ship_class->part_count; i++) {
        uint32_t same = ship_class_find_part(old_class, ship_class->parts[i].id);
        parts[i] =
            same != NO_PART ? world_parts_of(old, old_ship)[same] : (PartState){.fraction = 1};
    }
    if (old_ship->lost_part_count > 0) {
        rejoin_parts(ship_class, parts);
    }
    ship_tally_parts(ship, ship_class, parts);
}

// The centre of mass stays where it is, so that with the same data not a bit changes.
static DVec3 centre_of(const ShipClass *ship_class, PartMask parts)
{
    Compound fragment = compound_fragment(&ship_class->compound, parts);
    return compound_shift(&ship_class->compound, &fragment);
}

// A charge or a burn means nothing to a weapon that has ceased to have one.
static void fit_to_weapon(MountState *state, const WeaponDef *weapon)
{
    state->charge = weapon->charge_time > 0 ? state->charge : 0;
    if (weapon->kind != WEAPON_BEAM) {
        state->beam_length = 0;
        state->burn_ticks = 0;
        state->cool_ticks = 0;
    }
}

static void carry_mounts(const World *old, const Ship *old_ship, World *world, const Ship *ship)
{
    const ShipClass *old_class = world_class_of(old, old_ship);
    const ShipClass *ship_class = world_class_of(world, ship);
    for (uint32_t i = 0; i < ship_class->mount_count; i++) {
        const PartDef *part = &ship_class->parts[ship_class->mounts[i].part];
        uint32_t full = part->system == SYSTEM_LAUNCHER ? part->ammo : 0;
        MountState *state = &world_mounts_of(world, ship)[i];
        *state = (MountState){.ammo = full};
        for (uint32_t j = 0; j < old_class->mount_count; j++) {
            const PartDef *old_part = &old_class->parts[old_class->mounts[j].part];
            if (old_part->system == part->system && text_equal(old_part->id, part->id)) {
                *state = world_mounts_of(old, old_ship)[j];
                state->ammo = carry_stock(state->ammo, old_part->ammo, full);
                fit_to_weapon(state, &world->catalogue->weapons[part->weapon]);
            }
        }
    }
}

static void carry_ship(const World *old, World *world, uint32_t index)
{
    const Ship *old_ship = &old->ships[index];
    Ship *ship = &world->ships[index];
    *ship = *old_ship;
    ship->class_index = (uint16_t)find_same_class(old, world->catalogue, old_ship->class_index);
    if (ship->status == SHIP_ABSENT) {
        return;
    }
    const ShipClass *old_class = world_class_of(old, old_ship);
    const ShipClass *ship_class = world_class_of(world, ship);
    carry_parts(old, old_ship, world, ship);
    ship->body.centre =
        ship->lost_part_count > 0
            ? centre_of(ship_class, ship_attached_parts(ship_class, world_parts_of(world, ship)))
            : DVEC3_ZERO;
    carry_mounts(old, old_ship, world, ship);
    ship->decoys = carry_stock(ship->decoys, old_class->decoys.count, ship_class->decoys.count);
    ship->next_gun = 0;
    ship->pulse_radius = ship_class->pulse.sides > 0 ? ship->pulse_radius : 0;
    if (old_class->shields.capacity > 0) {
        for (Side side = 0; side < SIDE_COUNT; side++) {
            ship->shields[side] *= ship_class->shields.capacity / old_class->shields.capacity;
        }
    }
    shields_fit_capacity(ship, ship_class, ship->systems[SYSTEM_SHIELD]);
    if (ship_is_present(ship) && ship->systems[SYSTEM_HULL] == 0) {
        world_retire(world, ship, SHIP_DESTROYED, NO_SHIP);
    }
}

// False if the shot's weapon is gone, or has become a beam.
static bool carry_shot(const World *old, const Catalogue *catalogue, Shot *shot)
{
    uint32_t weapon = catalogue_find_weapon(catalogue, shot_weapon(old, shot)->name);
    shot->weapon = (uint16_t)weapon;
    return weapon != NO_WEAPON && catalogue->weapons[weapon].kind != WEAPON_BEAM;
}

static void carry_projectiles(const World *old, World *world)
{
    for (uint32_t i = 0; i < old->bolt_count && world->bolt_count < world->bolt_pool.capacity;
         i++) {
        Shot bolt = old->bolts[i];
        if (carry_shot(old, world->catalogue, &bolt)) {
            world->bolts[world->bolt_count++] = bolt;
        }
    }
    for (uint32_t i = 0;
         i < old->missile_count && world->missile_count < world->missile_pool.capacity; i++) {
        Missile missile = old->missiles[i];
        if (carry_shot(old, world->catalogue, &missile.shot)) {
            world->missiles[world->missile_count++] = missile;
        }
    }
    world->decoy_count = u32_min(old->decoy_count, world->decoy_pool.capacity);
    memcpy(world->decoys, old->decoys, world->decoy_count * sizeof(Decoy));
}

// A wreck whose class or whose parts are all gone is dropped.
static Wreck carry_wreck(const World *old, const Catalogue *catalogue, Wreck wreck)
{
    uint32_t class_index =
        wreck.serial != 0 ? find_same_class(old, catalogue, wreck.class_index) : NO_CLASS;
    if (class_index == NO_CLASS) {
        return (Wreck){0};
    }
    const ShipClass *old_class = &old->catalogue->classes[wreck.class_index];
    const ShipClass *ship_class = &catalogue->classes[class_index];
    PartMask parts = {{0}};
    uint32_t broken_part = wreck.broken_part;
    FOR_EACH_PART (part, &wreck.parts) {
        uint32_t same = ship_class_find_part(ship_class, old_class->parts[part].id);
        if (same != NO_PART) {
            part_mask_add(&parts, same);
        }
        broken_part = part == wreck.broken_part ? same : broken_part;
    }
    if (part_mask_count(parts) == 0) {
        return (Wreck){0};
    }
    wreck.class_index = (uint16_t)class_index;
    wreck.parts = parts;
    wreck.broken_part = broken_part;
    wreck.body.centre = centre_of(ship_class, parts);
    return wreck;
}

World *world_convert(const World *world, const Catalogue *catalogue)
{
    World *converted = create_like(world, catalogue);
    world_begin_tick(converted);
    for (uint32_t i = 0; i < world->ship_count; i++) {
        carry_ship(world, converted, i);
    }
    carry_projectiles(world, converted);
    converted->wreck_count = world->wreck_count;
    for (uint32_t i = 0; i < world->wreck_count; i++) {
        converted->wrecks[i] = carry_wreck(world, catalogue, world->wrecks[i]);
    }
    world_refresh(converted);
    return converted;
}
