#include "tools/fuzz/tape.h"

#include <string.h>

#include "core/memory.h"
#include "tests/net/party.h"
#include "tools/fuzz/harness.h"

// An entry is a byte for its type. A delivery goes on with a link, a channel, a length and data.
enum {
    ENTRY_END_OF_UPDATE = DELIVERY_PACKET + 1,
    ENTRY_TYPE_COUNT
};

enum {
    MOST_UPDATES = 120
};

static const double SECONDS_PLAYED = 0.25;

typedef struct Tape {
    Transport transport;
    ByteReader reader;
    uint32_t link_count;
    bool connected[TRANSPORT_MAX_LINKS];
    uint8_t *packet; // a block of just its size, so that reading past it is noticed
} Tape;

// A transport's functions have no room for a context.
static Bytes recording;
static bool (*receive_unrecorded)(Transport *transport, Delivery *delivery);

Content *tape_load_content(void)
{
    Content *shipped = fuzz_load_shipped(
        TAPE_SCENARIO,
        "{\"ships\": [{\"class\": \"scout\", \"team\": \"blue\", \"pilot\": \"player\"},"
        " {\"id\": \"foe\", \"class\": \"scout\", \"team\": \"red\", \"pilot\": \"regular\","
        " \"position\": [0, 0, -300]}]}");
    Bundle bundle = fuzz_bundle_needs(shipped, SOURCE_SCENARIO, TAPE_SCENARIO);
    content_destroy(shipped);
    return content_load(&bundle, LOAD_AS_GIVEN);
}

static bool receive_and_record(Transport *transport, Delivery *delivery)
{
    if (!receive_unrecorded(transport, delivery)) {
        return false;
    }
    size_t size = delivery->type == DELIVERY_PACKET ? delivery->size : 0;
    bytes_write_u8(&recording, (uint8_t)delivery->type);
    bytes_write_u8(&recording, (uint8_t)delivery->link);
    bytes_write_u8(&recording, (uint8_t)delivery->channel);
    bytes_write_u16(&recording, (uint16_t)size);
    bytes_write(&recording, delivery->data, size);
    return true;
}

static void record_end_of_update(Peer *peer)
{
    (void)peer;
    bytes_write_u8(&recording, ENTRY_END_OF_UPDATE);
}

void tape_add_seed(bool of_host)
{
    Party *party = party_create(tape_load_content(), (Weather){0}, (HostOptions){0});
    party_start_round(party);
    Peer *guest = party_add_guest(party, (JoinOptions){0});
    Peer *recorded = of_host ? &party->peers[0] : guest;
    receive_unrecorded = recorded->transport->receive;
    recorded->transport->receive = receive_and_record;
    recorded->after_update = record_end_of_update;

    ASSERT(isfinite(party_await(party, guest, SESSION_PLAYING, 1)));
    session_say(guest->session, "Form up");
    party_run(party, SECONDS_PLAYED);
    Error error;
    fuzz_require(party_finish(party, &error), &error);
    party_destroy(party);
    fuzz_add_seed(&recording);
    bytes_free(&recording);
}

static bool receive(Transport *transport, Delivery *delivery)
{
    Tape *tape = (Tape *)transport;
    for (;;) {
        uint32_t type = reader_u8(&tape->reader) % ENTRY_TYPE_COUNT;
        if (type == ENTRY_END_OF_UPDATE) {
            return false;
        }
        uint32_t link = reader_u8(&tape->reader) % tape->link_count;
        Channel channel = reader_u8(&tape->reader) % CHANNEL_COUNT;
        size_t size = reader_u16(&tape->reader) % (PACKET_LIMIT + 1);
        const uint8_t *data = reader_take(&tape->reader, size);
        if (tape->reader.failed) {
            return false;
        }
        if (tape->connected[link] != (type == DELIVERY_CONNECTED)) {
            tape->connected[link] = type != DELIVERY_DISCONNECTED;
            memory_free(tape->packet);
            tape->packet = memcpy(MEMORY_NEW(MEMORY_TOOLS, uint8_t, size), data, size);
            *delivery = (Delivery){type, link, channel, tape->packet, size};
            return true;
        }
    }
}

static void discard(Transport *transport, uint32_t link, Channel channel, const void *data,
                    size_t size)
{
    (void)channel;
    (void)data;
    ASSERT(link < ((Tape *)transport)->link_count && size <= PACKET_LIMIT);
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
    ((Tape *)transport)->connected[link] = false;
}

static void do_nothing(Transport *transport)
{
    (void)transport;
}

static void destroy(Transport *transport)
{
    memory_free(((Tape *)transport)->packet);
    memory_free(transport);
}

Transport *tape_open(const uint8_t *data, size_t size, uint32_t link_count)
{
    Tape *tape = MEMORY_NEW(MEMORY_TOOLS, Tape, 1);
    tape->transport = (Transport){.receive = receive,
                                  .send = discard,
                                  .flush = do_nothing,
                                  .backlog = no_backlog,
                                  .drop = drop,
                                  .connect = do_nothing,
                                  .destroy = destroy};
    tape->reader = reader_over(data, size);
    tape->link_count = link_count;
    return &tape->transport;
}

void tape_play(Transport *transport, Session *session)
{
    const Tape *tape = (Tape *)transport;
    Bot bot = {0};
    Controls controls = bot_controls(&bot);
    for (int update = 0; update < MOST_UPDATES; update++) {
        session_update(session, update * TICK_SECONDS, &controls);
        if (session_phase(session) >= SESSION_CLOSED || tape->reader.failed) {
            break;
        }
    }
    session_destroy(session);
    bot_free(&bot);
}
