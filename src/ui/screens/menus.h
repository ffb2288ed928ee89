// The game's own screens. They live in the screen_*.c files.
#pragma once

#include "ui/bindings.h"
#include "ui/screens/screens.h"

extern const ScreenType TITLE_SCREEN;
extern const ScreenType WELCOME_SCREEN; // offers the training
extern const ScreenType MODES_SCREEN;
extern const ScreenType SCENARIOS_SCREEN;
extern const ScreenType SKIRMISH_SCREEN;
extern const ScreenType HANGAR_SCREEN;
extern const ScreenType RECORDINGS_SCREEN;
extern const ScreenType VIEWER_SCREEN; // over the recording that the shell holds
extern const ScreenType PAUSE_SCREEN;
extern const ScreenType CARD_SCREEN;
extern const ScreenType SETTINGS_SCREEN;
extern const ScreenType BINDINGS_SCREEN;
extern const ScreenType RESULT_SCREEN;    // the battle is decided
extern const ScreenType SHOT_DOWN_SCREEN; // it goes on without the player

// For a battle that was decided after so many ticks.
void menus_open_result(Shell *shell, uint32_t ticks);
void menus_open_debriefing(Shell *shell, uint32_t ticks);

void menus_open_campaign(Shell *shell, const char *campaign);
void menus_open_briefing(Shell *shell, const char *scenario);
void menus_open_survival(Shell *shell, const char *scenario);

// With the focus on the one at that path, if it is listed.
void menus_open_recordings(Shell *shell, const char *path);

typedef struct BindingPlace {
    Action action;
    BindingColumn column;
} BindingPlace;

// Waits for the control to bind.
void menus_open_capture(Shell *shell, BindingPlace place);

// Tunes a bound axis.
void menus_open_axis(Shell *shell, BindingPlace place);

enum {
    MENUS_MOST_NAMED = 32
};

// The screens that --screen can open. Returns how many there are.
size_t menus_names(const char *names[MENUS_MOST_NAMED]);
const ScreenType *menus_named(size_t index);
