// The shell's part in a LAN game: starting or joining one, and opening the screen that suits each
// phase of it. The screens themselves are in browser_screen.c, lobby_screen.c and their neighbours.
#pragma once

#include "net/lobby.h"
#include "ui/screens.h"

typedef struct Lan {
    // From the command line; NULL or 0 where it says nothing.
    const char *bind;
    const char *name;
    uint16_t port;

    char address[NAME_SIZE];  // of the game last joined
    char password[NAME_SIZE]; // last typed, for hosting or for joining

    // What the screens were last opened for.
    uint32_t session_serial;
    uint32_t match_serial;
    SessionPhase phase;
} Lan;

extern const ScreenType BROWSER_SCREEN; // the browser, and the way to host
extern const ScreenType CONNECTING_SCREEN;
extern const ScreenType DISCONNECTED_SCREEN;
extern const ScreenType LOBBY_SCREEN;
extern const ScreenType ROUND_SETUP_SCREEN; // the host's choice of battle and rules
extern const ScreenType SCOREBOARD_SCREEN;
extern const ScreenType CHAT_SCREEN;

// Each makes the new session the player's battle. On failure nothing changes.
bool lan_host(Shell *shell, const char *scenario, MatchRules rules, Error *error);
bool lan_join(Shell *shell, const char *address, Error *error);

// Hosts with the usual rules at the chosen difficulty, or tells the player why it cannot.
// `ship` is the class that the host has chosen already, or NULL.
void lan_host_co_op(Shell *shell, const char *scenario, const char *ship);

// The one last flown, or a shipped one if that is gone.
const char *lan_usual_scenario(const Shell *shell);

// Whether the player's battle is a hosted or a joined one.
bool lan_is_active(const Shell *shell);

// Once a frame.
void lan_update(Shell *shell);

// For a host: starts the planned round, or says why it cannot.
void lan_start_round(Shell *shell);

// Each asks the player first, where others would lose by a slip of the finger.
void lan_leave(Shell *shell);
void lan_kick(Shell *shell, uint32_t place);
