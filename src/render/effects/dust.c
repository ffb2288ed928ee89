#include "render/effects/dust.h"

#include "render/noise.h"
#include "render/rgb.h"

enum {
    MOTE_COUNT = 420
};

static const double CELL = 190; // metres: the motes repeat in cubes of this side
static const double MOTE_RADIUS = 0.075;
static const double EXPOSURE = 0.035;    // seconds over which a mote is smeared
static const double FOLLOWING_RANGE = 5; // radii within which the camera moves with a ship

static DVec3 camera_velocity(const DrawLists *lists)
{
    const View *view = lists->view;
    DVec3 velocity = DVEC3_ZERO;
    double nearest = HUGE_VAL;
    for (const ViewShip *ship = view->ships; ship < view->ships + view->ship_count; ship++) {
        if (!view_ship_is_present(ship)) {
            continue;
        }
        double distance =
            dvec3_distance(ship->current.position, lists->scene->shot.camera.position);
        if (distance < nearest &&
            distance < FOLLOWING_RANGE * (double)view_model_of(view, ship)->radius) {
            nearest = distance;
            velocity = ship->velocity;
        }
    }
    return velocity;
}

void dust_show(const DrawLists *lists)
{
    const Scene *scene = lists->scene;
    DVec3 camera = scene->shot.camera.position;
    DVec3 velocity = camera_velocity(lists);
    DVec3 smear = dvec3_limit(scene_direction(scene, dvec3_scale(velocity, EXPOSURE)), CELL / 8);
    vec3s colour = rgb_mix(rgb_full(lists->view->sky.nebula_colours[0]), rgb(1, 1, 1), 0.55);
    for (uint32_t i = 0; i < MOTE_COUNT; i++) {
        DVec3 offset = dvec3(remainder(noise_hash(i, 0) * CELL - camera.x, CELL),
                             remainder(noise_hash(i, 1) * CELL - camera.y, CELL),
                             remainder(noise_hash(i, 2) * CELL - camera.z, CELL));
        double distance = dvec3_length(offset);
        double fade = ease(CELL / 2, CELL / 4, distance) * ease(4, 14, distance);
        if (fade > 0) {
            Knot head = {scene_direction(scene, offset), MOTE_RADIUS,
                         ink_faded(ink_glow(rgb_scale(colour, 0.26), 0), fade)};
            Knot tail = {dvec3_sub(head.eye, smear), MOTE_RADIUS, ink_faded(head.ink, 0.1)};
            sprites_add_streak(lists->sprites, SPRITE_DOT, tail, head);
        }
    }
}
