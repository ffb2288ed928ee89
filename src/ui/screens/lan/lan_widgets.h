// What the lobby and the scoreboard share: the table of players, the chat, and the choice of ship.
#pragma once

#include "game/battle.h"
#include "game/lan.h"
#include "ui/screens.h"

// In a round it lists the AI seats too, best first. A host can pick a guest's row to kick them, so
// declare it last, where its changing length moves no other widget's focus.
void lan_widgets_player_table(Ui *ui, Rect rect, Screens *screens, const Session *session);

// The newest lines that fit, above a field to type in. `draft` has CHAT_TEXT_SIZE bytes. True when
// Enter was pressed in it.
bool lan_widgets_chat(Ui *ui, Rect rect, Session *session, char *draft);

void lan_widgets_ship_choice(Ui *ui, Rect *column, const char *label, Screens *screens,
                             Battle *battle);
