#include "content/json/json_encoding.h"

#include <string.h>

#include "core/assert.h"

enum {
    BYTE_ORDER_MARK = 0xFEFF,
    NEVER_IN_UTF8 = 0xFF,
    HIGH_SURROGATES = 0xD800,
    LOW_SURROGATES = 0xDC00,
    SURROGATES_END = 0xE000,
    UNICODE_END = 0x110000
};

typedef struct Encoding {
    size_t width; // bytes in a code unit
    bool big_endian;
} Encoding;

static uint32_t unit_at(const uint8_t *bytes, Encoding encoding)
{
    uint32_t unit = 0;
    for (size_t i = 0; i < encoding.width; i++) {
        unit = unit << 8U | bytes[encoding.big_endian ? i : encoding.width - 1 - i];
    }
    return unit;
}

// JSON starts with an ASCII character, so its zero bytes give the encoding away even with no mark.
static Encoding detect_encoding(const uint8_t *bytes, size_t size)
{
    static const Encoding wide[] = {{4, false}, {4, true}, {2, false}, {2, true}};
    for (size_t i = 0; i < COUNT_OF(wide); i++) {
        uint32_t first = size >= wide[i].width ? unit_at(bytes, wide[i]) : 0;
        if (first == BYTE_ORDER_MARK || (first > 0 && first < 0x80)) {
            return wide[i];
        }
    }
    return (Encoding){1, false};
}

static void write_character(Bytes *text, uint32_t character)
{
    static const uint8_t lead_by_followers[] = {0x00, 0xC0, 0xE0, 0xF0};
    if (character >= UNICODE_END || (character >= HIGH_SURROGATES && character < SURROGATES_END)) {
        bytes_write_u8(text, NEVER_IN_UTF8);
        return;
    }
    uint32_t followers = character < 0x80 ? 0 : character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
    bytes_write_u8(text, (uint8_t)(lead_by_followers[followers] | character >> (6 * followers)));
    while (followers-- > 0) {
        bytes_write_u8(text, (uint8_t)(0x80U | ((character >> (6 * followers)) & 0x3FU)));
    }
}

static void decode_wide(const uint8_t *bytes, size_t size, Encoding encoding, Bytes *text)
{
    size_t offset = unit_at(bytes, encoding) == BYTE_ORDER_MARK ? encoding.width : 0;
    while (offset + encoding.width <= size) {
        uint32_t character = unit_at(bytes + offset, encoding);
        offset += encoding.width;
        bool high = character >= HIGH_SURROGATES && character < LOW_SURROGATES;
        uint32_t low =
            high && offset + encoding.width <= size ? unit_at(bytes + offset, encoding) : 0;
        if (low >= LOW_SURROGATES && low < SURROGATES_END) {
            character = 0x10000 + ((character - HIGH_SURROGATES) << 10U) + (low - LOW_SURROGATES);
            offset += encoding.width;
        }
        write_character(text, character);
    }
    if (offset < size) {
        bytes_write_u8(text, NEVER_IN_UTF8);
    }
}

void json_decode(const uint8_t *bytes, size_t size, Bytes *text)
{
    Encoding encoding = detect_encoding(bytes, size);
    if (encoding.width > 1) {
        decode_wide(bytes, size, encoding, text);
    } else if (size > 0) {
        size_t mark = size >= 3 && memcmp(bytes, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
        bytes_write(text, bytes + mark, size - mark);
    }
    bytes_write_u8(text, 0);
    text->size--;
}
