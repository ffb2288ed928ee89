// A renderer with no window on the screen, and a match for it to draw.
#pragma once

#include "match/match.h"
#include "render/camera/camera_rig.h"
#include "render/renderer.h"

// Zero is a closed studio.
typedef struct Studio {
    struct SDL_Window *window;
    void *context;
    Renderer *renderer;
    int width;
    int height;
    Match *match; // owned; NULL until one is set
    View view;
} Studio;

// Uses SDL's offscreen driver, and a debug context. Failure leaves it closed.
bool studio_open(Studio *studio, int width, int height, Error *error);
void studio_close(Studio *studio);

// Takes over a match in place of the last, and shows its present state.
void studio_set_match(Studio *studio, Match *match);

// Steps the match once and ages the effects. The view keeps that tick's events until the next step.
void studio_step(Studio *studio, const Frame *frame);

// `inside` is the ship whose cockpit the camera is in, or NO_SHIP.
void studio_draw(Studio *studio, Camera camera, ShipHandle inside);

// Swaps the buffers as a window would, and waits until all is drawn.
void studio_present(Studio *studio);

// The camera of a rig that has settled on a ship of the view.
Camera studio_rig_camera(const Studio *studio, const ViewShip *ship, CameraMode mode,
                         CameraLook look);
