#include "render/effects/sprites.h"

#include <stdlib.h>
#include <string.h>

#include "core/memory.h"

static const double THINNEST = 1.4;     // pixels of radius
static const float FAINTEST = 0.004F;   // the fade below which nothing would show
static const double NEAREST_KNOT = 0.4; // metres of depth

static const double CORNERS[4][2] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};

void sprites_begin(Sprites *sprites, Scene *scene)
{
    sprites->scene = scene;
    sprites->veils.count = 0;
    sprites->glows.count = 0;
}

void sprites_free(Sprites *sprites)
{
    memory_free(sprites->veils.quads);
    memory_free(sprites->glows.quads);
    *sprites = (Sprites){0};
}

static float texture_coordinate(uint32_t cell, double offset)
{
    double texels = (cell + 0.5) * SPRITE_CELL_SIZE + offset * (SPRITE_CELL_SIZE - 1) / 2;
    return (float)(texels / SPRITE_TEXTURE_SIZE);
}

SpriteVertex sprite_vertex(SpriteShape shape, DVec3 eye, double across, double up, Ink ink)
{
    return (SpriteVertex){dvec3_to_float(eye),
                          {texture_coordinate(shape % SPRITE_COLUMNS, across),
                           texture_coordinate(shape / SPRITE_COLUMNS, up)},
                          ink};
}

static Quad *extend(QuadList *list, size_t count)
{
    MEMORY_RESERVE(MEMORY_RENDER, list->quads, list->count + count);
    list->count += count;
    return list->quads + list->count - count;
}

void sprites_add_quad(Sprites *sprites, const Quad *quad)
{
    float fade = 0;
    for (int i = 0; i < 4; i++) {
        fade = float_max(fade, quad->corners[i].ink.fade);
    }
    if (fade > FAINTEST) {
        *extend(quad->corners[0].ink.opacity > 0 ? &sprites->veils : &sprites->glows, 1) = *quad;
    }
}

// Widens a knot that is too thin to draw. Returns the share of its new width that it had.
static double thicken(const Scene *scene, Knot *knot)
{
    double wanted = knot->radius;
    knot->radius = scalar_max(wanted, THINNEST * scene_pixel(scene, knot->eye));
    return wanted / knot->radius;
}

static void add_square(Sprites *sprites, SpriteShape shape, const Knot *knot, DVec3 across,
                       DVec3 up)
{
    Quad quad;
    for (int i = 0; i < 4; i++) {
        DVec3 corner = dvec3_add_scaled(knot->eye, across, CORNERS[i][0] * knot->radius);
        corner = dvec3_add_scaled(corner, up, CORNERS[i][1] * knot->radius);
        quad.corners[i] = sprite_vertex(shape, corner, CORNERS[i][0], CORNERS[i][1], knot->ink);
    }
    sprites_add_quad(sprites, &quad);
}

void sprites_add_disc(Sprites *sprites, SpriteShape shape, DVec3 eye, double radius, double angle,
                      Ink ink)
{
    if (eye.z > -SCENE_NEAREST || !scene_sees(sprites->scene, eye, radius)) {
        return;
    }
    Knot knot = {eye, radius, ink};
    knot.ink = ink_faded(ink, scalar_square(thicken(sprites->scene, &knot)));
    DVec3 across = angle == 0 ? DVEC3_RIGHT : dvec3(cos(angle), sin(angle), 0);
    add_square(sprites, shape, &knot, across, dvec3(-across.y, across.x, 0));
}

void sprites_add_lifted(Sprites *sprites, SpriteShape shape, Knot knot, double angle, double lift)
{
    // A sprite that the camera is about to pass through thins away, and never fills the screen.
    double depth = -knot.eye.z;
    double presence = scalar_clamp(1.6 * depth / knot.radius - 1, 0, 1);
    if (presence > 0) {
        double scale = scalar_max(1 - lift / depth, 0.6);
        sprites_add_disc(sprites, shape, dvec3_scale(knot.eye, scale), knot.radius * scale, angle,
                         ink_faded(knot.ink, presence));
    }
}

void sprites_add_flat(Sprites *sprites, SpriteShape shape, Knot knot, DVec3 normal)
{
    if (scene_sees(sprites->scene, knot.eye, knot.radius)) {
        // Taken from the world's axes, so that it does not turn with the camera.
        DVec3 world_normal = dmat3_apply_transposed(&sprites->scene->to_eye, normal);
        DVec3 across = scene_direction(sprites->scene, dvec3_perpendicular(world_normal));
        add_square(sprites, shape, &knot, across, dvec3_cross(normal, across));
    }
}

static bool sees_between(const Scene *scene, const Knot *from, const Knot *to)
{
    double reach = dvec3_distance(from->eye, to->eye) / 2 + scalar_max(from->radius, to->radius);
    return scene_sees(scene, dvec3_lerp(from->eye, to->eye, 0.5), reach);
}

// Draws an end that is behind the camera along the line until it is just in front.
static void clip_end(Knot *end, const Knot *other)
{
    if (end->eye.z > -NEAREST_KNOT) {
        double share = (-NEAREST_KNOT - end->eye.z) / (other->eye.z - end->eye.z);
        end->eye = dvec3_lerp(end->eye, other->eye, share);
        end->radius = scalar_lerp(end->radius, other->radius, share);
        end->ink.fade = 0;
    }
}

// The two vertices across a streak or a ribbon at one place, `along` the shape from -1 to 1.
static void set_rung(SpriteVertex rung[2], SpriteShape shape, const Knot *knot, DVec3 centre,
                     DVec3 side, double along)
{
    rung[0] =
        sprite_vertex(shape, dvec3_add_scaled(centre, side, -knot->radius), along, -1, knot->ink);
    rung[1] =
        sprite_vertex(shape, dvec3_add_scaled(centre, side, knot->radius), along, 1, knot->ink);
}

static void join_rungs(Sprites *sprites, const SpriteVertex first[2], const SpriteVertex second[2])
{
    sprites_add_quad(sprites, &(Quad){{first[0], second[0], second[1], first[1]}});
}

void sprites_add_streak(Sprites *sprites, SpriteShape shape, Knot from, Knot to)
{
    if (scalar_min(from.eye.z, to.eye.z) >= -NEAREST_KNOT ||
        !sees_between(sprites->scene, &from, &to)) {
        return;
    }
    clip_end(&from, &to);
    clip_end(&to, &from);
    from.ink = ink_faded(from.ink, thicken(sprites->scene, &from));
    to.ink = ink_faded(to.ink, thicken(sprites->scene, &to));
    DVec3 on_screen =
        dvec3_sub(dvec3_scale(from.eye, 1 / from.eye.z), dvec3_scale(to.eye, 1 / to.eye.z));
    DVec3 along = dvec3_direction(dvec3(on_screen.x, on_screen.y, 0), DVEC3_RIGHT);
    DVec3 side = dvec3(-along.y, along.x, 0);
    SpriteVertex rungs[4][2];
    set_rung(rungs[0], shape, &from, dvec3_add_scaled(from.eye, along, -from.radius), side, -1);
    set_rung(rungs[1], shape, &from, from.eye, side, 0);
    set_rung(rungs[2], shape, &to, to.eye, side, 0);
    set_rung(rungs[3], shape, &to, dvec3_add_scaled(to.eye, along, to.radius), side, 1);
    join_rungs(sprites, rungs[0], rungs[1]);
    join_rungs(sprites, rungs[2], rungs[3]);
    // A tapering quad would kink the texture along its diagonal, so each half gets its own.
    SpriteVertex spine[2] = {sprite_vertex(shape, from.eye, 0, 0, from.ink),
                             sprite_vertex(shape, to.eye, 0, 0, to.ink)};
    int wide = to.radius > from.radius;
    for (int half = 0; half < 2; half++) {
        sprites_add_quad(sprites, &(Quad){{rungs[1 + wide][half], spine[wide], spine[1 - wide],
                                           rungs[2 - wide][half]}});
    }
}

void sprites_add_ribbon(Sprites *sprites, SpriteShape shape, const Knot *knots, uint32_t count)
{
    SpriteVertex rungs[2][2];
    DVec3 side = DVEC3_UP;
    for (uint32_t i = 0; i < count; i++) {
        Knot knot = knots[i];
        DVec3 along = dvec3_sub(knots[u32_min(i + 1, count - 1)].eye, knots[i > 0 ? i - 1 : 0].eye);
        DVec3 facing = dvec3_direction(dvec3_cross(along, knot.eye), side);
        // Where the band runs straight at the camera its side swings round, and would cross itself.
        side = i > 0 && dvec3_dot(facing, side) < 0 ? dvec3_negate(facing) : facing;
        knot.ink = ink_faded(knot.ink, thicken(sprites->scene, &knot));
        set_rung(rungs[i % 2], shape, &knot, knot.eye, side, 0);
        if (i > 0 && sees_between(sprites->scene, &knots[i - 1], &knot)) {
            join_rungs(sprites, rungs[(i - 1) % 2], rungs[i % 2]);
        }
    }
}

static int compare_depths(const void *left, const void *right)
{
    float a = ((const Quad *)left)->corners[0].eye.z;
    float b = ((const Quad *)right)->corners[0].eye.z;
    return (a > b) - (a < b);
}

const QuadList *sprites_finish(Sprites *sprites)
{
    if (sprites->veils.count == 0) {
        return &sprites->glows;
    }
    qsort(sprites->veils.quads, sprites->veils.count, sizeof(Quad), compare_depths);
    if (sprites->glows.count > 0) {
        memcpy(extend(&sprites->veils, sprites->glows.count), sprites->glows.quads,
               sprites->glows.count * sizeof(Quad));
    }
    return &sprites->veils;
}
