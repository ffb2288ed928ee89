// The datagrams by which browsers and hosts find each other, and a host's side of that exchange.
#pragma once

#include "net/discovery/browser.h"
#include "net/discovery/discovery_socket.h"

typedef enum DatagramType {
    DATAGRAM_QUESTION, // from a browser; padded, so that the answer is never the larger
    DATAGRAM_ANSWER,
    DATAGRAM_ANNOUNCEMENT,
    DATAGRAM_TYPE_COUNT
} DatagramType;

typedef struct Datagram {
    DatagramType type;
    uint32_t stamp;    // the browser's clock, which an answer repeats
    GameNotice notice; // unless it is a question
} Datagram;

enum {
    DATAGRAMS_READ_AT_ONCE = 256
};

void discovery_broadcast(DiscoverySocket *socket, Datagram datagram);

// False if no well-formed datagram is waiting. It reads at most *budget datagrams, and counts them
// off.
bool discovery_receive(DiscoverySocket *socket, uint32_t *budget, Datagram *datagram,
                       Address *from);

// Zero is one that says nothing.
typedef struct Announcer {
    DiscoverySocket *socket;
    double next_announcement;
    uint32_t answers_left; // until then
} Announcer;

void announcer_update(Announcer *announcer, const GameNotice *notice, double now);
