// The sockets of LAN discovery, which carry plain datagrams.
//
// Everybody on a machine shares the discovery port, where only broadcasts reach them all. So each
// also has a port of its own, from which it sends and at which it hears answers.
#pragma once

#include "core/wire.h"
#include "net/wire/address.h"

typedef struct DiscoverySocket DiscoverySocket;

// `own` is the address to keep to, or ANY_HOST, and the discovery port.
DiscoverySocket *discovery_socket_open(Address own, Error *error);

// Accepts NULL.
void discovery_socket_close(DiscoverySocket *socket);

// A datagram that cannot be sent is as good as lost, and nothing is said of it.
void discovery_socket_send(DiscoverySocket *socket, Blob datagram, Address to);

// To the broadcast address of each interface, since 255.255.255.255 needs a default route.
void discovery_socket_broadcast(DiscoverySocket *socket, Blob datagram);

// False if nothing is waiting. The datagram lasts until the next call, and is empty if it could
// not be read.
bool discovery_socket_receive(DiscoverySocket *socket, Blob *datagram, Address *from);
