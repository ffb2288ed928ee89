#include "collision/contacts/manifold.h"

// These are in slops. A face is preferred to two edges whose gap is hardly wider, since solids that
// lie flat on each other have many such pairs of edges.
#define FACE_PREFERENCE 0.1
#define RIM_TOLERANCE 0.02
#define SAME_POINT 0.001
#define SAME_CROSSING 20

#define NEARLY_FLAT 0.95 // a cosine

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
        if (dvec3_distance_squared(point, manifold->points[i]) <
            scalar_square(SAME_POINT * footing->slop)) {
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

static void add_patch(Manifold *manifold, const PlacedSolid placed[2], int side, uint32_t face,
                      double slop, double range)
{
    Footing footing = {
        .base = &placed[side],
        .guest = &placed[1 - side],
        .face = &placed[side].solid->faces[face],
        .up = placed[side].normals[face],
        .slop = slop,
        .range = range,
    };
    footing.level = dvec3_dot(footing.up, footing.base->origin) + (double)footing.face->distance;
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

static void add_crossing(Manifold *manifold, const PlacedSolid placed[2], const Axis *axis)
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
    append(manifold, dvec3_add_scaled(point, axis->normal, axis->gap / 2), axis->gap);
}

// An edge that lies almost flat across a face also touches it further along. The manifold already
// holds the crossing itself.
static void add_patch_beside_edges(Manifold *manifold, const PlacedSolid placed[2],
                                   const Axis *axis, double slop, double range)
{
    double flattest = NEARLY_FLAT;
    int best_side = -1;
    uint32_t best_face = 0;
    for (int i = 0; i < 4; i++) {
        int side = i / 2;
        uint32_t face = placed[side].solid->edges[axis->features[side]].faces[i % 2];
        double cosine = dvec3_dot(placed[side].normals[face], axis->normal) * (side == 0 ? 1 : -1);
        if (cosine > flattest) {
            flattest = cosine;
            best_side = side;
            best_face = face;
        }
    }
    if (best_side >= 0) {
        add_patch(manifold, placed, best_side, best_face, slop, range);
    }
    uint32_t found = manifold->count;
    manifold->count = 1;
    for (uint32_t i = 1; i < found; i++) {
        if (dvec3_distance(manifold->points[i], manifold->points[0]) > SAME_CROSSING * slop) {
            append(manifold, manifold->points[i], manifold->gaps[i]);
        }
    }
}

// Solids that touch must be given a point that touches, whatever else is in range.
static bool is_complete(const Manifold *manifold, const Axis *widest, double slop)
{
    for (uint32_t i = 0; i < manifold->count; i++) {
        if (manifold->gaps[i] <= slop || widest->gap > slop) {
            return true;
        }
    }
    return false;
}

void manifold_find(Manifold *manifold, const PlacedSolid placed[2], const Separation *separation,
                   double slop, double range)
{
    const Axis *widest = &separation->widest;
    const Axis *face = &separation->widest_face;
    int side = face->kind == AXIS_SECOND_FACE;
    manifold->count = 0;
    if (face->gap >= widest->gap - FACE_PREFERENCE * slop) {
        manifold->normal = face->normal;
        add_patch(manifold, placed, side, face->features[side], slop, range);
        if (is_complete(manifold, widest, slop)) {
            return;
        }
        manifold->count = 0;
    }
    manifold->normal = widest->normal;
    if (widest->kind == AXIS_EDGES) {
        add_crossing(manifold, placed, widest);
        add_patch_beside_edges(manifold, placed, widest, slop, range);
    } else {
        DVec3 up = placed[side].normals[face->features[side]];
        append(manifold, placed_lowest_vertex(&placed[1 - side], up), widest->gap);
    }
}
