// Loadouts as JSON: the ship file that stands for one in an excerpt, and the "loadout" key of a
// scenario's entry or of a result.
#pragma once

#include "content/json/json_writer.h"
#include "sim/loadout.h"

// A file that extends the loadout's class with its weapons, and with what their mass changes.
void refit_write_ship(JsonWriter *writer, const Loadout *loadout, const Catalogue *catalogue);

// An object of the changes that a loadout's name lists, or nothing if it lists none.
void refit_write_fittings(JsonWriter *writer, const char *key, const char *name);
