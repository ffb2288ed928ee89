#include "tools/fuzz/packet_log.h"

#include "core/memory.h"
#include "tests/net/party.h"
#include "tools/fuzz/entries.h"
#include "tools/fuzz/harness.h"

// An entry is a delivery, whose numbers are its link and its channel; or the end of an update,
// with the ticks until the next and what the local player does meanwhile.
enum {
    ENTRY_END_OF_UPDATE = DELIVERY_PACKET + 1,
    ENTRY_KIND_COUNT
};

typedef enum Move {
    MOVE_NOTHING,
    MOVE_END_ROUND,
    MOVE_START_ROUND,
    MOVE_KICK,
    MOVE_CLOSE,
    MOVE_REJOIN,
    MOVE_CARRY_ON,
    MOVE_COUNT
} Move;

enum {
    SEATS = 3,
    MOST_UPDATES = 160,
    LONGEST_GAP_TICKS = 30 * TICKS_PER_SECOND // beyond every time-out
};

static const double SECONDS_BETWEEN_MOVES = 0.1;
static const double SECONDS_TO_REPAIR = 0.5;

typedef struct PacketLog {
    Transport transport;
    ByteReader reader;
    uint32_t link_count;
    bool connected[TRANSPORT_MAX_LINKS];
    uint8_t *packet;
    Entry end_of_update;
} PacketLog;

// A transport's functions have no room for a context.
static Bytes recording;
static bool (*receive_unrecorded)(Transport *transport, Delivery *delivery);

Content *packet_log_load_content(void)
{
    Content *shipped = fuzz_load_shipped(
        PACKET_LOG_SCENARIO,
        "{\"ships\": [{\"class\": \"scout\", \"team\": \"blue\", \"pilot\": \"player\"},"
        " {\"id\": \"foe\", \"class\": \"scout\", \"team\": \"red\", \"pilot\": \"regular\","
        " \"position\": [0, 0, -300]}]}");
    Bundle bundle = fuzz_bundle_needs(shipped, SOURCE_SCENARIO, PACKET_LOG_SCENARIO);
    content_destroy(shipped);
    return content_load(&bundle, LOAD_AS_GIVEN);
}

MatchRules packet_log_rules(void)
{
    MatchRules rules = rules_for_hosting(MODE_CO_OP);
    rules.seats = SEATS;
    return rules;
}

static void perform(Session *session, Move move)
{
    Error unused;
    if (move == MOVE_END_ROUND) {
        session_end_round(session);
    } else if (move == MOVE_START_ROUND) {
        session_start_round(session, 1, &unused);
    } else if (move == MOVE_KICK) {
        session_kick(session, 1);
    } else if (move == MOVE_CLOSE) {
        session_close(session);
    } else if (move == MOVE_REJOIN) {
        session_rejoin(session, &unused);
    } else if (move == MOVE_CARRY_ON) {
        session_carry_on(session);
    }
}

static bool receive_and_record(Transport *transport, Delivery *delivery)
{
    if (!receive_unrecorded(transport, delivery)) {
        return false;
    }
    size_t size = delivery->type == DELIVERY_PACKET ? delivery->size : 0;
    entry_write(&recording, (Entry){(uint8_t)delivery->type,
                                    {delivery->link, delivery->channel},
                                    delivery->data,
                                    size});
    return true;
}

static void record_end_of_update(Peer *peer)
{
    (void)peer;
    entry_write(&recording, (Entry){.kind = ENTRY_END_OF_UPDATE, .numbers = {1, MOVE_NOTHING}});
}

static void perform_and_record(Party *party, const Peer *peer, Move move)
{
    perform(peer->session, move);
    if (peer->after_update) {
        entry_write(&recording, (Entry){.kind = ENTRY_END_OF_UPDATE, .numbers = {0, move}});
    }
    party_run(party, SECONDS_BETWEEN_MOVES);
}

// Sends the messages that a quiet round has no need of.
static void make_trouble(Party *party, const Peer *guest)
{
    Error error;
    Bundle changed = bundle_copy(&party->content->bundle);
    bundle_add_text(&changed, SOURCE_SHIP, "scout", "{\"extends\": \"scout\", \"cost\": 1}");
    Content *content = content_load(&changed, LOAD_AS_GIVEN);
    fuzz_require(session_reload(party->peers[0].session, content, &error), &error);
    content_destroy(content);
    party_run(party, SECONDS_BETWEEN_MOVES);
    match_world(session_confirmed_match(guest->session))->ships[0].random.state ^= 1;
    party_run(party, SECONDS_TO_REPAIR);
    ASSERT(session_statistics(guest->session).repairs == 1);
    perform_and_record(party, guest, MOVE_CLOSE);
    perform_and_record(party, guest, MOVE_REJOIN);
    ASSERT(isfinite(party_await(party, guest, SESSION_PLAYING, 1)));
}

static void add_seed(bool of_host, bool is_troubled)
{
    Party *party = party_create(packet_log_load_content(), (Weather){0},
                                (HostOptions){.round.rules = packet_log_rules()});
    party_start_round(party);
    Peer *host = &party->peers[0];
    Peer *guest = party_add_guest(party, (JoinOptions){0});
    Peer *recorded = of_host ? host : guest;
    receive_unrecorded = recorded->transport->receive;
    recorded->transport->receive = receive_and_record;
    recorded->after_update = record_end_of_update;

    ASSERT(isfinite(party_await(party, guest, SESSION_PLAYING, 1)));
    session_say(guest->session, "Form up");
    session_choose(guest->session, &(PlayerChoice){1, "scout", true});
    party_run(party, SECONDS_BETWEEN_MOVES);
    if (is_troubled) {
        make_trouble(party, guest);
    }
    perform_and_record(party, host, MOVE_CLOSE);
    party_destroy(party);
    fuzz_add_seed(&recording);
    bytes_free(&recording);
}

void packet_log_add_seeds(bool of_host)
{
    add_seed(of_host, false);
    add_seed(of_host, true);
}

static bool receive(Transport *transport, Delivery *delivery)
{
    PacketLog *log = (PacketLog *)transport;
    for (Entry entry; entry_read(&log->reader, &entry);) {
        uint32_t kind = entry.kind % ENTRY_KIND_COUNT;
        if (kind == ENTRY_END_OF_UPDATE) {
            log->end_of_update = entry;
            return false;
        }
        uint32_t link = entry.numbers[0] % log->link_count;
        if (log->connected[link] != (kind == DELIVERY_CONNECTED) && entry.size <= PACKET_LIMIT) {
            log->connected[link] = kind != DELIVERY_DISCONNECTED;
            log->packet = entry_isolate(entry, log->packet);
            *delivery =
                (Delivery){kind, link, entry.numbers[1] % CHANNEL_COUNT, log->packet, entry.size};
            return true;
        }
    }
    return false;
}

static void discard(Transport *transport, uint32_t link, Channel channel, const void *data,
                    size_t size)
{
    (void)channel;
    (void)data;
    ASSERT(link < ((PacketLog *)transport)->link_count && size <= PACKET_LIMIT);
}

static size_t no_backlog(Transport *transport, uint32_t link, Channel channel)
{
    (void)transport;
    (void)link;
    (void)channel;
    return 0;
}

static void drop(Transport *transport, uint32_t link)
{
    ((PacketLog *)transport)->connected[link] = false;
}

static void connect_anew(Transport *transport)
{
    drop(transport, 0);
}

static void do_nothing(Transport *transport)
{
    (void)transport;
}

static void destroy(Transport *transport)
{
    memory_free(((PacketLog *)transport)->packet);
    memory_free(transport);
}

Transport *packet_log_open(const uint8_t *data, size_t size, uint32_t link_count)
{
    PacketLog *log = MEMORY_NEW(MEMORY_TOOLS, PacketLog, 1);
    log->transport = (Transport){.receive = receive,
                                 .send = discard,
                                 .flush = do_nothing,
                                 .backlog = no_backlog,
                                 .drop = drop,
                                 .connect = connect_anew,
                                 .destroy = destroy};
    log->reader = reader_over(data, size);
    log->link_count = link_count;
    return &log->transport;
}

void packet_log_play(Transport *transport, Session *session)
{
    PacketLog *log = (PacketLog *)transport;
    Bot bot = {0};
    Controls controls = bot_controls(&bot);
    double now = 0;
    // Carrying on alone destroys the packet log.
    for (int i = 0;
         i < MOST_UPDATES && session_role(session) != SESSION_SOLO && !log->reader.failed; i++) {
        log->end_of_update = (Entry){0};
        session_update(session, now, &controls);
        // A guest that has ended asks for nothing more, so the packet log is wound on for it.
        Delivery unheard;
        while (log->end_of_update.kind == 0 && receive(transport, &unheard)) {
        }
        now += log->end_of_update.numbers[0] % LONGEST_GAP_TICKS * TICK_SECONDS;
        perform(session, log->end_of_update.numbers[1] % MOVE_COUNT);
    }
    session_run_ticks(session, 1, &controls);
    if (session_match(session)) {
        fuzz_look_at(session_match(session), session_seat(session));
    }
    session_destroy(session);
    bot_free(&bot);
}
