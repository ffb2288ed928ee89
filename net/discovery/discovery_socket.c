#include "net/discovery/discovery_socket.h"

#include "core/memory.h"
#include "net/wire/enet.h"

enum {
    LARGEST_DATAGRAM_BYTES = 512
};

struct DiscoverySocket {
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

// On Linux a socket that is bound to one address hears no broadcasts, and one bound to the
// broadcast address does. Windows refuses the second, and gives the broadcasts to the first.
static bool open_shared_socket(Address own, ENetSocket *socket, Error *error)
{
    Interface interfaces[MAX_INTERFACES];
    if (own.host != ANY_HOST && address_list_interfaces(own.host, interfaces) > 0) {
        if (open_socket((Address){interfaces[0].broadcast, own.port}, socket, error)) {
            return true;
        }
        const char *reason = NULL;
        if (interfaces_last_fault(&reason) != SOCKET_ADDRESS_NOT_OURS) {
            return false;
        }
        enet_socket_destroy(*socket);
    }
    return open_socket(own, socket, error);
}

DiscoverySocket *discovery_socket_open(Address own, Error *error)
{
    address_start();
    DiscoverySocket *socket = MEMORY_NEW(MEMORY_NET, DiscoverySocket, 1);
    *socket = (DiscoverySocket){own, ENET_SOCKET_NULL, ENET_SOCKET_NULL, {0}};

    if (!open_socket((Address){own.host, 0}, &socket->private_socket, error) ||
        !open_shared_socket(own, &socket->shared_socket, error)) {
        discovery_socket_close(socket);
        return NULL;
    }
    return socket;
}

void discovery_socket_close(DiscoverySocket *socket)
{
    if (socket) {
        enet_socket_destroy(socket->private_socket);
        enet_socket_destroy(socket->shared_socket);
        memory_free(socket);
    }
}

void discovery_socket_send(DiscoverySocket *socket, Blob datagram, Address to)
{
    ENetBuffer buffer = {.data = (void *)datagram.data, .dataLength = datagram.size};
    enet_socket_send(socket->private_socket, &(ENetAddress){to.host, to.port}, &buffer, 1);
}

void discovery_socket_broadcast(DiscoverySocket *socket, Blob datagram)
{
    Interface interfaces[MAX_INTERFACES];
    uint32_t count = address_list_interfaces(socket->own.host, interfaces);
    for (uint32_t i = 0; i < count; i++) {
        discovery_socket_send(socket, datagram,
                              (Address){interfaces[i].broadcast, socket->own.port});
    }
}

bool discovery_socket_receive(DiscoverySocket *socket, Blob *datagram, Address *from)
{
    ENetBuffer buffer = {.data = socket->received, .dataLength = sizeof(socket->received)};
    ENetAddress sender = {0};
    int size = enet_socket_receive(socket->private_socket, &sender, &buffer, 1);
    if (size == 0) {
        size = enet_socket_receive(socket->shared_socket, &sender, &buffer, 1);
    }
    *datagram = (Blob){socket->received, size > 0 ? (size_t)size : 0};
    *from = (Address){sender.host, sender.port};
    return size != 0;
}
