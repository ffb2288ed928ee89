#include "collision/shapes/solid.h"

#include <float.h>

#include "collision/shapes/convex_hull.h"
#include "core/memory.h"

#define BALL_TOLERANCE 1e-5 // metres
#define BALL_ITERATIONS 40

// A shape's surface in the ship's axes, about the shape's own origin, where it is most precise.
typedef struct Surface {
    DVec3 points[SHAPE_MAX_POINTS];
    ConvexHull hull;
} Surface;

static void surface_build(Surface *surface, const ShapeDef *shape)
{
    uint32_t count = shape_points(shape, surface->points);
    convex_hull_build(&surface->hull, surface->points, count);
    Quat orientation = shape_orientation(shape);
    for (uint32_t i = 0; i < count; i++) {
        surface->points[i] = quat_rotate(orientation, surface->points[i]);
    }
}

static void add_outer_product(DMat3 *sum, DVec3 v, double weight)
{
    sum->rows[0] = dvec3_add_scaled(sum->rows[0], dvec3_scale(v, v.x), weight);
    sum->rows[1] = dvec3_add_scaled(sum->rows[1], dvec3_scale(v, v.y), weight);
    sum->rows[2] = dvec3_add_scaled(sum->rows[2], dvec3_scale(v, v.z), weight);
}

// Sums the tetrahedra that join `apex` to the surface. The centre and spread are about `apex`.
static Bulk surface_integrate(const Surface *surface, DVec3 apex)
{
    Bulk sum = {0};
    for (uint32_t i = 0; i < surface->hull.face_count; i++) {
        const ConvexHullFace *face = &surface->hull.faces[i];
        DVec3 a = dvec3_sub(surface->points[face->corners[0]], apex);
        for (uint32_t corner = 2; corner < face->corner_count; corner++) {
            DVec3 b = dvec3_sub(surface->points[face->corners[corner - 1]], apex);
            DVec3 c = dvec3_sub(surface->points[face->corners[corner]], apex);
            DVec3 total = dvec3_add(a, dvec3_add(b, c));
            double volume = dvec3_dot(a, dvec3_cross(dvec3_sub(b, a), dvec3_sub(c, a))) / 6;
            sum.volume += volume;
            sum.centre = dvec3_add_scaled(sum.centre, total, volume / 4);
            add_outer_product(&sum.spread, a, volume / 20);
            add_outer_product(&sum.spread, b, volume / 20);
            add_outer_product(&sum.spread, c, volume / 20);
            add_outer_product(&sum.spread, total, volume / 20);
        }
    }
    sum.centre = dvec3_scale(sum.centre, 1 / sum.volume);
    for (int row = 0; row < 3; row++) {
        sum.spread.rows[row] = dvec3_scale(sum.spread.rows[row], 1 / sum.volume);
    }
    return sum;
}

// Rounding leaves specks where symmetry says zero, and they would give a symmetric ship a spin.
static DVec3 without_specks(DVec3 v, double speck)
{
    return dvec3(fabs(v.x) < speck ? 0 : v.x, fabs(v.y) < speck ? 0 : v.y,
                 fabs(v.z) < speck ? 0 : v.z);
}

static DVec3 surface_centre(const Surface *surface)
{
    DVec3 apex = surface->points[surface->hull.faces[0].corners[0]];
    DVec3 centre = dvec3_add(apex, surface_integrate(surface, apex).centre);
    return without_specks(centre, 1e-14 * dvec3_length(apex));
}

Bulk solid_measure(const ShapeDef *shape)
{
    Surface surface;
    surface_build(&surface, shape);
    DVec3 centre = surface_centre(&surface);
    Bulk bulk = surface_integrate(&surface, centre);
    bulk.centre = dvec3_add(centre, shape_origin(shape));
    DVec3 *rows = bulk.spread.rows;
    double speck = 1e-15 * (rows[0].x + rows[1].y + rows[2].z);
    for (int row = 0; row < 3; row++) {
        rows[row] = without_specks(rows[row], speck);
    }
    return bulk;
}

static DVec3 surface_normal(const Surface *surface, const ConvexHullFace *face)
{
    DVec3 origin = surface->points[face->corners[0]];
    DVec3 sum = DVEC3_ZERO;
    for (uint32_t corner = 2; corner < face->corner_count; corner++) {
        DVec3 b = dvec3_sub(surface->points[face->corners[corner - 1]], origin);
        DVec3 c = dvec3_sub(surface->points[face->corners[corner]], origin);
        sum = dvec3_add(sum, dvec3_cross(b, c));
    }
    double length = dvec3_length(sum);
    return length > 0 ? dvec3_scale(sum, 1 / length) : DVEC3_UP;
}

// Numbers the points that are corners, in the order that the faces first use them.
static void copy_faces(Solid *solid, const Surface *surface, DVec3 shift)
{
    vec3s vertices[SHAPE_MAX_POINTS];
    uint16_t corners[3 * HULL_MAX_FACES];
    uint16_t numbers[SHAPE_MAX_POINTS] = {0}; // from 1
    uint16_t corner_count = 0;
    solid->face_count = surface->hull.face_count;
    solid->faces = MEMORY_NEW(MEMORY_SHAPES, Face, solid->face_count);
    for (uint32_t i = 0; i < solid->face_count; i++) {
        const ConvexHullFace *face = &surface->hull.faces[i];
        solid->faces[i] = (Face){.normal = dvec3_to_float(surface_normal(surface, face)),
                                 .first_corner = corner_count,
                                 .corner_count = (uint16_t)face->corner_count};
        for (uint32_t corner = 0; corner < face->corner_count; corner++) {
            uint8_t point = face->corners[corner];
            if (numbers[point] == 0) {
                vertices[solid->vertex_count++] =
                    dvec3_to_float(dvec3_add(surface->points[point], shift));
                numbers[point] = (uint16_t)solid->vertex_count;
            }
            corners[corner_count++] = (uint16_t)(numbers[point] - 1);
        }
    }
    solid->vertices = memory_duplicate(MEMORY_SHAPES, vertices, solid->vertex_count, sizeof(vec3s));
    solid->corners = memory_duplicate(MEMORY_SHAPES, corners, corner_count, sizeof(uint16_t));
}

// Each edge is met twice, once from each of its faces, in opposite directions.
static void find_edges(Solid *solid)
{
    uint8_t numbers[SHAPE_MAX_POINTS][SHAPE_MAX_POINTS] = {{0}}; // from 1
    solid->edges = MEMORY_NEW(MEMORY_SHAPES, Edge, solid->vertex_count + solid->face_count - 2);
    for (uint32_t i = 0; i < solid->face_count; i++) {
        const Face *face = &solid->faces[i];
        const uint16_t *corners = &solid->corners[face->first_corner];
        for (uint32_t corner = 0; corner < face->corner_count; corner++) {
            uint8_t from = (uint8_t)corners[corner];
            uint8_t to = (uint8_t)corners[(corner + 1) % face->corner_count];
            if (numbers[to][from] != 0) {
                solid->edges[numbers[to][from] - 1].faces[1] = (uint8_t)i;
            } else {
                solid->edges[solid->edge_count++] = (Edge){{from, to}, {(uint8_t)i}};
                numbers[from][to] = (uint8_t)solid->edge_count;
            }
        }
    }
}

// Planes and bounds are fitted to the rounded vertices, so that they hold all of them.
static void fit_bounds(Solid *solid)
{
    DVec3 centre = dvec3_from_float(solid->centre);
    DVec3 low = centre;
    DVec3 high = centre;
    double radius = 0;
    for (uint32_t i = 0; i < solid->vertex_count; i++) {
        DVec3 vertex = dvec3_from_float(solid->vertices[i]);
        low = dvec3_min(low, vertex);
        high = dvec3_max(high, vertex);
        radius = scalar_max(radius, dvec3_distance(vertex, centre));
    }
    solid->radius = (float)(radius * (1 + 1e-7));
    solid->box = aabb_between(low, high);
    for (uint32_t i = 0; i < solid->face_count; i++) {
        Face *face = &solid->faces[i];
        DVec3 normal = dvec3_from_float(face->normal);
        double distance = -HUGE_VAL;
        for (uint32_t vertex = 0; vertex < solid->vertex_count; vertex++) {
            double height = dvec3_dot(normal, dvec3_from_float(solid->vertices[vertex]));
            distance = scalar_max(distance, height);
        }
        face->distance = (float)distance;
    }
}

void solid_build(Solid *solid, const ShapeDef *shape, DVec3 origin)
{
    Surface surface;
    surface_build(&surface, shape);
    DVec3 shift = dvec3_sub(shape_origin(shape), origin);
    *solid = (Solid){.centre = dvec3_to_float(dvec3_add(surface_centre(&surface), shift))};
    copy_faces(solid, &surface, shift);
    find_edges(solid);
    fit_bounds(solid);
}

void solid_free(Solid *solid)
{
    memory_free(solid->vertices);
    memory_free(solid->faces);
    memory_free(solid->corners);
    memory_free(solid->edges);
    *solid = (Solid){0};
}

static double height_above(const Face *face, DVec3 point)
{
    return dvec3_dot(dvec3_from_float(face->normal), point) - (double)face->distance;
}

// Clips the ray to the solid with every face moved out by `margin`.
static bool clip_ray(const Solid *solid, DVec3 start, DVec3 travel, double margin, double *share,
                     DVec3 *normal)
{
    double enter = 0;
    double leave = 1;
    const Face *entered = NULL;
    for (uint32_t i = 0; i < solid->face_count; i++) {
        const Face *face = &solid->faces[i];
        double height = height_above(face, start) - margin;
        double descent = -dvec3_dot(dvec3_from_float(face->normal), travel);
        if (height > 0 && height > descent) {
            return false;
        }
        if (descent > 0 && height >= enter * descent) {
            enter = height / descent;
            entered = face;
        } else if (descent < 0 && height > leave * descent) {
            leave = height / descent;
        }
    }
    if (enter > leave) {
        return false;
    }
    *share = enter;
    *normal = entered ? dvec3_from_float(entered->normal)
                      : dvec3_direction(dvec3_negate(travel), DVEC3_UP);
    return true;
}

// The distance from a convex solid is convex along a line, so Newton's method never oversteps.
bool solid_cast(const Solid *solid, DVec3 start, DVec3 travel, double radius, double *share,
                DVec3 *normal)
{
    if (!clip_ray(solid, start, travel, radius, share, normal)) {
        return false;
    }
    for (int i = 0; radius > 0 && i < BALL_ITERATIONS; i++) {
        DVec3 centre = dvec3_add_scaled(start, travel, *share);
        DVec3 away = dvec3_sub(centre, solid_nearest_point(solid, centre));
        double gap = dvec3_length(away) - radius;
        *normal = dvec3_direction(away, *normal);
        if (gap < BALL_TOLERANCE) {
            break;
        }
        double descent = -dvec3_dot(*normal, travel);
        if (gap > descent * (1 - *share)) {
            return false;
        }
        *share += gap / descent;
    }
    return true;
}

// Improves `nearest` with the edges that the point lies beyond. False if there are none.
static bool search_edges(const Solid *solid, const Face *face, DVec3 point, DVec3 *nearest)
{
    bool beyond = false;
    DVec3 from = solid_corner(solid, face, face->corner_count - 1U);
    for (uint32_t corner = 0; corner < face->corner_count; corner++) {
        DVec3 to = solid_corner(solid, face, corner);
        DVec3 edge = dvec3_sub(to, from);
        DVec3 offset = dvec3_sub(point, from);
        if (dvec3_dot(offset, dvec3_cross(edge, dvec3_from_float(face->normal))) >= 0) {
            double along =
                dvec3_dot(offset, edge) / scalar_max(dvec3_length_squared(edge), DBL_MIN);
            DVec3 on_edge = dvec3_add_scaled(from, edge, scalar_clamp(along, 0, 1));
            if (dvec3_distance_squared(on_edge, point) < dvec3_distance_squared(*nearest, point)) {
                *nearest = on_edge;
            }
            beyond = true;
        }
        from = to;
    }
    return beyond;
}

DVec3 solid_nearest_point(const Solid *solid, DVec3 point)
{
    DVec3 nearest = dvec3_from_float(solid->vertices[0]);
    bool outside = false;
    for (uint32_t i = 0; i < solid->face_count; i++) {
        const Face *face = &solid->faces[i];
        double height = height_above(face, point);
        if (height > 0) {
            if (!search_edges(solid, face, point, &nearest)) {
                return dvec3_add_scaled(point, dvec3_from_float(face->normal), -height);
            }
            outside = true;
        }
    }
    return outside ? nearest : point;
}
