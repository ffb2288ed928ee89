#include "match/mission/deeds.h"

#include <stdlib.h>

#include "sim/broadside.h"
#include "sim/weapons/batteries.h"
#include "sim/weapons/decoys.h"
#include "sim/weapons/missiles.h"

// A control counts as used from this far over.
enum {
    DELIBERATE = AXIS_FULL / 3
};

static const double FULL_BROADSIDE = 0.75; // of a ship's fire

// Whether a hostile missile has just gone off at the ship's shell, and so clear of its hull.
static bool is_pulsed_missile(const World *world, const Event *event, ShipHandle doer)
{
    const Ship *ship = world_find_ship(world, doer);
    const Ship *owner = world_find_ship(world, event->ship);
    if (event->type != EVENT_BURST || !owner || !teams_are_hostile(ship->team, owner->team) ||
        !weapon_kind_is_launched(world->catalogue->weapons[event->weapon].kind)) {
        return false;
    }
    return ship->pulse_radius > 0 && world_gap_to(world, event->position, ship) > 0 &&
           dvec3_distance(event->position, ship->body.position) <
               ship->pulse_radius + world_class_of(world, ship)->pulse.width;
}

static bool is_deed_event(const World *world, const Event *event, ShipHandle doer, Deed deed)
{
    switch (deed) {
    case DEED_LAUNCH:
        return event->type == EVENT_SHOT && event->ship == doer &&
               weapon_kind_is_launched(world->catalogue->weapons[event->weapon].kind);
    case DEED_DECOY:
        return event->type == EVENT_DECOY && event->ship == doer;
    case DEED_PULSE:
        return event->type == EVENT_PULSE && event->ship == doer;
    case DEED_PULSE_HIT:
        return event->type == EVENT_HIT && event->other == doer && event->weapon == WEAPON_OF_PULSE;
    case DEED_BEAM_HIT:
        return event->type == EVENT_HIT && event->other == doer &&
               event->weapon != WEAPON_OF_PULSE &&
               world->catalogue->weapons[event->weapon].kind == WEAPON_BEAM;
    case DEED_WING_LAUNCH:
        return event->type == EVENT_LAUNCHED && event->other == doer;
    case DEED_WING_RECALL:
        return event->type == EVENT_LANDED && event->other == doer;
    case DEED_PULSE_MISSILE:
        return is_pulsed_missile(world, event, doer);
    case DEED_ORDER:
        return event->type == EVENT_ORDER && event->ship == doer;
    default:
        return deed == DEED_TAKE_OVER && event->type == EVENT_TAKEN_OVER && event->ship == doer;
    }
}

static bool any_deed_event(const World *world, const Ship *ship, Deed deed)
{
    for (uint32_t i = 0; i < world->events.count; i++) {
        if (is_deed_event(world, &world->events.events[i], world_handle_of(world, ship), deed)) {
            return true;
        }
    }
    return false;
}

// Whether a missile follows the ship's decoy, or is on its tail with no fuel left to reach it.
static bool is_beating_missile(const World *world, const Ship *ship, Deed deed)
{
    ShipHandle handle = world_handle_of(world, ship);
    for (const Missile *missile = world->missiles; missile < world->missiles + world->missile_count;
         missile++) {
        const Decoy *decoy = decoys_find(world, missile->decoy);
        bool burning_out = missile->target == handle && missile->shot.life <= TICK_SECONDS;
        if (deed == DEED_LURE ? decoy && decoy->owner == handle : burning_out) {
            return true;
        }
    }
    return false;
}

static bool is_deliberate(int16_t axis)
{
    return abs(axis) >= DELIBERATE;
}

// Whether a part of an enemy was destroyed in the tick in which the ship's beam struck it.
static bool beam_has_cut(const World *world, const Ship *ship)
{
    const Event *end = world->events.events + world->events.count;
    for (const Event *hit = world->events.events; hit < end; hit++) {
        if (!is_deed_event(world, hit, world_handle_of(world, ship), DEED_BEAM_HIT)) {
            continue;
        }
        const Ship *victim = world_find_ship(world, hit->ship);
        for (const Event *loss = world->events.events; loss < end; loss++) {
            if (loss->type == EVENT_PART_DESTROYED && loss->ship == hit->ship &&
                loss->part == hit->part && teams_are_hostile(ship->team, victim->team)) {
                return true;
            }
        }
    }
    return false;
}

static bool holds_a_broadside(const World *world, const Ship *ship)
{
    const Ship *target = broadside_target(world, ship);
    return input_holds(&ship->input, BUTTON_BROADSIDE) && target &&
           broadside_share_on(world, ship, target) >= FULL_BROADSIDE;
}

static bool has_given_a_target(const World *world, const Ship *ship, bool with_part)
{
    for (uint32_t battery = 0; battery < world_class_of(world, ship)->battery_count; battery++) {
        uint32_t part = 0;
        if (batteries_target_of(world, ship, battery, &part) && (part > 0 || !with_part)) {
            return true;
        }
    }
    return false;
}

bool deed_was_done(const Match *match, const Ship *ship, Deed deed)
{
    const ShipInput *input = &ship->input;
    switch (deed) {
    case DEED_TURN:
        return is_deliberate(input->pitch) || is_deliberate(input->yaw);
    case DEED_ROLL:
        return is_deliberate(input->roll);
    case DEED_THROTTLE:
        return input->throttle >= 2 * DELIBERATE;
    case DEED_STRAFE:
        return is_deliberate(input->strafe_x) || is_deliberate(input->strafe_y);
    case DEED_BOOST:
        return (ship->flags & SHIP_BOOSTING) != 0;
    case DEED_TARGET:
        return world_find_present(match->world, input->target) != NULL;
    case DEED_TARGET_PART:
        return input->target_part != 0;
    case DEED_LOCK:
        return ship->lock == 1;
    case DEED_SHIELD_FRONT:
        return input->shield_y <= -DELIBERATE;
    case DEED_SHIELD_REAR:
        return input->shield_y >= DELIBERATE;
    case DEED_SHIELD_EVEN:
        return input->shield_x == 0 && input->shield_y == 0;
    case DEED_POWER:
        return input->power[0] != input->power[1] || input->power[1] != input->power[2];
    case DEED_LURE:
    case DEED_OUTRUN:
        return is_beating_missile(match->world, ship, deed);
    case DEED_REPAIR:
        return input->repair_priority != SYSTEM_HULL;
    case DEED_BROADSIDE:
        return holds_a_broadside(match->world, ship);
    case DEED_BATTERY_TARGET:
    case DEED_BATTERY_PART:
        return has_given_a_target(match->world, ship, deed == DEED_BATTERY_PART);
    case DEED_BEAM_CUT:
        return input_holds(input, BUTTON_AIM_BEAM) && beam_has_cut(match->world, ship);
    case DEED_BEAM_HIT:
        return input_holds(input, BUTTON_AIM_BEAM) && any_deed_event(match->world, ship, deed);
    default:
        return any_deed_event(match->world, ship, deed);
    }
}

static bool supply_missile(World *world, Ship *ship)
{
    const ShipClass *ship_class = world_class_of(world, ship);
    uint32_t weapon = missiles_chosen_weapon(world, ship);
    if (weapon == NO_WEAPON || missiles_count_rounds(world, ship, weapon) > 0) {
        return false;
    }
    for (uint32_t i = 0; i < ship_class->mount_count; i++) {
        const MountDef *mount = &ship_class->mounts[i];
        if (mount->weapon == weapon && ship_class->parts[mount->part].ammo > 0 &&
            world_parts_of(world, ship)[mount->part].fraction > 0) {
            world_mounts_of(world, ship)[i].ammo = 1;
            return true;
        }
    }
    return false;
}

static bool supply_decoy(const World *world, Ship *ship)
{
    if (ship->decoys > 0 || world_class_of(world, ship)->decoys.count == 0) {
        return false;
    }
    ship->decoys = 1;
    return true;
}

void deed_supply(World *world, Ship *ship, Deed deed)
{
    bool needs_missile = deed == DEED_LOCK || deed == DEED_LAUNCH;
    if ((needs_missile && supply_missile(world, ship)) ||
        ((deed == DEED_DECOY || deed == DEED_LURE) && supply_decoy(world, ship))) {
        events_add(&world->events, (Event){.type = EVENT_REARMED,
                                           .ship = world_handle_of(world, ship),
                                           .position = ship->body.position});
    }
}
