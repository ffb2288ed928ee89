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

const SquadronDef *definitions_find_squadron(const Definitions *definitions, const char *name)
{
    uint32_t index = text_find_sorted(definitions->squadrons, definitions->squadron_count,
                                      sizeof(SquadronDef), name);
    return index == UINT32_MAX ? NULL : &definitions->squadrons[index];
}

void definitions_release(Definitions *definitions)
{
    if (definitions && atomic_fetch_sub(&definitions->references, 1) == 1) {
        catalogue_free(&definitions->catalogue);
        ai_definitions_free(&definitions->ai);
        memory_free(definitions->squadrons);
        bytes_free(&definitions->sources);
        memory_free(definitions);
    }
}
