#include "render/wrecks.h"

#include "render/effects/bursts.h"
#include "render/noise.h"
#include "render/rgb.h"
#include "render/ships.h"
#include "view/burning.h"

static const double BURNING_UP_SECONDS = 2.5;
static const double FIRST_RUIN = 0.25;       // of a big ship, at the moment of its death
static const double SMALL_PIECE_RUIN = 0.62; // its lights are out, but a wing still reads as one
static const double COOLING_SECONDS = 9;

double wrecks_consumption(const ViewWreck *wreck)
{
    return wreck->is_hulk ? 0 : ease(BURNING_UP_SECONDS, 0, (double)wreck->life);
}

// The turrets of a destroyed ship stay where they last pointed.
static void pose_turrets(const DrawLists *lists, const ViewWreck *wreck, HullDraw *hull)
{
    const ViewModel *model = hull->cached->model;
    const ViewShip *ship = view_find_ship(lists->view, wreck->from);
    if (!wreck->is_hulk || wreck->broken_part != NO_PART || model->turret_count == 0 || !ship ||
        ship->status != SHIP_DESTROYED || ship->model != wreck->model) {
        return;
    }
    Bone *bones = hull_list_pose(lists->hulls, hull);
    FOR_EACH_PART (part, &wreck->parts) {
        if (bones && model->parts[part].turret != NO_TURRET) {
            ships_aim_turret(ship, hull->cached, part, bones);
        }
    }
}

// A hot tear lights what is near it, and can be seen from far off.
static void show_glow(const DrawLists *lists, const Pose *pose, const Tear *tear, uint32_t seed)
{
    double size = tear->seam->size;
    DVec3 local = dvec3_add_scaled(tear->seam->centre, tear->outwards, 0.35 * size);
    DVec3 eye = scene_point(lists->scene, pose_to_world(pose, local));
    double glow = tear->heat * tear->heat * scene_flicker(lists->scene, seed, 7);
    if (tear->age >= 0) {
        scene_add_light(lists->scene, eye, rgb_scale(FIRE_COLOUR, 3 * glow), 6 * size);
        Knot halo = {eye, 2.6 * size, ink_glow(rgb_scale(FIRE_COLOUR, glow * tear->heat), 0)};
        sprites_add_lifted(lists->sprites, SPRITE_GLOW, halo, 0, 0);
    }
}

static void show_wreck(const DrawLists *lists, const ViewWreck *wreck)
{
    const View *view = lists->view;
    CachedModel *cached = &lists->cache->models[wreck->model];
    Pose pose = view_wreck_pose(view, wreck);
    HullDraw *hull = hull_list_add_piece(lists->hulls, lists->scene, cached, &pose, &wreck->parts,
                                         wreck->centre, wreck->team_colour);
    if (!hull || !hull->visible || cached->model->parts[0].material == MATERIAL_ROCK) {
        return;
    }
    double age = scalar_max(burning_age(view, wreck), 0);
    double ruin = wreck->is_hulk ? 1 : SMALL_PIECE_RUIN;
    if (burning_befell(view, wreck)) {
        ruin = scalar_lerp(FIRST_RUIN, ruin, burning_progress(age));
    }
    hull->instance.ruin = (float)ruin;
    hull->instance.heat =
        (float)(0.5 * ruin * exp(-age / COOLING_SECONDS) + 2 * wrecks_consumption(wreck));
    Tears tears = tears_of_wreck(view, wreck, cached);
    hull_list_tear(lists->hulls, hull, &tears);
    if (tears.count > 0) {
        show_glow(lists, &pose, &tears.tears[0], wreck->serial);
    }
    if (hull->detail > DETAIL_FAR) {
        pose_turrets(lists, wreck, hull);
    }
}

void wrecks_show(const DrawLists *lists)
{
    for (uint32_t i = 0; i < lists->view->wreck_count; i++) {
        show_wreck(lists, &lists->view->wrecks[i]);
    }
}
