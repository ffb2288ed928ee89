#include "net/discovery/discovery_socket.h"

#include <enet/enet.h>

#include "core/memory.h"

enum {
    LARGEST_DATAGRAM_BYTES = 512
};

struct Station {
    Address own;
    ENetSocket private_socket;
    ENetSocket shared_socket;
    uint8_t received[LARGEST_DATAGRAM_BYTES];
};

static bool open_socket(Address address, ENetSocket *socket, Error *error)
{
    *socket = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
    if (*socket == ENET_SOCKET_NULL) {
        return address_fail_to_bind(address, error);
    }
    enet_socket_set_option(*socket, ENET_SOCKOPT_NONBLOCK, 1);
    enet_socket_set_option(*socket, ENET_SOCKOPT_BROADCAST, 1);
    enet_socket_set_option(*socket, ENET_SOCKOPT_REUSEADDR, address.port != 0);
    return enet_socket_bind(*socket, &(ENetAddress){address.host, address.port}) == 0 ||
           address_fail_to_bind(address, error);
}

Station *station_open(Address own, Error *error)
{
    address_start();
    Station *station = MEMORY_NEW(MEMORY_NET, Station, 1);
    *station = (Station){own, ENET_SOCKET_NULL, ENET_SOCKET_NULL, {0}};

    // A socket bound to one address hears no broadcasts; one bound to the broadcast address does.
    Address shared = own;
    Interface interfaces[MAX_INTERFACES];
    if (own.host != ANY_HOST && address_list_interfaces(own.host, interfaces) > 0) {
        shared.host = interfaces[0].broadcast;
    }
    if (!open_socket((Address){own.host, 0}, &station->private_socket, error) ||
        !open_socket(shared, &station->shared_socket, error)) {
        station_close(station);
        return NULL;
    }
    return station;
}

void station_close(Station *station)
{
    if (station) {
        enet_socket_destroy(station->private_socket);
        enet_socket_destroy(station->shared_socket);
        memory_free(station);
    }
}

void station_send(Station *station, Blob datagram, Address to)
{
    ENetBuffer buffer = {.data = (void *)datagram.data, .dataLength = datagram.size};
    enet_socket_send(station->private_socket, &(ENetAddress){to.host, to.port}, &buffer, 1);
}

void station_broadcast(Station *station, Blob datagram)
{
    Interface interfaces[MAX_INTERFACES];
    uint32_t count = address_list_interfaces(station->own.host, interfaces);
    for (uint32_t i = 0; i < count; i++) {
        station_send(station, datagram, (Address){interfaces[i].broadcast, station->own.port});
    }
}

bool station_receive(Station *station, Blob *datagram, Address *from)
{
    ENetBuffer buffer = {.data = station->received, .dataLength = sizeof(station->received)};
    ENetAddress sender = {0};
    int size = enet_socket_receive(station->private_socket, &sender, &buffer, 1);
    if (size == 0) {
        size = enet_socket_receive(station->shared_socket, &sender, &buffer, 1);
    }
    *datagram = (Blob){station->received, size > 0 ? (size_t)size : 0};
    *from = (Address){sender.host, sender.port};
    return size != 0;
}
