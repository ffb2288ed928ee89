// The lines between tugs and their loads.
#pragma once

#include "render/draw_lists.h"

void tow_lines_show(const DrawLists *lists);
