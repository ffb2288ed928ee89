#include "ai/weak_points.h"

#include "ai/orders.h"

enum {
    PART_TRIES = 6 // at each choice, to find one that is in view
};

// How much the pilot wants to break a part of this system. 0 leaves it alone.
static double part_appeal(const Pilot *pilot, const Ship *target, System system)
{
    static const double for_bombers[SYSTEM_COUNT] = {
        [SYSTEM_HULL] = 0.02,  [SYSTEM_ENGINE] = 3, [SYSTEM_REACTOR] = 3,  [SYSTEM_SHIELD] = 4,
        [SYSTEM_SENSOR] = 0.5, [SYSTEM_GUN] = 1,    [SYSTEM_TURRET] = 1.5, [SYSTEM_LAUNCHER] = 1,
    };
    static const double for_others[SYSTEM_COUNT] = {[SYSTEM_HULL] = 1, [SYSTEM_TURRET] = 0.7};
    Order order = pilot->mind->order;
    if (orders_ship_to_attack(pilot) == target && order != ORDER_ATTACK_TARGET) {
        return orders_single_out(order, system) ? 1 : 0;
    }
    if (pilot->ship_class->role == ROLE_BOMBER) {
        return for_bombers[system];
    }
    return pilot->airframe->nimble ? for_others[system] : system == SYSTEM_HULL;
}

static bool part_is_in_view(const Pilot *pilot, const Ship *target, uint32_t part)
{
    const ShipClass *ship_class = world_class_of(pilot->world, target);
    DVec3 eye = body_to_local(&target->body, pilot->ship->body.position);
    DVec3 travel = dvec3_sub(ship_class_part_centre(ship_class, part), eye);
    RayHit hit;
    return compound_cast(&ship_class->compound, eye, travel, NO_PART, &hit) && hit.part == part;
}

static uint32_t draw_part(const Pilot *pilot, const Ship *target)
{
    const ShipClass *ship_class = world_class_of(pilot->world, target);
    const PartState *parts = world_parts_of(pilot->world, target);
    double appeals[SYSTEM_COUNT];
    for (int system = 0; system < SYSTEM_COUNT; system++) {
        appeals[system] = part_appeal(pilot, target, (System)system);
    }
    double total = 0;
    for (uint32_t i = 0; i < ship_class->part_count; i++) {
        total += parts[i].fraction > 0 ? appeals[ship_class->parts[i].system] : 0;
    }
    double left = random_unit(&pilot->mind->random) * total;
    for (uint32_t i = 0; i < ship_class->part_count; i++) {
        left -= parts[i].fraction > 0 ? appeals[ship_class->parts[i].system] : 0;
        if (left < 0) {
            return i;
        }
    }
    return NO_PART;
}

// Keeps the part that it has while that is in view, or for want of a better. Returns whether the
// one that it ends with is in view.
static bool pick_part(const Pilot *pilot, const Ship *target)
{
    Mind *mind = pilot->mind;
    const ShipClass *ship_class = world_class_of(pilot->world, target);
    uint32_t part = mind->target_part - 1U;
    bool worthwhile = part < ship_class->part_count &&
                      world_parts_of(pilot->world, target)[part].fraction > 0 &&
                      part_appeal(pilot, target, ship_class->parts[part].system) > 0;
    if (worthwhile && part_is_in_view(pilot, target, part)) {
        return true;
    }
    for (int i = 0; i < PART_TRIES; i++) {
        part = draw_part(pilot, target);
        if (part == NO_PART) {
            mind->target_part = pilot_airframe_of(pilot, target)->aim_part;
            return true;
        }
        bool in_view = part_is_in_view(pilot, target, part);
        if (in_view || !worthwhile) {
            mind->target_part = (uint16_t)(part + 1);
        }
        if (in_view) {
            return true;
        }
    }
    return false;
}

void weak_points_choose(const Pilot *pilot)
{
    Mind *mind = pilot->mind;
    const Ship *target = pilot_find(pilot, mind->target);
    mind_set(mind, MIND_PART_HIDDEN, false);
    if (!target) {
        return;
    }
    const Airframe *prey = pilot_airframe_of(pilot, target);
    bool ordered = orders_ship_to_attack(pilot) == target && mind->order != ORDER_ATTACK_TARGET;
    if (ordered || (prey->big && (pilot->airframe->nimble || prey->aim_part != 0))) {
        bool in_view = pick_part(pilot, target);
        mind_set(mind, MIND_PART_HIDDEN, ordered && !in_view);
    } else {
        mind->target_part = prey->aim_part;
    }
}
