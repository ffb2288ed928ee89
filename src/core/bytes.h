// Writing and reading little-endian binary data.
//
// A reader never leaves its buffer: past the end, or on a malformed value, it gives zeros and sets
// `failed`, so a caller can read a whole message and check once.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "core/error.h"

// A growing buffer. Zero is an empty one; set `size` to 0 to reuse its memory.
typedef struct Bytes {
    uint8_t *data;
    size_t size;
} Bytes;

typedef struct ByteReader {
    const uint8_t *data; // borrowed
    size_t size;
    size_t offset;
    bool failed;
} ByteReader;

void bytes_free(Bytes *bytes);

// Makes room for so many more at once, which saves growing in steps.
void bytes_reserve(Bytes *bytes, size_t size);

// Adds `size` bytes to the end, for the caller to fill.
uint8_t *bytes_extend(Bytes *bytes, size_t size);

void bytes_write(Bytes *bytes, const void *data, size_t size);
void bytes_write_u8(Bytes *bytes, uint8_t value);
void bytes_write_u32(Bytes *bytes, uint32_t value);
void bytes_write_u64(Bytes *bytes, uint64_t value);

// Adds text as printf would make it, followed by a zero that `size` does not count.
PRINTF_LIKE(2, 3) void bytes_print(Bytes *bytes, const char *format, ...);

// Seven bits a byte, so that small values are short.
void bytes_write_varint(Bytes *bytes, uint64_t value);
void bytes_write_text(Bytes *bytes, const char *text);

ByteReader reader_over(const void *data, size_t size);
size_t reader_remaining(const ByteReader *reader);

// True if everything was read, and nothing was missing.
bool reader_finished(const ByteReader *reader);

// The next `size` bytes where they lie, or NULL if there are not so many.
const uint8_t *reader_take(ByteReader *reader, size_t size);

uint8_t reader_u8(ByteReader *reader);
uint32_t reader_u32(ByteReader *reader);
uint64_t reader_u64(ByteReader *reader);
uint64_t reader_varint(ByteReader *reader);

// Fails on text that does not fit the buffer or that holds a zero.
void reader_text(ByteReader *reader, char *buffer, size_t size);
