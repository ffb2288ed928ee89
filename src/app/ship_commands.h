// The actions that happen once for each press: targeting, throttle steps, weapons, shields, power
// and repair. Each edits the helm's standing input, and says on the HUD what cannot be seen.
#pragma once

#include "app/helm.h"
#include "ui/hud/hud.h"

// The view's own ship must be in space.
void ship_commands_run(Helm *helm, ActionState *actions, const View *view, Hud *hud);
