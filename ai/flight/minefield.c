#include "ai/flight/minefield.h"

#include "ai/flight/course.h"

static const double LOOKOUT_SECONDS = 1.5; // beside the time to turn a right angle
static const double BERTH = 1.25;          // of a mine's trigger radius
static const double NOTICE_REACTIONS = 2;  // of the pilot's reaction time, to see a new mine

// The space round a mine that a pilot keeps out of.
typedef struct DangerZone {
    DVec3 offset; // of its centre from the ship
    double radius;
} DangerZone;

static bool has_noticed(const Pilot *pilot, const Missile *mine)
{
    return teams_are_hostile(pilot->ship->team, mine->shot.team) &&
           pilot_seconds_since(pilot, mine->launch_tick) > NOTICE_REACTIONS * pilot->skill.reaction;
}

// False if the ship can fly `distance` along `heading` and wake nothing.
static bool find_first_zone(const Pilot *pilot, DVec3 heading, double distance, DangerZone *first)
{
    const World *world = pilot->world;
    double nearest = distance;
    for (uint32_t i = 0; i < world->missile_count; i++) {
        const Missile *mine = &world->missiles[i];
        if (!mine->dormant || !has_noticed(pilot, mine)) {
            continue;
        }
        DangerZone zone = {
            .offset = dvec3_sub(mine->shot.position, pilot->ship->body.position),
            .radius = BERTH * world->catalogue->weapons[mine->shot.weapon].trigger_radius +
                      pilot->airframe->radius,
        };
        double ahead = dvec3_dot(zone.offset, heading);
        if (ahead > 0 && ahead - zone.radius < nearest &&
            dvec3_length(dvec3_reject(zone.offset, heading)) < zone.radius) {
            nearest = ahead - zone.radius;
            *first = zone;
        }
    }
    return nearest < distance;
}

// The tangent to the zone that lies nearest to `heading`.
static DVec3 way_past(const DangerZone *zone, DVec3 heading)
{
    DVec3 inwards = dvec3_direction(zone->offset, heading);
    DVec3 side = dvec3_direction(dvec3_reject(heading, inwards), dvec3_perpendicular(inwards));
    double sine = zone->radius / scalar_max(dvec3_length(zone->offset), zone->radius);
    return dvec3_add_scaled(dvec3_scale(side, sine), inwards, sqrt(1 - sine * sine));
}

void minefield_correct(const Pilot *pilot)
{
    if (!pilot->airframe->nimble || pilot->world->missile_count == 0) {
        return;
    }
    Course *course = &pilot->mind->course;
    double speed =
        scalar_max(dvec3_length(course->velocity), dvec3_length(pilot->ship->body.velocity));
    double seconds = LOOKOUT_SECONDS + airframe_turn_time(pilot->airframe, PI / 2);
    DVec3 heading = dvec3_direction(course->velocity, course->facing);
    DangerZone zone = {0};
    if (find_first_zone(pilot, heading, speed * seconds, &zone)) {
        double pace = scalar_min(pilot_pace_of(pilot, dvec3_length(course->velocity)), 1);
        *course = course_towards(pilot, way_past(&zone, heading), pace);
    }
}
