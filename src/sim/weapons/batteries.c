#include "sim/weapons/batteries.h"

#include "sim/weapons/turret_arcs.h"

enum {
    FEWEST_TO_SPLIT = 2 // turrets on each of the two faces
};

static const double ARC_MARGIN = 4; // degrees, for steering that is less than perfect

_Static_assert(SHIP_MAX_BATTERIES <= 16, "batteries_held has a bit for each");

static HullFace face_under(const MountDef *mount)
{
    DVec3 up = quat_rotate(mount->orientation, DVEC3_UP);
    if (fabs(up.y) >= scalar_max(fabs(up.x), fabs(up.z))) {
        return up.y > 0 ? FACE_TOP : FACE_BOTTOM;
    }
    if (fabs(up.x) >= fabs(up.z)) {
        return up.x > 0 ? FACE_RIGHT : FACE_LEFT;
    }
    return up.z > 0 ? FACE_STERN : FACE_BOW;
}

static bool is_for_big_ships(const ShipClass *ship_class, const MountDef *mount)
{
    return ship_class->parts[mount->part].turret.prefers == QUARRY_LARGE;
}

static HullFace face_of_battery(const ShipClass *ship_class, const MountDef *turret)
{
    uint32_t on_face[FACE_COUNT] = {0};
    uint32_t total = 0;
    for (uint32_t i = 0; i < ship_class->mount_count; i++) {
        const MountDef *mount = &ship_class->mounts[i];
        if (mount->system == SYSTEM_TURRET && mount->weapon == turret->weapon) {
            on_face[face_under(mount)] += is_for_big_ships(ship_class, mount);
            total++;
        }
    }
    HullFace face = face_under(turret);
    uint32_t opposite = on_face[face ^ 1U];
    bool splits =
        on_face[face] + opposite == total && u32_min(on_face[face], opposite) >= FEWEST_TO_SPLIT;
    return splits ? face : FACE_ANY;
}

// Past the limit, the last battery takes all that are left.
static void enlist(ShipClass *ship_class, MountDef *mount)
{
    HullFace face = face_of_battery(ship_class, mount);
    uint32_t index = 0;
    while (index < ship_class->battery_count &&
           (ship_class->batteries[index].weapon != mount->weapon ||
            ship_class->batteries[index].face != face)) {
        index++;
    }
    if (index == ship_class->battery_count && index < SHIP_MAX_BATTERIES) {
        ship_class->batteries[ship_class->battery_count++] = (BatteryDef){mount->weapon, face};
    }
    mount->battery = u32_min(index, SHIP_MAX_BATTERIES - 1);
}

static uint32_t find_broadsides(const ShipClass *ship_class, const MountDef *turret)
{
    uint32_t bearings = 0;
    for (uint32_t i = 0; i < BROADSIDE_BEARINGS; i++) {
        bearings |= (uint32_t)turret_bears(ship_class, turret, batteries_bearing(i), ARC_MARGIN)
                    << i;
    }
    return bearings;
}

void batteries_derive(ShipClass *ship_class)
{
    // The heavy guns come first.
    for (int heavy = 1; heavy >= 0; heavy--) {
        for (uint32_t i = 0; i < ship_class->mount_count; i++) {
            MountDef *mount = &ship_class->mounts[i];
            if (mount->system != SYSTEM_TURRET) {
                mount->battery = NO_BATTERY;
            } else if (is_for_big_ships(ship_class, mount) == heavy) {
                enlist(ship_class, mount);
                mount->broadsides = find_broadsides(ship_class, mount);
            }
        }
    }
}

void batteries_obey(World *world, Ship *ship)
{
    const ShipClass *ship_class = world_class_of(world, ship);
    const ShipInput *input = &ship->input;
    bool engages = input->battery_order == BATTERY_ENGAGE;
    MountState *states = world_mounts_of(world, ship);
    for (uint32_t i = 0; i < ship_class->mount_count; i++) {
        if (ship_class->mounts[i].battery == input->battery) {
            states[i].ordered_ship = engages ? input->target : NO_SHIP;
            states[i].ordered_part = engages ? input->target_part : 0;
            states[i].choice_tick = 0;
        }
    }
}

const Ship *batteries_ordered_target(const World *world, const Ship *ship, const MountState *state)
{
    const Ship *target =
        state->ordered_ship != NO_SHIP ? world_find_ship(world, state->ordered_ship) : NULL;
    return target && ship_is_enemy(ship, target) ? target : NULL;
}

const Ship *batteries_target_of(const World *world, const Ship *ship, uint32_t battery,
                                uint32_t *part)
{
    const ShipClass *ship_class = world_class_of(world, ship);
    const MountState *states = world_mounts_of(world, ship);
    for (uint32_t i = 0; i < ship_class->mount_count; i++) {
        const Ship *target = ship_class->mounts[i].battery == battery
                                 ? batteries_ordered_target(world, ship, &states[i])
                                 : NULL;
        if (target) {
            uint32_t ordered = states[i].ordered_part;
            bool stands = ordered > 0 && ordered <= world_class_of(world, target)->part_count &&
                          world_parts_of(world, target)[ordered - 1].fraction > 0;
            *part = stands ? ordered : 0;
            return target;
        }
    }
    *part = 0;
    return NULL;
}
