// What is left of destroyed ships, which the simulation has already forgotten. No OpenGL.
//
// A fighter flies apart at once. A big ship first burns, racked by explosions, then breaks into a
// few great chunks, whose parts blow up one by one. Nothing can hit a wreck, so none lingers.
#pragma once

#include "render/draw_lists.h"
#include "render/effects/particles.h"

enum {
    SHIP_DEATHS_MOST = 96
};

typedef struct ShipDeath {
    uint32_t model;
    uint32_t seed;
    vec3s team_colour;
    Pose pose; // at its death
    DVec3 velocity;
    DVec3 spin;
    double age;
    double burning; // seconds until it breaks up
    double life;    // seconds from then until the last part is gone
} ShipDeath;

// Zero is none.
typedef struct ShipDeaths {
    ShipDeath wrecks[SHIP_DEATHS_MOST];
    uint32_t count;
} ShipDeaths;

// For an EVENT_DESTROYED that has its ship. With no room for a wreck, there is only the blast.
void ship_deaths_add(ShipDeaths *wrecks, Particles *particles, const View *view,
                     const ViewEvent *event);

void ship_deaths_advance(ShipDeaths *wrecks, Particles *particles, const View *view,
                         double seconds);
void ship_deaths_show(const ShipDeaths *wrecks, const DrawLists *lists);
