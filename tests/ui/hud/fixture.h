// A HUD over a watched match, drawn into a canvas that no OpenGL ever sees.
#pragma once

#include "render/camera/camera.h"
#include "tests/view/fixture.h"
#include "ui/hud/hud.h"

typedef struct HudFixture {
    Watched watched;
    Hud *hud;
    Canvas *canvas;
    HudFrame frame; // its view and camera are set when it is drawn
    int width;
    int height;
} HudFixture;

// Frees the scenario. The screen starts at 1280x720.
HudFixture hud_fixture_open(Scenario *scenario);
void hud_fixture_close(HudFixture *fixture);

// Steps the match and passes its events to the HUD.
void hud_fixture_run(HudFixture *fixture, uint32_t ticks);

// From the cockpit.
void hud_fixture_draw(HudFixture *fixture);
