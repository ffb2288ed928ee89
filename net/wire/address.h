// IPv4 addresses: reading and showing them, and listing this machine's own.
#pragma once

#include "net/lobby.h"
#include "net/wire/interfaces.h"

enum {
    ANY_HOST = 0
};

typedef struct Address {
    uint32_t host; // in network order, as ENet has it
    uint16_t port;
} Address;

typedef struct Interface {
    uint32_t host;
    uint32_t broadcast;
    bool is_loopback;
} Interface;

// Starts ENet, which everything that opens a socket needs. Call it any number of times.
void address_start(void);

// HOST or HOST:PORT, where HOST is a name or four numbers.
bool address_parse(const char *text, uint16_t default_port, Address *address, Error *error);

// The address to bind to: ANY_HOST for NULL.
bool address_parse_own(const char *text, uint32_t *host, Error *error);

void address_format(Address address, char text[ADDRESS_TEXT_SIZE]);

// Those that are up, with loopback last; or only that of `own`, unless it is ANY_HOST.
uint32_t address_list_interfaces(uint32_t own, Interface interfaces[MAX_INTERFACES]);

// Fails with the reason why binding has just failed.
bool address_fail_to_bind(Address address, Error *error);
