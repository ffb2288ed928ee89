#include "render/cockpit/cockpit.h"

#include "core/memory.h"
#include "render/camera/obstacles.h"
#include "render/cockpit/cockpit_pass.h"
#include "render/gl/gpu.h"

static const double SUN_DISTANCE = 4000;  // metres beyond which nothing shades a cabin
static const double SMALLEST_SHADE = 1.5; // in radii of the ship that is shaded
static const double SHADE_SECONDS = 0.08;

// Every cabin is solid below this line, in the pixels of cockpit_design_point.
static const double COVERED_HALF_WIDTH = 720;
static const double COVERED_HEIGHT = -222;
static const double COVERED_DEPTH = 0.8;

struct Cockpit {
    CockpitPass *pass;
    ShipHandle ship; // NO_SHIP while the camera is outside
    CockpitBlows blows;
    CockpitDraw draw;
    double drawn_at; // on the effects' clock
    Sprites sparks;
};

Cockpit *cockpit_create(ShaderLibrary *shaders)
{
    Cockpit *cockpit = MEMORY_NEW(MEMORY_RENDER, Cockpit, 1);
    cockpit->pass = cockpit_pass_create(shaders);
    return cockpit;
}

void cockpit_destroy(Cockpit *cockpit)
{
    cockpit_pass_destroy(cockpit->pass);
    sprites_free(&cockpit->sparks);
    memory_free(cockpit);
}

void cockpit_reset(Cockpit *cockpit)
{
    cockpit->ship = NO_SHIP;
    cockpit->blows = (CockpitBlows){0};
}

void cockpit_advance(Cockpit *cockpit, const View *view, double now, double seconds)
{
    ShipHandle ship = cockpit->ship != NO_SHIP ? cockpit->ship : view->cockpit.ship;
    cockpit_state_advance(&cockpit->blows, view, ship, now, seconds);
}

// The cabin darkens as the ship passes behind a rock, a hulk or a larger ship.
static double sunlight_on(const Cockpit *cockpit, const View *view, const ViewShip *ship, DVec3 eye,
                          double now)
{
    DVec3 sun = dvec3_add_scaled(eye, dvec3_from_float(view->sky.sun_direction), SUN_DISTANCE);
    double least_radius = SMALLEST_SHADE * (double)view_model_of(view, ship)->radius;
    double light = obstacles_free_share(view, least_radius, 0, eye, sun) < 1 ? 0 : 1;
    double seconds = cockpit->ship == ship->handle ? now - cockpit->drawn_at : HUGE_VAL;
    return scalar_approach(cockpit->draw.sunlight, light, fabs(seconds) / SHADE_SECONDS);
}

// Those below a line that is on the dashboard all along, if it crosses the whole picture.
static int hidden_rows(const CockpitDraw *draw, const RenderShot *shot)
{
    float lowest = 0;
    for (int side = -1; side <= 1; side += 2) {
        DVec3 end = cockpit_design_point(side * COVERED_HALF_WIDTH, COVERED_HEIGHT, COVERED_DEPTH);
        ScreenPoint seen = camera_project(&shot->camera, shot->width, shot->height,
                                          cockpit_placement_to_world(&draw->placement, end));
        if (seen.depth <= 0 || (side < 0 ? seen.x > 0 : seen.x < (float)shot->width)) {
            return 0;
        }
        lowest = float_max(lowest, seen.y);
    }
    return scalar_round(shot->height - (double)lowest, 0, shot->height);
}

void cockpit_prepare(Cockpit *cockpit, const View *view, Scene *scene)
{
    const RenderShot *shot = &scene->shot;
    const ViewShip *ship = view ? view_find_present(view, shot->inside) : NULL;
    if (!ship) {
        cockpit->ship = NO_SHIP;
        return;
    }
    CockpitDraw draw = {.model = view_model_of(view, ship),
                        .team_colour = ship->team_colour,
                        .design = cockpit_design_make(view_model_of(view, ship)),
                        .sun_direction = dvec3_from_float(view->sky.sun_direction)};
    draw.placement = cockpit_design_place(&draw.design, view_ship_pose(view, ship), &shot->camera,
                                          (double)shot->width / shot->height);
    draw.sunlight = sunlight_on(cockpit, view, ship, draw.placement.pose.position, scene->time);
    sprites_begin(&cockpit->sparks, scene);
    draw.lighting = cockpit_state_show(&cockpit->blows, view, ship, &draw.design, &draw.placement,
                                       &cockpit->sparks);
    cockpit->ship = ship->handle;
    cockpit->draw = draw;
    cockpit->drawn_at = scene->time;
    scene->hidden_rows = hidden_rows(&draw, shot);
}

void cockpit_draw_shadows(Cockpit *cockpit, Scene *scene)
{
    if (cockpit->ship != NO_SHIP) {
        cockpit_pass_prepare(cockpit->pass, scene, &cockpit->draw);
    }
}

void cockpit_draw_solid(Cockpit *cockpit, Scene *scene)
{
    if (cockpit->ship != NO_SHIP) {
        cockpit_pass_draw_solid(cockpit->pass, scene, &cockpit->draw);
    }
}

void cockpit_draw_overlays(Cockpit *cockpit, Scene *scene, SpritePass *sprite_pass)
{
    if (cockpit->ship != NO_SHIP) {
        cockpit_pass_draw_lines(cockpit->pass, scene, &cockpit->draw);
        glDepthFunc(GL_ALWAYS);
        sprite_pass_draw(sprite_pass, scene, sprites_finish(&cockpit->sparks));
        glDepthFunc(GL_GEQUAL);
    }
}
