#include "tests/net/fake_network.h"

#include <string.h>

#include "core/assert.h"
#include "core/bytes.h"
#include "core/memory.h"
#include "core/random.h"

enum {
    HEADER_BYTES = 28 + 12, // IP and UDP, and ENet's
    HOST_END = 0,
    GUEST_END = 1
};

static const double RETRANSMISSION_MARGIN_SECONDS = 0.02;

typedef struct Packet {
    double arrival;
    DeliveryType type;
    Channel channel;
    Bytes bytes;
} Packet;

// The packets on their way to one end of a link, in the order in which they were sent.
typedef struct Pipe {
    Packet *packets;
    size_t count;
    double last_arrivals[CHANNEL_COUNT];
    double burst_start;
} Pipe;

typedef struct FakeTransport {
    Transport base;
    FakeNetwork *network;
    uint32_t end;
    bool cut;
    Bytes delivered;
} FakeTransport;

// It is free once neither end has it.
typedef struct Cable {
    FakeTransport *ends[2];
    Pipe pipes[2]; // towards each end
} Cable;

struct FakeNetwork {
    Random random;
    Weather weather;
    double now;
    FakeTransport *host;
    Cable cables[TRANSPORT_MAX_LINKS];
};

static FakeTransport *fake_of(Transport *transport)
{
    return (FakeTransport *)transport;
}

static Cable *find_cable(const FakeTransport *fake, uint32_t link)
{
    for (uint32_t i = 0; i < TRANSPORT_MAX_LINKS; i++) {
        Cable *cable = &fake->network->cables[i];
        if (cable->ends[fake->end] == fake && (fake->end == GUEST_END || i == link)) {
            return cable;
        }
    }
    return NULL;
}

static bool is_cut(const Cable *cable)
{
    return (cable->ends[0] && cable->ends[0]->cut) || (cable->ends[1] && cable->ends[1]->cut);
}

static void empty_pipe(Pipe *pipe)
{
    for (size_t i = 0; i < pipe->count; i++) {
        bytes_free(&pipe->packets[i].bytes);
    }
    memory_free(pipe->packets);
    *pipe = (Pipe){0};
}

static void enqueue(Pipe *pipe, Packet packet, const void *data, size_t size)
{
    bytes_write(&packet.bytes, data, size);
    *MEMORY_APPEND(MEMORY_NET, pipe->packets, pipe->count) = packet;
}

static bool is_lost(FakeNetwork *network, Pipe *pipe, double time)
{
    const Weather *weather = &network->weather;
    if (weather->burst_gap > 0 && network->now >= pipe->burst_start + weather->burst_length) {
        pipe->burst_start =
            network->now + random_range(&network->random, 0, 2 * weather->burst_gap);
    }
    bool in_burst = weather->burst_gap > 0 && time >= pipe->burst_start &&
                    time < pipe->burst_start + weather->burst_length;
    return random_chance(&network->random, weather->loss) || in_burst;
}

static double draw_delay(FakeNetwork *network)
{
    double jitter = network->weather.jitter;
    return scalar_max(network->weather.delay + random_range(&network->random, -jitter, jitter), 0);
}

static double reliable_arrival(FakeNetwork *network, Pipe *pipe, Channel channel)
{
    const Weather *weather = &network->weather;
    double sent = network->now;
    double timeout = 2 * (weather->delay + weather->jitter) + RETRANSMISSION_MARGIN_SECONDS;
    while (is_lost(network, pipe, sent)) {
        sent += timeout;
    }
    double arrival = scalar_max(sent + draw_delay(network), pipe->last_arrivals[channel]);
    pipe->last_arrivals[channel] = arrival;
    return arrival;
}

static void fake_send(Transport *transport, uint32_t link, Channel channel, const void *data,
                      size_t size)
{
    FakeTransport *fake = fake_of(transport);
    FakeNetwork *network = fake->network;
    Cable *cable = find_cable(fake, link);
    if (!cable || !cable->ends[1 - fake->end] || size > PACKET_LIMIT) {
        return;
    }
    transport->traffic.sent += HEADER_BYTES + size;
    Pipe *pipe = &cable->pipes[1 - fake->end];
    Packet packet = {.type = DELIVERY_PACKET, .channel = channel};
    if (channel != CHANNEL_FAST) {
        packet.arrival = reliable_arrival(network, pipe, channel);
        enqueue(pipe, packet, data, size);
    } else if (!is_cut(cable) && !is_lost(network, pipe, network->now)) {
        int copies = random_chance(&network->random, network->weather.duplicates) ? 2 : 1;
        for (int i = 0; i < copies; i++) {
            packet.arrival = network->now + draw_delay(network);
            enqueue(pipe, packet, data, size);
        }
    }
}

// Takes the first packet to have arrived.
static bool dequeue(Pipe *pipe, double now, Packet *packet)
{
    size_t first = 0;
    for (size_t i = 1; i < pipe->count; i++) {
        first = pipe->packets[i].arrival < pipe->packets[first].arrival ? i : first;
    }
    if (pipe->count == 0 || pipe->packets[first].arrival > now) {
        return false;
    }
    *packet = pipe->packets[first];
    pipe->count--;
    memmove(pipe->packets + first, pipe->packets + first + 1,
            (pipe->count - first) * sizeof(Packet));
    return true;
}

static void unplug(Cable *cable, uint32_t end)
{
    cable->ends[end] = NULL;
    empty_pipe(&cable->pipes[end]);
}

static bool fake_receive(Transport *transport, Delivery *delivery)
{
    FakeTransport *fake = fake_of(transport);
    for (uint32_t i = 0; i < TRANSPORT_MAX_LINKS; i++) {
        Cable *cable = &fake->network->cables[i];
        Packet packet;
        if (cable->ends[fake->end] != fake || is_cut(cable) ||
            !dequeue(&cable->pipes[fake->end], fake->network->now, &packet)) {
            continue;
        }
        bytes_free(&fake->delivered);
        fake->delivered = packet.bytes;
        transport->traffic.received += HEADER_BYTES + packet.bytes.size;
        *delivery = (Delivery){packet.type, fake->end == HOST_END ? i : 0, packet.channel,
                               packet.bytes.data, packet.bytes.size};
        if (packet.type == DELIVERY_DISCONNECTED) {
            unplug(cable, fake->end);
        }
        return true;
    }
    return false;
}

static size_t fake_backlog(Transport *transport, uint32_t link, Channel channel)
{
    const FakeTransport *fake = fake_of(transport);
    const Cable *cable = find_cable(fake, link);
    const Pipe *pipe = cable ? &cable->pipes[1 - fake->end] : NULL;
    size_t backlog = 0;
    for (size_t i = 0; pipe && i < pipe->count; i++) {
        backlog += pipe->packets[i].channel == channel ? pipe->packets[i].bytes.size : 0;
    }
    return backlog;
}

static void fake_drop(Transport *transport, uint32_t link)
{
    FakeTransport *fake = fake_of(transport);
    Cable *cable = find_cable(fake, link);
    if (!cable) {
        return;
    }
    Pipe *outward = &cable->pipes[1 - fake->end];
    empty_pipe(outward);
    if (cable->ends[1 - fake->end] && !is_cut(cable)) {
        double arrival = fake->network->now + fake->network->weather.delay;
        enqueue(outward, (Packet){.arrival = arrival, .type = DELIVERY_DISCONNECTED}, NULL, 0);
    }
    unplug(cable, fake->end);
}

static void fake_connect(Transport *transport)
{
    FakeTransport *fake = fake_of(transport);
    FakeNetwork *network = fake->network;
    fake_drop(transport, 0);
    for (uint32_t i = 0; i < TRANSPORT_MAX_LINKS && network->host; i++) {
        Cable *cable = &network->cables[i];
        if (cable->ends[HOST_END] || cable->ends[GUEST_END]) {
            continue;
        }
        *cable = (Cable){.ends = {network->host, fake}};
        for (uint32_t end = 0; end < 2; end++) {
            double arrival = network->now + 2 * network->weather.delay;
            enqueue(&cable->pipes[end], (Packet){.arrival = arrival, .type = DELIVERY_CONNECTED},
                    NULL, 0);
        }
        return;
    }
}

static void fake_flush(Transport *transport)
{
    (void)transport;
}

static void fake_wait(Transport *transport, double seconds)
{
    fake_of(transport)->network->now += seconds;
}

static void fake_destroy(Transport *transport)
{
    FakeTransport *fake = fake_of(transport);
    for (uint32_t link = 0; link < TRANSPORT_MAX_LINKS; link++) {
        fake_drop(transport, link);
    }
    if (fake->network->host == fake) {
        fake->network->host = NULL;
    }
    bytes_free(&fake->delivered);
    memory_free(fake);
}

static FakeTransport *create_transport(FakeNetwork *network, uint32_t end)
{
    FakeTransport *fake = MEMORY_NEW(MEMORY_NET, FakeTransport, 1);
    fake->base = (Transport){
        .receive = fake_receive,
        .send = fake_send,
        .flush = fake_flush,
        .backlog = fake_backlog,
        .drop = fake_drop,
        .connect = fake_connect,
        .wait = fake_wait,
        .destroy = fake_destroy,
    };
    fake->network = network;
    fake->end = end;
    return fake;
}

Transport *fake_network_listen(FakeNetwork *network)
{
    ASSERT(!network->host);
    network->host = create_transport(network, HOST_END);
    return &network->host->base;
}

Transport *fake_network_dial(FakeNetwork *network)
{
    return &create_transport(network, GUEST_END)->base;
}

void fake_transport_set_cut(Transport *transport, bool cut)
{
    fake_of(transport)->cut = cut;
}

FakeNetwork *fake_network_create(uint64_t seed, Weather weather)
{
    ASSERT(weather.loss < 1);
    FakeNetwork *network = MEMORY_NEW(MEMORY_NET, FakeNetwork, 1);
    network->random = random_seeded(seed, 0);
    network->weather = weather;
    return network;
}

void fake_network_destroy(FakeNetwork *network)
{
    memory_free(network);
}

void fake_network_set_time(FakeNetwork *network, double now)
{
    network->now = now;
}
