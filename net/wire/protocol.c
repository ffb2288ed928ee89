#include "net/wire/protocol.h"

#include <inttypes.h>
#include <string.h>

#include "core/memory.h"
#include "core/options.h"
#include "match/golden.h"

enum {
    LAST_TICK = INT32_MAX // leaves room to add to any tick that is read
};

Hello protocol_hello(void)
{
    Hello hello = {
        .magic = PROTOCOL_MAGIC,
        .protocol = PROTOCOL_VERSION,
        .fingerprint = golden_fingerprint(),
    };
    text_copy(hello.release, sizeof(hello.release), options_version());
    return hello;
}

bool protocol_check_hello(const Hello *host, const Hello *guest, Error *error)
{
    if (host->protocol != guest->protocol) {
        return FAIL(error,
                    "other version: the host has %s (protocol %" PRIu32
                    ") and the guest has %s (protocol %" PRIu32 ")",
                    host->release, host->protocol, guest->release, guest->protocol);
    }
    if (host->fingerprint != guest->fingerprint) {
        return FAIL(error,
                    "other version: the host has %s (simulation %016" PRIx64
                    ") and the guest has %s (simulation %016" PRIx64 ")",
                    host->release, host->fingerprint, guest->release, guest->fingerprint);
    }
    return true;
}

uint32_t protocol_stamp(double time)
{
    return (uint32_t)(int64_t)floor(time * STAMPS_PER_SECOND);
}

static void wire_hello(Wire *wire, Hello *hello)
{
    wire_raw(wire, &hello->magic, sizeof(hello->magic));
    wire_number(wire, &hello->protocol, UINT32_MAX);
    wire_text(wire, hello->release, sizeof(hello->release));
    wire_raw(wire, &hello->fingerprint, sizeof(hello->fingerprint));
    wire->in.failed |= hello->magic != PROTOCOL_MAGIC;
}

static void wire_player_choice(Wire *wire, PlayerChoice *choice)
{
    wire_number(wire, &choice->team, LOBBY_TEAMS - 1);
    wire_text(wire, choice->ship, sizeof(choice->ship));
    wire_flag(wire, &choice->ready);
}

static void wire_player(Wire *wire, LobbyPlayer *player)
{
    wire_flag(wire, &player->present);
    if (player->present) {
        wire_flag(wire, &player->is_host);
        wire_flag(wire, &player->away);
        wire_flag(wire, &player->struggling);
        wire_text(wire, player->name, sizeof(player->name));
        wire_player_choice(wire, &player->choice);
        wire_index(wire, &player->seat, MATCH_MAX_SEATS);
        wire_number(wire, &player->ping, LONGEST_PING_MILLISECONDS);
    }
}

static void wire_lobby(Wire *wire, Lobby *lobby)
{
    wire_text(wire, lobby->game_name, sizeof(lobby->game_name));
    wire_text(wire, lobby->scenario, sizeof(lobby->scenario));
    wire_text(wire, lobby->scenario_title, sizeof(lobby->scenario_title));
    rules_wire(wire, &lobby->rules);
    wire_number(wire, &lobby->max_players, MAX_PLAYERS);
    wire_flag(wire, &lobby->has_password);
    wire_flag(wire, &lobby->playing);
    for (uint32_t i = 0; i < MAX_PLAYERS; i++) {
        wire_player(wire, &lobby->players[i]);
    }
}

static void wire_ship(Wire *wire, LobbyShip *ship)
{
    wire_text(wire, ship->name, sizeof(ship->name));
    wire_text(wire, ship->title, sizeof(ship->title));
}

void protocol_write_ships(const LobbyShips *ships, Bytes *bytes)
{
    bytes->size = 0;
    Wire wire = {.out = bytes};
    wire_number(&wire, &(uint32_t){ships->count}, CATALOGUE_MAX_ENTRIES);
    for (uint32_t i = 0; i < ships->count; i++) {
        wire_ship(&wire, &ships->items[i]);
    }
}

bool protocol_read_ships(LobbyShips *ships, Blob bytes)
{
    Wire wire = wire_reading(bytes);
    // Each ship takes some bytes, so a short message cannot ask for much memory.
    wire_number(&wire, &ships->count, u32_min(CATALOGUE_MAX_ENTRIES, (uint32_t)bytes.size));
    memory_free(ships->items);
    ships->items = MEMORY_NEW(MEMORY_NET, LobbyShip, ships->count);
    for (uint32_t i = 0; i < ships->count; i++) {
        wire_ship(&wire, &ships->items[i]);
    }
    return reader_finished(&wire.in);
}

static void wire_inputs(Wire *wire, Inputs *inputs)
{
    wire_raw(wire, &inputs->stamp, sizeof(inputs->stamp));
    wire_number(wire, &inputs->ping, LONGEST_PING_MILLISECONDS);
    wire_number(wire, &inputs->round, UINT32_MAX);
    wire_number(wire, &inputs->confirmed_tick, UINT32_MAX);
    wire_number(wire, &inputs->input_delay, UINT32_MAX);
    wire_number(wire, &inputs->first_tick, UINT32_MAX);
    wire_number(wire, &inputs->count, INPUTS_PER_PACKET);
    const ShipInput hands_off = {0};
    for (uint32_t i = 0; i < inputs->count; i++) {
        wire_input(wire, &inputs->inputs[i], i > 0 ? &inputs->inputs[i - 1] : &hands_off);
    }
}

static void wire_frames(Wire *wire, Frames *frames)
{
    Echo *echo = &frames->echo;
    wire_flag(wire, &echo->present);
    if (echo->present) {
        wire_raw(wire, &echo->stamp, sizeof(echo->stamp));
        wire_number(wire, &echo->held, UINT32_MAX);
        wire_raw(wire, &echo->position, sizeof(echo->position));
    }
    wire_number(wire, &frames->round, UINT32_MAX);
    wire_number(wire, &frames->first_tick, LAST_TICK);
    wire_number(wire, &frames->count, FRAMES_PER_BATCH);
    const Frame empty = {0};
    for (uint32_t i = 0; i < frames->count; i++) {
        wire_frame(wire, &frames->frames[i], i > 0 ? &frames->frames[i - 1].frame : &empty);
    }
}

static void wire_data_set(Wire *wire, DataSet *data)
{
    wire_number(wire, &data->number, UINT32_MAX);
    wire_blob(wire, &data->pack);
}

static void wire_round(Wire *wire, Round *round)
{
    wire_number(wire, &round->number, UINT32_MAX);
    wire_index(wire, &round->seat, MATCH_MAX_SEATS);
    wire_raw(wire, &round->seed, sizeof(round->seed));
    rules_wire(wire, &round->rules);
    wire_name(wire, round->scenario, sizeof(round->scenario));
    wire_data_set(wire, &round->data);
}

static void wire_message(Wire *wire, Message *message)
{
    message->type = wire_choice(wire, message->type, MESSAGE_TYPE_COUNT);
    switch (message->type) {
    case MESSAGE_HELLO:
        wire_hello(wire, &message->hello);
        break;
    case MESSAGE_REFUSAL:
        message->refusal.reason = wire_choice(wire, message->refusal.reason, REFUSAL_REASON_COUNT);
        wire_text(wire, message->refusal.text, sizeof(message->refusal.text));
        break;
    case MESSAGE_JOIN:
        wire_text(wire, message->join.name, sizeof(message->join.name));
        wire_raw(wire, &message->join.proof, sizeof(Proof));
        wire_raw(wire, &message->join.token, sizeof(Token));
        wire_text(wire, message->join.ship, sizeof(message->join.ship));
        break;
    case MESSAGE_CHOICE:
        wire_player_choice(wire, &message->choice);
        break;
    case MESSAGE_SNAPSHOT_REQUEST:
        wire_number(wire, &message->request.round, UINT32_MAX);
        wire_flag(wire, &message->request.is_repair);
        wire_number(wire, &message->request.tick, UINT32_MAX);
        break;
    case MESSAGE_INPUTS:
        wire_inputs(wire, &message->inputs);
        break;
    case MESSAGE_CHALLENGE:
        wire_flag(wire, &message->challenge.has_password);
        wire_raw(wire, &message->challenge.salt, sizeof(Token));
        wire_raw(wire, &message->challenge.nonce, sizeof(Token));
        break;
    case MESSAGE_FRAMES:
        wire_frames(wire, &message->frames);
        break;
    case MESSAGE_WELCOME:
        wire_number(wire, &message->welcome.place, MAX_PLAYERS - 1);
        wire_raw(wire, &message->welcome.token, sizeof(Token));
        break;
    case MESSAGE_LOBBY:
        wire_lobby(wire, &message->lobby);
        break;
    case MESSAGE_SHIPS:
        wire_blob(wire, &message->ships);
        break;
    case MESSAGE_SAY:
    case MESSAGE_CHAT:
        wire_text(wire, message->chat.speaker, sizeof(message->chat.speaker));
        wire_text(wire, message->chat.text, sizeof(message->chat.text));
        break;
    case MESSAGE_ROUND:
        wire_round(wire, &message->round);
        break;
    case MESSAGE_DEFINITIONS:
        wire_data_set(wire, &message->definitions);
        break;
    case MESSAGE_SNAPSHOT:
        wire_blob(wire, &message->snapshot);
        break;
    case MESSAGE_ROUND_OVER:
        wire_number(wire, &message->final_tick, LAST_TICK);
        break;
    case MESSAGE_FAREWELL:
    case MESSAGE_TYPE_COUNT:
        break;
    }
}

void message_write(Message *message, Bytes *bytes)
{
    wire_message(&(Wire){.out = bytes}, message);
}

bool message_read(Message *message, const void *bytes, size_t size)
{
    memset(message, 0, sizeof(*message));
    Wire wire = wire_reading((Blob){bytes, size});
    wire_message(&wire, message);
    return reader_finished(&wire.in);
}

void message_send(Message *message, Transport *transport, uint32_t link, Channel channel,
                  Bytes *scratch)
{
    scratch->size = 0;
    message_write(message, scratch);
    transport->send(transport, link, channel, scratch->data, scratch->size);
}
