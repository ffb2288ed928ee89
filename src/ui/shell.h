// The game without its window. It owns the parts below and keeps them in step: when the battle
// changes, it opens the screens that suit it. The game's rules and the screens never take the
// whole.
//
// A screen is a function of the parts that it uses, which are const unless it changes them.
// SCREEN_PASS hands them over, so one line shows all that a screen can read or change.
// ui/screens/pause_screen.c is a short example.
#pragma once

#include "game/command/order_queue.h"
#include "game/lan.h"
#include "game/profile.h"
#include "input/bindings.h"
#include "ui/hardware.h"
#include "ui/hud/message_log.h"
#include "ui/screens.h"

// What only the application can do. It clears each one that it has carried out.
typedef struct AppRequests {
    bool take_over; // put the player in the friendly ship that they are watching
    bool quit;
} AppRequests;

typedef struct Shell {
    GameData data;
    Profile profile;
    Bindings bindings;
    Battle battle;
    Lan lan;
    Screens screens;
    AppRequests requests;
    OrderQueue orders; // from the tactical map, for the application to send

    // Kept up by the application.
    const View *view;
    MessageLog messages;
    Hardware hardware;
    double broken_file_seconds; // for which to go on showing faults in the settings and progress

    // The battle that the screens were last opened for.
    uint32_t shown_serial;
    uint32_t shown_match;
    SessionPhase shown_phase;
} Shell;

// Defines `name`, for a ScreenType's `run`. The call may use `ui`, `shell` and `state`.
#define SCREEN_PASS(name, call)                         \
    static void name(Ui *ui, Shell *shell, void *state) \
    {                                                   \
        (void)state;                                    \
        call;                                           \
    }

// Takes ownership of the content. The parts point at one another, so a shell must not be moved.
void shell_open(Shell *shell, Content *content);
void shell_close(Shell *shell);

// Starts the scenario of that name as a solo battle, and closes every screen.
bool shell_play(Shell *shell, const char *name, uint64_t seed, Difficulty difficulty, Error *error);

// Replaces the screens if another battle, match or LAN phase has begun. The functions here call it.
void shell_follow_battle(Shell *shell);

// Opens the controls card if the player has never seen it.
void shell_greet_new_pilot(Shell *shell);

// Each once a frame. `now` is the time in seconds, and `seconds` the length of the frame.
void shell_reload(Shell *shell, double now);
void shell_update(Shell *shell, double seconds);

// One pass of the top screen, on a canvas that has been begun. True if it used the event.
bool shell_run_screen(Shell *shell, Ui *ui, UiEvent event);

// Draws the top screen, warnings about the data, any fault in it or in saving, and the notice.
void shell_draw(Shell *shell, Ui *ui);
