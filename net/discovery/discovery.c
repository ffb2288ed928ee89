#include "net/discovery/discovery.h"

#include "net/wire/protocol.h"

enum {
    CALL_BYTES = 256, // of a question, and at most of the others
    ANSWERS_A_SECOND = 200
};

static const double ANNOUNCEMENT_SECONDS = 1;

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

void call_broadcast(Station *station, Call call)
{
    Bytes bytes = {0};
    wire_call(&(Wire){.out = &bytes}, &call);
    station_broadcast(station, blob_of(&bytes));
    bytes_free(&bytes);
}

static void call_send(Station *station, Call call, Address to)
{
    Bytes bytes = {0};
    wire_call(&(Wire){.out = &bytes}, &call);
    station_send(station, blob_of(&bytes), to);
    bytes_free(&bytes);
}

bool call_receive(Station *station, uint32_t *budget, Call *call, Address *from)
{
    Blob datagram;
    while (*budget > 0 && station_receive(station, &datagram, from)) {
        --*budget;
        *call = (Call){0};
        Wire wire = wire_reading(datagram);
        wire_call(&wire, call);
        if (!wire.in.failed) {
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
        call_broadcast(beacon->station, (Call){CALL_ANNOUNCEMENT, 0, *notice});
    }
    uint32_t budget = CALLS_READ_AT_ONCE;
    Call call;
    Address from;
    while (call_receive(beacon->station, &budget, &call, &from)) {
        if (call.type == CALL_QUESTION && beacon->answers_left > 0) {
            beacon->answers_left--;
            call_send(beacon->station, (Call){CALL_ANSWER, call.stamp, *notice}, from);
        }
    }
}
