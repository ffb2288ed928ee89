// What the screens before and after a battle share.
#pragma once

#include "content/content.h"
#include "game/progress.h"
#include "input/bindings.h"
#include "net/session.h"
#include "ui/toolkit/ui.h"

#define CHAPTER_WIDTH 560.0F // of the column for a briefing or a debriefing

// Cuts its room from the top of `rect`.
void battle_widgets_story(Ui *ui, Rect *rect, const char *title, const char *text);
void battle_widgets_medal(Ui *ui, Rect rect, const char *medal, bool earned);

// The same with another line under its name.
void battle_widgets_noted_medal(Ui *ui, Rect rect, const char *medal, bool earned,
                                const char *note);

// The row that chooses one of the five difficulties. True if it changed.
bool battle_widgets_difficulty(Ui *ui, Rect rect, const Content *content, Difficulty *difficulty);

// A briefing or a debriefing, which scrolls and may name the player's keys.
void battle_widgets_chapter(Ui *ui, Rect rect, const Bindings *bindings, const Scenario *scenario,
                            const char *text, float *scroll);

// The objectives above the medals, unless `progress` is NULL. With no match, it lists those that
// are known at the start, or all of a lesson's, and every bonus of a mission that has been won.
// What does not fit is left out.
void battle_widgets_objectives(Ui *ui, Rect rect, const Bindings *bindings,
                               const Progress *progress, const Scenario *scenario,
                               const Match *match);
