// How a ship's state shows inside it: which lamps are lit, which screens work, and where sparks
// fly. No OpenGL.
#pragma once

#include "render/cockpit/cabin_mesh.h"
#include "render/effects/sprites.h"

enum {
    COCKPIT_MOST_BURSTS = 6
};

typedef struct SparkBurst {
    double birth; // seconds on the effects' clock
    System system;
    double strength; // 0 for none, and 1 for the death of a part
} SparkBurst;

// What is remembered of the blows on one ship. Zero is none.
typedef struct CockpitBlows {
    ShipHandle ship;
    double side_glow[2];                    // left and right, from 1 as it is struck
    SparkBurst bursts[COCKPIT_MOST_BURSTS]; // a ring
    uint32_t bursts_added;
} CockpitBlows;

typedef struct CockpitLighting {
    float lamps[LAMP_COUNT];
    vec3s ambient;     // from the cabin's own lamps
    DVec3 spark_place; // in cabin space
    vec3s spark_light;
} CockpitLighting;

// From 0 for a dead screen to 1, by the systems that feed it.
double cockpit_state_screen_health(const View *view, const ViewShip *ship, CockpitScreen screen);

// Takes in the view's events. It forgets everything when the ship is another.
void cockpit_state_advance(CockpitBlows *blows, const View *view, ShipHandle ship, double now,
                           double seconds);

// Also adds the sparks and their smoke to sprites that are to be drawn over the cabin.
CockpitLighting cockpit_state_show(const CockpitBlows *blows, const View *view,
                                   const ViewShip *ship, const CockpitDesign *design,
                                   const CockpitPlacement *placement, Sprites *sprites);
