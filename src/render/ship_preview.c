#include "render/ship_preview.h"

DVec3 exhibit_part_shift(const Exhibit *exhibit, uint32_t part)
{
    return dvec3_scale(dvec3_from_float(exhibit->model->parts[part].solid.centre), exhibit->spread);
}

DVec3 exhibit_part_position(const Exhibit *exhibit, uint32_t part)
{
    DVec3 centre = dvec3_from_float(exhibit->model->parts[part].solid.centre);
    return pose_to_world(&exhibit->pose, dvec3_add(centre, exhibit_part_shift(exhibit, part)));
}

uint32_t exhibit_pick(const Exhibit *exhibit, DVec3 start, DVec3 direction)
{
    DVec3 local_start = pose_to_local(&exhibit->pose, start);
    double reach =
        dvec3_length(local_start) + (1 + exhibit->spread) * (double)exhibit->model->radius;
    DVec3 travel = dvec3_scale(quat_unrotate(exhibit->pose.orientation, direction), reach);
    uint32_t picked = NO_PART;
    double nearest = HUGE_VAL;
    for (uint32_t part = 0; part < exhibit->model->part_count; part++) {
        double share = 0;
        DVec3 normal;
        DVec3 shifted_start = dvec3_sub(local_start, exhibit_part_shift(exhibit, part));
        if (solid_cast(&exhibit->model->parts[part].solid, shifted_start, travel, 0, &share,
                       &normal) &&
            share < nearest) {
            nearest = share;
            picked = part;
        }
    }
    return picked;
}
