#include "render/effects/beams.h"

#include "render/noise.h"
#include "render/rgb.h"

enum {
    MOTES = 22,       // that a charge draws in at one time
    SPLASHES = 14,    // that fly off where a beam strikes
    BEAM_PIECES = 12, // so that its least width on the screen holds all along it
};

// Times the weapon's thickness.
static const double BEAM_HALO = 2.6;
static const double MOTE_REACH = 9;
static const double SPLASH_REACH = 13;

static const double MOTE_SECONDS = 0.6;
static const double SPLASH_SECONDS = 0.35;
static const double FEWEST_BEAM_PIXELS = 5;
static const double FEWEST_GLOW_PIXELS = 26;
static const double FADING_SHARE = 0.3; // of the length of a beam that strikes nothing

// An emitter in eye space.
typedef struct Source {
    const DrawLists *lists;
    DVec3 muzzle;
    DVec3 forward; // of unit length
    DVec3 end;     // of its beam
    double size;
    vec3s colour;
    double glare; // less for the pilot who sits behind it
    uint32_t seed;
} Source;

static Source source_of(const DrawLists *lists, const ViewEmitter *emitter, const ViewShip *ship)
{
    const CachedModel *cached = &lists->cache->models[ship->model];
    const ViewPart *part = &cached->model->parts[emitter->part];
    const ViewWeapon *weapon = &lists->view->weapons[emitter->weapon];
    DVec3 rest = part->turret == NO_TURRET ? quat_rotate(part->orientation, DVEC3_FORWARD)
                                           : dvec3_from_float(ship->turrets[part->turret]);
    DVec3 beam = dvec3_from_float(emitter->beam);
    DVec3 aim = dvec3_direction(beam, rest);
    DVec3 muzzle = hardpoints_muzzle(&cached->hardpoints, cached->model, emitter->part, aim);
    DVec3 end = dvec3_add(dvec3_from_float(part->solid.centre), beam);
    Pose pose = view_ship_pose(lists->view, ship);
    return (Source){
        .lists = lists,
        .muzzle = scene_point(lists->scene, pose_to_world(&pose, muzzle)),
        .forward = scene_direction(lists->scene, quat_rotate(pose.orientation, aim)),
        .end = scene_point(lists->scene, pose_to_world(&pose, end)),
        .size = (double)weapon->size,
        .colour = rgb_deepen(rgb_full(weapon->colour)),
        .glare = ship->handle == lists->scene->shot.inside ? 0.35 : 1,
        .seed = emitter->ship * COMPOUND_MAX_PARTS + emitter->part,
    };
}

// A glow with rays, of a `strength` from 0 to 1, that stays large enough to be seen from afar.
static void show_glow(const Source *source, DVec3 eye, double radius, double strength)
{
    Scene *scene = source->lists->scene;
    Sprites *sprites = source->lists->sprites;
    double waver = 1 + 0.5 * scene_flash(scene) * (scene_flicker(scene, source->seed, 24) - 1);
    double least = scene_least_size(scene, eye, FEWEST_GLOW_PIXELS * scalar_min(source->size, 1));
    Knot knot = {eye, waver * strength * scalar_max(radius, least),
                 ink_faded(ink_glow(rgb_scale(source->colour, 5), 8 * strength), source->glare)};
    sprites_add_lifted(sprites, SPRITE_GLOW, knot, 0, radius / 2);
    knot.radius *= 1.9;
    knot.ink = ink_faded(knot.ink, strength);
    sprites_add_lifted(sprites, SPRITE_FLARE, knot, 0.4 * scene->time, radius / 2);
    scene_add_light(scene, eye, rgb_scale(source->colour, 4 * strength), 5 * radius);
}

// One of a swarm of short streaks that each live for `seconds` and then start again elsewhere.
// Returns its direction, on the side that `towards` points to, and sets how far through it is.
static DVec3 streak_at(const Source *source, uint32_t index, double seconds, DVec3 towards,
                       double *share)
{
    const Scene *scene = source->lists->scene;
    double lives = scene->time / seconds + noise_hash(source->seed, index);
    *share = lives - floor(lives);
    DVec3 scatter = noise_vector(source->seed + index, (uint32_t)lives);
    return dvec3_direction(dvec3_add_scaled(scene_direction(scene, scatter), towards, 0.6),
                           towards);
}

// Motes fall into the muzzle, more of them as the charge builds, and a ring closes on it.
static void show_charge(const Source *source, double charge)
{
    Sprites *sprites = source->lists->sprites;
    double reach = MOTE_REACH * source->size;
    show_glow(source, source->muzzle, 6 * source->size, 0.25 + 0.75 * charge);
    if (reach < 6 * scene_pixel(source->lists->scene, source->muzzle)) {
        return;
    }
    Ink ink = ink_faded(ink_glow(rgb_scale(source->colour, 5), 3), source->glare);
    for (uint32_t i = 0; i < MOTES; i++) {
        double share;
        DVec3 direction = streak_at(source, i, MOTE_SECONDS, source->forward, &share);
        double out = reach * (1 - share * share);
        double fade = ease(0, 0.4, share) * scalar_clamp((0.3 + charge) * MOTES - i, 0, 1);
        Knot head = {dvec3_add_scaled(source->muzzle, direction, out), 0.3 * source->size,
                     ink_faded(ink, fade)};
        Knot tail = {dvec3_add_scaled(head.eye, direction, 0.3 * reach * share), 0.1 * source->size,
                     ink_faded(ink, 0.1 * fade)};
        sprites_add_streak(sprites, SPRITE_GLOW, tail, head);
    }
    Knot ring = {
        source->muzzle, reach * (1.1 - charge),
        ink_faded(ink_glow(source->colour, 0.3), source->glare * charge * ease(1, 0.9, charge))};
    sprites_add_lifted(sprites, SPRITE_RING, ring, 0, source->size);
}

static void show_strike(const Source *source)
{
    show_glow(source, source->end, 9 * source->size, 1);
    Ink ink = ink_glow(rgb_scale(rgb_mix(source->colour, rgb(1, 0.6, 0.2), 0.5), 5), 5);
    double reach = SPLASH_REACH * source->size;
    for (uint32_t i = 0; i < SPLASHES; i++) {
        double share;
        DVec3 direction =
            streak_at(source, i, SPLASH_SECONDS, dvec3_negate(source->forward), &share);
        Knot head = {dvec3_add_scaled(source->end, direction, reach * share), 0.3 * source->size,
                     ink_faded(ink, 1 - share)};
        Knot tail = {dvec3_lerp(source->end, head.eye, 0.6), 0.1 * source->size, ink_faded(ink, 0)};
        sprites_add_streak(source->lists->sprites, SPRITE_GLOW, tail, head);
    }
}

// The shares of the way along it between which a beam is in front of the camera. False for none.
static bool find_visible_stretch(const Source *source, double stretch[2])
{
    double depths[2] = {-source->muzzle.z - SCENE_NEAREST, -source->end.z - SCENE_NEAREST};
    if (depths[0] <= 0 && depths[1] <= 0) {
        return false;
    }
    stretch[0] = depths[0] > 0 ? 0 : depths[0] / (depths[0] - depths[1]);
    stretch[1] = depths[1] > 0 ? 1 : depths[0] / (depths[0] - depths[1]);
    return true;
}

// A wide coloured band with a white core.
static void show_shaft(const Source *source, bool strikes)
{
    const Scene *scene = source->lists->scene;
    double stretch[2];
    if (!find_visible_stretch(source, stretch)) {
        return;
    }
    Knot halo[BEAM_PIECES + 1];
    Knot core[BEAM_PIECES + 1];
    for (uint32_t i = 0; i <= BEAM_PIECES; i++) {
        double along = scalar_lerp(stretch[0], stretch[1], scalar_square((double)i / BEAM_PIECES));
        DVec3 eye = dvec3_lerp(source->muzzle, source->end, along);
        double least =
            scene_least_size(scene, eye, FEWEST_BEAM_PIXELS * scalar_min(source->size, 2) / 2);
        double radius = scalar_max(BEAM_HALO * source->size, least);
        double fade = strikes ? 1 : ease(1, 1 - FADING_SHARE, along);
        fade *= i == 0 ? source->glare : 1;
        halo[i] = (Knot){eye, radius, ink_faded(ink_glow(rgb_scale(source->colour, 7), 1), fade)};
        core[i] =
            (Knot){eye, 0.2 * radius, ink_faded(ink_glow(rgb_scale(source->colour, 3), 5), fade)};
    }
    sprites_add_ribbon(source->lists->sprites, SPRITE_GLOW, halo, COUNT_OF(halo));
    sprites_add_ribbon(source->lists->sprites, SPRITE_DOT, core, COUNT_OF(core));
}

void beams_show(const DrawLists *lists)
{
    const View *view = lists->view;
    for (uint32_t i = 0; i < view->emitter_count; i++) {
        const ViewEmitter *emitter = &view->emitters[i];
        const ViewShip *ship = view_find_present(view, emitter->ship);
        if (!ship) {
            continue;
        }
        Source source = source_of(lists, emitter, ship);
        if (!emitter->lit) {
            show_charge(&source, (double)emitter->charge);
            continue;
        }
        show_glow(&source, source.muzzle, 5 * source.size, 1);
        show_shaft(&source, emitter->strikes);
        if (emitter->strikes) {
            source.glare = 1;
            show_strike(&source);
        }
    }
}
