// Every objective that the player knows of, however many, with its state and progress.
#pragma once

#include "match/match.h"
#include "ui/hud/key_text.h"
#include "ui/toolkit/ui.h"
#include "view/view.h"

// Draws from the top of `room`, and nothing if there are no objectives. If they do not all fit,
// each is a widget, so that the arrows scroll them.
void objectives_panel_run(Ui *ui, Rect room, const Match *match, const View *view,
                          const KeyNames *names, float *scroll);
