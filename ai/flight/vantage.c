#include "ai/flight/vantage.h"

#include "ai/flight/course.h"
#include "sim/weapons/aim.h"

static const double VIEWING_RANGE = 0.5;   // of its reach, from the target's bounding sphere
static const double FLANKING_RANGE = 1.05; // of the range of the target's flak
static const double PLANNING_RANGES = 2.5; // of the flanking range, within which a side is chosen
static const double LAST_CHANCE = 0.8;     // of it, within which the run goes on as it is
static const double THERE_COSINE = 0.97;   // of the angle within which a side has been reached
static const double STEP_SINE = 0.6;       // of the most of the way round that is steered for
static const double STEP_COSINE = 0.8;

static const double DETOUR_SECONDS = 30;   // of flying round that are worth halving the turrets for
static const double LONGEST_DETOUR = 20;   // seconds
static const double FIRE_MEMORY = 3;       // seconds
static const double HUNTING_REACHES = 1.8; // of an enemy fighter's
static const double SPARE_TIME = 1.3;      // of the time expected, as the target may turn
static const double RUN_SECONDS = 45; // from one choice of a side to the next, beside the detour

// In the target's axes.
static DVec3 side_of(const Pilot *pilot, const Ship *target)
{
    return quat_unrotate(target->body.orientation, dvec3_negate(pilot_direction_to(pilot, target)));
}

static double viewing_range(const Pilot *pilot, const Ship *target)
{
    return pilot_airframe_of(pilot, target)->radius +
           VIEWING_RANGE * airframe_fighting_range(pilot->airframe);
}

static double flanking_range(const Pilot *pilot, const Ship *target)
{
    const Airframe *prey = pilot_airframe_of(pilot, target);
    return prey->radius + FLANKING_RANGE * prey->flak_range;
}

// The side that the part itself is on counts double, as the view from there lasts for a whole pass.
void vantage_find_view(const Pilot *pilot, const Ship *target, uint32_t part)
{
    DVec3 centre = ship_class_part_centre(world_class_of(pilot->world, target), part);
    DVec3 outwards = dvec3_direction(centre, DVEC3_UP);
    DVec3 liked = dvec3_add_scaled(side_of(pilot, target), outwards, 2);
    double best = -HUGE_VAL;
    pilot->mind->vantage = outwards;
    for (uint32_t i = 0; i < BEARING_COUNT; i++) {
        DVec3 eye = dvec3_scale(AIRFRAME_BEARINGS[i], viewing_range(pilot, target));
        double score = dvec3_dot(AIRFRAME_BEARINGS[i], liked);
        if (score > best &&
            aim_sees_part(pilot->world, body_to_world(&target->body, eye), target, part)) {
            best = score;
            pilot->mind->vantage = AIRFRAME_BEARINGS[i];
        }
    }
}

static uint32_t count_flak(const Pilot *pilot, const Ship *target, uint32_t bearing)
{
    const PartState *parts = world_parts_of(pilot->world, target);
    uint32_t count = 0;
    FOR_EACH_PART (part, &pilot_airframe_of(pilot, target)->flak_cover[bearing]) {
        count += parts[part].fraction > 0;
    }
    return count;
}

static uint32_t nearest_bearing(DVec3 side)
{
    uint32_t nearest = 0;
    for (uint32_t i = 1; i < BEARING_COUNT; i++) {
        bool nearer =
            dvec3_dot(AIRFRAME_BEARINGS[i], side) > dvec3_dot(AIRFRAME_BEARINGS[nearest], side);
        nearest = nearer ? i : nearest;
    }
    return nearest;
}

// It goes straight in unless another side is worth the longer way.
static void choose_side(const Pilot *pilot, const Ship *target)
{
    Mind *mind = pilot->mind;
    DVec3 side = side_of(pilot, target);
    double range = flanking_range(pilot, target);
    double direct = scalar_max(pilot_distance_to(pilot, target) - range, 0);
    double speed = pilot_top_speed(pilot) + 1;
    double least = 1 + count_flak(pilot, target, nearest_bearing(side));
    mind->flank_tick = pilot->tick;
    for (uint32_t i = 0; i < BEARING_COUNT; i++) {
        DVec3 bearing = AIRFRAME_BEARINGS[i];
        double angle =
            trig_atan2(dvec3_length(dvec3_cross(side, bearing)), dvec3_dot(side, bearing));
        double way = sqrt(scalar_square(direct) + scalar_square(angle * range));
        double detour = (way - direct) / speed;
        double cost = (1 + count_flak(pilot, target, i)) * (1 + detour / DETOUR_SECONDS);
        if (cost < least && detour < LONGEST_DETOUR) {
            least = cost;
            mind->vantage = bearing;
            mind->flank_tick = pilot->tick + ticks_from_seconds(SPARE_TIME * way / speed);
        }
    }
    mind_set(mind, MIND_FLANKING, mind->flank_tick > pilot->tick);
}

// A bomber that is being hunted must launch while it can.
static bool is_pressed(const Pilot *pilot, const Ship *target)
{
    const Ship *menace = pilot_find(pilot, pilot->mind->menace);
    return pilot_was_hit(pilot, FIRE_MEMORY) ||
           (menace && menace != target && pilot_airframe_of(pilot, menace)->nimble &&
            pilot_distance_to(pilot, menace) <
                HUNTING_REACHES * pilot_airframe_of(pilot, menace)->reach);
}

void vantage_find_weak_side(const Pilot *pilot, const Ship *target)
{
    Mind *mind = pilot->mind;
    if (pilot_airframe_of(pilot, target)->flak_range == 0 || is_pressed(pilot, target)) {
        mind_set(mind, MIND_FLANKING, false);
        return;
    }
    double ranges = pilot_distance_to(pilot, target) / flanking_range(pilot, target);
    bool due = mind->flank_tick == 0 || pilot_seconds_since(pilot, mind->flank_tick) > RUN_SECONDS;
    if (due && ranges > LAST_CHANCE && ranges < PLANNING_RANGES) {
        choose_side(pilot, target);
    }
    if (pilot->tick >= mind->flank_tick ||
        dvec3_dot(side_of(pilot, target), mind->vantage) > THERE_COSINE) {
        mind_set(mind, MIND_FLANKING, false);
    }
}

bool vantage_fly(const Pilot *pilot, const Ship *target, Course *course)
{
    const Mind *mind = pilot->mind;
    bool flanking = mind_has(mind, MIND_FLANKING);
    if (!flanking && !mind_has(mind, MIND_PART_HIDDEN)) {
        return false;
    }
    DVec3 side = side_of(pilot, target);
    DVec3 next = mind->vantage;
    if (dvec3_dot(side, next) < STEP_COSINE) {
        DVec3 across = dvec3_direction(dvec3_reject(next, side), dvec3_perpendicular(side));
        next = dvec3_add_scaled(dvec3_scale(side, STEP_COSINE), across, STEP_SINE);
    }
    double range = flanking ? flanking_range(pilot, target) : viewing_range(pilot, target);
    DVec3 offset = dvec3_add_scaled(pilot_offset_to(pilot, target),
                                    quat_rotate(target->body.orientation, next), range);
    *course = course_towards(pilot, offset, 1);
    return true;
}
