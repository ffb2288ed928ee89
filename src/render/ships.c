#include "render/ships.h"

#include "render/cockpit/cockpit_design.h"
#include "render/effects/pulse_shell.h"
#include "render/noise.h"
#include "render/rgb.h"

static const double IDLE_BURN = 0.16;
static const double BOOST_BURN = 1.6;
static const double FEWEST_FITTED_PIXELS = 4; // of radius, for each nozzle to get its own flame
static const double FEWEST_BEACON_PIXELS = 14;
static const double FEWEST_LAMP_PIXELS = 22;
static const double BEACON_PERIOD = 1.7; // seconds
static const vec3s JUMP_TINT = {{0.5F, 1.2F, 2.4F}};

// One ship in the frame being drawn.
typedef struct Showing {
    const DrawLists *lists;
    const ViewShip *ship;
    const CachedModel *cached;
    Pose pose;
    DVec3 eye;
    double pixels; // that its radius spans
} Showing;

double ships_engine_burn(const ViewShip *ship, uint32_t part)
{
    if (ship->status != SHIP_FLYING) {
        return 0;
    }
    double effort = scalar_max((double)ship->thrust, 0.8 * (double)ship->throttle);
    double burn =
        ship->boosting ? BOOST_BURN : scalar_lerp(IDLE_BURN, 1, scalar_clamp(effort, 0, 1));
    return burn * sqrt((double)ship->fractions[part]);
}

static DVec3 eye_of(const Showing *showing, DVec3 local_point)
{
    return scene_point(showing->lists->scene, pose_to_world(&showing->pose, local_point));
}

// The housing turns about the part's +Y, and the barrels also rise.
void ships_aim_turret(const ViewShip *ship, const CachedModel *cached, uint32_t index, Bone *bones)
{
    const ViewPart *part = &cached->model->parts[index];
    Bone *housing = &bones[index];
    Bone *barrels = &bones[ship_mesh_barrel_bone(cached->model, index)];
    DVec3 aim = quat_unrotate(part->orientation, dvec3_from_float(ship->turrets[part->turret]));
    Quat turn = quat_from_rotation_vector(dvec3(0, atan2(-aim.x, -aim.z), 0));
    Quat rise = quat_from_rotation_vector(dvec3(atan2(aim.y, hypot(aim.x, aim.z)), 0, 0));
    Quat turned = quat_multiply(part->orientation, turn);
    Quat from_rest = quat_inverse(part->orientation);
    DVec3 pivot = cached->hardpoints.boxes[index].centre;
    *barrels = *housing;
    bone_place(housing, pivot, quat_multiply(turned, from_rest), 1, DVEC3_ZERO);
    bone_place(barrels, pivot, quat_multiply(quat_multiply(turned, rise), from_rest), 1,
               DVEC3_ZERO);
}

static void pose_parts(const Showing *showing, Bone *bones)
{
    const ViewShip *ship = showing->ship;
    const ViewModel *model = showing->cached->model;
    const Scene *scene = showing->lists->scene;
    double shimmer = ship->invulnerable ? 0.12 * scene_flicker(scene, ship->handle, 6) : 0;
    for (uint32_t i = 0; i < model->part_count; i++) {
        Bone *bone = &bones[i];
        float fraction = ship->fractions[i];
        bool is_stone = model->parts[i].material == MATERIAL_ROCK;
        bone->scorch = is_stone ? 0 : 1 - fraction;
        if (fraction < 0.3F && !is_stone) {
            bone->heat = (0.55F - fraction) * (float)scene_flicker(scene, i, 3);
        }
        bone->power = fraction > 0 && ship->status == SHIP_FLYING ? 1 : 0.03F;
        bone->thrust = (float)ships_engine_burn(ship, i);
        bone->tint = JUMP_TINT;
        bone->tint_share = (float)scalar_max(0.8 * pow((double)ship->jump, 3), shimmer);
        if (model->parts[i].turret != NO_TURRET) {
            ships_aim_turret(ship, showing->cached, i, bones);
        }
    }
}

static void show_flame(const Showing *showing, const Nozzle *nozzle, uint32_t seed)
{
    const DrawLists *lists = showing->lists;
    // A hurt engine sputters.
    double sputter = 1 + 5 * (1 - (double)showing->ship->fractions[nozzle->part]);
    double waver = 1 + 0.4 * sputter * (scene_flicker(lists->scene, seed, 28) - 1);
    double burn = ships_engine_burn(showing->ship, nozzle->part) * waver;
    if (burn <= 0) {
        return;
    }
    double r = nozzle->radius;
    vec3s glow =
        rgb_mix(showing->cached->model->glow, rgb_deepen(showing->cached->model->glow), 0.7);
    DVec3 mouth = eye_of(showing, dvec3_add_scaled(nozzle->position, nozzle->direction, 0.7 * r));
    DVec3 astern =
        scene_direction(lists->scene, quat_rotate(showing->pose.orientation, nozzle->direction));
    // Seen from close astern, the flame thins so that the nozzle shows through it.
    double alignment = -dvec3_dot(astern, dvec3_direction(mouth, DVEC3_FORWARD));
    double facing = ease(-0.4, 1, alignment);
    double closeness = ease(0.004, 0.03, r / dvec3_length(mouth));
    double body = burn * (1 - 0.7 * closeness * ease(0.8, 0.96, alignment));
    Knot root = {mouth, 1.15 * r, ink_glow(rgb_scale(glow, 0.75 * body), 0)};
    Knot tip = {dvec3_add_scaled(mouth, astern, r * (1.5 + 8 * burn)), 0.3 * r,
                ink_faded(ink_glow(rgb_scale(glow, 0.2), 0), 0)};
    sprites_add_streak(lists->sprites, SPRITE_DOT, root, tip);
    root = (Knot){mouth, 0.7 * r, ink_glow(rgb_scale(glow, 3.5 * body), 2.2 * body * body)};
    tip.eye = dvec3_add_scaled(mouth, astern, r * (0.6 + 3.6 * burn));
    tip.radius = 0.08 * r;
    sprites_add_streak(lists->sprites, SPRITE_DOT, root, tip);

    Knot halo = {mouth, r * (2.6 + 1.5 * burn) * (1.5 - 0.5 * closeness),
                 ink_glow(rgb_scale(glow, body * (0.5 + 1.5 * facing)), 0)};
    sprites_add_lifted(lists->sprites, SPRITE_GLOW, halo, 0, r);
    scene_add_light(lists->scene, dvec3_add_scaled(mouth, astern, 1.5 * r),
                    rgb_scale(glow, 1.1 * burn), 6 * r);
}

static void show_nav_lights(const Showing *showing)
{
    const Hardpoints *hardpoints = &showing->cached->hardpoints;
    const Scene *scene = showing->lists->scene;
    double size = 0.11 * pow((double)showing->cached->model->radius, 0.76);
    for (uint32_t i = 0; i < hardpoints->nav_light_count; i++) {
        const NavLight *nav_light = &hardpoints->nav_lights[i];
        double phase =
            fmod(scene->time / BEACON_PERIOD + noise_hash(showing->ship->handle, i / 2), 1);
        double blink =
            scene->settings.reduced_flashing ? 0.2 : ease(0.3, 0, phase) * ease(0, 0.03, phase);
        double strength = (0.3 + blink) * (showing->ship->fractions[nav_light->part] > 0) *
                          ease(FEWEST_BEACON_PIXELS, 2 * FEWEST_BEACON_PIXELS, showing->pixels);
        Knot knot = {eye_of(showing, nav_light->position), size,
                     ink_glow(rgb_scale(nav_light->colour, 4 * strength), 3 * strength)};
        sprites_add_lifted(showing->lists->sprites, SPRITE_GLOW, knot, 0, 0.5 * size);
    }
}

// A far ship is a spark of its team's colour, which never shrinks below what the eye can follow.
static void show_speck(const Showing *showing)
{
    const Scene *scene = showing->lists->scene;
    double size = showing->pixels / scene_enlargement(scene);
    double strength = ease(3 * FEWEST_FITTED_PIXELS, FEWEST_FITTED_PIXELS, size);
    if (strength <= 0 || showing->cached->model->role == ROLE_SCENERY) {
        return;
    }
    double radius = (double)showing->cached->model->radius;
    double pixels = scalar_min(6 + 1.5 * size, 11);
    vec3s colour = rgb_full(showing->ship->team_colour);
    DVec3 stern = eye_of(showing, dvec3(0, 0, (double)showing->cached->model->box.max[2]));
    Knot knot = {stern, scalar_max(scene_least_size(scene, stern, pixels), 0.8 * radius),
                 ink_faded(ink_glow(rgb_scale(colour, 2.2), 1.2), strength)};
    sprites_add_lifted(showing->lists->sprites, SPRITE_GLOW, knot, 0, 2 * radius);
}

// Scenery has no engine to be seen by, so its glowing sensors flash like a lighthouse.
static void show_lamps(const Showing *showing)
{
    const ViewModel *model = showing->cached->model;
    const Scene *scene = showing->lists->scene;
    double phase = fmod(scene->time / BEACON_PERIOD + noise_hash(showing->ship->handle, 0), 1);
    double strength = 0.35 + 0.65 * scene_flash(scene) * ease(0.45, 0, phase);
    for (uint32_t i = 0; i < model->part_count; i++) {
        if (model->parts[i].material == MATERIAL_GLOW && model->parts[i].system == SYSTEM_SENSOR &&
            showing->ship->fractions[i] > 0) {
            DVec3 eye = eye_of(showing, dvec3_from_float(model->parts[i].solid.centre));
            double size = 0.3 * (double)model->radius;
            Knot knot = {
                eye, strength * scalar_max(size, scene_least_size(scene, eye, FEWEST_LAMP_PIXELS)),
                ink_glow(rgb_scale(model->glow, 4 * strength), 3 * strength)};
            sprites_add_lifted(showing->lists->sprites, SPRITE_FLARE, knot, 0, size);
            sprites_add_lifted(showing->lists->sprites, SPRITE_GLOW, knot, 0, size);
        }
    }
}

static void show_lights(const Showing *showing)
{
    show_speck(showing);
    if (showing->cached->model->role == ROLE_SCENERY) {
        show_lamps(showing);
    }
    const Hardpoints *hardpoints = &showing->cached->hardpoints;
    for (uint32_t i = 0; showing->pixels > FEWEST_FITTED_PIXELS && i < hardpoints->nozzle_count;
         i++) {
        show_flame(showing, &hardpoints->nozzles[i], showing->ship->handle * 31 + i);
    }
    if (showing->pixels > FEWEST_BEACON_PIXELS) {
        show_nav_lights(showing);
    }
}

// False if all its corners are beyond one edge of what the dashboard leaves of the picture.
static bool sees_part(const Showing *showing, const ViewPart *part)
{
    const Scene *scene = showing->lists->scene;
    double bottom = scene->slopes[1] - scene->hidden_rows / scene->focal_length;
    double margin = (double)part->solid.radius * (part->turret == NO_TURRET ? 0.1 : 2);
    unsigned beyond = 0xF;
    for (uint32_t i = 0; i < part->solid.vertex_count; i++) {
        DVec3 eye = eye_of(showing, dvec3_from_float(part->solid.vertices[i]));
        beyond &= (eye.x > margin - eye.z * scene->slopes[0] ? 1U : 0) |
                  (-eye.x > margin - eye.z * scene->slopes[0] ? 2U : 0) |
                  (eye.y > margin - eye.z * scene->slopes[1] ? 4U : 0) |
                  (-eye.y > margin - eye.z * bottom ? 8U : 0);
    }
    return beyond == 0;
}

// At low quality it has no shadows, so the parts that are out of the picture can be left out.
static PartMask unseen_from_inside(const Showing *showing)
{
    const ViewModel *model = showing->cached->model;
    const Scene *scene = showing->lists->scene;
    PartMask unseen = showing->ship->lost;
    cockpit_design_hide_seat(model, &unseen);
    for (uint32_t i = 0; scene->settings.quality == RENDER_LOW && i < model->part_count; i++) {
        if (!sees_part(showing, &model->parts[i])) {
            part_mask_add(&unseen, i);
        }
    }
    return unseen;
}

static void show_ship(const DrawLists *lists, const ViewShip *ship)
{
    if (ship->pulse.radius > 0) {
        PulseShell shell = pulse_shell_of(lists->view, ship);
        pulse_shell_show(&shell, lists->sprites);
    }
    CachedModel *cached = &lists->cache->models[ship->model];
    double radius = (double)cached->model->radius;
    Showing showing = {lists, ship, cached, .pose = view_ship_pose(lists->view, ship)};
    showing.eye = scene_point(lists->scene, showing.pose.position);
    HullDraw *hull = hull_list_add(lists->hulls, lists->scene, cached, &showing.pose,
                                   SHIP_MESH_REACH * radius, ship->team_colour);
    showing.pixels = hull ? hull->pixels : 0;
    if (hull) {
        hull->holds_camera = ship->handle == lists->scene->shot.inside;
        hull_draw_leave_out(hull, hull->holds_camera ? unseen_from_inside(&showing) : ship->lost);
    }
    if (hull && part_mask_count(ship->lost) > 0) {
        Tears tears = tears_of_ship(lists->view, ship, cached);
        hull_list_tear(lists->hulls, hull, &tears);
    }
    Bone *bones = hull && hull->visible && hull->detail > DETAIL_FAR
                      ? hull_list_pose(lists->hulls, hull)
                      : NULL;
    if (bones) {
        pose_parts(&showing, bones);
    }
    if (scene_sees(lists->scene, showing.eye, 2 * radius)) {
        show_lights(&showing);
    }
}

void ships_show(const DrawLists *lists)
{
    const View *view = lists->view;
    for (const ViewShip *ship = view->ships; ship < view->ships + view->ship_count; ship++) {
        if (view_ship_is_present(ship)) {
            show_ship(lists, ship);
        }
    }
}
