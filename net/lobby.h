// The people in an online session and what they say, before, during and between rounds. All text
// here is valid UTF-8 with no control characters. What is read changes only in session calls.
#pragma once

#include "net/session.h"

enum {
    MAX_PLAYERS = MATCH_MAX_SEATS,
    PLAYER_NAME_SIZE = 32,
    GAME_NAME_SIZE = 64,
    CHAT_TEXT_SIZE = 256,
    CHAT_LINES = 256, // more than every player can say at once, so that a log misses none
    LOBBY_TEAMS = 2,
    LOBBY_MAX_ADDRESSES = 8,
    ADDRESS_TEXT_SIZE = 24, // "255.255.255.255:65535"
    LOBBY_ADDRESSES_TEXT_SIZE = NAME_SIZE + LOBBY_MAX_ADDRESSES * ADDRESS_TEXT_SIZE
};

#define NO_PLAYER UINT32_MAX

typedef struct PlayerChoice {
    uint32_t team;        // 0 or 1; it counts in a team battle, from the next round
    char ship[NAME_SIZE]; // a loadout's name, or empty for the seat's; from the next respawn
    bool ready;
} PlayerChoice;

typedef struct LobbyPlayer {
    bool present; // without it the rest means nothing
    bool is_host;
    bool away;       // the link is down, and an AI pilot keeps the seat warm
    bool struggling; // the player's machine cannot keep up
    char name[PLAYER_NAME_SIZE];
    PlayerChoice choice;
    uint32_t seat; // in the match, for match_seat; or NO_SEAT
    uint32_t ping; // milliseconds there and back
} LobbyPlayer;

typedef struct LobbyShip {
    char name[NAME_SIZE];
    char title[NAME_SIZE];
} LobbyShip;

// The host or the guest owns the items, and copies of a lobby borrow them.
typedef struct LobbyShips {
    LobbyShip *items;
    uint32_t count;
} LobbyShips;

typedef struct Lobby {
    char game_name[GAME_NAME_SIZE];
    char scenario[NAME_SIZE]; // of the next round, as are the title and the rules
    char scenario_title[NAME_SIZE];
    MatchRules rules;
    uint32_t max_players;
    bool has_password;
    bool playing;
    LobbyPlayer players[MAX_PLAYERS]; // a player keeps the same place while present
    LobbyShips ships;                 // to choose from; they travel in a message of their own

    uint32_t self; // the local player's place, or NO_PLAYER on a dedicated host

    // Only on a host: what to tell guests to type.
    char addresses[LOBBY_MAX_ADDRESSES][ADDRESS_TEXT_SIZE];
    uint32_t address_count;
    uint32_t unlisted_address_count;
} Lobby;

typedef struct ChatLine {
    char speaker[PLAYER_NAME_SIZE]; // empty for a notice: a join, a leave, a repair, a slow guest
    char text[CHAT_TEXT_SIZE];
    double time; // on the clock that session_update is given
} ChatLine;

// Line n, counted from 0, is lines[n % CHAT_LINES] until it is overwritten.
typedef struct ChatLog {
    ChatLine lines[CHAT_LINES];
    uint32_t count; // of all lines ever
} ChatLog;

// For a solo session, and for a guest that is still connecting, nobody is present in it.
const Lobby *session_lobby(const Session *session);
const ChatLog *session_chat(const Session *session);

// Asks for the local player's team, ship and ready mark. The lobby shows what the host granted.
void session_choose(Session *session, const PlayerChoice *choice);

void session_say(Session *session, const char *text);

// For a host: sends a guest away, for as long as the session lasts.
void session_kick(Session *session, uint32_t player);

// Those who are present and not away.
uint32_t lobby_count_players(const Lobby *lobby);

// The name of whoever holds a seat, or NULL.
const char *lobby_name_of_seat(const Lobby *lobby, uint32_t seat);

// For a host: such as "192.168.1.20:24816 or 10.0.0.2:24816".
void lobby_describe_addresses(const Lobby *lobby, char text[LOBBY_ADDRESSES_TEXT_SIZE]);

// The ship of that name, or of that loadout, among those to choose from, or NULL.
const LobbyShip *lobby_find_ship(const Lobby *lobby, const char *name);

// The next line that a reader has not had, or NULL. `read` counts its lines, and starts at 0.
const ChatLine *chat_read_next(const ChatLog *log, uint32_t *read);

// Makes both texts printable and cuts them to fit.
const ChatLine *chat_add(ChatLog *log, const char *speaker, const char *text, double time);
