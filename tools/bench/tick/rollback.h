// What keeping, checking and going back to a state cost, against a tick of the same battle.
#pragma once

#include "match/definitions.h"

void rollback_report(Definitions *definitions, uint32_t ships);
