// Messages of any size from a host to one guest, in order on the bulk channel. They leave only as
// fast as they arrive, because all channels share one window and frames must not wait behind them.
#pragma once

#include "net/wire/protocol.h"

enum {
    STREAM_LIMIT_BYTES = 64 << 20 // waiting at either end
};

// Zero is an empty one, for either end. Each message is led by its length.
typedef struct Stream {
    Bytes bytes;
    size_t done; // how many have been sent, or taken
    bool overflowed;
} Stream;

void stream_free(Stream *stream);
bool stream_is_empty(const Stream *stream);

// The host's end. A message that does not fit is lost, and the stream has then overflowed.
void stream_put(Stream *stream, Message *message);
void stream_send(Stream *stream, Transport *transport, uint32_t link);

// The guest's end. What `take` gives lasts until the next `append`.
void stream_append(Stream *stream, Blob piece);
bool stream_take(Stream *stream, Blob *message);
