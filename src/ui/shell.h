// All that the screens work on: the settings, the data, the battle in progress and the stack of
// screens itself. It knows no window. The application runs whatever session it holds, and carries
// out the few requests that need more.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "content/content.h"
#include "game/progress.h"
#include "game/replay_viewer.h"
#include "game/skirmish.h"
#include "net/session.h"
#include "replay/recorder.h"
#include "ui/hangar.h"
#include "ui/lan.h"
#include "ui/reload.h"
#include "ui/screens.h"
#include "ui/settings.h"
#include "view/view.h"

enum {
    SHELL_MAX_MODES = 64
};

typedef struct DisplayMode {
    int width;
    int height;
} DisplayMode;

typedef struct JoystickName {
    JoystickId id;
    char name[NAME_SIZE];
} JoystickName;

typedef struct Notice {
    char text[ERROR_MESSAGE_SIZE];
    double seconds_left;
} Notice;

typedef struct Shell {
    Screens screens;
    Settings settings;
    Content *content;             // owned; replaced between frames when a file is saved
    uint32_t content_serial;      // changes when it is
    Session *session;             // owned; NULL if there is none
    uint32_t session_serial;      // changes with each new session
    bool in_battle;               // the session is the player's, not the one behind the title
    char chosen_class[NAME_SIZE]; // that the briefing put in place of the player's, or empty
    ReplayViewer viewer;          // open only while there is no session
    Lan lan;
    Random seeds;
    Notice notice;
    Reload reload;
    Hangar hangar;
    Skirmish skirmish; // as last built
    Progress progress;
    uint64_t credited_match; // the serials of the session and the match last added to the progress

    // From the command line, for every session.
    bool autopilot;
    bool validating;
    Recorder *recorder; // of the player's battles, or NULL; it must outlive the shell

    // Kept up by the application.
    const View *view;
    DisplayMode modes[SHELL_MAX_MODES]; // that fullscreen can have
    int mode_count;
    JoystickName joysticks[JOYSTICK_LIMIT];
    int joystick_count;

    // Requests, which the application carries out and clears.
    bool settings_changed; // apply and save them
    bool take_over;        // put the player in the friendly ship that they are watching
    bool quit;
} Shell;

// Makes the session the player's battle, in place of any other, and closes every screen.
void shell_adopt(Shell *shell, Session *session);

// Starts a solo battle and closes every screen. On failure nothing changes.
bool shell_play(Shell *shell, const char *scenario, uint64_t seed, Difficulty difficulty,
                Error *error);

// The same for a scenario that is not a file as it stands. It is copied.
bool shell_play_scenario(Shell *shell, const Scenario *scenario, uint64_t seed,
                         Difficulty difficulty, Error *error);

// Ends any battle, and opens the viewer on that recording. On failure nothing changes.
bool shell_watch(Shell *shell, const char *path, Error *error);

// Ends any battle, and shows the title over one between AI pilots.
void shell_show_title(Shell *shell);

// Begins the battle again with another seed. Only a solo battle can be.
bool shell_can_retry(const Shell *shell);
void shell_retry(Shell *shell);

// Opens the controls card if the player has never seen it.
void shell_greet_new_pilot(Shell *shell);

// Once a frame: pauses for the screens, saves the progress of a battle that has been decided,
// restarts the title's battle, and ages the notice.
void shell_update(Shell *shell, double seconds);

// Shows a line over everything, for long enough to read it.
PRINTF_LIKE(2, 3) void shell_notify(Shell *shell, const char *format, ...);

// Draws the top screen and the notice.
void shell_draw(Shell *shell, Ui *ui);

void shell_free(Shell *shell);
