#include "sim/weapons/turrets.h"

#include "sim/weapons/batteries.h"
#include "sim/weapons/beams.h"
#include "sim/weapons/engagement.h"
#include "sim/weapons/line_of_fire.h"
#include "sim/weapons/turret_targets.h"

static const double ON_TARGET = 0.5 * (PI / 180); // the error within which it fires
static const double BLOCKED_RELOAD = 0.25;        // what it waits when its line is blocked

static double wrap_angle(double angle)
{
    return angle - TAU * floor(angle / TAU + 0.5);
}

// Returns the error that is left, in radians.
static double traverse(const Mount *turret, TurretAim aim)
{
    const TurretDef *limits = turret_limits(turret);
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

static bool may_fire(World *world, const Mount *turret, const TurretSolution *solution, DVec3 aim)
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
static void fire_if_clear(World *world, const Mount *turret, const TurretSolution *solution)
{
    DVec3 local = turret_direction(turret->def, turret->state);
    DVec3 aim = quat_rotate(turret->ship->body.orientation, local);
    DVec3 direction = mount_scatter(turret, aim);
    if (turret_is_blocked(world, turret, direction)) {
        hold_fire(turret);
    } else if (mount_is_ready(turret) && !may_fire(world, turret, solution, aim)) {
        hold_fire(turret);
        if (world->clock.tick + TURRET_CHOICE_TICKS / 2 >= turret->state->choice_tick) {
            turret_targets_choose(world, turret, true);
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
        turret_targets_choose(world, turret, false);
    }
    TurretSolution solution;
    if (!turret_targets_solve(world, turret, &solution)) {
        mount_rest(turret);
    } else if (is_due_to_fire(turret, traverse(turret, solution.aim))) {
        fire_if_clear(world, turret, &solution);
    } else {
        mount_put_out_beam(turret);
        mount_charge(turret);
    }
}

// It charges by itself and keeps the charge, so that the trigger lights it at once.
static void aim_by_hand(World *world, const Mount *turret)
{
    const Ship *ship = turret->ship;
    turret->state->target_ship = NO_SHIP;
    turret->state->target_missile = 0;
    turret->state->choice_tick = 0;
    TurretAim wanted = turret_aim_along(turret->def, turret_hand_aim(ship, turret->def));
    const TurretDef *limits = turret_limits(turret);
    double arc = radians_from_degrees(limits->arc);
    traverse(turret,
             (TurretAim){scalar_clamp(wanted.bearing, -arc, arc),
                         scalar_clamp(wanted.elevation, radians_from_degrees(limits->elevation[0]),
                                      radians_from_degrees(limits->elevation[1]))});
    DVec3 aim = quat_rotate(ship->body.orientation, turret_direction(turret->def, turret->state));
    if (input_holds(&ship->input, BUTTON_FIRE) && turret_can_take(limits, wanted, 0) &&
        beam_can_burn(turret) && !turret_is_blocked(world, turret, aim)) {
        beam_burn(world, turret, aim, NULL, false);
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
    bool by_hand = input_holds(&ship->input, BUTTON_AIM_BEAM);
    for (uint32_t i = 0; i < ship_class->mount_count; i++) {
        Mount mount = mount_of(world, ship, i);
        if (mount.def->system != SYSTEM_TURRET) {
            continue;
        }
        if (mount.fraction > 0 && by_hand && mount.weapon->kind == WEAPON_BEAM) {
            aim_by_hand(world, &mount);
        } else if (mount.fraction > 0 && !batteries_hold_fire(&ship->input, mount.def->battery)) {
            turret_step(world, &mount);
        } else {
            mount_rest(&mount);
        }
    }
}
