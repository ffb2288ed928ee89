// The dashboard: five screens in their housings, the coaming over them with its lamps, and the
// panel below. Places are in the pixels of cockpit_design_point.
#include "render/cockpit/cabin.h"
#include "render/rgb.h"

enum {
    HALF_COAMING = 6,
    COAMING_POINTS = 2 * HALF_COAMING,
    LADDER_RUNGS = 10
};

static const double BEZEL = 0.0125;
static const double BACKLIGHT = 0.011;
static const double FLOOR = -1.05;
static const vec3s ALARM_COLOUR = {{2.4F, 0.06F, 0.02F}};
static const vec3s LOCK_COLOUR = {{1.8F, 0.8F, 0.05F}};

// From the middle to the right: pixels right and up, and the rise with a wrap of 1.
static const double COAMING[HALF_COAMING][3] = {{104, -199, 0},  {126, -188, 0},  {392, -186, 11},
                                                {410, -184, 13}, {622, -181, 34}, {860, -185, 30}};

// Its height at some distance to either side.
static double coaming_height(const CockpitDesign *design, double right)
{
    int i = 1;
    while (i + 1 < HALF_COAMING && COAMING[i][0] < fabs(right)) {
        i++;
    }
    const double *from = COAMING[i - 1];
    const double *to = COAMING[i];
    double share = scalar_max((fabs(right) - from[0]) / (to[0] - from[0]), 0);
    return scalar_lerp(from[1] + design->wrap * from[2], to[1] + design->wrap * to[2], share);
}

static double coaming_right(int index)
{
    bool is_left = index < HALF_COAMING;
    int point = scalar_round(is_left ? HALF_COAMING - 1 - index : index - HALF_COAMING, 0,
                             HALF_COAMING - 1);
    return is_left ? -COAMING[point][0] : COAMING[point][0];
}

static void add_screen(const CabinBuilder *builder, CockpitScreen screen)
{
    const CabinPalette *palette = &builder->palette;
    bool is_visored = builder->design->style == COCKPIT_VISORED;
    Polygon picture = cabin_mesh_polygon(builder->design->screens[screen], 4);
    Polygon rim = polygon_inset(&picture, -0.002);
    Polygon outer = polygon_inset(&picture, -BEZEL);
    Polygon glass = cabin_mesh_chamfer(&rim, 0.007);
    Polygon lip = cabin_mesh_shift(polygon_inset(&glass, -0.003), dvec3_scale(glass.normal, 0.005));
    outer = cabin_mesh_chamfer(&outer, is_visored ? 0.022 : 0.013);
    Polygon back = cabin_mesh_shift(outer, dvec3(0, -0.012, -0.05));

    CabinFinish lit = {rgb(0.003, 0.0036, 0.0046),
                       0.025,
                       0.6,
                       rgb_scale(rgb_mix(palette->light.emission, rgb(1, 1, 1), 0.15), BACKLIGHT),
                       LAMP_SCREEN + screen,
                       .is_fine = true};
    cabin_mesh_add_face(builder->mesh, &lit, &glass);
    cabin_mesh_add_loft(builder->mesh, &palette->black, &lip, &glass);
    cabin_mesh_add_loft(builder->mesh, is_visored ? &palette->paint : &palette->lining, &outer,
                        &lip);
    cabin_mesh_add_loft(builder->mesh, &palette->lining, &back, &outer);
}

// A lit strip down the pillar between two screens, which keeps its shape when the sun is ahead.
static void add_divider(const CabinBuilder *builder, CockpitScreen left)
{
    const DVec3 *before = builder->design->screens[left];
    const DVec3 *after = builder->design->screens[left + 1];
    DVec3 top = dvec3_lerp(before[1], after[0], 0.5);
    DVec3 bottom = dvec3_lerp(before[2], after[3], 0.5);
    DVec3 path[2] = {dvec3_scale(dvec3_lerp(top, bottom, 0.16), 0.985),
                     dvec3_scale(dvec3_lerp(top, bottom, 0.88), 0.985)};
    CabinFinish strip = builder->palette.light;
    strip.emission = rgb_scale(strip.emission, 0.45);
    cabin_mesh_add_beam(builder->mesh,
                        &(CabinBeam){path, 2, 0.017, 0, 0.02, &builder->palette.paint,
                                     &builder->palette.black, &strip});
}

// It lies on the face of the coaming.
static void add_lamp(const CabinBuilder *builder, const CabinFinish *finish, double from, double to)
{
    DVec3 corners[4];
    for (int i = 0; i < 4; i++) {
        double right = i == 1 || i == 2 ? to : from;
        double up = coaming_height(builder->design, right) + (i < 2 ? -2.5 : 2.5);
        corners[i] = cockpit_design_dash_point(builder->design, right + (i < 2 ? 0 : right * 0.004),
                                               up, 0.036);
    }
    Polygon lamp = cabin_mesh_polygon(corners, 4);
    cabin_mesh_add_face(builder->mesh, finish, &lamp);
}

static void add_lamps(const CabinBuilder *builder, int side)
{
    CabinFinish lamp = builder->palette.light;
    lamp.lamp = side < 0 ? LAMP_THRUST : LAMP_GUNS;
    lamp.albedo = rgb_scale(lamp.emission, 0.02);
    for (int rung = 0; rung < LADDER_RUNGS; rung++) {
        lamp.threshold = (rung + 0.5) / LADDER_RUNGS;
        add_lamp(builder, &lamp, side * (146 + 14 * rung), side * (156 + 14 * rung));
    }
    lamp = (CabinFinish){rgb(0.04, 0.004, 0.003), .emission = ALARM_COLOUR, .lamp = LAMP_ALARM,
                         .is_fine = true};
    add_lamp(builder, &lamp, side * 52, side * 94);
    lamp.lamp = side < 0 ? LAMP_HIT_LEFT : LAMP_HIT_RIGHT;
    add_lamp(builder, &lamp, side * 450, side * 590);
    lamp = (CabinFinish){rgb(0.035, 0.02, 0.003), .emission = LOCK_COLOUR, .lamp = LAMP_LOCK,
                         .is_fine = true};
    add_lamp(builder, &lamp, side * 3, side * 45);
}

// Between two points of the coaming: the deck beyond it, the wall behind the screens, and the
// panel under them.
static void add_bay(const CabinBuilder *builder, int index)
{
    enum {
        PROW,
        DECK,
        TOP,
        BOTTOM,
        LEDGE,
        KNEE,
        FOOT,
        ROWS
    };
    const CockpitDesign *design = builder->design;
    double rise = design->kind == COCKPIT_LIGHT || design->kind == COCKPIT_BRIDGE ? 12 : 24;
    DVec3 points[ROWS][2];
    for (int end = 0; end < 2; end++) {
        double right = coaming_right(index + end);
        double up = coaming_height(design, right);
        points[DECK][end] =
            cockpit_design_dash_point(builder->design, 0.97 * right, up + rise, -0.24);
        points[PROW][end] = dvec3_add(points[DECK][end], dvec3(0, -0.5, -0.1));
        points[TOP][end] = cockpit_design_dash_point(builder->design, right, up, -0.012);
        points[BOTTOM][end] =
            cockpit_design_dash_point(builder->design, 1.03 * right, -366, -0.012);
        points[LEDGE][end] = dvec3_add(points[BOTTOM][end], dvec3(0, -0.07, 0.1));
        points[KNEE][end] = dvec3_add(points[LEDGE][end], dvec3(0, -0.04, -0.005));
        points[FOOT][end] = dvec3(points[KNEE][end].x, FLOOR, points[KNEE][end].z - 0.2);
    }
    const CabinPalette *palette = &builder->palette;
    CabinFinish wall = palette->black;
    wall.is_fine = true;
    CabinFinish ledge_finish = palette->lining;
    ledge_finish.albedo = rgb_scale(ledge_finish.albedo, 0.4); // so that it does not dazzle
    const CabinFinish *finishes[ROWS - 1] = {&palette->black, &palette->paint, &wall,
                                             &ledge_finish,   &palette->paint, &palette->black};
    for (int row = 0; row + 1 < ROWS; row++) {
        cabin_mesh_add_quad(builder->mesh, finishes[row], points[row][0], points[row][1],
                            points[row + 1][1], points[row + 1][0]);
    }
    DVec3 across = dvec3_sub(points[LEDGE][1], points[LEDGE][0]);
    if (dvec3_length(across) > 0.2) {
        DVec3 front = dvec3_lerp(points[LEDGE][0], points[LEDGE][1], 0.5);
        DVec3 back = dvec3_lerp(points[BOTTOM][0], points[BOTTOM][1], 0.5);
        CabinPlane ledge = {dvec3_lerp(front, back, 0.45), dvec3_direction(across, DVEC3_RIGHT),
                            dvec3_direction(dvec3_sub(back, front), DVEC3_UP)};
        cabin_add_switches(builder, &ledge, 0.7 * dvec3_length(across), 0.07, (uint32_t)index);
    }
}

// A raised vent on the deck.
static void add_cowl(const CabinBuilder *builder, int side)
{
    const CockpitDesign *design = builder->design;
    DVec3 path[2];
    for (int end = 0; end < 2; end++) {
        double right = side * (end == 0 ? 215 : 345);
        path[end] = cockpit_design_dash_point(builder->design, right,
                                              coaming_height(design, right) + 19, -0.07);
    }
    cabin_mesh_add_beam(builder->mesh,
                        &(CabinBeam){path, 2, 0.026, 0, 0.1, &builder->palette.trim,
                                     &builder->palette.lining, &builder->palette.black});
}

static void add_spikes(const CabinBuilder *builder, int side)
{
    static const double SPIKES[][2] = {{150, 46}, {215, 38}, {402, 74}}; // pixels right, and tall
    for (size_t i = 0; i < COUNT_OF(SPIKES); i++) {
        double right = side * SPIKES[i][0];
        double up = coaming_height(builder->design, right);
        DVec3 path[2] = {
            cockpit_design_dash_point(builder->design, right, up + 3, 0.0),
            cockpit_design_dash_point(builder->design, 0.9 * right, up + SPIKES[i][1], -0.2)};
        cabin_mesh_add_beam(builder->mesh,
                            &(CabinBeam){path, 2, 0.036, 0.002, 0.03, &builder->palette.paint,
                                         &builder->palette.trim, NULL});
    }
}

void cabin_add_dashboard(const CabinBuilder *builder)
{
    const CockpitDesign *design = builder->design;
    for (CockpitScreen screen = 0; screen < COCKPIT_SCREEN_COUNT; screen++) {
        add_screen(builder, screen);
        if (screen > 0) {
            add_divider(builder, screen - 1);
        }
    }
    DVec3 coaming[COAMING_POINTS];
    for (int i = 0; i < COAMING_POINTS; i++) {
        double right = coaming_right(i);
        coaming[i] =
            cockpit_design_dash_point(builder->design, right, coaming_height(design, right), 0.03);
    }
    cabin_mesh_add_beam(builder->mesh,
                        &(CabinBeam){coaming, COAMING_POINTS, 0.023, 0, 0.05,
                                     &builder->palette.lining, &builder->palette.black, NULL});
    for (int side = -1; side <= 1; side += 2) {
        add_lamps(builder, side);
        if (design->style == COCKPIT_VISORED) {
            add_spikes(builder, side);
        } else if (design->kind != COCKPIT_LIGHT && design->kind != COCKPIT_BRIDGE) {
            add_cowl(builder, side);
        }
    }
    for (int i = 0; i + 1 < COAMING_POINTS; i++) {
        add_bay(builder, i);
    }
}
