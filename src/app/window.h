// The window and its OpenGL 3.3 core context. Opening it starts SDL, and closing it stops SDL.
#pragma once

#include <SDL.h>
#include <stdbool.h>

#include "core/error.h"
#include "render/canvas/canvas.h"
#include "ui/hardware.h"

typedef struct WindowSetup {
    int width;
    int height;
    bool shrinks; // to fit a smaller display
    bool unseen;  // nobody will look at it, so it needs no display
    bool debug;   // asks the driver to explain its errors
} WindowSetup;

// Zero is a closed window.
typedef struct Window {
    SDL_Window *handle;
    SDL_GLContext context;
    bool fullscreen;
    DisplayMode mode; // that fullscreen was asked for with
    bool vsync;
    bool holds_mouse;
    double frame_due; // on clock_now's clock
} Window;

// Fails with one line if there is no display or no OpenGL 3.3. Close it either way.
bool window_open(Window *window, WindowSetup setup, Error *error);
void window_close(Window *window);

// In pixels, of which a dense display has several to each of the pointer's points.
DisplayMode window_pixels(const Window *window);
vec2s window_pixel_at(const Window *window, int x, int y);

// Fills `modes` with the display's sizes, largest first, and returns how many.
int window_list_modes(const Window *window, DisplayMode *modes, int capacity);

// A mode of all zeros is the desktop's. If the display lacks the mode, this fails with a window.
bool window_set_fullscreen(Window *window, bool fullscreen, DisplayMode mode, Error *error);

void window_set_vsync(Window *window, bool vsync);

// Hides the pointer, keeps it in the window, and reports its motion without end.
void window_hold_mouse(Window *window, bool hold);

// Shows the frame, and sleeps so as to keep to `frame_limit` a second, or for 0 the display's rate.
void window_present(Window *window, int frame_limit);
