// Messages of any size from a host to one guest, in order on the bulk channel. They leave only as
// fast as they arrive, because all channels share one window and frames must not wait behind them.
#pragma once

#include "net/wire/protocol.h"

enum {
    BULK_STREAM_LIMIT_BYTES = 64 << 20 // waiting at either end
};

// Zero is an empty one, for either end. Each message is led by its length.
typedef struct BulkStream {
    Bytes bytes;
    size_t done; // how many have been sent, or taken
    bool overflowed;
} BulkStream;

void bulk_stream_free(BulkStream *stream);
bool bulk_stream_is_empty(const BulkStream *stream);

// The host's end. A message that does not fit is lost, and the stream has then overflowed.
void bulk_stream_put(BulkStream *stream, Message *message);
void bulk_stream_send(BulkStream *stream, Transport *transport, uint32_t link);

// The guest's end. What `take` gives lasts until the next `append`.
void bulk_stream_append(BulkStream *stream, Blob piece);
bool bulk_stream_take(BulkStream *stream, Blob *message);
