// All that one end of a LAN game receives, as bytes: recorded from a real game for a seed, and
// played to a session through a transport that has no socket.
#pragma once

#include "net/online.h"

// A small battle, quick to load, whose scenario is PACKET_LOG_SCENARIO.
Content *packet_log_load_content(void);

#define PACKET_LOG_SCENARIO "party"

// With few seats, which makes ticks quick and snapshots small.
MatchRules packet_log_rules(void);

// Adds as seeds what the host, or else its guest, receives from joining until the game closes.
void packet_log_add_seeds(bool of_host);

// The bytes may be anything, and must outlast it. It keeps the promises of transport.h.
Transport *packet_log_open(const uint8_t *data, size_t size, uint32_t link_count);

// Updates the session that owns the transport until the packet log runs out, and destroys it.
void packet_log_play(Transport *transport, Session *session);
