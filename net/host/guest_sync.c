#include "net/host/guest_sync.h"

enum {
    FRAME_BACKLOG_LIMIT_BYTES = 48 << 10
};

static const double STALL_SECONDS = 2;
static const double SNAPSHOT_GAP_SECONDS = 0.5; // so that no guest can keep the host packing
static const double HEARTBEAT_SECONDS = 0.1;

void guest_sync_follow(GuestSync *sync, const RoundHistory *history, uint32_t seat)
{
    Message message = {.type = MESSAGE_ROUND, .round = history->round};
    message.round.seat = seat;
    bulk_stream_put(&sync->stream, &message);
    *sync = (GuestSync){.link = sync->link, .stream = sync->stream, .follows = true};
}

void guest_sync_ask_for_snapshot(GuestSync *sync, uint32_t tick)
{
    sync->wants_snapshot = true;
    sync->wanted_tick = tick;
}

void guest_sync_note_stamp(GuestSync *sync, uint32_t stamp, double position, double now)
{
    uint32_t steps = (uint32_t)(int64_t)(position * POSITION_STEPS_PER_TICK);
    sync->echo = (Echo){.present = true, .stamp = stamp, .position = steps};
    sync->echo_time = now;
}

static void send_snapshot(GuestSync *sync, const GuestSyncSource *source)
{
    uint32_t tick = sync->streaming ? sync->wanted_tick : 0;
    round_history_pack_state(source->history, source->match, tick, source->scratch);
    bulk_stream_put(&sync->stream,
                    &(Message){.type = MESSAGE_SNAPSHOT, .snapshot = blob_of(source->scratch)});
    if (!sync->streaming) {
        sync->reliable_tick = source->history->tick;
    }
    sync->streaming = true;
    sync->wants_snapshot = false;
    sync->next_snapshot_time = source->now + SNAPSHOT_GAP_SECONDS;
}

static void send_batches(GuestSync *sync, const GuestSyncSource *source)
{
    uint32_t fewest = source->round_is_over ? 1 : FRAMES_PER_BATCH;
    while (source->history->tick - sync->reliable_tick >= fewest) {
        Message message = {.type = MESSAGE_FRAMES};
        uint32_t count = u32_min(source->history->tick - sync->reliable_tick, FRAMES_PER_BATCH);
        round_history_read_frames(source->history, sync->reliable_tick, count, &message.frames);
        message_send(&message, source->transport, sync->link, CHANNEL_RELIABLE, source->scratch);
        sync->reliable_tick += count;
    }
}

// Sends up to `count` frames that end at `end_tick`: the newest that fit in one datagram.
static void send_fast(GuestSync *sync, const GuestSyncSource *source, uint32_t end_tick,
                      uint32_t count)
{
    Message message = {.type = MESSAGE_FRAMES};
    message.frames.echo = sync->echo;
    message.frames.echo.held = protocol_stamp(source->now) - protocol_stamp(sync->echo_time);
    do {
        round_history_read_frames(source->history, end_tick - count, count, &message.frames);
        source->scratch->size = 0;
        message_write(&message, source->scratch);
    } while (source->scratch->size > FAST_PACKET_LIMIT && count-- > 0);
    source->transport->send(source->transport, sync->link, CHANNEL_FAST, source->scratch->data,
                            source->scratch->size);
    sync->next_heartbeat_time = source->now + HEARTBEAT_SECONDS;
}

// A host that sealed several frames at once needs several packets, or they would leave a gap.
static void send_newest(GuestSync *sync, const GuestSyncSource *source)
{
    const uint32_t most_packets = 4;
    uint32_t tick = source->history->tick;
    uint32_t unsent = u32_min(tick - sync->fast_tick, most_packets * FAST_FRAMES_PER_PACKET);
    for (uint32_t packets = (unsent + FAST_FRAMES_PER_PACKET - 1) / FAST_FRAMES_PER_PACKET;
         packets > 0; packets--) {
        uint32_t end_tick = tick - (packets - 1) * FAST_FRAMES_PER_PACKET;
        send_fast(sync, source, end_tick, u32_min(end_tick, FAST_FRAMES_PER_PACKET));
    }
    sync->fast_tick = tick;
}

static void follow_round(GuestSync *sync, const GuestSyncSource *source, double silence)
{
    Transport *transport = source->transport;
    const RoundHistory *history = source->history;
    if (silence > STALL_SECONDS ||
        transport->backlog(transport, sync->link, CHANNEL_RELIABLE) > FRAME_BACKLOG_LIMIT_BYTES) {
        sync->streaming = false;
        return;
    }
    sync->streaming &= history->tick - sync->reliable_tick <= ROUND_HISTORY_FRAMES;
    if (sync->switches != history->switches) {
        sync->switches = history->switches;
        bulk_stream_put(&sync->stream,
                        &(Message){.type = MESSAGE_DEFINITIONS, .definitions = history->data});
    }
    if ((sync->wants_snapshot || !sync->streaming) && bulk_stream_is_empty(&sync->stream) &&
        source->now >= sync->next_snapshot_time) {
        send_snapshot(sync, source);
    }
    if (!sync->streaming) {
        return;
    }
    send_newest(sync, source);
    send_batches(sync, source);
    if (source->round_is_over && !sync->told_round_over) {
        sync->told_round_over = true;
        bulk_stream_put(&sync->stream,
                        &(Message){.type = MESSAGE_ROUND_OVER, .final_tick = history->tick});
    }
}

void guest_sync_update(GuestSync *sync, const GuestSyncSource *source, double silence)
{
    bulk_stream_send(&sync->stream, source->transport, sync->link);
    if (sync->follows) {
        follow_round(sync, source, silence);
        bulk_stream_send(&sync->stream, source->transport, sync->link);
    }
    if (source->now >= sync->next_heartbeat_time) {
        send_fast(sync, source, source->history->tick, 0);
    }
}

bool guest_sync_is_complete(const GuestSync *sync)
{
    return !sync->follows || sync->told_round_over;
}
