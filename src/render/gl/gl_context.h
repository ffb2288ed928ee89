// The OpenGL context that the application made current: its functions, its driver and its errors.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "core/error.h"
#include "core/text.h"

// Finds an OpenGL function by name. SDL_GL_GetProcAddress is one.
typedef void *(*GlLoader)(const char *name);

typedef struct GlContext {
    char driver[NAME_SIZE];
    bool software;        // the processor draws, not a graphics card
    bool reports_errors;  // through the debug extension
    uint32_t error_count; // the first few are also printed
} GlContext;

// Fails if there is no OpenGL 3.3. The driver keeps the context's address until it is closed.
bool gl_context_open(GlContext *context, GlLoader loader, Error *error);
void gl_context_close(GlContext *context);

// Counts the errors that the driver has recorded and not yet reported.
void gl_context_poll_errors(GlContext *context);
