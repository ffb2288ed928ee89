#include "render/cockpit/cabin.h"

#include <string.h>

#include "core/hash.h"
#include "render/rgb.h"

static const double CANOPY_GLASS_DEPTH = 1.4;
static const double BRIDGE_GLASS_DEPTH = 2.3;
static const double GRIME[COCKPIT_STYLE_COUNT] = {
    [COCKPIT_GLAZED] = 0.4, [COCKPIT_VISORED] = 1, [COCKPIT_PLAIN] = 0.75};

static CabinPalette palette_of(const ViewModel *model, const CockpitDesign *design, vec3s team)
{
    double grime = GRIME[design->style];
    vec3s glow = rgb_full(model->glow);
    vec3s grey = rgb(0.008, 0.008, 0.009);
    return (CabinPalette){
        .paint = {rgb_scale(model->paint, 0.62), .gloss = 0.5, .grime = grime},
        .lining = {rgb_add(rgb_scale(model->paint, 0.24), grey), .gloss = 0.4, .grime = grime},
        .black = {grey, .gloss = 0.3, .grime = grime},
        .metal = {rgb(0.11, 0.11, 0.12), .gloss = 1, .grime = grime},
        .trim = {rgb_scale(rgb_mix(team, rgb_deepen(team), 0.3), 0.34), .gloss = 0.5,
                 .grime = grime},
        .light = {grey, .emission = rgb_scale(rgb_mix(glow, rgb_deepen(glow), 0.4), 0.8),
                  .is_fine = true},
    };
}

void cabin_build(CabinMesh *mesh, const ViewModel *model, const CockpitDesign *design,
                 vec3s team_colour)
{
    CabinBuilder builder = {mesh, design, palette_of(model, design, team_colour),
                            (uint32_t)hash_bytes(0, model->name, strlen(model->name))};
    cabin_add_dashboard(&builder);
    if (design->kind == COCKPIT_BRIDGE) {
        cabin_add_bridge(&builder);
        cabin_add_cracks(&builder, BRIDGE_GLASS_DEPTH);
    } else {
        cabin_add_canopy(&builder);
        cabin_add_cracks(&builder, CANOPY_GLASS_DEPTH);
    }
}
