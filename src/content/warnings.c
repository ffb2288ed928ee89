#include "content/warnings.h"

#include <string.h>

#include "core/memory.h"

static const Diagnostics NONE = {0};

Diagnostics warnings_of_scenario(const Content *content, const Scenario *scenario)
{
    size_t count = 0;
    ContentName *names =
        MEMORY_NEW(MEMORY_CONTENT, ContentName, 2 * (size_t)scenario->ship_count + 1);
    names[count++] = (ContentName){SOURCE_SCENARIO, scenario->name};
    for (uint32_t i = 0; i < scenario->ship_count; i++) {
        names[count++] = (ContentName){SOURCE_SHIP, scenario->ships[i].class_name};
        names[count++] = (ContentName){SOURCE_PILOT, scenario->ships[i].pilot};
    }
    Diagnostics all = {0};
    Diagnostics warnings = {0};
    content_check_all(content, names, count, &all);
    diagnostics_append_new_warnings(&warnings, &all, &NONE);
    diagnostics_free(&all);
    memory_free(names);
    return warnings;
}

void warnings_print_at_start(const Content *content, const char *scenario, FILE *stream)
{
    diagnostics_print(&content->diagnostics, SEVERITY_ERROR, stream);
    diagnostics_print(&content->bundle.passed_over, SEVERITY_WARNING, stream);
    Error already_printed;
    const Scenario *found = content_find_scenario(content, scenario, &already_printed);
    if (found) {
        Diagnostics warnings = warnings_of_scenario(content, found);
        diagnostics_print(&warnings, SEVERITY_WARNING, stream);
        diagnostics_free(&warnings);
    }
}

void warnings_print_after_reload(const Content *before, const Content *after, FILE *stream)
{
    Diagnostics warnings = {0};
    diagnostics_append_new_warnings(&warnings, &after->diagnostics, &before->diagnostics);
    diagnostics_print(&after->diagnostics, SEVERITY_ERROR, stream);
    diagnostics_print(&warnings, SEVERITY_WARNING, stream);
    diagnostics_free(&warnings);
}

const char *warnings_shorten(const Content *content, const char *line)
{
    const char *shortest = line;
    for (size_t i = 0; i < content->bundle.origin_count; i++) {
        const Origin *origin = &content->bundle.origins[i];
        char folder[PATH_SIZE];
        path_join(folder, origin->path, "");
        size_t length = strlen(folder);
        if (origin->is_folder && strncmp(line, folder, length) == 0 && line + length > shortest) {
            shortest = line + length;
        }
    }
    return shortest;
}
