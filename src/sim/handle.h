// A reference to a ship that goes stale, rather than wrong, when its slot is used again.
#pragma once

#include <stdint.h>

// The slot's index plus one in the low half, and its generation in the high half.
typedef uint32_t ShipHandle;

enum {
    NO_SHIP = 0,
    WORLD_MAX_SHIPS = 60000
};

static inline ShipHandle handle_make(uint32_t index, uint16_t generation)
{
    return (uint32_t)generation << 16U | (index + 1);
}

// For NO_SHIP this is past the end of any world.
static inline uint32_t handle_index(ShipHandle handle)
{
    return (handle & 0xFFFFU) - 1;
}
