#include "render/ship_preview.h"

DVec3 ship_preview_part_shift(const ShipPreview *preview, uint32_t part)
{
    DVec3 offset = preview->offsets ? preview->offsets[part]
                                    : dvec3_from_float(preview->model->parts[part].solid.centre);
    return dvec3_scale(offset, preview->spread);
}

DVec3 ship_preview_part_position(const ShipPreview *preview, uint32_t part)
{
    DVec3 centre = dvec3_from_float(preview->model->parts[part].solid.centre);
    return pose_to_world(&preview->pose, dvec3_add(centre, ship_preview_part_shift(preview, part)));
}

uint32_t ship_preview_pick(const ShipPreview *preview, DVec3 start, DVec3 direction)
{
    DVec3 local_start = pose_to_local(&preview->pose, start);
    double reach =
        dvec3_length(local_start) + (1 + preview->spread) * (double)preview->model->radius;
    DVec3 travel = dvec3_scale(quat_unrotate(preview->pose.orientation, direction), reach);
    uint32_t picked = NO_PART;
    double nearest = HUGE_VAL;
    for (uint32_t part = 0; part < preview->model->part_count; part++) {
        double share = 0;
        DVec3 normal;
        DVec3 shifted_start = dvec3_sub(local_start, ship_preview_part_shift(preview, part));
        if (solid_cast(&preview->model->parts[part].solid, shifted_start, travel, 0, &share,
                       &normal) &&
            share < nearest) {
            nearest = share;
            picked = part;
        }
    }
    return picked;
}
