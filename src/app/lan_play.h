// What the application adds to a LAN game: starting one from the command line, its keys, its chat
// on the HUD, and running one unseen.
#pragma once

#include "app/app.h"

// Takes the LAN options, and hosts or joins if they ask for that. `scenario` may be empty.
bool lan_play_begin(App *app, const char *scenario, uint64_t seed, Difficulty difficulty,
                    Error *error);

// Opens the chat line or the scoreboard, if the actions hold a press for it.
void lan_play_take_presses(App *app);

// Once a frame: passes new chat to the HUD, and a failure to standard error.
void lan_play_follow(App *app);

// Others keep real time, so an unseen LAN game must too. Runs it for one tick's time, and is false
// once the ticks asked for have passed or there will be no more.
bool lan_play_run_unseen(App *app);

// After that: fails with the reason if the game did, and lets a host see its guests off.
bool lan_play_finish_unseen(App *app, Error *error);
