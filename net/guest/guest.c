#include "net/guest/guest.h"

#include "core/memory.h"
#include "net/guest/guest_files.h"
#include "net/wire/enet_transport.h"
#include "net/wire/lookup.h"

enum {
    REQUEST_BACKLOG_LIMIT_BYTES = 16 << 10,
    OWNER_TEXT_SIZE = HOST_TEXT_SIZE + PLAYER_NAME_SIZE
};

static const double HANDSHAKE_SECONDS = 4.5; // of silence
static const double SILENCE_SECONDS = 2.6;
static const double LONGEST_COUNTED_UPDATE_SECONDS = 1; // a longer one was a stall on this side
static const double HEARTBEAT_SECONDS = 0.05;
static const double LONGEST_PING_SECONDS = 2; // an older echo waited out a stall
static const double PING_SMOOTHING = 0.1;

static void describe_owner(const Guest *guest, char owner[OWNER_TEXT_SIZE])
{
    text_format(owner, OWNER_TEXT_SIZE, "%s %s", guest->address, guest->name);
}

static bool open_socket(Guest *guest, Address remote, Error *error)
{
    address_format(remote, guest->address);
    guest->transport = enet_transport_dial(guest->own_host, remote, error);
    return guest->transport != NULL;
}

// A host that is given by name is left for follow_lookup.
static bool take_addresses(Guest *guest, const JoinOptions *options, Error *error)
{
    Address remote;
    guest->default_port = options->port != 0 ? options->port : DEFAULT_GAME_PORT;
    return address_parse_own(options->bind, &guest->own_host, error) &&
           (lookup_is_needed(guest->address) ||
            (address_parse(guest->address, guest->default_port, &remote, error) &&
             open_socket(guest, remote, error)));
}

// It is kept under the host's address in numbers.
static void load_token(Guest *guest)
{
    if (guest->keeps_files) {
        char owner[OWNER_TEXT_SIZE];
        describe_owner(guest, owner);
        guest->token = token_load(owner);
    }
}

Guest *guest_create(const JoinOptions *options, Error *error)
{
    Guest *guest = MEMORY_NEW(MEMORY_NET, Guest, 1);
    guest->transport = options->transport;
    text_copy_printable(guest->address, sizeof(guest->address),
                        options->address ? options->address : "");
    if (!authentication_start(error) ||
        (!guest->transport && !take_addresses(guest, options, error))) {
        guest_destroy(guest);
        return NULL;
    }
    if (options->player_name) {
        text_copy_printable(guest->name, sizeof(guest->name), options->player_name);
    }
    if (options->ship) {
        text_copy_printable(guest->ship, sizeof(guest->ship), options->ship);
    }
    if (options->password && options->password[0] != '\0') {
        guest->password = memory_duplicate_text(MEMORY_NET, options->password);
    }
    guest->keeps_files = options->keeps_files;
    if (guest->transport) {
        load_token(guest);
    }
    guest->guest_round.unpredicted = options->unpredicted;
    guest->guest_round.rollback_limit = options->rollback_limit;
    guest->hello = protocol_hello();
    guest_dial(guest);
    return guest;
}

void guest_destroy(Guest *guest)
{
    if (guest->transport) {
        guest->transport->destroy(guest->transport);
    }
    lookup_close(guest->lookup);
    memory_free(guest->password);
    memory_free(guest->lobby.ships.items);
    bulk_stream_free(&guest->stream);
    guest_round_free(&guest->guest_round);
    bytes_free(&guest->scratch);
    memory_free(guest);
}

void guest_dial(Guest *guest)
{
    guest->stage = GUEST_DIALLING;
    guest->failure.message[0] = '\0';
    guest->needs_password = false;
    guest->was_kicked = false;
    guest->told_farewell = false;
    guest->has_time = false;
    guest->waited = 0;
    memory_free(guest->lobby.ships.items);
    guest->lobby = (Lobby){.self = NO_PLAYER};
    bulk_stream_free(&guest->stream);
    confirmed_match_forget_frames(&guest->guest_round.confirmed_match);
    if (guest->transport) {
        guest->transport->connect(guest->transport);
    }
}

bool guest_has_ended(const Guest *guest)
{
    return guest->stage == GUEST_CLOSED || guest->stage == GUEST_FAILED;
}

// The reason may quote the host's files, so it is made printable.
static void end(Guest *guest, GuestStage stage, const char *reason)
{
    if (!guest_has_ended(guest)) {
        guest->stage = stage;
        text_copy_printable(guest->failure.message, sizeof(guest->failure.message), reason);
        if (guest->transport) {
            guest->transport->drop(guest->transport, 0);
        }
    }
}

// Starts to look up the host's name, and dials once the answer has come.
static void follow_lookup(Guest *guest)
{
    Error error;
    if (!guest->lookup) {
        guest->lookup = lookup_start(guest->address, guest->default_port, &error);
    }
    if (guest->lookup && !lookup_is_done(guest->lookup)) {
        return;
    }
    Address remote;
    if (guest->lookup && lookup_result(guest->lookup, &remote, &error) &&
        open_socket(guest, remote, &error)) {
        load_token(guest);
        guest_dial(guest);
    } else {
        end(guest, GUEST_FAILED, error.message);
    }
    lookup_close(guest->lookup);
    guest->lookup = NULL;
}

static void send_reliably(Guest *guest, Message *message)
{
    message_send(message, guest->transport, 0, CHANNEL_RELIABLE, &guest->scratch);
}

static bool answer_challenge(Guest *guest, const Challenge *challenge, Error *error)
{
    Message message = {.type = MESSAGE_JOIN, .join = {.token = guest->token}};
    text_copy(message.join.name, sizeof(message.join.name), guest->name);
    text_copy(message.join.ship, sizeof(message.join.ship), guest->ship);
    if (challenge->has_password) {
        guest->needs_password = !guest->password;
        if (guest->needs_password) {
            return FAIL(error, "wrong password: this game needs one, and none was given");
        }
        PasswordKey key;
        if (!password_derive(guest->password, &challenge->salt, &key, error)) {
            return false;
        }
        message.join.proof = password_prove(&key, &challenge->nonce);
    }
    send_reliably(guest, &message);
    guest->stage = GUEST_JOINING;
    return true;
}

static void handle_welcome(Guest *guest, const Welcome *welcome)
{
    guest->stage = GUEST_ADMITTED;
    guest->lobby.self = welcome->place;
    guest->token = welcome->token;
    guest_round_forget(&guest->guest_round);
    char owner[OWNER_TEXT_SIZE];
    describe_owner(guest, owner);
    Error error;
    if (guest->keeps_files && !token_save(owner, &guest->token, &error)) {
        error_add_context(&error, "A crash would lose your ship");
        chat_add(&guest->chat, "", error.message, guest->now);
    }
}

static void handle_lobby(Guest *guest, const Lobby *lobby)
{
    uint32_t self = guest->lobby.self;
    LobbyShips ships = guest->lobby.ships;
    guest->lobby = *lobby;
    guest->lobby.self = self;
    guest->lobby.ships = ships;
}

static void handle_echo(Guest *guest, const Frames *frames)
{
    const Echo *echo = &frames->echo;
    if (!echo->present || echo->stamp == guest->last_echo_stamp) {
        return;
    }
    guest->last_echo_stamp = echo->stamp;
    double age = (double)(protocol_stamp(guest->now) - echo->stamp) / STAMPS_PER_SECOND;
    if (age > LONGEST_PING_SECONDS) {
        return;
    }
    double ping = scalar_max(age - (double)echo->held / STAMPS_PER_SECOND, 0);
    guest->ping = guest->ping == 0 ? ping : scalar_lerp(guest->ping, ping, PING_SMOOTHING);
    if (frames->round == guest->guest_round.confirmed_match.round && frames->count > 0) {
        double position = (double)echo->position / POSITION_STEPS_PER_TICK;
        lead_clock_observe(&guest->guest_round.clock, guest->now - age, position);
    }
}

static void report_repair(Guest *guest, const char *report)
{
    char text[ERROR_MESSAGE_SIZE];
    text_format(text, sizeof(text), "Repaired: %s", report);
    chat_add(&guest->chat, "", text, guest->now);
    text_format(
        text, sizeof(text), "Cobalt Wake %s, scenario %s, host %s\n%s\n", guest->hello.release,
        match_scenario(guest->guest_round.confirmed_match.match)->name, guest->address, report);
    Error error;
    if (guest->keeps_files && !report_save(guest->repairs, text, &error)) {
        chat_add(&guest->chat, "", error.message, guest->now);
    }
    guest->repairs++;
}

static bool handle_snapshot(Guest *guest, Blob snapshot, Error *error)
{
    bool repaired = false;
    Error report;
    if (!guest_round_restore(&guest->guest_round, snapshot, &repaired, &report, error)) {
        return false;
    }
    if (repaired) {
        report_repair(guest, report.message);
    }
    return true;
}

static bool handle_data(Guest *guest, const Message *message, Error *error)
{
    bool is_sound = false;
    if (message->type == MESSAGE_ROUND) {
        is_sound = guest_round_begin(&guest->guest_round, &message->round, error);
    } else if (message->type == MESSAGE_DEFINITIONS) {
        is_sound = confirmed_match_add_definitions(&guest->guest_round.confirmed_match,
                                                   &message->definitions, error);
    } else {
        is_sound = handle_snapshot(guest, message->snapshot, error);
    }
    if (!is_sound) {
        error_add_context(error, "the host sent data that cannot be used");
    }
    return is_sound;
}

static bool fail_as_malformed(Error *error)
{
    return FAIL(error, "the host sent a malformed message");
}

static bool handle_from_stream(Guest *guest, const Message *message, Error *error)
{
    if (guest->stage != (message->type == MESSAGE_WELCOME ? GUEST_JOINING : GUEST_ADMITTED)) {
        return fail_as_malformed(error);
    }
    switch (message->type) {
    case MESSAGE_WELCOME:
        handle_welcome(guest, &message->welcome);
        return true;
    case MESSAGE_LOBBY:
        handle_lobby(guest, &message->lobby);
        return true;
    case MESSAGE_SHIPS:
        return protocol_read_ships(&guest->lobby.ships, message->ships) || fail_as_malformed(error);
    case MESSAGE_CHAT:
        chat_add(&guest->chat, message->chat.speaker, message->chat.text, guest->now);
        return true;
    case MESSAGE_ROUND:
    case MESSAGE_DEFINITIONS:
    case MESSAGE_SNAPSHOT:
        return handle_data(guest, message, error);
    case MESSAGE_ROUND_OVER:
        guest->guest_round.is_ending = true;
        guest->guest_round.final_tick = message->final_tick;
        return true;
    case MESSAGE_FAREWELL:
        guest->told_farewell = true;
        return true;
    default:
        return fail_as_malformed(error);
    }
}

static bool handle_piece(Guest *guest, Blob piece, Error *error)
{
    bulk_stream_append(&guest->stream, piece);
    Blob bytes;
    Message message;
    while (bulk_stream_take(&guest->stream, &bytes)) {
        if (!message_read(&message, bytes.data, bytes.size)) {
            return fail_as_malformed(error);
        }
        if (!handle_from_stream(guest, &message, error)) {
            return false;
        }
    }
    return !guest->stream.overflowed ||
           FAIL(error, "the host sent a message of over %d MB", BULK_STREAM_LIMIT_BYTES >> 20);
}

static bool handle_packet(Guest *guest, const Delivery *delivery, Error *error)
{
    if (delivery->channel == CHANNEL_BULK) {
        return handle_piece(guest, (Blob){delivery->data, delivery->size}, error);
    }
    Message message;
    if (!message_read(&message, delivery->data, delivery->size)) {
        return fail_as_malformed(error);
    }
    if (message.type == MESSAGE_FRAMES) {
        confirmed_match_store(&guest->guest_round.confirmed_match, &message.frames);
        handle_echo(guest, &message.frames);
        return true;
    }
    if (message.type == MESSAGE_REFUSAL) {
        guest->needs_password = message.refusal.reason == REFUSAL_WRONG_PASSWORD;
        guest->was_kicked = message.refusal.reason == REFUSAL_KICKED;
        return FAIL(error, "%s", message.refusal.text);
    }
    if (message.type == MESSAGE_CHALLENGE && guest->stage == GUEST_GREETING) {
        return answer_challenge(guest, &message.challenge, error);
    }
    return fail_as_malformed(error);
}

static void receive(Guest *guest)
{
    Delivery delivery;
    for (uint32_t i = 0; i < DELIVERIES_PER_UPDATE && !guest_has_ended(guest) &&
                         guest->transport->receive(guest->transport, &delivery);
         i++) {
        Error error;
        if (delivery.type == DELIVERY_CONNECTED) {
            guest->stage = GUEST_GREETING;
            guest->waited = 0;
            send_reliably(guest, &(Message){.type = MESSAGE_HELLO, .hello = guest->hello});
        } else if (delivery.type == DELIVERY_DISCONNECTED) {
            end(guest, GUEST_FAILED, "the host has gone: it closed the connection");
        } else if (!handle_packet(guest, &delivery, &error)) {
            end(guest, GUEST_FAILED, error.message);
        } else {
            guest->waited = 0;
        }
    }
}

static void check_patience(Guest *guest)
{
    char reason[ERROR_MESSAGE_SIZE];
    if (guest->stage == GUEST_ADMITTED && guest->waited > SILENCE_SECONDS) {
        end(guest, GUEST_FAILED, "the host has gone: it stopped answering");
    } else if (guest->stage < GUEST_ADMITTED && guest->waited > HANDSHAKE_SECONDS) {
        text_format(reason, sizeof(reason),
                    guest->stage == GUEST_DIALLING
                        ? "nobody there: no game answers at %s"
                        : "the host has gone: the game at %s answered, and then stopped",
                    guest->address);
        end(guest, GUEST_FAILED, reason);
    }
}

static void send_news(Guest *guest)
{
    Message message = {.type = MESSAGE_SNAPSHOT_REQUEST};
    if (guest_round_take_request(&guest->guest_round, &message.request)) {
        send_reliably(guest, &message);
    }
    if (guest->guest_round.has_new_inputs || guest->now >= guest->next_heartbeat_time) {
        guest->next_heartbeat_time = guest->now + HEARTBEAT_SECONDS;
        Inputs inputs = {
            .stamp = protocol_stamp(guest->now),
            .ping = (uint32_t)scalar_round(guest->ping * 1000, 0, LONGEST_PING_MILLISECONDS),
        };
        guest_round_take_inputs(&guest->guest_round, &inputs);
        message_send(&(Message){.type = MESSAGE_INPUTS, .inputs = inputs}, guest->transport, 0,
                     CHANNEL_FAST, &guest->scratch);
    }
}

static void play(Guest *guest, const Controls *controls)
{
    GuestRound *guest_round = &guest->guest_round;
    Error error;
    if (!guest_round_update(guest_round, guest->now, controls, &error)) {
        end(guest, GUEST_FAILED, error.message);
    } else if (guest->told_farewell &&
               (!guest_round->is_ending || guest_round_is_finished(guest_round))) {
        end(guest, GUEST_CLOSED, "the host has closed the game");
    } else {
        send_news(guest);
    }
}

void guest_update(Guest *guest, double now, const Controls *controls)
{
    if (guest_has_ended(guest)) {
        return;
    }
    if (!guest->transport) {
        follow_lookup(guest);
        return;
    }
    if (guest->has_time) {
        guest->waited += scalar_clamp(now - guest->now, 0, LONGEST_COUNTED_UPDATE_SECONDS);
    }
    guest->has_time = true;
    guest->now = now;
    receive(guest);
    check_patience(guest);
    if (guest->stage == GUEST_ADMITTED) {
        play(guest, controls);
    }
    guest->transport->flush(guest->transport);
}

// What the player asks for is refused, rather than queued without end, if the host is not taking
// it.
static void send_request(Guest *guest, Message *message, const char *subject)
{
    if (guest->stage == GUEST_ADMITTED &&
        guest->transport->backlog(guest->transport, 0, CHANNEL_RELIABLE) <
            REQUEST_BACKLOG_LIMIT_BYTES) {
        send_reliably(guest, message);
        return;
    }
    char text[CHAT_TEXT_SIZE];
    text_format(text, sizeof(text), "Not sent, because the host is not answering: %s", subject);
    chat_add(&guest->chat, "", text, guest->now);
}

void guest_choose(Guest *guest, const PlayerChoice *choice)
{
    Message message = {.type = MESSAGE_CHOICE, .choice = *choice};
    message.choice.team = u32_min(choice->team, LOBBY_TEAMS - 1);
    text_copy(guest->ship, sizeof(guest->ship), choice->ship);
    send_request(guest, &message, "your choice");
}

void guest_say(Guest *guest, const char *text)
{
    Message message = {.type = MESSAGE_SAY};
    text_copy_printable(message.chat.text, sizeof(message.chat.text), text);
    send_request(guest, &message, message.chat.text);
}

void guest_leave(Guest *guest)
{
    end(guest, GUEST_CLOSED, "you have left the game");
}

SessionPhase guest_phase(const Guest *guest)
{
    const GuestRound *guest_round = &guest->guest_round;
    if (guest_has_ended(guest)) {
        return guest->stage == GUEST_CLOSED ? SESSION_CLOSED : SESSION_FAILED;
    }
    if (guest->stage != GUEST_ADMITTED || !guest->lobby.players[guest->lobby.self].present) {
        return SESSION_CONNECTING;
    }
    if (!guest_round_is_ready(guest_round)) {
        return guest_round->confirmed_match.match || guest->lobby.playing ? SESSION_CONNECTING
                                                                          : SESSION_LOBBY;
    }
    return guest_round_is_finished(guest_round) ? SESSION_LOBBY : SESSION_PLAYING;
}
