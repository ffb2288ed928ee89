// Assertions about a party.
#pragma once

#include "tests/net/party.h"
#include "tests/support/test.h"

// Fails unless the peer comes to that phase within `limit` seconds.
#define assert_reaches(party, peer, phase, limit) \
    assert_between(party_await((party), (peer), (phase), (limit)), 0, (limit))

// A round that is under way, with a playing host and `guests` who predict.
Party *start_party(uint32_t ai_ships, Weather weather, uint32_t guests);

// Ends the round, checks that all agree and that none needed a repair, and destroys the party.
void finish_in_step(Party *party);

// Controls that always give the ShipInput that their context points to.
Controls steady_controls(ShipInput *input);

// The seat of a guest, as it stands in the host's match.
const Seat *seat_on_host(const Party *party, const Peer *guest);
const Ship *ship_on_host(const Party *party, const Peer *guest);
