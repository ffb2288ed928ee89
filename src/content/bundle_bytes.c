// A bundle as bytes: a count, then for each file its kind, its name and its text.
#include "content/bundle.h"

enum {
    MOST_FILES = 100000
};

static bool is_written(const Source *source, bool with_scenarios)
{
    return with_scenarios || (source->kind != SOURCE_SCENARIO && source->kind != SOURCE_CAMPAIGN);
}

void bundle_write(const Bundle *bundle, bool with_scenarios, Bytes *bytes)
{
    size_t count = 0;
    for (size_t i = 0; i < bundle->count; i++) {
        count += is_written(&bundle->sources[i], with_scenarios);
    }
    bytes_write_varint(bytes, count);
    for (size_t i = 0; i < bundle->count; i++) {
        const Source *source = &bundle->sources[i];
        if (is_written(source, with_scenarios)) {
            bytes_write_u8(bytes, (uint8_t)source->kind);
            bytes_write_text(bytes, source->name);
            bytes_write_varint(bytes, source->bytes.size);
            bytes_write(bytes, source->bytes.data, source->bytes.size);
        }
    }
}

static bool read_source(Bundle *bundle, ByteReader *reader)
{
    uint8_t kind = reader_u8(reader);
    char name[NAME_SIZE];
    char printable[NAME_SIZE];
    reader_text(reader, name, sizeof name);
    text_copy_printable(printable, sizeof printable, name);
    uint64_t size = reader_varint(reader);
    if (kind >= SOURCE_KIND_COUNT || !text_equal(name, printable) || size > JSON_MAX_BYTES) {
        return false;
    }
    const uint8_t *text = reader_take(reader, (size_t)size);
    if (reader->failed) {
        return false;
    }
    bundle_add_source(bundle, source_make(kind, name, text, (size_t)size));
    return true;
}

bool bundle_read(Bundle *bundle, ByteReader *reader, Error *error)
{
    *bundle = (Bundle){0};
    uint64_t count = reader_varint(reader);
    if (count > MOST_FILES) {
        return FAIL(error, "the data holds more files than the limit of %d", MOST_FILES);
    }
    bool whole = !reader->failed;
    while (whole && bundle->count < count) {
        whole = read_source(bundle, reader);
    }
    if (!whole) {
        error_set(error, "the data is damaged or cut short at file %zu", bundle->count + 1);
        bundle_free(bundle);
    }
    return whole;
}
