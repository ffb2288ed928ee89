// The uniform block of frame.glsl: the lens, the light and the shadow tiles of one frame.
#pragma once

#include <glad/gl.h>

#include "render/shadows.h"

// Fills `buffer` and binds it where every shader looks for the block.
void frame_uniforms_send(GLuint buffer, const Scene *scene, const ViewSky *sky,
                         const ShadowPlan *plan);
