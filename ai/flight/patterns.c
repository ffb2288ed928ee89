#include "ai/flight/patterns.h"

#include "ai/flight/attack.h"
#include "ai/flight/course.h"
#include "ai/flight/manoeuvres.h"
#include "ai/flight/standoff.h"
#include "ai/orders.h"
#include "ai/wings.h"

static const double CRUISE_PACE = 0.75;  // leaves a wing the speed to keep station
static const double BREAK_RANGE = 2.2;   // in reaches, at which a wing leaves formation to fight
static const double ESCORT_LEASH = 1800; // metres from its ward's hull that an escort fights within
static const double SHELTER_METRES = 120; // between the hulls of a ship and its guardian
static const double ARRIVAL_METRES = 150; // from a destination, beside the ship's own size

static const double IDLE_PACE = 0.55;

// How much of a weave leads away from the enemy, against 1 across.
static const double FLEEING = 2;
static const double EVADING = 0.4;
static const double ADVANCING = -1.2;

static Course hold_still(const Pilot *pilot)
{
    return course_at_velocity(pilot, DVEC3_ZERO, body_forward(&pilot->ship->body));
}

static Course keep_station(const Pilot *pilot, const Ship *leader)
{
    return course_to_station(pilot, leader, wings_station(pilot, leader));
}

static bool has_reached(const Pilot *pilot, DVec3 point)
{
    return dvec3_distance(point, pilot->ship->body.position) <
           ARRIVAL_METRES + 2 * pilot->airframe->radius;
}

static Course travel_to(const Pilot *pilot, DVec3 point, double pace)
{
    if (has_reached(pilot, point)) {
        return hold_still(pilot);
    }
    DVec3 offset = dvec3_sub(point, pilot->ship->body.position);
    double arrival = course_arrival_speed(pilot, dvec3_length(offset));
    return course_towards(pilot, offset, scalar_min(pace, pilot_pace_of(pilot, arrival)));
}

static Course travel_to_destination(const Pilot *pilot, double pace)
{
    Mind *mind = pilot->mind;
    if (mind_has(mind, MIND_JUMPS_THERE) && has_reached(pilot, mind->destination)) {
        mind->resolve = RESOLVE_JUMP;
    }
    return travel_to(pilot, mind->destination, pace);
}

// With no enemy to attack or avoid.
static Course patrol(const Pilot *pilot)
{
    const Mind *mind = pilot->mind;
    const Ship *guarded = orders_ship_to_guard(pilot);
    const Ship *leader = guarded ? guarded : wings_leader_of(pilot);
    if (mind_has(mind, MIND_HAS_DESTINATION) && !guarded) {
        return travel_to_destination(pilot, CRUISE_PACE);
    }
    if (leader) {
        return keep_station(pilot, leader);
    }
    if (pilot->ship_class->role == ROLE_FREIGHTER || pilot->airframe->reach == 0) {
        return course_towards(pilot, body_forward(&pilot->ship->body), IDLE_PACE);
    }
    return travel_to(pilot, mind->search, CRUISE_PACE);
}

// Gets the guardian between itself and the enemy.
static Course shelter(const Pilot *pilot, const Ship *guardian, const Ship *enemy)
{
    DVec3 lee = dvec3_direction(dvec3_sub(guardian->body.position, enemy->body.position), DVEC3_UP);
    double clearance = SHELTER_METRES + course_clearance(pilot, guardian);
    DVec3 offset = dvec3_add_scaled(pilot_offset_to(pilot, guardian), lee, clearance);
    if (dvec3_length(offset) > 2 * clearance) {
        return course_towards(pilot, offset, PACE_BOOST);
    }
    return course_towards(
        pilot, course_orbit_direction(pilot, guardian->body.position, clearance, 1), IDLE_PACE);
}

static bool is_in_danger_from(const Pilot *pilot, const Ship *enemy)
{
    const Airframe *other = pilot_airframe_of(pilot, enemy);
    return pilot_distance_to(pilot, enemy) < other->reach + other->radius;
}

static Course flee(const Pilot *pilot, const Ship *enemy)
{
    const Ship *guardian = pilot_find(pilot, pilot->mind->guardian);
    if (guardian && pilot->ship_class->role == ROLE_FREIGHTER) {
        return shelter(pilot, guardian, enemy);
    }
    DVec3 danger = pilot_offset_to(pilot, enemy);
    if (pilot->airframe->nimble && is_in_danger_from(pilot, enemy)) {
        Course course = manoeuvres_weave(pilot, danger, FLEEING);
        course.flags |= COURSE_BOOST;
        return course;
    }
    return course_towards(pilot, dvec3_negate(danger), 1);
}

static Course evade(const Pilot *pilot, const Ship *enemy)
{
    // Out of range there is nothing to dodge, so a pilot with some fight left zigzags closer.
    bool advances = pilot->mind->band > BAND_SHAKEN && pilot->airframe->reach > 0 &&
                    !is_in_danger_from(pilot, enemy);
    return manoeuvres_weave(pilot, pilot_offset_to(pilot, enemy), advances ? ADVANCING : EVADING);
}

static Course attack_as_suits(const Pilot *pilot, const Ship *target)
{
    return pilot->airframe->nimble ? attack_chase(pilot, target)
                                   : standoff_broadside(pilot, target);
}

static Course escort(const Pilot *pilot, const Ship *target)
{
    const Ship *ward = pilot_find(pilot, pilot->mind->ward);
    ward = ward ? ward : wings_leader_of(pilot);
    if (!ward) {
        return attack_as_suits(pilot, target);
    }
    double leash = ESCORT_LEASH + pilot_airframe_of(pilot, ward)->radius;
    bool in_reach = dvec3_distance(target->body.position, ward->body.position) < leash ||
                    orders_ship_to_guard(pilot);
    return in_reach ? attack_as_suits(pilot, target) : keep_station(pilot, ward);
}

static Course regroup(const Pilot *pilot, const Ship *enemy)
{
    const Ship *guardian = pilot_find(pilot, pilot->mind->guardian);
    const Ship *leader = wings_leader_of(pilot);
    if (guardian && (!leader || pilot->ship_class->role == ROLE_FREIGHTER)) {
        return shelter(pilot, guardian, enemy);
    }
    return leader ? keep_station(pilot, leader) : standoff_keep_distance(pilot, enemy);
}

// A wing goes into battle in formation, as long as its leader is heading there too.
static const Ship *leader_into_battle(const Pilot *pilot, const Ship *target)
{
    const Ship *leader = wings_leader_of(pilot);
    double range = BREAK_RANGE * pilot->airframe->reach + pilot_airframe_of(pilot, target)->radius;
    if (!leader || pilot->mind->order != ORDER_ENGAGE_AT_WILL ||
        pilot_distance_to(pilot, target) < range ||
        pilot_distance_to(pilot, leader) > pilot->airframe->reach) {
        return NULL;
    }
    const Mind *leading = pilot_mind_of(pilot, leader);
    return mind_has(leading, MIND_PERSON) || pattern_attacks(leading->pattern) ? leader : NULL;
}

static Course fly_against(const Pilot *pilot, Pattern pattern, const Ship *target)
{
    const Ship *leader = leader_into_battle(pilot, target);
    if (leader) {
        return keep_station(pilot, leader);
    }
    if (pattern == PATTERN_ESCORT) {
        return escort(pilot, target);
    }
    if (pattern == PATTERN_BROADSIDE) {
        return standoff_broadside(pilot, target);
    }
    return pattern == PATTERN_CHASE ? attack_chase(pilot, target) : attack_run(pilot, target);
}

Course patterns_fly(const Pilot *pilot)
{
    const Mind *mind = pilot->mind;
    const Ship *followed = orders_ship_to_follow(pilot);
    const Ship *target = pilot_find(pilot, mind->target);
    const Ship *menace = pilot_find(pilot, mind->menace);
    if (followed) {
        return keep_station(pilot, followed);
    }
    if (pilot_has_errand(pilot)) {
        return travel_to_destination(pilot, menace ? 1 : CRUISE_PACE);
    }
    if (!menace) {
        bool running = mind->resolve == RESOLVE_JUMP || mind->band == BAND_BROKEN;
        return running ? course_towards(pilot, body_forward(&pilot->ship->body), 1) : patrol(pilot);
    }
    switch ((Pattern)mind->pattern) {
    case PATTERN_FLEE:
        return flee(pilot, menace);
    case PATTERN_EVADE:
        return evade(pilot, menace);
    case PATTERN_REGROUP:
        return regroup(pilot, menace);
    case PATTERN_KEEP_DISTANCE:
        return standoff_keep_distance(pilot, pilot->airframe->big && target ? target : menace);
    default:
        if (target) {
            return fly_against(pilot, mind->pattern, target);
        }
        return mind_has(mind, MIND_WAITING) ? standoff_keep_distance(pilot, menace) : patrol(pilot);
    }
}
