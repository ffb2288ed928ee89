#include "match/mission/conditions.h"

// A wingman's seat is a player's only while somebody has it; the first seat always is.
void conditions_select(const Match *match, const Selection *selection, SlotList *list)
{
    if (!selection->is_players) {
        list->slots = selection->slots;
        list->count = selection->count;
        return;
    }
    list->slots = list->own;
    list->count = 0;
    for (uint32_t i = 0; i < match->roster->seat_count; i++) {
        if (i == 0 || match->seats[i].taken) {
            list->own[list->count++] = match->seats[i].slot;
        }
    }
}

const Ship *conditions_nearest(const Match *match, const Selection *ships, const Ship *from)
{
    SlotList list;
    conditions_select(match, ships, &list);
    const Ship *nearest = NULL;
    double least = HUGE_VAL;
    for (uint32_t i = 0; i < list.count; i++) {
        const Ship *other = &match->world->ships[list.slots[i]];
        double squared = dvec3_distance_squared(from->body.position, other->body.position);
        if (other != from && ship_is_present(other) && squared < least) {
            nearest = other;
            least = squared;
        }
    }
    return nearest;
}

bool conditions_step_is_done(const Match *match, uint32_t step)
{
    uint32_t objectives = match->roster->mission.objective_count;
    if (step == NO_STEP) {
        return false;
    }
    return step < objectives ? match->objectives[step].status == OBJECTIVE_MET
                             : match->triggers[step - objectives].firings > 0;
}

bool conditions_is_at(const Match *match, const Ship *ship, const Place *place,
                      const Selection *near)
{
    if (place->near[0] == '\0') {
        return dvec3_distance(ship->body.position, place->position) <= place->radius;
    }
    const Ship *other = conditions_nearest(match, near, ship);
    return other && dvec3_distance(ship->body.position, other->body.position) <= place->radius;
}

bool conditions_any_is_hurt(const Match *match, const Selection *ships, double hull)
{
    SlotList list;
    conditions_select(match, ships, &list);
    for (uint32_t i = 0; i < list.count; i++) {
        const Ship *ship = &match->world->ships[list.slots[i]];
        if (ship->status != SHIP_ABSENT && ship->systems[SYSTEM_HULL] <= hull) {
            return true;
        }
    }
    return false;
}
