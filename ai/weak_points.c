#include "ai/weak_points.h"

#include "sim/weapons/aim.h"
#include "sim/weapons/engagement.h"

enum {
    PART_TRIES = 6 // at each choice, to find one that is in view
};

// How much the pilot wants to break a part. 0 leaves it alone.
static double part_appeal(const Pilot *pilot, const Ship *target, uint32_t part, bool prize)
{
    static const double for_bombers[SYSTEM_COUNT] = {
        [SYSTEM_HULL] = 0.02,  [SYSTEM_ENGINE] = 3, [SYSTEM_REACTOR] = 3,  [SYSTEM_SHIELD] = 4,
        [SYSTEM_SENSOR] = 0.5, [SYSTEM_GUN] = 1,    [SYSTEM_TURRET] = 1.5, [SYSTEM_LAUNCHER] = 1,
    };
    static const double for_others[SYSTEM_COUNT] = {[SYSTEM_HULL] = 1, [SYSTEM_TURRET] = 0.7};
    if (prize) {
        return engagement_allows_part(pilot->world, pilot->ship, target, part + 1) ? 1 : 0;
    }
    if (world_parts_of(pilot->world, target)[part].fraction == 0) {
        return 0;
    }
    System system = world_class_of(pilot->world, target)->parts[part].system;
    if (pilot->ship_class->role == ROLE_BOMBER) {
        return for_bombers[system];
    }
    return pilot->airframe->nimble ? for_others[system] : system == SYSTEM_HULL;
}

static bool part_is_in_view(const Pilot *pilot, const Ship *target, uint32_t part)
{
    return aim_sees_part(pilot->world, pilot->ship->body.position, target, part);
}

static uint32_t draw_part(const Pilot *pilot, const Ship *target, bool prize)
{
    uint32_t count = world_class_of(pilot->world, target)->part_count;
    double total = 0;
    for (uint32_t i = 0; i < count; i++) {
        total += part_appeal(pilot, target, i, prize);
    }
    double left = random_unit(&pilot->mind->random) * total;
    for (uint32_t i = 0; i < count; i++) {
        left -= part_appeal(pilot, target, i, prize);
        if (left < 0) {
            return i;
        }
    }
    return NO_PART;
}

// Keeps the part that it has while that is in view, or for want of a better. Returns whether the
// one that it ends with is in view.
static bool pick_part(const Pilot *pilot, const Ship *target, bool prize)
{
    Mind *mind = pilot->mind;
    const ShipClass *ship_class = world_class_of(pilot->world, target);
    uint32_t part = mind->target_part - 1U;
    bool worthwhile = part < ship_class->part_count && part_appeal(pilot, target, part, prize) > 0;
    if (worthwhile && part_is_in_view(pilot, target, part)) {
        return true;
    }
    for (int i = 0; i < PART_TRIES; i++) {
        part = draw_part(pilot, target, prize);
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
    bool prize = engagement_permission(pilot->world, pilot->ship, target) != FIRE_FREELY;
    if (prize || (prey->big && (pilot->airframe->nimble || prey->aim_part != 0))) {
        bool in_view = pick_part(pilot, target, prize);
        mind_set(mind, MIND_PART_HIDDEN, prize && !in_view);
    } else {
        mind->target_part = prey->aim_part;
    }
}
