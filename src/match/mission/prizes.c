#include "match/mission/prizes.h"

#include "match/mission/standing_orders.h"
#include "sim/weapons/engagement.h"

static void mark(Match *match, const Selection *ships, uint16_t team, System system)
{
    for (uint32_t i = 0; i < ships->count; i++) {
        if (teams_are_hostile(team, match->world->ships[ships->slots[i]].team)) {
            world_mark_prize(match->world, ships->slots[i], team, system);
        }
    }
}

static void unmark(Match *match, const Selection *ships, uint16_t team)
{
    for (uint32_t i = 0; i < ships->count; i++) {
        if (match->world->ships[ships->slots[i]].prize_team == team) {
            world_mark_prize(match->world, ships->slots[i], TEAM_NEUTRAL, SYSTEM_HULL);
        }
    }
}

static void mark_subjects(Match *match, Order order, uint16_t team, const Selection *subjects)
{
    for (System system = 0; system < SYSTEM_COUNT; system++) {
        if (engagement_systems_for(order) & system_set_of(system)) {
            mark(match, subjects, team, system);
        }
    }
}

static void unmark_if_attacked(Match *match, Order order, uint16_t team, const Selection *subjects)
{
    if (order == ORDER_ATTACK_TARGET) {
        unmark(match, subjects, team);
    }
}

static void mark_for_capture(Match *match, const IndexedObjective *objective, uint16_t team)
{
    const Selection *ships = &objective->step.ships;
    if (objective->def->part_count == 0) {
        mark(match, ships, team, objective->def->system);
        return;
    }
    for (uint32_t i = 0; i < ships->count; i++) {
        const Ship *ship = &match->world->ships[ships->slots[i]];
        PartMask parts = mission_parts_to_disable(match->world, objective->def, ship);
        FOR_EACH_PART (part, &parts) {
            mark(match, &(Selection){.slots = &ships->slots[i], .count = 1}, team,
                 world_class_of(match->world, ship)->parts[part].system);
        }
    }
}

// Orders to disable or disarm give way to an order or an objective to destroy, and all give way to
// an objective to capture.
void prizes_update(Match *match)
{
    const MissionIndex *mission = &match->roster->mission;
    if (match_tick(match) % ORDER_REVIEW_TICKS != 0) {
        return;
    }
    for (uint32_t slot = 0; slot < mission->slot_count; slot++) {
        world_mark_prize(match->world, slot, TEAM_NEUTRAL, SYSTEM_HULL);
    }
    standing_orders_visit(match, mark_subjects);
    standing_orders_visit(match, unmark_if_attacked);
    uint16_t team = match->roster->players_team;
    for (uint32_t i = 0; i < mission->objective_count; i++) {
        const IndexedObjective *objective = &mission->objectives[i];
        if (objective->def->kind == OBJECTIVE_DESTROY &&
            match->objectives[i].status == OBJECTIVE_OPEN) {
            unmark(match, &objective->step.ships, team);
        }
    }
    for (uint32_t i = 0; i < mission->objective_count; i++) {
        const IndexedObjective *objective = &mission->objectives[i];
        const ObjectiveState *state = &match->objectives[i];
        if (objective->def->kind == OBJECTIVE_DISABLE && objective->def->capture &&
            state->status <= OBJECTIVE_OPEN && !state->called_off) {
            mark_for_capture(match, objective, team);
        }
    }
}
