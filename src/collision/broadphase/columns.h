// Lays sorted boxes out for the sweep: along the least crowded axis, and split across the other two
// into columns when even that axis is crowded or the boxes are many. Private to the broadphase.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "collision/broadphase/axes.h"
#include "collision/broadphase/kernels.h"
#include "collision/broadphase/steps.h"

enum {
    COLUMN_SIDE_LIMIT = 16,
    COLUMN_LIMIT = COLUMN_SIDE_LIMIT * COLUMN_SIDE_LIMIT
};

typedef struct Columns {
    uint32_t sweep_axis;
    uint32_t cross_axes[2];
    uint32_t sides[2]; // columns along each cross axis
    uint32_t count;
    uint32_t begins[COLUMN_LIMIT]; // each column's run of entries
    uint32_t ends[COLUMN_LIMIT];
    Entries entries;
    uint32_t entry_capacity;
} Columns;

// The columns that a box reaches, as inclusive ranges along the two cross axes.
typedef struct ColumnSpan {
    uint32_t first[2];
    uint32_t last[2];
} ColumnSpan;

void columns_create(Columns *columns, MemoryPool *pool, uint32_t capacity);

// With no steps (NULL) there is one column.
void columns_fill(Columns *columns, const Axes *axes, const Steps *steps);

bool columns_validate(const Columns *columns, const Axes *axes, const Steps *steps, Error *error);

static inline ColumnSpan columns_span(const Columns *columns, const Steps *steps,
                                      const CellBox *box)
{
    ColumnSpan span = {{0, 0}, {0, 0}};
    if (columns->count > 1) {
        for (uint32_t way = 0; way < 2; way++) {
            uint32_t axis = columns->cross_axes[way];
            uint32_t side = columns->sides[way];
            span.first[way] = steps_find(steps, axis, box->min[axis]) * side / STEP_COUNT;
            span.last[way] = steps_find(steps, axis, box->max[axis]) * side / STEP_COUNT;
        }
    }
    return span;
}

static inline uint32_t columns_index(const Columns *columns, uint32_t across, uint32_t up)
{
    return across * columns->sides[1] + up;
}

// The `home` bits (see Entries) of a box in one of its columns.
static inline uint8_t column_span_home(const ColumnSpan *span, uint32_t across, uint32_t up)
{
    return (uint8_t)((across == span->first[0] ? 1 : 0) | (up == span->first[1] ? 2 : 0));
}
