// The rows that choose a ship and its weapons, and the lists of what they offer.
#pragma once

#include "game/loadout/armoury.h"
#include "net/lobby.h"
#include "ui/toolkit/ui.h"

// Chooses among the classes on offer, and on the lobby's list if there is one. True if it changed.
bool loadout_widgets_ship(Ui *ui, Rect rect, const char *label, const Armoury *armoury,
                          uint32_t entry, const Lobby *lobby, uint32_t *class_index);

// Chooses the weapon for one hardpoint. True if it changed.
bool loadout_widgets_weapon(Ui *ui, Rect rect, const Armoury *armoury, uint32_t entry,
                            Loadout *loadout, uint32_t hardpoint);

// Each lists what one of those rows offers, and what the campaign has yet to unlock for it.
void loadout_widgets_list_ships(Ui *ui, Rect room, const Armoury *armoury, uint32_t entry,
                                const Lobby *lobby, uint32_t class_index);
void loadout_widgets_list_weapons(Ui *ui, Rect room, const Armoury *armoury, uint32_t entry,
                                  const Loadout *loadout, uint32_t hardpoint);
