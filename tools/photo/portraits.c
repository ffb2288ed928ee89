#include "tools/photo/request.h"

// Ships that glow warm are shown in red, and the others in blue.
static const vec3s TEAM_COLOURS[2] = {{{0.05F, 0.3F, 1}}, {{1, 0.12F, 0.05F}}};

// In the camera's axes: over its right shoulder.
static const DVec3 KEY_LIGHT = {0.62, 0.72, 0.31};

Camera request_camera(const Request *request, int angle, const Pose *pose, double radius)
{
    double bearing = radians_from_degrees(request->angles[angle].bearing);
    double elevation = radians_from_degrees(request->angles[angle].elevation);
    DVec3 level = dvec3(sin(bearing), 0, -cos(bearing));
    DVec3 outwards = dvec3_add_scaled(dvec3(0, sin(elevation), 0), level, cos(elevation));
    DVec3 up = dvec3_add_scaled(dvec3(0, cos(elevation), 0), level, -sin(elevation));
    double filling = 0.85 / sin(radians_from_degrees(request->field_of_view) / 2);
    double distance = radius * (request->distance > 0 ? request->distance : filling);
    return camera_looking_at(pose_to_world(pose, dvec3_scale(outwards, distance)), pose->position,
                             quat_rotate(pose->orientation, up), request->field_of_view);
}

// The ship turns and the camera stays, so that every angle is lit alike against one sky.
static void take(const Request *request, const ViewModel *model, int angle, Studio *studio)
{
    const ViewSky sky = {
        .seed = 1,
        .nebula_colours = {{{0.03F, 0.12F, 0.45F}}, {{0.02F, 0.3F, 0.4F}}},
        .sun_direction = dvec3_to_float(dvec3_direction(KEY_LIGHT, DVEC3_UP)),
        .sun_colour = {{1, 0.95F, 0.86F}},
    };
    ShipPreview preview = {.model = model,
                           .pose.orientation = QUAT_IDENTITY,
                           .team_colour = TEAM_COLOURS[model->glow.x > model->glow.z],
                           .spread = request->spread,
                           .sky = &sky};
    Camera camera = request_camera(request, angle, &preview.pose,
                                   (1 + request->spread) * (double)model->radius);
    preview.pose.orientation = quat_inverse(camera.orientation);
    camera.position = quat_unrotate(camera.orientation, camera.position);
    camera.orientation = QUAT_IDENTITY;
    renderer_draw_preview(studio->renderer, &preview,
                          &(RenderShot){camera, studio->width, studio->height, NO_SHIP});
}

bool portraits_take(const Request *request, const Content *content, Studio *studio, Sheet *sheet,
                    Error *error)
{
    int columns = request->columns > 0 ? (int)request->columns : request->angle_count;
    if (!sheet_create(sheet, studio, request->ship_count * request->angle_count, columns, error)) {
        return false;
    }
    for (int i = 0; i < request->ship_count; i++) {
        uint32_t index = content_find_class(content, request->ships[i], error);
        if (index == NO_CLASS) {
            return false;
        }
        ViewModel model;
        view_model_make(&model, &content->definitions->catalogue.classes[index]);
        for (int angle = 0; angle < request->angle_count; angle++) {
            take(request, &model, angle, studio);
            sheet_add(sheet);
        }
        view_model_free(&model);
    }
    return true;
}
