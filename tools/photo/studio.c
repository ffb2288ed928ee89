#include "tools/photo/studio.h"

#include <SDL.h>

#include "core/memory.h"
#include "render/gl/screenshot.h"
#include "sim/tick.h"
#include "view/capture.h"

static const double FIELD_OF_VIEW = 60; // degrees

static bool open_window(Studio *studio, Error *error)
{
#ifndef _WIN32 // where that driver has no OpenGL
    SDL_setenv("SDL_VIDEODRIVER", "offscreen", 1);
#endif
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    // The driver stays loaded for good: once Mesa is unloaded, LeakSanitizer reports its globals.
    if (SDL_Init(SDL_INIT_VIDEO) != 0 || SDL_GL_LoadLibrary(NULL) != 0) {
        return FAIL(error, "cannot start SDL's offscreen driver: %s", SDL_GetError());
    }
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS, SDL_GL_CONTEXT_DEBUG_FLAG);
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
    studio->window =
        SDL_CreateWindow("studio", 0, 0, studio->width, studio->height, SDL_WINDOW_OPENGL);
    studio->context = studio->window ? SDL_GL_CreateContext(studio->window) : NULL;
    return studio->context || FAIL(error, "OpenGL 3.3 is needed: %s", SDL_GetError());
}

bool studio_open(Studio *studio, int width, int height, Error *error)
{
    *studio = (Studio){.width = width, .height = height};
    if (open_window(studio, error)) {
        studio->renderer = renderer_create(SDL_GL_GetProcAddress, error);
    }
    if (!studio->renderer) {
        studio_close(studio);
    }
    return studio->renderer != NULL;
}

void studio_close(Studio *studio)
{
    renderer_destroy(studio->renderer);
    view_free(&studio->view);
    match_destroy(studio->match);
    if (studio->context) {
        SDL_GL_DeleteContext(studio->context);
    }
    if (studio->window) {
        SDL_DestroyWindow(studio->window);
    }
    *studio = (Studio){0};
}

static void capture(Studio *studio)
{
    view_capture(&studio->view, &(ViewSource){.match = studio->match});
    studio->view.blend = 1;
}

void studio_set_match(Studio *studio, Match *match)
{
    match_destroy(studio->match);
    studio->match = match;
    view_restart(&studio->view);
    capture(studio);
}

void studio_step(Studio *studio, const Frame *frame)
{
    view_clear_events(&studio->view);
    match_step(studio->match, frame);
    capture(studio);
    const EventList *events = &match_world(studio->match)->events;
    view_add_events(&studio->view, studio->match, events->events, events->count);
    renderer_advance(studio->renderer, &studio->view, TICK_SECONDS);
}

void studio_draw(Studio *studio, Camera camera, ShipHandle inside)
{
    RenderShot shot = {camera, studio->width, studio->height, inside};
    renderer_draw(studio->renderer, &studio->view, &shot);
}

void studio_present(Studio *studio)
{
    // Reading a pixel cannot return before the frame is finished.
    memory_free(screenshot_read(1, 1));
    SDL_GL_SwapWindow(studio->window);
}

Camera studio_rig_camera(const Studio *studio, const ViewShip *ship, CameraMode mode,
                         CameraLook look)
{
    CameraWish wish = {.mode = mode,
                       .subject = camera_subject_of(&studio->view, ship),
                       .obstacles = &studio->view,
                       .look = look,
                       .field_of_view = FIELD_OF_VIEW};
    const ViewShip *target = view_find_present(&studio->view, ship->target);
    CameraSubject target_subject;
    if (target) {
        target_subject = camera_subject_of(&studio->view, target);
        wish.target = &target_subject;
    }
    CameraRig rig = {0};
    camera_rig_update(&rig, &wish, 0);
    return rig.camera;
}
