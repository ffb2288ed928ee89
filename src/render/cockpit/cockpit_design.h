// What kind of cockpit a class has, where it is in the hull, and where its screens are. It is all
// worked out from the model, so every ship has one. No OpenGL.
//
// Cabin space has the pilot's eye at rest at its origin, and looks along -Z. Its unit is about a
// metre in a fighter; a bridge is built as a miniature, since it is always drawn over the hull.
#pragma once

#include "render/camera/camera.h"
#include "view/view.h"

typedef enum CockpitKind {
    COCKPIT_LIGHT, // of a fast fighter
    COCKPIT_MEDIUM,
    COCKPIT_HEAVY, // of a slow one
    COCKPIT_BOMBER,
    COCKPIT_BRIDGE,
    COCKPIT_KIND_COUNT
} CockpitKind;

// It follows the material of the part that the pilot sits in.
typedef enum CockpitStyle {
    COCKPIT_GLAZED,  // `glass`: clean panes in a bevelled frame
    COCKPIT_VISORED, // `glow`: ribs, spikes and armour, lit from within
    COCKPIT_PLAIN,   // anything else: small square panes
    COCKPIT_STYLE_COUNT
} CockpitStyle;

// From left to right.
typedef enum CockpitScreen {
    COCKPIT_SCREEN_SYSTEMS,
    COCKPIT_SCREEN_TARGET,
    COCKPIT_SCREEN_RADAR,
    COCKPIT_SCREEN_STATUS,
    COCKPIT_SCREEN_WEAPONS,
    COCKPIT_SCREEN_COUNT
} CockpitScreen;

typedef struct CockpitSeat {
    uint32_t part; // that the pilot sits in, and so does not see; or NO_PART
    DVec3 eye;     // in the ship's axes
    double tilt;   // radians by which a bridge looks down, to have the bow in view
} CockpitSeat;

typedef struct CockpitDesign {
    CockpitKind kind;
    CockpitStyle style;
    CockpitSeat seat;
    double breadth;   // of the glazing, from 0 for a slit to 1
    double dash_size; // 1 fills the width of the picture
    double wrap;      // how far the dashboard's ends curl up round the pilot, from 0 to about 1

    // In cabin space, clockwise from the top left.
    DVec3 screens[COCKPIT_SCREEN_COUNT][4];
} CockpitDesign;

// Cabin space in the world.
typedef struct CockpitPlacement {
    Pose pose;
    DVec3 stretch; // along each axis, so that the screens fit any window and field of view
} CockpitPlacement;

CockpitSeat cockpit_design_seat(const ViewModel *model);

// Adds the part that the pilot sits in to those that are left out of the picture.
void cockpit_design_hide_seat(const ViewModel *model, PartMask *unseen);

CockpitDesign cockpit_design_make(const ViewModel *model);

// The point at some depth that a resting pilot sees so many pixels right of and above the middle of
// a screen of 1280x720.
DVec3 cockpit_design_point(double right, double up, double depth);

// The same for a point on the surface that the screens lie in, brought `lift` nearer. The pixels
// are those of a dashboard of size 1.
DVec3 cockpit_design_dash_point(const CockpitDesign *design, double right, double up, double lift);

// `aspect` is the window's width over its height.
CockpitPlacement cockpit_design_place(const CockpitDesign *design, Pose ship, const Camera *camera,
                                      double aspect);

static inline DVec3 cockpit_placement_to_world(const CockpitPlacement *placement, DVec3 point)
{
    return pose_to_world(&placement->pose, dvec3_multiply(point, placement->stretch));
}
