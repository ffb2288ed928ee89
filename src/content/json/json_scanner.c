#include "content/json/json_scanner.h"

#include "content/json/json.h"
#include "content/json/json_tokens.h"
#include "core/memory.h"
#include "core/text.h"

// One step of the key path to the value being scanned.
typedef struct Step {
    const char *key; // NULL in an array
    int key_length;
    size_t index;
} Step;

typedef struct Scanner {
    Cursor cursor;
    JsonPlaces *places;
    Step steps[JSON_MAX_DEPTH];
    size_t depth; // after a fault, that of the value at fault
} Scanner;

static bool scan_value(Scanner *scanner, Position key_position);

static bool is_digit(char character)
{
    return character >= '0' && character <= '9';
}

static bool scan_item(Scanner *scanner, Step step, Position key_position)
{
    scanner->steps[scanner->depth++] = step;
    if (!scan_value(scanner, key_position)) {
        return false;
    }
    scanner->depth--;
    return true;
}

static bool scan_member(Scanner *scanner)
{
    Cursor *cursor = &scanner->cursor;
    Position key_position = cursor->position;
    size_t start = cursor->offset + 1;
    if (cursor_peek(cursor) != '"') {
        return cursor_expected(cursor, "a key in double quotes");
    }
    if (!cursor_skip_string(cursor)) {
        return false;
    }
    Step step = {cursor->text + start, (int)(cursor->offset - 1 - start), 0};
    if (!cursor_skip_space(cursor)) {
        return false;
    }
    if (cursor_peek(cursor) != ':') {
        return cursor_expected(cursor, "a colon after the key");
    }
    cursor_advance(cursor);
    return scan_item(scanner, step, key_position);
}

static bool fail_unclosed(Cursor *cursor, char closer, Position opening)
{
    char wanted[NAME_SIZE];
    text_format(wanted, sizeof wanted, "a comma, or the %c that closes line %u, column %u", closer,
                opening.line, opening.column);
    return cursor_expected(cursor, wanted);
}

// Steps to the next item or to the closer, from the end of an item.
static bool scan_separator(Scanner *scanner, char closer, Position opening)
{
    Cursor *cursor = &scanner->cursor;
    Position item_end = cursor->position;
    bool after_number = is_digit(cursor->text[cursor->offset - 1]);
    if (!cursor_skip_space(cursor)) {
        return false;
    }
    char next = cursor_peek(cursor);
    if (next == closer) {
        return true;
    }
    if (after_number && is_digit(next) && closer == '}') {
        scanner->depth++;
        return CURSOR_FAIL(cursor, item_end, "a number may not hold spaces; write 1000, not 1 000");
    }
    if (next == '"' || next == '{' || next == '[' || next == '-' || is_digit(next)) {
        return CURSOR_FAIL(cursor, item_end, "a comma is missing after this value");
    }
    if (next != ',') {
        return fail_unclosed(cursor, closer, opening);
    }
    size_t comma = cursor->offset;
    if (after_number && closer == '}' && is_digit(cursor->text[comma + 1])) {
        scanner->depth++;
        return CURSOR_FAIL(cursor, cursor->position,
                           "a number may not hold a comma; write a decimal point (1.5, not 1,5) "
                           "and no thousands separator (1000, not 1,000)");
    }
    cursor_advance(cursor);
    if (!cursor_skip_space(cursor)) {
        return false;
    }
    if (cursor_peek(cursor) == closer) {
        cursor->text[comma] = ' ';
    }
    return true;
}

static bool scan_container(Scanner *scanner, char closer)
{
    Cursor *cursor = &scanner->cursor;
    Position opening = cursor->position;
    if (scanner->depth == JSON_MAX_DEPTH) {
        scanner->depth = 0;
        return CURSOR_FAIL(cursor, opening, "nested deeper than the limit of %d levels",
                           JSON_MAX_DEPTH);
    }
    cursor_advance(cursor);
    if (!cursor_skip_space(cursor)) {
        return false;
    }
    for (size_t index = 0; cursor_peek(cursor) != closer; index++) {
        bool scanned = closer == '}' ? scan_member(scanner)
                                     : scan_item(scanner, (Step){.index = index}, (Position){0});
        if (!scanned || !scan_separator(scanner, closer, opening)) {
            return false;
        }
    }
    cursor_advance(cursor);
    return true;
}

static bool scan_value(Scanner *scanner, Position key_position)
{
    Cursor *cursor = &scanner->cursor;
    JsonPlaces *places = scanner->places;
    if (!cursor_skip_space(cursor)) {
        return false;
    }
    if (places->count == JSON_MAX_VALUES) {
        return CURSOR_FAIL(cursor, cursor->position, "more values than the limit of %d in a file",
                           JSON_MAX_VALUES);
    }
    *MEMORY_APPEND(MEMORY_CONTENT, places->items, places->count) =
        (JsonPlace){cursor->position, key_position};
    switch (cursor_peek(cursor)) {
    case '{':
        return scan_container(scanner, '}');
    case '[':
        return scan_container(scanner, ']');
    case '"':
        return cursor_skip_string(cursor);
    default:
        return cursor_skip_word(cursor);
    }
}

static bool scan_file(Scanner *scanner)
{
    Cursor *cursor = &scanner->cursor;
    if (!cursor_skip_space(cursor)) {
        return false;
    }
    if (cursor_at_end(cursor)) {
        return CURSOR_FAIL(cursor, cursor->position, "the file is empty; expected an object: { }");
    }
    if (!scan_value(scanner, (Position){0})) {
        return false;
    }
    uint32_t last_line = cursor->position.line;
    return cursor_skip_space(cursor) &&
           (cursor_at_end(cursor) ||
            CURSOR_FAIL(cursor, cursor->position,
                        "text after the end of the file's value, which closes on line %u; "
                        "is there one closing brace too many?",
                        last_line));
}

static void format_key_path(const Scanner *scanner, char *buffer, size_t size)
{
    buffer[0] = '\0';
    for (size_t i = 0; i < scanner->depth; i++) {
        const Step *step = &scanner->steps[i];
        if (step->key) {
            text_append(buffer, size, "%s%.*s", i > 0 ? "." : "", step->key_length, step->key);
        } else {
            text_append(buffer, size, "[%zu]", step->index);
        }
    }
}

bool json_scan(const char *path, Bytes *text, JsonPlaces *places, Diagnostics *diagnostics)
{
    Scanner scanner = {
        .cursor = {.text = (char *)text->data, .size = text->size, .position = {1, 1}},
        .places = places,
    };
    if (scan_file(&scanner)) {
        return true;
    }
    char key_path[JSON_KEY_PATH_SIZE];
    format_key_path(&scanner, key_path, sizeof key_path);
    diagnostics_add(diagnostics, SEVERITY_ERROR, path, scanner.cursor.fault_position, "%s%s%s",
                    key_path, key_path[0] ? ": " : "", scanner.cursor.fault.message);
    return false;
}
