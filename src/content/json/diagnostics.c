#include "content/json/diagnostics.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "core/file.h"
#include "core/memory.h"
#include "core/text.h"

static void add_line(Diagnostics *list, Diagnostic line)
{
    line.text = memory_duplicate_text(MEMORY_CONTENT, line.text);
    *MEMORY_APPEND(MEMORY_CONTENT, list->items, list->count) = line;
    list->error_count += line.severity == SEVERITY_ERROR;
}

void diagnostics_add(Diagnostics *list, Severity severity, const char *path, Position position,
                     const char *format, ...)
{
    char message[2 * ERROR_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    text_format_list(message, sizeof message, format, arguments);
    va_end(arguments);

    char place[32] = "";
    if (position.line > 0) {
        text_format(place, sizeof place, ":%u:%u", position.line, position.column);
    }
    char line[PATH_SIZE + sizeof message];
    text_format(line, sizeof line, "%s%s: %s: ", path, place,
                severity == SEVERITY_ERROR ? "error" : "warning");
    text_copy_printable(line, sizeof line, line);
    size_t message_offset = strlen(line);
    text_copy_printable(line + message_offset, sizeof line - message_offset, message);
    add_line(list, (Diagnostic){severity, position, line, message_offset});
}

void diagnostics_append(Diagnostics *list, const Diagnostics *more)
{
    for (size_t i = 0; i < more->count; i++) {
        add_line(list, more->items[i]);
    }
}

bool diagnostics_hold(const Diagnostics *list, const char *text)
{
    for (size_t i = 0; i < list->count; i++) {
        if (text_equal(list->items[i].text, text)) {
            return true;
        }
    }
    return false;
}

void diagnostics_append_new_warnings(Diagnostics *list, const Diagnostics *more,
                                     const Diagnostics *known)
{
    // Two loads give their lines in one order, so the next known line is the likeliest match.
    size_t next = 0;
    for (size_t i = 0; i < more->count; i++) {
        const Diagnostic *line = &more->items[i];
        size_t tried = 0;
        while (tried < known->count &&
               !text_equal(known->items[(next + tried) % known->count].text, line->text)) {
            tried++;
        }
        if (tried < known->count) {
            next += tried + 1;
        } else if (line->severity == SEVERITY_WARNING) {
            add_line(list, *line);
        }
    }
}

// Lines about the file as a whole come last.
static uint64_t rank_of(Position position)
{
    return position.line == 0 ? UINT64_MAX : (uint64_t)position.line << 32U | position.column;
}

static int compare_positions(const void *first, const void *second)
{
    const Diagnostic *a = first;
    const Diagnostic *b = second;
    if (rank_of(a->position) != rank_of(b->position)) {
        return rank_of(a->position) < rank_of(b->position) ? -1 : 1;
    }
    return strcmp(a->text, b->text);
}

void diagnostics_sort(Diagnostics *list)
{
    if (list->count < 2) {
        return;
    }
    qsort(list->items, list->count, sizeof(Diagnostic), compare_positions);
    size_t kept = 1;
    for (size_t i = 1; i < list->count; i++) {
        if (text_equal(list->items[i].text, list->items[kept - 1].text)) {
            list->error_count -= list->items[i].severity == SEVERITY_ERROR;
            memory_free(list->items[i].text);
        } else {
            list->items[kept++] = list->items[i];
        }
    }
    list->count = kept;
}

const char *diagnostics_first_error(const Diagnostics *list)
{
    for (size_t i = 0; i < list->count; i++) {
        if (list->items[i].severity == SEVERITY_ERROR) {
            return list->items[i].text;
        }
    }
    return NULL;
}

void diagnostics_print(const Diagnostics *list, Severity least, FILE *stream)
{
    for (size_t i = 0; i < list->count; i++) {
        if (list->items[i].severity >= least) {
            fprintf(stream, "%s\n", list->items[i].text);
        }
    }
}

void diagnostics_free(Diagnostics *list)
{
    for (size_t i = 0; i < list->count; i++) {
        memory_free(list->items[i].text);
    }
    memory_free(list->items);
    *list = (Diagnostics){0};
}
