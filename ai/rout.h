// Why every battle ends. A pilot who stays broken jumps out, surrenders or makes a last stand, and
// a fight in which no part is damaged wearies the pilots until one of them breaks. So does an
// enemy whom their side cannot hurt, and much sooner.
#pragma once

#include "ai/pilot.h"

// Each moves on by the time of one scan.
void rout_follow(const Pilot *pilot);
void rout_watch_stalemate(const Pilot *pilot);
