// What "extends" means: one file's JSON laid over another's.
//
// Objects merge by key, and null drops a key. The items of "parts" merge by id, and "remove": true
// drops one. Everything else, lists included, is replaced.
#pragma once

#include "content/json/read_context.h"

// The merged root, which lives as long as both documents. `base` is the root of a sound file.
const JsonValue *inheritance_merge(ReadContext *reading, JsonDocument *document,
                                   const JsonValue *base);
