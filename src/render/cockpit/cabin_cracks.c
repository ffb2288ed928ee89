// Stars of cracks in the glass. Each line has the damage at which it appears, so they spread as the
// ship is hurt. Places are in the pixels of cockpit_design_point.
#include "render/cockpit/cabin.h"
#include "render/noise.h"
#include "render/rgb.h"

enum {
    RAYS = 11,
    RAY_STEPS = 9,
    WEB_RINGS = 5
};

static const double CLEAR_RADIUS = 135; // about the reticle, which no crack enters
static const double FIRST_STEP = 4;
static const double STEP_GROWTH = 1.5;
static const double SPREADING = 0.34; // the damage over which a star grows to its full size

// Pixels right and up, and the damage at which it is struck.
static const DVec3 STARS[] = {{-300, 130, 0.1}, {325, -55, 0.3},  {215, 225, 0.45},
                              {-255, -95, 0.6}, {-560, 60, 0.38}, {570, 120, 0.66},
                              {-110, 255, 0.74}};

static void add_line(const CabinBuilder *builder, DVec3 from, DVec3 to, double damage,
                     double strength)
{
    if (hypot(from.x, from.y) > CLEAR_RADIUS && hypot(to.x, to.y) > CLEAR_RADIUS) {
        CabinFinish finish = {rgb(strength, strength, strength), .lamp = LAMP_CRACKS,
                              .threshold = damage};
        cabin_mesh_add_crack(builder->mesh, &finish, cockpit_design_point(from.x, from.y, from.z),
                             cockpit_design_point(to.x, to.y, to.z));
    }
}

static void add_star(const CabinBuilder *builder, DVec3 centre, double onset, uint32_t seed)
{
    DVec3 points[RAYS][RAY_STEPS + 1];
    for (uint32_t ray = 0; ray < RAYS; ray++) {
        double angle = TAU * (ray + 0.8 * noise_hash(seed, ray)) / RAYS;
        double step = FIRST_STEP * (0.7 + 0.6 * noise_hash(seed + 1, ray));
        uint32_t length = WEB_RINGS + (uint32_t)((RAY_STEPS - WEB_RINGS + 0.99) *
                                                 scalar_square(noise_hash(seed + 2, ray)));
        points[ray][0] = centre;
        for (uint32_t i = 0; i < length; i++) {
            angle += 0.5 * (noise_hash(seed + 3, ray * RAY_STEPS + i) - 0.5);
            points[ray][i + 1] =
                dvec3_add(points[ray][i], dvec3(step * cos(angle), step * sin(angle), 0));
            double share = (double)i / RAY_STEPS;
            add_line(builder, points[ray][i], points[ray][i + 1],
                     onset + SPREADING * scalar_max(share - 0.45, 0), 1 - 0.6 * share);
            step *= STEP_GROWTH;
        }
    }
    for (uint32_t i = 0; i < RAYS * WEB_RINGS; i++) {
        uint32_t ring = 1 + i / RAYS;
        double share = (double)ring / WEB_RINGS;
        if (noise_hash(seed + 4, i) > 0.62 * share) {
            add_line(builder, points[i % RAYS][ring], points[(i + 1) % RAYS][ring],
                     onset + SPREADING * scalar_max(share - 0.7, 0), 0.9 - 0.5 * share);
        }
    }
}

void cabin_add_cracks(const CabinBuilder *builder, double depth)
{
    double side = noise_hash(builder->seed, 0) < 0.5 ? -1 : 1;
    for (uint32_t i = 0; i < COUNT_OF(STARS); i++) {
        DVec3 centre = dvec3_add_scaled(STARS[i], noise_vector(builder->seed, i + 1), 28);
        add_star(builder, dvec3(side * centre.x, centre.y, depth), STARS[i].z,
                 builder->seed + 8 * i);
    }
}
