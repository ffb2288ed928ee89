// Where each ship of a wing flies, for pilots and for whoever sets a wing down in space.
#pragma once

#include <stdint.h>

#include "core/dvec3.h"

// The offset of a place from place 0, in the leader's axes, for hulls of up to `radius`. Five ships
// make a vee; larger wings stack vees into a block that grows evenly in all three directions.
DVec3 formation_offset(uint32_t place, double radius);
