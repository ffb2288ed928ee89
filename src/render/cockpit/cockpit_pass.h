// Draws the cabin that the camera is in, with the sun's shadows, in front of everything else.
#pragma once

#include "render/cockpit/cockpit_state.h"

typedef struct CockpitPass CockpitPass;

// The cabin of one frame.
typedef struct CockpitDraw {
    const ViewModel *model;
    vec3s team_colour;
    CockpitDesign design;
    CockpitPlacement placement;
    CockpitLighting lighting;
    DVec3 sun_direction; // in the world
    double sunlight;     // from 0 in the shadow of something large to 1
} CockpitDraw;

CockpitPass *cockpit_pass_create(ShaderLibrary *shaders);
void cockpit_pass_destroy(CockpitPass *pass);

// Builds the cabin if it is not the last one, and draws its shadows, which changes the bound
// framebuffer.
void cockpit_pass_prepare(CockpitPass *pass, Scene *scene, const CockpitDraw *draw);

// Call before the hulls, so that none is shaded behind it.
void cockpit_pass_draw_solid(CockpitPass *pass, Scene *scene, const CockpitDraw *draw);

// Call after all that is outside: it blends in the frame's edges and the cracks in the glass.
void cockpit_pass_draw_lines(CockpitPass *pass, Scene *scene, const CockpitDraw *draw);
