#include "render/effects/flashes.h"

#include "render/noise.h"
#include "render/rgb.h"

enum {
    RIPPLE_RINGS = 7,
    RIPPLE_SPOKES = 14
};

static const double MUZZLE_LIFE = 0.075; // seconds
static const double RIPPLE_LIFE = 0.45;
static const double LARGEST_BUBBLED = 30; // metres of radius; a larger ship's shields hug its hull
static const double FEWEST_RIPPLE_PIXELS = 7;

// The piece of an ellipsoid over which a ripple spreads, in the ship's axes.
typedef struct Bubble {
    DVec3 centre;
    DVec3 radii;
    DVec3 pole;    // where it was struck, on the unit sphere
    double spread; // radians from there
} Bubble;

void flashes_add(Flashes *flashes, Flash flash)
{
    flashes->flashes[flashes->added++ % FLASHES_MOST] = flash;
}

static void show_muzzle(const Flash *flash, const DrawLists *lists, const ViewShip *ship,
                        double share)
{
    const CachedModel *cached = &lists->cache->models[ship->model];
    const ViewPart *part = &cached->model->parts[flash->part];
    DVec3 aim = part->turret == NO_TURRET ? quat_rotate(part->orientation, DVEC3_FORWARD)
                                          : dvec3_from_float(ship->turrets[part->turret]);
    Pose pose = view_ship_pose(lists->view, ship);
    DVec3 muzzle = hardpoints_muzzle(&cached->hardpoints, cached->model, flash->part, aim);
    DVec3 eye = scene_point(lists->scene, pose_to_world(&pose, muzzle));
    DVec3 forward = scene_direction(lists->scene, quat_rotate(pose.orientation, aim));
    double glare = (1 - share) * scene_flash(lists->scene);
    glare *= ship->handle == lists->scene->shot.inside ? 0.3 : 1;
    Knot base = {eye, 2.4 * flash->size, ink_glow(rgb_scale(flash->colour, 4 * glare), 7 * glare)};
    Knot tip = {dvec3_add_scaled(eye, forward, 6 * flash->size), flash->size,
                ink_faded(base.ink, 0.3)};
    if (base.radius < 0.7 * scene_pixel(lists->scene, eye)) {
        return;
    }
    sprites_add_streak(lists->sprites, SPRITE_GLOW, base, tip);
    base.radius *= 1.8;
    sprites_add_lifted(lists->sprites, SPRITE_FLARE, base, 100 * flash->birth, 0);
    scene_add_light(lists->scene, eye, rgb_scale(flash->colour, 4 * glare), 16 * flash->size);
}

static Bubble bubble_of(const Flash *flash, const ViewModel *model)
{
    double radius = (double)model->radius;
    if (radius > LARGEST_BUBBLED) {
        double size = (1.6 + 1.6 * flash->size) * sqrt(radius);
        return (Bubble){dvec3_add_scaled(flash->point, flash->direction, -0.55 * size),
                        dvec3(size, size, size), flash->direction, 1};
    }
    DVec3 low = aabb_low(&model->box);
    DVec3 high = aabb_high(&model->box);
    Bubble bubble = {.centre = dvec3_lerp(low, high, 0.5), .spread = 1.05 + 0.5 * flash->size};
    bubble.radii =
        dvec3_add_scaled(dvec3_scale(dvec3_sub(high, low), 0.5), dvec3(1, 1, 1), 0.36 * radius);
    DVec3 outside =
        dvec3_add_scaled(dvec3_sub(flash->point, bubble.centre), flash->direction, 1.5 * radius);
    bubble.pole = dvec3_direction(
        dvec3(outside.x / bubble.radii.x, outside.y / bubble.radii.y, outside.z / bubble.radii.z),
        DVEC3_UP);
    return bubble;
}

static DVec3 on_bubble(const Bubble *bubble, double across, double up)
{
    DVec3 east = dvec3_perpendicular(bubble->pole);
    DVec3 aside = dvec3_add_scaled(dvec3_scale(east, across), dvec3_cross(bubble->pole, east), up);
    double angle = hypot(across, up) * bubble->spread;
    DVec3 unit = dvec3_add_scaled(dvec3_scale(bubble->pole, cos(angle)),
                                  dvec3_direction(aside, east), sin(angle));
    return dvec3_add(bubble->centre, dvec3_multiply(unit, bubble->radii));
}

// A honeycomb lights up in a ring that runs outwards from the blow.
static void show_honeycomb(const DrawLists *lists, const Pose *pose, const Bubble *bubble, Ink ink,
                           double share)
{
    SpriteVertex vertices[RIPPLE_RINGS + 1][RIPPLE_SPOKES];
    for (int ring = 0; ring <= RIPPLE_RINGS; ring++) {
        double out = (double)ring / RIPPLE_RINGS;
        double wave = exp(-scalar_square((out - 0.85 * ease_out(share)) / 0.22));
        Ink here = ink_faded(ink, ease(1, 0.6, out) * (0.7 * wave + 0.3 * (1 - out)));
        for (int spoke = 0; spoke < RIPPLE_SPOKES; spoke++) {
            double across = out * cos(TAU * spoke / RIPPLE_SPOKES);
            double up = out * sin(TAU * spoke / RIPPLE_SPOKES);
            DVec3 eye =
                scene_point(lists->scene, pose_to_world(pose, on_bubble(bubble, across, up)));
            vertices[ring][spoke] = sprite_vertex(SPRITE_CELLS, eye, across, up, here);
        }
        for (int spoke = 0; ring > 0 && spoke < RIPPLE_SPOKES; spoke++) {
            int next = (spoke + 1) % RIPPLE_SPOKES;
            sprites_add_quad(lists->sprites,
                             &(Quad){{vertices[ring - 1][spoke], vertices[ring][spoke],
                                      vertices[ring][next], vertices[ring - 1][next]}});
        }
    }
}

static void show_ripple(const Flash *flash, const DrawLists *lists, const ViewShip *ship,
                        double share)
{
    Pose pose = view_ship_pose(lists->view, ship);
    Bubble bubble = bubble_of(flash, view_model_of(lists->view, ship));
    DVec3 eye = scene_point(lists->scene, pose_to_world(&pose, on_bubble(&bubble, 0, 0)));
    double size = dvec3_length(bubble.radii) / sqrt(3);
    if (!scene_sees(lists->scene, eye, 2 * size)) {
        return;
    }
    double left = 1 - share;
    // The pilot's own must not hide the fight.
    bool is_inside = ship->handle == lists->scene->shot.inside;
    double pixel = scene_pixel(lists->scene, eye);
    double strength = is_inside ? 0.1 : 0.45 + 0.55 * ease(3, 8, dvec3_length(eye) / size);
    // Under steady fire they pile up, and would hide a small ship that is near enough to make out.
    if (view_model_of(lists->view, ship)->role <= ROLE_BOMBER) {
        strength = scalar_min(strength, 1 - 0.75 * ease(6, 16, size / pixel));
    }
    double glare = pow(left, 4) * strength * scene_flash(lists->scene);
    Knot glow = {eye, scalar_max(0.8 * size, scene_least_size(lists->scene, eye, 9)),
                 ink_glow(rgb_scale(flash->colour, 4 * glare), 5 * glare)};
    glow.ink = ink_faded(glow.ink, is_inside ? 0.2 : lists->scene->emphasis);
    sprites_add_lifted(lists->sprites, SPRITE_GLOW, glow, 0, 0.3 * size);
    scene_add_light(lists->scene, eye, rgb_scale(flash->colour, 4 * glare), 2.5 * size);
    if (size > FEWEST_RIPPLE_PIXELS * pixel) {
        Ink ink = ink_glow(rgb_scale(flash->colour, 1.6), 0.5 * glare);
        show_honeycomb(lists, &pose, &bubble, ink_faded(ink, strength * left * left), share);
    }
}

void flashes_show(const Flashes *flashes, const DrawLists *lists)
{
    for (uint32_t back = 0; back < u32_min(flashes->added, FLASHES_MOST); back++) {
        const Flash *flash = &flashes->flashes[(flashes->added - 1 - back) % FLASHES_MOST];
        double age = lists->scene->time - flash->birth;
        if (age >= RIPPLE_LIFE) {
            return;
        }
        const ViewShip *ship = view_find_present(lists->view, flash->ship);
        if (ship && flash->kind == FLASH_RIPPLE) {
            show_ripple(flash, lists, ship, age / RIPPLE_LIFE);
        } else if (ship && age < MUZZLE_LIFE &&
                   flash->part < view_model_of(lists->view, ship)->part_count) {
            show_muzzle(flash, lists, ship, age / MUZZLE_LIFE);
        }
    }
}
