// The differences between two JSON objects, as an object that holds only the members that changed.
// Objects three levels down, such as a binding, change as a whole and are written on one line.
#pragma once

#include "content/json/json_writer.h"

// The members of `after` that `before` lacks or has otherwise. The caller frees it.
JsonDocument *json_patch_between(const JsonValue *before, const JsonValue *after);

// Writes the members of `patch`, and then those that only `base` has, at every depth. `base` may be
// NULL.
void json_patch_write(JsonWriter *writer, const JsonValue *patch, const JsonValue *base);

// Parses what has been written, and frees the writer's text.
JsonDocument *json_patch_from_writer(JsonWriter *writer);
