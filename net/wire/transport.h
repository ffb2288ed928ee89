// Packets to and from numbered links. Hosts and guests know the network only through this, so the
// same code runs on ENet and on a simulated network with a virtual clock.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    TRANSPORT_MAX_LINKS = 64,
    DELIVERIES_PER_UPDATE = 1024, // the rest wait, so that a flood cannot hold up a tick
    FAST_PACKET_LIMIT = 1150,     // bytes; with its headers it stays within one datagram
    PACKET_LIMIT = 8192
};

typedef enum Channel {
    CHANNEL_FAST,     // may be lost, doubled or reordered
    CHANNEL_RELIABLE, // once each, in order
    CHANNEL_BULK,     // likewise, but holding up nothing on the other two
    CHANNEL_COUNT
} Channel;

typedef enum DeliveryType {
    DELIVERY_CONNECTED,
    DELIVERY_DISCONNECTED,
    DELIVERY_PACKET
} DeliveryType;

typedef struct Delivery {
    DeliveryType type;
    uint32_t link; // below TRANSPORT_MAX_LINKS; a guest has link 0 alone
    Channel channel;
    const uint8_t *data; // lasts until the next call of `receive`
    size_t size;
} Delivery;

// Bytes on the wire, with the headers of IP and UDP.
typedef struct Traffic {
    uint64_t sent;
    uint64_t received;
} Traffic;

typedef struct Transport Transport;

// The first member of each implementation. A link that is not connected ignores every call.
struct Transport {
    // False when nothing more is waiting.
    bool (*receive)(Transport *transport, Delivery *delivery);

    void (*send)(Transport *transport, uint32_t link, Channel channel, const void *data,
                 size_t size);
    void (*flush)(Transport *transport);

    // Bytes given to a reliable channel that are not yet known to have arrived.
    size_t (*backlog)(Transport *transport, uint32_t link, Channel channel);

    // Ends a link at once, losing its backlog. No delivery reports it on this side.
    void (*drop)(Transport *transport, uint32_t link);

    // A guest's transport tries its host, anew if it had a link.
    void (*connect)(Transport *transport);

    void (*wait)(Transport *transport, double seconds);

    // Drops every link first.
    void (*destroy)(Transport *transport);

    Traffic traffic;
};
