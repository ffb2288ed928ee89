#include "content/json/read_context.h"

#include <stdarg.h>

bool read_context_is_full(const ReadContext *reading)
{
    return reading->message_count >= READ_CONTEXT_MAX_MESSAGES;
}

PRINTF_LIKE(5, 0)
static void report(ReadContext *reading, Severity severity, const JsonValue *at, Position position,
                   const char *format, va_list arguments)
{
    const char *path = json_path_of_file(reading->document);
    bool first_error = severity == SEVERITY_ERROR && reading->error_count++ == 0;
    if (read_context_is_full(reading) && !first_error) {
        return;
    }
    char message[ERROR_MESSAGE_SIZE];
    char key_path[JSON_KEY_PATH_SIZE];
    text_format_list(message, sizeof message, format, arguments);
    json_key_path(at, key_path, sizeof key_path);
    const char *colon = key_path[0] != '\0' ? ": " : "";
    if (at->document == reading->document) {
        diagnostics_add(reading->diagnostics, severity, path, position, "%s%s%s", key_path, colon,
                        message);
    } else {
        // The inherited value was sound in its own file, so this one is to blame.
        const JsonValue *extends = json_member_or_self(json_root(reading->document), "extends");
        diagnostics_add(reading->diagnostics, severity, path, extends->position,
                        "%s%s%s (inherited from %s:%u:%u)", key_path, colon, message,
                        json_path_of_file(at->document), position.line, position.column);
    }
    if (++reading->message_count == READ_CONTEXT_MAX_MESSAGES) {
        diagnostics_add(reading->diagnostics, severity, path, (Position){0},
                        "stopped at the limit of %d messages for one file",
                        READ_CONTEXT_MAX_MESSAGES);
    }
}

void read_context_error(ReadContext *reading, const JsonValue *at, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report(reading, SEVERITY_ERROR, at, at->position, format, arguments);
    va_end(arguments);
}

void read_context_warning(ReadContext *reading, const JsonValue *at, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report(reading, SEVERITY_WARNING, at, at->position, format, arguments);
    va_end(arguments);
}

void read_context_key_error(ReadContext *reading, const JsonValue *member, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report(reading, SEVERITY_ERROR, member, member->key_position, format, arguments);
    va_end(arguments);
}
