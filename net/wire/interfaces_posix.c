// The interface flags are not in POSIX.
#define _DEFAULT_SOURCE // NOLINT(bugprone-reserved-identifier)

#include <errno.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#include <string.h>

#include "net/wire/interfaces.h"

static uint32_t host_of(const struct sockaddr *address)
{
    struct sockaddr_in internet;
    memcpy(&internet, address, sizeof(internet));
    return internet.sin_addr.s_addr;
}

uint32_t interfaces_list_subnets(Subnet subnets[MAX_INTERFACES])
{
    struct ifaddrs *entries = NULL;
    if (getifaddrs(&entries) != 0) {
        return 0;
    }
    uint32_t count = 0;
    for (const struct ifaddrs *entry = entries; entry && count < MAX_INTERFACES;
         entry = entry->ifa_next) {
        if (entry->ifa_addr && entry->ifa_netmask && entry->ifa_addr->sa_family == AF_INET &&
            (entry->ifa_flags & IFF_UP) != 0) {
            subnets[count++] = (Subnet){host_of(entry->ifa_addr), host_of(entry->ifa_netmask),
                                        (entry->ifa_flags & IFF_LOOPBACK) != 0};
        }
    }
    freeifaddrs(entries);
    return count;
}

SocketFault interfaces_last_fault(const char **reason)
{
    int code = errno;
    *reason = strerror(code);
    if (code == EADDRINUSE) {
        return SOCKET_PORT_IN_USE;
    }
    return code == EADDRNOTAVAIL ? SOCKET_ADDRESS_NOT_OURS : SOCKET_OTHER_FAULT;
}
