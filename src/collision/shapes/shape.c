#include "collision/shapes/shape.h"

#include "collision/shapes/convex_hull.h"
#include "core/random.h"

#define ROCK_POINTS 40
#define ROCK_DEEPEST_DENT 0.78 // as a share of the radius
#define ROCK_SCATTER 0.22      // radians that a point may stray from its even spacing
#define GOLDEN_ANGLE 2.399963229728653

const char *const SHAPE_KIND_NAMES[SHAPE_KIND_COUNT] = {
    [SHAPE_BOX] = "box",     [SHAPE_TAPERED_BOX] = "tapered_box",
    [SHAPE_WEDGE] = "wedge", [SHAPE_PRISM] = "prism",
    [SHAPE_CONE] = "cone",   [SHAPE_HULL] = "hull",
    [SHAPE_ROCK] = "rock",
};

// Stretches and moves points to fill a box about the origin. Returns where the origin went.
static DVec3 fit_to_size(DVec3 *points, uint32_t count, DVec3 size)
{
    DVec3 low = points[0];
    DVec3 high = points[0];
    for (uint32_t i = 1; i < count; i++) {
        low = dvec3_min(low, points[i]);
        high = dvec3_max(high, points[i]);
    }
    DVec3 middle = dvec3_lerp(low, high, 0.5);
    DVec3 extent = dvec3_sub(high, low);
    DVec3 stretch = {size.x / extent.x, size.y / extent.y, size.z / extent.z};
    for (uint32_t i = 0; i < count; i++) {
        points[i] = dvec3_multiply(dvec3_sub(points[i], middle), stretch);
    }
    return dvec3_multiply(dvec3_negate(middle), stretch);
}

// The four corners of the back, then the four of the front.
static uint32_t box_points(DVec3 size, DVec3 *points)
{
    for (uint32_t i = 0; i < 8; i++) {
        DVec3 corner = {i & 1 ? 0.5 : -0.5, i & 2 ? 0.5 : -0.5, i & 4 ? -0.5 : 0.5};
        points[i] = dvec3_multiply(corner, size);
    }
    return 8;
}

// The back ring, then the front one, with a flat side at the bottom. Returns a point on the axis,
// which for an odd number of sides is below the middle of the extent.
static DVec3 prism_points(const ShapeDef *shape, DVec3 *points)
{
    for (uint32_t i = 0; i < shape->sides; i++) {
        double angle = (i + 0.5) * TAU / shape->sides;
        points[i] = dvec3(trig_sin(angle), -trig_cos(angle), 1);
        points[shape->sides + i] = dvec3(points[i].x, points[i].y, -1);
    }
    return fit_to_size(points, 2 * shape->sides, shape->size);
}

static void taper_front(const ShapeDef *shape, DVec3 axis, DVec3 *front, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        front[i].x = scalar_lerp(axis.x, front[i].x, shape->taper[0]) + shape->offset[0];
        front[i].y = scalar_lerp(axis.y, front[i].y, shape->taper[1]) + shape->offset[1];
    }
}

// A spiral spreads the points evenly over a ball, so that no seed gives a sliver.
static uint32_t rock_points(const ShapeDef *shape, DVec3 *points)
{
    Random random = random_seeded(shape->seed, 0);
    for (uint32_t i = 0; i < ROCK_POINTS; i++) {
        double height = 1 - (2.0 * i + 1) / ROCK_POINTS;
        double width = sqrt(1 - height * height);
        double angle = i * GOLDEN_ANGLE;
        DVec3 even = {width * trig_cos(angle), height, width * trig_sin(angle)};
        DVec3 direction = random_in_cone(&random, even, ROCK_SCATTER);
        points[i] = dvec3_scale(direction, random_range(&random, ROCK_DEEPEST_DENT, 1));
    }
    fit_to_size(points, ROCK_POINTS, shape->size);
    return ROCK_POINTS;
}

static uint32_t unmirrored_points(const ShapeDef *shape, DVec3 *points)
{
    switch (shape->kind) {
    case SHAPE_TAPERED_BOX:
        box_points(shape->size, points);
        taper_front(shape, DVEC3_ZERO, points + 4, 4);
        return 8;
    case SHAPE_WEDGE:
        box_points(shape->size, points);
        return 6; // all but the top of the front
    case SHAPE_PRISM:
        taper_front(shape, prism_points(shape, points), points + shape->sides, shape->sides);
        return 2 * shape->sides;
    case SHAPE_CONE: {
        DVec3 axis = prism_points(shape, points);
        points[shape->sides] = dvec3(axis.x, axis.y, -shape->size.z / 2);
        return shape->sides + 1;
    }
    case SHAPE_HULL:
        for (uint32_t i = 0; i < shape->point_count; i++) {
            points[i] = shape->points[i];
        }
        return shape->point_count;
    case SHAPE_ROCK:
        return rock_points(shape, points);
    default:
        return box_points(shape->size, points);
    }
}

uint32_t shape_points(const ShapeDef *shape, DVec3 points[SHAPE_MAX_POINTS])
{
    uint32_t count = unmirrored_points(shape, points);
    for (uint32_t i = 0; shape->mirrored && i < count; i++) {
        points[i].x = -points[i].x;
    }
    return count;
}

static Quat revolution(const ShapeDef *shape)
{
    double angle = radians_from_degrees(shape->revolve);
    return quat_from_rotation_vector(dvec3(0, 0, shape->mirrored ? angle : -angle));
}

Quat shape_orientation(const ShapeDef *shape)
{
    DVec3 angles = dvec3_scale(shape->rotation, radians_from_degrees(1));
    double handedness = shape->mirrored ? 1 : -1;
    Quat pitch = quat_from_rotation_vector(dvec3(angles.x, 0, 0));
    Quat yaw = quat_from_rotation_vector(dvec3(0, handedness * angles.y, 0));
    Quat roll = quat_from_rotation_vector(dvec3(0, 0, handedness * angles.z));
    return quat_multiply(revolution(shape), quat_multiply(yaw, quat_multiply(pitch, roll)));
}

DVec3 shape_origin(const ShapeDef *shape)
{
    DVec3 position = shape->position;
    position.x = shape->mirrored ? -position.x : position.x;
    return quat_rotate(revolution(shape), position);
}

static bool validate_points(const ShapeDef *shape, Error *error)
{
    if (shape->point_count < 4 || shape->point_count > SHAPE_MAX_POINTS) {
        return FAIL(error, "a hull needs 4 to %d points, found %u", SHAPE_MAX_POINTS,
                    shape->point_count);
    }
    for (uint32_t i = 0; i < shape->point_count; i++) {
        if (!dvec3_is_finite(shape->points[i])) {
            return FAIL(error, "point %u is not finite", i);
        }
    }
    return true;
}

static bool validate_measures(const ShapeDef *shape, Error *error)
{
    DVec3 size = shape->size;
    if (!dvec3_is_finite(size) || size.x <= 0 || size.y <= 0 || size.z <= 0) {
        return FAIL(error, "the size must be above 0 on every axis");
    }
    bool has_sides = shape->kind == SHAPE_PRISM || shape->kind == SHAPE_CONE;
    if (has_sides && (shape->sides < 3 || shape->sides > SHAPE_MAX_SIDES)) {
        return FAIL(error, "a %s needs 3 to %d sides, found %u", SHAPE_KIND_NAMES[shape->kind],
                    SHAPE_MAX_SIDES, shape->sides);
    }
    bool has_taper = shape->kind == SHAPE_PRISM || shape->kind == SHAPE_TAPERED_BOX;
    for (int axis = 0; has_taper && axis < 2; axis++) {
        if (!(shape->taper[axis] >= 0 && shape->taper[axis] <= 1)) {
            return FAIL(error, "the taper must be from 0 to 1");
        }
        if (!isfinite(shape->offset[axis])) {
            return FAIL(error, "the offset is not finite");
        }
    }
    return true;
}

bool shape_validate(const ShapeDef *shape, Error *error)
{
    if ((uint32_t)shape->kind >= SHAPE_KIND_COUNT) {
        return FAIL(error, "unknown kind of shape");
    }
    if (!dvec3_is_finite(shape->position) || !dvec3_is_finite(shape->rotation) ||
        !isfinite(shape->revolve)) {
        return FAIL(error, "the position or the rotation is not finite");
    }
    bool is_hull = shape->kind == SHAPE_HULL;
    if (!(is_hull ? validate_points(shape, error) : validate_measures(shape, error))) {
        return false;
    }
    DVec3 points[SHAPE_MAX_POINTS];
    uint32_t count = shape_points(shape, points);
    if (!convex_hull_has_volume(points, count)) {
        return FAIL(error, "the shape has no volume: its points lie in one plane");
    }
    return true;
}
