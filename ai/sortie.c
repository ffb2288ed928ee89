#include "ai/sortie.h"

#include "ai/flight/course.h"
#include "ai/flight/route.h"
#include "ai/radio.h"
#include "ai/resupply.h"
#include "sim/hangar.h"

enum {
    HOLDING_POINTS = 6 // in a ring round the end of the lane
};

static const double QUIET_SECONDS = 20;  // with no enemy in sight, before a carrier recalls
static const double HURT_HULL = 0.5;     // below which a pilot goes home to be mended
static const double LONGEST_TRIP = 90;   // seconds, for one that has not been called
static const double LAUNCH_RUN = 600;    // metres of the lane that a launch keeps to, at most
static const double LANE_LEAD = 0.9;     // seconds ahead on the lane that a pilot steers for
static const double LANDING_PACE = 0.75; // of top speed
static const double LANDING_GAP = 2.5;   // seconds between one craft and the next
static const double HOLDING_RADII = 5;   // of the craft, from the lane
static const double HOLDING_SLACK = 70;  // metres from its holding point, from which it may land
static const double LANE_WIDTH = 0.35;   // the tangent of the funnel that it must stay within
static const double LANE_NECK = 25;      // metres, that funnel's radius at the pad
static const double LANE_HOLD = 0.5;     // seconds for which a thought in the lane stops launches

// The lane in the world's axes, and where the pilot is in it.
typedef struct Approach {
    const Ship *carrier;
    HangarLane lane;
    double along; // metres out from the pad
    double aside;
} Approach;

static Approach approach_of(const Pilot *pilot, const Ship *carrier)
{
    const Body *deck = &carrier->body;
    HangarLane lane = hangar_lane(world_class_of(pilot->world, carrier), pilot->mind->sortie.hangar,
                                  pilot->airframe->radius);
    lane.pad = body_to_world(deck, lane.pad);
    lane.outwards = quat_rotate(deck->orientation, lane.outwards);
    lane.up = quat_rotate(deck->orientation, lane.up);
    DVec3 offset = dvec3_sub(pilot->ship->body.position, lane.pad);
    return (Approach){carrier, lane, dvec3_dot(offset, lane.outwards),
                      dvec3_length(dvec3_reject(offset, lane.outwards))};
}

// `pace` is a share of top speed, and is negative on the way in.
static Course follow_lane(const Pilot *pilot, const Approach *approach, double pace)
{
    DVec3 position = pilot->ship->body.position;
    double speed = pace * pilot_top_speed(pilot);
    DVec3 ahead = dvec3_add_scaled(approach->lane.pad, approach->lane.outwards,
                                   approach->along + LANE_LEAD * speed);
    DVec3 way = dvec3_direction(dvec3_sub(ahead, position), approach->lane.outwards);
    return (Course){
        .facing = way,
        .velocity = dvec3_add_scaled(body_velocity_at(&approach->carrier->body, position), way,
                                     fabs(speed)),
        .up = approach->lane.up,
        .flags = COURSE_SLIDE | COURSE_LEVEL,
    };
}

static DVec3 holding_point(const Pilot *pilot, const HangarLane *lane)
{
    double angle = TAU * (pilot->slot % HOLDING_POINTS) / HOLDING_POINTS;
    DVec3 outwards = dvec3_add_scaled(dvec3_scale(lane->up, trig_cos(angle)),
                                      dvec3_cross(lane->outwards, lane->up), trig_sin(angle));
    DVec3 gate = dvec3_add_scaled(lane->pad, lane->outwards, lane->length);
    return dvec3_add_scaled(gate, outwards, HOLDING_RADII * pilot->airframe->radius);
}

// Skirts the carrier's bounding sphere for as long as that lies in the way.
static Course fly_to_holding_point(const Pilot *pilot, const Approach *approach, DVec3 point)
{
    const Ship *carrier = approach->carrier;
    Course course;
    if (route_round_dead_end(pilot, point, &course)) {
        return course;
    }
    DVec3 way = dvec3_sub(point, pilot->ship->body.position);
    DVec3 centre = pilot_offset_to(pilot, carrier);
    double radius = pilot_airframe_of(pilot, carrier)->radius;
    double share = scalar_clamp(dvec3_dot(centre, way) / (dvec3_length_squared(way) + 1), 0, 1);
    if (share == 0 || dvec3_distance(dvec3_scale(way, share), centre) > radius) {
        return course_to_moving_point(pilot, point, body_velocity_at(&carrier->body, point),
                                      dvec3_negate(approach->lane.outwards));
    }
    DVec3 inwards = dvec3_direction(centre, DVEC3_FORWARD);
    DVec3 across = dvec3_direction(dvec3_reject(way, inwards), dvec3_perpendicular(inwards));
    double sine = scalar_min(radius / dvec3_length(centre), 1);
    return course_towards(
        pilot, dvec3_add_scaled(dvec3_scale(across, sine), inwards, sqrt(1 - sine * sine)), 1);
}

static Course fly_home(const Pilot *pilot, const Approach *approach)
{
    Sortie *sortie = &pilot->mind->sortie;
    Sortie *deck = &pilot_mind_of(pilot, approach->carrier)->sortie;
    DVec3 point = holding_point(pilot, &approach->lane);
    bool is_lined_up =
        approach->along > 0 && approach->aside < LANE_NECK + LANE_WIDTH * approach->along;
    if (sortie->stage == SORTIE_HOMING && is_lined_up && pilot->tick >= deck->landing_tick &&
        dvec3_distance(pilot->ship->body.position, point) < HOLDING_SLACK) {
        sortie->stage = SORTIE_LANDING;
        deck->landing_tick = pilot->tick + ticks_from_seconds(LANDING_GAP);
    }
    if (sortie->stage == SORTIE_LANDING && is_lined_up) {
        deck->launch_tick = pilot->tick + ticks_from_seconds(LANE_HOLD);
        return follow_lane(pilot, approach, -LANDING_PACE);
    }
    sortie->stage = SORTIE_HOMING;
    return fly_to_holding_point(pilot, approach, point);
}

bool sortie_fly(const Pilot *pilot, Course *course)
{
    Sortie *sortie = &pilot->mind->sortie;
    if (sortie->stage == SORTIE_OUT) {
        return false;
    }
    const Ship *carrier = pilot_find(pilot, sortie->carrier);
    if (!carrier || !hangar_works(pilot->world, carrier, sortie->hangar)) {
        sortie->stage = SORTIE_OUT;
        return false;
    }
    Approach approach = approach_of(pilot, carrier);
    if (sortie->stage != SORTIE_LAUNCHING) {
        *course = fly_home(pilot, &approach);
        return true;
    }
    if (approach.along > scalar_min(approach.lane.length, LAUNCH_RUN) ||
        approach.along < -LANE_NECK) {
        sortie->stage = SORTIE_OUT;
        return false;
    }
    // Nobody turns in to land until this one is past.
    pilot_mind_of(pilot, carrier)->sortie.landing_tick =
        pilot->tick + ticks_from_seconds(LANDING_GAP);
    *course = follow_lane(pilot, &approach, 1);
    return true;
}

static bool should_go_home(const Pilot *pilot, const Ship *carrier)
{
    const Mind *mind = pilot->mind;
    if (mind->sortie.call == HOME_NEVER || mind->resolve != RESOLVE_NONE ||
        !pilot->airframe->mobile) {
        return false;
    }
    if (mind->sortie.call == HOME_NOW) {
        return true;
    }
    double gap = world_gap_to(pilot->world, pilot->ship->body.position, carrier);
    bool is_hurt = pilot->ship->systems[SYSTEM_HULL] < HURT_HULL;
    return gap < LONGEST_TRIP * pilot_top_speed(pilot) && !mind_holds_fire(mind) &&
           (is_hurt || resupply_is_needed(pilot));
}

static void review_going_home(const Pilot *pilot)
{
    Sortie *sortie = &pilot->mind->sortie;
    const Ship *carrier = pilot_find(pilot, sortie->carrier);
    if (!carrier || sortie_is_in_lane(pilot->mind)) {
        return;
    }
    if (!hangar_works(pilot->world, carrier, sortie->hangar)) {
        sortie->hangar = hangar_choose(pilot->world, carrier, pilot->slot);
    }
    bool goes = sortie->hangar != NO_PART && should_go_home(pilot, carrier);
    if (goes && sortie->stage == SORTIE_OUT && sortie->call != HOME_NOW) {
        radio_say(pilot, CUE_RESUPPLYING, sortie->carrier);
    }
    sortie->stage = goes ? SORTIE_HOMING : SORTIE_OUT;
}

static void review_wings(const Pilot *pilot)
{
    Mind *mind = pilot->mind;
    bool sees_enemies = mind->menace != NO_SHIP || mind->target != NO_SHIP;
    if (sees_enemies) {
        mind->sortie.recall_tick = pilot->tick + ticks_from_seconds(QUIET_SECONDS);
    }
    mind->input.wings_out = pilot->tick < mind->sortie.recall_tick ? UINT8_MAX : 0;
}

void sortie_review(const Pilot *pilot)
{
    if (pilot->mind->sortie.carrier != NO_SHIP) {
        review_going_home(pilot);
    } else if (pilot->ship_class->system_parts[SYSTEM_HANGAR] > 0) {
        review_wings(pilot);
    }
}

void pilots_launch(Pilots *pilots, uint32_t slot, ShipHandle carrier, uint32_t hangar)
{
    pilots->minds[slot].sortie = (Sortie){
        .carrier = carrier, .hangar = hangar, .stage = SORTIE_LAUNCHING, .call = HOME_IF_NEEDED};
    pilots->minds[slot].input.throttle = AXIS_FULL;
}

void pilots_call_home(Pilots *pilots, uint32_t slot, HomeCall call)
{
    Sortie *sortie = &pilots->minds[slot].sortie;
    sortie->call = (uint16_t)call;
    if (call == HOME_NEVER) {
        sortie->stage = SORTIE_OUT;
    }
}

bool pilots_is_homing(const Pilots *pilots, uint32_t slot)
{
    return pilots->minds[slot].sortie.stage >= SORTIE_HOMING;
}

uint32_t pilots_landing_hangar(const Pilots *pilots, uint32_t slot)
{
    const Sortie *sortie = &pilots->minds[slot].sortie;
    return sortie->stage == SORTIE_LANDING ? sortie->hangar : NO_PART;
}

bool pilots_lane_is_taken(const Pilots *pilots, const World *world, uint32_t carrier_slot)
{
    return world->clock.tick < pilots->minds[carrier_slot].sortie.launch_tick;
}
