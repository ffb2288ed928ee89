// Builds the inside of a cockpit or a bridge from its design. No OpenGL.
#pragma once

#include "render/cockpit/cabin_mesh.h"

// What each piece is built with.
typedef struct CabinBuilder {
    CabinMesh *mesh;
    const CockpitDesign *design;
    CabinPalette palette;
    uint32_t seed; // of the class, for the details that are left to chance
} CabinBuilder;

void cabin_build(CabinMesh *mesh, const ViewModel *model, const CockpitDesign *design,
                 vec3s team_colour);

// The pieces, a file to each.
void cabin_add_dashboard(const CabinBuilder *builder);
void cabin_add_canopy(const CabinBuilder *builder);
void cabin_add_bridge(const CabinBuilder *builder);
void cabin_add_cracks(const CabinBuilder *builder, double depth);

// A plate with rows of buttons, lamps and vents, about a plane's origin.
void cabin_add_switches(const CabinBuilder *builder, const CabinPlane *plane, double width,
                        double height, uint32_t key);

static inline DVec3 cabin_mirrored(DVec3 point, int side)
{
    return dvec3(side * point.x, point.y, point.z);
}
