#include "render/mesh/polygon.h"

static const double MOST_SHRINKAGE = 0.6; // of an edge's length, in an inset

static DVec3 edge_of(const Polygon *polygon, uint32_t edge)
{
    return dvec3_sub(polygon->corners[(edge + 1) % polygon->count], polygon->corners[edge]);
}

static DVec3 inwards_from(const Polygon *polygon, uint32_t edge)
{
    return dvec3_direction(dvec3_cross(polygon->normal, edge_of(polygon, edge)), DVEC3_ZERO);
}

Polygon polygon_of_face(const Solid *solid, const Face *face)
{
    Polygon polygon;
    polygon.count = u32_min(face->corner_count, POLYGON_MAX_CORNERS);
    polygon.normal = dvec3_from_float(face->normal);
    for (uint32_t i = 0; i < polygon.count; i++) {
        polygon.corners[i] = solid_corner(solid, face, i);
    }
    return polygon;
}

DVec3 polygon_middle(const Polygon *polygon)
{
    DVec3 sum = DVEC3_ZERO;
    for (uint32_t i = 0; i < polygon->count; i++) {
        sum = dvec3_add(sum, polygon->corners[i]);
    }
    return dvec3_scale(sum, 1.0 / polygon->count);
}

double polygon_width(const Polygon *polygon, DVec3 direction)
{
    double low = HUGE_VAL;
    double high = -HUGE_VAL;
    for (uint32_t i = 0; i < polygon->count; i++) {
        low = scalar_min(low, dvec3_dot(polygon->corners[i], direction));
        high = scalar_max(high, dvec3_dot(polygon->corners[i], direction));
    }
    return high - low;
}

double polygon_clearance(const Polygon *polygon, DVec3 point)
{
    double nearest = HUGE_VAL;
    for (uint32_t i = 0; i < polygon->count; i++) {
        DVec3 offset = dvec3_sub(point, polygon->corners[i]);
        nearest = scalar_min(nearest, dvec3_dot(offset, inwards_from(polygon, i)));
    }
    return nearest;
}

Polygon polygon_inset(const Polygon *polygon, double distance)
{
    // How each corner moves for an inset of 1.
    DVec3 mitres[POLYGON_MAX_CORNERS];
    uint32_t count = polygon->count;
    for (uint32_t i = 0; i < count; i++) {
        DVec3 before = inwards_from(polygon, (i + count - 1) % count);
        DVec3 after = inwards_from(polygon, i);
        double spread = scalar_max(1 + dvec3_dot(before, after), 1e-6);
        mitres[i] = dvec3_scale(dvec3_add(before, after), 1 / spread);
    }
    for (uint32_t i = 0; i < count; i++) {
        DVec3 edge = edge_of(polygon, i);
        double shrinking = dvec3_dot(dvec3_sub(mitres[i], mitres[(i + 1) % count]), edge);
        if (shrinking > 0) {
            distance =
                scalar_min(distance, MOST_SHRINKAGE * dvec3_length_squared(edge) / shrinking);
        }
    }
    Polygon inset = *polygon;
    for (uint32_t i = 0; i < count; i++) {
        inset.corners[i] = dvec3_add_scaled(polygon->corners[i], mitres[i], distance);
    }
    return inset;
}

Polygon polygon_cut(const Polygon *polygon, DVec3 direction, double limit)
{
    Polygon piece;
    piece.count = 0;
    piece.normal = polygon->normal;
    for (uint32_t i = 0; i < polygon->count && piece.count + 2 <= POLYGON_MAX_CORNERS; i++) {
        DVec3 from = polygon->corners[i];
        DVec3 to = polygon->corners[(i + 1) % polygon->count];
        double from_beyond = dvec3_dot(from, direction) - limit;
        double to_beyond = dvec3_dot(to, direction) - limit;
        if (from_beyond <= 0) {
            piece.corners[piece.count++] = from;
        }
        if (from_beyond * to_beyond < 0) {
            piece.corners[piece.count++] =
                dvec3_lerp(from, to, from_beyond / (from_beyond - to_beyond));
        }
    }
    return piece;
}
