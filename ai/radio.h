// Radio calls. They draw no random numbers, so editing the lines never changes a fight.
#pragma once

#include "ai/pilot.h"

// Speaks, unless the cue is small talk and the pilot or its wing has just spoken.
void radio_say(const Pilot *pilot, RadioCue cue, ShipHandle about);

// For a destroyed ship: a named pilot's last words or call from the pod and a friend's answer, and
// a word of praise for the kill. True if the loss has been spoken of.
bool radio_tell_of_kill(Pilots *pilots, World *world, const Event *loss);
