// All that one end of a LAN game receives, as bytes: recorded from a real game for a seed, and
// played to a session through a transport that has no socket.
#pragma once

#include "net/online.h"

// A small battle, quick to load, whose scenario is TAPE_SCENARIO.
Content *tape_load_content(void);

#define TAPE_SCENARIO "party"

// With few seats, which makes ticks quick and snapshots small.
MatchRules tape_rules(void);

// Adds as seeds what the host, or else its guest, receives from joining until the game closes.
void tape_add_seeds(bool of_host);

// The bytes may be anything, and must outlast it. It keeps the promises of transport.h.
Transport *tape_open(const uint8_t *data, size_t size, uint32_t link_count);

// Updates the session that owns the transport until the tape runs out, and destroys it.
void tape_play(Transport *transport, Session *session);
