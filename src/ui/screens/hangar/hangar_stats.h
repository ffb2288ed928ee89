// The hangar's words and numbers about a ship.
#pragma once

#include "content/content.h"
#include "ui/toolkit/ui.h"

// The figures of two classes side by side, with the better of each pair marked.
void hangar_stats_draw_figures(Ui *ui, Rect room, const Catalogue *catalogue, const ShipClass *ship,
                               const ShipClass *rival);

// Its name and description, and for a mod its file and the first warning about it.
void hangar_stats_draw_caption(Ui *ui, Rect room, const Content *content, const ShipClass *ship);

// One line about a part.
void hangar_stats_draw_part(Ui *ui, Rect room, const Catalogue *catalogue, const PartDef *part);

// Whether the part can be shot off, and what goes with it. `loss` is as from turntable_loss.
void hangar_stats_draw_loss(Ui *ui, Rect room, const ShipClass *ship, uint32_t part, PartMask loss);

// What the ship leaves when it is destroyed.
void hangar_stats_draw_pieces(Ui *ui, Rect room, const ShipClass *ship);
