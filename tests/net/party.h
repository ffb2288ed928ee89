// A host and its guests in one process, on a fake network and a virtual clock. It needs no test
// library, so the soak and the benchmarks use it too.
#pragma once

#include "net/bot.h"
#include "net/lobby.h"
#include "net/online.h"
#include "tests/net/fake_network.h"

enum {
    PARTY_MOST_PEERS = MAX_PLAYERS + 4
};

#define PARTY_SCENARIO "party"

// 10% loss, bursts, 100 ms of delay each way, 30 ms of jitter, reordering and duplicates.
extern const Weather FOUL_WEATHER;

typedef struct Peer {
    Session *session;     // NULL once it has crashed
    Transport *transport; // the session's own
    Controls controls;    // the bot's, unless a test sets others
    Bot bot;
    bool frozen;
    double clock_offset;
    double clock_rate;
    double frame_seconds;
    double next_frame_time;
    void (*after_update)(struct Peer *peer); // optional
} Peer;

typedef struct Party {
    FakeNetwork *network;
    Content *content;
    Random random;
    double now;
    double drift; // the most by which a new peer's clock runs fast or slow, as a share
    Peer peers[PARTY_MOST_PEERS]; // the host first
    uint32_t peer_count;
} Party;

// The shipped data, with a scenario of one seat and `ai_ships` fighters in two teams, and the ship
// "modded". `mod` is that ship's JSON text, or NULL for a plain scout.
Content *party_load_content(uint32_t ai_ships, const char *mod);

// Takes over the content. The options need no transport or content, and no scenario if it is
// PARTY_SCENARIO.
Party *party_create(Content *content, Weather weather, HostOptions options);
void party_destroy(Party *party);

Peer *party_add_guest(Party *party, JoinOptions options);

// Ends a peer with no word to anybody.
void party_crash(Peer *peer);

void party_start_round(Party *party);
void party_run(Party *party, double seconds);

// Runs until the peer is in that phase. Returns how long it took, or infinity past the limit.
double party_await(Party *party, const Peer *peer, SessionPhase phase, double limit);

// Ends the round and lets the guests finish. Fails unless they are all on the host's tick and hash.
bool party_finish(Party *party, Error *error);

// Whether the chat still holds a line with this text in it.
bool peer_has_heard(const Peer *peer, const char *text);
