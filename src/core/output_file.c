#include "core/output_file.h"

#include <errno.h>
#include <string.h>

#include "core/text.h"

bool output_file_open(OutputFile *file, const char *path, Error *error)
{
    text_copy(file->path, sizeof file->path, path);
    file->stream = file_create(path, file->earlier, error);
    return file->stream != NULL;
}

static void restore_earlier(const OutputFile *file, Error *failure)
{
    if (!*file->earlier) {
        return;
    }
    char target[PATH_SIZE];
    char partial[PATH_SIZE];
    path_follow_links(file->path, target);
    if (file_size(target) > 0 && file_move_aside(target, "partial", partial)) {
        text_append(failure->message, sizeof failure->message, "; what was written is in %s",
                    partial);
    }
    Error unused;
    bool restored = file_move(file->earlier, target, &unused);
    text_append(failure->message, sizeof failure->message, "; the earlier file is kept as %s",
                restored ? file->path : file->earlier);
}

bool output_file_finish(OutputFile *file, Error *error)
{
    bool had_failed = ferror(file->stream);
    bool closed = fclose(file->stream) == 0;
    file->stream = NULL;
    if (had_failed || !closed) {
        error_set(error, "cannot write %s: %s", file->path,
                  closed ? "part of it was refused" : strerror(errno));
        restore_earlier(file, error);
        return false;
    }
    if (*file->earlier) {
        system_remove(file->earlier);
    }
    return true;
}

void output_file_abandon(OutputFile *file, Error *failure)
{
    fclose(file->stream);
    file->stream = NULL;
    restore_earlier(file, failure);
}
