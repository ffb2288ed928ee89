// The state of one solid piece of a ship: a body with some of a class's parts, and no pilot.
#pragma once

#include "collision/body.h"
#include "core/record.h"
#include "sim/handle.h"

#define WRECK_STAYS UINT32_MAX // the end of a hulk, which lasts for the battle

typedef struct Wreck {
    Body body;
    PartMask parts;
    uint32_t serial; // from 1, and never used again; 0 for a free place in the pool
    ShipHandle from;
    uint16_t class_index;
    uint16_t team;
    uint32_t birth_tick;
    uint32_t end_tick; // at which it is gone, or WRECK_STAYS
    uint32_t
        parting_tick; // at which it is pushed away from the rest of its ship; 0 once it has been

    // 1 until it has come clear of the ship and of the other pieces, which it passes through.
    uint32_t entangled;
    uint32_t broken_part; // that gave way, or NO_PART if the whole ship was destroyed
} Wreck;

extern const RecordType WRECK_RECORD;

static inline bool wreck_is_hulk(const Wreck *wreck)
{
    return wreck->end_tick == WRECK_STAYS;
}
