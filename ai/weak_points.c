#include "ai/weak_points.h"

#include "ai/flight/task.h"
#include "ai/flight/vantage.h"
#include "sim/weapons/aim.h"
#include "sim/weapons/engagement.h"
#include "sim/weapons/penetration.h"

// How much a part is wanted. No part is chosen while one of a higher priority is left.
typedef enum Priority {
    PRIORITY_NONE,
    PRIORITY_LOW,
    PRIORITY_MIDDLE,
    PRIORITY_HIGH,
    PRIORITY_TOP,
    PRIORITY_TASK
} Priority;

typedef struct Attack {
    const Pilot *pilot;
    const Ship *target;
    const ShipClass *target_class;
    double penetration;
    bool prize;
    bool heavy; // it is made with weapons that are meant for the hull
} Attack;

static Priority priority_for_fighter(const Attack *attack, System system)
{
    Role role = attack->target_class->role;
    switch (system) {
    case SYSTEM_TURRET:
        return role == ROLE_CAPITAL || role == ROLE_STATION ? PRIORITY_TOP : PRIORITY_HIGH;
    case SYSTEM_HULL:
        return PRIORITY_HIGH;
    case SYSTEM_ENGINE:
    case SYSTEM_SENSOR:
        return PRIORITY_MIDDLE;
    default:
        return PRIORITY_LOW;
    }
}

static Priority priority_of(const Attack *attack, uint32_t part)
{
    const Pilot *pilot = attack->pilot;
    if (!penetration_reaches_part(pilot->world, attack->target, part, attack->penetration)) {
        return PRIORITY_NONE;
    }
    if (task_strips(pilot, attack->target) && part_mask_has(&pilot->mind->task.parts, part) &&
        engagement_allows_part(pilot->world, pilot->ship, attack->target, part + 1)) {
        return PRIORITY_TASK;
    }
    if (attack->prize) {
        return engagement_allows_part(pilot->world, pilot->ship, attack->target, part + 1)
                   ? PRIORITY_TOP
                   : PRIORITY_NONE;
    }
    System system = attack->target_class->parts[part].system;
    if (!attack->heavy) {
        return priority_for_fighter(attack, system);
    }
    return system == SYSTEM_HULL || pilot->airframe->nimble ? PRIORITY_HIGH : PRIORITY_LOW;
}

// Ranks the parts of one priority, with some chance so that a wing does not all pick the same.
static double appeal_of(const Attack *attack, uint32_t part)
{
    static const double for_torpedoes[SYSTEM_COUNT] = {
        [SYSTEM_HULL] = 1,       [SYSTEM_ENGINE] = 3, [SYSTEM_REACTOR] = 3,  [SYSTEM_SHIELD] = 4,
        [SYSTEM_SENSOR] = 0.5,   [SYSTEM_GUN] = 1,    [SYSTEM_TURRET] = 1.5, [SYSTEM_LAUNCHER] = 1,
        [SYSTEM_THRUSTER] = 0.5, [SYSTEM_HANGAR] = 2,
    };
    const Pilot *pilot = attack->pilot;
    const PartDef *def = &attack->target_class->parts[part];
    double chance = random_range(&pilot->mind->random, 1, 2);
    if (attack->heavy && !attack->prize) {
        return chance * (for_torpedoes[def->system] + (task_strips(pilot, attack->target) ? 1 : 0));
    }
    // A fighter goes first for what shoots at small craft, and then for what is nearly broken.
    double danger = def->system == SYSTEM_TURRET && def->turret.prefers == QUARRY_LARGE ? 0.25 : 1;
    double fraction = world_parts_of(pilot->world, attack->target)[part].fraction;
    return chance * danger * (2 - fraction);
}

static bool is_in_view(const Attack *attack, uint32_t part)
{
    return aim_sees_part(attack->pilot->world, attack->pilot->ship->body.position, attack->target,
                         part);
}

static Priority highest_priority(const Attack *attack)
{
    Priority highest = PRIORITY_NONE;
    for (uint32_t part = 0; part < attack->target_class->part_count; part++) {
        Priority priority = priority_of(attack, part);
        highest = priority > highest ? priority : highest;
    }
    return highest;
}

// NO_PART if there is none.
static uint32_t best_part(const Attack *attack, Priority priority, bool in_view)
{
    uint32_t best = NO_PART;
    double most = 0;
    for (uint32_t part = 0; part < attack->target_class->part_count; part++) {
        double appeal = priority_of(attack, part) == priority ? appeal_of(attack, part) : 0;
        if (appeal > most && (!in_view || is_in_view(attack, part))) {
            best = part;
            most = appeal;
        }
    }
    return best;
}

// Keeps the part that it has while that is in view, or for want of a better. Returns whether the
// one that it ends with is in view.
static bool pick_part(const Attack *attack)
{
    Mind *mind = attack->pilot->mind;
    Priority priority = highest_priority(attack);
    if (priority == PRIORITY_NONE) {
        mind->target_part = 0;
        return true;
    }
    uint32_t last = mind->target_part - 1U;
    bool wanted = last < attack->target_class->part_count && priority_of(attack, last) == priority;
    if (wanted && is_in_view(attack, last)) {
        return true;
    }
    uint32_t seen = best_part(attack, priority, true);
    uint32_t part = seen != NO_PART ? seen : wanted ? last : best_part(attack, priority, false);
    mind->target_part = (uint16_t)(part + 1);
    return seen != NO_PART;
}

static Attack plan_attack(const Pilot *pilot, const Firepower *firepower, const Ship *target)
{
    const ShipClass *target_class = world_class_of(pilot->world, target);
    Attack attack = {
        .pilot = pilot,
        .target = target,
        .target_class = target_class,
        .penetration = firepower_against(firepower, pilot_airframe_of(pilot, target)),
        .prize = engagement_permission(pilot->world, pilot->ship, target) != FIRE_FREELY,
    };
    bool has_torpedoes = firepower->against_big > firepower->against_small;
    attack.heavy = !pilot->airframe->nimble || has_torpedoes;

    // A fighter's few missiles decide nothing while its guns have work to do.
    Attack by_guns = attack;
    by_guns.penetration = firepower->guns;
    return !attack.heavy && highest_priority(&by_guns) != PRIORITY_NONE ? by_guns : attack;
}

// Whether any hit on the middle of the target will do.
static bool aims_at_the_middle(const Pilot *pilot, const Firepower *firepower, const Ship *target)
{
    const Airframe *prey = pilot_airframe_of(pilot, target);
    bool by_parts = prey->big && (pilot->airframe->nimble || target->lost_part_count > 0);
    return !by_parts && !task_strips(pilot, target) && !prey->hollow &&
           world_class_of(pilot->world, target)->hull_armour <= firepower->guns &&
           engagement_permission(pilot->world, pilot->ship, target) == FIRE_FREELY;
}

void weak_points_choose(const Pilot *pilot, const Firepower *firepower)
{
    Mind *mind = pilot->mind;
    const Ship *target = pilot_find(pilot, mind->target);
    mind_set(mind, MIND_PART_HIDDEN, false);
    if (!target || aims_at_the_middle(pilot, firepower, target)) {
        mind->target_part = 0;
        mind_set(mind, MIND_FLANKING, false);
        return;
    }
    Attack attack = plan_attack(pilot, firepower, target);
    bool in_view = pick_part(&attack);
    bool any_hit_will_do = !attack.prize && attack.target_class->hull_armour <= attack.penetration;
    bool stripping = !attack.heavy && pilot_airframe_of(pilot, target)->big;
    if (!in_view && (stripping || !any_hit_will_do)) {
        mind_set(mind, MIND_PART_HIDDEN, true);
        mind_set(mind, MIND_FLANKING, false);
        vantage_find_view(pilot, target, mind->target_part - 1U);
    } else if (attack.heavy && !attack.prize && pilot->airframe->nimble) {
        vantage_find_weak_side(pilot, target);
    } else {
        mind_set(mind, MIND_FLANKING, false);
    }
}
