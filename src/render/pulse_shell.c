#include "render/pulse_shell.h"

#include "render/colour.h"
#include "render/noise.h"
#include "sim/tick.h"

enum {
    LATITUDES = 16, // steps from pole to pole
    STEPS_A_SIDE = 4
};

static const double LINE_PIXELS = 2.2;
static const double FULL_PIXELS = 300;  // of radius, below which the lines crowd and are dimmed
static const double LINE_WIDTH = 0.004; // of the radius

PulseShell pulse_shell_of(const View *view, const ViewShip *ship)
{
    const ViewPulse *pulse = &ship->pulse;
    return (PulseShell){
        .pose = view_ship_pose(view, ship),
        .shape = pulse_shape_make(pulse->sides),
        .angle = (double)pulse->angle - (double)pulse->turn_rate * (1 - view->blend) * TICK_SECONDS,
        .radius = scalar_lerp((double)pulse->previous_radius, (double)pulse->radius, view->blend),
        .width = (double)pulse->width,
        .colour =
            colour_deepen(colour_mix(colour_full(ship->team_colour), colour_rgb(0.7, 1, 1), 0.25)),
        .brightness = 1,
    };
}

DVec3 pulse_shell_point(const PulseShell *shell, double radius, double bearing, double latitude)
{
    DVec3 outwards = dvec3(-sin(shell->angle + bearing), 0, -cos(shell->angle + bearing));
    double correction = pulse_shape_correction(&shell->shape, shell->angle, outwards);
    return dvec3_add_scaled(dvec3(0, radius * sin(latitude), 0), outwards,
                            radius * cos(latitude) * correction);
}

static DVec3 eye_of(const PulseShell *shell, const Scene *scene, double radius, double bearing,
                    double latitude)
{
    return scene_point(
        scene, pose_to_world(&shell->pose, pulse_shell_point(shell, radius, bearing, latitude)));
}

static double latitude_of(int step)
{
    return PI * ((double)step / LATITUDES - 0.5);
}

// The skin shows where it is seen edge on, and near the ship's plane.
static SpriteVertex skin_vertex(const PulseShell *shell, const Scene *scene, double bearing,
                                int step)
{
    DVec3 eye = eye_of(shell, scene, shell->radius, bearing, latitude_of(step));
    DVec3 normal =
        dvec3_direction(dvec3_sub(eye, scene_point(scene, shell->pose.position)), DVEC3_UP);
    double grazing = 1 - fabs(dvec3_dot(normal, dvec3_direction(eye, DVEC3_UP)));
    double belt = step == LATITUDES / 2 ? 0.06 : 0;
    Ink ink = ink_faded(ink_glow(colour_scale(shell->colour, 0.3), 0),
                        shell->brightness * (0.6 * pow(grazing, 5) + belt));
    return sprite_vertex(SPRITE_FLAT, eye, 0, 0, ink);
}

static void show_skin(const PulseShell *shell, Sprites *sprites)
{
    uint32_t columns = shell->shape.sides * STEPS_A_SIDE;
    SpriteVertex meridians[2][LATITUDES + 1];
    for (uint32_t column = 0; column <= columns; column++) {
        SpriteVertex *here = meridians[column % 2];
        const SpriteVertex *last = meridians[1 - column % 2];
        for (int step = 0; step <= LATITUDES; step++) {
            here[step] = skin_vertex(shell, sprites->scene, TAU * column / columns, step);
            if (column > 0 && step > 0) {
                sprites_add_quad(sprites,
                                 &(Quad){{last[step - 1], here[step - 1], here[step], last[step]}});
            }
        }
    }
}

static Knot line_knot(const PulseShell *shell, const Scene *scene, DVec3 eye, double strength)
{
    double pixel = scene_pixel(scene, eye);
    Ink ink = ink_glow(colour_scale(shell->colour, 1.6 * strength), 0.5 * strength * strength);
    return (Knot){eye, scalar_max(LINE_WIDTH * shell->radius, LINE_PIXELS * pixel),
                  ink_faded(ink, shell->brightness *
                                     scalar_min(0.25 + shell->radius / (FULL_PIXELS * pixel), 1))};
}

static void show_rib(const PulseShell *shell, Sprites *sprites, double bearing)
{
    Knot knots[2 * LATITUDES + 1];
    for (int step = 0; step <= 2 * LATITUDES; step++) {
        double latitude = PI * (step / (2.0 * LATITUDES) - 0.5);
        DVec3 eye = eye_of(shell, sprites->scene, shell->radius, bearing, latitude);
        knots[step] = line_knot(shell, sprites->scene, eye, 0.12 + 0.6 * pow(cos(latitude), 4));
    }
    sprites_add_ribbon(sprites, SPRITE_DOT, knots, 2 * LATITUDES + 1);
}

// One side of the polygon at some latitude. It is straight, and cut up only to pass the camera.
static void show_edge(const PulseShell *shell, Sprites *sprites, double radius, uint32_t side,
                      double latitude, double strength)
{
    Knot knots[STEPS_A_SIDE + 1];
    for (int step = 0; step <= STEPS_A_SIDE; step++) {
        double bearing = TAU * (side + (double)step / STEPS_A_SIDE) / shell->shape.sides;
        knots[step] = line_knot(shell, sprites->scene,
                                eye_of(shell, sprites->scene, radius, bearing, latitude), strength);
    }
    sprites_add_ribbon(sprites, SPRITE_DOT, knots, STEPS_A_SIDE + 1);
}

// The band that strikes, where it cuts the ship's plane.
static void show_band(const PulseShell *shell, Sprites *sprites, uint32_t side, double inner)
{
    Ink ink = ink_faded(ink_glow(colour_scale(shell->colour, 0.35), 0), shell->brightness);
    Quad quad;
    for (uint32_t i = 0; i < 4; i++) {
        bool is_outer = i < 2;
        double bearing = TAU * (side + (i == 1 || i == 2)) / shell->shape.sides;
        DVec3 eye = eye_of(shell, sprites->scene, is_outer ? shell->radius : inner, bearing, 0);
        quad.corners[i] =
            sprite_vertex(SPRITE_FLAT, eye, 0, 0, ink_faded(ink, is_outer ? 1 : 0.05));
    }
    sprites_add_quad(sprites, &quad);
}

void pulse_shell_show(const PulseShell *shell, Sprites *sprites)
{
    if (!scene_sees(sprites->scene, scene_point(sprites->scene, shell->pose.position),
                    shell->radius)) {
        return;
    }
    show_skin(shell, sprites);
    double inner = scalar_max(shell->radius - shell->width, 0);
    for (uint32_t side = 0; side < shell->shape.sides; side++) {
        show_rib(shell, sprites, TAU * side / shell->shape.sides);
        show_band(shell, sprites, side, inner);
        show_edge(shell, sprites, inner, side, 0, 0.2);
        for (int ring = -3; ring <= 3; ring++) {
            show_edge(shell, sprites, shell->radius, side, ring * PI / 8, ring == 0 ? 1.3 : 0.14);
        }
    }
}
