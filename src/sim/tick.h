// The simulation's clock.
#pragma once

#include <stdint.h>

#include "core/scalar.h"

enum {
    TICKS_PER_SECOND = 60
};

#define TICK_SECONDS (1.0 / TICKS_PER_SECOND)

static inline uint32_t ticks_from_seconds(double seconds)
{
    return (uint32_t)scalar_round(seconds * TICKS_PER_SECOND, 0, INT32_MAX);
}
