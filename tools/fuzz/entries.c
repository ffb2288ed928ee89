#include "tools/fuzz/entries.h"

#include <string.h>

#include "core/memory.h"
#include "core/random.h"
#include "tools/fuzz/harness.h"

enum {
    MOST_GROWTH_BYTES = 64,
    MOST_KINDS = 16
};

// The rest of the mutations change the entry's data.
static const double REMOVING_SHARE = 0.05;
static const double REPEATING_SHARE = 0.1;
static const double RELABELLING_SHARE = 0.05;
static const double RENUMBERING_SHARE = 0.15;

void entry_write(Bytes *bytes, Entry entry)
{
    bytes_write_u8(bytes, entry.kind);
    bytes_write_u32(bytes, entry.numbers[0]);
    bytes_write_u32(bytes, entry.numbers[1]);
    bytes_write_u32(bytes, (uint32_t)entry.size);
    bytes_write(bytes, entry.data, entry.size);
}

bool entry_read(ByteReader *reader, Entry *entry)
{
    entry->kind = reader_u8(reader);
    entry->numbers[0] = reader_u32(reader);
    entry->numbers[1] = reader_u32(reader);
    entry->size = reader_u32(reader);
    entry->data = reader_take(reader, entry->size);
    return !reader->failed;
}

uint8_t *entry_isolate(Entry entry, uint8_t *previous)
{
    memory_free(previous);
    return memory_duplicate(MEMORY_TOOLS, entry.data, entry.size, 1);
}

// 0 unless the bytes are exactly a row of entries.
static uint32_t count_entries(ByteReader reader)
{
    uint32_t count = 0;
    Entry entry;
    while (reader_remaining(&reader) > 0 && entry_read(&reader, &entry)) {
        count++;
    }
    return reader.failed ? 0 : count;
}

static Entry entry_at(ByteReader reader, uint32_t index)
{
    Entry entry;
    for (uint32_t i = 0; i <= index; i++) {
        entry_read(&reader, &entry);
    }
    return entry;
}

static void write_mutated(Bytes *bytes, Entry entry, Entry other, Random *random)
{
    if (random_chance(random, REMOVING_SHARE)) {
        return;
    }
    Bytes data = {0};
    if (random_chance(random, REPEATING_SHARE)) {
        entry_write(bytes, other);
    } else if (random_chance(random, RELABELLING_SHARE)) {
        entry.kind = (uint8_t)random_below(random, MOST_KINDS);
    } else if (entry.size == 0 || random_chance(random, RENUMBERING_SHARE)) {
        uint32_t *number = &entry.numbers[random_below(random, COUNT_OF(entry.numbers))];
        LLVMFuzzerMutate((uint8_t *)number, sizeof(*number), sizeof(*number));
    } else {
        bytes_write(&data, entry.data, entry.size);
        bytes_extend(&data, MOST_GROWTH_BYTES);
        entry.size = LLVMFuzzerMutate(data.data, entry.size, data.size);
        entry.data = data.data;
    }
    entry_write(bytes, entry);
    bytes_free(&data);
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed)
{
    ByteReader reader = reader_over(data, size);
    uint32_t count = count_entries(reader);
    if (count == 0) {
        return LLVMFuzzerMutate(data, size, room);
    }
    Random random = random_seeded(seed, 0);
    Entry other = entry_at(reader, random_below(&random, count));
    uint32_t picked = random_below(&random, count);
    Bytes mutated = {0};
    Entry entry;
    for (uint32_t i = 0; entry_read(&reader, &entry); i++) {
        if (i == picked) {
            write_mutated(&mutated, entry, other, &random);
        } else {
            entry_write(&mutated, entry);
        }
    }
    if (mutated.size > 0 && mutated.size <= room) {
        size = mutated.size;
        memcpy(data, mutated.data, size);
    }
    bytes_free(&mutated);
    return size;
}
