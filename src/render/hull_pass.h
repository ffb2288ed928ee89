// Draws a hull list, with one instanced call for each model and detail in it.
#pragma once

#include "render/shadows.h"

typedef struct HullPass HullPass;

HullPass *hull_pass_create(ShaderLibrary *shaders, const GlContext *context);
void hull_pass_destroy(HullPass *pass);

// Sends the bones and draws the shadow texture, which changes the bound framebuffer.
void hull_pass_prepare(HullPass *pass, Scene *scene, const HullList *list, const ShadowPlan *plan);

// Into the bound framebuffer. Returns how many hulls were drawn.
uint32_t hull_pass_draw(HullPass *pass, Scene *scene, const HullList *list);
