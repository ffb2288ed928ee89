#include "net/discovery/discovery.h"

#include "net/wire/protocol.h"

enum {
    DATAGRAM_BYTES = 256, // of a question, and at most of the others
    ANSWERS_A_SECOND = 200
};

static const double ANNOUNCEMENT_SECONDS = 1;

// Every version keeps this layout, and may add to its end.
static void wire_call(Wire *wire, Datagram *call)
{
    uint32_t magic = PROTOCOL_MAGIC;
    wire_raw(wire, &magic, sizeof(magic));
    wire->in.failed |= magic != PROTOCOL_MAGIC;
    call->type = wire_choice(wire, call->type, DATAGRAM_TYPE_COUNT);
    wire_raw(wire, &call->stamp, sizeof(call->stamp));
    if (call->type == DATAGRAM_QUESTION) {
        uint8_t padding[DATAGRAM_BYTES - sizeof(magic) - 1 - sizeof(call->stamp)] = {0};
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

void discovery_broadcast(DiscoverySocket *socket, Datagram call)
{
    Bytes bytes = {0};
    wire_call(&(Wire){.out = &bytes}, &call);
    discovery_socket_broadcast(socket, blob_of(&bytes));
    bytes_free(&bytes);
}

static void discovery_send(DiscoverySocket *socket, Datagram call, Address to)
{
    Bytes bytes = {0};
    wire_call(&(Wire){.out = &bytes}, &call);
    discovery_socket_send(socket, blob_of(&bytes), to);
    bytes_free(&bytes);
}

bool discovery_receive(DiscoverySocket *socket, uint32_t *budget, Datagram *call, Address *from)
{
    Blob datagram;
    while (*budget > 0 && discovery_socket_receive(socket, &datagram, from)) {
        --*budget;
        *call = (Datagram){0};
        Wire wire = wire_reading(datagram);
        wire_call(&wire, call);
        if (!wire.in.failed) {
            return true;
        }
    }
    return false;
}

void announcer_update(Announcer *announcer, const GameNotice *notice, double now)
{
    if (!announcer->socket) {
        return;
    }
    if (now >= announcer->next_announcement) {
        announcer->next_announcement = now + ANNOUNCEMENT_SECONDS;
        announcer->answers_left = ANSWERS_A_SECOND;
        discovery_broadcast(announcer->socket, (Datagram){DATAGRAM_ANNOUNCEMENT, 0, *notice});
    }
    uint32_t budget = DATAGRAMS_READ_AT_ONCE;
    Datagram call;
    Address from;
    while (discovery_receive(announcer->socket, &budget, &call, &from)) {
        if (call.type == DATAGRAM_QUESTION && announcer->answers_left > 0) {
            announcer->answers_left--;
            discovery_send(announcer->socket, (Datagram){DATAGRAM_ANSWER, call.stamp, *notice},
                           from);
        }
    }
}
