// Draws a frame's sprites in one call, hidden by hulls but hiding nothing from later passes.
#pragma once

#include "render/effects/sprites.h"

typedef struct SpritePass SpritePass;

SpritePass *sprite_pass_create(ShaderLibrary *shaders);
void sprite_pass_destroy(SpritePass *pass);

void sprite_pass_draw(SpritePass *pass, Scene *scene, const QuadList *quads);
