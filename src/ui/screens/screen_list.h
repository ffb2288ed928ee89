// The game's own screens. They live in the screen_*.c files.
#pragma once

#include "input/bindings.h"
#include "ui/screens.h"

extern const ScreenType TITLE_SCREEN;
extern const ScreenType WELCOME_SCREEN; // offers the training
extern const ScreenType SINGLE_PLAYER_SCREEN;
extern const ScreenType BATTLES_SCREEN;
extern const ScreenType SKIRMISH_SCREEN;
extern const ScreenType HANGAR_SCREEN;
extern const ScreenType RECORDINGS_SCREEN;
extern const ScreenType VIEWER_SCREEN; // over the recording that the shell holds
extern const ScreenType PAUSE_SCREEN;
extern const ScreenType CONTROLS_CARD_SCREEN;
extern const ScreenType SETTINGS_SCREEN;
extern const ScreenType BINDINGS_SCREEN;
extern const ScreenType RESULT_SCREEN;    // the battle is decided
extern const ScreenType SHOT_DOWN_SCREEN; // it goes on without the player

// For a battle that was decided after so many ticks.
void result_screen_open(Shell *shell, uint32_t ticks);
void mission_screens_open_debriefing(Shell *shell, uint32_t ticks);

void campaign_screen_open(Shell *shell, const char *campaign);
void mission_screens_open_briefing(Shell *shell, const char *scenario);
void survival_screen_open(Shell *shell, const char *scenario);

// With the focus on the one at that path, if it is listed.
void recordings_screen_open(Shell *shell, const char *path);

typedef struct BindingPlace {
    Action action;
    BindingColumn column;
} BindingPlace;

// Waits for the control to bind.
void rebind_screen_open(Shell *shell, BindingPlace place);

// Tunes a bound axis.
void axis_screen_open(Shell *shell, BindingPlace place);

enum {
    SCREEN_LIST_MOST_NAMED = 32
};

// The screens that --screen can open. Returns how many there are.
size_t screen_list_names(const char *names[SCREEN_LIST_MOST_NAMED]);
const ScreenType *screen_list_named(size_t index);
