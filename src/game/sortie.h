// The one step from a scenario as it is written to the one that is flown. All that it adds are
// ordinary keys of the scenario, so guests, recordings and retries need nothing more.
#pragma once

#include "game/battle.h"

// Adds what the campaign has carried forward and the player's loadouts, as for a co-op round.
void sortie_equip(const Battle *battle, const Content *content, Scenario *scenario);

// A copy, for the caller to free, with those and with the squadron's pilots.
Scenario sortie_prepare(const Battle *battle, const Content *content, const Scenario *scenario);
