#include "render/effects/refits.h"

#include "render/noise.h"
#include "render/rgb.h"

static const double REFIT_LIFE = 1.6; // seconds
static const vec3s REFIT_COLOUR = {{0.1F, 1, 0.55F}};

void refits_add(Refits *refits, Refit refit)
{
    refits->refits[refits->added++ % REFITS_MOST] = refit;
}

// The outline closes in on the part, and then fades.
static void show_refit(const DrawLists *lists, const Pose *pose, const Solid *solid, double share)
{
    Scene *scene = lists->scene;
    DVec3 centre = dvec3_from_float(solid->centre);
    double radius = (double)solid->radius;
    double swelling = 1.03 + 0.6 * (1 - ease_out(3 * share));
    double strength = ease(1, 0.3, share);
    Ink ink = ink_faded(ink_glow(rgb_scale(REFIT_COLOUR, 2.5), 0.6), strength);
    for (const Face *face = solid->faces; face < solid->faces + solid->face_count; face++) {
        for (uint32_t i = 0; i < face->corner_count; i++) {
            const uint16_t ends[2] = {
                solid->corners[face->first_corner + i],
                solid->corners[face->first_corner + (i + 1) % face->corner_count]};
            Knot knots[2];
            for (int end = 0; end < 2; end++) {
                DVec3 corner =
                    dvec3_lerp(centre, dvec3_from_float(solid->vertices[ends[end]]), swelling);
                knots[end] =
                    (Knot){scene_point(scene, pose_to_world(pose, corner)), 0.03 * radius, ink};
            }
            if (ends[0] < ends[1]) { // two faces share each edge
                sprites_add_streak(lists->sprites, SPRITE_DOT, knots[0], knots[1]);
            }
        }
    }
    double glare = pow(1 - share, 4) * scene_flash(scene);
    Knot glow = {scene_point(scene, pose_to_world(pose, centre)), 2 * radius,
                 ink_glow(rgb_scale(REFIT_COLOUR, 2 * glare), glare)};
    sprites_add_lifted(lists->sprites, SPRITE_GLOW, glow, 0, radius);
    scene_add_light(scene, glow.eye, rgb_scale(REFIT_COLOUR, 2 * strength), 3 * radius);
}

void refits_show(const Refits *refits, const DrawLists *lists)
{
    for (uint32_t i = 0; i < u32_min(refits->added, REFITS_MOST); i++) {
        const Refit *refit = &refits->refits[i];
        const ViewShip *ship = view_find_present(lists->view, refit->ship);
        double share = (lists->scene->time - refit->birth) / REFIT_LIFE;
        if (share < 1 && ship && ship->handle != lists->scene->shot.inside &&
            refit->part < view_model_of(lists->view, ship)->part_count) {
            Pose pose = view_ship_pose(lists->view, ship);
            show_refit(lists, &pose, &view_model_of(lists->view, ship)->parts[refit->part].solid,
                       share);
        }
    }
}
