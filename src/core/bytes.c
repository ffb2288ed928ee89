#include "core/bytes.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "core/assert.h"
#include "core/memory.h"
#include "core/text.h"

void bytes_free(Bytes *bytes)
{
    memory_free(bytes->data);
    *bytes = (Bytes){0};
}

void bytes_reserve(Bytes *bytes, size_t size)
{
    MEMORY_RESERVE(MEMORY_BYTES, bytes->data, bytes->size + size);
}

uint8_t *bytes_extend(Bytes *bytes, size_t size)
{
    bytes_reserve(bytes, size);
    bytes->size += size;
    return bytes->data + bytes->size - size;
}

void bytes_write(Bytes *bytes, const void *data, size_t size)
{
    if (size > 0) {
        memcpy(bytes_extend(bytes, size), data, size);
    }
}

static void write_integer(Bytes *bytes, uint64_t value, size_t size)
{
    uint8_t *place = bytes_extend(bytes, size);
    for (size_t i = 0; i < size; i++) {
        place[i] = (uint8_t)(value >> (8 * i));
    }
}

void bytes_write_u8(Bytes *bytes, uint8_t value)
{
    write_integer(bytes, value, sizeof value);
}

void bytes_write_u32(Bytes *bytes, uint32_t value)
{
    write_integer(bytes, value, sizeof value);
}

void bytes_write_u64(Bytes *bytes, uint64_t value)
{
    write_integer(bytes, value, sizeof value);
}

void bytes_print(Bytes *bytes, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    // NOLINTNEXTLINE(clang-analyzer-valist.Uninitialized): it was started just above
    int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    ASSERT(length >= 0);
    size_t room = (size_t)length + 1;
    va_start(arguments, format);
    text_format_list((char *)bytes_extend(bytes, room), room, format, arguments);
    va_end(arguments);
    bytes->size--;
}

void bytes_write_varint(Bytes *bytes, uint64_t value)
{
    for (; value >= 0x80; value >>= 7U) {
        bytes_write_u8(bytes, (uint8_t)(value | 0x80U));
    }
    bytes_write_u8(bytes, (uint8_t)value);
}

void bytes_write_text(Bytes *bytes, const char *text)
{
    size_t length = strlen(text);
    bytes_write_varint(bytes, length);
    bytes_write(bytes, text, length);
}

ByteReader reader_over(const void *data, size_t size)
{
    return (ByteReader){.data = data ? data : "", .size = size};
}

size_t reader_remaining(const ByteReader *reader)
{
    return reader->size - reader->offset;
}

bool reader_finished(const ByteReader *reader)
{
    return !reader->failed && reader_remaining(reader) == 0;
}

const uint8_t *reader_take(ByteReader *reader, size_t size)
{
    if (reader->failed || size > reader_remaining(reader)) {
        reader->failed = true;
        return NULL;
    }
    reader->offset += size;
    return reader->data + reader->offset - size;
}

static uint64_t read_integer(ByteReader *reader, size_t size)
{
    const uint8_t *place = reader_take(reader, size);
    uint64_t value = 0;
    for (size_t i = 0; place && i < size; i++) {
        value |= (uint64_t)place[i] << (8 * i);
    }
    return value;
}

uint8_t reader_u8(ByteReader *reader)
{
    return (uint8_t)read_integer(reader, sizeof(uint8_t));
}

uint32_t reader_u32(ByteReader *reader)
{
    return (uint32_t)read_integer(reader, sizeof(uint32_t));
}

uint64_t reader_u64(ByteReader *reader)
{
    return read_integer(reader, sizeof(uint64_t));
}

uint64_t reader_varint(ByteReader *reader)
{
    uint64_t value = 0;
    for (unsigned shift = 0; shift < 64; shift += 7) {
        uint8_t byte = reader_u8(reader);
        if (shift == 63 && byte > 1) {
            break;
        }
        value |= (uint64_t)(byte & 0x7FU) << shift;
        if (byte < 0x80) {
            return reader->failed ? 0 : value;
        }
    }
    reader->failed = true;
    return 0;
}

void reader_text(ByteReader *reader, char *buffer, size_t size)
{
    uint64_t length = reader_varint(reader);
    const uint8_t *text = length < size ? reader_take(reader, (size_t)length) : NULL;
    if (!text || memchr(text, 0, (size_t)length)) {
        reader->failed = true;
        buffer[0] = '\0';
        return;
    }
    memcpy(buffer, text, (size_t)length);
    buffer[length] = '\0';
}
