#include "net/wire/bulk_stream.h"

#include <string.h>

enum {
    PIECE_BYTES = 1100,
    IN_FLIGHT_BYTES = 32 << 10, // half of ENet's window
    LENGTH_BYTES = sizeof(uint32_t)
};

void bulk_stream_free(BulkStream *stream)
{
    bytes_free(&stream->bytes);
    *stream = (BulkStream){0};
}

bool bulk_stream_is_empty(const BulkStream *stream)
{
    return stream->done == stream->bytes.size;
}

// Only when that is at least half of it, so that each byte moves a few times at most.
static void forget_what_is_done(BulkStream *stream)
{
    size_t left = stream->bytes.size - stream->done;
    if (stream->done > 0 && stream->done >= left) {
        memmove(stream->bytes.data, stream->bytes.data + stream->done, left);
        stream->bytes.size = left;
        stream->done = 0;
    }
}

void bulk_stream_put(BulkStream *stream, Message *message)
{
    forget_what_is_done(stream);
    size_t start = stream->bytes.size;
    bytes_write_u32(&stream->bytes, 0);
    message_write(message, &stream->bytes);
    uint32_t length = (uint32_t)(stream->bytes.size - start - LENGTH_BYTES);
    memcpy(stream->bytes.data + start, &length, LENGTH_BYTES);
    if (stream->bytes.size - stream->done > BULK_STREAM_LIMIT_BYTES) {
        stream->bytes.size = start;
        stream->overflowed = true;
    }
}

void bulk_stream_send(BulkStream *stream, Transport *transport, uint32_t link)
{
    while (!bulk_stream_is_empty(stream) &&
           transport->backlog(transport, link, CHANNEL_BULK) < IN_FLIGHT_BYTES) {
        size_t left = stream->bytes.size - stream->done;
        size_t size = left < PIECE_BYTES ? left : PIECE_BYTES;
        transport->send(transport, link, CHANNEL_BULK, stream->bytes.data + stream->done, size);
        stream->done += size;
    }
}

void bulk_stream_append(BulkStream *stream, Blob piece)
{
    forget_what_is_done(stream);
    stream->overflowed |= stream->bytes.size - stream->done + piece.size > BULK_STREAM_LIMIT_BYTES;
    if (!stream->overflowed) {
        bytes_write(&stream->bytes, piece.data, piece.size);
    }
}

bool bulk_stream_take(BulkStream *stream, Blob *message)
{
    if (bulk_stream_is_empty(stream)) {
        return false;
    }
    ByteReader reader =
        reader_over(stream->bytes.data + stream->done, stream->bytes.size - stream->done);
    message->size = reader_u32(&reader);
    message->data = reader_take(&reader, message->size);
    stream->overflowed |= message->size > BULK_STREAM_LIMIT_BYTES;
    stream->done += reader.failed ? 0 : reader.offset;
    return !reader.failed;
}
