#include "net/host/guest_sync.h"

enum {
    FRAME_BACKLOG_LIMIT_BYTES = 48 << 10
};

static const double STALL_SECONDS = 2;
static const double SNAPSHOT_GAP_SECONDS = 0.5; // so that no guest can keep the host packing
static const double HEARTBEAT_SECONDS = 0.1;

void feed_follow(Feed *feed, const Chronicle *chronicle, uint32_t seat)
{
    Message message = {.type = MESSAGE_ROUND, .round = chronicle->round};
    message.round.seat = seat;
    stream_put(&feed->stream, &message);
    *feed = (Feed){.link = feed->link, .stream = feed->stream, .follows = true};
}

void feed_ask_for_snapshot(Feed *feed, uint32_t tick)
{
    feed->wants_snapshot = true;
    feed->wanted_tick = tick;
}

void feed_note_stamp(Feed *feed, uint32_t stamp, double position, double now)
{
    uint32_t steps = (uint32_t)(int64_t)(position * POSITION_STEPS_A_TICK);
    feed->echo = (Echo){.present = true, .stamp = stamp, .position = steps};
    feed->echo_time = now;
}

static void send_snapshot(Feed *feed, const FeedSource *source)
{
    uint32_t tick = feed->streaming ? feed->wanted_tick : 0;
    chronicle_pack_state(source->chronicle, source->match, tick, source->scratch);
    stream_put(&feed->stream,
               &(Message){.type = MESSAGE_SNAPSHOT, .snapshot = blob_of(source->scratch)});
    if (!feed->streaming) {
        feed->reliable_tick = source->chronicle->tick;
    }
    feed->streaming = true;
    feed->wants_snapshot = false;
    feed->next_snapshot_time = source->now + SNAPSHOT_GAP_SECONDS;
}

static void send_batches(Feed *feed, const FeedSource *source)
{
    uint32_t fewest = source->round_is_over ? 1 : FRAMES_A_BATCH;
    while (source->chronicle->tick - feed->reliable_tick >= fewest) {
        Message message = {.type = MESSAGE_FRAMES};
        uint32_t count = u32_min(source->chronicle->tick - feed->reliable_tick, FRAMES_A_BATCH);
        chronicle_read_frames(source->chronicle, feed->reliable_tick, count, &message.frames);
        message_send(&message, source->transport, feed->link, CHANNEL_RELIABLE, source->scratch);
        feed->reliable_tick += count;
    }
}

// Sends up to `count` frames that end at `end_tick`: the newest that fit in one datagram.
static void send_fast(Feed *feed, const FeedSource *source, uint32_t end_tick, uint32_t count)
{
    Message message = {.type = MESSAGE_FRAMES};
    message.frames.echo = feed->echo;
    message.frames.echo.held = protocol_stamp(source->now) - protocol_stamp(feed->echo_time);
    do {
        chronicle_read_frames(source->chronicle, end_tick - count, count, &message.frames);
        source->scratch->size = 0;
        message_write(&message, source->scratch);
    } while (source->scratch->size > FAST_PACKET_LIMIT && count-- > 0);
    source->transport->send(source->transport, feed->link, CHANNEL_FAST, source->scratch->data,
                            source->scratch->size);
    feed->next_heartbeat_time = source->now + HEARTBEAT_SECONDS;
}

// A host that sealed several frames at once needs several packets, or they would leave a gap.
static void send_newest(Feed *feed, const FeedSource *source)
{
    const uint32_t most_packets = 4;
    uint32_t tick = source->chronicle->tick;
    uint32_t unsent = u32_min(tick - feed->fast_tick, most_packets * FAST_FRAMES_A_PACKET);
    for (uint32_t packets = (unsent + FAST_FRAMES_A_PACKET - 1) / FAST_FRAMES_A_PACKET; packets > 0;
         packets--) {
        uint32_t end_tick = tick - (packets - 1) * FAST_FRAMES_A_PACKET;
        send_fast(feed, source, end_tick, u32_min(end_tick, FAST_FRAMES_A_PACKET));
    }
    feed->fast_tick = tick;
}

static void follow_round(Feed *feed, const FeedSource *source, double silence)
{
    Transport *transport = source->transport;
    const Chronicle *chronicle = source->chronicle;
    if (silence > STALL_SECONDS ||
        transport->backlog(transport, feed->link, CHANNEL_RELIABLE) > FRAME_BACKLOG_LIMIT_BYTES) {
        feed->streaming = false;
        return;
    }
    feed->streaming &= chronicle->tick - feed->reliable_tick <= CHRONICLE_FRAMES;
    if (feed->switches != chronicle->switches) {
        feed->switches = chronicle->switches;
        stream_put(&feed->stream,
                   &(Message){.type = MESSAGE_DEFINITIONS, .definitions = chronicle->data});
    }
    if ((feed->wants_snapshot || !feed->streaming) && stream_is_empty(&feed->stream) &&
        source->now >= feed->next_snapshot_time) {
        send_snapshot(feed, source);
    }
    if (!feed->streaming) {
        return;
    }
    send_newest(feed, source);
    send_batches(feed, source);
    if (source->round_is_over && !feed->told_round_over) {
        feed->told_round_over = true;
        stream_put(&feed->stream,
                   &(Message){.type = MESSAGE_ROUND_OVER, .final_tick = chronicle->tick});
    }
}

void feed_update(Feed *feed, const FeedSource *source, double silence)
{
    stream_send(&feed->stream, source->transport, feed->link);
    if (feed->follows) {
        follow_round(feed, source, silence);
        stream_send(&feed->stream, source->transport, feed->link);
    }
    if (source->now >= feed->next_heartbeat_time) {
        send_fast(feed, source, source->chronicle->tick, 0);
    }
}

bool feed_is_complete(const Feed *feed)
{
    return !feed->follows || feed->told_round_over;
}
