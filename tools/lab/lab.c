#include "tools/lab/lab.h"

#include "core/assert.h"
#include "core/memory.h"

ExitStatus lab_fail(const Error *error)
{
    fprintf(stderr, "cobaltwake-lab: %s\n", error->message);
    return EXIT_FAILED;
}

void lab_print_json(JsonWriter *writer)
{
    json_flush(writer, stdout);
    bytes_free(&writer->text);
}

bool lab_check_needs(const Content *content, const Need *needs, size_t count,
                     Diagnostics *diagnostics)
{
    ContentName *names = MEMORY_NEW(MEMORY_TOOLS, ContentName, count);
    for (size_t i = 0; i < count; i++) {
        names[i] = (ContentName){needs[i].kind, needs[i].name};
    }
    bool sound = content_check_all(content, names, count, diagnostics);
    memory_free(names);
    return sound;
}

Content *lab_load(const Invocation *invocation, Need *needs, size_t count)
{
    Bundle bundle;
    Error error;
    bool found = bundle_gather(&bundle, &invocation->data, &error);
    diagnostics_print(&bundle.passed_over, SEVERITY_WARNING, stderr);
    for (size_t i = 0; found && i < count; i++) {
        found = bundle_resolve(&bundle, needs[i].kind, needs[i].argument, needs[i].name, &error);
    }
    if (!found || !bundle_check_outputs(&bundle, &invocation->outputs, &error)) {
        lab_fail(&error);
        bundle_free(&bundle);
        return NULL;
    }
    Content *content = content_load(&bundle, LOAD_AS_GIVEN);
    Diagnostics diagnostics = {0};
    bool sound = lab_check_needs(content, needs, count, &diagnostics);
    diagnostics_print(&diagnostics, SEVERITY_WARNING, stderr);
    diagnostics_free(&diagnostics);
    if (!sound) {
        content_destroy(content);
        return NULL;
    }
    if (content->diagnostics.error_count > 0) {
        fprintf(stderr,
                "%s\ncobaltwake-lab: going on without that file; `check` lists all errors\n",
                diagnostics_first_error(&content->diagnostics));
    }
    return content;
}

const ShipClass *lab_class(const Content *content, const char *name)
{
    const Catalogue *catalogue = &content->definitions->catalogue;
    uint32_t index = catalogue_find_class(catalogue, name);
    ASSERT(index != NO_CLASS);
    return &catalogue->classes[index];
}
