// Live reload: takes data files that have been saved into the game and the battle in progress.
#pragma once

#include "game/battle.h"

// Once a frame, with the time in seconds. It may replace the content, and it restarts a battle
// whose own scenario has changed. `news` gets a line for the player, or is left as it is.
void reload_update(GameData *data, Battle *battle, double now, char news[ERROR_MESSAGE_SIZE]);
