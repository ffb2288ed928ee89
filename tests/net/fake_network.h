// A seeded, simulated network between one host and its guests, on whatever clock it is told.
//
// Packets on the fast channel are lost, doubled and reordered. Those on the others arrive in order,
// held up for a retransmission each time that they would have been lost.
#pragma once

#include "net/wire/transport.h"

// For each direction of each link. Times are in seconds.
typedef struct Weather {
    double delay;
    double jitter;     // the most that is added to the delay or taken from it
    double loss;       // the chance for each packet
    double duplicates; // likewise
    double burst_gap;  // the mean time between bursts in which all is lost; 0 for none
    double burst_length;
} Weather;

typedef struct FakeNetwork FakeNetwork;

FakeNetwork *fake_network_create(uint64_t seed, Weather weather);

// After all of its transports.
void fake_network_destroy(FakeNetwork *network);

void fake_network_set_time(FakeNetwork *network, double now);

// The host's transport, of which there is one at a time, and a new guest's.
Transport *fake_network_listen(FakeNetwork *network);
Transport *fake_network_dial(FakeNetwork *network);

// Pulls or restores the cable of one of its transports. Nobody is told.
void fake_transport_set_cut(Transport *transport, bool cut);
