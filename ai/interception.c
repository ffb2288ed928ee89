#include "ai/interception.h"

#include "ai/flight/course.h"
#include "ai/orders.h"
#include "sim/weapons/aim.h"
#include "sim/weapons/line_of_fire.h"
#include "sim/weapons/missiles.h"

static const double FIRING_RANGE = 0.95;   // of its gun's range
static const double LONGEST_CHASE = 12;    // seconds to come within that
static const double AIMING_SECONDS = 1;    // that must be left then
static const double LOYALTY = 0.4;         // of the cost of the torpedo that it is already after
static const double WHIM = 1.6;            // the most that chance adds, so that a wing spreads out
static const double STEADY_ERROR = 0.1;    // of its aim's error, at something that flies straight
static const double FIRING_RADII = 2;      // of the torpedo's, by which a shot may be off
static const double FRIEND_CLEARANCE = 10; // metres

static Track track_of(const Missile *torpedo)
{
    return (Track){torpedo->shot.position, torpedo->shot.velocity};
}

static Track own_track(const Pilot *pilot)
{
    return (Track){pilot->ship->body.position, pilot->ship->body.velocity};
}

// The seconds until the pilot could open fire, or HUGE_VAL if that would be too late.
static double time_to_fire(const Pilot *pilot, const WeaponDef *gun, const Missile *torpedo)
{
    const Ship *victim = pilot_find(pilot, torpedo->target);
    DVec3 offset = dvec3_sub(torpedo->shot.position, pilot->ship->body.position);
    double distance = dvec3_length(offset);
    if (!victim || distance > ship_sensor_range(pilot->ship, pilot->ship_class)) {
        return HUGE_VAL;
    }
    DVec3 direction = dvec3_direction(offset, DVEC3_FORWARD);
    double closing = pilot_top_speed(pilot) - dvec3_dot(torpedo->shot.velocity, direction);
    double turn = PI / 2 * (1 - dvec3_dot(body_forward(&pilot->ship->body), direction));
    double seconds = airframe_turn_time(pilot->airframe, turn) +
                     scalar_max(distance - FIRING_RANGE * gun->range, 0) / scalar_max(closing, 1);
    double left = world_gap_to(pilot->world, torpedo->shot.position, victim) /
                  (dvec3_length(torpedo->shot.velocity) + 1);
    return seconds < scalar_min(left - AIMING_SECONDS, LONGEST_CHASE) ? seconds : HUGE_VAL;
}

static bool is_free_to_intercept(const Pilot *pilot)
{
    const Mind *mind = pilot->mind;
    bool commanded = !mind_has(mind, MIND_BRIEFED) && orders_ship_to_attack(pilot);
    return pilot->airframe->intercepts && mind->band > BAND_SHAKEN && !commanded &&
           !mind_holds_fire(mind) && mind->resolve == RESOLVE_NONE && mind->supplier == NO_SHIP;
}

void interception_choose(const Pilot *pilot)
{
    Mind *mind = pilot->mind;
    const World *world = pilot->world;
    uint32_t last = mind->torpedo;
    mind->torpedo = 0;
    const WeaponDef *gun = is_free_to_intercept(pilot) ? aim_main_gun(world, pilot->ship) : NULL;
    double least = HUGE_VAL;
    for (uint32_t i = 0; gun && i < world->missile_count; i++) {
        const Missile *missile = &world->missiles[i];
        if (missile->hit_points <= 0 || !teams_are_hostile(pilot->ship->team, missile->shot.team) ||
            world->catalogue->weapons[missile->shot.weapon].kind != WEAPON_TORPEDO) {
            continue;
        }
        double cost = AIMING_SECONDS + time_to_fire(pilot, gun, missile);
        cost *= missile->serial == last ? LOYALTY : random_range(&mind->random, 1, WHIM);
        if (cost < least) {
            least = cost;
            mind->torpedo = missile->serial;
        }
    }
}

const Missile *interception_torpedo(const Pilot *pilot)
{
    const Mind *mind = pilot->mind;
    return mind->torpedo != 0 && !mind_holds_fire(mind) ? missiles_find(pilot->world, mind->torpedo)
                                                        : NULL;
}

Course interception_fly(const Pilot *pilot, const Missile *torpedo)
{
    DVec3 offset = dvec3_sub(torpedo->shot.position, pilot->ship->body.position);
    if (dvec3_length(offset) < pilot->airframe->gun_range) {
        Course course = course_towards(pilot, offset, 1);
        course.flags |= COURSE_AIM;
        return course;
    }
    Lead lead;
    aim_lead((Track){pilot->ship->body.position, DVEC3_ZERO}, track_of(torpedo),
             pilot->ship_class->flight.boost * pilot_top_speed(pilot) + 1, &lead);
    return course_towards(pilot, lead.offset, PACE_BOOST);
}

void interception_think(const Pilot *pilot, const Missile *torpedo)
{
    Mind *mind = pilot->mind;
    mind->input.target = NO_SHIP; // or the guns would swivel to it
    mind->aim_error =
        dvec3_scale(random_direction(&mind->random), STEADY_ERROR * pilot->skill.aim_error);
    LineOfFire line = {
        .shooter = pilot->ship,
        .weapon = aim_main_gun(pilot->world, pilot->ship),
        .muzzle = own_track(pilot),
        .direction = body_forward(&pilot->ship->body),
        .margin = FRIEND_CLEARANCE,
    };
    Lead lead = {0};
    bool in_range = line.weapon &&
                    aim_lead(line.muzzle, track_of(torpedo), line.weapon->speed, &lead) &&
                    lead.seconds * line.weapon->speed < FIRING_RANGE * line.weapon->range;
    line.seconds = lead.seconds;
    mind_set(mind, MIND_CLEAR_SHOT, in_range && line_of_fire_is_clear(pilot->world, &line));
}

Solution interception_solve(const Pilot *pilot, const Missile *torpedo)
{
    DVec3 forward = body_forward(&pilot->ship->body);
    const WeaponDef *gun = aim_main_gun(pilot->world, pilot->ship);
    if (!gun) {
        return (Solution){.facing = forward};
    }
    Lead lead;
    aim_lead(own_track(pilot), track_of(torpedo), gun->speed, &lead);
    double distance = dvec3_length(lead.offset) + 1e-9;
    DVec3 exact = dvec3_direction(lead.offset, forward);
    DVec3 aim = dvec3_direction(dvec3_add(exact, pilot->mind->aim_error), exact);
    DVec3 relative = dvec3_sub(torpedo->shot.velocity, pilot->ship->body.velocity);
    double radius = pilot->world->catalogue->weapons[torpedo->shot.weapon].radius;
    double slack = FIRING_RADII * radius / distance + radians_from_degrees(gun->spread);
    return (Solution){
        .facing = aim,
        .drift = dvec3_scale(dvec3_cross(exact, relative), 1 / distance),
        .on_target = dvec3_distance_squared(forward, aim) < slack * slack,
    };
}
