// The datagrams by which browsers and hosts find each other, and a host's side of that exchange.
#pragma once

#include "net/discovery/browser.h"
#include "net/discovery/discovery_socket.h"

typedef enum CallType {
    CALL_QUESTION, // from a browser; padded, so that the answer is never the larger
    CALL_ANSWER,
    CALL_ANNOUNCEMENT,
    CALL_TYPE_COUNT
} CallType;

typedef struct Call {
    CallType type;
    uint32_t stamp;    // the browser's clock, which an answer repeats
    GameNotice notice; // unless it is a question
} Call;

enum {
    CALLS_READ_AT_ONCE = 256
};

void call_broadcast(Station *station, Call call);

// False if no well-formed call is waiting. It reads at most *budget datagrams, and counts them off.
bool call_receive(Station *station, uint32_t *budget, Call *call, Address *from);

// Zero is one that says nothing.
typedef struct Beacon {
    Station *station;
    double next_announcement;
    uint32_t answers_left; // until then
} Beacon;

void beacon_update(Beacon *beacon, const GameNotice *notice, double now);
