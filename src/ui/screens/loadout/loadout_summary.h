// What the screens that lead to the loadout screen show of it.
#pragma once

#include "game/loadout/armoury.h"
#include "ui/screens.h"

// A button that lists the weapons of the loadout of that name, if the catalogue has its class.
bool loadout_summary_button(Ui *ui, Rect rect, const Catalogue *catalogue, const char *name);

// The player's ship and the way to the loadout screen, cut from the bottom of `column`. They are
// left out where there is nothing to choose.
void loadout_summary_rows(Ui *ui, Rect *column, Screens *screens, const Armoury *armoury,
                          Loadouts *loadouts);
