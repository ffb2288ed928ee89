#include "match/crew/crew.h"
#include "sim/weapons/aim.h"
#include "sim/weapons/missiles.h"
#include "sim/weapons/pulse.h"
#include "view/capture_steps.h"

#define ALARMING_LOCK 0.5 // any less, and every nose that swept past would sound the alarm

static Track track_of(const Ship *ship)
{
    return (Track){ship->body.position, ship->body.velocity};
}

// `anchor` is the position that the lead's offset is measured from.
static ViewLead lead_for(const World *world, const Ship *own, Track target, DVec3 anchor)
{
    const WeaponDef *gun = aim_main_gun(world, own);
    Lead lead;
    if (!gun || !aim_lead(track_of(own), target, gun->speed, &lead)) {
        return (ViewLead){0};
    }
    return (ViewLead){
        .shown = true,
        .in_range = lead.seconds * gun->speed <= gun->range,
        .offset = dvec3_sub(dvec3_add(own->body.position, lead.offset), anchor),
    };
}

static ViewTarget target_of(const World *world, const Ship *own)
{
    const Ship *target = aim_sensed_target(world, own);
    if (!target) {
        return (ViewTarget){.part = NO_PART};
    }
    uint32_t part = (uint32_t)own->input.target_part - 1;
    Track track = aim_track(world, target, own->input.target_part);
    DVec3 offset = dvec3_sub(track.position, own->body.position);
    return (ViewTarget){
        .ship = own->input.target,
        .part = part < world_class_of(world, target)->part_count ? part : NO_PART,
        .range = dvec3_length(offset),
        .closing_speed = dvec3_dot(dvec3_sub(own->body.velocity, track.velocity),
                                   dvec3_direction(offset, DVEC3_ZERO)),
        .lead = lead_for(world, own, track, body_to_world(&target->body, DVEC3_ZERO)),
        .lock = (float)own->lock,
    };
}

// A dormant mine counts as this many times as far off, so that a torpedo is marked before it.
static const double MINE_REMOTENESS = 5;

static ViewTorpedo torpedo_near(const View *view, const World *world, const Ship *own)
{
    ViewTorpedo nearest = {0};
    double least = scalar_square(view->cockpit.sensor_range);
    for (uint32_t i = 0; i < world->missile_count; i++) {
        const Shot *shot = &world->missiles[i].shot;
        double squared = dvec3_distance_squared(shot->position, own->body.position);
        squared *= world->missiles[i].dormant ? scalar_square(MINE_REMOTENESS) : 1;
        bool targeted = world->missiles[i].serial == own->input.target_missile;
        squared = targeted ? -1 : squared;
        if (squared < least && view->weapons[shot->weapon].can_be_shot_down &&
            teams_are_hostile(shot->team, own->team)) {
            least = squared;
            Track track = {shot->position, shot->velocity};
            nearest = (ViewTorpedo){i, lead_for(world, own, track, shot->position), targeted};
        }
    }
    return nearest;
}

// The group that starts at a mount. It has no mounts if an earlier one starts it.
static ViewWeaponGroup group_from(const World *world, const Ship *own, uint32_t first)
{
    const ShipClass *ship_class = world_class_of(world, own);
    const MountDef *mounts = ship_class->mounts;
    ViewWeaponGroup group = {.weapon = mounts[first].weapon, .system = mounts[first].system};
    for (uint32_t i = 0; i < ship_class->mount_count; i++) {
        if (mounts[i].weapon != group.weapon || mounts[i].system != group.system) {
            continue;
        }
        if (i < first) {
            break;
        }
        group.mounts++;
        group.working += world_parts_of(world, own)[mounts[i].part].fraction > 0;
        group.rounds += world_mounts_of(world, own)[i].ammo;
    }
    return group;
}

static void capture_weapon_groups(ViewCockpit *cockpit, const World *world, const Ship *own)
{
    static const System ORDER[] = {SYSTEM_GUN, SYSTEM_LAUNCHER, SYSTEM_TURRET};
    const ShipClass *ship_class = world_class_of(world, own);
    for (size_t kind = 0; kind < COUNT_OF(ORDER); kind++) {
        for (uint32_t i = 0; i < ship_class->mount_count; i++) {
            if (ship_class->mounts[i].system != ORDER[kind]) {
                continue;
            }
            ViewWeaponGroup group = group_from(world, own, i);
            if (group.mounts > 0 && cockpit->group_count < VIEW_MAX_WEAPON_GROUPS) {
                cockpit->groups[cockpit->group_count++] = group;
            } else if (group.mounts > 0) {
                cockpit->unlisted_groups++;
                if (group.system == SYSTEM_LAUNCHER && group.weapon == cockpit->missile) {
                    cockpit->groups[VIEW_MAX_WEAPON_GROUPS - 1] = group;
                }
            }
        }
    }
}

ViewChargeGauge capture_charge_gauge(const WeaponDef *weapon, const MountState *state)
{
    if (state->burn_ticks > 0 && weapon->burn_time > 0) {
        double burnt = (double)state->burn_ticks / weapon_burn_ticks(weapon);
        return (ViewChargeGauge){VIEW_CHARGE_BURNING, (float)scalar_max(1 - burnt, 0)};
    }
    if (state->charge > 0 && state->burn_ticks == 0) {
        bool full = state->charge == 1 && weapon_fires_on_release(weapon);
        return (ViewChargeGauge){full ? VIEW_CHARGE_FULL : VIEW_CHARGE_BUILDING,
                                 (float)state->charge};
    }
    double left = state->cool_ticks * TICK_SECONDS / scalar_max(weapon->cool_time, TICK_SECONDS);
    return (ViewChargeGauge){left > 0 ? VIEW_CHARGE_COOLING : VIEW_CHARGE_IDLE,
                             (float)scalar_min(left, 1)};
}

static void capture_charge(ViewCockpit *cockpit, const World *world, const Ship *own)
{
    const ShipClass *ship_class = world_class_of(world, own);
    for (uint32_t i = 0; i < ship_class->mount_count; i++) {
        const MountDef *mount = &ship_class->mounts[i];
        ViewChargeGauge gauge = capture_charge_gauge(&world->catalogue->weapons[mount->weapon],
                                                     &world_mounts_of(world, own)[i]);
        if (mount->system == SYSTEM_GUN && world_parts_of(world, own)[mount->part].fraction > 0 &&
            gauge.phase > cockpit->charge.phase) {
            cockpit->charge = gauge;
        }
    }
}

static void capture_weapons(ViewCockpit *cockpit, const World *world, const Ship *own)
{
    const ShipClass *ship_class = world_class_of(world, own);
    const PartState *parts = world_parts_of(world, own);
    const WeaponDef *gun = aim_main_gun(world, own);
    cockpit->gun = gun ? (uint32_t)(gun - world->catalogue->weapons) : NO_WEAPON;
    cockpit->gun_charge = (float)own->gun_charge;
    for (uint32_t i = 0; i < ship_class->mount_count; i++) {
        if (ship_class->mounts[i].system == SYSTEM_GUN) {
            cockpit->gun_count++;
            cockpit->working_guns += parts[ship_class->mounts[i].part].fraction > 0;
        }
    }
    cockpit->missile = missiles_chosen_weapon(world, own);
    cockpit->missile_kind_count = ship_class->missile_kind_count;
    if (cockpit->missile != NO_WEAPON) {
        cockpit->missile_rounds = missiles_count_rounds(world, own, cockpit->missile);
        const WeaponDef *missile = &world->catalogue->weapons[cockpit->missile];
        cockpit->lock_angle =
            weapon_is_mine(missile) ? 0 : (float)radians_from_degrees(missile->lock_angle);
    }
    capture_weapon_groups(cockpit, world, own);
    capture_charge(cockpit, world, own);
    cockpit->decoys = own->decoys;
    cockpit->decoy_capacity = ship_class->decoys.count;
}

static ViewPulseGauge pulse_gauge_of(const World *world, const Ship *own)
{
    const PulseDef *pulse = &world_class_of(world, own)->pulse;
    if (pulse->sides == 0) {
        return (ViewPulseGauge){0};
    }
    double wait = ((double)own->pulse_tick - world->clock.tick) * TICK_SECONDS;
    return (ViewPulseGauge){
        .fitted = true,
        .readiness =
            (float)scalar_clamp(1 - wait / scalar_max(pulse->cooldown, TICK_SECONDS), 0, 1),
        .reach = (float)scalar_clamp(own->pulse_radius / pulse->range, 0, 1),
    };
}

static void capture_gauges(ViewCockpit *cockpit, const World *world, const Ship *own)
{
    const ShipClass *ship_class = world_class_of(world, own);
    cockpit->top_speed = (float)ship_top_speed(own, ship_class);
    cockpit->boost_speed = cockpit->top_speed * (float)ship_class->flight.boost;
    cockpit->boost_charge = (float)own->boost_charge;
    cockpit->boost_spent = own->flags & SHIP_BOOST_SPENT;
    cockpit->pulse = pulse_gauge_of(world, own);
    cockpit->sensor_range = ship_sensor_range(own, ship_class);
    cockpit->can_repair = ship_class->repair.rate > 0;
    cockpit->repairing = cockpit->can_repair && own->flags & SHIP_NEEDS_REPAIR &&
                         world->clock.tick >= own->repair_tick;
    cockpit->attacker = world_find_present(world, own->attacker) ? own->attacker : NO_SHIP;
    cockpit->hit_side = own->hit_side;
    cockpit->threat = own->threat;
}

static bool is_locking(const World *world, const Ship *ship)
{
    return ship->lock >= ALARMING_LOCK &&
           missiles_count_rounds(world, ship, missiles_chosen_weapon(world, ship)) > 0;
}

static void sense_ships(View *view, const World *world, const Ship *own)
{
    ViewCockpit *cockpit = &view->cockpit;
    for (uint32_t i = 0; i < world->ship_count; i++) {
        const Ship *other = &world->ships[i];
        ViewShip *shown = &view->ships[i];
        bool enemy = own && ship_is_enemy(own, other);
        shown->sensed =
            !own || other == own || (ship_is_present(other) && world_senses(world, own, other));
        shown->in_pulse_band =
            enemy && own->pulse_radius > 0 && pulse_part_in_band(world, own, other) != NO_PART;
        cockpit->pulse.targets_in_band += shown->in_pulse_band;
        cockpit->being_locked |=
            enemy && other->input.target == cockpit->ship && is_locking(world, other);
    }
}

void capture_cockpit(View *view, const ViewSource *source)
{
    const World *world = match_world(source->match);
    const Ship *own = capture_viewer(source);
    ViewCockpit *cockpit = &view->cockpit;
    *cockpit = (ViewCockpit){.gun = NO_WEAPON, .missile = NO_WEAPON, .target.part = NO_PART};
    if (own) {
        cockpit->ship = world_handle_of(world, own);
        cockpit->input = own->input;
    }
    bool in_space = own && ship_is_present(own);
    if (in_space) {
        capture_gauges(cockpit, world, own);
        capture_weapons(cockpit, world, own);
        uint32_t airman = crew_in_slot(source->match, world_index_of(world, own));
        cockpit->can_eject =
            airman != NO_AIRMAN && crew_airman(source->match, airman)->pod_slot != NO_POD;
        cockpit->target = target_of(world, own);
        cockpit->torpedo = torpedo_near(view, world, own);
    }
    sense_ships(view, world, in_space ? own : NULL);
}
