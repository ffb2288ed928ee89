// A scenario as shown before it is flown: its story, its forces and a chart of where they start.
#pragma once

#include "game/scenario_info.h"
#include "match/definitions.h"
#include "ui/toolkit/ui.h"

void scenario_preview_draw(Ui *ui, Rect rect, const Catalogue *catalogue, const Scenario *scenario);
