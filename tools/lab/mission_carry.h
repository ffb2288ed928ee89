// State that the command line carries into a mission, as earlier ones of a campaign would.
#pragma once

#include "core/options.h"
#include "match/scenario.h"
#include "sim/catalogue.h"

// Each item is NAME=VALUE.
typedef struct CarryOptions {
    TextList variables;
    TextList fates;
    TextList parts;
} CarryOptions;

// Fails, and changes nothing, on a name that means nothing to the scenario.
bool mission_carry_in(const CarryOptions *options, const Catalogue *catalogue, Scenario *scenario,
                      Error *error);
