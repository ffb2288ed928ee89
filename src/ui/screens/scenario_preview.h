// What a scenario holds, as shown before it is flown: its story, its forces and a chart of where
// they start.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "match/definitions.h"
#include "match/scenario.h"
#include "net/session.h"
#include "ui/toolkit/ui.h"

// The title that players see.
const char *briefing_title(const Scenario *scenario);

bool briefing_has_player(const Scenario *scenario);

// The ships on the player's side, or against it. With no player, the first team stands in.
uint32_t briefing_count(const Scenario *scenario, bool friendly);

void scenario_preview_draw(Ui *ui, Rect rect, const Catalogue *catalogue, const Scenario *scenario);

// The pieces that the screens before and after a battle share. The story cuts its room from the
// top of `rect`.
void battle_widgets_story(Ui *ui, Rect *rect, const char *title, const char *text);
void battle_widgets_medal(Ui *ui, Rect rect, const char *medal, bool earned);

// The player's time, kills, accuracy and damage, side by side. `session` may be NULL.
void battle_widgets_figures(Ui *ui, Rect rect, const Session *session, uint32_t ticks);
