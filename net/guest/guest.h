// A session's tie to somebody else's game: the handshake, the lobby as the host tells it, and the
// traffic of the round that its guest round plays. Others read the fields, and change only the
// guest round's settings and events.
#pragma once

#include "net/guest/guest_round.h"
#include "net/online.h"
#include "net/wire/bulk_stream.h"

enum {
    HOST_TEXT_SIZE = 256
};

typedef enum GuestStage {
    GUEST_DIALLING,
    GUEST_GREETING, // waiting for the challenge
    GUEST_JOINING,  // waiting for the welcome
    GUEST_ADMITTED,
    GUEST_CLOSED,
    GUEST_FAILED
} GuestStage;

typedef struct Guest {
    Transport *transport; // NULL until the host's name has been looked up
    struct Lookup *lookup;
    uint32_t own_host;
    uint16_t default_port;
    char address[HOST_TEXT_SIZE];
    char name[PLAYER_NAME_SIZE];
    char ship[NAME_SIZE]; // that it asks for as it joins
    char *password;       // or NULL
    bool keeps_files;
    Hello hello;
    Token token;

    GuestStage stage;
    Error failure;
    bool needs_password;
    bool was_kicked;
    bool told_farewell;
    bool has_time;
    double now;
    double waited; // since dialling or the last packet, not counting this side's stalls
    double next_heartbeat_time;
    uint32_t last_echo_stamp;
    double ping;
    uint32_t repairs;

    BulkStream stream;
    Lobby lobby;
    ChatLog chat;
    GuestRound guest_round;
    Bytes scratch;
} Guest;

// It takes over the options' transport even if it fails.
Guest *guest_create(const JoinOptions *options, Error *error);
void guest_destroy(Guest *guest);

// Starts again, keeping the token.
void guest_dial(Guest *guest);

void guest_update(Guest *guest, double now, const Controls *controls);

void guest_choose(Guest *guest, const PlayerChoice *choice);
void guest_say(Guest *guest, const char *text);
void guest_leave(Guest *guest);

SessionPhase guest_phase(const Guest *guest);
bool guest_has_ended(const Guest *guest);
