// Help with aiming and with the shields. Each only moves controls that the player could have moved,
// so it works on a LAN and in a recording like any other input.
#pragma once

#include "sim/world.h"

// Draws the nose onto the target's lead point while the player aims near it. `aim` is the mouse's
// aim point, or zero when a stick or keys steer; a stick that is pushed hard overrides the help.
void assists_help_aim(const World *world, const Ship *ship, DVec3 aim, ShipInput *input);

// Zero has not moved the shields yet.
typedef struct ShieldAssist {
    int16_t placed[2]; // where it left the shield centre
    int16_t chosen[2]; // where the player last put it
    uint32_t resume_tick;
} ShieldAssist;

// Once a tick: turns the shields towards a missile or the fire that is coming in, and back to the
// player's own setting afterwards. When the player moves them, it lets go for a few seconds.
void assists_turn_shields(ShieldAssist *assist, const World *world, const Ship *ship,
                          ShipInput *input);
