#include <winsock2.h>
#include <ws2ipdef.h>
// It needs the two above first.
#include <iphlpapi.h>

#include "core/memory.h"
#include "core/text.h"
#include "net/wire/interfaces.h"

enum {
    USUAL_LIST_BYTES = 16384,
    MOST_ATTEMPTS = 3, // an adapter may appear between asking for the size and for the list
    REASON_SIZE = 256
};

// The caller frees it. NULL on failure.
static IP_ADAPTER_ADDRESSES *list_adapters(void)
{
    ULONG size = USUAL_LIST_BYTES;
    ULONG status = ERROR_BUFFER_OVERFLOW;
    for (int attempt = 0; attempt < MOST_ATTEMPTS && status == ERROR_BUFFER_OVERFLOW; attempt++) {
        IP_ADAPTER_ADDRESSES *adapters = memory_alloc(MEMORY_NET, 1, size);
        status = GetAdaptersAddresses(
            AF_INET, GAA_FLAG_SKIP_ANYCAST | GAA_FLAG_SKIP_MULTICAST | GAA_FLAG_SKIP_DNS_SERVER,
            NULL, adapters, &size);
        if (status == ERROR_SUCCESS) {
            return adapters;
        }
        memory_free(adapters);
    }
    return NULL;
}

uint32_t interfaces_list_subnets(Subnet subnets[MAX_INTERFACES])
{
    IP_ADAPTER_ADDRESSES *adapters = list_adapters();
    uint32_t count = 0;
    for (const IP_ADAPTER_ADDRESSES *adapter = adapters; adapter; adapter = adapter->Next) {
        for (const IP_ADAPTER_UNICAST_ADDRESS *own = adapter->FirstUnicastAddress;
             own && adapter->OperStatus == IfOperStatusUp && count < MAX_INTERFACES;
             own = own->Next) {
            struct sockaddr_in internet;
            memcpy(&internet, own->Address.lpSockaddr, sizeof internet);
            ULONG mask = 0;
            if (ConvertLengthToIpv4Mask(own->OnLinkPrefixLength, &mask) == NO_ERROR) {
                subnets[count++] = (Subnet){internet.sin_addr.s_addr, mask,
                                            adapter->IfType == IF_TYPE_SOFTWARE_LOOPBACK};
            }
        }
    }
    memory_free(adapters);
    return count;
}

// A port that another program holds exclusively gives WSAEACCES.
SocketFault interfaces_last_fault(const char **reason)
{
    static _Thread_local char text[REASON_SIZE];
    int code = WSAGetLastError();
    if (FormatMessageA(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS |
                           FORMAT_MESSAGE_MAX_WIDTH_MASK,
                       NULL, (DWORD)code, 0, text, sizeof text, NULL) == 0) {
        text_format(text, sizeof text, "socket error %d", code);
    }
    *reason = text;
    if (code == WSAEADDRINUSE || code == WSAEACCES) {
        return SOCKET_PORT_IN_USE;
    }
    return code == WSAEADDRNOTAVAIL ? SOCKET_ADDRESS_NOT_OURS : SOCKET_OTHER_FAULT;
}
