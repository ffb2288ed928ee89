#include "render/effects/particles.h"

#include "core/memory.h"
#include "render/noise.h"
#include "render/rgb.h"

enum {
    MOST_PARTICLES = 12000,
    UNCROWDED_PARTICLES = 1500
};

static const double SMALLEST_WHEN_FULL = 0.03; // size over distance
static const double FEWEST_PIXELS = 0.3;       // of radius, for a billow to be drawn
static const double SPARK_TAIL = 0.09;         // of its life

// One particle at one instant.
typedef struct Moment {
    const Particle *particle;
    double share; // of its life
    Knot knot;
    double angle;
} Moment;

void particles_free(Particles *pool)
{
    memory_free(pool->particles);
    *pool = (Particles){0};
}

void particles_advance(Particles *pool, double seconds)
{
    pool->time += seconds;
    for (uint32_t i = pool->count; i-- > 0;) {
        if (pool->time >= pool->particles[i].birth + pool->particles[i].life) {
            pool->particles[i] = pool->particles[--pool->count];
        }
    }
}

bool particles_are_due(const Particles *pool, DVec3 position, double size)
{
    if (pool->count < UNCROWDED_PARTICLES) {
        return true;
    }
    double crowding = (double)(pool->count - UNCROWDED_PARTICLES) / MOST_PARTICLES;
    return size > SMALLEST_WHEN_FULL * crowding * dvec3_distance(position, pool->viewpoint);
}

void particles_add(Particles *pool, Particle particle)
{
    if (pool->count == MOST_PARTICLES) {
        return;
    }
    particle.birth = pool->time + particle.delay;
    particle.seed = (uint32_t)random_bits(&pool->random);
    *MEMORY_APPEND(MEMORY_RENDER, pool->particles, pool->count) = particle;
}

uint32_t particles_occurrences(Particles *pool, double rate, double seconds)
{
    const double longest_step = 0.25; // seconds; a stall does not end in a heap of smoke
    return (uint32_t)(rate * scalar_min(seconds, longest_step) + random_unit(&pool->random));
}

static void show_billow(Sprites *sprites, const Moment *now, SpriteShape first_shape, Ink ink)
{
    Knot knot = now->knot;
    knot.ink = ink;
    if (knot.radius > FEWEST_PIXELS * scene_pixel(sprites->scene, knot.eye)) {
        SpriteShape shape = first_shape + now->particle->seed % SPRITE_BILLOW_KINDS;
        double turn = (noise_hash(now->particle->seed, 1) - 0.5) * now->share;
        sprites_add_lifted(sprites, shape, knot, now->angle + turn, 0.6 * knot.radius);
    }
}

// Green fades before red, and blue before green, as in anything that cools.
static Ink fire_ink(const Scene *scene, const Moment *now)
{
    double heat = scalar_max(1 - 1.2 * now->share, 0);
    vec3s flame = now->particle->colour;
    flame = rgb((double)flame.x, (double)flame.y * (0.3 + 0.7 * heat), (double)flame.z * heat);
    return (Ink){
        .tint = rgb_add(rgb_scale(flame, 7 * heat * scalar_min(heat, 1.2 * scene_flash(scene))),
                        rgb(0.05, 0.045, 0.05)),
        .heat = (float)(10 * pow(heat, 5) * scene_flash(scene)),
        .fade = (float)(ease(0, 0.04, now->share) * ease(1, 0.65, now->share)),
        .opacity = (float)(1 - 0.45 * heat * heat),
        .erosion = (float)(0.1 + 0.6 * now->share * now->share),
    };
}

static void show_spark(Sprites *sprites, const Moment *now)
{
    const Particle *spark = now->particle;
    double left = 1 - now->share;
    Knot head = now->knot;
    head.ink = ink_faded(ink_glow(rgb_scale(spark->colour, 0.5 + 2.5 * left), 3 * left * left),
                         ease(0, 0.4, left));
    double behind = ease_out(now->share - SPARK_TAIL) - ease_out(now->share);
    Knot tail = {dvec3_add_scaled(head.eye, scene_direction(sprites->scene, spark->travel), behind),
                 0.5 * head.radius, ink_faded(ink_glow(spark->colour, 0), 0.2 * left)};
    if (head.radius > 0.1 * scene_pixel(sprites->scene, head.eye)) {
        sprites_add_streak(sprites, SPRITE_DOT, tail, head);
    }
}

static void show_vapour(Sprites *sprites, const Moment *now)
{
    Knot head = now->knot;
    head.ink = ink_faded(ink_glow(now->particle->colour, 0), scalar_square(1 - now->share));
    DVec3 jet = scene_direction(sprites->scene, now->particle->travel);
    Knot tail = {dvec3_add_scaled(head.eye, jet, -0.5 * ease_out(now->share)), 0.4 * head.radius,
                 head.ink};
    if (head.radius > FEWEST_PIXELS * scene_pixel(sprites->scene, head.eye)) {
        sprites_add_streak(sprites, SPRITE_SMOKE + now->particle->seed % SPRITE_BILLOW_KINDS, tail,
                           head);
    }
}

static void show_shard(Sprites *sprites, const Moment *now)
{
    double angle = now->angle + 14 * now->share;
    double glint = pow(0.5 + 0.5 * sin(2.3 * angle), 4);
    Ink ink = {.tint = rgb_scale(now->particle->colour, 0.1 + 1.5 * glint),
               .heat = (float)(2 * ease(0.35, 0, now->share)),
               .fade = (float)ease(1, 0.7, now->share),
               .opacity = 1};
    if (now->knot.radius > 2 * FEWEST_PIXELS * scene_pixel(sprites->scene, now->knot.eye)) {
        sprites_add_disc(sprites, SPRITE_SHARD, now->knot.eye, now->knot.radius, angle, ink);
    }
}

static void show_wake(Sprites *sprites, const Moment *now)
{
    double left = 1 - now->share;
    Knot head = now->knot;
    head.ink = ink_glow(rgb_scale(now->particle->colour, left),
                        5 * left * left * scene_flash(sprites->scene));
    // The head has raced ahead, and the tail catches up at the last.
    Knot tail = head;
    double behind = now->share * now->share - ease_out(now->share);
    tail.eye =
        dvec3_add_scaled(head.eye, scene_direction(sprites->scene, now->particle->travel), behind);
    tail.radius *= 0.5;
    sprites_add_streak(sprites, SPRITE_GLOW, tail, head);
}

static void show(Sprites *sprites, Moment *now)
{
    Scene *scene = sprites->scene;
    const Particle *particle = now->particle;
    double left = 1 - now->share;
    double glare = left * left * scene_flash(scene);
    switch (particle->kind) {
    case PARTICLE_FLASH:
        now->knot.ink = ink_glow(rgb_scale(particle->colour, glare), 14 * glare * left);
        sprites_add_lifted(sprites, SPRITE_FLARE, now->knot, 0, 0.5 * now->knot.radius);
        break;
    case PARTICLE_GLOW:
        now->knot.ink = ink_glow(rgb_scale(particle->colour, glare), 0);
        sprites_add_lifted(sprites, SPRITE_GLOW, now->knot, 0, 0.5 * now->knot.radius);
        break;
    case PARTICLE_FIRE:
        show_billow(sprites, now, SPRITE_FIRE, fire_ink(scene, now));
        break;
    case PARTICLE_SMOKE:
        show_billow(sprites, now, SPRITE_SMOKE,
                    (Ink){particle->colour, 0, (float)(left * ease(0, 0.03, now->share)), 1, 0});
        break;
    case PARTICLE_VAPOUR:
        show_vapour(sprites, now);
        break;
    case PARTICLE_SPARK:
        show_spark(sprites, now);
        break;
    case PARTICLE_SHARD:
        show_shard(sprites, now);
        break;
    case PARTICLE_RING:
        now->knot.ink = ink_glow(rgb_scale(particle->colour, left * left * left), glare * glare);
        sprites_add_flat(sprites, SPRITE_RING, now->knot, scene_direction(scene, particle->travel));
        break;
    case PARTICLE_WAKE:
        show_wake(sprites, now);
        break;
    case PARTICLE_LIGHT:
        scene_add_light(scene, now->knot.eye, rgb_scale(particle->colour, glare), now->knot.radius);
        break;
    }
}

void particles_show(const Particles *pool, Sprites *sprites)
{
    for (uint32_t i = 0; i < pool->count; i++) {
        const Particle *particle = &pool->particles[i];
        double age = pool->time - particle->birth;
        if (age < 0) {
            continue;
        }
        Moment now = {particle, age / particle->life, .angle = TAU * noise_hash(particle->seed, 0)};
        double progress = ease_out(now.share);
        DVec3 position = dvec3_add_scaled(particle->origin, particle->drift, age + particle->delay);
        if (particle->kind != PARTICLE_RING) {
            position = dvec3_add_scaled(position, particle->travel, progress);
        }
        now.knot.eye = scene_point(sprites->scene, position);
        now.knot.radius = scalar_lerp(particle->radii[0], particle->radii[1], progress);
        show(sprites, &now);
    }
}
