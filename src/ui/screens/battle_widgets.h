// What the screens before and after a battle share.
#pragma once

#include "content/content.h"
#include "net/session.h"
#include "ui/toolkit/ui.h"

// Cuts its room from the top of `rect`.
void battle_widgets_story(Ui *ui, Rect *rect, const char *title, const char *text);
void battle_widgets_medal(Ui *ui, Rect rect, const char *medal, bool earned);

// The player's time, kills, accuracy and damage, side by side. `session` may be NULL.
void battle_widgets_figures(Ui *ui, Rect rect, const Session *session, uint32_t ticks);

// The row that chooses one of the five difficulties. True if it changed.
bool battle_widgets_difficulty(Ui *ui, Rect rect, const Content *content, Difficulty *difficulty);
