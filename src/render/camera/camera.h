// Where the picture is taken from. Plain maths: no OpenGL.
//
// A camera looks along its own -Z. Screen points are in pixels from the top left corner, in
// whatever size of screen the caller names.
#pragma once

#include <stdbool.h>

#include "core/quat.h"

typedef struct Camera {
    DVec3 position;
    Quat orientation;
    double field_of_view;         // degrees from the top of the screen to the bottom
    double resting_field_of_view; // the same without zoom or boost, which a cockpit is fitted to
} Camera;

typedef struct ScreenPoint {
    // For a point behind the camera, these lie far off the screen on the side to turn towards.
    float x;
    float y;
    double depth; // metres along the line of sight; negative behind the camera
    bool on_screen;
} ScreenPoint;

Camera camera_looking_at(DVec3 position, DVec3 point, DVec3 up, double field_of_view);

// The distance from the eye to the screen in pixels: a metre at a depth of d is this over d pixels.
double camera_focal_length(const Camera *camera, double height);

ScreenPoint camera_project(const Camera *camera, double width, double height, DVec3 point);

// The unit vector from the camera through a screen point, in world axes.
DVec3 camera_ray(const Camera *camera, double width, double height, double x, double y);
