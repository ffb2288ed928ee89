#include "core/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/assert.h"

bool text_is_continuation(char byte)
{
    return ((unsigned char)byte & 0xC0U) == 0x80U;
}

static void drop_split_character(char *text)
{
    size_t length = strlen(text);
    size_t start = length;
    while (start > 0 && text_is_continuation(text[start - 1])) {
        start--;
    }
    uint32_t character;
    if (start > 0 && text_decode(text + start - 1, length - start + 1, &character) == 0) {
        text[start - 1] = '\0';
    }
}

bool text_format_list(char *buffer, size_t size, const char *format, va_list arguments)
{
    ASSERT(size > 0);
    // NOLINTNEXTLINE(clang-analyzer-valist.Uninitialized): every caller has started the list
    int wanted = vsnprintf(buffer, size, format, arguments);
    ASSERT(wanted >= 0);
    if ((size_t)wanted < size) {
        return true;
    }
    drop_split_character(buffer);
    return false;
}

bool text_format(char *buffer, size_t size, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    bool whole = text_format_list(buffer, size, format, arguments);
    va_end(arguments);
    return whole;
}

bool text_append(char *buffer, size_t size, const char *format, ...)
{
    size_t used = strlen(buffer);
    va_list arguments;
    va_start(arguments, format);
    bool whole = text_format_list(buffer + used, size - used, format, arguments);
    va_end(arguments);
    return whole;
}

bool text_copy(char *buffer, size_t size, const char *text)
{
    return text_format(buffer, size, "%s", text);
}

size_t text_decode(const char *text, size_t length, uint32_t *character)
{
    static const uint32_t smallest_by_size[] = {0, 0, 0x80, 0x800, 0x10000};
    if (length == 0) {
        return 0;
    }
    uint32_t value = (unsigned char)text[0];
    if (value < 0x80) {
        *character = value;
        return 1;
    }
    size_t size = value >= 0xF0 ? 4 : value >= 0xE0 ? 3 : 2;
    if (value < 0xC0 || value > 0xF4 || size > length) {
        return 0;
    }
    value &= 0xFFU >> (size + 1);
    for (size_t i = 1; i < size; i++) {
        if (!text_is_continuation(text[i])) {
            return 0;
        }
        value = value << 6U | ((unsigned char)text[i] & 0x3FU);
    }
    bool surrogate = value >= 0xD800 && value <= 0xDFFF;
    if (value < smallest_by_size[size] || value > 0x10FFFF || surrogate) {
        return 0;
    }
    *character = value;
    return size;
}

uint32_t text_next(const char **cursor)
{
    if (**cursor == '\0') {
        return 0;
    }
    uint32_t character = TEXT_REPLACEMENT_CHARACTER;
    // The final zero continues no character, so decoding stops there by itself.
    size_t size = text_decode(*cursor, SIZE_MAX, &character);
    *cursor += size > 0 ? size : 1;
    return character;
}

static bool is_printable(uint32_t character)
{
    bool control = character < 0x20 || (character >= 0x7F && character < 0xA0);
    bool separator_or_override = character >= 0x2028 && character <= 0x202E;
    bool isolate = character >= 0x2066 && character <= 0x2069;
    return !control && !separator_or_override && !isolate &&
           character != TEXT_REPLACEMENT_CHARACTER;
}

void text_copy_printable(char *buffer, size_t size, const char *text)
{
    ASSERT(size > 0);
    size_t used = 0;
    while (*text != '\0') {
        const char *start = text;
        if (!is_printable(text_next(&text))) {
            continue;
        }
        size_t length = (size_t)(text - start);
        if (used + length >= size) {
            break;
        }
        memmove(buffer + used, start, length);
        used += length;
    }
    buffer[used] = '\0';
}

bool text_equal(const char *a, const char *b)
{
    return strcmp(a, b) == 0;
}

char text_lower_case(char letter)
{
    return (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
}

bool text_equal_but_for_case(const char *a, const char *b)
{
    for (; text_lower_case(*a) == text_lower_case(*b); a++, b++) {
        if (*a == '\0') {
            return true;
        }
    }
    return false;
}

int text_find(const char *const *names, size_t count, const char *name)
{
    for (size_t i = 0; i < count; i++) {
        if (text_equal(names[i], name)) {
            return (int)i;
        }
    }
    return -1;
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(a, b);
}

uint32_t text_find_sorted(const void *entries, uint32_t count, size_t entry_size, const char *name)
{
    const char *found = count > 0 ? bsearch(name, entries, count, entry_size, compare_names) : NULL;
    return found ? (uint32_t)((size_t)(found - (const char *)entries) / entry_size) : UINT32_MAX;
}

void text_format_duration(char *text, size_t size, uint32_t seconds)
{
    text_format(text, size, "%u:%02u", seconds / 60, seconds % 60);
}
