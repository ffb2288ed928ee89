// Turns a mission's open objectives into orders, for the AI pilot that flies a player's seat.
#include <float.h>

#include "match/mission/objective_progress.h"

static bool is_finished(const World *world, const Objective *def, const Ship *ship)
{
    return ship->status != SHIP_FLYING ||
           (def->kind == OBJECTIVE_DISABLE && objective_progress_has_disabled(world, def, ship));
}

// The nearest ship that an objective still needs something done to, or NULL.
static const Ship *nearest_subject(const Match *match, uint32_t index, const Ship *own)
{
    const Objective *def = match->roster->mission.objectives[index].def;
    SlotList list;
    mission_objective_ships(match, index, &list);
    const Ship *nearest = NULL;
    double least = DBL_MAX;
    for (uint32_t i = 0; i < list.count; i++) {
        const Ship *ship = &match->world->ships[list.slots[i]];
        double distance = dvec3_distance_squared(ship->body.position, own->body.position);
        if (ship != own && !is_finished(match->world, def, ship) && distance < least) {
            nearest = ship;
            least = distance;
        }
    }
    return nearest;
}

static Order order_for(const Objective *def, const Ship *own, const Ship *subject)
{
    if (!ship_is_enemy(own, subject)) {
        return def->kind == OBJECTIVE_ESCORT ? ORDER_PROTECT_TARGET : ORDER_ENGAGE_AT_WILL;
    }
    if (def->kind == OBJECTIVE_DISABLE) {
        return def->system == SYSTEM_ENGINE ? ORDER_DISABLE_TARGET : ORDER_DISARM_TARGET;
    }
    return def->kind == OBJECTIVE_DESTROY ? ORDER_ATTACK_TARGET : ORDER_ENGAGE_AT_WILL;
}

// False if the objective gives the pilot nothing to do.
static bool brief_for(const Match *match, uint32_t index, Pilots *pilots, uint32_t slot)
{
    const Objective *def = match->roster->mission.objectives[index].def;
    const Ship *own = &match->world->ships[slot];
    DVec3 centre;
    if (def->kind == OBJECTIVE_REACH && mission_objective_place(match, index, &centre)) {
        pilots_brief(pilots, slot, ORDER_ENGAGE_AT_WILL, NO_SHIP);
        pilots_send(pilots, slot, centre, false);
        return true;
    }
    const Ship *subject = nearest_subject(match, index, own);
    Order order = subject ? order_for(def, own, subject) : ORDER_ENGAGE_AT_WILL;
    if (order == ORDER_ENGAGE_AT_WILL) {
        return false;
    }
    // Changing to whichever ship is nearest at the moment would finish none of them.
    PilotReport report = pilots_report(pilots, match->world, slot);
    const Ship *current = world_find_present(match->world, report.order_subject);
    if (report.order != order || !current || is_finished(match->world, def, current)) {
        pilots_brief(pilots, slot, order, world_handle_of(match->world, subject));
    }
    return true;
}

void mission_brief_pilot(const Match *match, Pilots *pilots, uint32_t slot)
{
    const MissionIndex *mission = &match->roster->mission;
    for (uint32_t i = 0; i < mission->objective_count; i++) {
        if (match->objectives[i].status == OBJECTIVE_OPEN && !mission->objectives[i].def->bonus &&
            brief_for(match, i, pilots, slot)) {
            return;
        }
    }
}
