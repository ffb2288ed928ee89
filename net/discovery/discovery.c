#include "net/discovery/discovery.h"

#include "net/wire/protocol.h"

enum {
    DATAGRAM_BYTES = 256, // of a question, and at most of the others
    ANSWERS_PER_SECOND = 200
};

static const double ANNOUNCEMENT_SECONDS = 1;

// Every version keeps this layout, and may add to its end.
static void wire_datagram(Wire *wire, Datagram *datagram)
{
    uint32_t magic = PROTOCOL_MAGIC;
    wire_raw(wire, &magic, sizeof(magic));
    wire->in.failed |= magic != PROTOCOL_MAGIC;
    datagram->type = wire_choice(wire, datagram->type, DATAGRAM_TYPE_COUNT);
    wire_raw(wire, &datagram->stamp, sizeof(datagram->stamp));
    if (datagram->type == DATAGRAM_QUESTION) {
        uint8_t padding[DATAGRAM_BYTES - sizeof(magic) - 1 - sizeof(datagram->stamp)] = {0};
        wire_raw(wire, padding, sizeof(padding));
        return;
    }
    GameNotice *notice = &datagram->notice;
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

void discovery_broadcast(DiscoverySocket *socket, Datagram datagram)
{
    Bytes bytes = {0};
    wire_datagram(&(Wire){.out = &bytes}, &datagram);
    discovery_socket_broadcast(socket, blob_of(&bytes));
    bytes_free(&bytes);
}

static void discovery_send(DiscoverySocket *socket, Datagram datagram, Address to)
{
    Bytes bytes = {0};
    wire_datagram(&(Wire){.out = &bytes}, &datagram);
    discovery_socket_send(socket, blob_of(&bytes), to);
    bytes_free(&bytes);
}

bool discovery_receive(DiscoverySocket *socket, uint32_t *budget, Datagram *datagram, Address *from)
{
    Blob received;
    while (*budget > 0 && discovery_socket_receive(socket, &received, from)) {
        --*budget;
        *datagram = (Datagram){0};
        Wire wire = wire_reading(received);
        wire_datagram(&wire, datagram);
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
        announcer->answers_left = ANSWERS_PER_SECOND;
        discovery_broadcast(announcer->socket, (Datagram){DATAGRAM_ANNOUNCEMENT, 0, *notice});
    }
    uint32_t budget = DATAGRAMS_READ_AT_ONCE;
    Datagram datagram;
    Address from;
    while (discovery_receive(announcer->socket, &budget, &datagram, &from)) {
        if (datagram.type == DATAGRAM_QUESTION && announcer->answers_left > 0) {
            announcer->answers_left--;
            discovery_send(announcer->socket, (Datagram){DATAGRAM_ANSWER, datagram.stamp, *notice},
                           from);
        }
    }
}
