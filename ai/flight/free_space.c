#include "ai/flight/free_space.h"

enum {
    ROOM_PUSHES = 6
};

static const double ROOM_TO_SPARE = 0.5; // metres, so that a cast from a point starts clear

// One cast, and the first share of it at which it meets a body that counts as a ball.
typedef struct Probe {
    const FreeSpace *space;
    const Cast *cast;
    double *ball_share;
} Probe;

static bool counts_as_ball(const FreeSpace *space, const Hazard *other)
{
    const Pilot *pilot = space->pilot;
    return !obstacle_is_still(other) &&
           hazard_gap(other, pilot->ship->body.position) > pilot->airframe->radius &&
           hazard_gap(other, space->goal) > pilot->airframe->radius;
}

// The share of its travel at which a ball first touches a body's bounding sphere, or 1.
static double share_to_sphere(const Hazard *other, const Cast *cast)
{
    DVec3 offset = dvec3_sub(other->body->position, cast->start);
    double reach = cast->radius + other->compound->radius;
    double outside = dvec3_length_squared(offset) - reach * reach;
    double closing = dvec3_dot(offset, cast->travel);
    double discriminant = closing * closing - dvec3_length_squared(cast->travel) * outside;
    if (outside <= 0) {
        return 0;
    }
    return closing > 0 && discriminant > 0 ? scalar_min(outside / (closing + sqrt(discriminant)), 1)
                                           : 1;
}

// Lets the cast hit exact shapes, and works out the balls on the way.
static bool probe_body(const void *context, uint32_t id)
{
    const Probe *probe = context;
    const Pilot *pilot = probe->space->pilot;
    const Hazard hazard = hazard_at(pilot, id);
    const Hazard *other = &hazard;
    if (!obstacle_stays_put(pilot, other)) {
        return false;
    }
    if (!counts_as_ball(probe->space, other)) {
        return true;
    }
    *probe->ball_share = scalar_min(*probe->ball_share, share_to_sphere(other, probe->cast));
    return false;
}

double free_space_cast(const FreeSpace *space, DVec3 from, DVec3 to, double radius)
{
    double ball_share = 1;
    Cast cast = {from, dvec3_sub(to, from), radius, probe_body, NULL};
    cast.context = &(Probe){space, &cast, &ball_share};
    CastHit hit;
    bool hits = space_cast(space->pilot->world->space, &cast, &hit);
    return hits ? scalar_min(hit.share, ball_share) : ball_share;
}

// The nearest point of the bodies that have been looked at.
typedef struct Surface {
    DVec3 point;
    double distance;
} Surface;

static void look_at_body(const FreeSpace *space, const Hazard *other, DVec3 point, Surface *surface)
{
    const Compound *compound = other->compound;
    if (counts_as_ball(space, other)) {
        DVec3 offset = dvec3_limit(dvec3_sub(point, other->body->position), compound->radius);
        double gap = scalar_max(hazard_gap(other, point), 0);
        if (gap < surface->distance) {
            *surface = (Surface){dvec3_add(other->body->position, offset), gap};
        }
        return;
    }
    DVec3 local = body_to_local(other->body, point);
    FOR_EACH_PART (part, &compound->parts) {
        const Solid *solid = &compound->solids[part];
        double gap = dvec3_distance(local, dvec3_from_float(solid->centre)) - (double)solid->radius;
        if (gap >= surface->distance) {
            continue;
        }
        DVec3 nearest = compound_nearest_point(compound, part, local);
        if (dvec3_distance(nearest, local) < surface->distance) {
            *surface =
                (Surface){body_to_world(other->body, nearest), dvec3_distance(nearest, local)};
        }
    }
}

// At a distance of `radius` if there is none nearer.
static Surface nearest_surface(const FreeSpace *space, DVec3 point, double radius)
{
    const World *world = space->pilot->world;
    IdList near = space_query_sphere(world->space, point, radius);
    Surface surface = {point, radius};
    for (uint32_t i = 0; i < near.count; i++) {
        const Hazard hazard = hazard_at(space->pilot, near.ids[i]);
        const Hazard *other = &hazard;
        if (obstacle_stays_put(space->pilot, other)) {
            look_at_body(space, other, point, &surface);
        }
    }
    return surface;
}

bool free_space_make_room(const FreeSpace *space, DVec3 *point, double radius)
{
    for (int push = 0; push <= ROOM_PUSHES; push++) {
        Surface surface = nearest_surface(space, *point, radius);
        if (surface.distance == radius || surface.distance == 0) {
            return surface.distance > 0;
        }

        // Between two bodies, harder pushes get out of the crack sooner.
        DVec3 away = dvec3_direction(dvec3_sub(*point, surface.point), DVEC3_UP);
        *point = dvec3_add_scaled(surface.point, away, radius + ROOM_TO_SPARE * (1 + push * push));
    }
    return false;
}

DVec3 free_space_near_goal(const FreeSpace *space, double radius)
{
    DVec3 position = space->pilot->ship->body.position;
    DVec3 back = dvec3_direction(dvec3_sub(position, space->goal), DVEC3_UP);
    double distance = dvec3_distance(position, space->goal);
    double gone = 0;
    while (gone <= distance) {
        DVec3 place = dvec3_add_scaled(space->goal, back, gone);
        if (free_space_make_room(space, &place, radius)) {
            return place;
        }
        gone += scalar_max(radius / 2, gone / 8);
    }
    return position;
}

bool free_space_vouches_for(const Pilot *pilot, const Hazard *other, DVec3 to)
{
    if (!obstacle_stays_put(pilot, other) || obstacle_drifts(other)) {
        return false;
    }
    DVec3 from = pilot->ship->body.position;
    Cast cast = {.start = from, .travel = dvec3_sub(to, from), .radius = pilot->airframe->radius};
    return obstacle_is_still(other) || share_to_sphere(other, &cast) == 1;
}
