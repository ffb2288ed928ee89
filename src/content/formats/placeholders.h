// Names in braces in the texts of a data file, such as the {fire} of "Press {fire} to shoot".
#pragma once

#include "content/json/read_context.h"

// Warns of each one in the value, or anywhere inside it, that players would see as it is written.
void placeholders_review(ReadContext *reading, const JsonValue *value);
