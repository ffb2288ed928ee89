// Leaving a ship in a pod. Holding the control gives the ship up. If it is destroyed first, whoever
// was holding the control gets out, and so does an AI pilot who saw the end coming.
#pragma once

#include "match/match_state.h"

// Between gathering a tick's inputs and stepping the world.
void ejection_obey(Match *match);

// After the step: launches a pod from each destroyed ship whose pilot got out.
void ejection_launch_pods(Match *match);
