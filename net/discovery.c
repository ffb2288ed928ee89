#include "net/discovery.h"

#include <enet/enet.h>
#include <string.h>

#include "core/memory.h"
#include "net/protocol.h"

enum {
    CALL_BYTES = 256, // of a question, and at most of the others
    ANSWERS_A_SECOND = 200
};

static const double ANNOUNCEMENT_SECONDS = 1;

struct Station {
    Address own;
    ENetSocket private_socket;
    ENetSocket shared_socket;
    Bytes scratch;
};

// Every version keeps this layout, and may add to its end.
static void wire_call(Wire *wire, Call *call)
{
    uint32_t magic = PROTOCOL_MAGIC;
    wire_raw(wire, &magic, sizeof(magic));
    wire->in.failed |= magic != PROTOCOL_MAGIC;
    call->type = wire_choice(wire, call->type, CALL_TYPE_COUNT);
    wire_raw(wire, &call->stamp, sizeof(call->stamp));
    if (call->type == CALL_QUESTION) {
        uint8_t padding[CALL_BYTES - sizeof(magic) - 1 - sizeof(call->stamp)] = {0};
        wire_raw(wire, padding, sizeof(padding));
        return;
    }
    GameNotice *notice = &call->notice;
    wire_raw(wire, &notice->id, sizeof(notice->id));
    wire_number(wire, &notice->protocol, UINT32_MAX);
    wire_text(wire, notice->release, sizeof(notice->release));
    wire_raw(wire, &notice->port, sizeof(notice->port));
    wire_text(wire, notice->name, sizeof(notice->name));
    wire_text(wire, notice->scenario_title, sizeof(notice->scenario_title));
    notice->mode = wire_choice(wire, notice->mode, MODE_COUNT);
    wire_number(wire, &notice->players, UINT8_MAX);
    wire_number(wire, &notice->max_players, UINT8_MAX);
    wire_flag(wire, &notice->has_password);
    wire_flag(wire, &notice->playing);
}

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
        bytes_free(&station->scratch);
        memory_free(station);
    }
}

// A datagram that cannot be sent is as good as lost, and the next second brings another.
void station_send(Station *station, const Call *call, Address to)
{
    Call copy = *call;
    station->scratch.size = 0;
    wire_call(&(Wire){.out = &station->scratch}, &copy);
    ENetBuffer buffer = {.data = station->scratch.data, .dataLength = station->scratch.size};
    enet_socket_send(station->private_socket, &(ENetAddress){to.host, to.port}, &buffer, 1);
}

void station_broadcast(Station *station, const Call *call)
{
    Interface interfaces[MAX_INTERFACES];
    uint32_t count = address_list_interfaces(station->own.host, interfaces);
    for (uint32_t i = 0; i < count; i++) {
        station_send(station, call, (Address){interfaces[i].broadcast, station->own.port});
    }
}

bool station_receive(Station *station, uint32_t *budget, Call *call, Address *from)
{
    uint8_t bytes[2 * CALL_BYTES];
    ENetBuffer buffer = {.data = bytes, .dataLength = sizeof(bytes)};
    while (*budget > 0) {
        --*budget;
        ENetAddress sender;
        int size = enet_socket_receive(station->private_socket, &sender, &buffer, 1);
        if (size == 0) {
            size = enet_socket_receive(station->shared_socket, &sender, &buffer, 1);
        }
        if (size == 0) {
            return false;
        }
        *call = (Call){0};
        Wire wire = {.in = reader_over(bytes, size > 0 ? (size_t)size : 0)};
        wire_call(&wire, call);
        if (!wire.in.failed) {
            *from = (Address){sender.host, sender.port};
            return true;
        }
    }
    return false;
}

void beacon_update(Beacon *beacon, const GameNotice *notice, double now)
{
    if (!beacon->station) {
        return;
    }
    if (now >= beacon->next_announcement) {
        beacon->next_announcement = now + ANNOUNCEMENT_SECONDS;
        beacon->answers_left = ANSWERS_A_SECOND;
        station_broadcast(beacon->station, &(Call){CALL_ANNOUNCEMENT, 0, *notice});
    }
    uint32_t budget = CALLS_READ_AT_ONCE;
    Call call;
    Address from;
    while (station_receive(beacon->station, &budget, &call, &from)) {
        if (call.type == CALL_QUESTION && beacon->answers_left > 0) {
            beacon->answers_left--;
            station_send(beacon->station, &(Call){CALL_ANSWER, call.stamp, *notice}, from);
        }
    }
}
