#include "app/window.h"

#include <stb_image.h>

#include "core/clock.h"
#include "core/paths.h"
#include "game/settings.h"

#define USUAL_REFRESH_RATE 60

// Under vsync the limiter runs this much faster than the display, so that it only steps in where
// the driver does not wait after all.
#define VSYNC_HEADROOM 1.2

static bool is_set(const char *variable)
{
    const char *value = SDL_getenv(variable);
    return value && *value;
}

// Left to itself, SDL falls back to drawing unseen, and its other drivers complain as it tries
// them.
static const char *display_drivers(void)
{
#ifdef __linux__
    if (is_set("WAYLAND_DISPLAY")) {
        return "wayland,x11";
    }
    return is_set("DISPLAY") ? "x11" : NULL;
#else
    return "";
#endif
}

// A game that lacks its icon is still a game, so no failure is reported.
static void set_icon(SDL_Window *handle)
{
    enum {
        CHANNELS = 4,
        LARGEST_ICON_BYTES = 1 << 20
    };
    char folder[PATH_SIZE];
    char path[PATH_SIZE];
    Bytes png = {0};
    Error ignored;
    if (paths_shipped("icons", folder, &ignored) && path_join(path, folder, "cobaltwake.png") &&
        file_read(path, LARGEST_ICON_BYTES, &png, &ignored)) {
        int width = 0;
        int height = 0;
        stbi_uc *pixels =
            stbi_load_from_memory(png.data, (int)png.size, &width, &height, NULL, CHANNELS);
        SDL_Surface *icon = SDL_CreateRGBSurfaceWithFormatFrom(
            pixels, width, height, 8 * CHANNELS, CHANNELS * width, SDL_PIXELFORMAT_RGBA32);
        SDL_SetWindowIcon(handle, pixels ? icon : NULL);
        SDL_FreeSurface(icon);
        stbi_image_free(pixels);
    }
    bytes_free(&png);
}

static bool open_with(Window *window, WindowSetup setup, const char *drivers, Error *error)
{
    // SDL 2.0.20 has no name for this hint and ignores it, so there the choice stays with SDL.
    SDL_SetHint("SDL_VIDEODRIVER", drivers);
    SDL_SetHint(SDL_HINT_APP_NAME, "Cobalt Wake");
    // The system draws an input method's candidates, and the game the text that is being composed.
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
    SDL_SetHint("SDL_IME_SUPPORT_EXTENDED_TEXT", "1");
    // An interrupt should end an unseen run, which never reads its events, as it would any program.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, setup.unseen ? "1" : "0");
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        return FAIL(error, "cannot open a display: %s", SDL_GetError());
    }
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS, setup.debug ? SDL_GL_CONTEXT_DEBUG_FLAG : 0);
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    SDL_Rect room;
    if (setup.shrinks && SDL_GetDisplayUsableBounds(0, &room) == 0 && !SDL_RectEmpty(&room)) {
        setup.width = SDL_min(setup.width, room.w);
        setup.height = SDL_min(setup.height, room.h);
    }
    Uint32 flags = setup.unseen ? 0 : SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
    window->handle = SDL_CreateWindow("Cobalt Wake", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                      setup.width, setup.height, SDL_WINDOW_OPENGL | flags);
    window->context = window->handle ? SDL_GL_CreateContext(window->handle) : NULL;
    if (!window->context) {
        return FAIL(error, "the graphics driver offers no OpenGL 3.3: %s", SDL_GetError());
    }
    SDL_SetWindowMinimumSize(window->handle, SMALLEST_WINDOW_SIDE, SMALLEST_WINDOW_SIDE);
    set_icon(window->handle);
    SDL_GL_SetSwapInterval(0);
    return true;
}

bool window_open(Window *window, WindowSetup setup, Error *error)
{
    if (is_set("SDL_VIDEODRIVER")) {
        return open_with(window, setup, "", error);
    }
    if (setup.unseen && open_with(window, setup, "offscreen", error)) {
        return true;
    }
    if (!display_drivers()) {
        return !setup.unseen &&
               FAIL(error, "no display: neither DISPLAY nor WAYLAND_DISPLAY is set "
                           "(--ticks N --screenshot FILE needs none)");
    }
    window_close(window);
    return open_with(window, setup, display_drivers(), error);
}

void window_close(Window *window)
{
    if (window->context) {
        SDL_GL_DeleteContext(window->context);
    }
    SDL_Quit(); // which destroys the window
    *window = (Window){0};
}

DisplayMode window_pixels(const Window *window)
{
    DisplayMode size = {0};
    SDL_GL_GetDrawableSize(window->handle, &size.width, &size.height);
    return size;
}

vec2s window_pixel_at(const Window *window, int x, int y)
{
    DisplayMode points = {0};
    SDL_GetWindowSize(window->handle, &points.width, &points.height);
    DisplayMode pixels = window_pixels(window);
    return vec2_at((float)x * (float)pixels.width / (float)points.width,
                   (float)y * (float)pixels.height / (float)points.height);
}

static bool modes_equal(DisplayMode a, DisplayMode b)
{
    return a.width == b.width && a.height == b.height;
}

int window_list_modes(const Window *window, DisplayMode *modes, int capacity)
{
    int display = SDL_GetWindowDisplayIndex(window->handle);
    int count = 0;
    SDL_DisplayMode found;
    for (int i = 0; count < capacity && SDL_GetDisplayMode(display, i, &found) == 0; i++) {
        DisplayMode mode = {found.w, found.h};
        if (mode.width > 0 && (count == 0 || !modes_equal(modes[count - 1], mode))) {
            modes[count++] = mode;
        }
    }
    return count;
}

static bool enter_fullscreen(Window *window, DisplayMode mode)
{
    if (mode.width == 0) {
        return SDL_SetWindowFullscreen(window->handle, SDL_WINDOW_FULLSCREEN_DESKTOP) == 0;
    }
    SDL_DisplayMode wanted = {.w = mode.width, .h = mode.height};
    SDL_DisplayMode found;
    return SDL_GetClosestDisplayMode(SDL_GetWindowDisplayIndex(window->handle), &wanted, &found) &&
           modes_equal(mode, (DisplayMode){found.w, found.h}) &&
           SDL_SetWindowDisplayMode(window->handle, &found) == 0 &&
           SDL_SetWindowFullscreen(window->handle, SDL_WINDOW_FULLSCREEN) == 0;
}

bool window_set_fullscreen(Window *window, bool fullscreen, DisplayMode mode, Error *error)
{
    if (fullscreen == window->fullscreen && (!fullscreen || modes_equal(mode, window->mode))) {
        return true;
    }
    SDL_SetWindowFullscreen(window->handle, 0);
    window->mode = mode;
    window->fullscreen = fullscreen && enter_fullscreen(window, mode);
    if (window->fullscreen == fullscreen) {
        return true;
    }
    if (mode.width == 0) {
        return FAIL(error, "the display refuses fullscreen: %s", SDL_GetError());
    }
    return FAIL(error, "the display has no mode of %dx%d", mode.width, mode.height);
}

void window_set_vsync(Window *window, bool vsync)
{
    if (vsync != window->vsync) {
        window->vsync = SDL_GL_SetSwapInterval(vsync) == 0 && vsync;
    }
}

void window_hold_mouse(Window *window, bool hold)
{
    if (hold != window->holds_mouse) {
        window->holds_mouse = hold;
        SDL_SetRelativeMouseMode(hold ? SDL_TRUE : SDL_FALSE);
    }
}

static double frame_rate(const Window *window, int frame_limit)
{
    SDL_DisplayMode mode;
    bool known = SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->handle), &mode) == 0 &&
                 mode.refresh_rate > 0;
    int refresh_rate = known ? mode.refresh_rate : USUAL_REFRESH_RATE;
    int rate = frame_limit > 0 ? frame_limit : refresh_rate;
    return window->vsync && rate >= refresh_rate ? rate * VSYNC_HEADROOM : rate;
}

void window_present(Window *window, int frame_limit)
{
    SDL_GL_SwapWindow(window->handle);
    double now = clock_now();
    // A late frame moves the beat instead of being made up for.
    window->frame_due = scalar_max(window->frame_due + 1 / frame_rate(window, frame_limit), now);
    if (window->frame_due > now) {
        clock_sleep(window->frame_due - now);
    }
}
