// The rigs that move a camera with a ship, from frame to frame. No OpenGL.
#pragma once

#include "render/camera/camera.h"
#include "render/cockpit/cockpit_design.h"
#include "view/view.h"

#define CAMERA_ZOOM 2.5 // how much larger everything looks through the zoom

typedef enum CameraMode {
    CAMERA_CHASE,     // behind and above the subject, looking where it is aimed
    CAMERA_COCKPIT,   // at the pilot's eye; draw the picture from inside the subject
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
    CockpitSeat seat;
} CameraSubject;

// A turn of the head, in radians.
typedef struct CameraLook {
    double right;
    double up;
} CameraLook;

// What is wanted of a rig in one frame.
typedef struct CameraWish {
    CameraMode mode;
    CameraSubject subject;
    const CameraSubject *target; // NULL for none
    const View *obstacles;       // whose large hulls a camera on an arm stays out of; may be NULL
    DVec3 aim;                   // the mouse's aim direction in the world; zero for along the nose
    DVec3 move;                  // metres in this frame, in the camera's axes
    DVec3 turn;                  // radians in this frame, about the camera's axes
    double boost;                // from 0 to 1: widens the view and rumbles
    double field_of_view;        // degrees, vertical
    CameraLook look;             // in the cockpit, or round the subject from the chase camera
    bool zoom;
    bool head_movement; // the pilot's head sways under thrust and blows
    bool lag;           // trails turns and changes of speed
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
    double retraction;  // of the arm, from 0 at its full length to 1 just outside the subject
    double trauma;      // from 0 to 1
    CameraLook look;    // follows the wish's, late
    double zoom;        // from 0 to 1, which is CAMERA_ZOOM
    DVec3 knock;        // how far the last blow threw the head, in the subject's axes
    double knock_age;   // seconds
    double clock;       // seconds
} CameraRig;

CameraSubject camera_subject_of(const View *view, const ViewShip *ship);

// Any frame rate gives the same motion.
void camera_rig_update(CameraRig *rig, const CameraWish *wish, double seconds);

// How much larger things look than with no zoom, from 1 to CAMERA_ZOOM.
double camera_rig_magnification(const CameraRig *rig);

// Shakes the camera for a moment: 0.2 is a bolt on the shields, 1 a crash. `push` is the way in
// which the subject is driven, as a unit vector in the world's axes, or zero.
void camera_rig_jolt(CameraRig *rig, double strength, DVec3 push);
