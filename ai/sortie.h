// A carrier's side of its wings' sorties, and a carried pilot's: down the lane after a launch, and
// home again when it is called, hurt or spent.
#pragma once

#include "ai/pilot.h"

// Decides whether to go home, or for a carrier whether its wings should be out. Call it each scan.
void sortie_review(const Pilot *pilot);

// False, with no course, unless the pilot is on its way out or home.
bool sortie_fly(const Pilot *pilot, Course *course);

// Whether it is in its hangar's lane, where nothing else may turn it aside.
static inline bool sortie_is_in_lane(const Mind *mind)
{
    return mind->sortie.stage == SORTIE_LAUNCHING || mind->sortie.stage == SORTIE_LANDING;
}
