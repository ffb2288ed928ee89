// Draws a view into the window: sky, ships and effects. It owns everything that outlives a tick
// only to be looked at (trails, explosions, smoke), and writes nothing back.
//
// The application makes an OpenGL 3.3 core context current and keeps it so for the renderer's life.
// The window needs no depth buffer, and must not be multisampled. A frame is:
//
//     renderer_advance(renderer, view, seconds);
//     renderer_draw(renderer, view, &shot);
//     ... the canvas, renderer_save_png if wanted, then the buffer swap
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "core/error.h"
#include "render/camera/camera.h"
#include "render/gl/gl_context.h"
#include "render/gl/shader.h"
#include "render/ship_preview.h"
#include "view/view.h"

typedef struct Renderer Renderer;

typedef enum RenderQuality {
    RENDER_LOW, // for software renderers and weak graphics
    RENDER_HIGH
} RenderQuality;

typedef struct RenderSettings {
    RenderQuality quality;
    bool reduced_flashing; // dims every flash, and stills whatever flickers or blinks
    double scale; // the scene's width and height as shares of the window's; 0 is taken as 1
} RenderSettings;

typedef struct RenderShot {
    Camera camera;
    int width; // of the window, in pixels
    int height;
    ShipHandle inside; // the ship whose cockpit the camera is in, or NO_SHIP
} RenderShot;

typedef struct RenderStats {
    uint32_t draw_calls;     // in the last frame, the canvas's apart
    uint32_t ships_drawn;    // in the last frame, after culling; wrecks and missiles count
    uint64_t hull_triangles; // sent in the last frame, for shadows too
    uint32_t gl_errors;      // since the start; a debug context also gives their reasons
} RenderStats;

// Effects older than this many seconds are gone, so a run that draws only its last frame need not
// advance the renderer any earlier.
#define RENDER_MEMORY_SECONDS 26.0

// NULL, with one line that says why, if OpenGL 3.3 or a shader is missing. The quality starts low
// on a software renderer and high on any other.
Renderer *renderer_create(GlLoader loader, Error *error);
void renderer_destroy(Renderer *renderer);

bool renderer_is_software(const Renderer *renderer);
RenderSettings renderer_settings(const Renderer *renderer);
void renderer_configure(Renderer *renderer, RenderSettings settings);

// If the driver cannot make a frame's buffers, the renderer lowers the scale and then the quality,
// until the settings or the window's size change. This is true once for each time, with a message.
bool renderer_take_warning(Renderer *renderer, Error *warning);

// The library that the canvas loads its shaders into, and that the application refreshes.
ShaderLibrary *renderer_shaders(Renderer *renderer);

// Forgets all effects, for a new or restarted match.
void renderer_reset(Renderer *renderer);

// Ages the effects by `seconds` of the match's time (0 while paused), and starts those of the
// view's events. Pass each filling of a view once. It draws nothing, and is cheap.
void renderer_advance(Renderer *renderer, const View *view, double seconds);

// Covers the whole window. Leaves it bound, with depth testing, face culling and blending off.
void renderer_draw(Renderer *renderer, const View *view, const RenderShot *shot);

// The same for one ship against a sky, with no battle and no effects.
void renderer_draw_preview(Renderer *renderer, const ShipPreview *preview, const RenderShot *shot);

// Saves what has been drawn so far in this frame, atomically.
bool renderer_save_png(Renderer *renderer, const char *path, int width, int height, Error *error);

RenderStats renderer_stats(const Renderer *renderer);
