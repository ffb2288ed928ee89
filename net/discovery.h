// The datagrams by which browsers and hosts find each other, and the sockets that carry them.
//
// Everybody on a machine shares the discovery port, where only broadcasts reach them all. So each
// also has a port of its own, from which it sends and at which it hears answers.
#pragma once

#include "net/address.h"
#include "net/browser.h"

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

typedef struct Station Station;

// `own` is the address to keep to, or ANY_HOST, and the discovery port.
Station *station_open(Address own, Error *error);

// Accepts NULL.
void station_close(Station *station);

// To the broadcast address of each interface, since 255.255.255.255 needs a default route.
void station_broadcast(Station *station, const Call *call);
void station_send(Station *station, const Call *call, Address to);

// False if no well-formed call is waiting. It reads at most *budget datagrams, and counts them off.
bool station_receive(Station *station, uint32_t *budget, Call *call, Address *from);

// A host's side of discovery. Zero is one that says nothing.
typedef struct Beacon {
    Station *station;
    double next_announcement;
    uint32_t answers_left; // until then
} Beacon;

void beacon_update(Beacon *beacon, const GameNotice *notice, double now);
