// The ships that are in space: their hulls, posed and scarred, and their lights. No OpenGL.
#pragma once

#include "render/draw_lists.h"

void ships_show(const DrawLists *lists);

// Turns the bones of one turret to where the ship has it pointing.
void ships_aim_turret(const ViewShip *ship, const CachedModel *cached, uint32_t index, Bone *bones);

// How hard one engine burns, from 0 to about 1.6 under boost.
double ships_engine_burn(const ViewShip *ship, uint32_t part);
