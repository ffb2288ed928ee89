// Beams, and the glow of a weapon that is charging. It keeps no state. No OpenGL.
#pragma once

#include "render/draw_lists.h"

void beams_show(const DrawLists *lists);
