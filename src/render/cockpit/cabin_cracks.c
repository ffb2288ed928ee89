// Stars of cracks in the glass. Each line has the damage at which it appears, so they spread as the
// ship is hurt. Places are in the pixels of cockpit_design_point, with the depth as z.
#include "render/cockpit/cabin.h"
#include "render/noise.h"
#include "render/rgb.h"

enum {
    RAYS = 9,
    SPLINTERS = 46
};

static const double CLEAR_RADIUS = 150; // about the reticle, which no crack enters
static const double CRUSHED_RADIUS = 17;
static const double SHORTEST_RAY = 26;
static const double LONGEST_RAY = 230;
static const double STEP = 13;
static const double FORKING = 0.2;    // the chance at each step
static const double SPREADING = 0.16; // the damage over which a star grows to its full size

// Pixels right and up, and the damage at which it is struck.
static const DVec3 STARS[] = {
    {-300, 130, 0.1}, {335, -65, 0.3}, {235, 205, 0.5}, {-545, -40, 0.62}, {-265, -105, 0.76}};

typedef struct CrackStar {
    const CabinBuilder *builder;
    DVec3 centre;
    double onset;
    uint32_t seed;
    uint32_t draws;
} CrackStar;

static double draw_luck(CrackStar *star)
{
    return noise_hash(star->seed, star->draws++);
}

static DVec3 step_from(DVec3 point, double angle, double length)
{
    return dvec3_add_scaled(point, dvec3(cos(angle), sin(angle), 0), length);
}

static void add_line(const CrackStar *star, DVec3 from, DVec3 to, double strength)
{
    double growth = scalar_max(dvec3_distance(to, star->centre) / LONGEST_RAY - 0.3, 0);
    if (hypot(from.x, from.y) > CLEAR_RADIUS && hypot(to.x, to.y) > CLEAR_RADIUS) {
        CabinFinish finish = {rgb(strength, strength, strength), .lamp = LAMP_CRACKS,
                              .threshold = star->onset + SPREADING * growth};
        cabin_mesh_add_crack(star->builder->mesh, &finish,
                             cockpit_design_point(from.x, from.y, from.z),
                             cockpit_design_point(to.x, to.y, to.z));
    }
}

// It wanders about its heading, fades towards its tip, and throws off short forks.
static void add_ray(CrackStar *star, double heading)
{
    double length = scalar_lerp(SHORTEST_RAY, LONGEST_RAY, scalar_square(draw_luck(star)));
    DVec3 point = star->centre;
    for (int step = 0; step * STEP < length; step++) {
        double strength = (1 - 0.8 * step * STEP / length) * (0.45 + 0.4 * draw_luck(star));
        heading += 0.24 * (draw_luck(star) - 0.5);
        DVec3 next = step_from(point, heading + 0.5 * (draw_luck(star) - 0.5), STEP);
        add_line(star, point, next, strength);
        point = next;
        if (draw_luck(star) < FORKING) {
            double angle = heading + (draw_luck(star) < 0.5 ? -0.6 : 0.6);
            DVec3 bend = step_from(point, angle, STEP);
            add_line(star, point, bend, 0.8 * strength);
            add_line(star, bend, step_from(bend, (angle + heading) / 2, 1.4 * STEP),
                     0.4 * strength);
        }
    }
}

static void add_star(CrackStar *star)
{
    for (int ray = 0; ray < RAYS; ray++) {
        add_ray(star, TAU * (ray + draw_luck(star)) / RAYS);
    }
    for (int splinter = 0; splinter < SPLINTERS; splinter++) {
        double angle = TAU * draw_luck(star);
        double out = CRUSHED_RADIUS * scalar_square(draw_luck(star));
        DVec3 start = step_from(star->centre, angle, out);
        add_line(star, start, step_from(start, angle + (splinter % 2 ? 0.2 : 1.9), 5 + 0.4 * out),
                 0.75 - 0.4 * out / CRUSHED_RADIUS);
    }
}

void cabin_add_cracks(const CabinBuilder *builder, double depth)
{
    double side = noise_hash(builder->seed, 0) < 0.5 ? -1 : 1;
    for (uint32_t i = 0; i < COUNT_OF(STARS); i++) {
        DVec3 centre = dvec3_add_scaled(STARS[i], noise_vector(builder->seed, i + 1), 28);
        add_star(&(CrackStar){builder, dvec3(side * centre.x, centre.y, depth), STARS[i].z,
                              .seed = builder->seed + i});
    }
}
