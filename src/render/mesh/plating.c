#include "render/mesh/plating.h"

#include "render/noise.h"

// Lengths are in tiles of the texture, so they suit any size of ship.
static const double LARGEST_PLATE = 0.25;
static const double NARROWEST_FACE = 0.11;
static const double PLATE_GAP = 0.007;
static const double PLATE_HEIGHT = 0.0045;
static const double MACHINE_SIZE = 0.035;

static const double SMALLEST_MACHINED_TILE = 18; // metres; a fighter's skin stays smooth

enum {
    MOST_CUTS = 7,
    MOST_INDICES = 600000, // in a mesh, past which faces stay plain
    MACHINES_PER_BAY = 5
};

static Polygon rectangle(const Brush *brush, DVec3 centre, DVec3 normal, double length,
                         double width)
{
    Polygon polygon;
    polygon.count = 4;
    polygon.normal = normal;
    DVec3 sideways = dvec3_cross(normal, brush->across);
    for (uint32_t i = 0; i < 4; i++) {
        DVec3 end = dvec3_add_scaled(centre, brush->across, i == 1 || i == 2 ? length : -length);
        polygon.corners[i] = dvec3_add_scaled(end, sideways, i >= 2 ? width : -width);
    }
    return polygon;
}

// An unarmoured bay, with boxes and ducts standing in it.
static void add_machinery(const Brush *brush, const Polygon *bay, uint32_t seed)
{
    Brush floor = *brush;
    floor.surface = MATERIAL_DARK;
    brush_block(&floor, bay, 0.3 * PLATE_HEIGHT * brush->tile, 0);
    double size = MACHINE_SIZE * brush->tile;
    for (uint32_t i = 0; i < MACHINES_PER_BAY; i++) {
        uint32_t key = 8 * i;
        DVec3 centre = polygon_middle(bay);
        centre = dvec3_add_scaled(centre, brush->across,
                                  (noise_hash(seed, key) - 0.5) * 0.7 *
                                      polygon_width(bay, brush->across));
        centre = dvec3_add_scaled(centre, brush->up,
                                  (noise_hash(seed, key + 1) - 0.5) * 0.7 *
                                      polygon_width(bay, brush->up));
        double room = 0.8 * polygon_clearance(bay, centre);
        if (room < 0.25 * size) {
            continue;
        }
        double length = scalar_min(size * (0.5 + 2 * noise_hash(seed, key + 2)), room);
        double width = scalar_min(size * (0.2 + 0.7 * noise_hash(seed, key + 3)), room);
        double height = size * (0.2 + 0.5 * noise_hash(seed, key + 4));
        Brush machine = *brush;
        machine.surface = i % 2 ? MATERIAL_DARK : MATERIAL_PAINT;
        machine.shade *= i % 2 ? 1.6 : 0.9;
        Polygon base = rectangle(brush, centre, bay->normal, length, width);
        brush_block(&machine, &base, height, 0.25 * height);
        if (i == 0) {
            // A work light, which gives the ship's size away on its shaded side.
            machine.surface = MATERIAL_GLOW;
            base = rectangle(brush, dvec3_add_scaled(centre, bay->normal, height), bay->normal,
                             0.5 * length, scalar_min(0.08 * size, 0.3 * width));
            brush_block(&machine, &base, 0.06 * size, 0);
        }
    }
}

static void add_plate(const Brush *brush, const Polygon *area, uint32_t seed)
{
    Polygon plate = polygon_inset(area, PLATE_GAP * brush->tile);
    double kind = noise_hash(seed, 100);
    bool can_be_bare = brush->surface != MATERIAL_LIGHT;
    if (kind < 0.2 && can_be_bare && brush->tile > SMALLEST_MACHINED_TILE) {
        add_machinery(brush, &plate, seed);
    } else if (kind > 0.42) {
        Brush plate_brush = *brush;
        // So much bright paint would make a big ship a toy.
        bool is_gaudy = brush->surface == MATERIAL_TRIM && brush->tile > SMALLEST_MACHINED_TILE;
        plate_brush.surface = is_gaudy && kind < 0.7 ? MATERIAL_PAINT : brush->surface;
        plate_brush.shade *= 0.82 + 0.45 * noise_hash(seed, 101);
        double height = PLATE_HEIGHT * brush->tile * (kind > 0.85 ? 2 : 1);
        brush_block(&plate_brush, &plate, height, height);
    }
}

static void divide(const Brush *brush, const Polygon *area, uint32_t seed, int cuts_left)
{
    if (area->count < 3) {
        return;
    }
    // Plates run lengthwise.
    double length = 0.6 * polygon_width(area, brush->across);
    double width = polygon_width(area, brush->up);
    if (cuts_left == 0 || scalar_max(length, width) < LARGEST_PLATE * brush->tile) {
        add_plate(brush, area, seed);
        return;
    }
    DVec3 direction = length > width ? brush->across : brush->up;
    double shift = 0.3 * (noise_hash(seed, 102) - 0.5) * polygon_width(area, direction);
    double limit = dvec3_dot(polygon_middle(area), direction) + shift;
    Polygon piece = polygon_cut(area, direction, limit);
    divide(brush, &piece, 2 * seed + 1, cuts_left - 1);
    piece = polygon_cut(area, dvec3_negate(direction), -limit);
    divide(brush, &piece, 2 * seed + 2, cuts_left - 1);
}

static Polygon between(const Brush *brush, const Polygon *face, double start, double end)
{
    Polygon piece = polygon_cut(face, brush->grain, end);
    return polygon_cut(&piece, dvec3_negate(brush->grain), -start);
}

// A broad band of the team's colour, and a thin pale one.
static void add_stripe(Brush brush, const Polygon *face, double start, double width)
{
    brush.layer++;
    brush.surface = MATERIAL_TRIM;
    Polygon band = between(&brush, face, start, start + 0.62 * width);
    brush_polygon(&brush, &band);
    brush.surface = MATERIAL_LIGHT;
    band = between(&brush, face, start + 0.76 * width, start + width);
    brush_polygon(&brush, &band);
}

static void add_relief(const Brush *brush, const Polygon *face, uint32_t seed)
{
    if (face->count >= 3 && brush->mesh->index_count < MOST_INDICES &&
        2 * polygon_clearance(face, polygon_middle(face)) > NARROWEST_FACE * brush->tile) {
        Polygon area = polygon_inset(face, PLATE_GAP * brush->tile);
        divide(brush, &area, seed, MOST_CUTS);
    }
}

void plating_add(const Brush *brush, const Polygon *face, const Plating *plating)
{
    uint32_t seed = plating->seed + (uint32_t)scalar_round(
                                        5 * fabs(face->normal.x) + 17 * face->normal.y + 40, 0, 80);
    Brush shifted = *brush;
    shifted.origin =
        dvec3_add_scaled(brush->origin, brush->across, noise_hash(seed, 103) * brush->tile);
    shifted.origin =
        dvec3_add_scaled(shifted.origin, brush->up, noise_hash(seed, 104) * brush->tile);
    brush_polygon(&shifted, face);

    double stripe_end = plating->stripe_start + plating->stripe_width;
    if (plating->stripe_width > 0) {
        add_stripe(shifted, face, plating->stripe_start, plating->stripe_width);
    }
    bool is_armour = brush->surface == MATERIAL_PAINT || brush->surface == MATERIAL_LIGHT ||
                     brush->surface == MATERIAL_DARK || brush->surface == MATERIAL_TRIM;
    if (plating->relief && is_armour && plating->stripe_width > 0) {
        Polygon piece = polygon_cut(face, brush->grain, plating->stripe_start);
        add_relief(&shifted, &piece, seed);
        piece = polygon_cut(face, dvec3_negate(brush->grain), -stripe_end);
        add_relief(&shifted, &piece, ~seed);
    } else if (plating->relief && is_armour) {
        add_relief(&shifted, face, seed);
    }
}
