// The tactical map's backdrop: the reach of the side's sensors, the grid, and the arena's edge.
#include <string.h>

#include "core/random.h"
#include "ui/screens/command/map_state.h"

#define VOID_COLOUR ((Colour){0.004F, 0.007F, 0.02F, 1})
#define SENSED_COLOUR ((Colour){0.018F, 0.06F, 0.19F, 1})
#define RIM_COLOUR ((Colour){0.07F, 0.24F, 0.66F, 1})
#define GRID_COLOUR ((Colour){0.42F, 0.66F, 1, 1})

#define RIM_SHARE 0.3F       // of a sphere's radius, over which it brightens towards its edge
#define WIDEST_RIM 150.0F    // units
#define LEAST_RING_GAP 70.0  // units
#define FIRST_TOLERANCE 0.03 // of a sphere's radius, by which it may stand out and be left undrawn

enum {
    MOST_DISCS = 14, // each may cover the screen, which is slow in software
    RIM_STEPS = 22,
    RING_SEGMENTS = 96,
    PLANE_STEPS = 20,
    STARS = 2400,
    GRID_REACH = 9,
    COMPASS_TICKS = 72
};

typedef struct Disc {
    vec2s centre;
    float radius;
} Disc;

void map_draw_line(const MapPass *pass, DVec3 from, DVec3 to, float width, Colour colour)
{
    vec2s ends[2];
    if (map_camera_project_line(&pass->state->camera, from, to, ends)) {
        canvas_line(pass->ui->canvas, ends[0], ends[1], width, colour);
    }
}

static DVec3 on_ring(DVec3 centre, double radius, double angle)
{
    return dvec3_add_scaled(centre, dvec3(sin(angle), 0, -cos(angle)), radius);
}

void map_draw_ring(const MapPass *pass, DVec3 centre, double radius, float width, Colour colour)
{
    vec2s points[RING_SEGMENTS + 1];
    size_t count = 0;
    for (int i = 0; i <= RING_SEGMENTS; i++) {
        MapSpot spot = map_camera_project(&pass->state->camera,
                                          on_ring(centre, radius, TAU * i / RING_SEGMENTS));
        if (spot.units_a_metre > 0) {
            points[count++] = spot.at;
        }
        if (spot.units_a_metre == 0 || i == RING_SEGMENTS) {
            if (count > 1) {
                canvas_polyline(pass->ui->canvas, points, count, width, colour);
            }
            count = 0;
        }
    }
}

void map_draw_stalk(const MapPass *pass, DVec3 point, Colour colour)
{
    const MapCamera *camera = &pass->state->camera;
    DVec3 foot = map_camera_foot_of(camera, point);
    MapSpot spot = map_camera_project(camera, foot);
    map_draw_line(pass, point, foot, THIN_LINE, colour_faded(colour, point.y < foot.y ? 0.55F : 1));
    if (spot.units_a_metre > 0) {
        canvas_stroke_ellipse(pass->ui->canvas, spot.at,
                              vec2_at(4, 4 * (float)sin(camera->now.tilt)), THIN_LINE, colour);
    }
}

// Leaves out the spheres that lie within others, or nearly. False if there are still too many.
static bool choose_spheres(const SensorPicture *picture, double tolerance,
                           SensorSphere chosen[MOST_DISCS], uint32_t *count)
{
    *count = 0;
    for (uint32_t i = 0; i < picture->sphere_count; i++) {
        const SensorSphere *sphere = &picture->spheres[i];
        bool placed = false;
        for (uint32_t j = 0; j < *count && !placed; j++) {
            double apart = dvec3_distance(sphere->centre, chosen[j].centre);
            placed = apart <= fabs(sphere->radius - chosen[j].radius) + tolerance * sphere->radius;
            chosen[j] = placed && sphere->radius > chosen[j].radius ? *sphere : chosen[j];
        }
        if (!placed && *count == MOST_DISCS) {
            return false;
        }
        if (!placed) {
            chosen[(*count)++] = *sphere;
        }
    }
    return true;
}

static float rim_width(Disc disc)
{
    return float_min(disc.radius * RIM_SHARE, WIDEST_RIM);
}

// False if one of them fills the screen.
static bool project_spheres(const MapPass *pass, Disc discs[MOST_DISCS], uint32_t *count)
{
    const MapCamera *camera = &pass->state->camera;
    SensorSphere spheres[MOST_DISCS];
    uint32_t chosen = 0;
    double tolerance = FIRST_TOLERANCE;
    while (!choose_spheres(&pass->state->map.picture, tolerance, spheres, &chosen)) {
        tolerance *= 1.5;
    }
    float corner = hypotf(camera->screen.width, camera->screen.height) / 2;
    *count = 0;
    for (uint32_t i = 0; i < chosen; i++) {
        double sine = spheres[i].radius / dvec3_distance(spheres[i].centre, camera->lens.position);
        MapSpot spot = map_camera_project(camera, spheres[i].centre);
        if (sine > 0.99) {
            return false;
        }
        Disc disc = {spot.at,
                     spot.units_a_metre * (float)(spheres[i].radius / sqrt(1 - sine * sine))};
        float offset = glms_vec2_distance(disc.centre, rect_centre(camera->screen));
        if (disc.radius - rim_width(disc) > offset + corner) {
            return false;
        }
        if (disc.radius > 0 && disc.radius > offset - corner) {
            discs[(*count)++] = disc;
        }
    }
    return true;
}

// Opaque rings from the outside in, each step for all the spheres at once, so that they run
// together into one shape with one rim.
static void draw_sensor_reach(const MapPass *pass)
{
    Canvas *canvas = pass->ui->canvas;
    Disc discs[MOST_DISCS];
    uint32_t count = 0;
    if (pass->state->map.picture.sees_all || !project_spheres(pass, discs, &count)) {
        canvas_fill_rect(canvas, pass->ui->bounds, SENSED_COLOUR);
        return;
    }
    canvas_fill_rect(canvas, pass->ui->bounds, VOID_COLOUR);
    for (uint32_t i = 0; i < count; i++) {
        canvas_stroke_circle(canvas, discs[i].centre, discs[i].radius, 3,
                             colour_mix(RIM_COLOUR, GRID_COLOUR, 0.45F));
    }
    for (int step = 0; step < RIM_STEPS; step++) {
        float outer = powf((float)step / RIM_STEPS, 2);
        float inner = powf((float)(step + 1) / RIM_STEPS, 2);
        Colour colour =
            colour_mix(SENSED_COLOUR, RIM_COLOUR, powf(1 - (float)step / RIM_STEPS, 1.5F));
        for (uint32_t i = 0; i < count; i++) {
            float rim = rim_width(discs[i]);
            canvas_stroke_circle(canvas, discs[i].centre,
                                 discs[i].radius - rim * (outer + inner) / 2 - 1,
                                 rim * (inner - outer) + 2, colour);
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        canvas_fill_circle(canvas, discs[i].centre, discs[i].radius - rim_width(discs[i]),
                           SENSED_COLOUR);
    }
}

// The least of 1, 2, 5, 10 and so on that is no smaller.
static double round_step(double least)
{
    double decade = pow(10, floor(log10(least)));
    double digit = least / decade;
    return decade * (digit <= 1 ? 1 : digit <= 2 ? 2 : digit <= 5 ? 5 : 10);
}

// Crosses that stay put in space, so that the eye can follow a pan.
static void draw_crosses(const MapPass *pass, double step)
{
    DVec3 focus = pass->state->camera.now.focus;
    double arm = 4 * map_camera_metres_a_unit(&pass->state->camera);
    for (int row = -GRID_REACH; row <= GRID_REACH; row++) {
        for (int column = -GRID_REACH; column <= GRID_REACH; column++) {
            DVec3 at = dvec3((round(focus.x / step) + column) * step, focus.y,
                             (round(focus.z / step) + row) * step);
            float strength = 0.4F * (float)(1 - dvec3_distance(at, focus) / (GRID_REACH * step));
            if (strength > 0) {
                Colour colour = colour_faded(GRID_COLOUR, strength);
                map_draw_line(pass, dvec3(at.x - arm, at.y, at.z), dvec3(at.x + arm, at.y, at.z),
                              THIN_LINE, colour);
                map_draw_line(pass, dvec3(at.x, at.y, at.z - arm), dvec3(at.x, at.y, at.z + arm),
                              THIN_LINE, colour);
            }
        }
    }
}

static void draw_caption(const MapPass *pass, DVec3 point, const char *text, Colour colour)
{
    MapSpot spot = map_camera_project(&pass->state->camera, point);
    TextStyle style = {.size = 11, .colour = colour, .align = ALIGN_CENTRE, .tracking = 1};
    if (spot.units_a_metre > 0) {
        canvas_text(pass->ui->canvas, spot.at, &style, text);
    }
}

// It keeps its size on the screen, and gives bearings from -Z.
static void draw_compass(const MapPass *pass, double radius)
{
    DVec3 focus = pass->state->camera.now.focus;
    map_draw_ring(pass, focus, radius, FIRM_LINE, colour_faded(GRID_COLOUR, 0.55F));
    for (int i = 0; i < COMPASS_TICKS; i++) {
        double angle = TAU * i / COMPASS_TICKS;
        bool numbered = i % 6 == 0;
        map_draw_line(pass, on_ring(focus, radius, angle),
                      on_ring(focus, radius * (numbered ? 1.035 : 1.015), angle), THIN_LINE,
                      colour_faded(GRID_COLOUR, 0.55F));
        if (numbered) {
            char text[HUD_NUMBER_SIZE];
            text_format(text, sizeof text, "%03d", 360 * i / COMPASS_TICKS);
            map_draw_line(pass, on_ring(focus, radius * 0.06, angle), on_ring(focus, radius, angle),
                          THIN_LINE, colour_faded(GRID_COLOUR, 0.09F));
            draw_caption(pass, on_ring(focus, radius * 1.085, angle), text,
                         colour_faded(GRID_COLOUR, 0.8F));
        }
    }
}

// The plane glows towards the focus, in steps too faint to count.
static void draw_plane(const MapPass *pass, double radius)
{
    const MapCamera *camera = &pass->state->camera;
    vec2s outer[RING_SEGMENTS / 2 + 1];
    for (int step = 0; step <= PLANE_STEPS; step++) {
        vec2s inner[COUNT_OF(outer)];
        float share = (float)step / PLANE_STEPS;
        for (size_t i = 0; i < COUNT_OF(outer); i++) {
            double angle = 2 * TAU * (double)i / RING_SEGMENTS;
            inner[i] = map_camera_project(
                           camera, on_ring(camera->now.focus, radius * (double)(1 - share), angle))
                           .at;
            if (i > 0 && step > 0) {
                const vec2s quad[] = {outer[i - 1], outer[i], inner[i], inner[i - 1]};
                canvas_fill_facet(pass->ui->canvas, quad, COUNT_OF(quad),
                                  colour_faded(RIM_COLOUR, 0.1F + 0.22F * share));
            }
        }
        memcpy(outer, inner, sizeof outer);
    }
}

// They stay put in the sky, so that the eye can follow a turn.
static void draw_stars(const MapPass *pass)
{
    const MapCamera *camera = &pass->state->camera;
    Random random = random_seeded(pass->view->sky.seed, 0);
    for (int i = 0; i < STARS; i++) {
        MapSpot spot = map_camera_project(camera, dvec3_add_scaled(camera->lens.position,
                                                                   random_direction(&random),
                                                                   camera->now.distance));
        float brightness = (float)random_unit(&random);
        if (spot.units_a_metre > 0 && rect_contains(camera->screen, spot.at)) {
            canvas_fill_circle(pass->ui->canvas, spot.at, 0.8F,
                               colour_faded(GRID_COLOUR, 0.1F + 0.4F * brightness * brightness));
        }
    }
}

static void draw_grid(const MapPass *pass)
{
    const MapCamera *camera = &pass->state->camera;
    double metres = map_camera_metres_a_unit(camera);
    double step = round_step(LEAST_RING_GAP * metres);
    double reach = 0.53 * (double)camera->screen.height * metres;
    draw_plane(pass, reach);
    draw_crosses(pass, step);
    for (int ring = 1; ring * step < 0.95 * reach; ring++) {
        char range[HUD_NUMBER_SIZE];
        hud_format_range(range, ring * step);
        map_draw_ring(pass, camera->now.focus, ring * step, THIN_LINE,
                      colour_faded(GRID_COLOUR, 0.22F));
        draw_caption(pass, on_ring(camera->now.focus, ring * step, camera->now.heading + 0.7 * PI),
                     range, colour_faded(GRID_COLOUR, 0.7F));
    }
    draw_compass(pass, reach);
}

void map_draw_space(const MapPass *pass)
{
    draw_sensor_reach(pass);
    draw_stars(pass);
    draw_grid(pass);
    double height = pass->state->camera.now.focus.y;
    double squared = scalar_square(pass->view->report.arena_radius) - scalar_square(height);
    if (squared > 0) {
        Colour colour = colour_faded(pass->pen->theme->hostile, 0.5F);
        map_draw_ring(pass, dvec3(0, height, 0), sqrt(squared), THIN_LINE, colour);
        draw_caption(
            pass,
            on_ring(dvec3(0, height, 0), 1.04 * sqrt(squared), pass->state->camera.now.heading),
            "EDGE OF THE ARENA", colour);
    }
}
