#include "collision/contacts/separation.h"
#include "collision/space_state.h"

// Seen from a turning body, a cast's path bends. It is followed in straight pieces.
#define BEND_TOLERANCE 0.005 // metres
#define MOST_PIECES 64

typedef struct Span {
    double start;
    double end;
} Span;

// The shares of its travel for which a point is inside a sphere about the origin.
static bool cross_sphere(DVec3 start, DVec3 travel, double radius, Span *span)
{
    double squared = dvec3_length_squared(travel);
    if (squared < 1e-20) {
        return dvec3_length_squared(start) <= radius * radius;
    }
    double nearest = -dvec3_dot(start, travel) / squared;
    double room = radius * radius - dvec3_length_squared(dvec3_add_scaled(start, travel, nearest));
    if (room < 0) {
        return false;
    }
    double half = sqrt(room / squared);
    span->start = scalar_max(span->start, nearest - half);
    span->end = scalar_min(span->end, nearest + half);
    return span->start <= span->end;
}

// A cast as seen from one body's centre of mass, over `seconds`.
typedef struct Passage {
    const SpaceMember *member;
    DVec3 start;
    DVec3 travel;
    double radius;
    double seconds;
} Passage;

static Quat orientation_at(const Passage *passage, double share)
{
    Body body = *passage->member->body;
    body_advance(&body, passage->member->compound, share * passage->seconds);
    return body.orientation;
}

static DVec3 local_point_at(const Passage *passage, double share)
{
    DVec3 offset = dvec3_add_scaled(passage->start, passage->travel, share);
    return dvec3_add(quat_unrotate(orientation_at(passage, share), offset),
                     passage->member->body->centre);
}

// Bounds how far the path in the body's axes strays from its chord over a span.
static double bend_over(const Passage *passage, Span span)
{
    SpinBounds bounds = body_spin_bounds(passage->member->body, passage->seconds);
    double reach = passage->member->compound->radius + passage->radius;
    double coriolis = 2 * bounds.rate * passage->seconds * dvec3_length(passage->travel);
    double whirl = bounds.acceleration * scalar_square(passage->seconds) * reach;
    return (coriolis + whirl) * scalar_square(span.end - span.start) / 8;
}

// The share of the hit is of the whole travel, and its normal is in the world's axes.
static bool follow_passage(const Passage *passage, Span span, RayHit *hit)
{
    const Compound *compound = passage->member->compound;
    double bend = bend_over(passage, span);
    DVec3 from = local_point_at(passage, span.start);
    DVec3 last = local_point_at(passage, span.end);
    if (!part_node_meets_ray(&compound->nodes[compound->root], from, dvec3_sub(last, from),
                             passage->radius + bend + BEND_TOLERANCE)) {
        return false;
    }
    int32_t pieces = scalar_round(sqrt(bend / BEND_TOLERANCE) + 0.5, 1, MOST_PIECES);
    double length = (span.end - span.start) / pieces;
    for (int32_t piece = 0; piece < pieces; piece++) {
        double start = span.start + piece * length;
        DVec3 to = piece + 1 == pieces ? last : local_point_at(passage, start + length);
        if (compound_cast_ball(compound, from, dvec3_sub(to, from), passage->radius, hit)) {
            hit->share = scalar_min(start + hit->share * length, 1);
            hit->normal = quat_rotate(orientation_at(passage, hit->share), hit->normal);
            return true;
        }
        from = to;
    }
    return false;
}

// Each body is searched over the whole travel, so that its answer does not depend on the others.
static bool cast_over(Space *space, const Cast *cast, double seconds, CastHit *hit)
{
    IdList near = broadphase_query_ray(space->broadphase, cast->start, cast->travel, cast->radius);
    double first_share = HUGE_VAL;
    for (uint32_t i = 0; i < near.count; i++) {
        uint32_t id = near.ids[i];
        const SpaceMember *member = &space->slots[id].member;
        Passage passage = {member, dvec3_sub(cast->start, member->body->position),
                           dvec3_add_scaled(cast->travel, member->body->velocity, -seconds),
                           cast->radius, seconds};
        double reach = member->compound->radius + cast->radius + GREATEST_SLOP;
        Span span = {0, 1};
        RayHit found;
        if (cross_sphere(passage.start, passage.travel, reach, &span) && span.start < first_share &&
            (!cast->filter || cast->filter(cast->context, id)) &&
            follow_passage(&passage, span, &found) && found.share < first_share) {
            first_share = found.share;
            DVec3 centre = dvec3_add_scaled(cast->start, cast->travel, found.share);
            *hit = (CastHit){id, found.part, found.share,
                             dvec3_add_scaled(centre, found.normal, -cast->radius), found.normal};
        }
    }
    return first_share <= 1;
}

bool space_sweep(Space *space, const Cast *cast, CastHit *hit)
{
    space_box_coming_step(space);
    return cast_over(space, cast, space->step_seconds, hit);
}

void space_fill_occupancy(Space *space, OccupancyGrid *occupancy)
{
    space_box_coming_step(space);
    for (uint32_t id = 0; id < space->end; id++) {
        if (space->slots[id].member.body) {
            occupancy_grid_add(occupancy, &space->slots[id].box);
        }
    }
}

bool space_cast(Space *space, const Cast *cast, CastHit *hit)
{
    space_update_boxes(space);
    return cast_over(space, cast, 0, hit);
}

IdList space_query_sphere(Space *space, DVec3 centre, double radius)
{
    space_update_boxes(space);
    IdList near = broadphase_query_sphere(space->broadphase, centre, radius);
    uint32_t count = 0;
    for (uint32_t i = 0; i < near.count; i++) {
        const SpaceMember *member = &space->slots[near.ids[i]].member;
        double reach = radius + member->compound->radius;
        space->found_ids[count] = near.ids[i];
        count += dvec3_distance_squared(member->body->position, centre) <= reach * reach;
    }
    return (IdList){space->found_ids, count};
}

typedef struct Nearness {
    BodyPair body_pair;
    double gap;
    double seconds; // negative once two parts are found within the gap, which ends the search
} Nearness;

static void measure_parts(void *context, const uint32_t parts[2], double apart_for)
{
    (void)apart_for;
    Nearness *nearness = context;
    PlacedSolid placed[2];
    separation_place(placed, &nearness->body_pair, parts);
    if (separation_find(placed, nearness->gap).widest.gap <= nearness->gap) {
        nearness->seconds = -1;
    }
}

bool space_is_clear_of_group(Space *space, uint32_t id, double gap)
{
    const SpaceMember *member = &space->slots[id].member;
    IdList near = space_query_sphere(space, member->body->position, member->compound->radius + gap);
    for (uint32_t i = 0; i < near.count; i++) {
        const SpaceMember *other = &space->slots[near.ids[i]].member;
        if (other == member || !space_ignores(space, id, near.ids[i])) {
            continue;
        }
        Nearness nearness = {
            body_pair_of(member->body, member->compound, other->body, other->compound), gap, 0};
        body_pair_visit_parts(&nearness.body_pair, gap, &nearness.seconds, measure_parts,
                              &nearness);
        if (nearness.seconds < 0) {
            return false;
        }
    }
    return true;
}
