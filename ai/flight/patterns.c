#include "ai/flight/patterns.h"

#include "ai/flight/attack.h"
#include "ai/flight/course.h"
#include "ai/flight/journey.h"
#include "ai/flight/manoeuvres.h"
#include "ai/flight/route.h"
#include "ai/flight/standoff.h"
#include "ai/flight/vantage.h"
#include "ai/orders.h"
#include "ai/wings.h"

static const double CRUISE_PACE = 0.75;  // leaves a wing the speed to keep station
static const double BREAK_RANGE = 2.2;   // in reaches, at which a wing leaves formation to fight
static const double ESCORT_LEASH = 1800; // metres from its ward's hull that an escort fights within
static const double SHELTER_METRES = 120; // between the hulls of a ship and its guardian
static const double SEARCH_METRES = 150;  // from the place to search, beside the ship's own size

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
    Course course;
    return route_round_dead_end(pilot, leader->body.position, &course)
               ? course
               : course_to_station(pilot, leader, wings_station(pilot, leader));
}

static Course search(const Pilot *pilot)
{
    DVec3 place = pilot->mind->search;
    bool there = dvec3_distance(place, pilot->ship->body.position) <
                 SEARCH_METRES + 2 * pilot->airframe->radius;
    if (there) {
        return hold_still(pilot);
    }
    Course course;
    return route_round_dead_end(pilot, place, &course)
               ? course
               : course_to_point(pilot, place, CRUISE_PACE, 0);
}

// With no enemy to attack or avoid.
static Course patrol(const Pilot *pilot)
{
    const Mind *mind = pilot->mind;
    const Ship *guarded = orders_ship_to_guard(pilot);
    const Ship *leader = guarded ? guarded : wings_leader_of(pilot);
    if (mind_has(mind, MIND_HAS_DESTINATION) && !guarded) {
        return journey_fly(pilot, CRUISE_PACE);
    }
    if (leader) {
        return keep_station(pilot, leader);
    }
    if (pilot->ship_class->role == ROLE_FREIGHTER || pilot->airframe->reach == 0) {
        return course_towards(pilot, body_forward(&pilot->ship->body), IDLE_PACE);
    }
    return search(pilot);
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
                    !mind_has(pilot->mind, MIND_OUTGUNNED) && !is_in_danger_from(pilot, enemy);
    return manoeuvres_weave(pilot, pilot_offset_to(pilot, enemy), advances ? ADVANCING : EVADING);
}

static Course attack_as_suits(const Pilot *pilot, const Ship *target)
{
    Course course;
    if (vantage_fly(pilot, target, &course)) {
        return course;
    }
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
    Course course;
    if (route_round_dead_end(pilot, target->body.position, &course)) {
        return course;
    }
    if (pattern == PATTERN_ESCORT) {
        return escort(pilot, target);
    }
    if (vantage_fly(pilot, target, &course)) {
        return course;
    }
    if (pattern == PATTERN_BROADSIDE) {
        return standoff_broadside(pilot, target);
    }
    return pattern == PATTERN_CHASE ? attack_chase(pilot, target) : attack_run(pilot, target);
}

// Whether a pilot with a destination makes for it although it is not on an errand.
static bool is_free_to_travel(const Pilot *pilot, const Ship *target)
{
    const Mind *mind = pilot->mind;
    if (!mind_has(mind, MIND_HAS_DESTINATION) || orders_ship_to_guard(pilot)) {
        return false;
    }
    if (mind->resolve == RESOLVE_JUMP) {
        return mind_has_arrived(mind);
    }
    bool has_a_fight = (target && pilot->airframe->reach > 0) || mind_has(mind, MIND_WAITING);
    return !has_a_fight && mind->band > BAND_SHAKEN;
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
    if (order_has_point(mind->order) && !(target && orders_allow_attack_on(pilot, target))) {
        return journey_fly(pilot, 1);
    }
    if (pilot_has_errand(pilot) || is_free_to_travel(pilot, target)) {
        return journey_fly(pilot, menace || mind->order == ORDER_RETREAT ? 1 : CRUISE_PACE);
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
        return mind_has(mind, MIND_WAITING) || mind_has(mind, MIND_OUTGUNNED)
                   ? standoff_keep_distance(pilot, menace)
                   : patrol(pilot);
    }
}
