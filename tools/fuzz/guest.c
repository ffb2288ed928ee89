// A guest, given anything by its host. An input is a packet log.
#include <zstd.h>

#include "net/wire/compression.h"
#include "tools/fuzz/harness.h"
#include "tools/fuzz/packet_log.h"

// The linker sends the packing of the seeds' snapshots here. At zstd's lowest level their bytes
// stay as they are, so a mutated one still unpacks. Data files have a target of their own.
// NOLINTBEGIN(*-reserved-identifier, cert-dcl*, readability-identifier-naming)
void __wrap_compress_bytes(Blob plain, Bytes *packed);

void __wrap_compress_bytes(Blob plain, Bytes *packed)
{
    size_t room = ZSTD_compressBound(plain.size);
    packed->size = 0;
    uint8_t *place = bytes_extend(packed, room);
    packed->size = ZSTD_compress(place, room, plain.data, plain.size, ZSTD_minCLevel());
}
// NOLINTEND(*-reserved-identifier, cert-dcl*, readability-identifier-naming)

void fuzz_prepare(void)
{
    packet_log_add_seeds(false);
}

void fuzz_try(const uint8_t *data, size_t size)
{
    JoinOptions options = {.address = "the packet log",
                           .rollback_limit = UINT32_MAX,
                           .transport = packet_log_open(data, size, 1)};
    Error error;
    Session *session = session_join(&options, &error);
    fuzz_require(session != NULL, &error);
    packet_log_play(options.transport, session);
}
