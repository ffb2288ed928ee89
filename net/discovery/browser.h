// Finds games on the local network, with no internet and no default route: it asks on every
// interface once a second, and hears the hosts' own announcements too.
#pragma once

#include "net/lobby.h"

enum {
    BROWSER_MAX_GAMES = 1024,
    BROWSER_HINT_SECONDS = 5, // of an empty list, after which to show BROWSER_EMPTY_HINT
    RELEASE_TEXT_SIZE = 32
};

extern const char BROWSER_EMPTY_HINT[];
extern const char BROWSER_FULL_HINT[]; // to show with a list of BROWSER_MAX_GAMES

// What a host says about itself.
typedef struct GameNotice {
    uint64_t id; // random, and the same on all of the host's interfaces
    uint32_t protocol;
    char release[RELEASE_TEXT_SIZE];
    uint16_t port;
    char name[GAME_NAME_SIZE];
    char scenario_title[GAME_NAME_SIZE];
    GameMode mode;
    uint32_t players;
    uint32_t max_players;
    bool has_password;
    bool playing;
} GameNotice;

typedef struct FoundGame {
    GameNotice notice;
    char address[ADDRESS_TEXT_SIZE]; // for JoinOptions
    bool compatible;                 // it speaks this program's protocol
    double ping;                     // seconds; negative until the host has answered a question
    double last_heard;
} FoundGame;

typedef struct Browser Browser;

// `bind` is NULL, or the one address of this machine to look from. `port` is 0 for the default.
Browser *browser_open(const char *bind, uint16_t port, Error *error);

// Accepts NULL.
void browser_close(Browser *browser);

// Call it every frame, with the time in seconds.
void browser_update(Browser *browser, double now);

// In the order in which they were found. A game stays listed through a few lost packets.
const FoundGame *browser_games(const Browser *browser, uint32_t *count);

// Whether the list has been empty for long enough to explain why that may be.
bool browser_needs_hint(const Browser *browser);
