#include "render/camera/camera.h"

static const double NEAREST_DEPTH = 1e-3; // metres
static const double FAR_OFF_SCREEN = 1e5; // pixels from the centre

Camera camera_looking_at(DVec3 position, DVec3 point, DVec3 up, double field_of_view)
{
    DVec3 forward = dvec3_direction(dvec3_sub(point, position), DVEC3_FORWARD);
    return (Camera){position, quat_facing(forward, up), field_of_view, field_of_view};
}

double camera_focal_length(const Camera *camera, double height)
{
    return height / 2 / tan(radians_from_degrees(camera->field_of_view) / 2);
}

ScreenPoint camera_project(const Camera *camera, double width, double height, DVec3 point)
{
    DVec3 local = quat_unrotate(camera->orientation, dvec3_sub(point, camera->position));
    double depth = -local.z;
    DVec3 offset = dvec3(local.x, -local.y, 0);
    if (depth > NEAREST_DEPTH) {
        offset = dvec3_scale(offset, camera_focal_length(camera, height) / depth);
        offset = dvec3_limit(offset, FAR_OFF_SCREEN);
    } else {
        offset = dvec3_scale(dvec3_direction(offset, DVEC3_UP), FAR_OFF_SCREEN);
    }
    return (ScreenPoint){
        .x = (float)(width / 2 + offset.x),
        .y = (float)(height / 2 + offset.y),
        .depth = depth,
        .on_screen = fabs(offset.x) <= width / 2 && fabs(offset.y) <= height / 2,
    };
}

DVec3 camera_ray(const Camera *camera, double width, double height, double x, double y)
{
    DVec3 local = dvec3(x - width / 2, height / 2 - y, -camera_focal_length(camera, height));
    return quat_rotate(camera->orientation, dvec3_direction(local, DVEC3_FORWARD));
}
