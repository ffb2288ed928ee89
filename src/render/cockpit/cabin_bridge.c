// A big ship's bridge: a ring of raked windows under a beamed roof, with the crew at their
// stations. The captain looks out over the dashboard from the middle of it.
#include "render/cockpit/cabin.h"
#include "render/rgb.h"

enum {
    MOST_MULLIONS = 22,
    FIGURE_SIDES = 8
};

static const double SILL_RADIUS = 1.9;
static const double HEAD_RADIUS = 2.05; // the windows lean out
static const double SKYLIGHT_RADIUS = 1.5;
static const double BOSS_RADIUS = 0.6; // of the ring in which the rafters meet
static const double SILL = -0.62;
static const double FLOOR = -1.0;
static const double PLATFORM = -0.95;  // that the crew's chairs stand on
static const double FRONT_PANE = 0.42; // radians either side of the bow, with no mullion

typedef struct Room {
    const CabinBuilder *builder;
    double bearings[MOST_MULLIONS]; // radians to the right, from the first right of the bow
    int count;
    double height; // of the windows' head
} Room;

static DVec3 room_point(double bearing, double radius, double height)
{
    return dvec3(radius * sin(bearing), height, -radius * cos(bearing));
}

static void add_ring(const Room *room, double radius, double height, CabinBeam beam)
{
    DVec3 path[MOST_MULLIONS + 1];
    for (int i = 0; i <= room->count; i++) {
        path[i] = room_point(room->bearings[(i + room->count / 2) % room->count], radius, height);
    }
    beam.path = path;
    beam.count = (uint32_t)room->count + 1;
    cabin_mesh_add_beam(room->builder->mesh, &beam);
}

// It runs on under the roof as a rafter.
static void add_mullion(const Room *room, double bearing)
{
    const CabinPalette *palette = &room->builder->palette;
    bool is_visored = room->builder->design->style == COCKPIT_VISORED;
    double outwards = bearing < PI ? 1 : -1;
    double knee = is_visored ? 0.14 * outwards : 0.025 * outwards;
    DVec3 path[] = {room_point(bearing, SILL_RADIUS, SILL),
                    room_point(bearing + knee, HEAD_RADIUS, is_visored ? 0.15 : -0.25),
                    room_point(bearing + 0.4 * knee, HEAD_RADIUS, room->height - 0.26),
                    room_point(bearing - 0.06 * outwards, HEAD_RADIUS - 0.16, room->height - 0.03),
                    room_point(bearing - 0.06 * outwards, BOSS_RADIUS, room->height + 0.05)};
    double width = room->builder->design->style == COCKPIT_GLAZED ? 0.075 : 0.1;
    cabin_mesh_add_beam(room->builder->mesh,
                        &(CabinBeam){path, COUNT_OF(path), width, 0, 0.14, &palette->paint,
                                     &palette->lining, &palette->light});
    if (is_visored) {
        DVec3 fang[] = {path[3],
                        room_point(bearing - 0.12 * outwards, HEAD_RADIUS, room->height - 0.34)};
        cabin_mesh_add_beam(
            room->builder->mesh,
            &(CabinBeam){fang, 2, 0.13, 0.002, 0.1, &palette->trim, &palette->trim, NULL});
    }
}

// The wall, the floor and the roof between two mullions.
static void add_bay(const Room *room, double from, double to)
{
    const CabinBuilder *builder = room->builder;
    const CabinPalette *palette = &builder->palette;
    const double rows[][2] = {{0, FLOOR},
                              {SILL_RADIUS, FLOOR},
                              {SILL_RADIUS + 0.03, SILL},
                              {HEAD_RADIUS + 0.03, room->height},
                              {SKYLIGHT_RADIUS, room->height + 0.1}};
    const CabinFinish *finishes[] = {&palette->lining, &palette->black, NULL, &palette->lining};
    for (size_t row = 0; row < COUNT_OF(finishes); row++) {
        const double *low = rows[row];
        const double *high = rows[row + 1];
        if (finishes[row]) {
            cabin_mesh_add_quad(builder->mesh, finishes[row], room_point(from, low[0], low[1]),
                                room_point(to, low[0], low[1]), room_point(to, high[0], high[1]),
                                room_point(from, high[0], high[1]));
        }
    }
}

// Sweeps rings of a height, a half width and a half depth about an upright axis.
static void add_figure(const CabinBuilder *builder, const CabinFinish *finish, DVec3 foot,
                       double bearing, const DVec3 *rings, size_t count)
{
    Quat turn = quat_from_rotation_vector(dvec3(0, -bearing, 0));
    Polygon below = {0};
    for (size_t ring = 0; ring < count; ring++) {
        Polygon above = {.count = FIGURE_SIDES, .normal = DVEC3_UP};
        for (int i = 0; i < FIGURE_SIDES; i++) {
            double angle = TAU * (i + 0.5) / FIGURE_SIDES;
            DVec3 local =
                dvec3(rings[ring].y * cos(angle), rings[ring].x, -rings[ring].z * sin(angle));
            above.corners[i] = dvec3_add(foot, quat_rotate(turn, local));
        }
        if (ring > 0) {
            cabin_mesh_add_loft(builder->mesh, finish, &below, &above);
        }
        below = above;
    }
    cabin_mesh_add_face(builder->mesh, finish, &below);
}

static void add_station_screen(const CabinBuilder *builder, double bearing, uint32_t key)
{
    CabinPlane plane = {room_point(bearing, SILL_RADIUS - 0.14, -0.27),
                        room_point(bearing + PI / 2, 1, 0),
                        dvec3_direction(room_point(bearing, 0.3, 1), DVEC3_UP)};
    Polygon housing = cabin_mesh_rectangle(&plane, 0, -0.07, 0.36, 0.36);
    housing = cabin_mesh_chamfer(&housing, 0.03);
    cabin_mesh_add_block(builder->mesh, &builder->palette.lining, &housing, 0.02, 0.012);
    plane.origin = dvec3_add_scaled(plane.origin, housing.normal, 0.022);
    CabinFinish lit = builder->palette.light;
    lit.emission = rgb_scale(lit.emission, 0.07);
    Polygon screen = cabin_mesh_rectangle(&plane, 0, 0, 0.31, 0.17);
    cabin_mesh_add_face(builder->mesh, &lit, &screen);
    plane.origin = dvec3_add_scaled(plane.origin, housing.normal, 0.002);
    lit.emission = rgb_scale(lit.emission, 7);
    for (uint32_t line = 0; line < 10; line++) {
        double length = 0.04 + 0.013 * ((key * 5 + line * line * 3) % 7);
        double left = line < 5 ? -0.14 : 0.015;
        Polygon text = cabin_mesh_rectangle(&plane, left + length / 2, 0.06 - 0.028 * (line % 5),
                                            length, 0.009);
        cabin_mesh_add_face(builder->mesh, &lit, &text);
    }
}

// One of the crew, seen from behind at a screen.
static void add_station(const CabinBuilder *builder, double bearing, uint32_t key)
{
    static const DVec3 CHAIR[] = {{-0.05, 0.1, 0.1},   {0, 0.025, 0.025},    {0.26, 0.025, 0.025},
                                  {0.29, 0.115, 0.06}, {0.35, 0.115, 0.025}, {0.53, 0.1, 0.018},
                                  {0.56, 0.07, 0.012}};
    static const DVec3 BODY[] = {{0.3, 0.09, 0.06},
                                 {0.56, 0.125, 0.06},
                                 {0.64, 0.12, 0.05},
                                 {0.675, 0.04, 0.035},
                                 {0.7, 0.028, 0.028}};
    static const DVec3 HELMET[] = {{0.685, 0.036, 0.04},
                                   {0.715, 0.052, 0.058},
                                   {0.76, 0.054, 0.06},
                                   {0.792, 0.038, 0.043},
                                   {0.803, 0.015, 0.017}};
    const CabinPalette *palette = &builder->palette;
    CabinFinish helmet = palette->paint;
    helmet.albedo = rgb_add(helmet.albedo, rgb(0.2, 0.2, 0.2));
    double seat = bearing + (bearing > 0 ? 0.075 : -0.075);
    add_figure(builder, &palette->lining, room_point(seat, 1.43, PLATFORM), seat, CHAIR,
               COUNT_OF(CHAIR));
    add_figure(builder, &palette->trim, room_point(seat, 1.5, PLATFORM), seat, BODY,
               COUNT_OF(BODY));
    add_figure(builder, &helmet, room_point(seat, 1.51, PLATFORM), seat, HELMET, COUNT_OF(HELMET));
    add_station_screen(builder, bearing, key);
}

// A row of lamps under the roof, either side of the middle.
static void add_roof_lamps(const Room *room, int side)
{
    CabinFinish lamp = room->builder->palette.light;
    lamp.emission = rgb_add(lamp.emission, rgb(0.5, 0.5, 0.5));
    for (int i = 0; i < room->count / 2 - 1; i++) {
        double bearing = side * (room->bearings[i] + room->bearings[i + 1]) / 2;
        CabinPlane roof = {room_point(bearing, 1.85, room->height),
                           room_point(bearing + PI / 2, 1, 0), room_point(bearing, 1, 0)};
        Polygon face = cabin_mesh_rectangle(&roof, 0, 0, 0.24, 0.05);
        cabin_mesh_add_face(room->builder->mesh, &lamp, &face);
    }
}

void cabin_add_bridge(const CabinBuilder *builder)
{
    const CockpitDesign *design = builder->design;
    const CabinPalette *palette = &builder->palette;
    Room room = {.builder = builder,
                 .count = 2 * scalar_round(7 + 4 * design->breadth, 7, MOST_MULLIONS / 2),
                 .height = 0.92 + 0.07 * design->breadth};
    double front = FRONT_PANE + 0.02 * design->breadth;
    for (int i = 0; i < room.count; i++) {
        room.bearings[i] = front + (TAU - 2 * front) * i / (room.count - 1);
    }
    for (int side = -1; side <= 1; side += 2) {
        add_roof_lamps(&room, side);
        for (int i = 0; i < (design->breadth > 0.4 ? 3 : 2); i++) {
            add_station(builder, side * (0.56 + 0.5 * i), (uint32_t)(2 * i + 1 + side));
        }
    }
    for (int i = 0; i < room.count; i++) {
        add_mullion(&room, room.bearings[i]);
    }
    add_ring(&room, HEAD_RADIUS, room.height,
             (CabinBeam){.width = 0.12,
                         .depth = 0.1,
                         .body = &palette->paint,
                         .face = &palette->lining,
                         .inlay = &palette->black});
    add_ring(
        &room, SILL_RADIUS, SILL,
        (CabinBeam){.width = 0.09, .depth = 0.1, .body = &palette->paint, .face = &palette->trim});
    add_ring(
        &room, BOSS_RADIUS, room.height + 0.02,
        (CabinBeam){.width = 0.16, .depth = 0.12, .body = &palette->paint, .face = &palette->trim});
    if (design->style == COCKPIT_PLAIN) {
        add_ring(
            &room, HEAD_RADIUS + 0.02, room.height - 0.26,
            (CabinBeam){
                .width = 0.05, .depth = 0.06, .body = &palette->paint, .face = &palette->trim});
    }
    for (int i = 0; i < room.count; i++) {
        add_bay(&room, room.bearings[i], room.bearings[(i + 1) % room.count]);
    }
}
