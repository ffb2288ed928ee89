#include "content/json/json_tokens.h"

#include <stdlib.h>
#include <string.h>

#include "core/assert.h"
#include "core/text.h"

#define DIGITS "0123456789"
#define NO_BREAK_SPACE "\xC2\xA0"

enum {
    LONGEST_NUMBER = 63, // characters; cJSON reads no further
    LONGEST_QUOTATION = 40
};

void cursor_advance(Cursor *cursor)
{
    char passed = cursor->text[cursor->offset++];
    if (passed == '\n' || (passed == '\r' && cursor_peek(cursor) != '\n')) {
        cursor->position = (Position){cursor->position.line + 1, 1};
    } else if (!text_is_continuation(passed)) {
        cursor->position.column++;
    }
}

static void advance_by(Cursor *cursor, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        cursor_advance(cursor);
    }
}

static void blank_out(Cursor *cursor, size_t count)
{
    advance_by(cursor, count);
    memset(cursor->text + cursor->offset - count, ' ', count);
}

static bool starts_with(const Cursor *cursor, const char *prefix)
{
    return strncmp(cursor->text + cursor->offset, prefix, strlen(prefix)) == 0;
}

bool cursor_skip_space(Cursor *cursor)
{
    for (;;) {
        const char *here = cursor->text + cursor->offset;
        if (*here == ' ' || *here == '\t' || *here == '\n' || *here == '\r') {
            cursor_advance(cursor);
        } else if (starts_with(cursor, NO_BREAK_SPACE)) {
            blank_out(cursor, strlen(NO_BREAK_SPACE));
        } else if (starts_with(cursor, "//")) {
            blank_out(cursor, strcspn(here, "\r\n"));
        } else if (starts_with(cursor, "/*")) {
            const char *end = here + 2;
            while (*end != '\0' && !(end[0] == '*' && end[1] == '/')) {
                end++;
            }
            if (*end == '\0') {
                return CURSOR_FAIL(cursor, cursor->position, "this /* comment has no closing */");
            }
            blank_out(cursor, (size_t)(end + 2 - here));
        } else {
            return true;
        }
    }
}

// The code unit of a \uXXXX escape, or -1.
static long escaped_unit(const char *text)
{
    char digits[5] = "";
    if (text[0] != '\\' || text[1] != 'u') {
        return -1;
    }
    text_format(digits, sizeof digits, "%.4s", text + 2);
    return strspn(digits, DIGITS "abcdefABCDEF") == 4 ? strtol(digits, NULL, 16) : -1;
}

static bool skip_escape(Cursor *cursor)
{
    const char *here = cursor->text + cursor->offset;
    if (here[1] != '\0' && strchr("\"\\/bfnrt", here[1])) {
        advance_by(cursor, 2);
        return true;
    }
    long unit = escaped_unit(here);
    if (unit < 0) {
        return CURSOR_FAIL(cursor, cursor->position, "%s",
                           here[1] == 'u' ? "the escape \\u needs four hexadecimal digits"
                                          : "unknown escape; write a backslash as \\\\");
    }
    long next = escaped_unit(here + 6);
    bool pair = unit >= 0xD800 && unit < 0xDC00 && next >= 0xDC00 && next < 0xE000;
    if (unit == 0 || (unit >= 0xD800 && unit < 0xE000 && !pair)) {
        return CURSOR_FAIL(cursor, cursor->position, "the escape %.6s is not a character", here);
    }
    advance_by(cursor, pair ? 12 : 6);
    return true;
}

static bool fail_on_encoding(Cursor *cursor)
{
    return CURSOR_FAIL(cursor, cursor->position,
                       "the byte 0x%02X is not UTF-8; the file may be in an older encoding such as "
                       "Windows-1252, so save it as UTF-8",
                       (unsigned char)cursor_peek(cursor));
}

static size_t character_at(const Cursor *cursor, uint32_t *character)
{
    return text_decode(cursor->text + cursor->offset, cursor->size - cursor->offset, character);
}

static bool is_curly_quote(uint32_t character)
{
    return (character >= 0x2018 && character <= 0x201F) || character == 0xAB || character == 0xBB;
}

bool cursor_skip_string(Cursor *cursor)
{
    Position start = cursor->position;
    bool has_curly_quote = false;
    cursor_advance(cursor);
    while (cursor_peek(cursor) != '"') {
        uint32_t character = 0;
        size_t size = character_at(cursor, &character);
        has_curly_quote |= is_curly_quote(character);
        if (cursor_at_end(cursor) || character == '\n' || character == '\r') {
            return CURSOR_FAIL(cursor, start, "this string has no closing \" on its line%s",
                               has_curly_quote ? "; curly quotes do not end a string" : "");
        }
        if (size == 0) {
            return fail_on_encoding(cursor);
        }
        if (character < ' ' && character != '\t') {
            return CURSOR_FAIL(cursor, cursor->position,
                               "a string may not hold the control character U+%04X", character);
        }
        if (character != '\\') {
            advance_by(cursor, size);
        } else if (!skip_escape(cursor)) {
            return false;
        }
    }
    cursor_advance(cursor);
    return true;
}

// The length of the run of characters that a person would take for one word or number.
static size_t word_length(const char *text)
{
    size_t length = 0;
    while ((unsigned char)text[length] > ' ' && !strchr(",:[]{}\"/", text[length]) &&
           strncmp(text + length, NO_BREAK_SPACE, strlen(NO_BREAK_SPACE)) != 0) {
        length++;
    }
    return length;
}

// How much of the text is a number by JSON's rules.
static size_t number_length(const char *text)
{
    const char *end = text + (*text == '-');
    size_t digits = strspn(end, DIGITS);
    if (digits == 0) {
        return 0;
    }
    end += *end == '0' ? 1 : digits;
    if (*end == '.' && strspn(end + 1, DIGITS) > 0) {
        end += 1 + strspn(end + 1, DIGITS);
    }
    if (*end == 'e' || *end == 'E') {
        const char *exponent = end + 1 + (end[1] == '+' || end[1] == '-');
        end = strspn(exponent, DIGITS) > 0 ? exponent + strspn(exponent, DIGITS) : end;
    }
    return (size_t)(end - text);
}

static bool word_is(const char *word, size_t length, const char *wanted)
{
    char alone[LONGEST_QUOTATION];
    text_format(alone, sizeof alone, "%.*s", (int)length, word);
    return text_equal_but_for_case(alone, wanted);
}

static const char *hint_for_word(const char *word, size_t length)
{
    const char *bare = word + (*word == '-' || *word == '+');
    size_t bare_length = length - (size_t)(bare - word);
    if (word_is(bare, bare_length, "nan") || word_is(bare, bare_length, "inf") ||
        word_is(bare, bare_length, "infinity")) {
        return "; numbers must be finite";
    }
    if (word_is(word, length, "true") || word_is(word, length, "false") ||
        word_is(word, length, "null") || word_is(word, length, "none")) {
        return "; the words that JSON knows are true, false and null, in lower case";
    }
    if (number_length(word) == length) {
        return "";
    }
    if (bare != word || *bare == '.' || strspn(bare, DIGITS) > 0) {
        return "; write numbers like 5, -0.5 or 1e3, with no unit, plus sign or leading zero";
    }
    return "; keys and text go in double quotes";
}

static const char *hint_for(uint32_t character, const char *word, size_t length)
{
    if (is_curly_quote(character)) {
        return "; that is a curly quote, and JSON needs straight double quotes (\")";
    }
    if (character == 0x2212 || (character >= 0x2010 && character <= 0x2015)) {
        return "; that is a typographic dash, and a minus sign is the plain hyphen (-)";
    }
    switch (character) {
    case '`':
        return "; remove the ``` lines that came with the pasted text";
    case '\'':
        return "; JSON needs double quotes (\"), not single ones";
    case '#':
    case '/':
        return "; comments start with // or /*";
    case '=':
    case ';':
        return "";
    default:
        return length > 0 ? hint_for_word(word, length) : "";
    }
}

static bool is_invisible(uint32_t character)
{
    return character < ' ' || (character >= 0x7F && character <= 0xAD && character != 0xAB) ||
           (character >= 0x2000 && character <= 0x200F) ||
           (character >= 0x2028 && character <= 0x202F) || character == 0x3000 ||
           character == 0xFEFF;
}

bool cursor_expected(Cursor *cursor, const char *wanted)
{
    Position at = cursor->position;
    if (cursor_at_end(cursor)) {
        return CURSOR_FAIL(cursor, at, "expected %s, found the end of the file", wanted);
    }
    uint32_t character = 0;
    if (character_at(cursor, &character) == 0) {
        return fail_on_encoding(cursor);
    }
    if (is_invisible(character)) {
        return CURSOR_FAIL(cursor, at, "expected %s, found the invisible character U+%04X", wanted,
                           character);
    }
    const char *word = cursor->text + cursor->offset;
    size_t length = word_length(word);
    char found[LONGEST_QUOTATION];
    text_format(found, sizeof found, "%.*s", length > 0 ? (int)length : 1, word);
    return CURSOR_FAIL(cursor, at, "expected %s, found %s%s", wanted, found,
                       hint_for(character, word, length));
}

bool cursor_skip_word(Cursor *cursor)
{
    static const char *const keywords[] = {"true", "false", "null"};
    const char *word = cursor->text + cursor->offset;
    size_t length = word_length(word);
    bool known = length > 0 && number_length(word) == length;
    for (size_t i = 0; !known && i < COUNT_OF(keywords); i++) {
        known = length == strlen(keywords[i]) && starts_with(cursor, keywords[i]);
    }
    if (!known) {
        return cursor_expected(cursor, "a value");
    }
    if (length > LONGEST_NUMBER) {
        return CURSOR_FAIL(cursor, cursor->position,
                           "this number is longer than the limit of %d characters", LONGEST_NUMBER);
    }
    advance_by(cursor, length);
    return true;
}
