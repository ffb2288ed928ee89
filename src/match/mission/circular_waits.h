// A step may name ships that cannot arrive until it is done itself, as in "when red has no ships
// left, more of red arrive". It would wait for ever, so those ships are taken out of its selection.
#pragma once

#include "match/mission/mission_index.h"

void circular_waits_break(MissionIndex *mission);
