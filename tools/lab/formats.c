#include "content/format_docs.h"
#include "tools/lab/command.h"
#include "tools/lab/lab.h"

enum {
    REFERENCE_FILE = SOURCE_KIND_COUNT, // it follows the schema of each kind
    FILE_COUNT
};

// Frees the text.
static bool save(const char *path, Bytes text, Error *error)
{
    bool saved = folder_create_for(path, error) && file_write(path, text.data, text.size, error);
    bytes_free(&text);
    if (saved) {
        puts(path);
    }
    return saved;
}

static ExitStatus formats_main(Invocation *invocation)
{
    if (!command_parse(invocation, NULL, 0)) {
        return invocation->status;
    }
    char paths[FILE_COUNT][PATH_SIZE];
    path_join(paths[REFERENCE_FILE], invocation->operands.items[0], MANUAL_REFERENCE_PATH);
    outputs_add(&invocation->outputs, "the reference page", paths[REFERENCE_FILE]);
    for (SourceKind kind = 0; kind < SOURCE_KIND_COUNT; kind++) {
        char place[NAME_SIZE];
        text_format(place, sizeof place, MANUAL_SCHEMA_PATH, SOURCE_NOUNS[kind]);
        path_join(paths[kind], invocation->operands.items[0], place);
        outputs_add(&invocation->outputs, "the schema", paths[kind]);
    }
    Error error;
    bool saved = outputs_check(&invocation->outputs, &error) &&
                 save(paths[REFERENCE_FILE], format_docs_reference(), &error);
    for (SourceKind kind = 0; saved && kind < SOURCE_KIND_COUNT; kind++) {
        saved = save(paths[kind], format_docs_schema(kind), &error);
    }
    return saved ? EXIT_DONE : lab_fail(&error);
}

const LabCommand FORMATS_COMMAND = {
    .name = "formats",
    .brief = "write the JSON Schemas and the reference page",
    .synopsis = "DIR",
    .summary = "Writes the JSON Schemas to DIR/data/schemas and the reference page to DIR/docs.",
    .fewest_operands = 1,
    .most_operands = 1,
    .ignores_data = true,
    .run = formats_main,
};
