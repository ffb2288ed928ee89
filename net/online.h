// Sessions with other people: hosting one, joining one, and what to do when it breaks. Once made,
// they are driven through session.h like a solo game; lobby.h has the players and the chat.
#pragma once

#include "net/session.h"
#include "net/wire/transport.h"

enum {
    DEFAULT_GAME_PORT = 24816,
    DEFAULT_DISCOVERY_PORT = 24817
};

// What the next round will be. The session keeps a reference of its own to the content.
typedef struct RoundPlan {
    const Content *content;
    const char *scenario; // its name in the content
    MatchRules rules;     // start from rules_for_hosting
} RoundPlan;

// Changes a copy of each round's scenario as the round starts. Guests are sent the result.
typedef struct RoundPreparer {
    void (*prepare)(void *context, const Content *content, const MatchRules *rules,
                    Scenario *scenario);
    void *context;
} RoundPreparer;

// Zero or NULL is the default for all but the round.
typedef struct HostOptions {
    RoundPlan round;
    RoundPreparer preparer;
    const char *player_name;
    const char *game_name; // as browsers list it; by default it is made from the player's name
    const char *password;
    const char *bind; // confines play and discovery to one of this machine's addresses
    uint16_t port;
    uint16_t discovery_port;
    uint32_t max_players; // with the host's own
    bool dedicated;       // nobody plays here, and the caller never blocks

    // In place of sockets, for trials on a virtual clock. The session takes it over, and runs
    // neither discovery nor the thread that seals frames while the caller is blocked.
    Transport *transport;
} HostOptions;

// Zero or NULL is the default for all but the address.
typedef struct JoinOptions {
    const char *address; // HOST or HOST:PORT
    uint16_t port;       // for an address with none
    const char *player_name;
    const char *ship; // as in a PlayerChoice, so that even a late joiner starts in it
    const char *password;
    const char *bind;

    // Keeps the rejoin token and desync reports in the user's state folder, so that the same name
    // at the same address gets its ship back even after a crash.
    bool keeps_files;

    bool unpredicted;        // shows the confirmed match, at a tick's work a tick
    uint32_t rollback_limit; // ticks to re-run at most; by default what this machine can afford
    Transport *transport;    // as for a host
} JoinOptions;

// For the corner of the screen. The figures that concern a guest are zero on a host.
typedef struct SessionStatistics {
    double ping;          // seconds there and back
    uint32_t input_delay; // ticks, added when the machine cannot re-run them all
    uint32_t repairs;
    Traffic traffic;
} SessionStatistics;

// Opens in SESSION_LOBBY. Fails on a port in use, a bad address or a scenario that cannot start.
Session *session_host(const HostOptions *options, Error *error);

// Opens in SESSION_CONNECTING, and fails at once only on an address that makes no sense. It fails
// with the reason once the host refuses it, or has not answered for five seconds.
Session *session_join(const JoinOptions *options, Error *error);

// Only a host can do these. Starting a round ends any that is running,
// which makes a rematch; ending one takes everybody back to the lobby.
bool session_plan_round(Session *session, const RoundPlan *plan, Error *error);
bool session_start_round(Session *session, uint64_t seed, Error *error);
void session_end_round(Session *session);

// Ends the round by itself once the match has run this many ticks; 0 for never.
void session_limit_ticks(Session *session, uint32_t ticks);

// A host ends the round and sees its guests off; keep updating until SESSION_CLOSED, which a slow
// guest can delay by 20 s. Destroying a session without this is safe, but guests may miss the last
// ticks.
void session_close(Session *session);

// Whether a guest failed for want of the right password, so that it is worth asking for one.
bool session_needs_password(const Session *session);

// Whether the host has put a guest out, so that trying again would be refused.
bool session_was_kicked(const Session *session);

// For a guest that has failed or been closed: tries the same host again, for the same ship.
bool session_rejoin(Session *session, Error *error);

// For such a guest, if it has a match: makes the session a solo one that goes on from the last
// confirmed tick, with AI pilots in the other seats.
bool session_can_carry_on(const Session *session);
void session_carry_on(Session *session);

SessionStatistics session_statistics(const Session *session);

// Sleeps until a packet comes or `seconds` pass, for a program that has no frames to draw.
void session_wait(Session *session, double seconds);
