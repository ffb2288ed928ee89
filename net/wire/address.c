// The interface flags are not in POSIX.
#define _DEFAULT_SOURCE // NOLINT(bugprone-reserved-identifier)

#include "net/wire/address.h"

#include <enet/enet.h>
#include <errno.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <pthread.h>
#include <string.h>

#include "core/memory.h"

enum {
    HOST_NAME_SIZE = 256
};

static void *allocate_for_enet(size_t size)
{
    return memory_alloc(MEMORY_NET, 1, size);
}

static void start_enet(void)
{
    // It fails only on a callback that lacks its twin, or a version older than 1.3.
    const ENetCallbacks callbacks = {.malloc = allocate_for_enet, .free = memory_free};
    int status = enet_initialize_with_callbacks(ENET_VERSION, &callbacks);
    ASSERT(status == 0);
}

void address_start(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, start_enet);
}

static bool parse_port(const char *text, uint16_t *port)
{
    uint32_t value = 0;
    for (; *text >= '0' && *text <= '9' && value <= UINT16_MAX; text++) {
        value = value * 10 + (uint32_t)(*text - '0');
    }
    *port = (uint16_t)value;
    return *text == '\0' && value > 0 && value <= UINT16_MAX;
}

bool address_parse(const char *text, uint16_t default_port, Address *address, Error *error)
{
    char name[HOST_NAME_SIZE];
    text_copy_printable(name, sizeof(name), text);
    address->port = default_port;
    char *colon = strchr(name, ':');
    if (name[0] == '\0' || colon == name || (colon && !parse_port(colon + 1, &address->port))) {
        return FAIL(error, "\"%s\" is not HOST or HOST:PORT, with a port from 1 to 65535", name);
    }
    if (colon) {
        *colon = '\0';
    }
    ENetAddress found;
    if (enet_address_set_host(&found, name) != 0) {
        return FAIL(error, "nobody there: no machine is called \"%s\"", name);
    }
    address->host = found.host;
    return true;
}

bool address_parse_own(const char *text, uint32_t *host, Error *error)
{
    Address address = {ANY_HOST, 0};
    if (text && !address_parse(text, 0, &address, error)) {
        return FAIL(error, "cannot bind to \"%s\": it is not an IPv4 address", text);
    }
    *host = address.host;
    return address.port == 0 || FAIL(error, "cannot bind to \"%s\": leave out the port", text);
}

void address_format(Address address, char text[ADDRESS_TEXT_SIZE])
{
    uint8_t bytes[sizeof(address.host)];
    memcpy(bytes, &address.host, sizeof(bytes));
    text_format(text, ADDRESS_TEXT_SIZE, "%d.%d.%d.%d:%d", bytes[0], bytes[1], bytes[2], bytes[3],
                address.port);
}

static uint32_t host_of(const struct sockaddr *address)
{
    struct sockaddr_in internet;
    memcpy(&internet, address, sizeof(internet));
    return internet.sin_addr.s_addr;
}

static bool describe(const struct ifaddrs *entry, uint32_t own, Interface *interface)
{
    if (!entry->ifa_addr || !entry->ifa_netmask || entry->ifa_addr->sa_family != AF_INET ||
        (entry->ifa_flags & IFF_UP) == 0) {
        return false;
    }
    uint32_t mask = host_of(entry->ifa_netmask);
    interface->host = host_of(entry->ifa_addr);
    interface->broadcast = interface->host | ~mask;
    interface->is_loopback = (entry->ifa_flags & IFF_LOOPBACK) != 0;
    if (interface->is_loopback && (own | ~mask) == interface->broadcast) {
        interface->host = own; // every address of the loopback network is this machine's
    }
    return own == ANY_HOST || own == interface->host;
}

uint32_t address_list_interfaces(uint32_t own, Interface interfaces[MAX_INTERFACES])
{
    struct ifaddrs *entries = NULL;
    if (getifaddrs(&entries) != 0) {
        return 0;
    }
    uint32_t count = 0;
    for (int loopback = 0; loopback < 2; loopback++) {
        for (const struct ifaddrs *entry = entries; entry && count < MAX_INTERFACES;
             entry = entry->ifa_next) {
            Interface *next = &interfaces[count];
            count += describe(entry, own, next) && next->is_loopback == (loopback != 0);
        }
    }
    freeifaddrs(entries);
    return count;
}

bool address_fail_to_bind(Address address, Error *error)
{
    int reason = errno;
    char text[ADDRESS_TEXT_SIZE];
    address_format(address, text);
    if (reason == EADDRINUSE) {
        return FAIL(error, "port in use: another program has UDP port %d", address.port);
    }
    if (reason == EADDRNOTAVAIL) {
        return FAIL(error, "cannot bind to %s: it is not an address of this machine", text);
    }
    return FAIL(error, "cannot bind to %s: %s", text, strerror(reason));
}
