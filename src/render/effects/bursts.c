#include "render/effects/bursts.h"

#include "render/rgb.h"

static const vec3s SPARK_COLOUR = {{1, 0.33F, 0.06F}};
static const vec3s JUMP_COLOUR = {{0.1F, 0.4F, 1}};
static const vec3s COLD_SPARK_COLOUR = {{0.75F, 0.85F, 1}};
static const vec3s AIR_COLOUR = {{0.3F, 0.33F, 0.37F}};
static const vec3s SCRAP_COLOUR = {{0.3F, 0.3F, 0.33F}};
static const vec3s SMOKE_COLOUR = {{0.115F, 0.112F, 0.125F}};

static const double LEAST_RICOCHET = 0.018; // size over distance

// A big fire takes longer, which is most of what tells the eye that it is big.
static double slowness(Site site)
{
    return scalar_clamp(pow(site.size / 7, 0.36), 0.4, 4.5);
}

// A particle at the site, with its life in the site's own time and its radii in the site's size.
static Particle particle_at(Site site, ParticleKind kind, double life, double first_radius,
                            double last_radius, vec3s colour)
{
    return (Particle){.kind = kind,
                      .life = life * slowness(site),
                      .origin = site.position,
                      .drift = site.velocity,
                      .radii = {first_radius * site.size, last_radius * site.size},
                      .colour = colour};
}

// Adds `count` of them, each of its own size and life, thrown up to `reach` metres.
static void scatter(Particles *pool, Particle model, int count, DVec3 direction, double reach)
{
    Random *random = &pool->random;
    for (int i = 0; i < count; i++) {
        Particle particle = model;
        DVec3 way = dvec3_direction(dvec3_add(random_direction(random), direction), DVEC3_UP);
        double scale = random_range(random, 0.65, 1.2);
        particle.travel = dvec3_scale(way, reach * random_range(random, 0.3, 1));
        particle.life *= random_range(random, 0.6, 1.2);
        particle.delay *= random_unit(random);
        particle.radii[0] *= scale;
        particle.radii[1] *= scale;
        particles_add(pool, particle);
    }
}

// Thrown in a wide cone about a unit vector, or every way for a zero one.
static void add_sparks(Particles *pool, Site site, DVec3 direction, vec3s colour, int count)
{
    double thickness = 0.055 / slowness(site);
    scatter(pool, particle_at(site, PARTICLE_SPARK, 0.95, thickness, 0.6 * thickness, colour),
            count, direction, 6 * site.size);
}

void burst_impact(Particles *pool, Site site, DVec3 normal, vec3s colour)
{
    if (!particles_are_due(pool, site.position, site.size)) {
        return;
    }
    vec3s heat = rgb_mix(colour, FIRE_COLOUR, 0.6);
    site.position = dvec3_add_scaled(site.position, normal, 0.3 * site.size);
    particles_add(pool, particle_at(site, PARTICLE_FLASH, 0.3, 4, 5, rgb_scale(heat, 4)));
    particles_add(pool, particle_at(site, PARTICLE_LIGHT, 0.4, 9, 9, rgb_scale(heat, 7)));
    scatter(pool, particle_at(site, PARTICLE_FIRE, 0.9, 0.6, 1.5, FIRE_COLOUR), 2, normal,
            1.5 * site.size);
    site.size *= 1.4;
    add_sparks(pool, site, normal, SPARK_COLOUR, 7);
}

void burst_explosion(Particles *pool, Site site)
{
    particles_add(pool, particle_at(site, PARTICLE_FLASH, 0.3, 4, 6.5, rgb(5, 2.6, 1.1)));
    particles_add(pool, particle_at(site, PARTICLE_FIRE, 1.2, 0.7, 1.7, FIRE_COLOUR));
    if (!particles_are_due(pool, site.position, site.size)) {
        return;
    }
    particles_add(pool, particle_at(site, PARTICLE_GLOW, 1, 3, 4, rgb_scale(FIRE_COLOUR, 1.5)));
    particles_add(pool, particle_at(site, PARTICLE_LIGHT, 1.2, 9, 11, rgb_scale(FIRE_COLOUR, 11)));
    Particle fire = particle_at(site, PARTICLE_FIRE, 1.4, 0.35, 1.1, FIRE_COLOUR);
    fire.delay = 0.12 * slowness(site);
    scatter(pool, fire, 7, DVEC3_ZERO, 1.7 * site.size);
    add_sparks(pool, site, DVEC3_ZERO, SPARK_COLOUR, 12);
}

// A fragment that trails fire: puffs along one line, each smaller and later than the last.
static void add_tongue(Particles *pool, Site site)
{
    enum {
        PUFFS = 7
    };
    DVec3 way = random_direction(&pool->random);
    double reach = site.size * random_range(&pool->random, 2.4, 4.2);
    for (int i = 0; i < PUFFS; i++) {
        double along = (i + 1.0) / PUFFS;
        double thickness = (0.8 - 0.55 * along) * random_range(&pool->random, 0.7, 1.25);
        Particle puff = particle_at(site, PARTICLE_FIRE, 1.4 - 0.8 * along, 0.5 * thickness,
                                    thickness, FIRE_COLOUR);
        puff.origin = dvec3_add_scaled(site.position, way, 0.8 * reach * sqrt(along));
        puff.travel = dvec3_scale(random_in_cone(&pool->random, way, 0.9), 0.2 * reach);
        puff.delay = 0.2 * along * slowness(site);
        particles_add(pool, puff);
    }
}

void burst_blast(Particles *pool, Site site, DVec3 axis, vec3s glow)
{
    burst_explosion(pool, site);
    if (!particles_are_due(pool, site.position, site.size / 2)) {
        return;
    }
    vec3s shock = rgb_deepen(rgb_mix(glow, rgb(1, 1, 1), 0.2));
    Particle ring = particle_at(site, PARTICLE_RING, 0.85, 0.5, 6, rgb_scale(shock, 0.9));
    ring.travel = random_in_cone(&pool->random, axis, 0.5);
    particles_add(pool, ring);
    for (int i = 0; i < 5; i++) {
        add_tongue(pool, site);
    }
    double scrap = 0.07 / slowness(site);
    scatter(pool, particle_at(site, PARTICLE_SHARD, 3.2, scrap, scrap, SCRAP_COLOUR), 14,
            DVEC3_ZERO, 7 * site.size);
    Particle smoke = particle_at(site, PARTICLE_SMOKE, 2.6, 0.8, 1.7, SMOKE_COLOUR);
    smoke.delay = 0.7 * slowness(site);
    scatter(pool, smoke, 3, DVEC3_ZERO, 1.6 * site.size);
    site.size *= 1.4;
    add_sparks(pool, site, DVEC3_ZERO, SPARK_COLOUR, 20);
}

void burst_flak(Particles *pool, Site site, vec3s colour)
{
    vec3s heat = rgb_mix(colour, FIRE_COLOUR, 0.5);
    particles_add(pool, particle_at(site, PARTICLE_FLASH, 0.16, 1, 1.5, rgb_scale(heat, 5)));
    if (!particles_are_due(pool, site.position, site.size / 4)) {
        return;
    }
    particles_add(pool, particle_at(site, PARTICLE_LIGHT, 0.3, 3, 3, rgb_scale(heat, 5)));
    scatter(pool, particle_at(site, PARTICLE_FIRE, 0.6, 0.12, 0.4, heat), 2, DVEC3_ZERO,
            0.2 * site.size);
    scatter(pool, particle_at(site, PARTICLE_SMOKE, 1.3, 0.2, 0.5, rgb_scale(SMOKE_COLOUR, 0.6)), 2,
            DVEC3_ZERO, 0.25 * site.size);
    site.size /= 5;
    add_sparks(pool, site, DVEC3_ZERO, heat, 8);
}

void burst_rubble(Particles *pool, Site site)
{
    const vec3s stone = {{0.22F, 0.19F, 0.16F}};
    scatter(pool, particle_at(site, PARTICLE_SMOKE, 2.5, 0.6, 1.2, stone), 9, DVEC3_ZERO,
            1.3 * site.size);
    scatter(pool, particle_at(site, PARTICLE_SHARD, 3, 0.09, 0.09, stone), 30, DVEC3_ZERO,
            4 * site.size);
}

void burst_smoke(Particles *pool, Site site, bool burning)
{
    Particle smoke = particle_at(site, PARTICLE_SMOKE, 2.6, 1.3, 4.2, SMOKE_COLOUR);
    scatter(pool, smoke, 1, DVEC3_ZERO, 1.5 * site.size);
    if (burning) {
        scatter(pool, particle_at(site, PARTICLE_FIRE, 0.55, 1.1, 1.7, FIRE_COLOUR), 1, DVEC3_ZERO,
                site.size);
    }
}

void burst_ricochet(Particles *pool, Site site, DVec3 onwards, vec3s colour)
{
    if (!particles_are_due(pool, site.position, site.size)) {
        return;
    }
    // It tells a pilot that their fire is wasted, so it must still show from a gun's range.
    double distance = dvec3_distance(site.position, pool->viewpoint);
    site.size = scalar_clamp(LEAST_RICOCHET * distance, site.size, 6 * site.size);
    site.position = dvec3_add_scaled(site.position, onwards, 0.3 * site.size);
    particles_add(pool,
                  particle_at(site, PARTICLE_FLASH, 0.25, 4, 5, rgb_scale(COLD_SPARK_COLOUR, 2.5)));
    Particle tracer =
        particle_at(site, PARTICLE_SPARK, 1.2, 0.6, 0.4, rgb_mix(colour, COLD_SPARK_COLOUR, 0.3));
    tracer.travel = dvec3_scale(random_in_cone(&pool->random, onwards, 0.5), 45 * site.size);
    particles_add(pool, tracer);
    scatter(pool, particle_at(site, PARTICLE_SPARK, 0.6, 0.16, 0.1, COLD_SPARK_COLOUR), 5,
            dvec3_scale(onwards, 1.8), 12 * site.size);
}

void burst_tearing(Particles *pool, Site site, DVec3 outwards)
{
    if (!particles_are_due(pool, site.position, site.size)) {
        return;
    }
    particles_add(pool, particle_at(site, PARTICLE_FLASH, 0.25, 3, 4.5, rgb(4, 2, 0.8)));
    scatter(pool, particle_at(site, PARTICLE_SHARD, 3.5, 0.16, 0.16, SCRAP_COLOUR), 8, outwards,
            7 * site.size);
    site.size *= 1.5;
    add_sparks(pool, site, dvec3_scale(outwards, 0.5), SPARK_COLOUR, 18);
}

void burst_sparks(Particles *pool, Site site, DVec3 outwards)
{
    add_sparks(pool, site, outwards, SPARK_COLOUR, 3);
}

void burst_vent(Particles *pool, Site site, DVec3 outwards)
{
    Particle puff = particle_at(site, PARTICLE_VAPOUR, 1.1, 0.3, 2.6, AIR_COLOUR);
    scatter(pool, puff, 1, dvec3_scale(outwards, 9), 22 * site.size);
}

void burst_flame(Particles *pool, Site site, DVec3 outwards)
{
    scatter(pool, particle_at(site, PARTICLE_FIRE, 0.9, 0.9, 1.5, FIRE_COLOUR), 1,
            dvec3_scale(outwards, 2), 3 * site.size);
    if (random_chance(&pool->random, 0.5)) {
        scatter(pool, particle_at(site, PARTICLE_SMOKE, 2.4, 1, 3, rgb_scale(SMOKE_COLOUR, 0.6)), 1,
                dvec3_scale(outwards, 2), 6 * site.size);
    }
}

void burst_scrap(Particles *pool, Site site)
{
    if (particles_are_due(pool, site.position, site.size)) {
        burst_explosion(pool, site);
        scatter(pool, particle_at(site, PARTICLE_SHARD, 3, 0.2, 0.2, SCRAP_COLOUR), 10, DVEC3_ZERO,
                5 * site.size);
    }
}

void burst_jump(Particles *pool, Site site, DVec3 forward, bool arriving)
{
    const double length = 45; // of the wake, in the ship's radii
    particles_add(pool, particle_at(site, PARTICLE_FLASH, 0.5, 5, 8, rgb_scale(JUMP_COLOUR, 6)));
    if (!particles_are_due(pool, site.position, site.size)) {
        return;
    }
    particles_add(pool, particle_at(site, PARTICLE_LIGHT, 0.8, 8, 8, rgb_scale(JUMP_COLOUR, 10)));
    Particle wake = particle_at(site, PARTICLE_WAKE, 0.9, 1.6, 0.6, rgb_scale(JUMP_COLOUR, 5));
    wake.travel = dvec3_scale(forward, length * site.size);
    wake.life *= arriving ? 0.5 : 1;
    wake.origin = arriving ? dvec3_sub(site.position, wake.travel) : site.position;
    particles_add(pool, wake);
    for (int i = 0; i < 3; i++) {
        Particle ring =
            particle_at(site, PARTICLE_RING, 0.9, 0.4, 3 - 0.7 * i, rgb_scale(JUMP_COLOUR, 3));
        ring.origin =
            dvec3_add_scaled(site.position, forward, (arriving ? -2.5 : 2.5) * i * site.size);
        ring.travel = forward;
        ring.delay = 0.05 * i;
        particles_add(pool, ring);
    }
}
