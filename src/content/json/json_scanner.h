// The pass over JSON text that comes before cJSON's. cJSON gives no reasons and no positions, takes
// no comments and lets some faults through, so this explains every syntax error, notes where each
// value stands, and leaves strict JSON behind by turning comments and trailing commas into spaces.
#pragma once

#include "content/json/diagnostics.h"
#include "core/bytes.h"

typedef struct JsonPlace {
    Position value;
    Position key;
} JsonPlace;

// One place for each value, in the order of the text.
typedef struct JsonPlaces {
    JsonPlace *items;
    size_t count;
} JsonPlaces;

// `text` is as json_decode leaves it. On failure one error is added. The caller frees the places.
bool json_scan(const char *path, Bytes *text, JsonPlaces *places, Diagnostics *diagnostics);
