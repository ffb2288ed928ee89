// The solid pieces of ships: scorched, torn and cooling. No OpenGL.
#pragma once

#include "render/draw_lists.h"

void wrecks_show(const DrawLists *lists);

// From 0, for most of a small piece's life, to 1 at its end, as it burns up. It is 0 for a hulk.
double wrecks_consumption(const ViewWreck *wreck);
