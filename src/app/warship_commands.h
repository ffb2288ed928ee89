// What the player's presses do in a big ship: orders to batteries and wings, the broadside and the
// beam. Like app/ship_commands.h, it only edits the controls that the next tick will send.
#pragma once

#include "app/camera_director.h"
#include "input/ship_controls.h"
#include "ui/hud/hud.h"

// Takes the presses in any ship, since they share their keys with a fighter's.
void warship_commands_run(ShipControls *controls, ActionState *actions, const View *view, Hud *hud);

// Once a frame, before the camera moves: follows the target with the sight, turns it by the keys
// and the stick, and aims the beams at what lies under it.
void warship_commands_aim(ShipControls *controls, const ActionState *actions, const View *view,
                          const CameraDirector *director, double seconds);
