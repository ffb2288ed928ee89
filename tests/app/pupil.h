// A pupil who does what a lesson's step says, with the standard keys and the mouse, and who sees
// only what the HUD is given.
#pragma once

#include "tests/app/rig.h"

// Works on the step for a tenth of a second.
void pupil_follow(Rig *rig, const Objective *step);
