#include "sim/weapons/turrets.h"

#include "sim/weapons/beams.h"
#include "sim/weapons/engagement.h"
#include "sim/weapons/line_of_fire.h"
#include "sim/weapons/missiles.h"
#include "sim/weapons/mounts.h"
#include "sim/weapons/penetration.h"

enum {
    CHOICE_TICKS = 40 // between one look for a target and the next
};

static const double ON_TARGET = 0.5 * (PI / 180); // the error within which it fires
static const double BLOCKED_RELOAD = 0.25;        // what it waits when its line is blocked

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

// How a turret would hit something.
typedef struct Solution {
    Lead lead;
    TurretAim aim;
    const Ship *ship; // NULL for a missile
    uint32_t part;    // as in ShipInput
} Solution;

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

TurretAim turret_aim_along(const MountDef *mount, DVec3 direction)
{
    DVec3 aim = quat_unrotate(mount->orientation, direction);
    return (TurretAim){trig_atan2(aim.x, -aim.z),
                       trig_atan2(aim.y, sqrt(aim.x * aim.x + aim.z * aim.z))};
}

bool turret_can_take(const TurretDef *limits, TurretAim aim, double margin)
{
    double elevation = degrees_from_radians(aim.elevation);
    return degrees_from_radians(fabs(aim.bearing)) <= limits->arc &&
           elevation >= limits->elevation[0] + margin && elevation <= limits->elevation[1] - margin;
}

bool turret_is_masked(const Compound *compound, const MountDef *mount, DVec3 direction)
{
    RayHit hit;
    return compound_cast(compound, mount->position, dvec3_scale(direction, 2 * compound->radius),
                         mount->part, &hit);
}

bool turret_bears(const ShipClass *ship_class, const MountDef *mount, DVec3 direction,
                  double margin)
{
    return turret_can_take(&ship_class->parts[mount->part].turret,
                           turret_aim_along(mount, direction), margin) &&
           !turret_is_masked(&ship_class->compound, mount, direction);
}

DVec3 turret_direction(const MountDef *mount, const MountState *state)
{
    double level = trig_cos(state->elevation);
    DVec3 local = {level * trig_sin(state->bearing), trig_sin(state->elevation),
                   -level * trig_cos(state->bearing)};
    return quat_rotate(mount->orientation, local);
}

static const TurretDef *limits_of(const Mount *turret)
{
    return &turret->ship_class->parts[turret->def->part].turret;
}

// False if the target is out of range or outside the turret's arcs.
static bool solve(const Mount *turret, Track target, double target_radius, Solution *solution)
{
    const WeaponDef *weapon = turret->weapon;
    if (!aim_lead(mount_muzzle(turret), target, weapon->speed, &solution->lead) ||
        solution->lead.seconds * weapon->speed > weapon->range + target_radius) {
        return false;
    }
    DVec3 in_ship = quat_unrotate(turret->ship->body.orientation, solution->lead.offset);
    solution->aim = turret_aim_along(turret->def, in_ship);
    return turret_can_take(limits_of(turret), solution->aim, 0);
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
                           uint32_t part, Solution *solution)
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
                              SystemSet systems, uint32_t first, Solution *solution)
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

// In order: the part that its pilot has chosen, the hull, a turret, any other part, the shield.
static bool find_part(const World *world, const Mount *turret, const Ship *target,
                      Solution *solution)
{
    Permission permission = engagement_permission(world, turret->ship, target);
    if (permission == FIRE_FORBIDDEN) {
        return false;
    }
    const ShipInput *input = &turret->ship->input;
    uint32_t chosen = world_handle_of(world, target) == input->target ? input->target_part : 0;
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

static bool solve_for_missile(const Mount *turret, const Missile *missile, Solution *solution)
{
    solution->ship = NULL;
    return solve(turret, (Track){missile->shot.position, missile->shot.velocity}, 0, solution);
}

static bool own_ship_blocks(const World *world, const Mount *turret, DVec3 direction)
{
    return turret_is_masked(world_compound_of(world, turret->ship), turret->def,
                            quat_unrotate(turret->ship->body.orientation, direction));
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
                     const Solution *solution, Search *search)
{
    choice.score += solution->lead.seconds * turret->weapon->speed / turret->weapon->range +
                    score_for_sharing(world, turret, search, choice, small);
    choice.offset = solution->lead.offset;
    const Choice *best = &search->best;
    bool better = choice.score < best->score ||
                  (choice.score == best->score && dvec3_precedes(choice.offset, best->offset));
    if (better && !own_ship_blocks(world, turret, dvec3_direction(choice.offset, DVEC3_FORWARD))) {
        search->best = choice;
    }
}

static void consider_ships(World *world, const Mount *turret, Search *search)
{
    Quarry prefers = limits_of(turret)->prefers;
    IdList near = world_ships_near(world, mount_muzzle(turret).position, turret->weapon->range);
    for (uint32_t i = 0; i < near.count; i++) {
        const Ship *other = &world->ships[near.ids[i]];
        Solution solution;
        if (!find_part(world, turret, other, &solution) ||
            !engagement_allows_shot(world, turret->ship, other, solution.part, turret->weapon)) {
            continue;
        }
        bool small = ship_class_is_small(world_class_of(world, other));
        Choice choice = {.ship = world_handle_of(world, other), .part = solution.part};
        choice.score += can_hurt(world, turret, other, solution.part) ? 0 : SCORE_SHIELD_ONLY;
        choice.score += choice.ship == turret->ship->input.target ? SCORE_SHIPS_TARGET : 0;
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
        Solution solution;
        if (missile->hit_points > 0 && teams_are_hostile(turret->ship->team, missile->shot.team) &&
            dvec3_distance_squared(muzzle, missile->shot.position) < reach_squared &&
            solve_for_missile(turret, missile, &solution)) {
            Choice choice = {.score = missile->dormant ? SCORE_DORMANT_MINE : SCORE_MISSILE,
                             .missile = missile->serial};
            consider(world, turret, choice, true, &solution, search);
        }
    }
}

static void choose_target(World *world, const Mount *turret, bool blocked)
{
    Search search = {{.score = SCORE_NONE}, blocked};
    if (limits_of(turret)->prefers != QUARRY_LARGE) {
        consider_missiles(world, turret, &search);
    }
    consider_ships(world, turret, &search);
    turret->state->target_ship = search.best.ship;
    turret->state->target_part = search.best.part;
    turret->state->target_missile = search.best.missile;

    // The part's index staggers one ship's turrets, so that they do not all look in the same tick.
    turret->state->choice_tick = world->clock.tick + CHOICE_TICKS + turret->def->part % 7;
}

static bool solve_for_target(const World *world, const Mount *turret, Solution *solution)
{
    if (turret->state->target_missile != 0) {
        const Missile *missile = missiles_find(world, turret->state->target_missile);
        return missile && solve_for_missile(turret, missile, solution);
    }
    const Ship *target = world_find_present(world, turret->state->target_ship);
    return target &&
           solve_for_ship(world, turret, target, (uint32_t)turret->state->target_part, solution);
}

static double wrap_angle(double angle)
{
    return angle - TAU * floor(angle / TAU + 0.5);
}

// Returns the error that is left, in radians.
static double traverse(const Mount *turret, TurretAim aim)
{
    const TurretDef *limits = limits_of(turret);
    MountState *state = turret->state;
    double step = radians_from_degrees(limits->traverse) * TICK_SECONDS;
    double turn = aim.bearing - state->bearing;
    if (limits->arc >= 180) {
        turn = wrap_angle(turn);
    }
    double turned = scalar_clamp(turn, -step, step);
    state->bearing = wrap_angle(state->bearing + turned);
    state->elevation = scalar_approach(state->elevation, aim.elevation, step);
    return fabs(turn - turned) + fabs(aim.elevation - state->elevation);
}

static bool may_fire(World *world, const Mount *turret, const Solution *solution, DVec3 aim)
{
    LineOfFire line = {
        .shooter = turret->ship,
        .weapon = turret->weapon,
        .muzzle = mount_muzzle(turret),
        .direction = aim,
        .target = solution->ship,
        .seconds = solution->lead.seconds,
    };
    return (!solution->ship || engagement_allows_shot(world, turret->ship, solution->ship,
                                                      solution->part, turret->weapon)) &&
           line_of_fire_is_clear(world, &line);
}

static void hold_fire(const Mount *turret)
{
    turret->state->reload = BLOCKED_RELOAD;
    mount_put_out_beam(turret);
}

// Between its strikes a beam only has to keep off its own ship, and minds the rest itself.
static void fire_if_clear(World *world, const Mount *turret, const Solution *solution)
{
    DVec3 local = turret_direction(turret->def, turret->state);
    DVec3 aim = quat_rotate(turret->ship->body.orientation, local);
    DVec3 direction = mount_scatter(turret, aim);
    if (own_ship_blocks(world, turret, direction)) {
        hold_fire(turret);
    } else if (mount_is_ready(turret) && !may_fire(world, turret, solution, aim)) {
        hold_fire(turret);
        if (world->clock.tick + CHOICE_TICKS / 2 >= turret->state->choice_tick) {
            choose_target(world, turret, true);
        }
    } else if (turret->weapon->kind == WEAPON_BEAM) {
        beam_burn(world, turret, aim, solution->ship, true);
    } else {
        mount_fire_bolts(world, turret, aim, direction, solution->lead.seconds);
    }
}

// A turret keeps its target through such a burn, and sweeps after it.
static bool is_in_timed_burn(const Mount *turret)
{
    return beam_is_burning(turret->state) && turret->weapon->burn_time > 0;
}

static bool is_due_to_fire(const Mount *turret, double error)
{
    if (turret->weapon->kind != WEAPON_BEAM) {
        return error <= ON_TARGET && mount_is_ready(turret) && mount_is_charged(turret);
    }
    return (is_in_timed_burn(turret) || error <= ON_TARGET) && beam_can_burn(turret);
}

static void turret_step(World *world, const Mount *turret)
{
    if (world->clock.tick >= turret->state->choice_tick && !is_in_timed_burn(turret)) {
        choose_target(world, turret, false);
    }
    Solution solution;
    if (!solve_for_target(world, turret, &solution)) {
        mount_rest(turret);
    } else if (is_due_to_fire(turret, traverse(turret, solution.aim))) {
        fire_if_clear(world, turret, &solution);
    } else {
        mount_put_out_beam(turret);
        mount_charge(turret);
    }
}

void turrets_step(World *world, Ship *ship)
{
    const ShipClass *ship_class = world_class_of(world, ship);
    if (ship_class->armed_parts[SYSTEM_TURRET] == 0) {
        return;
    }
    bool held = input_holds(&ship->input, BUTTON_HOLD_TURRETS);
    for (uint32_t i = 0; i < ship_class->mount_count; i++) {
        Mount mount = mount_of(world, ship, i);
        if (mount.def->system != SYSTEM_TURRET) {
            continue;
        }
        if (mount.fraction > 0 && !held) {
            turret_step(world, &mount);
        } else {
            mount_rest(&mount);
        }
    }
}
