#include <string.h>

#include "content/manual.h"
#include "core/assert.h"
#include "tools/lab/commands.h"
#include "tools/lab/lab.h"

// Frees the text.
static bool save(const char *root, const char *place, Bytes text, Error *error)
{
    char path[PATH_SIZE];
    char folder[PATH_SIZE];
    text_format(path, sizeof path, "%s/%s", root, place);
    text_format(folder, sizeof folder, "%s/%.*s", root, (int)(strrchr(place, '/') - place), place);
    bool saved = folder_create(folder, error) && file_write(path, text.data, text.size, error);
    bytes_free(&text);
    if (saved) {
        puts(path);
    }
    return saved;
}

ExitStatus command_formats(int count, char *const *words)
{
    TextList data = {0};
    TextList operands = {0};
    const Option options[] = {DATA_OPTION(&data)};
    const CommandLine line = {
        "cobaltwake-lab formats",
        "DIR",
        "Writes the JSON Schemas to DIR/data/schemas and the reference page to DIR/docs.",
        options,
        COUNT_OF(options),
        &operands,
        1,
        1};
    ExitStatus status;
    if (!options_parse(&line, count, words, &status)) {
        return status;
    }
    Error error;
    bool saved = save(operands.items[0], MANUAL_REFERENCE_PATH, manual_reference(), &error);
    for (SourceKind kind = 0; saved && kind < SOURCE_KIND_COUNT; kind++) {
        char place[NAME_SIZE];
        text_format(place, sizeof place, MANUAL_SCHEMA_PATH, SOURCE_NOUNS[kind]);
        saved = save(operands.items[0], place, manual_schema(kind), &error);
    }
    return saved ? EXIT_DONE : lab_fail(&error);
}
