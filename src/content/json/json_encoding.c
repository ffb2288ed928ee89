#include "content/json/json_encoding.h"

#include <string.h>

#include "content/json/json_tokens.h"
#include "core/system/system.h"

typedef struct Encoding {
    const char *name; // for system_decode; NULL for UTF-8, which needs no converting
    const char *mark;
    size_t mark_size;
} Encoding;

// The first whose mark starts the file is the one.
static const Encoding ENCODINGS[] = {
    {"UTF-32LE", "\xFF\xFE\0\0", 4}, {"UTF-32BE", "\0\0\xFE\xFF", 4}, {"UTF-16LE", "\xFF\xFE", 2},
    {"UTF-16BE", "\xFE\xFF", 2},     {NULL, "\xEF\xBB\xBF", 3},       {NULL, "", 0},
};

// On failure, `text` holds all that came before the damage.
static bool convert(const char *encoding, const uint8_t *bytes, size_t size, Bytes *text)
{
    size_t room = 2 * size + 1;
    size_t length = 0;
    bool whole = system_decode(encoding, bytes, size, (char *)bytes_extend(text, room), &length);
    text->size -= room - length;
    return whole;
}

bool json_decode(const char *path, const uint8_t *bytes, size_t size, Bytes *text,
                 Diagnostics *diagnostics)
{
    const Encoding *encoding = ENCODINGS;
    while (encoding->mark_size > size ||
           (size > 0 && memcmp(bytes, encoding->mark, encoding->mark_size) != 0)) {
        encoding++;
    }
    if (encoding->mark_size == 0 && size >= 2 && memchr(bytes, 0, 2)) {
        diagnostics_add(diagnostics, SEVERITY_ERROR, path, (Position){1, 1},
                        "the file holds zero bytes, as UTF-16 and UTF-32 do, but has no byte order "
                        "mark; save it as UTF-8");
        return false;
    }
    bool whole = true;
    size -= encoding->mark_size;
    if (encoding->name) {
        whole = convert(encoding->name, bytes + encoding->mark_size, size, text);
    } else if (size > 0) {
        bytes_write(text, bytes + encoding->mark_size, size);
    }
    bytes_write_u8(text, 0);
    text->size--;
    if (!whole) {
        Cursor cursor = {.text = (char *)text->data, .size = text->size, .position = {1, 1}};
        while (!cursor_at_end(&cursor)) {
            cursor_advance(&cursor);
        }
        diagnostics_add(diagnostics, SEVERITY_ERROR, path, cursor.position,
                        "the bytes here cannot be read as %s, which the file's byte order mark "
                        "names; save it as UTF-8",
                        encoding->name);
    }
    return whole;
}
