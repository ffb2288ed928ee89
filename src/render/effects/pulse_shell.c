#include "render/effects/pulse_shell.h"

#include <stdlib.h>

#include "render/noise.h"
#include "render/rgb.h"
#include "sim/tick.h"

enum {
    LATITUDES = 20, // steps from pole to pole
    STEPS_PER_SIDE = 8
};

static const double LINE_PIXELS = 2.6;
static const double FULL_PIXELS = 300; // of radius, below which the lines crowd and are dimmed
static const double FEWEST_SKIN_PIXELS = 30; // of radius
static const double FEWEST_CELL_PIXELS = 26; // for the four rows of one quad
static const double NEAR_FADE = 40;          // metres

PulseShell pulse_shell_of(const View *view, const ViewShip *ship)
{
    const ViewPulse *pulse = &ship->pulse;
    return (PulseShell){
        .pose = view_ship_pose(view, ship),
        .shape = pulse_shape_make(pulse->sides),
        .angle = (double)pulse->angle - (double)pulse->turn_rate * (1 - view->blend) * TICK_SECONDS,
        .radius = scalar_lerp((double)pulse->previous_radius, (double)pulse->radius, view->blend),
        .width = (double)pulse->width,
        .colour = rgb_deepen(rgb_mix(rgb_full(ship->team_colour), rgb(0.7, 1, 1), 0.25)),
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

// The shell fades where it passes the camera, so that it never blinds.
static double presence(const PulseShell *shell, DVec3 eye)
{
    return shell->brightness * ease(0, NEAR_FADE, dvec3_length(eye));
}

// The skin shows where it is seen edge on, and near the ship's plane.
static Knot skin_knot(const PulseShell *shell, const Scene *scene, double bearing, int step)
{
    DVec3 eye = eye_of(shell, scene, shell->radius, bearing, latitude_of(step));
    DVec3 normal =
        dvec3_direction(dvec3_sub(eye, scene_point(scene, shell->pose.position)), DVEC3_UP);
    double grazing = 1 - fabs(dvec3_dot(normal, dvec3_direction(eye, DVEC3_UP)));
    double strength = 0.8 * pow(grazing, 5) + 0.16 * ease(2, 0, abs(step - LATITUDES / 2));
    return (Knot){
        eye, 0,
        ink_faded(ink_glow(rgb_scale(shell->colour, 0.7), 0), strength * presence(shell, eye))};
}

static void show_skin_between(Sprites *sprites, const Knot *left, const Knot *right)
{
    const double across = SPRITE_CELLS_ACROSS;
    const double up = SPRITE_CELLS_UP;
    // Cells that are too small to see would sparkle.
    double pixels =
        dvec3_distance(left[0].eye, left[1].eye) / scene_pixel(sprites->scene, left->eye);
    SpriteShape shape = pixels > FEWEST_CELL_PIXELS ? SPRITE_CELLS : SPRITE_FLAT;
    sprites_add_quad(sprites, &(Quad){{
                                  sprite_vertex(shape, left[0].eye, -across, -up, left[0].ink),
                                  sprite_vertex(shape, right[0].eye, across, -up, right[0].ink),
                                  sprite_vertex(shape, right[1].eye, across, up, right[1].ink),
                                  sprite_vertex(shape, left[1].eye, -across, up, left[1].ink),
                              }});
}

static void show_skin(const PulseShell *shell, Sprites *sprites)
{
    uint32_t columns = shell->shape.sides * STEPS_PER_SIDE;
    Knot meridians[2][LATITUDES + 1];
    for (uint32_t column = 0; column <= columns; column++) {
        for (int step = 0; step <= LATITUDES; step++) {
            meridians[column % 2][step] =
                skin_knot(shell, sprites->scene, TAU * column / columns, step);
        }
        for (int step = 0; column > 0 && step < LATITUDES; step++) {
            show_skin_between(sprites, &meridians[1 - column % 2][step],
                              &meridians[column % 2][step]);
        }
    }
}

static Knot line_knot(const PulseShell *shell, const Scene *scene, DVec3 eye, double strength)
{
    double pixel = scene_pixel(scene, eye) * scene_enlargement(scene);
    double spacing = scalar_min(
        (0.15 + shell->radius / (FULL_PIXELS * pixel)) * scalar_square(scene->emphasis), 1);
    Ink ink = ink_glow(rgb_scale(shell->colour, 1.6 * strength), 0.5 * strength * strength);
    return (Knot){eye, LINE_PIXELS * pixel, ink_faded(ink, spacing * presence(shell, eye))};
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
    Knot knots[STEPS_PER_SIDE + 1];
    for (int step = 0; step <= STEPS_PER_SIDE; step++) {
        double bearing = TAU * (side + (double)step / STEPS_PER_SIDE) / shell->shape.sides;
        knots[step] = line_knot(shell, sprites->scene,
                                eye_of(shell, sprites->scene, radius, bearing, latitude), strength);
    }
    sprites_add_ribbon(sprites, SPRITE_DOT, knots, STEPS_PER_SIDE + 1);
}

// The band that strikes, where it cuts the ship's plane.
static void show_band(const PulseShell *shell, Sprites *sprites, uint32_t side, double inner)
{
    // To a camera in that plane it would be a sheet over half the sky.
    double height = fabs(pose_to_local(&shell->pose, sprites->scene->shot.camera.position).y);
    Ink ink = ink_faded(ink_glow(shell->colour, 0),
                        scalar_min(shell->brightness, 1) * ease(0, NEAR_FADE, height));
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
    DVec3 eye = scene_point(sprites->scene, shell->pose.position);
    if (!scene_sees(sprites->scene, eye, shell->radius)) {
        return;
    }
    if (shell->radius > FEWEST_SKIN_PIXELS * scene_pixel(sprites->scene, eye)) {
        show_skin(shell, sprites);
    }
    double inner = scalar_max(shell->radius - shell->width, 0);
    for (uint32_t side = 0; side < shell->shape.sides; side++) {
        show_rib(shell, sprites, TAU * side / shell->shape.sides);
        show_band(shell, sprites, side, inner);
        show_edge(shell, sprites, inner, side, 0, 0.2);
        for (int ring = -2; ring <= 2; ring++) {
            show_edge(shell, sprites, shell->radius, side, ring * PI / 6, ring == 0 ? 1.2 : 0.12);
        }
    }
}
