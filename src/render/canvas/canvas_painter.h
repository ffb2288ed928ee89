// Puts a canvas on the screen in one draw call. It needs a current OpenGL context for all its life.
#pragma once

#include "render/canvas/canvas.h"
#include "render/gl/shader.h"

typedef struct CanvasPainter CanvasPainter;

// Adds its shader to the library, which must outlive it, and be refreshed before it draws.
CanvasPainter *canvas_painter_create(ShaderLibrary *shaders);
void canvas_painter_destroy(CanvasPainter *painter);

// Blends everything drawn since canvas_begin over the bound framebuffer. It sets the viewport, and
// leaves blending on and depth testing and culling off.
void canvas_painter_draw(CanvasPainter *painter, Canvas *canvas);
