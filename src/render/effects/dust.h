// Motes that hang still in space round the camera, so that its speed shows. No OpenGL.
#pragma once

#include "render/draw_lists.h"

void dust_show(const DrawLists *lists);
