// Every screen, and the functions that open those that need an argument. Each lives in the file of
// its own name in this folder or below it.
#pragma once

#include "game/battle.h"
#include "input/bindings.h"
#include "net/lobby.h"
#include "ui/screens.h"

extern const ScreenType TITLE_SCREEN;
extern const ScreenType WELCOME_SCREEN; // offers the training
extern const ScreenType SINGLE_PLAYER_SCREEN;
extern const ScreenType BATTLES_SCREEN;
extern const ScreenType SKIRMISH_SCREEN;
extern const ScreenType HANGAR_SCREEN;
extern const ScreenType CAREER_SCREEN;
extern const ScreenType RECORDINGS_SCREEN;
extern const ScreenType VIEWER_SCREEN;  // over the recording that is being watched
extern const ScreenType BROWSER_SCREEN; // LAN games, and the way to host one
extern const ScreenType CONNECTING_SCREEN;
extern const ScreenType DISCONNECTED_SCREEN;
extern const ScreenType LOBBY_SCREEN;
extern const ScreenType ROUND_SETUP_SCREEN;
extern const ScreenType SCOREBOARD_SCREEN;
extern const ScreenType CHAT_SCREEN;
extern const ScreenType PAUSE_SCREEN;
extern const ScreenType MAP_SCREEN;
extern const ScreenType MESSAGE_LOG_SCREEN;
extern const ScreenType CONTROLS_CARD_SCREEN;
extern const ScreenType SETTINGS_SCREEN;
extern const ScreenType BINDINGS_SCREEN;
extern const ScreenType STICK_SETUP_SCREEN;
extern const ScreenType RESULT_SCREEN;    // the battle is decided
extern const ScreenType SHOT_DOWN_SCREEN; // it goes on without the player

// Ends any battle, and shows the title in place of all other screens, beneath the one that the
// battle was started from.
void title_screen_open(Screens *screens, Battle *battle);

// Each asks a host first if it would cost a guest their game.
void confirm_screen_leave(Screens *screens, Battle *battle);
void confirm_screen_kick(Screens *screens, const Lobby *lobby, uint32_t place);

// For a battle that was decided after so many ticks.
void result_screen_open(Screens *screens, const Battle *battle, uint32_t ticks);
void debriefing_screen_open(Screens *screens, uint32_t ticks);

void campaign_screen_open(Screens *screens, const char *campaign);
void briefing_screen_open(Screens *screens, const char *scenario);
void survival_screen_open(Screens *screens, const char *scenario);

// The pilots of a campaign. With a scenario, which may be NULL, it shows who would fly in that.
void squadron_screen_open(Screens *screens, const char *campaign, const char *scenario);

// The briefing's button that names who will fly, and opens that screen. It cuts its room from the
// bottom of `rect`, and takes none for a mission with no squadron in it.
void squadron_screen_button(Ui *ui, Rect *rect, Screens *screens, const Content *content,
                            const Career *career, const Scenario *scenario);
typedef enum LoadoutSubject {
    LOADOUT_FOR_SCENARIO, // `name` is the scenario's
    LOADOUT_FOR_SKIRMISH, // it is not used
    LOADOUT_FOR_LAN       // it is the class's to start from
} LoadoutSubject;

void loadout_screen_open(Screens *screens, LoadoutSubject subject, const char *name);

// With the focus on the one at that path, if it is listed.
void recordings_screen_open(Screens *screens, const char *path);

// Waits for the control to bind.
void rebind_screen_open(Screens *screens, BindingPlace place);

// Tunes a bound axis.
void axis_screen_open(Screens *screens, BindingPlace place);

// Those that --screen can open, followed by NULL.
#define MOST_NAMED_SCREENS 32
extern const ScreenType *const NAMED_SCREENS[MOST_NAMED_SCREENS];
