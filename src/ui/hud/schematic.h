// A small picture of a ship, drawn from its solids, with each part coloured by its state. Lost
// parts are left out, and the rest keeps its size and place.
#pragma once

#include "ui/hud/pen.h"

// Looks down on a ship, with its nose at the top.
#define SCHEMATIC_FROM_ABOVE ((Quat){0.7071067811865476, 0, 0, 0.7071067811865476})

// `turn` takes the ship's axes to the picture's, in which +X is right, +Y up and +Z towards the
// viewer. `marked_part` is drawn over the others, unless it is NO_PART.
void schematic_draw(const Pen *pen, Rect box, const ViewShip *ship, Quat turn,
                    uint32_t marked_part);
