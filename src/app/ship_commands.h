// The actions that happen once for each press: targeting, throttle steps, weapons, shields, power
// and repair. Each edits the standing input, and says on the HUD what cannot be seen.
#pragma once

#include "input/ship_controls.h"
#include "ui/hud/hud.h"

// The view's own ship must be in space.
void ship_commands_run(ShipControls *controls, ActionState *actions, const View *view, Hud *hud);
