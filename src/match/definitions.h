// One numbered set of everything that the data files say about ships, weapons and pilots.
//
// Whoever creates a set fills it; once shared it never changes. It is counted by reference, from
// any thread, because a set that was replaced lives on until the last match has left it.
#pragma once

#include <stdatomic.h>
#include <stdint.h>

#include "ai/definitions.h"
#include "core/bytes.h"
#include "match/crew/crew_def.h"
#include "sim/catalogue.h"

typedef struct Definitions {
    uint32_t number; // tells the sets of one match apart; a session gives it
    Catalogue catalogue;
    AiDefinitions ai;
    SquadronDef *squadrons; // sorted by name
    uint32_t squadron_count;
    Bytes sources; // its files, for a recording; empty unless it is an excerpt (content/excerpt.h)
    atomic_uint references;
} Definitions;

// An empty set, with one reference.
Definitions *definitions_create(void);

// Returns its argument.
Definitions *definitions_retain(Definitions *definitions);

// NULL if there is none of that name.
const SquadronDef *definitions_find_squadron(const Definitions *definitions, const char *name);

// Accepts NULL. The last release frees the catalogue and the AI's definitions.
void definitions_release(Definitions *definitions);
