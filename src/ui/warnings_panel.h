// The first few warnings about the data files, in a panel that lies over every screen.
#pragma once

#include "game/game_data.h"
#include "ui/toolkit/ui.h"

// Draws nothing while there are none to show.
void warnings_panel_draw(Ui *ui, const GameData *data);
