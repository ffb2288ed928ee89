#include "ai/gunnery.h"

#include "ai/firepower.h"
#include "sim/weapons/aim.h"
#include "sim/weapons/engagement.h"
#include "sim/weapons/line_of_fire.h"
#include "sim/weapons/missiles.h"
#include "sim/weapons/mounts.h"

static const double WANDER_SECONDS = 0.55; // between changes of the aim's error
static const double SETTLING_SECONDS = 3; // for the aim to settle on a target that holds its course
static const double SETTLED_ERROR = 0.1;  // the share of the error that is left then
static const double CAREFUL_ERROR = 0.27; // the share of it that is left with no gimbal
static const double SWERVING = 6;         // metres a second squared that unsettle the aim
static const double READY_COSINE = 0.93;  // of the angle within which a shot may come up
static const double LAVISH_RANGE = 0.7;  // of a gun's range, at a swerving target with a full store
static const double THRIFTY_RANGE = 0.3; // and with an empty one
static const double FRIEND_CLEARANCE = 10; // metres between a shot and a friend
static const double LAUNCH_RANGE = 0.7;    // of a missile's range

static const double WATCHING_RANGE = 1.4; // of its range, within which a target is led

// How far the eye lags a swerve, in reaction times, with no gimbals and with forgiving ones.
static const double EYE_LAG[2] = {0.15, 0.35};
static const double FLINCH_SECONDS = 0.5; // after a hit, in which the aim cannot settle
static const double UNSETTLING = 2;       // against the rate of settling, while the target swerves
static const double DRIFTING_OFF = 0.3;   // likewise, while it is out of the sights
static const double WANDER_REACH = 1.4;   // makes up for what the smoothing takes off
static const double WANDER_SMOOTHING = 0.3; // of the way to its goal, for each thought

// The most of a big target that counts as a hit on the chosen spot, in metres and radians.
static const double SPOT_METRES = 10;
static const double SPOT_ANGLE = 0.04;

// Seconds between launches.
static const double TORPEDO_PAUSE = 10;
static const double MISSILE_PAUSE[2] = {22, 12}; // with no skill and with all of it

// A pursuer that is worth a mine would come this near it, as a share of its trigger radius, and
// within this many seconds of its arming.
static const double MINE_PASS = 0.7;
static const double MINE_SECONDS = 4;

// A charge is spent at this share of the error that would do for any other shot, and on a small
// target only if that has too little time to dodge, or is not trying to.
static const double DEAD_ON = 0.5;
static const double SURE_SECONDS = 0.35;
static const double SURE_STEADINESS = 0.8;

static const double CHARGE_WORTH_KEEPING = 0.6; // even if other guns must fire wide meanwhile

typedef struct Gun {
    const WeaponDef *weapon; // NULL if none works
    Track muzzle;
    DVec3 direction;
} Gun;

static Gun main_gun(const Pilot *pilot)
{
    const Body *body = &pilot->ship->body;
    const PartState *parts = world_parts_of(pilot->world, pilot->ship);
    const MountDef *best = NULL;
    for (uint32_t i = 0; i < pilot->ship_class->mount_count; i++) {
        const MountDef *mount = &pilot->ship_class->mounts[i];
        bool works = mount->system == SYSTEM_GUN && parts[mount->part].fraction > 0;
        if (works && (!best || mount->forward.z < best->forward.z - 0.01)) {
            best = mount;
        }
    }
    if (!best) {
        return (Gun){NULL, {body->position, body->velocity}, body_forward(body)};
    }
    return (Gun){
        .weapon = &pilot->world->catalogue->weapons[best->weapon],
        .muzzle = {body_to_world(body, best->position), body->velocity},
        .direction = quat_rotate(body->orientation, best->forward),
    };
}

// A pilot whose guns do not swivel takes more care, and presses closer too.
static double aim_error_of(const Pilot *pilot)
{
    return pilot->skill.aim_error * scalar_lerp(CAREFUL_ERROR, 1, pilot->airframe->forgiveness);
}

static void follow_with_eye(const Pilot *pilot, const Ship *target, bool in_sights)
{
    Mind *mind = pilot->mind;
    double keenness = THINK_SECONDS / (THINK_SECONDS + scalar_lerp(EYE_LAG[0], EYE_LAG[1],
                                                                   pilot->airframe->forgiveness) *
                                                           pilot->skill.reaction);
    mind->seen_velocity = dvec3_lerp(mind->seen_velocity, target->body.velocity, keenness);

    bool steady = target->thrust < SWERVING && !pilot_was_hit(pilot, FLINCH_SECONDS);
    double change = !steady ? -UNSETTLING : in_sights ? 1 : -DRIFTING_OFF;
    mind->steadiness =
        scalar_clamp(mind->steadiness + change * THINK_SECONDS / SETTLING_SECONDS, 0, 1);
    if (random_chance(&mind->random, THINK_SECONDS / WANDER_SECONDS)) {
        mind->aim_error_goal = random_direction(&mind->random);
    }
    double size = aim_error_of(pilot) * scalar_lerp(1, SETTLED_ERROR, mind->steadiness);
    mind->aim_error = dvec3_lerp(
        mind->aim_error, dvec3_scale(mind->aim_error_goal, WANDER_REACH * size), WANDER_SMOOTHING);
}

static bool may_fire_along(const Pilot *pilot, const Gun *gun, const Ship *target, const Lead *lead)
{
    Mind *mind = pilot->mind;
    LineOfFire line = {
        .shooter = pilot->ship,
        .weapon = gun->weapon,
        .muzzle = gun->muzzle,
        .direction = gun->direction,
        .target = target,
        .seconds = lead->seconds,
        .margin = FRIEND_CLEARANCE,
    };
    if (pilot->tick >= mind->line_tick && line_of_fire_is_clear(pilot->world, &line)) {
        mind->line_tick = pilot->tick + LOOKOUT_TICKS;
    }
    return pilot->tick < mind->line_tick;
}

// A missile soon sheds its ship's velocity, and makes straight for where it will meet the target.
static bool may_launch(const Pilot *pilot, const WeaponDef *weapon, const Ship *target)
{
    Track start = {pilot->ship->body.position, DVEC3_ZERO};
    Lead lead;
    aim_lead(start, aim_track(pilot->world, target, pilot->mind->target_part), weapon->speed,
             &lead);
    LineOfFire line = {
        .shooter = pilot->ship,
        .weapon = weapon,
        .muzzle = start,
        .direction = dvec3_direction(lead.offset, DVEC3_FORWARD),
        .target = target,
        .seconds = lead.seconds,
        .margin = FRIEND_CLEARANCE,
    };
    return line_of_fire_is_clear(pilot->world, &line);
}

// Torpedoes are for big ships and missiles for small ones, unless there is nothing else to use.
static const WeaponDef *choose_missile(const Pilot *pilot, const Ship *target)
{
    const ShipClass *ship_class = pilot->ship_class;
    bool big = pilot_airframe_of(pilot, target)->big;
    bool has_guns = pilot->airframe->gun_range > 0 || pilot->airframe->turret_range > 0;
    const WeaponDef *chosen = NULL;
    for (uint32_t i = 0; i < ship_class->missile_kind_count; i++) {
        uint32_t index = ship_class->missile_kinds[i];
        const WeaponDef *weapon = &pilot->world->catalogue->weapons[index];
        bool suits = (weapon->kind == WEAPON_TORPEDO) == big;
        if (!weapon_is_mine(weapon) && (suits || (!chosen && (big || !has_guns))) &&
            firepower_is_worth_using(pilot, weapon, target) &&
            missiles_count_rounds(pilot->world, pilot->ship, index) > 0 &&
            engagement_allows_shot(pilot->world, pilot->ship, target, pilot->mind->target_part,
                                   weapon)) {
            chosen = weapon;
            pilot->mind->input.missile_kind = (uint8_t)i;
        }
    }
    return chosen;
}

static void launch_if_locked(const Pilot *pilot, const Ship *target, double distance)
{
    Mind *mind = pilot->mind;
    if (pilot->ship_class->missile_kind_count == 0 || pilot->tick < mind->launch_tick) {
        return;
    }
    uint8_t last_kind = mind->input.missile_kind;
    const WeaponDef *weapon = choose_missile(pilot, target);
    if (!weapon || last_kind != mind->input.missile_kind || pilot->ship->lock < 1 ||
        pilot->ship->input.target != mind->target || distance > LAUNCH_RANGE * weapon->range) {
        return;
    }
    bool big = pilot_airframe_of(pilot, target)->big;
    bool one_on_its_way = dvec3_length_squared(target->threat) > 0;
    if ((big || !one_on_its_way) && may_launch(pilot, weapon, target)) {
        mind->input.launches++;
        double pause = big ? TORPEDO_PAUSE
                           : scalar_lerp(MISSILE_PAUSE[0], MISSILE_PAUSE[1], pilot->skill.flying);
        mind->launch_tick = pilot_tick_about(pilot, pause);
    }
}

static bool would_run_into(const Pilot *pilot, const Ship *pursuer, const WeaponDef *mine)
{
    DVec3 offset = dvec3_negate(pilot_offset_to(pilot, pursuer));
    DVec3 velocity = pursuer->body.velocity;
    double seconds = aim_nearest_pass(offset, velocity, mine->arm_time + MINE_SECONDS);
    double miss = dvec3_length(dvec3_add_scaled(offset, velocity, -seconds));
    return seconds > mine->arm_time && miss < MINE_PASS * mine->trigger_radius;
}

static bool mine_if_pursued(const Pilot *pilot)
{
    const ShipClass *ship_class = pilot->ship_class;
    Mind *mind = pilot->mind;
    const Ship *pursuer =
        ship_class->missile_kind_count > 0 ? pilot_find(pilot, mind->menace) : NULL;
    if (!pursuer || dvec3_dot(pilot_offset_to(pilot, pursuer), pilot->ship->body.velocity) >= 0 ||
        engagement_permission(pilot->world, pilot->ship, pursuer) != FIRE_FREELY) {
        return false;
    }
    for (uint32_t i = 0; i < ship_class->missile_kind_count; i++) {
        uint32_t index = ship_class->missile_kinds[i];
        const WeaponDef *weapon = &pilot->world->catalogue->weapons[index];
        if (weapon_is_mine(weapon) && would_run_into(pilot, pursuer, weapon) &&
            missiles_can_launch(pilot->world, &pilot->world->ships[pilot->slot], index)) {
            mind->input.missile_kind = (uint8_t)i;
            mind->input.launches++;
            return true;
        }
    }
    return false;
}

void gunnery_obey(Mind *mind)
{
    static const uint32_t restraints[ORDER_COUNT] = {
        [ORDER_DISABLE_TARGET] = BUTTON_DISABLE_ONLY,
        [ORDER_DISARM_TARGET] = BUTTON_DISARM_ONLY,
        [ORDER_FORM_UP] = BUTTON_HOLD_TURRETS,
    };
    const uint32_t for_prize = BUTTON_DISABLE_ONLY | BUTTON_DISARM_ONLY;
    uint32_t held = BUTTON_SAFETY | restraints[mind->order] |
                    (mind_has(mind, MIND_WAITING) ? BUTTON_HOLD_TURRETS : 0);
    mind->input.buttons = (mind->input.buttons & ~(for_prize | BUTTON_HOLD_TURRETS)) | held;
    mind->input.order_recipient = held & for_prize ? mind->order_subject : NO_SHIP;
}

void gunnery_think(const Pilot *pilot)
{
    Mind *mind = pilot->mind;
    const Ship *target = pilot_find(pilot, mind->target);
    mind->input.target = target ? mind->target : NO_SHIP;
    mind->input.target_part = mind->target_part;
    mind_set(mind, MIND_CLEAR_SHOT, false);
    bool mined = mine_if_pursued(pilot);
    if (!target || mind_has(mind, MIND_PART_HIDDEN) || mind_has(mind, MIND_FLANKING)) {
        return;
    }
    Track track = aim_track(pilot->world, target, mind->target_part);
    double distance = dvec3_distance(track.position, pilot->ship->body.position);
    if (!mined) {
        launch_if_locked(pilot, target, distance);
    }
    if (distance > WATCHING_RANGE * pilot->airframe->gun_range + pilot->airframe->radius) {
        mind->seen_velocity = target->body.velocity;
        return;
    }
    Gun gun = main_gun(pilot);
    Lead lead;
    bool in_sights =
        gun.weapon && aim_lead(gun.muzzle, track, gun.weapon->speed, &lead) &&
        dvec3_dot(gun.direction, lead.offset) > READY_COSINE * dvec3_length(lead.offset);
    follow_with_eye(pilot, target, in_sights);
    if (in_sights) {
        const Airframe *prey = pilot_airframe_of(pilot, target);
        double share = scalar_lerp(THRIFTY_RANGE, LAVISH_RANGE, pilot->ship->gun_charge);
        double range = gun.weapon->range * (prey->big || mind->steadiness > 0.5 ? 1 : share);
        double surface = prey->big && mind->target_part == 0 ? prey->radius / 4 : 0;
        mind_set(mind, MIND_CLEAR_SHOT,
                 lead.seconds * gun.weapon->speed < range + surface &&
                     firepower_is_worth_using(pilot, gun.weapon, target) &&
                     may_fire_along(pilot, &gun, target, &lead));
    }
}

// Turns `v` by the shortest rotation that takes one unit vector onto another.
static DVec3 turn_like(DVec3 v, DVec3 from, DVec3 to)
{
    DVec3 axis = dvec3_cross(from, to);
    double cosine = dvec3_dot(from, to);
    if (cosine < -0.999) {
        return dvec3_negate(v);
    }
    DVec3 turned = dvec3_add(dvec3_scale(v, cosine), dvec3_cross(axis, v));
    return dvec3_add_scaled(turned, axis, dvec3_dot(axis, v) / (1 + cosine));
}

Solution gunnery_solve(const Pilot *pilot, const Ship *target)
{
    const Mind *mind = pilot->mind;
    Gun gun = main_gun(pilot);
    Track track = aim_track(pilot->world, target, mind->target_part);
    track.velocity =
        dvec3_add(track.velocity, dvec3_sub(mind->seen_velocity, target->body.velocity));
    Lead lead = {.offset = dvec3_sub(track.position, gun.muzzle.position)};
    double distance = dvec3_length(lead.offset) + 1e-9;
    if (gun.weapon && distance < WATCHING_RANGE * gun.weapon->range) {
        aim_lead(gun.muzzle, track, gun.weapon->speed, &lead);
    }
    DVec3 exact = dvec3_direction(lead.offset, gun.direction);
    DVec3 aim = dvec3_direction(dvec3_add(exact, dvec3_reject(mind->aim_error, exact)), exact);
    DVec3 relative = dvec3_sub(track.velocity, gun.muzzle.velocity);

    double size =
        scalar_min(pilot_airframe_of(pilot, target)->radius, SPOT_METRES + SPOT_ANGLE * distance) /
        distance;
    double slack = size + aim_error_of(pilot) / 2 +
                   (gun.weapon ? radians_from_degrees(gun.weapon->gimbal + gun.weapon->spread) : 0);
    bool sure = pilot_airframe_of(pilot, target)->big || lead.seconds < SURE_SECONDS ||
                mind->steadiness > SURE_STEADINESS;
    return (Solution){
        .facing = turn_like(body_forward(&pilot->ship->body), gun.direction, aim),
        .drift = dvec3_scale(dvec3_cross(exact, relative), 1 / distance),
        .on_target = dvec3_distance_squared(gun.direction, aim) < slack * slack,
        .dead_on = sure && dvec3_distance(gun.direction, aim) < DEAD_ON * slack,
    };
}

// What the working guns ask of the trigger.
typedef struct TriggerNeeds {
    bool fires_while_held;
    bool fires_on_release;
    bool charged;       // a gun that fires on release has all its charge
    bool keeps_holding; // off the target too, or a charge or a burn would be lost
} TriggerNeeds;

static TriggerNeeds trigger_needs(const Pilot *pilot)
{
    TriggerNeeds needs = {0};
    for (uint32_t i = 0; i < pilot->ship_class->mount_count; i++) {
        Mount gun = mount_of(pilot->world, &pilot->world->ships[pilot->slot], i);
        if (gun.def->system != SYSTEM_GUN || gun.fraction == 0) {
            continue;
        }
        if (weapon_fires_on_release(gun.weapon)) {
            needs.fires_on_release = true;
            needs.charged |= mount_is_charged(&gun);
            needs.keeps_holding |= gun.state->charge >= CHARGE_WORTH_KEEPING;
        } else {
            needs.fires_while_held = true;
            needs.keeps_holding |= gun.weapon->charge_time > 0 || mount_is_active(gun.state);
        }
    }
    return needs;
}

bool gunnery_holds_trigger(const Pilot *pilot, const Solution *solution)
{
    const Mind *mind = pilot->mind;
    bool clear = mind_has(mind, MIND_CLEAR_SHOT);
    if (!clear && !input_holds(&mind->input, BUTTON_FIRE)) {
        return false;
    }
    TriggerNeeds needs = trigger_needs(pilot);
    if (needs.charged && clear && solution->dead_on) {
        return false;
    }
    if (needs.fires_while_held) {
        return clear && (solution->on_target || needs.keeps_holding);
    }
    // With no other gun to waste, a charge is kept until its shot comes up.
    return needs.fires_on_release && mind->input.target != NO_SHIP;
}
