#include "collision/contacts/separation.h"

#include "collision/contacts/lanes.h"

#define SAME_DIRECTION 0.9 // a cosine
#define PARALLEL 1e-6      // a sine; edges so near to parallel leave the answer to the faces
#define FLOAT_SLACK 1e-6f  // of a product of two cosines; more than floats can lose
#define GRAZE_SLOPS 3
#define DEEPEST_GRAZE (GRAZE_SLOPS * GREATEST_SLOP)

enum {
    MOST_EDGES = SHAPE_MAX_POINTS + HULL_MAX_FACES - 2
};

// The face of one solid that the other sinks least behind, and the vertex that sinks most.
typedef struct BestFace {
    uint32_t face;
    DVec3 vertex;
    double gap;
} BestFace;

typedef struct NearEdges {
    uint8_t numbers[MOST_EDGES];
    DVec3 directions[MOST_EDGES];
    uint32_t count;
} NearEdges;

// Four edges, one to a lane. The arrays of three are x, y and z.
typedef struct EdgeLanes {
    Float4 direction[3];
    Float4 normals[2][3]; // of the faces on each side
    Float4 slack;         // negative in a lane that has no edge
} EdgeLanes;

void separation_place(PlacedSolid placed[2], const BodyPair *body_pair, const uint32_t parts[2])
{
    for (int side = 0; side < 2; side++) {
        const Solid *solid = &body_pair->compounds[side]->solids[parts[side]];
        const DMat3 rotation = body_pair->rotations[side];
        const Body *body = &body_pair->bodies[side];
        const DVec3 origin = dvec3_sub(body->position, dmat3_apply(&rotation, body->centre));
        placed[side].solid = solid;
        placed[side].origin = origin;
        placed[side].rotation = &body_pair->rotations[side];
        for (uint32_t i = 0; i < solid->vertex_count; i++) {
            DVec3 arm = dmat3_apply(&rotation, dvec3_from_float(solid->vertices[i]));
            placed[side].vertices[i] = dvec3_add(origin, arm);
        }
        for (uint32_t i = 0; i < solid->face_count; i++) {
            placed[side].normals[i] =
                dmat3_apply(&rotation, dvec3_from_float(solid->faces[i].normal));
        }
    }
}

DVec3 placed_lowest_vertex(const PlacedSolid *placed, DVec3 direction)
{
    uint32_t lowest = 0;
    double least = HUGE_VAL;
    for (uint32_t i = 0; i < placed->solid->vertex_count; i++) {
        double height = dvec3_dot(placed->vertices[i], direction);
        lowest = height < least ? i : lowest;
        least = scalar_min(height, least);
    }
    return placed->vertices[lowest];
}

static void consider(Separation *separation, const Axis *axis)
{
    if (dvec3_dot(axis->normal, separation->widest.normal) < SAME_DIRECTION) {
        double narrower = scalar_min(axis->gap, separation->widest.gap);
        separation->rival_gap = scalar_max(separation->rival_gap, narrower);
    }
    if (axis->gap > separation->widest.gap) {
        separation->widest = *axis;
    }
}

static double height_over(const PlacedSolid *placed, uint32_t face, DVec3 point)
{
    return dvec3_dot(placed->normals[face], dvec3_sub(point, placed->origin)) -
           (double)placed->solid->faces[face].distance;
}

static DVec3 placed_centre(const PlacedSolid *placed)
{
    return dvec3_add(placed->origin,
                     dmat3_apply(placed->rotation, dvec3_from_float(placed->solid->centre)));
}

static uint32_t face_towards(const PlacedSolid *placed, DVec3 point)
{
    uint32_t best = 0;
    double highest = -HUGE_VAL;
    for (uint32_t face = 0; face < placed->solid->face_count; face++) {
        double height = height_over(placed, face, point);
        best = height > highest ? face : best;
        highest = scalar_max(height, highest);
    }
    return best;
}

// The likeliest face goes first. Most of the others are then ruled out by its vertex alone.
static BestFace try_faces(Separation *separation, const PlacedSolid placed[2], int side,
                          double enough)
{
    const PlacedSolid *owner = &placed[side];
    uint32_t count = owner->solid->face_count;
    uint32_t face = face_towards(owner, placed_centre(&placed[1 - side]));
    BestFace best = {.gap = -HUGE_VAL};
    for (uint32_t i = 0; i < count && best.gap <= enough;
         i++, face = face + 1 < count ? face + 1 : 0) {
        if (i > 0 && height_over(owner, face, best.vertex) < scalar_min(best.gap, -DEEPEST_GRAZE)) {
            continue;
        }
        DVec3 normal = owner->normals[face];
        DVec3 lowest = placed_lowest_vertex(&placed[1 - side], normal);
        Axis axis = {
            .kind = side == 0 ? AXIS_FIRST_FACE : AXIS_SECOND_FACE,
            .features = {face, face},
            .normal = side == 0 ? normal : dvec3_negate(normal),
            .gap = height_over(owner, face, lowest),
        };
        consider(separation, &axis);
        if (axis.gap > best.gap) {
            best = (BestFace){face, lowest, axis.gap};
        }
    }
    return best;
}

// `outwards` is roughly the way that the first solid faces at its edge.
static void try_edge_pair(Separation *separation, const PlacedSolid placed[2],
                          const uint32_t edges[2], DVec3 outwards)
{
    DVec3 first = placed_edge(&placed[0], edges[0]);
    DVec3 second = placed_edge(&placed[1], edges[1]);
    DVec3 across = dvec3_cross(first, second);
    double squared = dvec3_length_squared(across);
    if (squared <=
        PARALLEL * PARALLEL * dvec3_length_squared(first) * dvec3_length_squared(second)) {
        return;
    }
    DVec3 normal = dvec3_scale(across, (dvec3_dot(across, outwards) < 0 ? -1 : 1) / sqrt(squared));
    DVec3 from = placed[0].vertices[placed[0].solid->edges[edges[0]].vertices[0]];
    DVec3 to = placed[1].vertices[placed[1].solid->edges[edges[1]].vertices[0]];
    if (dvec3_dot(dvec3_sub(to, from), normal) <
        scalar_min(separation->widest.gap, -DEEPEST_GRAZE)) {
        return;
    }
    // Measured again over all vertices, so that rounding can never invent a gap.
    from = placed_lowest_vertex(&placed[0], dvec3_negate(normal));
    to = placed_lowest_vertex(&placed[1], normal);
    consider(
        separation,
        &(Axis){AXIS_EDGES, {edges[0], edges[1]}, normal, dvec3_dot(dvec3_sub(to, from), normal)});
}

// A blend of the normals of an edge's faces that is at right angles to another edge, given how far
// that edge runs along each of them.
static DVec3 blend_normals(const PlacedSolid *placed, const Edge *edge, double along_first,
                           double along_second)
{
    DVec3 first = dvec3_scale(placed->normals[edge->faces[0]], fabs(along_second));
    return dvec3_add_scaled(first, placed->normals[edge->faces[1]], fabs(along_first));
}

static double distance_from(const PlacedSolid *placed, DVec3 point)
{
    DVec3 local = dmat3_apply_transposed(placed->rotation, dvec3_sub(point, placed->origin));
    return dvec3_distance(local, solid_nearest_point(placed->solid, local));
}

// The edges of one solid that come within `range` of a face's plane on the other.
static void find_near_edges(NearEdges *near, const PlacedSolid *placed, const PlacedSolid *other,
                            uint32_t face, double range)
{
    uint64_t near_vertices = 0;
    for (uint32_t i = 0; i < placed->solid->vertex_count; i++) {
        near_vertices |= (uint64_t)(height_over(other, face, placed->vertices[i]) <= range) << i;
    }
    near->count = 0;
    for (uint32_t i = 0; i < placed->solid->edge_count; i++) {
        const uint8_t *ends = placed->solid->edges[i].vertices;
        if ((near_vertices >> ends[0] | near_vertices >> ends[1]) & 1) {
            near->numbers[near->count] = (uint8_t)i;
            near->directions[near->count++] = placed_edge(placed, i);
        }
    }
}

// Two edges can be the nearest features only if each is on its solid's outline as seen along the
// other, and they face each other.
static void try_if_facing(Separation *separation, const PlacedSolid placed[2],
                          const NearEdges near[2], uint32_t i, uint32_t j)
{
    const uint32_t edges[2] = {near[0].numbers[i], near[1].numbers[j]};
    const Edge *edge = &placed[0].solid->edges[edges[0]];
    const Edge *other = &placed[1].solid->edges[edges[1]];
    double left = dvec3_dot(near[1].directions[j], placed[0].normals[edge->faces[0]]);
    double right = dvec3_dot(near[1].directions[j], placed[0].normals[edge->faces[1]]);
    double other_left = dvec3_dot(near[0].directions[i], placed[1].normals[other->faces[0]]);
    double other_right = dvec3_dot(near[0].directions[i], placed[1].normals[other->faces[1]]);
    if (left * right >= 0 || other_left * other_right >= 0) {
        return;
    }
    DVec3 outwards = blend_normals(&placed[0], edge, left, right);
    if (dvec3_dot(outwards, blend_normals(&placed[1], other, other_left, other_right)) < 0) {
        try_edge_pair(separation, placed, edges, outwards);
    }
}

static inline void set_lane(Float4 lanes[3], uint32_t lane, DVec3 v)
{
    lanes[0][lane] = (float)v.x;
    lanes[1][lane] = (float)v.y;
    lanes[2][lane] = (float)v.z;
}

static void fill_lanes(EdgeLanes *groups, const PlacedSolid *placed, const NearEdges *near)
{
    groups[near->count / 4] = (EdgeLanes){.slack = float4_all(-1)};
    for (uint32_t i = 0; i < near->count; i++) {
        EdgeLanes *group = &groups[i / 4];
        const uint8_t *faces = placed->solid->edges[near->numbers[i]].faces;
        set_lane(group->direction, i % 4, near->directions[i]);
        set_lane(group->normals[0], i % 4, placed->normals[faces[0]]);
        set_lane(group->normals[1], i % 4, placed->normals[faces[1]]);
        group->slack[i % 4] = FLOAT_SLACK * (float)dvec3_length_squared(near->directions[i]);
    }
}

// Most pairs of edges are not on each other's outlines, which floats can show four at a time.
static void try_edges(Separation *separation, const PlacedSolid placed[2], const NearEdges near[2])
{
    EdgeLanes groups[MOST_EDGES / 4 + 1];
    fill_lanes(groups, &placed[1], &near[1]);
    for (uint32_t i = 0; i < near[0].count; i++) {
        const uint8_t *faces = placed[0].solid->edges[near[0].numbers[i]].faces;
        const DVec3 direction = near[0].directions[i];
        const DVec3 left = placed[0].normals[faces[0]];
        const DVec3 right = placed[0].normals[faces[1]];
        float slack = FLOAT_SLACK * (float)dvec3_length_squared(direction);
        for (uint32_t first = 0; first < near[1].count; first += 4) {
            const EdgeLanes *group = &groups[first / 4];
            Float4 own =
                float4_project(group->direction, left) * float4_project(group->direction, right);
            Float4 other = float4_project(group->normals[0], direction) *
                           float4_project(group->normals[1], direction);
            for (uint32_t lanes = int4_bits((own < group->slack) & (other < slack)); lanes != 0;
                 lanes &= lanes - 1) {
                try_if_facing(separation, placed, near, i, first + (uint32_t)__builtin_ctz(lanes));
            }
        }
    }
}

Separation separation_find(const PlacedSolid placed[2], double enough)
{
    Separation separation = {.widest.gap = -HUGE_VAL, .rival_gap = -HUGE_VAL};
    BestFace best[2];
    for (int side = 0; side < 2; side++) {
        best[side] = try_faces(&separation, placed, side, enough);
        separation.widest_face = separation.widest;
        if (best[side].gap > enough) {
            return separation;
        }
    }
    // The edges that matter are no further from the other solid than the solids are apart, or than
    // they are deep; and what is known of the faces bounds both.
    double apart = scalar_min(distance_from(&placed[0], best[0].vertex),
                              distance_from(&placed[1], best[1].vertex));
    double range = scalar_max(apart, -separation.widest.gap) + DEEPEST_GRAZE;
    NearEdges near[2];
    find_near_edges(&near[0], &placed[0], &placed[1], best[1].face, range);
    find_near_edges(&near[1], &placed[1], &placed[0], best[0].face, range);
    try_edges(&separation, placed, near);
    return separation;
}

bool separation_is_contact(const Separation *separation, double slop, double range)
{
    return separation->widest.gap <= range && separation->rival_gap < -GRAZE_SLOPS * slop;
}
