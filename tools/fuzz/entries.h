// An input that is a row of entries, each with a length. A blind mutation that moved a byte would
// spoil all that follows, so a target that reads entries gets a mutator which changes one at a
// time.
#pragma once

#include "core/bytes.h"

// The kind and the numbers mean whatever the target likes.
typedef struct Entry {
    uint8_t kind;
    uint32_t numbers[2];
    const uint8_t *data; // borrowed
    size_t size;
} Entry;

void entry_write(Bytes *bytes, Entry entry);

// False if no whole entry is left.
bool entry_read(ByteReader *reader, Entry *entry);

// A copy in a block of just its size, so that reading past it is noticed. It frees `previous`.
uint8_t *entry_isolate(Entry entry, uint8_t *previous);
