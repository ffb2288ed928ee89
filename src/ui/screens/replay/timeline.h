// The bar along which a recording is dragged, with its clock and its kills.
#pragma once

#include "game/replay_viewer.h"
#include "ui/toolkit/ui.h"

// Ships that `own_team` lost are marked below the bar, and all others above it.
void timeline_run(Ui *ui, Rect rect, ReplayViewer *viewer, uint16_t own_team);
