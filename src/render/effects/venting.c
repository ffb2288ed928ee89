#include "render/effects/venting.h"

#include "render/effects/bursts.h"
#include "render/noise.h"

enum {
    MOST_VENTING = 2 // tears on one body
};

static const double VENTING_SHARE = 0.9; // of a tear's cooling time
static const double COOLEST_FLAME = 0.33;
static const double FIRE_DRIFT =
    0.8; // the share of the body's velocity that fire keeps, so it trails

TornBody torn_body_of_ship(const View *view, const ViewShip *ship, const ModelCache *cache)
{
    return (TornBody){view_ship_pose(view, ship), ship->velocity, ship->spin,
                      tears_of_ship(view, ship, &cache->models[ship->model])};
}

TornBody torn_body_of_wreck(const View *view, const ViewWreck *wreck, const ModelCache *cache)
{
    Pose pose = view_wreck_pose(view, wreck);
    DVec3 swing = dvec3_cross(wreck->spin, quat_rotate(pose.orientation, wreck->centre));
    return (TornBody){pose, dvec3_sub(wreck->velocity, swing), wreck->spin,
                      tears_of_wreck(view, wreck, &cache->models[wreck->model])};
}

static Site site_on(const TornBody *body, const Tear *tear, double across, double up, double size)
{
    DVec3 arm = quat_rotate(body->pose.orientation, tear_point(tear, across, up));
    return (Site){dvec3_add(body->pose.position, arm),
                  dvec3_add(body->velocity, dvec3_cross(body->spin, arm)), size};
}

// Anywhere on the patch, and left behind as if it came out at some time in the last `seconds`.
static Site trailing_site(Particles *particles, const TornBody *body, const Tear *tear, double size,
                          double seconds)
{
    Random *random = &particles->random;
    double across = random_range(random, -1, 1);
    Site site = site_on(body, tear, across, random_range(random, -1, 1), size);
    double earlier = seconds * random_unit(random);
    site.position = dvec3_add_scaled(site.position, site.velocity, (FIRE_DRIFT - 1) * earlier);
    site.velocity = dvec3_scale(site.velocity, FIRE_DRIFT);
    return site;
}

void venting_start(Particles *particles, const TornBody *body)
{
    for (uint32_t i = 0; i < u32_min(body->tears.count, MOST_VENTING); i++) {
        const Tear *tear = &body->tears.tears[i];
        burst_tearing(particles, site_on(body, tear, 0, 0, 1.3 * pow(tear->seam->size, 0.75)),
                      quat_rotate(body->pose.orientation, tear->outwards));
    }
}

static void vent(Particles *particles, const TornBody *body, const Tear *tear, double seconds)
{
    double size = 0.3 + 0.5 * pow(tear->seam->size, 0.72);
    if (tear->age < 0 || !particles_are_due(particles, body->pose.position, size)) {
        return;
    }
    DVec3 outwards = quat_rotate(body->pose.orientation, tear->outwards);
    // The puffs of a fast body must come faster, to make one plume.
    double rate = scalar_clamp(0.3 * dvec3_length(body->velocity) / size, 10, 45);

    double pressure = ease(VENTING_SHARE * tear_cooling_time(tear), 0, tear->age);
    uint32_t key = tear->seam->parts[0] * COMPOUND_MAX_PARTS + tear->seam->parts[1];
    DVec3 breach = noise_vector(key, 0);
    DVec3 jet = dvec3_add_scaled(
        tear->outwards, quat_rotate(tear->seam->orientation, dvec3(breach.x, breach.y, 0)), 2);
    jet = quat_rotate(body->pose.orientation, dvec3_direction(jet, tear->outwards));
    for (uint32_t n = particles_occurrences(particles, 16 * sqrt(pressure), seconds); n > 0; n--) {
        Site site = site_on(body, tear, breach.x, breach.y, size * (0.4 + 0.6 * pressure));
        site.velocity = dvec3_scale(site.velocity, 0.9);
        burst_vent(particles, site, jet);
    }

    double fire = ease(COOLEST_FLAME, 0.8, tear->heat);
    for (uint32_t n = particles_occurrences(particles, rate * fire, seconds); n > 0; n--) {
        burst_flame(particles, trailing_site(particles, body, tear, size, seconds), outwards);
    }
    double sparking = 12 * tear->heat * tear->heat;
    for (uint32_t n = particles_occurrences(particles, sparking, seconds); n > 0; n--) {
        burst_sparks(particles, trailing_site(particles, body, tear, 1.4 * size, seconds),
                     outwards);
    }
}

void venting_advance(Particles *particles, const TornBody *body, double seconds)
{
    for (uint32_t i = 0; i < u32_min(body->tears.count, MOST_VENTING); i++) {
        vent(particles, body, &body->tears.tears[i], seconds);
    }
}
