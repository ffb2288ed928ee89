#include "render/effects/shots.h"

#include "core/assert.h"
#include "core/memory.h"
#include "render/effects/beams.h"
#include "render/effects/tow_lines.h"
#include "render/noise.h"
#include "render/rgb.h"
#include "sim/tick.h"

static const double STREAK_SECONDS = 0.055; // a bolt is as long as it flies in this time
static const double FADING_SECONDS = 0.18;  // at the end of its life
static const double BOLT_HALO = 4;          // times its thickness
static const double FEWEST_BOLT_PIXELS = 5.5;
static const double NEAR_BOLT_PIXELS = 1.5;     // of thickness
static const double FLARE_PIXELS[2] = {13, 80}; // the least radius and the most
static const double MISSILE_LENGTH = 5;         // times its thickness
static const double CHARGED_THICKNESS = 2.2;    // of a fully charged bolt, against a plain one
static const double MINE_BLINK_SECONDS = 0.9;
static const double FEWEST_MINE_PIXELS = 8;
static const double MINE_SPIN = 0.6; // radians a second

typedef struct BodyPart {
    ShapeDef shape;
    System system;
    Material material;
} BodyPart;

// For a missile 1 thick.
static const BodyPart MISSILE_PARTS[] = {
    {{SHAPE_PRISM, {1, 1, 3.6}, {0, 0, 0.2}, .taper = {1, 1}, .sides = 8},
     SYSTEM_HULL,
     MATERIAL_LIGHT},
    {{SHAPE_PRISM, {1, 1, 1}, {0, 0, -2.1}, .taper = {0.2, 0.2}, .sides = 8},
     SYSTEM_HULL,
     MATERIAL_TRIM},
    {{SHAPE_TAPERED_BOX, {2.2, 0.08, 1.2}, {0, 0, 1.3}, .taper = {0.4, 1}},
     SYSTEM_HULL,
     MATERIAL_DARK},
    {{SHAPE_TAPERED_BOX, {0.08, 2.2, 1.2}, {0, 0, 1.3}, .taper = {1, 0.4}},
     SYSTEM_HULL,
     MATERIAL_DARK},
    {{SHAPE_PRISM, {0.8, 0.8, 0.4}, {0, 0, 2.2}, .taper = {1, 1}, .sides = 8},
     SYSTEM_ENGINE,
     MATERIAL_DARK},
};

// For a mine 1 thick: a drum with a band round it, and three rods through it.
static const BodyPart MINE_PARTS[] = {
    {{SHAPE_PRISM, {1.7, 1.7, 0.7}, {0, 0, 0}, .taper = {1, 1}, .sides = 8},
     SYSTEM_HULL,
     MATERIAL_TRIM},
    {{SHAPE_PRISM, {1.3, 1.3, 1.5}, {0, 0, 0}, .taper = {1, 1}, .sides = 8},
     SYSTEM_HULL,
     MATERIAL_LIGHT},
    {{SHAPE_BOX, {3.6, 0.16, 0.16}, {0, 0, 0}, .taper = {1, 1}}, SYSTEM_HULL, MATERIAL_LIGHT},
    {{SHAPE_BOX, {0.16, 3.6, 0.16}, {0, 0, 0}, .taper = {1, 1}}, SYSTEM_HULL, MATERIAL_LIGHT},
    {{SHAPE_BOX, {0.16, 0.16, 3.6}, {0, 0, 0}, .taper = {1, 1}}, SYSTEM_HULL, MATERIAL_LIGHT},
};

static void make_model(ShotModel *shot, const BodyPart *parts, uint32_t count)
{
    *shot = (ShotModel){.model = {
                            .role = ROLE_SCENERY,
                            .parts = MEMORY_NEW(MEMORY_RENDER, ViewPart, count),
                            .part_count = count,
                            .radius = 2.7F,
                            .paint = {{0.3F, 0.3F, 0.3F}},
                            .glow = {{1, 0.5F, 0.2F}},
                        }};
    for (uint32_t i = 0; i < count; i++) {
        ViewPart *part = &shot->model.parts[i];
        *part = (ViewPart){.system = parts[i].system,
                           .material = parts[i].material,
                           .orientation = QUAT_IDENTITY,
                           .turret = NO_TURRET};
        solid_build(&part->solid, &parts[i].shape, DVEC3_ZERO);
        shot->model.system_parts[part->system]++;
    }
    cached_model_update(&shot->cached, &shot->model);
}

static void free_model(ShotModel *shot)
{
    cached_model_free(&shot->cached);
    for (uint32_t i = 0; i < shot->model.part_count; i++) {
        solid_free(&shot->model.parts[i].solid);
    }
    memory_free(shot->model.parts);
}

void shot_bodies_make(ShotBodies *bodies)
{
    make_model(&bodies->missile, MISSILE_PARTS, COUNT_OF(MISSILE_PARTS));
    make_model(&bodies->mine, MINE_PARTS, COUNT_OF(MINE_PARTS));
}

void shot_bodies_free(ShotBodies *bodies)
{
    free_model(&bodies->missile);
    free_model(&bodies->mine);
}

static void show_bolt(const DrawLists *lists, const ViewBolt *bolt)
{
    const ViewWeapon *weapon = &lists->view->weapons[bolt->weapon];
    double age = (double)bolt->age - (1 - lists->view->blend) * TICK_SECONDS;
    if (age <= 0) {
        return;
    }
    DVec3 eye = scene_point(lists->scene,
                            view_moving_position(lists->view, bolt->position, bolt->velocity));
    // The streak lies along the motion as its gunner sees it, so that it points back at the gun.
    const ViewShip *owner = view_find_present(lists->view, bolt->owner);
    DVec3 velocity = owner ? dvec3_sub(bolt->velocity, owner->velocity) : bolt->velocity;
    DVec3 tail_eye = dvec3_add_scaled(eye, scene_direction(lists->scene, velocity),
                                      -scalar_min(age, STREAK_SECONDS));

    double size = (double)weapon->size * scalar_lerp(1, CHARGED_THICKNESS, (double)bolt->charge);
    double fade = scalar_min((double)bolt->life / FADING_SECONDS, 1);
    double least = scene_least_size(lists->scene, eye, FEWEST_BOLT_PIXELS);
    double radius = scalar_max(BOLT_HALO * size, least);
    // In a crowd, only the near ones are left at full brightness.
    double nearness = scalar_min(size / (NEAR_BOLT_PIXELS * scene_pixel(lists->scene, eye) *
                                         scene_enlargement(lists->scene)),
                                 1);
    fade *=
        BOLT_HALO * size / radius * scalar_lerp(scalar_square(lists->scene->emphasis), 1, nearness);
    vec3s colour = rgb_deepen(rgb_full(weapon->colour));
    Knot head = {eye, radius, ink_faded(ink_glow(rgb_scale(colour, 6), 5), fade)};
    Knot tail = {tail_eye, 0.7 * radius, ink_faded(ink_glow(rgb_scale(colour, 4), 0), 0.3 * fade)};
    sprites_add_streak(lists->sprites, SPRITE_GLOW, tail, head);
    scene_add_light(lists->scene, eye, rgb_scale(colour, 2.5), 32 * size);
}

DVec3 shots_missile_tail(const View *view, const ViewMissile *missile)
{
    const ViewBolt *shot = &missile->shot;
    double length = MISSILE_LENGTH * (double)view->weapons[shot->weapon].size;
    return dvec3_add_scaled(view_moving_position(view, shot->position, shot->velocity),
                            dvec3_direction(shot->velocity, DVEC3_FORWARD), -0.55 * length);
}

static void show_flare(const DrawLists *lists, DVec3 position, double radius, vec3s colour,
                       uint32_t seed)
{
    DVec3 eye = scene_point(lists->scene, position);
    double waver = scene_flicker(lists->scene, seed, 30);
    radius = scalar_min(radius, scene_least_size(lists->scene, eye, FLARE_PIXELS[1]));
    Knot knot = {eye,
                 waver * scalar_max(radius, scene_least_size(lists->scene, eye, FLARE_PIXELS[0])),
                 ink_glow(rgb_scale(colour, 4), 9)};
    sprites_add_lifted(lists->sprites, SPRITE_FLARE, knot, 0, 0);
    scene_add_light(lists->scene, eye, rgb_scale(colour, 3 * waver), 4 * radius);
}

static void show_body(const DrawLists *lists, ShotModel *body, const ViewBolt *shot, DVec3 facing)
{
    double size = (double)lists->view->weapons[shot->weapon].size;
    Pose pose = {view_moving_position(lists->view, shot->position, shot->velocity),
                 quat_facing(dvec3_direction(facing, DVEC3_FORWARD), DVEC3_UP)};
    HullDraw *hull = hull_list_add(lists->hulls, lists->scene, &body->cached, &pose,
                                   size * (double)body->model.radius,
                                   lists->view->report.teams[shot->team % VIEW_MAX_TEAMS].colour);
    Bone *bones = hull ? hull_list_pose(lists->hulls, hull) : NULL;
    for (uint32_t i = 0; bones && i < body->model.part_count; i++) {
        bones[i].scale = (float)size;
    }
}

// It turns slowly. Once it is armed, it blinks in its team's colour and sends out a ring.
static void show_dormant_mine(const DrawLists *lists, ShotModel *body, const ViewMissile *mine)
{
    const ViewBolt *shot = &mine->shot;
    double phase = lists->scene->time + 10 * noise_hash(mine->serial, 0);
    show_body(lists, body, shot, dvec3(sin(MINE_SPIN * phase), 0.5, cos(MINE_SPIN * phase)));

    double share = mine->mine == VIEW_MINE_ARMED ? fmod(phase / MINE_BLINK_SECONDS, 1) : 1;
    double size = (double)lists->view->weapons[shot->weapon].size;
    vec3s colour =
        rgb_deepen(rgb_full(lists->view->report.teams[shot->team % VIEW_MAX_TEAMS].colour));
    DVec3 eye = scene_point(lists->scene, shot->position);
    double radius = scalar_max(3 * size, scene_least_size(lists->scene, eye, FEWEST_MINE_PIXELS));
    double blink = 0.25 + 0.75 * pow(1 - share, 3) * scene_flash(lists->scene);
    Knot light = {eye, radius, ink_faded(ink_glow(rgb_scale(colour, 6), 4), blink)};
    sprites_add_lifted(lists->sprites, SPRITE_GLOW, light, 0, 0);
    Knot ring = {eye, radius * (0.5 + 1.3 * share),
                 ink_faded(ink_glow(rgb_scale(colour, 2), 0), 1 - share)};
    sprites_add_lifted(lists->sprites, SPRITE_RING, ring, 0, 0);
}

static void show_missile(const DrawLists *lists, ShotBodies *bodies, const ViewMissile *missile)
{
    if (view_missile_is_dormant(missile)) {
        show_dormant_mine(lists, &bodies->mine, missile);
        return;
    }
    const ViewBolt *shot = &missile->shot;
    const ViewWeapon *weapon = &lists->view->weapons[shot->weapon];
    show_flare(lists, shots_missile_tail(lists->view, missile), 7 * (double)weapon->size,
               rgb_full(weapon->colour), missile->serial);
    show_body(lists, missile->mine == VIEW_NOT_A_MINE ? &bodies->missile : &bodies->mine, shot,
              shot->velocity);
}

void shots_show(const DrawLists *lists, ShotBodies *bodies)
{
    const View *view = lists->view;
    beams_show(lists);
    tow_lines_show(lists);
    for (uint32_t i = 0; i < view->bolt_count; i++) {
        show_bolt(lists, &view->bolts[i]);
    }
    for (uint32_t i = 0; i < view->missile_count; i++) {
        show_missile(lists, bodies, &view->missiles[i]);
    }
    for (const ViewDecoy *decoy = view->decoys; decoy < view->decoys + view->decoy_count; decoy++) {
        show_flare(lists, view_moving_position(view, decoy->position, decoy->velocity),
                   6 * scalar_min((double)decoy->life, 1), rgb(1, 0.6, 0.3), decoy->serial);
    }
}
