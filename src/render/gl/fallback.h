// The cheaper settings that the renderer falls back on when the driver cannot make its buffers.
#pragma once

#include "render/renderer.h"

// Zero holds nothing back.
typedef struct Fallback {
    uint32_t step;
    int width; // of the window that it was needed for
    int height;
    Error warning; // empty once it has been taken
} Fallback;

// What to draw with. A window of a new size starts again from what is wanted.
RenderSettings fallback_settings(Fallback *fallback, RenderSettings wanted,
                                 const RenderShot *window);

// Call when a buffer could not be made. False if there is nothing cheaper left to try.
bool fallback_step_down(Fallback *fallback, RenderSettings wanted);
