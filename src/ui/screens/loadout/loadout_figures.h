// The figures that a loadout changes, beside those of the loadout that was assigned.
#pragma once

#include "sim/catalogue.h"
#include "ui/toolkit/ui.h"

// Each cuts its room from the top of `room`. The classes are the catalogue's, refitted ones
// included.
void loadout_figures_draw_ship(Ui *ui, Rect *room, const Catalogue *catalogue,
                               const ShipClass *assigned, const ShipClass *chosen);

// For one part's weapon, beside what that part carries as standard.
void loadout_figures_draw_weapon(Ui *ui, Rect *room, const Catalogue *catalogue,
                                 const PartDef *standard, const PartDef *chosen);
