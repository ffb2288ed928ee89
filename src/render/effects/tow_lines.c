#include "render/effects/tow_lines.h"

#include "render/rgb.h"

enum {
    LINE_PIECES = 16,
    LINE_LAMPS = 6
};

static const double LINE_RADIUS = 0.35; // metres
static const double FEWEST_LINE_PIXELS = 1.5;
static const double LAMP_SECONDS = 0.6; // in which a lamp runs on to where the next one was
static const double NEAREST_DEPTH = 4;  // metres from the camera, within which it is not drawn

// Each end lies inside a hull, which hides it.
static void show_line(const DrawLists *lists, DVec3 tug, DVec3 load)
{
    const Scene *scene = lists->scene;
    double depths[2] = {-tug.z - NEAREST_DEPTH, -load.z - NEAREST_DEPTH};
    if (depths[0] <= 0 && depths[1] <= 0) {
        return;
    }
    double crossing = depths[0] * depths[1] < 0 ? depths[0] / (depths[0] - depths[1]) : 0;
    double first = depths[0] > 0 ? 0 : crossing;
    double last = depths[1] > 0 ? 1 : crossing;
    vec3s amber = rgb(1, 0.62, 0.12);
    Knot knots[LINE_PIECES + 1];
    for (uint32_t i = 0; i <= LINE_PIECES; i++) {
        DVec3 eye = dvec3_lerp(tug, load, scalar_lerp(first, last, (double)i / LINE_PIECES));
        knots[i] =
            (Knot){eye, scalar_max(LINE_RADIUS, scene_least_size(scene, eye, FEWEST_LINE_PIXELS)),
                   ink_glow(rgb_scale(amber, 1.3), 0.2)};
    }
    sprites_add_ribbon(lists->sprites, SPRITE_DOT, knots, COUNT_OF(knots));
    for (uint32_t i = 0; i < LINE_LAMPS; i++) {
        double along = 1 - (i + fmod(scene->time / LAMP_SECONDS, 1)) / LINE_LAMPS;
        if (along > first && along < last) {
            sprites_add_disc(lists->sprites, SPRITE_GLOW, dvec3_lerp(tug, load, along),
                             4 * LINE_RADIUS, 0, ink_glow(rgb_scale(amber, 2), 0.8));
        }
    }
}

void tow_lines_show(const DrawLists *lists)
{
    const View *view = lists->view;
    for (const ViewShip *tug = view->ships; tug < view->ships + view->ship_count; tug++) {
        const ViewShip *load = view_towed_by(view, tug);
        if (load) {
            show_line(lists, scene_point(lists->scene, view_ship_pose(view, tug).position),
                      scene_point(lists->scene, view_ship_pose(view, load).position));
        }
    }
}
