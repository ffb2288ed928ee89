// The inside of a host, and what its files ask of each other.
#pragma once

#include "net/discovery/discovery.h"
#include "net/host/guest_sync.h"
#include "net/host/host.h"
#include "net/host/input_queue.h"

enum {
    KICKS_REMEMBERED = 64
};

typedef enum LinkStage {
    LINK_FREE,
    LINK_CONNECTED,  // waiting for a hello
    LINK_CHALLENGED, // waiting for a join
    LINK_CLAIMING,   // it has the token of a player who may still be there
    LINK_ADMITTED,
    LINK_REFUSED // kept for a moment, so that the reason gets through
} LinkStage;

// Lets something happen at a steady rate, with some room for bursts. Zero is a full one.
typedef struct Allowance {
    double spent;
    double time;
} Allowance;

typedef struct HostLink {
    LinkStage stage;
    double since; // it came to this stage
    double last_heard;
    Allowance messages;
    Token nonce;
    Join join;
    uint32_t place; // once admitted
} HostLink;

// The host's private half of a LobbyPlayer who is a guest.
typedef struct Member {
    bool linked; // false while away
    Token token;
    double away_since;
    uint32_t round; // that the guest last said it has
    GuestSync sync;
    InputQueue inputs;
    Allowance chat;
    uint32_t lobby_version; // that it has been sent
    uint32_t ships_version; // likewise
    double next_lobby_time;
    bool told_farewell;
    double last_kept_up;
    double next_warning_time;
} Member;

typedef struct NextRound {
    Content *content;
    const Scenario *scenario; // in the content
    RoundPreparer preparer;
} NextRound;

struct Host {
    Authority *authority;
    Transport *transport;
    Announcer announcer;
    GameNotice notice;
    Hello hello;
    Token salt;
    PasswordKey key;
    double now;

    HostLink links[TRANSPORT_MAX_LINKS];
    Member members[MAX_PLAYERS];
    Token kicked[KICKS_REMEMBERED];
    uint32_t kick_count;

    Lobby lobby;
    uint32_t lobby_version; // goes up with every change that guests should hear of at once
    uint32_t ships_version; // goes up when the list of ships is made again
    double next_ping_report_time;
    ChatLog chat;

    NextRound next;
    Content *content;                                // of which the running round has an excerpt
    char assigned_ships[MATCH_MAX_SEATS][NAME_SIZE]; // the class that each seat began with
    bool choices_wait; // somebody has chosen a ship that the round does not have yet
    double next_choice_time;
    RoundHistory history;
    uint32_t tick_limit;
    bool closing;
    double closing_deadline;
    Bytes scratch;
};

// admission.c: links, from connecting until they have a player or are gone.

void admission_connect(Host *host, uint32_t link);
void admission_handle(Host *host, uint32_t link, const Message *message);
void admission_update(Host *host);

// Leaves the link's player, if it has one, away or gone. `what` follows the name in the notice.
void admission_drop(Host *host, uint32_t link, const char *what);

// rounds.c

// Brings the ships that have been chosen since the round began into its data.
void rounds_load_choices(Host *host);

// ship_choices.c

// Gives as much of the loadout of that name as the host's data allows, which may be nothing. Fails
// unless that is all of it, with a reason that names nothing of the host's but what was asked for.
bool ship_choices_grant(const Host *host, const char *wish, char granted[NAME_SIZE], Error *error);

// members.c: players, their seats and their talk.

// NO_PLAYER if the game is full. It may take the place of somebody who is away.
uint32_t members_add(Host *host, const char *name);

// Ties a new player, or one who is away, to a link. A new one gets the ship that they asked for.
void members_attach(Host *host, uint32_t place, uint32_t link, bool returning);
void members_detach(Host *host, uint32_t place, const char *what);
void members_remove(Host *host, uint32_t place);

// With the list of ships, if the guest does not have the newest.
void members_send_lobby(Host *host, Member *member);

bool members_any_linked(const Host *host);

// Deals the seats of a match that has just begun.
void members_seat_all(Host *host);

void members_choose(Host *host, uint32_t place, const PlayerChoice *choice);

// Asks the match again for every player's ship, once it has new classes.
void members_repeat_choices(Host *host);

// Takes back the choices of ships and weapons that are no longer on offer.
void members_check_choices(Host *host);

void members_say(Host *host, uint32_t place, const char *text);
PRINTF_LIKE(3, 4) void members_notice(Host *host, bool to_guests, const char *format, ...);

// A notice that only this player sees.
PRINTF_LIKE(3, 4) void members_tell(Host *host, uint32_t place, const char *format, ...);
