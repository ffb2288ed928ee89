// A HUD over a watched match, drawn into a canvas that no OpenGL ever sees.
#pragma once

#include "render/camera/camera.h"
#include "tests/view/fixture.h"
#include "ui/hud/hud.h"

typedef struct Desk {
    Watched watched;
    Hud *hud;
    Canvas *canvas;
    HudFrame frame; // its view and camera are set when it is drawn
    int width;
    int height;
} Desk;

// Frees the scenario. The screen starts at 1280x720.
Desk desk_open(Scenario *scenario);
void desk_close(Desk *desk);

// Steps the match and passes its events to the HUD.
void desk_run(Desk *desk, uint32_t ticks);

// From the cockpit.
void desk_draw(Desk *desk);
