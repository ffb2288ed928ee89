// Where the picture is taken from, and the rigs that move that place. Plain maths: no OpenGL.
//
// A camera looks along its own -Z. Screen points are in pixels from the top left corner, in
// whatever size of screen the caller names.
#pragma once

#include <stdbool.h>

#include "collision/aabb.h"
#include "core/quat.h"

typedef struct Camera {
    DVec3 position;
    Quat orientation;
    double field_of_view; // degrees from the top of the screen to the bottom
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

typedef enum CameraMode {
    CAMERA_CHASE,     // behind and above the subject, looking where it is aimed
    CAMERA_COCKPIT,   // at its nose, fixed to it; leave the subject out of the picture
    CAMERA_TARGET,    // from behind it towards its target; with no target, the same as chase
    CAMERA_FREE,      // flown by `move` and `turn` from wherever the camera last was
    CAMERA_LOOK_BACK, // ahead of the subject, looking astern
    CAMERA_ORBIT,     // circles it: steered by `turn`, with `move.z` drawing away
    CAMERA_MODE_COUNT
} CameraMode;

// A ship to follow. A caller whose ship is gone passes its last pose.
typedef struct CameraSubject {
    DVec3 position;
    DVec3 velocity;
    Quat orientation;
    Aabb box; // in its own axes
} CameraSubject;

// What is wanted of a rig in one frame.
typedef struct CameraWish {
    CameraMode mode;
    CameraSubject subject;
    const CameraSubject *target; // NULL for none
    DVec3 aim;                   // the mouse's aim direction in the world; zero for along the nose
    DVec3 move;                  // metres in this frame, in the camera's axes
    DVec3 turn;                  // radians in this frame, about the camera's axes
    double boost;                // from 0 to 1: widens the view and rumbles
    double field_of_view;        // degrees, vertical
    bool lag;                    // trails turns and changes of speed
    bool shake;
} CameraWish;

// Zero is a rig that jumps straight to its place on the first update; zero it again for a cut.
typedef struct CameraRig {
    Camera camera; // the result

    CameraMode mode;
    bool placed;
    Quat steady;        // the orientation before shake
    DVec3 velocity;     // follows the subject's, late
    double boost;       // follows the wish's, late
    double orbit_range; // metres
    double trauma;      // from 0 to 1
    double clock;       // seconds
} CameraRig;

// Any frame rate gives the same motion.
void camera_rig_update(CameraRig *rig, const CameraWish *wish, double seconds);

// Shakes the camera for a moment: 0.2 is a bolt on the shields, 1 a crash.
void camera_rig_jolt(CameraRig *rig, double strength);
