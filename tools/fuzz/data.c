// Data files: whatever loads must also start and step. An input is a row of files, each a byte for
// its kind, a line with its name, its text and a zero, so that a mutation can change its length.
#include <string.h>

#include "content/excerpt.h"
#include "match/match.h"
#include "tools/fuzz/harness.h"

enum {
    LARGEST_SEED_BYTES = 48 << 10,
    MOST_SHIPS_STEPPED = 64, // a larger battle is only slower
    TICKS_STEPPED = 3
};

static void write_files(const Bundle *bundle, Bytes *bytes)
{
    for (const Source *file = bundle->sources; file < bundle->sources + bundle->count; file++) {
        bytes_print(bytes, "%c%s\n", 'A' + (int)file->kind, file->name);
        bytes_write(bytes, file->bytes.data, file->bytes.size);
        bytes_write_u8(bytes, 0);
    }
}

void fuzz_prepare(void)
{
    Content *content = fuzz_load_shipped(NULL, NULL);
    for (size_t i = 0; i < content->bundle.count; i++) {
        const Source *source = &content->bundle.sources[i];
        Bundle needs = fuzz_bundle_needs(content, source->kind, source->name);
        Bytes seed = {0};
        write_files(&needs, &seed);
        if (seed.size <= LARGEST_SEED_BYTES) {
            fuzz_add_seed(&seed);
        }
        // The same files as a host would send them.
        seed.size = 0;
        bundle_write(&needs, true, &seed);
        if (source->kind == SOURCE_PILOT) {
            fuzz_add_seed(&seed);
        }
        bytes_free(&seed);
        bundle_free(&needs);
    }
    content_destroy(content);
}

// Takes the bytes up to `ending`, or else all that are left, and passes over the ending.
static ByteReader take_until(ByteReader *reader, uint8_t ending)
{
    const uint8_t *start = reader->data + reader->offset;
    const uint8_t *end = memchr(start, ending, reader_remaining(reader));
    size_t size = end ? (size_t)(end - start) : reader_remaining(reader);
    reader_take(reader, size + (end != NULL));
    return reader_over(start, size);
}

static Bundle read_files(ByteReader reader)
{
    Bundle bundle = {0};
    while (reader_remaining(&reader) > 0) {
        SourceKind kind = (uint8_t)(reader_u8(&reader) - 'A') % SOURCE_KIND_COUNT;
        ByteReader line = take_until(&reader, '\n');
        ByteReader text = take_until(&reader, 0);
        char path[NAME_SIZE];
        char name[NAME_SIZE];
        text_format(path, sizeof path, "%.*s.json", (int)line.size, (const char *)line.data);
        if (source_name_of(path, name)) {
            bundle_add_source(&bundle, source_make(kind, name, text.data, text.size));
        }
    }
    return bundle;
}

static void play(const Content *content, const Scenario *scenario)
{
    uint64_t ships = 0;
    for (uint32_t i = 0; i < scenario->ship_count; i++) {
        ships += scenario->ships[i].count;
    }
    Error error;
    MatchSetup setup = {.definitions = content->definitions, .scenario = scenario};
    setup.definitions = excerpt_definitions(content, &setup);
    Match *match = ships <= MOST_SHIPS_STEPPED ? match_create(&setup, &error) : NULL;
    definitions_release(setup.definitions);
    for (int tick = 0; match && tick < TICKS_STEPPED; tick++) {
        match_step(match, &(Frame){0});
        fuzz_require(match_validate(match, &error), &error);
    }
    if (match) {
        fuzz_look_at(match, 0);
    }
    match_destroy(match);
}

void fuzz_try(const uint8_t *data, size_t size)
{
    Bundle bundle = {0};
    ByteReader reader = reader_over(data, size);
    Error error;
    if (!bundle_read(&bundle, &reader, &error)) {
        bundle = read_files(reader_over(data, size));
    }
    Content *content = content_load(&bundle, LOAD_HIDDEN_TOO);
    for (uint32_t i = 0; i < content->scenario_count; i++) {
        play(content, &content->scenarios[i]);
    }
    content_destroy(content);
}
