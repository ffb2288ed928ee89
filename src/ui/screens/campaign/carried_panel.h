// What a chapter unlocks and what the campaign carries past it, and the player's say in that.
#pragma once

#include "game/campaign_path.h"
#include "ui/toolkit/ui.h"

// Cuts its room from the bottom of `rect`, and takes none if there is nothing to tell.
void carried_panel_run(Ui *ui, Rect *rect, const Content *content, Progress *progress,
                       const Campaign *campaign, int chapter, float *scroll);
