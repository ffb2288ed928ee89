// The transport on real UDP, through ENet.
#pragma once

#include "net/wire/address.h"
#include "net/wire/transport.h"

Transport *enet_transport_listen(Address own, Error *error);

// It sends nothing until its `connect` is called.
Transport *enet_transport_dial(uint32_t own_host, Address remote, Error *error);
