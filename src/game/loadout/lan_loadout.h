// The player's own ship in LAN games. It is remembered apart from any scenario, since the host
// chooses those.
#pragma once

#include "game/loadout/armoury.h"

// A scenario of one seat in that class, for armoury_for_made_up. The caller frees it.
Scenario lan_loadout_scenario(const char *class_name);

// The name of the loadout that the player last gave the class; for one that the content lacks, or
// for none, just that name.
void lan_loadout_for(const Content *content, const Loadouts *loadouts, const char *class_name,
                     char name[NAME_SIZE]);

// The class last chosen, or empty for whichever the round assigns.
const char *lan_loadout_ship(const Loadouts *loadouts);
void lan_loadout_choose_ship(Loadouts *loadouts, const char *class_name);
