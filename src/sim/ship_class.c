#include "sim/ship_class.h"

#include "core/assert.h"
#include "core/memory.h"
#include "sim/weapons/batteries.h"

const char *const ROLE_NAMES[ROLE_COUNT] = {
    "fighter", "bomber", "freighter", "capital", "station", "scenery",
};
const char *const SYSTEM_NAMES[SYSTEM_COUNT] = {
    "hull",   "structure", "engine", "thruster", "reactor", "shield",
    "sensor", "gun",       "turret", "launcher", "hangar",
};
const char *const MATERIAL_NAMES[MATERIAL_COUNT] = {
    "paint", "dark", "light", "trim", "glass", "glow", "windows", "rock",
};
const char *const QUARRY_NAMES[QUARRY_COUNT] = {"any", "small", "large"};

static void build_compound(ShipClass *ship_class)
{
    CompoundPart *parts = MEMORY_NEW(MEMORY_DEFINITIONS, CompoundPart, ship_class->part_count);
    for (uint32_t i = 0; i < ship_class->part_count; i++) {
        parts[i] = (CompoundPart){ship_class->parts[i].shape, ship_class->parts[i].mass};
    }
    compound_build(&ship_class->compound, parts, ship_class->part_count);
    memory_free(parts);
}

static bool is_mount(const PartDef *part)
{
    return part->weapon != NO_WEAPON &&
           (part->system == SYSTEM_GUN || part->system == SYSTEM_TURRET ||
            part->system == SYSTEM_LAUNCHER);
}

static void add_missile_kind(ShipClass *ship_class, uint32_t weapon)
{
    for (uint32_t i = 0; i < ship_class->missile_kind_count; i++) {
        if (ship_class->missile_kinds[i] == weapon) {
            return;
        }
    }
    ship_class->missile_kinds[ship_class->missile_kind_count++] = weapon;
}

static void add_mount(ShipClass *ship_class, uint32_t index)
{
    const PartDef *part = &ship_class->parts[index];
    Quat orientation = shape_orientation(&part->shape);
    ship_class->mounts[ship_class->mount_count++] = (MountDef){
        .part = index,
        .system = part->system,
        .weapon = part->weapon,
        .position = ship_class_part_centre(ship_class, index),
        .forward = quat_rotate(orientation, DVEC3_FORWARD),
        .orientation = orientation,
    };
    ship_class->armed_parts[part->system]++;
    if (part->system == SYSTEM_LAUNCHER) {
        add_missile_kind(ship_class, part->weapon);
    }
}

static uint32_t heaviest_hull_part(const ShipClass *ship_class)
{
    uint32_t heaviest = NO_PART;
    for (uint32_t i = 0; i < ship_class->part_count; i++) {
        const PartDef *part = &ship_class->parts[i];
        if (part->system == SYSTEM_HULL &&
            (heaviest == NO_PART || part->mass > ship_class->parts[heaviest].mass)) {
            heaviest = i;
        }
    }
    return heaviest;
}

static DVec3 find_engine_centre(const ShipClass *ship_class)
{
    DVec3 centre = DVEC3_ZERO;
    for (uint32_t i = 0; i < ship_class->part_count; i++) {
        if (ship_class->parts[i].system == SYSTEM_ENGINE) {
            centre = dvec3_add_scaled(centre, ship_class_part_centre(ship_class, i),
                                      1.0 / ship_class->system_parts[SYSTEM_ENGINE]);
        }
    }
    return centre;
}

void ship_class_derive(ShipClass *ship_class)
{
    ASSERT(!ship_class->mounts);
    build_compound(ship_class);
    ship_class->mounts = MEMORY_NEW(MEMORY_DEFINITIONS, MountDef, ship_class->part_count);
    ship_class->missile_kinds = MEMORY_NEW(MEMORY_DEFINITIONS, uint32_t, ship_class->part_count);
    for (uint32_t i = 0; i < ship_class->part_count; i++) {
        const PartDef *part = &ship_class->parts[i];
        ship_class->system_parts[part->system]++;
        if (part->system == SYSTEM_HULL) {
            ship_class->hull_points += part->hit_points;
            ship_class->hull_armour = scalar_max(ship_class->hull_armour, part->armour);
        }
        if (is_mount(part)) {
            add_mount(ship_class, i);
        }
    }
    ASSERT(ship_class->system_parts[SYSTEM_HULL] > 0);
    ship_class->joints = joints_find(&ship_class->compound, heaviest_hull_part(ship_class));
    ship_class->engine_centre = find_engine_centre(ship_class);
    batteries_derive(ship_class);
    if (ship_class->pulse.sides > 0) {
        ship_class->pulse_shape = pulse_shape_make(ship_class->pulse.sides);
    }
}

void ship_class_free(ShipClass *ship_class)
{
    for (uint32_t i = 0; i < ship_class->part_count; i++) {
        memory_free(ship_class->parts[i].shape.points);
    }
    memory_free(ship_class->parts);
    memory_free(ship_class->hardpoints);
    memory_free(ship_class->mounts);
    memory_free(ship_class->missile_kinds);
    joints_free(&ship_class->joints);
    compound_free(&ship_class->compound);
    *ship_class = (ShipClass){0};
}

uint32_t ship_class_find_part(const ShipClass *ship_class, const char *id)
{
    for (uint32_t i = 0; i < ship_class->part_count; i++) {
        if (text_equal(ship_class->parts[i].id, id)) {
            return i;
        }
    }
    return NO_PART;
}

DVec3 ship_class_part_centre(const ShipClass *ship_class, uint32_t part)
{
    return dvec3_from_float(ship_class->compound.solids[part].centre);
}
