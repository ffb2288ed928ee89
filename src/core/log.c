#include "core/log.h"

#include <stdarg.h>

#include "core/clock.h"
#include "core/file.h"
#include "core/text.h"

enum {
    LARGEST_LOG_BYTES = 1000 * 1000
};

static char current_path[PATH_SIZE];

void log_start(const char *path)
{
    text_copy(current_path, sizeof current_path, path);
}

const char *log_path(void)
{
    return current_path;
}

static FILE *open_log(void)
{
    Error ignored;
    if (!*current_path || !folder_create_for(current_path, &ignored)) {
        return NULL;
    }
    char old[PATH_SIZE];
    if (file_size(current_path) > LARGEST_LOG_BYTES &&
        text_format(old, sizeof old, "%s.old", current_path)) {
        file_move(current_path, old, &ignored);
    }
    return system_open(current_path, "ab");
}

bool log_print(const char *format, ...)
{
    FILE *file = open_log();
    if (!file) {
        return false;
    }
    char stamp[DATE_TEXT_SIZE];
    clock_stamp_date(clock_date(), ZONE_LOCAL, stamp);
    fprintf(file, "%s ", stamp);
    va_list arguments;
    va_start(arguments, format);
    vfprintf(file, format, arguments);
    va_end(arguments);
    fputc('\n', file);
    return fclose(file) == 0;
}
