#include "render/camera/obstacles.h"

// The share of the way that a ball travels before it meets one of some parts.
static double share_before(const ViewModel *model, const Pose *pose, PartMask parts,
                           double clearance, DVec3 from, DVec3 to)
{
    double nearest = 1;
    double reach = dvec3_distance(from, to) + clearance;
    if (dvec3_distance(from, pose->position) > (double)model->radius + reach) {
        return nearest;
    }
    DVec3 start = pose_to_local(pose, from);
    DVec3 travel = quat_unrotate(pose->orientation, dvec3_sub(to, from));
    FOR_EACH_PART (part, &parts) {
        double share = 0;
        DVec3 normal;
        if (solid_cast(&model->parts[part].solid, start, travel, clearance, &share, &normal)) {
            nearest = scalar_min(nearest, share);
        }
    }
    return nearest;
}

double obstacles_free_share(const View *view, double least_radius, double clearance, DVec3 from,
                            DVec3 to)
{
    double nearest = 1;
    for (const ViewShip *ship = view->ships; ship < view->ships + view->ship_count; ship++) {
        if (view_ship_is_present(ship) &&
            (double)view_model_of(view, ship)->radius > least_radius) {
            const ViewModel *model = view_model_of(view, ship);
            Pose pose = view_ship_pose(view, ship);
            PartMask parts = part_mask_without(part_mask_of_first(model->part_count), ship->lost);
            nearest = scalar_min(nearest, share_before(model, &pose, parts, clearance, from, to));
        }
    }
    for (uint32_t i = 0; i < view->wreck_count; i++) {
        const ViewWreck *wreck = &view->wrecks[i];
        const ViewModel *model = &view->models[wreck->model];
        if (wreck->is_hulk ||
            ((double)model->radius > least_radius &&
             view_model_reach(model, &wreck->parts, wreck->centre) > least_radius)) {
            Pose pose = view_wreck_pose(view, wreck);
            nearest =
                scalar_min(nearest, share_before(model, &pose, wreck->parts, clearance, from, to));
        }
    }
    return nearest;
}
