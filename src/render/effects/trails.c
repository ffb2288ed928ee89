#include "render/effects/trails.h"

#include "core/assert.h"
#include "core/memory.h"
#include "render/noise.h"
#include "render/rgb.h"
#include "sim/tick.h"

enum {
    SLOT_BITS = 12,
    SLOT_COUNT = 1 << SLOT_BITS,
    MOST_PROBES = 8,
    POINT_COUNT = 32
};

typedef struct TrailStyle {
    double life;     // seconds
    double swelling; // its last radius over its first
    double brightness;
    double smoke; // the brightness of the pale smoke that it turns into
} TrailStyle;

static const TrailStyle STYLES[TRAIL_KIND_COUNT] = {
    [TRAIL_ENGINE] = {3, 0.8, 1.7, 0},
    [TRAIL_MISSILE] = {2.2, 7, 2.2, 0.075},
    [TRAIL_DECOY] = {1.2, 3, 2.5, 0.08},
};

static const double FASTEST_SOURCE = 20000;  // metres a second; any faster, it has jumped
static const double CLEARANCE[2] = {10, 44}; // radii from the camera between which a trail fades
static const double LONGEST_SEGMENT = 14;    // pixels, as far as there are points for it
static const double THINNEST = 0.8;          // pixels of radius, so that a far dogfight still shows

typedef struct TrailPoint {
    DVec3 position;
    double time;
    double strength;
} TrailPoint;

typedef struct Trail {
    TrailHead head;
    double time;                    // of the head
    TrailPoint points[POINT_COUNT]; // a ring
    uint32_t added;                 // points, ever; 0 for an unused slot
} Trail;

struct Trails {
    Trail slots[SLOT_COUNT];
    uint32_t live[SLOT_COUNT]; // the slots that have been used, so that most are never touched
    uint32_t live_count;
};

Trails *trails_create(void)
{
    return MEMORY_NEW(MEMORY_RENDER, Trails, 1);
}

void trails_destroy(Trails *trails)
{
    memory_free(trails);
}

void trails_clear(Trails *trails)
{
    while (trails->live_count > 0) {
        trails->slots[trails->live[--trails->live_count]].added = 0;
    }
}

static bool has_faded(const Trail *trail, double time)
{
    return trail->added == 0 || time - trail->time > STYLES[trail->head.kind].life;
}

// The source's own slot, or else a free one, or NULL.
static Trail *find_slot(Trails *trails, const TrailHead *head, double time)
{
    uint64_t mixed = (head->key * TRAIL_KIND_COUNT + head->kind) * 0x9E3779B97F4A7C15U;
    uint32_t home = (uint32_t)(mixed >> (64 - SLOT_BITS));
    Trail *vacant = NULL;
    for (uint32_t probe = 0; probe < MOST_PROBES; probe++) {
        Trail *trail = &trails->slots[(home + probe) % SLOT_COUNT];
        if (has_faded(trail, time)) {
            vacant = vacant ? vacant : trail;
        } else if (trail->head.key == head->key && trail->head.kind == head->kind) {
            return trail;
        }
    }
    return vacant;
}

static const TrailPoint *point_back(const Trail *trail, uint32_t steps)
{
    return &trail->points[(trail->added - 1 - steps) % POINT_COUNT];
}

void trails_extend(Trails *trails, const TrailHead *head, double time)
{
    Trail *trail = find_slot(trails, head, time);
    if (!trail) {
        return;
    }
    if (trail->added == 0) {
        trails->live[trails->live_count++] = (uint32_t)(trail - trails->slots);
    }
    double reach = FASTEST_SOURCE * scalar_max(time - trail->time, TICK_SECONDS);
    if (has_faded(trail, time) || dvec3_distance(head->position, trail->head.position) > reach) {
        trail->points[0] = (TrailPoint){head->position, time, 0};
        trail->added = 1;
    } else if (time - point_back(trail, 0)->time >= STYLES[head->kind].life / (POINT_COUNT - 1)) {
        trail->points[trail->added++ % POINT_COUNT] =
            (TrailPoint){head->position, time, head->strength};
    }
    trail->head = *head;
    trail->time = time;
}

static Knot knot_of(const Trail *trail, const Scene *scene, const TrailPoint *point)
{
    const TrailStyle *style = &STYLES[trail->head.kind];
    double share = scalar_min((scene->time - point->time) / style->life, 1);
    double left = 1 - share;
    double heat = pow(left, 14);
    Knot knot = {.eye = scene_point(scene, point->position),
                 .radius = trail->head.radius * scalar_lerp(1, style->swelling, ease_out(share))};
    double glow = style->brightness * (style->smoke > 0 ? heat : 0.35 * left + 0.65 * heat);
    vec3s tint = rgb_add(rgb_scale(trail->head.colour, glow),
                         rgb(style->smoke, style->smoke, 1.1 * style->smoke));
    double density = 1;
    if (style->smoke > 0) {
        // Smoke wanders and clots as it spreads.
        uint32_t seed = (uint32_t)(uint64_t)(1000 * point->time) + (uint32_t)trail->head.key;
        knot.eye = dvec3_add_scaled(knot.eye, scene_direction(scene, noise_vector(seed, 0)),
                                    0.7 * knot.radius * ease_out(share));
        density = scalar_lerp(0.3 + noise_hash(seed, 3), 1, heat);
    }
    double clear = ease(CLEARANCE[0], CLEARANCE[1], dvec3_length(knot.eye) / knot.radius);
    knot.ink =
        ink_faded(ink_glow(tint, 0.4 * heat), left * density * point->strength * clear * clear);
    knot.radius =
        scalar_max(knot.radius, THINNEST * scene_enlargement(scene) * scene_pixel(scene, knot.eye));
    return knot;
}

// Puts a knot in the middle of each segment, on the curve through its neighbours.
static uint32_t round_corners(const Knot *knots, uint32_t count, Knot *rounded)
{
    uint32_t rounded_count = 0;
    for (uint32_t i = 0; i < count; i++) {
        rounded[rounded_count++] = knots[i];
        // The first segment is shorter than the rest, and would throw the curve out.
        if (i >= 2 && i + 2 < count) {
            DVec3 inner = dvec3_lerp(knots[i].eye, knots[i + 1].eye, 0.5);
            DVec3 outer = dvec3_lerp(knots[i - 1].eye, knots[i + 2].eye, 0.5);
            Knot middle = {dvec3_lerp(inner, outer, -0.125),
                           (knots[i].radius + knots[i + 1].radius) / 2, knots[i].ink};
            middle.ink.tint = rgb_mix(knots[i].ink.tint, knots[i + 1].ink.tint, 0.5);
            middle.ink.fade = (knots[i].ink.fade + knots[i + 1].ink.fade) / 2;
            rounded[rounded_count++] = middle;
        }
    }
    return rounded_count;
}

static void show_trail(const Trail *trail, Sprites *sprites)
{
    const Scene *scene = sprites->scene;
    uint32_t count = u32_min(trail->added, POINT_COUNT);
    DVec3 middle = scene_point(scene, point_back(trail, count / 2)->position);
    double length = dvec3_distance(trail->head.position, point_back(trail, count / 2)->position) +
                    dvec3_distance(point_back(trail, count / 2)->position,
                                   point_back(trail, count - 1)->position);
    if (!scene_sees(scene, middle, length + trail->head.radius)) {
        return;
    }
    double pixels = length / scene_pixel(scene, middle);
    uint32_t stride = (uint32_t)scalar_round(LONGEST_SEGMENT * count / (pixels + 1), 1, 8);
    Knot knots[POINT_COUNT + 1];
    knots[0] = knot_of(trail, scene,
                       &(TrailPoint){trail->head.position, trail->time, trail->head.strength});
    uint32_t knot_count = 1;
    // The same points are skipped from frame to frame, or the ribbon would wriggle.
    for (uint32_t back = (trail->added - 1) % stride; back < count; back += stride) {
        if (point_back(trail, back)->time < trail->time) {
            knots[knot_count++] = knot_of(trail, scene, point_back(trail, back));
        }
    }
    // A trail whose source has gone would end square.
    knots[0].ink = ink_faded(knots[0].ink, ease(0.1, 0, scene->time - trail->time));
    if (pixels > LONGEST_SEGMENT * count) {
        Knot rounded[2 * COUNT_OF(knots)];
        sprites_add_ribbon(sprites, SPRITE_DOT, rounded, round_corners(knots, knot_count, rounded));
    } else {
        sprites_add_ribbon(sprites, SPRITE_DOT, knots, knot_count);
    }
}

void trails_show(const Trails *trails, Sprites *sprites)
{
    for (uint32_t i = 0; i < trails->live_count; i++) {
        const Trail *trail = &trails->slots[trails->live[i]];
        if (!has_faded(trail, sprites->scene->time)) {
            show_trail(trail, sprites);
        }
    }
}
