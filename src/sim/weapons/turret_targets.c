#include "sim/weapons/turret_targets.h"

#include "sim/weapons/batteries.h"
#include "sim/weapons/engagement.h"
#include "sim/weapons/missiles.h"
#include "sim/weapons/penetration.h"

// A turret takes the target with the lowest score: its distance as a share of the range, plus
// these.
static const double SCORE_MISSILE = -2;
static const double SCORE_DORMANT_MINE = 0.5;
static const double SCORE_SHIPS_TARGET = -0.6;
static const double SCORE_SAME_AGAIN = -0.2;
static const double SCORE_WRONG_SIZE = 2;
static const double SCORE_SHIELD_ONLY = 3; // for a ship of which it can hurt nothing else
static const double SCORE_BLOCKED = 5;     // for its present target, when it cannot fire on that
static const double SCORE_FOR_EACH_OTHER_TURRET = 0.35; // already on a small target
static const double SCORE_NONE = 1e9;

typedef struct Choice {
    double score;
    ShipHandle ship;
    uint32_t part; // as in ShipInput
    uint32_t missile;
    DVec3 offset; // which breaks a tie
} Choice;

typedef struct Search {
    Choice best;
    bool blocked; // the turret has just had to hold its fire
} Search;

// False if the target is out of range or outside the turret's arcs.
static bool solve(const Mount *turret, Track target, double target_radius, TurretSolution *solution)
{
    const WeaponDef *weapon = turret->weapon;
    if (!aim_lead(mount_muzzle(turret), target, weapon->speed, &solution->lead) ||
        solution->lead.seconds * weapon->speed > weapon->range + target_radius) {
        return false;
    }
    DVec3 in_ship = quat_unrotate(turret->ship->body.orientation, solution->lead.offset);
    solution->aim = turret_aim_along(turret->def, in_ship);
    return turret_can_take(turret_limits(turret), solution->aim, 0);
}

// The part is counted as in ShipInput, where 0 stands for the hull.
static bool can_hurt(const World *world, const Mount *turret, const Ship *target, uint32_t part)
{
    const ShipClass *ship_class = world_class_of(world, target);
    double penetration = penetration_of(turret->weapon);
    return part == 0 ? ship_class->hull_armour <= penetration
                     : ship_class->parts[part - 1].armour <= penetration;
}

// False too for a part that is dead or gone, or that the rules of engagement protect.
static bool solve_for_ship(const World *world, const Mount *turret, const Ship *target,
                           uint32_t part, TurretSolution *solution)
{
    const ShipClass *ship_class = world_class_of(world, target);
    bool exists = part == 0 || (part <= ship_class->part_count &&
                                world_parts_of(world, target)[part - 1].fraction > 0);
    if (!exists || !engagement_allows_part(world, turret->ship, target, part)) {
        return false;
    }
    solution->ship = target;
    solution->part = part;

    // A shot at the middle of a big ship lands well before it gets there.
    double radius = part == 0 ? ship_class->compound.radius / 4 : 0;
    return solve(turret, aim_track(world, target, part), radius, solution);
}

// The first part of those systems, from index `first` on, that it may fire on, can hurt and has in
// view.
static bool find_exposed_part(const World *world, const Mount *turret, const Ship *target,
                              SystemSet systems, uint32_t first, TurretSolution *solution)
{
    const ShipClass *ship_class = world_class_of(world, target);
    uint32_t count = ship_class->part_count;
    double penetration = penetration_of(turret->weapon);
    for (uint32_t i = 0; i < count; i++) {
        uint32_t part = (first + i) % count;
        if (systems & system_set_of(ship_class->parts[part].system) &&
            penetration_reaches_part(world, target, part, penetration) &&
            solve_for_ship(world, turret, target, part + 1, solution) &&
            aim_sees_part(world, mount_muzzle(turret).position, target, part)) {
            return true;
        }
    }
    return false;
}

// In order: the `chosen` part, the hull, a turret, any other part, the shield.
static bool find_part(const World *world, const Mount *turret, const Ship *target, uint32_t chosen,
                      TurretSolution *solution)
{
    Permission permission = engagement_permission(world, turret->ship, target);
    if (permission == FIRE_FORBIDDEN || world_hides(world, turret->ship, target)) {
        return false;
    }
    if (permission == FIRE_FREELY && can_hurt(world, turret, target, 0)) {
        return (chosen > 0 && solve_for_ship(world, turret, target, chosen, solution) &&
                can_hurt(world, turret, target, chosen)) ||
               solve_for_ship(world, turret, target, 0, solution);
    }
    SystemSet turrets = system_set_of(SYSTEM_TURRET);
    uint32_t first = chosen > 0 ? chosen - 1 : 0;
    return find_exposed_part(world, turret, target, turrets, first, solution) ||
           find_exposed_part(world, turret, target, (SystemSet)~turrets, first, solution) ||
           (penetration_is_worth_a_shot(world, turret->weapon, mount_muzzle(turret).position,
                                        target, 0) &&
            solve_for_ship(world, turret, target, 0, solution));
}

static bool solve_for_missile(const Mount *turret, const Missile *missile, TurretSolution *solution)
{
    solution->ship = NULL;
    return solve(turret, (Track){missile->shot.position, missile->shot.velocity}, 0, solution);
}

static double score_for_sharing(const World *world, const Mount *turret, const Search *search,
                                Choice choice, bool small)
{
    const MountState *states = world_mounts_of(world, turret->ship);
    double score = 0;
    for (uint32_t i = 0; i < turret->ship_class->mount_count; i++) {
        if (states[i].target_ship != choice.ship || states[i].target_missile != choice.missile) {
            continue;
        }
        if (&states[i] == turret->state) {
            score += search->blocked ? SCORE_BLOCKED : SCORE_SAME_AGAIN;
        } else if (small) {
            score += SCORE_FOR_EACH_OTHER_TURRET;
        }
    }
    return score;
}

static void consider(const World *world, const Mount *turret, Choice choice, bool small,
                     const TurretSolution *solution, Search *search)
{
    choice.score += solution->lead.seconds * turret->weapon->speed / turret->weapon->range +
                    score_for_sharing(world, turret, search, choice, small);
    choice.offset = solution->lead.offset;
    const Choice *best = &search->best;
    bool better = choice.score < best->score ||
                  (choice.score == best->score && dvec3_precedes(choice.offset, best->offset));
    if (better &&
        !turret_is_blocked(world, turret, dvec3_direction(choice.offset, DVEC3_FORWARD))) {
        search->best = choice;
    }
}

static void consider_ships(World *world, const Mount *turret, Search *search)
{
    Quarry prefers = turret_limits(turret)->prefers;
    const ShipInput *input = &turret->ship->input;
    IdList near = world_ships_near(world, mount_muzzle(turret).position, turret->weapon->range);
    for (uint32_t i = 0; i < near.count; i++) {
        const Ship *other = &world->ships[near.ids[i]];
        TurretSolution solution;
        uint32_t chosen = world_handle_of(world, other) == input->target ? input->target_part : 0;
        if (!find_part(world, turret, other, chosen, &solution) ||
            !engagement_allows_shot(world, turret->ship, other, solution.part, turret->weapon)) {
            continue;
        }
        bool small = ship_class_is_small(world_class_of(world, other));
        Choice choice = {.ship = world_handle_of(world, other), .part = solution.part};
        choice.score += can_hurt(world, turret, other, solution.part) ? 0 : SCORE_SHIELD_ONLY;
        choice.score += choice.ship == input->target ? SCORE_SHIPS_TARGET : 0;
        choice.score += prefers == (small ? QUARRY_LARGE : QUARRY_SMALL) ? SCORE_WRONG_SIZE : 0;
        consider(world, turret, choice, small, &solution, search);
    }
}

static void consider_missiles(const World *world, const Mount *turret, Search *search)
{
    DVec3 muzzle = mount_muzzle(turret).position;
    double reach_squared = scalar_square(turret->weapon->range);
    for (uint32_t i = 0; i < world->missile_count; i++) {
        const Missile *missile = &world->missiles[i];
        TurretSolution solution;
        if (missile->hit_points > 0 && teams_are_hostile(turret->ship->team, missile->shot.team) &&
            dvec3_distance_squared(muzzle, missile->shot.position) < reach_squared &&
            solve_for_missile(turret, missile, &solution)) {
            Choice choice = {.score = missile->dormant ? SCORE_DORMANT_MINE : SCORE_MISSILE,
                             .missile = missile->serial};
            consider(world, turret, choice, true, &solution, search);
        }
    }
}

// A turret that cannot reach its battery's target looks for one of its own meanwhile.
static bool take_ordered_target(const World *world, const Mount *turret, Search *search)
{
    const Ship *target = batteries_ordered_target(world, turret->ship, turret->state);
    uint32_t part = turret->state->ordered_part;
    TurretSolution solution;
    bool solved = target && ((part > 0 && solve_for_ship(world, turret, target, part, &solution)) ||
                             find_part(world, turret, target, 0, &solution));
    if (solved) {
        Choice choice = {.ship = world_handle_of(world, target), .part = solution.part};
        consider(world, turret, choice, false, &solution, search);
    }
    return search->best.ship != NO_SHIP;
}

void turret_targets_choose(World *world, const Mount *turret, bool blocked)
{
    Search search = {{.score = SCORE_NONE}, blocked};
    if (!take_ordered_target(world, turret, &search)) {
        if (turret_limits(turret)->prefers != QUARRY_LARGE) {
            consider_missiles(world, turret, &search);
        }
        consider_ships(world, turret, &search);
    }
    turret->state->target_ship = search.best.ship;
    turret->state->target_part = (uint16_t)search.best.part;
    turret->state->target_missile = search.best.missile;

    // The part's index staggers one ship's turrets, so that they do not all look in the same tick.
    turret->state->choice_tick = world->clock.tick + TURRET_CHOICE_TICKS + turret->def->part % 7;
}

bool turret_targets_solve(const World *world, const Mount *turret, TurretSolution *solution)
{
    if (turret->state->target_missile != 0) {
        const Missile *missile = missiles_find(world, turret->state->target_missile);
        return missile && solve_for_missile(turret, missile, solution);
    }
    const Ship *target = world_find_present(world, turret->state->target_ship);
    return target && solve_for_ship(world, turret, target, turret->state->target_part, solution);
}
