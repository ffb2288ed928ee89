#include "input/auto_target.h"

#include "sim/weapons/aim.h"
#include "sim/weapons/engagement.h"

static ShipHandle nearest_enemy(const World *world, const Ship *ship)
{
    ShipHandle nearest = NO_SHIP;
    double least = HUGE_VAL;
    for (const Ship *other = world->ships; other < world->ships + world->ship_count; other++) {
        double squared = dvec3_distance_squared(ship->body.position, other->body.position);
        if (ship_is_enemy(ship, other) && squared < least && world_senses(world, ship, other)) {
            least = squared;
            nearest = world_handle_of(world, other);
        }
    }
    return nearest;
}

// The nearest working part of the same system or, on a prize, of those that it has to lose. With
// none left it is the whole ship. Parts are counted as in ShipInput.
static uint16_t part_after(const World *world, const Ship *ship, const Ship *target, uint16_t dead)
{
    const ShipClass *ship_class = world_class_of(world, target);
    bool is_prize = engagement_permission(world, ship, target) == FIRE_AT_SYSTEMS;
    DVec3 from = aim_track(world, target, dead).position;
    double least = HUGE_VAL;
    uint16_t next = 0;
    for (uint32_t i = 0; i < ship_class->part_count; i++) {
        bool wanted = is_prize ? engagement_allows_part(world, ship, target, i + 1)
                               : ship_class->parts[i].system == ship_class->parts[dead - 1].system;
        double squared = dvec3_distance_squared(from, aim_track(world, target, i + 1).position);
        if (wanted && world_parts_of(world, target)[i].fraction > 0 && squared < least) {
            least = squared;
            next = (uint16_t)(i + 1);
        }
    }
    return next;
}

void auto_target_update(AutoTarget *state, ShipInput *input, const World *world, const Ship *ship,
                        bool picks_hostile)
{
    const Ship *target = world_find_present(world, input->target);
    uint32_t part = (uint32_t)input->target_part - 1;
    // After a take-over, the old target is the ship itself.
    if (!target || target == ship ||
        (target->status == SHIP_SURRENDERED && input->target == state->fighting)) {
        input->target = picks_hostile ? nearest_enemy(world, ship) : NO_SHIP;
        input->target_part = 0;
        target = world_find_present(world, input->target);
    } else if (part < world_class_of(world, target)->part_count &&
               world_parts_of(world, target)[part].fraction <= 0) {
        input->target_part = part_after(world, ship, target, input->target_part);
    }
    state->fighting = target && target->status == SHIP_FLYING ? input->target : NO_SHIP;
}
