#include "match/definitions.h"

#include "core/memory.h"

Definitions *definitions_create(void)
{
    Definitions *definitions = MEMORY_NEW(MEMORY_DEFINITIONS, Definitions, 1);
    atomic_init(&definitions->references, 1);
    return definitions;
}

Definitions *definitions_retain(Definitions *definitions)
{
    atomic_fetch_add(&definitions->references, 1);
    return definitions;
}

void definitions_release(Definitions *definitions)
{
    if (definitions && atomic_fetch_sub(&definitions->references, 1) == 1) {
        catalogue_free(&definitions->catalogue);
        ai_definitions_free(&definitions->ai);
        bytes_free(&definitions->sources);
        memory_free(definitions);
    }
}
