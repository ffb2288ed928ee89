// Finds a host's address by its name on another thread, since a name server may take many seconds.
#pragma once

#include "net/wire/address.h"

typedef struct Lookup Lookup;

// False if the text, as for address_parse, gives its host as four numbers or not at all.
bool lookup_is_needed(const char *text);

// NULL if too many earlier ones are still waiting for an answer.
Lookup *lookup_start(const char *text, uint16_t default_port, Error *error);

bool lookup_is_done(const Lookup *lookup);

// What address_parse gave, once it is done.
bool lookup_result(const Lookup *lookup, Address *address, Error *error);

// Never waits. Accepts NULL.
void lookup_close(Lookup *lookup);
