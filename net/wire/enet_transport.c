#include "net/wire/enet_transport.h"

#include <string.h>

#include "core/memory.h"
#include "net/wire/enet.h"

enum {
    IP_AND_UDP_HEADER_BYTES = 28,
    WAITING_LIMIT_BYTES = 256 << 10,
    SOCKET_ERRORS_SKIPPED = 64, // in one call; an oversized datagram counts as one
    THROTTLE_INTERVAL_MILLISECONDS = 5000,
    FIRST_RETRY_MILLISECONDS = 100,
    SLOWEST_RETRY_MILLISECONDS = 200, // for a small packet, unless the round trip needs more
    SMALL_PACKET_BYTES = 512,
    LARGE_PACKET_BACKOFF = 4, // times as long, since these may be what is filling the link
    HALF_OPEN_MILLISECONDS = 2000,
    LINK_MILLISECONDS = 30000 // later than the protocol's own limits, which give better reasons
};

typedef struct UdpTransport {
    Transport base;
    ENetHost *host;
    ENetAddress remote; // a guest's host
    ENetPacket *delivered;
    size_t backlogs[TRANSPORT_MAX_LINKS][CHANNEL_COUNT];
} UdpTransport;

static UdpTransport *udp_of(Transport *transport)
{
    return (UdpTransport *)transport;
}

static void release_delivered(UdpTransport *udp)
{
    enet_packet_destroy(udp->delivered);
    udp->delivered = NULL;
}

static void count_traffic(UdpTransport *udp)
{
    ENetHost *host = udp->host;
    udp->base.traffic.sent +=
        host->totalSentData + IP_AND_UDP_HEADER_BYTES * host->totalSentPackets;
    udp->base.traffic.received +=
        host->totalReceivedData + IP_AND_UDP_HEADER_BYTES * host->totalReceivedPackets;
    host->totalSentData = 0;
    host->totalSentPackets = 0;
    host->totalReceivedData = 0;
    host->totalReceivedPackets = 0;
}

static bool udp_receive(Transport *transport, Delivery *delivery)
{
    UdpTransport *udp = udp_of(transport);
    release_delivered(udp);
    ENetEvent event;
    int status = -1;
    for (int i = 0; i < SOCKET_ERRORS_SKIPPED && status < 0; i++) {
        status = enet_host_service(udp->host, &event, 0);
    }
    if (status <= 0) {
        return false;
    }
    *delivery = (Delivery){.link = (uint32_t)(event.peer - udp->host->peers)};
    if (event.type == ENET_EVENT_TYPE_CONNECT) {
        // Left alone, the throttle drops unreliable packets even on a lossless link.
        enet_peer_throttle_configure(event.peer, THROTTLE_INTERVAL_MILLISECONDS, 2, 0);
        enet_peer_timeout(event.peer, 0, LINK_MILLISECONDS, LINK_MILLISECONDS);
        delivery->type = DELIVERY_CONNECTED;
    } else if (event.type == ENET_EVENT_TYPE_DISCONNECT) {
        delivery->type = DELIVERY_DISCONNECTED;
    } else {
        udp->delivered = event.packet;
        delivery->type = DELIVERY_PACKET;
        delivery->channel = (Channel)event.channelID;
        delivery->data = event.packet->data;
        delivery->size = event.packet->dataLength;
    }
    return true;
}

// ENet frees a reliable packet once it is acknowledged, or its link has ended.
static void leave_backlog(ENetPacket *packet)
{
    *(size_t *)packet->userData -= packet->dataLength;
}

static void udp_send(Transport *transport, uint32_t link, Channel channel, const void *data,
                     size_t size)
{
    UdpTransport *udp = udp_of(transport);
    enet_uint32 flags =
        channel == CHANNEL_FAST ? ENET_PACKET_FLAG_UNSEQUENCED : ENET_PACKET_FLAG_RELIABLE;
    ENetPacket *packet = enet_packet_create(data, size, flags);
    udp->backlogs[link][channel] += size;
    packet->userData = &udp->backlogs[link][channel];
    packet->freeCallback = leave_backlog;
    if (enet_peer_send(&udp->host->peers[link], (enet_uint8)channel, packet) != 0) {
        enet_packet_destroy(packet);
    }
}

// ENet doubles its wait each time that it resends, so a few losses in a row would hold up a
// join for many seconds. This puts a ceiling on the wait.
static void keep_retries_steady(ENetPeer *peer)
{
    // Until a link is connected, its round trip is only ENet's guess of half a second.
    bool is_measured = peer->state == ENET_PEER_STATE_CONNECTED;
    uint32_t round_trip = is_measured ? peer->roundTripTime + 4 * peer->roundTripTimeVariance : 0;
    uint32_t wait = u32_max(round_trip, SLOWEST_RETRY_MILLISECONDS);
    ENetList *sent = &peer->sentReliableCommands;
    for (ENetListIterator node = enet_list_begin(sent); node != enet_list_end(sent);
         node = enet_list_next(node)) {
        ENetOutgoingCommand *command = (ENetOutgoingCommand *)node;
        uint32_t longest =
            command->fragmentLength <= SMALL_PACKET_BYTES ? wait : wait * LARGE_PACKET_BACKOFF;
        if (command->roundTripTimeout > longest) {
            command->roundTripTimeout = longest;
            peer->nextTimeout = command->sentTime; // so that ENet looks again
        }
    }
}

static void udp_flush(Transport *transport)
{
    UdpTransport *udp = udp_of(transport);
    for (size_t i = 0; i < udp->host->peerCount; i++) {
        ENetPeer *peer = &udp->host->peers[i];
        if (peer->state == ENET_PEER_STATE_ACKNOWLEDGING_CONNECT) {
            enet_peer_timeout(peer, 0, HALF_OPEN_MILLISECONDS, HALF_OPEN_MILLISECONDS);
        }
        keep_retries_steady(peer);
    }
    enet_host_flush(udp->host);
    count_traffic(udp);
}

static size_t udp_backlog(Transport *transport, uint32_t link, Channel channel)
{
    return udp_of(transport)->backlogs[link][channel];
}

static void udp_drop(Transport *transport, uint32_t link)
{
    enet_peer_disconnect_now(&udp_of(transport)->host->peers[link], 0);
}

static void udp_connect(Transport *transport)
{
    UdpTransport *udp = udp_of(transport);
    udp_drop(transport, 0);
    ENetPeer *peer = enet_host_connect(udp->host, &udp->remote, CHANNEL_COUNT, 0);
    ASSERT(peer);
    peer->roundTripTime = FIRST_RETRY_MILLISECONDS;
    enet_peer_timeout(peer, 0, LINK_MILLISECONDS, LINK_MILLISECONDS);
}

static void udp_wait(Transport *transport, double seconds)
{
    enet_uint32 condition = ENET_SOCKET_WAIT_RECEIVE | ENET_SOCKET_WAIT_INTERRUPT;
    int32_t milliseconds = scalar_round(ceil(seconds * 1000), 0, INT32_MAX);
    enet_socket_wait(udp_of(transport)->host->socket, &condition, (enet_uint32)milliseconds);
}

static void udp_destroy(Transport *transport)
{
    UdpTransport *udp = udp_of(transport);
    release_delivered(udp);
    for (uint32_t link = 0; link < udp->host->peerCount; link++) {
        udp_drop(transport, link);
    }
    enet_host_destroy(udp->host);
    memory_free(udp);
}

static UdpTransport *udp_open(Address own, size_t links, Error *error)
{
    address_start();
    ENetHost *host = enet_host_create(NULL, links, CHANNEL_COUNT, 0, 0);
    if (!host) {
        address_fail_to_bind(own, error);
        return NULL;
    }
    if (enet_socket_bind(host->socket, &(ENetAddress){own.host, own.port}) != 0) {
        address_fail_to_bind(own, error);
        enet_host_destroy(host);
        return NULL;
    }
    host->maximumPacketSize = PACKET_LIMIT;
    host->maximumWaitingData = WAITING_LIMIT_BYTES;
    UdpTransport *udp = MEMORY_NEW(MEMORY_NET, UdpTransport, 1);
    udp->host = host;
    udp->base = (Transport){
        .receive = udp_receive,
        .send = udp_send,
        .flush = udp_flush,
        .backlog = udp_backlog,
        .drop = udp_drop,
        .connect = udp_connect,
        .wait = udp_wait,
        .destroy = udp_destroy,
    };
    return udp;
}

Transport *enet_transport_listen(Address own, Error *error)
{
    UdpTransport *udp = udp_open(own, TRANSPORT_MAX_LINKS, error);
    return udp ? &udp->base : NULL;
}

Transport *enet_transport_dial(uint32_t own_host, Address remote, Error *error)
{
    UdpTransport *udp = udp_open((Address){own_host, 0}, 1, error);
    if (!udp) {
        return NULL;
    }
    udp->host->duplicatePeers = 0; // so that nobody can connect to a guest
    udp->remote = (ENetAddress){remote.host, remote.port};
    return &udp->base;
}
