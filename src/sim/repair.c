#include "sim/repair.h"

static bool can_mend(const World *world, const PartDef *def, const PartState *part)
{
    return def->system != SYSTEM_HULL && part->fraction < 1 &&
           world->clock.tick >= part->dead_until;
}

static bool chosen_system_has_work(const World *world, const Ship *ship)
{
    const ShipClass *ship_class = world_class_of(world, ship);
    const PartState *parts = world_parts_of(world, ship);
    for (uint32_t i = 0; i < ship_class->part_count; i++) {
        const PartDef *def = &ship_class->parts[i];
        if (def->system == ship->input.repair_priority && can_mend(world, def, &parts[i])) {
            return true;
        }
    }
    return false;
}

void repair_step(World *world, Ship *ship)
{
    const ShipClass *ship_class = world_class_of(world, ship);
    const RepairDef *repair = &ship_class->repair;
    if (!(ship->flags & SHIP_NEEDS_REPAIR) || repair->rate == 0 ||
        world->clock.tick < ship->repair_tick) {
        return;
    }
    bool focused = chosen_system_has_work(world, ship);
    double step = repair->rate * (focused ? repair->focus : 1) * TICK_SECONDS;
    PartState *parts = world_parts_of(world, ship);
    for (uint32_t i = 0; i < ship_class->part_count; i++) {
        const PartDef *def = &ship_class->parts[i];
        bool waits = focused && def->system != ship->input.repair_priority;
        if (!waits && can_mend(world, def, &parts[i])) {
            parts[i].fraction = scalar_min(parts[i].fraction + step, 1);
            parts[i].strain = 0;
        }
    }
    ship_tally_parts(ship, ship_class, parts);
}
