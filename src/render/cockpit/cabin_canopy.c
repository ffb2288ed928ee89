// A fighter's cockpit: a lattice of hoops and rails over a tub. The front hoop frames the fight,
// and is laid out in the pixels of cockpit_design_point; the others are copies further aft.
#include "render/cockpit/cabin.h"

enum {
    HALF_HOOP = 5, // from the sill to the crown
    HOOP_POINTS = 2 * HALF_HOOP - 1,
    HOOP_COUNT = 4
};

static const double FRONT_DEPTH = 1.1;
static const double FLOOR = -1.05;

// Each hoop's width and height as shares of the front one's, and its place along the cabin.
static const DVec3 HOOPS[HOOP_COUNT] = {
    {1, 1, -FRONT_DEPTH}, {1.02, 1.04, -0.45}, {0.85, 1, 0.3}, {0.5, 0.62, 0.95}};

// Bit n stands for point n of a half hoop, or for the stretch from it to the next.
typedef struct Lattice {
    double front[HALF_HOOP][2];
    unsigned bow;    // the stretches of the front hoop that have a beam
    unsigned rails;  // the points from which one runs aft
    unsigned plated; // the stretches behind which there is armour, and not glass
    double width;    // of a beam
} Lattice;

// clang-format off
static const Lattice GLAZED[COCKPIT_BRIDGE] = {
    [COCKPIT_LIGHT] = {{{415, -215}, {452, -40}, {478, 160}, {470, 420}, {0, 560}},
                       0x7, 0x09, 0x0, 0.034},
    [COCKPIT_MEDIUM] = {{{405, -215}, {478, -10}, {412, 205}, {225, 342}, {0, 356}},
                        0xF, 0x0B, 0x0, 0.052},
    [COCKPIT_HEAVY] = {{{430, -215}, {520, -105}, {520, 190}, {385, 312}, {0, 312}},
                       0xF, 0x0F, 0xD, 0.075},
    [COCKPIT_BOMBER] = {{{235, -215}, {395, -85}, {395, 150}, {215, 305}, {0, 305}},
                        0xF, 0x1F, 0x0, 0.04},
};
static const Lattice VISORED[COCKPIT_BRIDGE] = {
    [COCKPIT_LIGHT] = {{{330, -215}, {560, -20}, {470, 200}, {330, 430}, {0, 640}},
                       0x7, 0x0B, 0x0, 0.04},
    [COCKPIT_MEDIUM] = {{{340, -215}, {555, 30}, {385, 280}, {130, 372}, {0, 330}},
                        0xF, 0x17, 0x4, 0.058},
    [COCKPIT_HEAVY] = {{{380, -215}, {585, -30}, {505, 205}, {190, 330}, {0, 285}},
                       0xF, 0x1F, 0xD, 0.075},
    [COCKPIT_BOMBER] = {{{250, -215}, {470, -10}, {410, 175}, {205, 262}, {0, 345}},
                        0xF, 0x0F, 0x4, 0.056},
};
// clang-format on

typedef struct Canopy {
    const CabinBuilder *builder;
    const Lattice *lattice;
    DVec3 nodes[HOOP_COUNT][HOOP_POINTS]; // from the right sill over to the left
} Canopy;

// The point of a half hoop that a point of a whole one mirrors.
static unsigned folded(int point)
{
    return (unsigned)(point < HALF_HOOP ? point : HOOP_POINTS - 1 - point);
}

static bool has_stretch(unsigned mask, int point)
{
    return mask >> u32_min(folded(point), folded(point + 1)) & 1;
}

static void place_nodes(Canopy *canopy)
{
    double widening = 0.94 + 0.16 * canopy->builder->design->breadth;
    for (int point = 0; point < HOOP_POINTS; point++) {
        const double *pixels = canopy->lattice->front[folded(point)];
        DVec3 front = cockpit_design_point(widening * pixels[0], pixels[1], FRONT_DEPTH);
        for (int hoop = 0; hoop < HOOP_COUNT; hoop++) {
            DVec3 node = dvec3(front.x * HOOPS[hoop].x, front.y * HOOPS[hoop].y, HOOPS[hoop].z);
            if (folded(point) == 0 && hoop > 0) {
                node = dvec3(0.82 * HOOPS[hoop].x, front.y - 0.06, node.z);
            }
            // The windscreen is raked.
            node.z += hoop == 0 ? 0.22 * scalar_max(front.y, 0) : 0;
            node = hoop == 0 ? dvec3_scale(front, node.z / front.z) : node;
            canopy->nodes[hoop][point] = cabin_mirrored(node, point < HALF_HOOP ? 1 : -1);
        }
    }
}

static void add_hoop(const Canopy *canopy, int hoop, unsigned stretches)
{
    const CabinPalette *palette = &canopy->builder->palette;
    CabinBeam beam = {.width = canopy->lattice->width,
                      .depth = 1.5 * canopy->lattice->width,
                      .body = &palette->paint,
                      .face = &palette->lining,
                      .inlay = hoop == 0 ? &palette->black : &palette->trim};
    int first = 0;
    for (int point = 0; point < HOOP_POINTS; point++) {
        if (point + 1 == HOOP_POINTS || !has_stretch(stretches, point)) {
            beam.path = &canopy->nodes[hoop][first];
            beam.count = (uint32_t)(point - first + 1);
            if (beam.count > 1) {
                cabin_mesh_add_beam(canopy->builder->mesh, &beam);
            }
            first = point + 1;
        }
    }
}

// A collar round the front hoop, from `from` to `to` of the way along one stretch.
static void add_collar(const Canopy *canopy, int point, int towards, double from, double to,
                       const CabinFinish *face, const CabinFinish *inlay)
{
    const DVec3 *nodes = canopy->nodes[0];
    double width = canopy->lattice->width;
    DVec3 path[2] = {dvec3_lerp(nodes[point], nodes[towards], from),
                     dvec3_lerp(nodes[point], nodes[towards], to)};
    for (int end = 0; end < 2; end++) {
        path[end] = dvec3_scale(path[end], 1 - 0.22 * width);
    }
    cabin_mesh_add_beam(canopy->builder->mesh,
                        &(CabinBeam){path, 2, 1.22 * width, 0, 1.8 * width, face, face, inlay});
}

// A bolted plate over a joint.
static void add_gusset(const Canopy *canopy, int point)
{
    const CabinBuilder *builder = canopy->builder;
    const DVec3 *nodes = canopy->nodes[0];
    double width = canopy->lattice->width;
    DVec3 path[3];
    for (int i = 0; i < 3; i++) {
        DVec3 arm = dvec3_limit(dvec3_sub(nodes[point + i - 1], nodes[point]), 1.3 * width);
        path[i] = dvec3_scale(dvec3_add(nodes[point], arm), 1 - 0.22 * width);
    }
    cabin_mesh_add_beam(builder->mesh,
                        &(CabinBeam){path, 3, 1.25 * width, 0, 1.8 * width,
                                     &builder->palette.lining, &builder->palette.paint, NULL});
    CabinFinish bolt = builder->palette.black;
    bolt.is_fine = true;
    for (int end = 0; end <= 2; end += 2) {
        CabinPlane plane = {dvec3_scale(dvec3_lerp(path[1], path[end], 0.6), 0.99), DVEC3_RIGHT,
                            DVEC3_UP};
        Polygon head = cabin_mesh_rectangle(&plane, 0, 0, 0.2 * width, 0.2 * width);
        head = cabin_mesh_chamfer(&head, 0.06 * width);
        cabin_mesh_add_face(builder->mesh, &bolt, &head);
    }
}

static void add_fang(const Canopy *canopy, int point)
{
    const CabinPalette *palette = &canopy->builder->palette;
    DVec3 root = canopy->nodes[0][point];
    DVec3 path[3] = {dvec3_scale(root, 1.01), dvec3_multiply(root, dvec3(0.99, 0.99, 1.08)),
                     dvec3_multiply(root, dvec3(0.94, 0.88, 1.2))};
    double width = canopy->lattice->width;
    cabin_mesh_add_beam(canopy->builder->mesh, &(CabinBeam){path, 3, 1.5 * width, 0.002, width,
                                                            &palette->paint, &palette->trim, NULL});
}

static void decorate_bow(const Canopy *canopy)
{
    const CabinPalette *palette = &canopy->builder->palette;
    bool is_visored = canopy->builder->design->style == COCKPIT_VISORED;
    for (int point = 1; point + 1 < HOOP_POINTS; point++) {
        if (!has_stretch(canopy->lattice->bow, point) ||
            !has_stretch(canopy->lattice->bow, point - 1) || folded(point) == HALF_HOOP - 1) {
            continue;
        }
        add_gusset(canopy, point);
        if (is_visored) {
            add_fang(canopy, point);
        }
        if (folded(point) == 1) {
            int above = point < HALF_HOOP ? point + 1 : point - 1;
            add_collar(canopy, point, above, 0.3, 0.62, &palette->lining, &palette->light);
            add_collar(canopy, point, 2 * point - above, 0.4, 0.55, &palette->trim, NULL);
        }
    }
}

static void add_rail(const Canopy *canopy, int point)
{
    const CabinPalette *palette = &canopy->builder->palette;
    DVec3 path[HOOP_COUNT];
    for (int hoop = 0; hoop < HOOP_COUNT; hoop++) {
        path[hoop] = dvec3_scale(canopy->nodes[hoop][point], 1.012);
    }
    double width = folded(point) == 0 ? 0.09 : 0.75 * canopy->lattice->width;
    cabin_mesh_add_beam(canopy->builder->mesh,
                        &(CabinBeam){path, HOOP_COUNT, width, 0, 0.6 * width, &palette->paint,
                                     &palette->lining,
                                     folded(point) == 0 ? &palette->trim : &palette->black});
}

static void add_plating(const Canopy *canopy, int point)
{
    const CabinBuilder *builder = canopy->builder;
    for (int hoop = 0; hoop + 1 < HOOP_COUNT; hoop++) {
        const DVec3 *fore = &canopy->nodes[hoop][point];
        const DVec3 *aft = &canopy->nodes[hoop + 1][point];
        // The second bay is left as a skylight, or the sun would never come in.
        if (hoop == 1 && folded(point) > 0 && folded(point + 1) > 0) {
            continue;
        }
        DVec3 corners[4] = {fore[0], fore[1], aft[1], aft[0]};
        for (int i = 0; i < 4; i++) {
            corners[i] = dvec3_scale(corners[i], 1.035);
        }
        Polygon plate = cabin_mesh_polygon(corners, 4);
        Polygon pad = polygon_inset(&plate, 0.04);
        cabin_mesh_add_face(builder->mesh, &builder->palette.black, &plate);
        CabinFinish padding = builder->palette.lining;
        padding.is_fine = true;
        pad = cabin_mesh_add_block(builder->mesh, &padding, &pad, 0.018, 0.012);
        if (hoop == 0) {
            DVec3 across = dvec3_direction(dvec3_sub(fore[1], fore[0]), DVEC3_RIGHT);
            across = dvec3_direction(dvec3_reject(across, pad.normal), across);
            CabinPlane plane = {polygon_middle(&pad), across, dvec3_cross(pad.normal, across)};
            plane.origin =
                dvec3_add_scaled(plane.origin, dvec3_reject(DVEC3_FORWARD, pad.normal), 0.11);
            cabin_add_switches(builder, &plane, 0.5 * dvec3_distance(fore[0], fore[1]), 0.1,
                               (uint32_t)(20 + point));
        }
    }
}

// A console under the sill, the wall below it, and half of the floor.
static void add_tub_side(const Canopy *canopy, int side)
{
    const CabinBuilder *builder = canopy->builder;
    const CabinPalette *palette = &builder->palette;
    for (int hoop = 0; hoop + 1 < HOOP_COUNT; hoop++) {
        DVec3 rows[5][2];
        for (int end = 0; end < 2; end++) {
            DVec3 sill = cabin_mirrored(canopy->nodes[hoop + end][0], side);
            rows[0][end] = dvec3_scale(sill, 1.03);
            rows[1][end] = dvec3(0.97 * sill.x, -0.62, sill.z);
            rows[2][end] = dvec3(side * 0.36, -0.72, sill.z);
            rows[3][end] = dvec3(side * 0.34, FLOOR, sill.z);
            rows[4][end] = dvec3(0, FLOOR, sill.z);
        }
        const CabinFinish *finishes[] = {&palette->lining, &palette->lining, &palette->black,
                                         &palette->black};
        for (size_t row = 0; row < COUNT_OF(finishes); row++) {
            cabin_mesh_add_quad(builder->mesh, finishes[row], rows[row][0], rows[row][1],
                                rows[row + 1][1], rows[row + 1][0]);
        }
    }
    CabinPlane console = {dvec3(side * 0.56, -0.662, -0.12), DVEC3_FORWARD,
                          dvec3_direction(dvec3(side * 0.4, 0.1, 0), DVEC3_UP)};
    cabin_add_switches(builder, &console, 0.3, 0.13, (uint32_t)(40 + side));
}

static void add_seat(const Canopy *canopy)
{
    const CabinBuilder *builder = canopy->builder;
    const DVec3 *aft = canopy->nodes[HOOP_COUNT - 1];
    cabin_mesh_add_quad(builder->mesh, &builder->palette.lining, aft[0], aft[HOOP_POINTS - 1],
                        dvec3(-aft[0].x, FLOOR, aft[0].z), dvec3(aft[0].x, FLOOR, aft[0].z));
    CabinPlane plane = {dvec3(0, 0, 0.62), DVEC3_RIGHT, DVEC3_UP};
    Polygon back = cabin_mesh_rectangle(&plane, 0, -0.62, 0.56, 0.84);
    Polygon rest = cabin_mesh_rectangle(&plane, 0, -0.06, 0.24, 0.26);
    back = cabin_mesh_chamfer(&back, 0.12);
    rest = cabin_mesh_chamfer(&rest, 0.05);
    cabin_mesh_add_block(builder->mesh, &builder->palette.lining, &back, 0.12, 0.03);
    cabin_mesh_add_block(builder->mesh, &builder->palette.paint, &rest, 0.1, 0.02);
}

// The stick, on a console between the pilot's knees.
static void add_stick(const CabinBuilder *builder)
{
    static const DVec3 STICK[] = {{0, -0.8, -0.45}, {0, -0.64, -0.47}, {0, -0.5, -0.44}};
    static const DVec3 GRIP[] = {{0, -0.56, -0.425}, {0, -0.47, -0.43}, {0, -0.43, -0.46}};
    const CabinPalette *palette = &builder->palette;
    cabin_mesh_add_beam(builder->mesh, &(CabinBeam){STICK, COUNT_OF(STICK), 0.03, 0, 0.03,
                                                    &palette->metal, &palette->metal, NULL});
    cabin_mesh_add_beam(builder->mesh,
                        &(CabinBeam){GRIP, COUNT_OF(GRIP), 0.045, 0.06, 0.055, &palette->lining,
                                     &palette->black, &palette->trim});
    CabinPlane floor = {dvec3(0, FLOOR, -0.55), DVEC3_RIGHT, DVEC3_FORWARD};
    Polygon base = cabin_mesh_rectangle(&floor, 0, 0, 0.3, 0.6);
    cabin_mesh_add_block(builder->mesh, &palette->paint, &base, 0.26, 0.05);
    floor.origin = dvec3(0, FLOOR + 0.26, -0.66);
    cabin_add_switches(builder, &floor, 0.16, 0.2, 50);
}

void cabin_add_canopy(const CabinBuilder *builder)
{
    const CockpitDesign *design = builder->design;
    const Lattice *lattices = design->style == COCKPIT_VISORED ? VISORED : GLAZED;
    Lattice lattice = lattices[design->kind];
    if (design->style == COCKPIT_PLAIN) {
        lattice.rails = lattice.plated | 0x0F;
    }
    Canopy canopy = {.builder = builder, .lattice = &lattice};
    place_nodes(&canopy);
    decorate_bow(&canopy);
    add_hoop(&canopy, 0, lattice.bow);
    for (int hoop = design->kind == COCKPIT_LIGHT ? 2 : 1; hoop < HOOP_COUNT; hoop++) {
        add_hoop(&canopy, hoop, ~0U);
    }
    for (int point = 0; point < HOOP_POINTS; point++) {
        if (lattice.rails >> folded(point) & 1) {
            add_rail(&canopy, point);
        }
        if (point + 1 < HOOP_POINTS && has_stretch(lattice.plated, point)) {
            add_plating(&canopy, point);
        }
    }
    add_tub_side(&canopy, -1);
    add_tub_side(&canopy, 1);
    add_seat(&canopy);
    add_stick(builder);
}
