// Writes a scenario as the JSON of a file that loads as the same scenario, bit for bit. It is
// meant for a person to edit: a line for each ship, without the keys that are at their defaults.
#pragma once

#include "content/json/json_writer.h"
#include "match/scenario.h"

void scenario_write(JsonWriter *writer, const Scenario *scenario);
