#include "sim/supply.h"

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
    ship_class_nearest_part(supplier_class, local, &nearest);
    double gap = dvec3_distance(local, nearest) - world_class_of(world, ship)->compound.radius;
    return gap <= supplier_class->supply.range;
}

bool supply_is_due(const World *world, const Ship *supplier)
{
    const SupplyDef *supply = &world_class_of(world, supplier)->supply;
    return supply->range > 0 &&
           world->clock.tick % u32_max(ticks_from_seconds(supply->interval), 1) == 0;
}

void supply_hand_out(World *world, Ship *supplier)
{
    const ShipClass *ship_class = world_class_of(world, supplier);
    const SupplyDef *supply = &ship_class->supply;
    IdList near = space_query_sphere(world->space, supplier->body.position,
                                     ship_class->compound.radius + supply->range);
    for (uint32_t i = 0; i < near.count; i++) {
        Ship *ship = &world->ships[near.ids[i]];
        bool is_friend = ship != supplier && ship->team == supplier->team;
        if (is_friend && ship->status == SHIP_FLYING && is_beside(world, supplier, ship) &&
            add_one_load(world, ship)) {
            events_add(&world->events, (Event){
                                           .type = EVENT_REARMED,
                                           .ship = world_handle_of(world, ship),
                                           .other = world_handle_of(world, supplier),
                                           .position = ship->body.position,
                                       });
        }
    }
}
