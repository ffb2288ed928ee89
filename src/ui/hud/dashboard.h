// Where the screens of the cockpit that the camera is in lie in the picture.
#pragma once

#include "render/canvas/canvas.h"
#include "render/cockpit/cockpit_design.h"

typedef struct DashboardScreen {
    bool in_sight;
    vec2s corners[4]; // clockwise from the top left
} DashboardScreen;

// Zero is a camera that is not in a cockpit.
typedef struct Dashboard {
    bool present;
    DashboardScreen screens[COCKPIT_SCREEN_COUNT];
    float scale; // of the screens in the picture at rest, against their size in one of 1280x720
    float top;   // of the dashboard in the picture at rest, at its ends
} Dashboard;

// `picture` is the whole of it, in the units that the result is wanted in.
Dashboard dashboard_find(const View *view, const ViewShip *ship, const Camera *camera,
                         Rect picture);

// Whether a point of the picture is on one of the screens.
bool dashboard_covers(const Dashboard *dashboard, vec2s point);
