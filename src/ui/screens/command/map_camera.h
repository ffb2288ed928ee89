// The tactical map's camera, which circles a point and looks down on the level plane through it.
// That plane is where the cursor points when it is on no ship. Screen points are in the toolkit's
// units.
#pragma once

#include "render/camera/camera.h"
#include "render/canvas/canvas.h"

typedef struct MapOrbit {
    DVec3 focus;
    double heading; // radians to the right of -Z
    double tilt;    // radians below the horizon
    double distance;
} MapOrbit;

typedef struct MapCamera {
    MapOrbit goal; // that the controls move
    MapOrbit now;  // which glides after it
    Camera lens;
    Rect screen;
} MapCamera;

typedef struct MapSpot {
    vec2s at;
    float units_a_metre; // 0 behind the camera
} MapSpot;

// Keeps the goal within its limits, and moves towards it. An infinite time gets there.
void map_camera_update(MapCamera *camera, Rect screen, double seconds);

// Moves the goal over the plane, by so many units of the screen.
void map_camera_pan(MapCamera *camera, double right, double ahead);

// Backs the goal away until the point is well within the screen.
void map_camera_include(MapCamera *camera, DVec3 point);

MapSpot map_camera_project(const MapCamera *camera, DVec3 point);

// Cuts off what lies behind the camera. False if that is all of it.
bool map_camera_project_line(const MapCamera *camera, DVec3 from, DVec3 to, vec2s ends[2]);

// False above the horizon.
bool map_camera_point_on_plane(const MapCamera *camera, vec2s at, DVec3 *point);

// The point of the plane that is straight above or below.
DVec3 map_camera_foot_of(const MapCamera *camera, DVec3 point);

// At the focus.
double map_camera_metres_a_unit(const MapCamera *camera);
