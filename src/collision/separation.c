#include "collision/separation.h"

#define SAME_DIRECTION 0.9 // a cosine
#define PARALLEL 1e-6      // a sine; edges so near to parallel leave the answer to the faces
#define GRAZE_SLOPS 3

void separation_place(PlacedSolid placed[2], const Encounter *encounter, const uint32_t parts[2])
{
    for (int side = 0; side < 2; side++) {
        const Solid *solid = &encounter->compounds[side]->solids[parts[side]];
        const DMat3 rotation = encounter->rotations[side];
        const DVec3 origin = encounter->bodies[side].position;
        placed[side].solid = solid;
        placed[side].origin = origin;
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

static void try_faces(Separation *separation, const PlacedSolid placed[2], int side, double enough)
{
    const PlacedSolid *owner = &placed[side];
    for (uint32_t i = 0; i < owner->solid->face_count && separation->widest.gap <= enough; i++) {
        DVec3 normal = owner->normals[i];
        DVec3 lowest = dvec3_sub(placed_lowest_vertex(&placed[1 - side], normal), owner->origin);
        Axis axis = {
            .kind = side == 0 ? AXIS_FIRST_FACE : AXIS_SECOND_FACE,
            .features = {i, i},
            .normal = side == 0 ? normal : dvec3_negate(normal),
            .gap = dvec3_dot(normal, lowest) - (double)owner->solid->faces[i].distance,
        };
        consider(separation, &axis);
    }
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
    if (dvec3_dot(dvec3_sub(to, from), normal) <= separation->rival_gap) {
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

// Two edges can be the nearest features only if each is on its solid's outline as seen along the
// other, and they face each other.
static void try_edges(Separation *separation, const PlacedSolid placed[2], double enough)
{
    const Solid *first = placed[0].solid;
    const Solid *second = placed[1].solid;
    double along[HULL_MAX_FACES];
    for (uint32_t i = 0; i < first->edge_count && separation->widest.gap <= enough; i++) {
        const Edge *edge = &first->edges[i];
        DVec3 direction = placed_edge(&placed[0], i);
        for (uint32_t face = 0; face < second->face_count; face++) {
            along[face] = dvec3_dot(direction, placed[1].normals[face]);
        }
        for (uint32_t j = 0; j < second->edge_count; j++) {
            const Edge *other = &second->edges[j];
            if (along[other->faces[0]] * along[other->faces[1]] >= 0) {
                continue;
            }
            DVec3 other_direction = placed_edge(&placed[1], j);
            double left = dvec3_dot(other_direction, placed[0].normals[edge->faces[0]]);
            double right = dvec3_dot(other_direction, placed[0].normals[edge->faces[1]]);
            if (left * right >= 0) {
                continue;
            }
            DVec3 outwards = blend_normals(&placed[0], edge, left, right);
            DVec3 facing =
                blend_normals(&placed[1], other, along[other->faces[0]], along[other->faces[1]]);
            if (dvec3_dot(outwards, facing) < 0) {
                try_edge_pair(separation, placed, (const uint32_t[2]){i, j}, outwards);
            }
        }
    }
}

Separation separation_find(const PlacedSolid placed[2], double enough)
{
    Separation separation = {.widest.gap = -HUGE_VAL, .rival_gap = -HUGE_VAL};
    try_faces(&separation, placed, 0, enough);
    try_faces(&separation, placed, 1, enough);
    separation.widest_face = separation.widest;
    try_edges(&separation, placed, enough);
    return separation;
}

bool separation_is_contact(const Separation *separation, double slop)
{
    return separation->widest.gap <= slop && separation->rival_gap < -GRAZE_SLOPS * slop;
}
