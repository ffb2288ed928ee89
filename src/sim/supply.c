#include "sim/supply.h"

#include "sim/breakup/breakup.h"

// Returns whether the ship was short of anything.
static bool add_one_load(World *world, Ship *ship)
{
    const ShipClass *ship_class = world_class_of(world, ship);
    MountState *states = world_mounts_of(world, ship);
    bool loaded = ship->decoys < ship_class->decoys.count;
    ship->decoys += loaded ? 1 : 0;
    for (uint32_t i = 0; i < ship_class->mount_count; i++) {
        const MountDef *mount = &ship_class->mounts[i];
        if (mount->system == SYSTEM_LAUNCHER &&
            compound_has(world_compound_of(world, ship), mount->part) &&
            states[i].ammo < ship_class->parts[mount->part].ammo) {
            states[i].ammo++;
            loaded = true;
        }
    }
    return loaded;
}

static bool is_beside(const World *world, const Ship *supplier, const Ship *ship)
{
    const ShipClass *supplier_class = world_class_of(world, supplier);
    DVec3 local = body_to_local(&supplier->body, ship->body.position);
    DVec3 nearest;
    compound_nearest_part(world_compound_of(world, supplier), local, &nearest);
    double gap = dvec3_distance(local, nearest) - world_class_of(world, ship)->compound.radius;
    return gap <= supplier_class->supply.range;
}

bool supply_is_due(const World *world, const Ship *supplier)
{
    const SupplyDef *supply = &world_class_of(world, supplier)->supply;
    return supply->range > 0 &&
           world->clock.tick % u32_max(ticks_from_seconds(supply->interval), 1) == 0;
}

static void report(World *world, EventType type, const Ship *ship, const Ship *supplier,
                   uint32_t part)
{
    events_add(&world->events, (Event){
                                   .type = type,
                                   .ship = world_handle_of(world, ship),
                                   .other = world_handle_of(world, supplier),
                                   .part = part,
                                   .position = ship->body.position,
                               });
}

void supply_hand_out(World *world, Ship *supplier)
{
    const ShipClass *ship_class = world_class_of(world, supplier);
    IdList near =
        world_ships_near(world, supplier->body.position,
                         world_compound_of(world, supplier)->radius + ship_class->supply.range);
    for (uint32_t i = 0; i < near.count; i++) {
        Ship *ship = &world->ships[near.ids[i]];
        bool is_friend = ship != supplier && ship->team == supplier->team;
        if (!is_friend || ship->status != SHIP_FLYING || !is_beside(world, supplier, ship)) {
            continue;
        }
        uint32_t restored = breakup_restore_part(world, ship);
        if (restored != NO_PART) {
            report(world, EVENT_PART_RESTORED, ship, supplier, restored);
        }
        if (add_one_load(world, ship)) {
            report(world, EVENT_REARMED, ship, supplier, 0);
        }
    }
}
