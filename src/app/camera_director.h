// Decides what the camera looks at: the player's ship, the place where it was lost, a friend who
// fights on, or the best of the fight behind the title.
#pragma once

#include <stdbool.h>

#include "game/settings.h"
#include "render/camera/camera_rig.h"
#include "view/view.h"

// Zero is a chase camera that has yet to find a ship.
typedef struct CameraDirector {
    CameraRig rig;
    CameraMode mode; // chase, cockpit or target
    bool free;
    ShipHandle watched;
    CameraSubject subject; // as last seen
    CameraLook mouse_look; // how far the mouse has turned the head
    double seconds_watched;
    double seconds_gone; // since the watched ship left space
} CameraDirector;

// What the player asks of the camera in one frame.
typedef struct CameraRequest {
    bool cinematic;   // nobody is flying: circle one ship after another
    bool any_cockpit; // and not only that of the view's own ship
    bool looking_back;
    bool outside; // the chase camera, whichever the player has chosen
    bool zoom;
    double look_right; // a hat or a stick that turns the head, from -1 to 1
    double look_up;
    DVec3 aim;  // zero for along the nose
    DVec3 move; // of the free camera, in metres along its own axes
    DVec3 turn; // of the free camera, in radians about them
} CameraRequest;

void camera_director_update(CameraDirector *director, const View *view, const Settings *settings,
                            CameraRequest direction, double seconds);

// Turns the head by so many radians, as far as a neck allows, until mouse_look is cleared.
void camera_director_look(CameraDirector *director, double right, double up);

void camera_director_watch(CameraDirector *director, ShipHandle ship);

// After a jump in time: goes straight to the ship that it watches, or to another if that is gone.
void camera_director_cut(CameraDirector *director, const View *view);

// Moves a spectator's camera forwards (1) or backwards (-1) through the ships in the fight.
void camera_director_watch_next(CameraDirector *director, const View *view, int step);

// The ship whose cockpit the camera is in, or NO_SHIP.
ShipHandle camera_director_inside(const CameraDirector *director);
