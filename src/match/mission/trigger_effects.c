#include "match/mission/trigger_effects.h"

#include "match/mission/conditions.h"
#include "sim/breakup/breakup.h"

static void break_off_part(World *world, Ship *ship, const char *id)
{
    const ShipClass *ship_class = world_class_of(world, ship);
    const PartState *parts = world_parts_of(world, ship);
    uint32_t part = ship_class_find_part(ship_class, id);
    if (!ship_is_present(ship) || part == NO_PART || part_is_lost(&parts[part])) {
        return;
    }
    PartMask attached = world_compound_of(world, ship)->parts;
    if (part_mask_count(breakup_remainder(ship_class, parts, attached, part)) > 0) {
        breakup_lose_part(world, ship, part, NO_SHIP);
    } else {
        breakup_destroy(world, ship, NO_SHIP);
    }
}

void trigger_effects_apply(Match *match, const IndexedTrigger *trigger)
{
    World *world = match->world;
    const Trigger *def = trigger->def;
    SlotList list;
    conditions_select(match, &trigger->broken, &list);
    for (uint32_t i = 0; i < list.count; i++) {
        for (uint32_t part = 0; part < def->break_off.part_count; part++) {
            break_off_part(world, &world->ships[list.slots[i]], def->break_off.parts[part]);
        }
    }
    conditions_select(match, &trigger->destroyed, &list);
    for (uint32_t i = 0; i < list.count; i++) {
        Ship *ship = &world->ships[list.slots[i]];
        if (ship_is_present(ship)) {
            breakup_destroy(world, ship, ship->attacker);
        }
    }
    conditions_select(match, &trigger->swayed, &list);
    for (uint32_t i = 0; i < list.count; i++) {
        pilots_sway(match->pilots, world, list.slots[i], def->morale.change);
    }
    if (trigger->cancelled < match->roster->mission.objective_count &&
        match->objectives[trigger->cancelled].status < OBJECTIVE_MET) {
        match->objectives[trigger->cancelled].status = OBJECTIVE_HIDDEN;
        match->objectives[trigger->cancelled].called_off = 1;
    }
}
