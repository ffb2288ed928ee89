// Every message between a host and a guest, and its layout. docs/protocol.md tells how they flow.
//
// A hello and a refusal keep their numbers and layouts in every version, so that any two releases
// can tell each other why they cannot play.
#pragma once

#include "net/discovery/browser.h"
#include "net/wire/authentication.h"
#include "net/wire/frame_codec.h"
#include "net/wire/transport.h"

enum {
    PROTOCOL_VERSION = 4,
    PROTOCOL_MAGIC = 0x4B574243, // "CBWK"
    INPUTS_PER_PACKET = 8,
    FAST_FRAMES_PER_PACKET = 3,
    FRAMES_PER_BATCH = 6,
    POSITION_STEPS_PER_TICK = 64,
    STAMPS_PER_SECOND = 10000,
    LONGEST_PING_MILLISECONDS = 9999
};

typedef enum MessageType {
    MESSAGE_HELLO,
    MESSAGE_REFUSAL,

    // From a guest.
    MESSAGE_JOIN,
    MESSAGE_CHOICE,
    MESSAGE_SAY,
    MESSAGE_SNAPSHOT_REQUEST,
    MESSAGE_INPUTS,

    // From a host, as packets.
    MESSAGE_CHALLENGE,
    MESSAGE_FRAMES,

    // From a host, in the paced stream.
    MESSAGE_WELCOME,
    MESSAGE_LOBBY,
    MESSAGE_SHIPS,
    MESSAGE_CHAT,
    MESSAGE_ROUND,
    MESSAGE_DEFINITIONS,
    MESSAGE_SNAPSHOT,
    MESSAGE_ROUND_OVER,
    MESSAGE_FAREWELL,
    MESSAGE_TYPE_COUNT
} MessageType;

// The types that a guest sends once it has joined lie between the groups of the handshake.
#define FIRST_MEMBER_MESSAGE (MESSAGE_JOIN + 1)
#define MEMBER_MESSAGE_COUNT (MESSAGE_CHALLENGE - FIRST_MEMBER_MESSAGE)

typedef struct Hello {
    uint32_t magic;
    uint32_t protocol;
    char release[RELEASE_TEXT_SIZE];
    uint64_t fingerprint;
} Hello;

typedef enum RefusalReason {
    REFUSAL_OTHER_VERSION, // 0 in every version, and the only one that another version is sent
    REFUSAL_WRONG_PASSWORD,
    REFUSAL_KICKED,
    REFUSAL_FULL,
    REFUSAL_CLOSING,
    REFUSAL_REASON_COUNT
} RefusalReason;

typedef struct Refusal {
    RefusalReason reason;
    char text[CHAT_TEXT_SIZE]; // for the player
} Refusal;

typedef struct Challenge {
    bool has_password;
    Token salt;
    Token nonce;
} Challenge;

typedef struct Join {
    char name[PLAYER_NAME_SIZE];
    Proof proof;
    Token token;          // from an earlier welcome, or zeros
    char ship[NAME_SIZE]; // as in a PlayerChoice
} Join;

typedef struct Welcome {
    uint32_t place;
    Token token;
} Welcome;

typedef struct SnapshotRequest {
    uint32_t round;
    bool is_repair;
    uint32_t tick; // of the state that went wrong, which a repair is compared with
} SnapshotRequest;

typedef struct Inputs {
    uint32_t stamp; // the guest's clock
    uint32_t ping;  // milliseconds
    uint32_t round;
    uint32_t confirmed_tick;
    uint32_t input_delay;
    uint32_t first_tick;
    uint32_t count;
    ShipInput inputs[INPUTS_PER_PACKET];
} Inputs;

// When the guest's newest packet reached the host.
typedef struct Echo {
    bool present;
    uint32_t stamp;
    uint32_t held;     // stamps from then until this was sent
    uint32_t position; // of the host's match then, in POSITION_STEPS_PER_TICK; it wraps
} Echo;

typedef struct Frames {
    Echo echo;
    uint32_t round;
    uint32_t first_tick;
    uint32_t count;
    SealedFrame frames[FRAMES_PER_BATCH];
} Frames;

// A set of definitions as packed data files.
typedef struct DataSet {
    uint32_t number;
    Blob pack;
} DataSet;

typedef struct Round {
    uint32_t number; // from 1
    uint32_t seat;
    uint64_t seed;
    MatchRules rules;
    char scenario[NAME_SIZE];
    DataSet data; // that the round began with
} Round;

typedef struct Message {
    MessageType type;
    union {
        Hello hello;
        Refusal refusal;
        Join join;
        PlayerChoice choice;
        SnapshotRequest request;
        Inputs inputs;
        Challenge challenge;
        Frames frames;
        Welcome welcome;
        Lobby lobby;
        Blob ships;    // as protocol_write_ships leaves them
        ChatLine chat; // for MESSAGE_SAY too, without the speaker
        Round round;
        DataSet definitions;
        Blob snapshot;       // packed
        uint32_t final_tick; // for MESSAGE_ROUND_OVER
    };
} Message;

// What this program says of itself. It plays a short battle to find its fingerprint.
Hello protocol_hello(void);

// Fails, naming both sides, unless the two can play together.
bool protocol_check_hello(const Hello *host, const Hello *guest, Error *error);

// A time in seconds as a stamp, which wraps.
uint32_t protocol_stamp(double time);

// Replaces `bytes` with the list.
void protocol_write_ships(const LobbyShips *ships, Bytes *bytes);

// Replaces `ships`, whose items the caller frees. False if the bytes are malformed.
bool protocol_read_ships(LobbyShips *ships, Blob bytes);

// Appends the message, which is not changed.
void message_write(Message *message, Bytes *bytes);

// False unless the bytes are exactly one well-formed message. Its blobs point into them.
bool message_read(Message *message, const void *bytes, size_t size);

// Sends one as a packet, using `scratch` as its buffer.
void message_send(Message *message, Transport *transport, uint32_t link, Channel channel,
                  Bytes *scratch);
