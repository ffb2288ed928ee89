// A campaign's chapters as a list, beside a line that shows its forks and the way that was taken.
#pragma once

#include "game/campaign_path.h"
#include "ui/toolkit/widgets.h"

// As ui_list.
bool path_list_run(Ui *ui, Rect rect, ListState *list, const Campaign *campaign,
                   const CampaignPath *path);
