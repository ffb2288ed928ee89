#include "net/wire/compression.h"

#include <zstd.h>

enum {
    COMPRESSION_LEVEL = 1, // a host packs between two ticks
    UNPACKED_LIMIT_BYTES = 256 << 20
};

void compress_bytes(Blob plain, Bytes *packed)
{
    size_t room = ZSTD_compressBound(plain.size);
    packed->size = 0;
    uint8_t *place = bytes_extend(packed, room);
    packed->size = ZSTD_compress(place, room, plain.data, plain.size, COMPRESSION_LEVEL);
    ASSERT(!ZSTD_isError(packed->size));
}

bool decompress_bytes(Blob packed, Bytes *plain, Error *error)
{
    unsigned long long size = ZSTD_getFrameContentSize(packed.data, packed.size);
    if (size == 0 || size > UNPACKED_LIMIT_BYTES) {
        return FAIL(error, "it is damaged, or larger than %d MB", UNPACKED_LIMIT_BYTES >> 20);
    }
    plain->size = 0;
    uint8_t *place = bytes_extend(plain, (size_t)size);
    return ZSTD_decompress(place, (size_t)size, packed.data, packed.size) == size ||
           FAIL(error, "it is damaged");
}

void compress_content(const Content *content, Bytes *packed)
{
    Bytes plain = {0};
    bundle_write(&content->bundle, true, &plain);
    compress_bytes(blob_of(&plain), packed);
    bytes_free(&plain);
}

Content *decompress_content(Blob packed, uint32_t number, Error *error)
{
    Bytes plain = {0};
    Bundle bundle = {0};
    Content *content = NULL;
    if (decompress_bytes(packed, &plain, error)) {
        ByteReader reader = reader_over(plain.data, plain.size);
        if (bundle_read(&bundle, &reader, error)) {
            content = excerpt_load(&bundle);
            content->definitions->number = number;
        }
    }
    bytes_free(&plain);
    return content;
}
