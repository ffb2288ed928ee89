#include <string.h>

#include "core/memory.h"
#include "net/host/host_state.h"
#include "net/wire/enet_transport.h"

enum {
    MESSAGES_PER_SECOND = 300, // from one link; a guest sends about 60
    MESSAGE_BURST = 1200,
    CHAT_LINES_PER_SECOND = 1,
    CHAT_BURST = 6,
    STRUGGLING_DELAY_TICKS = 6,
    STRUGGLING_LAG_TICKS = 30 // beyond the round trip
};

static const double STRUGGLING_SECONDS = 2;
static const double WARNING_GAP_SECONDS = 30;
static const double LOBBY_GAP_SECONDS = 0.05;
static const double PING_REPORT_SECONDS = 2;
static const double CLOSING_SECONDS = 20;

// A closing host stops waiting for a guest who is silent this long, unless it is loading the round.
static const double CLOSING_SILENCE_SECONDS = 3.5;

// False, and nothing is spent, if it has run out.
static bool allowance_spend(Allowance *allowance, double rate, double burst, double now)
{
    allowance->spent = scalar_max(allowance->spent - (now - allowance->time) * rate, 0);
    allowance->time = now;
    bool has_room = allowance->spent + 1 <= burst;
    allowance->spent += has_room;
    return has_room;
}

static void list_addresses(Lobby *lobby, Address own)
{
    Interface interfaces[MAX_INTERFACES];
    uint32_t count = address_list_interfaces(own.host, interfaces);
    for (uint32_t i = 0; i < count; i++) {
        if (interfaces[i].is_loopback && lobby->address_count > 0) {
            continue;
        }
        if (lobby->address_count == LOBBY_MAX_ADDRESSES) {
            lobby->unlisted_address_count++;
        } else {
            address_format((Address){interfaces[i].host, own.port},
                           lobby->addresses[lobby->address_count++]);
        }
    }
}

static bool open_sockets(Host *host, const HostOptions *options, Error *error)
{
    Address own = {.port = options->port != 0 ? options->port : DEFAULT_GAME_PORT};
    if (!address_parse_own(options->bind, &own.host, error)) {
        return false;
    }
    host->transport = enet_transport_listen(own, error);
    if (!host->transport) {
        return false;
    }
    list_addresses(&host->lobby, own);
    host->notice.port = own.port;
    own.port = options->discovery_port != 0 ? options->discovery_port : DEFAULT_DISCOVERY_PORT;
    Error reason;
    host->announcer.socket = discovery_socket_open(own, &reason);
    if (!host->announcer.socket) {
        members_notice(host, false, "Browsers will not list this game: %s", reason.message);
    }
    return true;
}

static void open_lobby(Host *host, const HostOptions *options)
{
    Lobby *lobby = &host->lobby;
    lobby->max_players =
        options->max_players > 0 ? u32_min(options->max_players, MAX_PLAYERS) : MAX_PLAYERS;
    lobby->self = NO_PLAYER;
    text_copy(lobby->game_name, sizeof(lobby->game_name), "Cobalt Wake server");
    if (!options->dedicated) {
        lobby->self = members_add(host, options->player_name ? options->player_name : "");
        LobbyPlayer *player = &lobby->players[lobby->self];
        player->is_host = true;
        text_format(lobby->game_name, sizeof(lobby->game_name), "%s's game", player->name);
    }
    if (options->game_name && options->game_name[0] != '\0') {
        text_copy_printable(lobby->game_name, sizeof(lobby->game_name), options->game_name);
    }
}

static bool set_up(Host *host, const HostOptions *options, Error *error)
{
    if (!authentication_start(error) || !host_plan_round(host, &options->round, error) ||
        (!host->transport && !open_sockets(host, options, error))) {
        return false;
    }
    open_lobby(host, options);
    host->hello = protocol_hello();
    Token id = token_random();
    memcpy(&host->notice.id, id.bytes, sizeof(host->notice.id));
    host->notice.protocol = PROTOCOL_VERSION;
    text_copy(host->notice.release, sizeof(host->notice.release), host->hello.release);
    host->salt = token_random();
    host->lobby.has_password = options->password && options->password[0] != '\0';
    return !host->lobby.has_password ||
           password_derive(options->password, &host->salt, &host->key, error);
}

Host *host_create(const HostOptions *options, Authority *authority, Error *error)
{
    Host *host = MEMORY_NEW(MEMORY_NET, Host, 1);
    host->authority = authority;
    host->transport = options->transport;
    host->next.preparer = options->preparer;
    if (!set_up(host, options, error)) {
        host_destroy(host);
        return NULL;
    }
    return host;
}

void host_destroy(Host *host)
{
    if (host->transport) {
        host->transport->destroy(host->transport);
    }
    discovery_socket_close(host->announcer.socket);
    for (uint32_t place = 0; place < MAX_PLAYERS; place++) {
        bulk_stream_free(&host->members[place].sync.stream);
    }
    content_destroy(host->next.content);
    content_destroy(host->content);
    memory_free(host->lobby.ships.items);
    round_history_free(&host->history);
    bytes_free(&host->scratch);
    memory_free(host);
}

static void watch_for_struggle(Host *host, uint32_t place, const Inputs *inputs)
{
    LobbyPlayer *player = &host->lobby.players[place];
    Member *member = &host->members[place];
    double lag = (double)host->history.tick - inputs->confirmed_tick -
                 inputs->ping * (TICKS_PER_SECOND / 1000.0);
    if (lag < STRUGGLING_LAG_TICKS && inputs->input_delay < STRUGGLING_DELAY_TICKS) {
        member->last_kept_up = host->now;
    }
    player->struggling = host->now - member->last_kept_up > STRUGGLING_SECONDS;
    if (player->struggling && host->now >= member->next_warning_time) {
        member->next_warning_time = host->now + WARNING_GAP_SECONDS;
        members_notice(host, false, "%s's machine cannot keep up", player->name);
    }
}

static void handle_inputs(Host *host, uint32_t place, const Inputs *inputs, double silence)
{
    Member *member = &host->members[place];
    host->lobby.players[place].ping = inputs->ping;
    member->round = inputs->round;
    double position = host->lobby.playing ? authority_position(host->authority, host->now) : 0;
    guest_sync_note_stamp(&member->sync, inputs->stamp, position, host->now);

    // One who is loading, or just back from a freeze, is behind but not slow.
    bool is_playing = host->lobby.playing && inputs->round == host->history.round.number;
    if (!is_playing || silence > STRUGGLING_SECONDS) {
        member->last_kept_up = host->now;
    }
    if (is_playing) {
        watch_for_struggle(host, place, inputs);
        for (uint32_t i = 0; i < inputs->count; i++) {
            input_queue_put(&member->inputs, inputs->first_tick + i, &inputs->inputs[i],
                            host->history.tick);
        }
    }
}

static void handle_request(Host *host, uint32_t place, const SnapshotRequest *request)
{
    GuestSync *sync = &host->members[place].sync;
    if (request->round != host->history.round.number || sync->wants_snapshot) {
        return;
    }
    guest_sync_ask_for_snapshot(sync, request->is_repair ? request->tick : 0);
    if (request->is_repair) {
        members_notice(host, false, "%s fell out of step at tick %u, and is being repaired",
                       host->lobby.players[place].name, request->tick);
    }
}

// False for a message that no guest sends.
static bool handle_member(Host *host, uint32_t place, const Message *message, double silence)
{
    Member *member = &host->members[place];
    if (message->type == MESSAGE_INPUTS) {
        handle_inputs(host, place, &message->inputs, silence);
    } else if (message->type == MESSAGE_CHOICE) {
        members_choose(host, place, &message->choice);
    } else if (message->type == MESSAGE_SNAPSHOT_REQUEST) {
        handle_request(host, place, &message->request);
    } else if (message->type != MESSAGE_SAY) {
        return false;
    } else if (allowance_spend(&member->chat, CHAT_LINES_PER_SECOND, CHAT_BURST, host->now)) {
        members_say(host, place, message->chat.text);
    } else {
        members_tell(host, place, "Not sent, because you are chatting too fast: %s",
                     message->chat.text);
    }
    return true;
}

static void handle_packet(Host *host, const Delivery *delivery)
{
    HostLink *link = &host->links[delivery->link];
    double silence = host->now - link->last_heard;
    link->last_heard = host->now;
    Message message;
    bool is_sound = message_read(&message, delivery->data, delivery->size);
    if (!allowance_spend(&link->messages, MESSAGES_PER_SECOND, MESSAGE_BURST, host->now)) {
        admission_drop(host, delivery->link, "was dropped for flooding");
    } else if (is_sound && link->stage != LINK_ADMITTED) {
        admission_handle(host, delivery->link, &message);
    } else if (!is_sound || !handle_member(host, link->place, &message, silence)) {
        admission_drop(host, delivery->link, "was dropped for a malformed message");
    }
}

void host_receive(Host *host, double now)
{
    host->now = now;
    Delivery delivery;
    for (uint32_t i = 0; i < DELIVERIES_PER_UPDATE; i++) {
        if (!host->transport->receive(host->transport, &delivery)) {
            break;
        }
        if (delivery.type == DELIVERY_CONNECTED) {
            admission_connect(host, delivery.link);
        } else if (delivery.type == DELIVERY_DISCONNECTED) {
            admission_drop(host, delivery.link, "left");
        } else if (host->links[delivery.link].stage != LINK_FREE) {
            handle_packet(host, &delivery);
        }
    }
    admission_update(host);
    rounds_load_choices(host);
}

static bool is_worth_waiting_for(const Host *host, const Member *member, double silence)
{
    bool is_loading = member->sync.follows && member->round != host->history.round.number;
    return host->now < host->closing_deadline && (is_loading || silence < CLOSING_SILENCE_SECONDS);
}

static void serve_member(Host *host, Member *member, const GuestSyncSource *source)
{
    GuestSync *sync = &member->sync;
    double silence = host->now - host->links[sync->link].last_heard;
    bool is_listening = bulk_stream_is_empty(&sync->stream) && host->now >= member->next_lobby_time;
    if (member->lobby_version != host->lobby_version && is_listening) {
        member->next_lobby_time = host->now + LOBBY_GAP_SECONDS;
        members_send_lobby(host, member);
    }
    if (host->closing && !member->told_farewell && guest_sync_is_complete(sync)) {
        member->told_farewell = true;
        bulk_stream_put(&sync->stream, &(Message){.type = MESSAGE_FAREWELL});
    }
    guest_sync_update(sync, source, silence);
    if (sync->stream.overflowed) {
        admission_drop(host, sync->link, "was dropped, with too much waiting to be sent");
    } else if (host->closing && !is_worth_waiting_for(host, member, silence)) {
        admission_drop(host, sync->link, "lost the link");
    }
}

static void announce(Host *host)
{
    const Lobby *lobby = &host->lobby;
    GameNotice *notice = &host->notice;
    text_copy(notice->name, sizeof(notice->name), lobby->game_name);
    text_copy(notice->scenario_title, sizeof(notice->scenario_title), lobby->scenario_title);
    notice->mode = lobby->rules.mode;
    notice->players = lobby_count_players(lobby);
    notice->max_players = lobby->max_players;
    notice->has_password = lobby->has_password;
    notice->playing = lobby->playing;
    announcer_update(&host->announcer, notice, host->now);
}

void host_send(Host *host)
{
    if (host->now >= host->next_ping_report_time) {
        host->next_ping_report_time = host->now + PING_REPORT_SECONDS;
        host->lobby_version++;
    }
    const GuestSyncSource source = {
        .transport = host->transport,
        .history = &host->history,
        .match = host->authority->match,
        .round_is_over = !host->lobby.playing,
        .now = host->now,
        .scratch = &host->scratch,
    };
    for (uint32_t place = 0; place < MAX_PLAYERS; place++) {
        if (host->members[place].linked) {
            serve_member(host, &host->members[place], &source);
        }
    }
    host->transport->flush(host->transport);
    if (!host->closing) {
        announce(host);
    }
}

void host_close(Host *host)
{
    if (!host->closing) {
        host_end_round(host);
        host->closing = true;
        host->closing_deadline = host->now + CLOSING_SECONDS;
    }
}

void host_choose(Host *host, const PlayerChoice *choice)
{
    if (host->lobby.self != NO_PLAYER) {
        members_choose(host, host->lobby.self, choice);
    }
}

void host_say(Host *host, const char *text)
{
    if (host->lobby.self != NO_PLAYER) {
        members_say(host, host->lobby.self, text);
    }
}

SessionPhase host_phase(const Host *host)
{
    if (host->closing && !members_any_linked(host)) {
        return SESSION_CLOSED;
    }
    return host->lobby.playing ? SESSION_PLAYING : SESSION_LOBBY;
}

const Lobby *host_lobby(const Host *host)
{
    return &host->lobby;
}

const ChatLog *host_chat(const Host *host)
{
    return &host->chat;
}

Transport *host_transport(const Host *host)
{
    return host->transport;
}
