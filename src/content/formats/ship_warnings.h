// Warnings about a ship's weapons that cannot fire, and about its keys that do nothing.
#pragma once

#include "content/json/read_context.h"
#include "sim/ship_class.h"

// The class has been derived. `places` has each part's JSON.
void ship_warnings_add(ReadContext *reading, const JsonValue *object, const ShipClass *ship_class,
                       const JsonValue *const *places);
