#include "ui/screens/command/map_camera.h"

#define FIELD_OF_VIEW 34.0 // degrees; narrow, so that a sphere looks round anywhere on the screen
#define LEAST_TILT 0.12
#define MOST_TILT 1.5
#define LEAST_DISTANCE 400.0
#define MOST_DISTANCE 300e3
#define FARTHEST_FOCUS 300e3 // metres from the origin, which is as far as an order can point
#define GLIDE_SECONDS 0.09
#define NEAREST_DEPTH 0.02 // of the distance
#define FRAMED_SHARE 0.29  // of the screen, either side of its centre
#define FRAMING_STEP 1.06

static Camera lens_of(const MapOrbit *orbit)
{
    DVec3 forward = dvec3(sin(orbit->heading) * cos(orbit->tilt), -sin(orbit->tilt),
                          -cos(orbit->heading) * cos(orbit->tilt));
    return camera_looking_at(dvec3_add_scaled(orbit->focus, forward, -orbit->distance),
                             orbit->focus, DVEC3_UP, FIELD_OF_VIEW);
}

void map_camera_update(MapCamera *camera, Rect screen, double seconds)
{
    MapOrbit *goal = &camera->goal;
    MapOrbit *now = &camera->now;
    goal->tilt = scalar_clamp(goal->tilt, LEAST_TILT, MOST_TILT);
    goal->distance = scalar_clamp(goal->distance, LEAST_DISTANCE, MOST_DISTANCE);
    goal->focus = dvec3_limit(goal->focus, FARTHEST_FOCUS);
    double kept = exp(-seconds / GLIDE_SECONDS);
    now->focus = dvec3_lerp(goal->focus, now->focus, kept);
    now->heading = scalar_lerp(goal->heading, now->heading, kept);
    now->tilt = scalar_lerp(goal->tilt, now->tilt, kept);
    now->distance = goal->distance * pow(now->distance / goal->distance, kept);
    camera->lens = lens_of(now);
    camera->screen = screen;
}

double map_camera_metres_a_unit(const MapCamera *camera)
{
    return camera->now.distance / camera_focal_length(&camera->lens, (double)camera->screen.height);
}

void map_camera_pan(MapCamera *camera, double right, double ahead)
{
    double sine = sin(camera->now.heading);
    double cosine = cos(camera->now.heading);
    DVec3 step = dvec3(right * cosine + ahead * sine, 0, right * sine - ahead * cosine);
    camera->goal.focus =
        dvec3_add_scaled(camera->goal.focus, step, map_camera_metres_a_unit(camera));
}

void map_camera_include(MapCamera *camera, DVec3 point)
{
    double width = (double)camera->screen.width;
    double height = (double)camera->screen.height;
    while (camera->goal.distance < MOST_DISTANCE) {
        Camera lens = lens_of(&camera->goal);
        ScreenPoint seen = camera_project(&lens, width, height, point);
        if (fabs((double)seen.x - width / 2) < width * FRAMED_SHARE &&
            fabs((double)seen.y - height / 2) < height * FRAMED_SHARE) {
            return;
        }
        camera->goal.distance *= FRAMING_STEP;
    }
}

static ScreenPoint project(const MapCamera *camera, DVec3 point)
{
    return camera_project(&camera->lens, (double)camera->screen.width,
                          (double)camera->screen.height, point);
}

MapSpot map_camera_project(const MapCamera *camera, DVec3 point)
{
    ScreenPoint seen = project(camera, point);
    double focal_length = camera_focal_length(&camera->lens, (double)camera->screen.height);
    bool ahead = seen.depth > NEAREST_DEPTH * camera->now.distance;
    return (MapSpot){vec2_at(seen.x, seen.y), ahead ? (float)(focal_length / seen.depth) : 0};
}

bool map_camera_project_line(const MapCamera *camera, DVec3 from, DVec3 to, vec2s ends[2])
{
    const DVec3 points[] = {from, to};
    const ScreenPoint seen[] = {project(camera, from), project(camera, to)};
    double nearest = NEAREST_DEPTH * camera->now.distance;
    if (seen[0].depth < nearest && seen[1].depth < nearest) {
        return false;
    }
    for (int i = 0; i < 2; i++) {
        ScreenPoint end = seen[i];
        if (end.depth < nearest) {
            double share = (nearest - end.depth) / (seen[1 - i].depth - end.depth);
            end = project(camera, dvec3_lerp(points[i], points[1 - i], share));
        }
        ends[i] = vec2_at(end.x, end.y);
    }
    return true;
}

bool map_camera_point_on_plane(const MapCamera *camera, vec2s at, DVec3 *point)
{
    const double least_slope = 0.02;
    DVec3 ray = camera_ray(&camera->lens, (double)camera->screen.width,
                           (double)camera->screen.height, (double)at.x, (double)at.y);
    double height = camera->lens.position.y - camera->now.focus.y;
    *point = dvec3_add_scaled(camera->lens.position, ray, height / scalar_max(-ray.y, least_slope));
    return -ray.y > least_slope;
}

DVec3 map_camera_foot_of(const MapCamera *camera, DVec3 point)
{
    return dvec3(point.x, camera->now.focus.y, point.z);
}
