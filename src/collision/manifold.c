#include "collision/manifold.h"

// Both are in slops. A face is preferred to two edges whose gap is hardly wider, since solids that
// lie flat on each other have many such pairs of edges.
#define FACE_PREFERENCE 0.1
#define RIM_TOLERANCE 0.02

// The face whose normal is the axis, and the other solid, which stands on it.
typedef struct Footing {
    const PlacedSolid *base;
    const PlacedSolid *guest;
    const Face *face;
    DVec3 up;
    double level; // of the face along `up`
    double slop;
    double range;
} Footing;

static DVec3 footing_corner(const Footing *footing, uint32_t corner)
{
    uint32_t place = footing->face->first_corner + corner % footing->face->corner_count;
    return footing->base->vertices[footing->base->solid->corners[place]];
}

static double footing_height(const Footing *footing, DVec3 point)
{
    return dvec3_dot(footing->up, point) - footing->level;
}

static void append(Manifold *manifold, DVec3 point, double gap)
{
    manifold->points[manifold->count] = point;
    manifold->gaps[manifold->count++] = gap;
}

// Takes a point of the guest's surface, if it is low enough, and keeps it halfway to the face.
static void add_point(Manifold *manifold, const Footing *footing, DVec3 point)
{
    double height = footing_height(footing, point);
    if (height > footing->range || manifold->count == MANIFOLD_MAX_POINTS) {
        return;
    }
    point = dvec3_add_scaled(point, footing->up, -height / 2);
    for (uint32_t i = 0; i < manifold->count; i++) {
        if (dvec3_distance_squared(point, manifold->points[i]) < scalar_square(footing->slop)) {
            return;
        }
    }
    append(manifold, point, height);
}

// Keeps the shares of a line for which `height + share * rise` is not above zero.
static bool clip(double height, double rise, double *enter, double *leave)
{
    if (rise < 0) {
        *enter = scalar_max(*enter, -height / rise);
    } else if (rise > 0) {
        *leave = scalar_min(*leave, -height / rise);
    } else if (height > 0) {
        return false;
    }
    return *enter <= *leave;
}

// The ends of the stretch of a guest's edge that lies over the face.
static void add_edge_over_face(Manifold *manifold, const Footing *footing, DVec3 from, DVec3 to)
{
    double enter = 0;
    double leave = 1;
    for (uint32_t corner = 0; corner < footing->face->corner_count; corner++) {
        DVec3 start = footing_corner(footing, corner);
        DVec3 rim = dvec3_sub(footing_corner(footing, corner + 1), start);
        DVec3 outwards = dvec3_direction(dvec3_cross(rim, footing->up), DVEC3_ZERO);
        double beyond = dvec3_dot(dvec3_sub(from, start), outwards) - RIM_TOLERANCE * footing->slop;
        if (!clip(beyond, dvec3_dot(dvec3_sub(to, from), outwards), &enter, &leave)) {
            return;
        }
    }
    add_point(manifold, footing, dvec3_lerp(from, to, enter));
    add_point(manifold, footing, dvec3_lerp(from, to, leave));
}

// Where the guest is lowest straight above, or below, a corner of the face.
static void add_corner_under_guest(Manifold *manifold, const Footing *footing, DVec3 corner)
{
    const PlacedSolid *guest = footing->guest;
    DVec3 offset = dvec3_sub(corner, guest->origin);
    double enter = -HUGE_VAL;
    double leave = footing->range;
    for (uint32_t i = 0; i < guest->solid->face_count; i++) {
        double height =
            dvec3_dot(guest->normals[i], offset) - (double)guest->solid->faces[i].distance;
        if (!clip(height, dvec3_dot(guest->normals[i], footing->up), &enter, &leave)) {
            return;
        }
    }
    if (isfinite(enter)) {
        add_point(manifold, footing, dvec3_add_scaled(corner, footing->up, enter));
    }
}

static void find_on_face(Manifold *manifold, const PlacedSolid placed[2], const Axis *axis,
                         double slop, double range)
{
    int side = axis->kind == AXIS_SECOND_FACE;
    Footing footing = {
        .base = &placed[side],
        .guest = &placed[1 - side],
        .face = &placed[side].solid->faces[axis->features[side]],
        .up = placed[side].normals[axis->features[side]],
        .slop = slop,
        .range = range,
    };
    footing.level = dvec3_dot(footing.up, footing.base->origin) + (double)footing.face->distance;
    manifold->normal = axis->normal;
    for (uint32_t i = 0; i < footing.guest->solid->edge_count; i++) {
        const Edge *edge = &footing.guest->solid->edges[i];
        DVec3 from = footing.guest->vertices[edge->vertices[0]];
        DVec3 to = footing.guest->vertices[edge->vertices[1]];
        if (scalar_min(footing_height(&footing, from), footing_height(&footing, to)) <= range) {
            add_edge_over_face(manifold, &footing, from, to);
        }
    }
    for (uint32_t corner = 0; corner < footing.face->corner_count; corner++) {
        add_corner_under_guest(manifold, &footing, footing_corner(&footing, corner));
    }
}

static void find_between_edges(Manifold *manifold, const PlacedSolid placed[2], const Axis *axis)
{
    DVec3 starts[2];
    for (int side = 0; side < 2; side++) {
        const Edge *edge = &placed[side].solid->edges[axis->features[side]];
        starts[side] = placed[side].vertices[edge->vertices[0]];
    }
    DVec3 first = placed_edge(&placed[0], axis->features[0]);
    DVec3 wall = dvec3_cross(placed_edge(&placed[1], axis->features[1]), axis->normal);
    double share = dvec3_dot(dvec3_sub(starts[1], starts[0]), wall) / dvec3_dot(first, wall);
    DVec3 point = dvec3_add_scaled(starts[0], first, scalar_clamp(share, 0, 1));
    manifold->normal = axis->normal;
    append(manifold, dvec3_add_scaled(point, axis->normal, axis->gap / 2), axis->gap);
}

void manifold_find(Manifold *manifold, const PlacedSolid placed[2], const Separation *separation,
                   double slop, double range)
{
    const Axis *widest = &separation->widest;
    manifold->count = 0;
    if (separation->widest_face.gap >= widest->gap - FACE_PREFERENCE * slop) {
        find_on_face(manifold, placed, &separation->widest_face, slop, range);
    }
    // Solids that touch must be given a point that touches, whatever else is in range.
    for (uint32_t i = 0; i < manifold->count; i++) {
        if (manifold->gaps[i] <= slop || widest->gap > slop) {
            return;
        }
    }
    manifold->count = 0;
    if (widest->kind == AXIS_EDGES) {
        find_between_edges(manifold, placed, widest);
    } else {
        int guest = widest->kind == AXIS_FIRST_FACE;
        DVec3 up = guest == 1 ? widest->normal : dvec3_negate(widest->normal);
        manifold->normal = widest->normal;
        append(manifold, placed_lowest_vertex(&placed[guest], up), widest->gap);
    }
}
