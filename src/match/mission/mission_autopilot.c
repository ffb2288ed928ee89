// Turns a mission's open objectives into orders and tasks, for the AI pilot that flies a player's
// seat.
#include <float.h>

#include "match/mission/conditions.h"
#include "match/mission/objective_progress.h"
#include "sim/tow.h"
#include "sim/weapons/engagement.h"

typedef struct Briefing {
    const Match *match;
    const Objective *def;
    uint32_t index;
    Pilots *pilots;
    uint32_t slot;
} Briefing;

static bool is_finished(const Briefing *briefing, const Ship *ship)
{
    const Objective *def = briefing->def;
    if (def->kind == OBJECTIVE_SCAN || def->kind == OBJECTIVE_CARRY) {
        return !ship_is_present(ship);
    }
    return ship->status != SHIP_FLYING ||
           (def->kind == OBJECTIVE_DISABLE &&
            objective_progress_has_disabled(briefing->match->world, def, ship));
}

// The nearest ship that an objective still needs something done to, or NULL. Changing to whichever
// is nearest at the moment would finish none of them, so the one in hand comes first.
static const Ship *nearest_subject(const Briefing *briefing, ShipHandle in_hand)
{
    const World *world = briefing->match->world;
    const Ship *own = &world->ships[briefing->slot];
    SlotList list;
    mission_objective_ships(briefing->match, briefing->index, &list);
    const Ship *nearest = NULL;
    double least = DBL_MAX;
    for (uint32_t i = 0; i < list.count; i++) {
        const Ship *ship = &world->ships[list.slots[i]];
        ShipHandle handle = world_handle_of(world, ship);
        double distance = dvec3_distance_squared(ship->body.position, own->body.position);
        distance = handle == own->towing ? -1 : handle == in_hand ? 0 : distance;
        if (ship != own && distance < least && !is_finished(briefing, ship) &&
            !mission_objective_is_done_with(briefing->match, briefing->index, i)) {
            nearest = ship;
            least = distance;
        }
    }
    return nearest;
}

static Order order_for(const Objective *def, const Ship *own, const Ship *subject)
{
    if (!ship_is_enemy(own, subject)) {
        bool guards = def->kind == OBJECTIVE_ESCORT || def->kind == OBJECTIVE_ACHIEVE;
        return guards ? ORDER_PROTECT_TARGET : ORDER_ENGAGE_AT_WILL;
    }
    switch (def->kind) {
    case OBJECTIVE_DISABLE:
        for (Order order = ORDER_DISABLE_TARGET; order <= ORDER_DISARM_TARGET; order++) {
            if (def->part_count == 0 &&
                engagement_systems_for(order) & system_set_of(def->system)) {
                return order;
            }
        }
        return ORDER_ATTACK_TARGET;
    case OBJECTIVE_CARRY:
        return ORDER_DISABLE_TARGET;
    case OBJECTIVE_DESTROY:
    case OBJECTIVE_ACHIEVE:
        return ORDER_ATTACK_TARGET;
    default:
        return ORDER_ENGAGE_AT_WILL;
    }
}

static bool brief_to_stay(const Briefing *briefing, Task *task)
{
    const Match *match = briefing->match;
    const IndexedStep *step = &match->roster->mission.objectives[briefing->index].step;
    const Ship *own = &match->world->ships[briefing->slot];
    *task = (Task){.kind = briefing->def->hidden ? TASK_HIDE : TASK_STAY,
                   .radius = briefing->def->place.radius};
    const Ship *near = conditions_nearest(match, &step->near, own);
    task->subject = near ? world_handle_of(match->world, near) : NO_SHIP;
    task->place = near ? near->body.position : briefing->def->place.position;
    return step->ships.is_players && (near || briefing->def->place.near[0] == '\0');
}

// False if the objective gives the pilot nothing to do.
static bool brief_for(const Briefing *briefing, Task *task)
{
    const Match *match = briefing->match;
    const World *world = match->world;
    const Objective *def = briefing->def;
    const Ship *own = &world->ships[briefing->slot];
    DVec3 centre = DVEC3_ZERO;
    bool has_place = mission_objective_place(match, briefing->index, &centre);
    if (def->kind == OBJECTIVE_REACH && has_place) {
        pilots_brief(briefing->pilots, briefing->slot, ORDER_ENGAGE_AT_WILL, NO_SHIP);
        pilots_send(briefing->pilots, briefing->slot, centre, false);
        return true;
    }
    if (def->kind == OBJECTIVE_STAY_NEAR) {
        return brief_to_stay(briefing, task);
    }
    PilotReport report = pilots_report(briefing->pilots, world, briefing->slot);
    const Ship *subject = nearest_subject(briefing, report.order_subject);
    if (!subject) {
        return false;
    }
    *task = (Task){
        .subject = world_handle_of(world, subject), .place = centre, .radius = def->place.radius};
    if (def->kind == OBJECTIVE_SCAN ||
        (def->kind == OBJECTIVE_CARRY && has_place && tow_can_hold(world, subject))) {
        task->kind = def->kind == OBJECTIVE_SCAN ? TASK_SCAN : TASK_TOW;
        return true;
    }
    Order order = order_for(def, own, subject);
    if (order != ORDER_ENGAGE_AT_WILL &&
        (report.order != order || report.order_subject != task->subject)) {
        pilots_brief(briefing->pilots, briefing->slot, order, task->subject);
    }
    if (def->kind == OBJECTIVE_DISABLE) {
        task->kind = TASK_STRIP;
        task->parts = mission_parts_to_disable(world, def, subject);
    }
    return order != ORDER_ENGAGE_AT_WILL;
}

void mission_brief_pilot(const Match *match, Pilots *pilots, uint32_t slot)
{
    const MissionIndex *mission = &match->roster->mission;
    for (uint32_t i = 0; i < mission->objective_count; i++) {
        const Briefing briefing = {match, mission->objectives[i].def, i, pilots, slot};
        Task task = {0};
        if (match->objectives[i].status == OBJECTIVE_OPEN && !briefing.def->bonus &&
            brief_for(&briefing, &task)) {
            pilots_assign(pilots, slot, &task);
            return;
        }
    }
    if (pilots_report(pilots, match->world, slot).task == TASK_STRIP) {
        pilots_brief(pilots, slot, ORDER_ENGAGE_AT_WILL, NO_SHIP); // or it would go on to the hull
    }
    pilots_assign(pilots, slot, &(Task){0});
}
