#include "core/error.h"

#include <stdarg.h>

#include "core/text.h"

void error_set(Error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_format_list(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
}

void error_add_context(Error *error, const char *format, ...)
{
    Error cause = *error;
    Error context;
    va_list arguments;
    va_start(arguments, format);
    text_format_list(context.message, sizeof context.message, format, arguments);
    va_end(arguments);
    error_set(error, "%s: %s", context.message, cause.message);
}
