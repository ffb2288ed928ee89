// What the game needs of the system's network beyond ENet. There is one implementation for POSIX
// and one for Windows. Addresses are IPv4, in network order.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    MAX_INTERFACES = 256 // a machine that runs containers has one for each of their networks
};

typedef struct Subnet {
    uint32_t host; // this machine's address in it
    uint32_t mask;
    bool is_loopback;
} Subnet;

typedef enum SocketFault {
    SOCKET_PORT_IN_USE,
    SOCKET_ADDRESS_NOT_OURS,
    SOCKET_OTHER_FAULT
} SocketFault;

// Those of the interfaces that are up.
uint32_t interfaces_list_subnets(Subnet subnets[MAX_INTERFACES]);

// Why the last call on a socket failed. `reason` lasts until the next call.
SocketFault interfaces_last_fault(const char **reason);
