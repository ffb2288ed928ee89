#include "net/wire/address.h"

#include <pthread.h>
#include <string.h>

#include "core/memory.h"
#include "net/wire/enet.h"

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

static bool describe(const Subnet *subnet, uint32_t own, Interface *adapter)
{
    *adapter = (Interface){subnet->host, subnet->host | ~subnet->mask, subnet->is_loopback};
    if (subnet->is_loopback && (own | ~subnet->mask) == adapter->broadcast) {
        adapter->host = own; // every address of the loopback network is this machine's
    }
    return own == ANY_HOST || own == adapter->host;
}

uint32_t address_list_interfaces(uint32_t own, Interface interfaces[MAX_INTERFACES])
{
    Subnet subnets[MAX_INTERFACES];
    uint32_t subnet_count = interfaces_list_subnets(subnets);
    uint32_t count = 0;
    for (int loopback = 0; loopback < 2; loopback++) {
        for (uint32_t i = 0; i < subnet_count; i++) {
            count += subnets[i].is_loopback == (loopback != 0) &&
                     describe(&subnets[i], own, &interfaces[count]);
        }
    }
    return count;
}

bool address_fail_to_bind(Address address, Error *error)
{
    const char *reason = NULL;
    SocketFault fault = interfaces_last_fault(&reason);
    char text[ADDRESS_TEXT_SIZE];
    address_format(address, text);
    if (fault == SOCKET_PORT_IN_USE) {
        return FAIL(error, "port in use: another program has UDP port %d", address.port);
    }
    if (fault == SOCKET_ADDRESS_NOT_OURS) {
        return FAIL(error, "cannot bind to %s: it is not an address of this machine", text);
    }
    return FAIL(error, "cannot bind to %s: %s", text, reason);
}
