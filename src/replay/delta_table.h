// A table of whole numbers, which is how a recording stores all that it saw.
//
// It is written a column at a time, each number as its difference from a guess made from those
// above, which leaves little for the compressor to do. A reader gets zeros for the columns that the
// file lacks and drops those that it does not know, so a later release may add columns at the
// right.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "core/bytes.h"

// The first two columns of every table. The rows of one key follow a thing through time.
enum {
    COLUMN_KEY,
    COLUMN_TICK
};

// Set `width` and leave the rest zero.
typedef struct DeltaTable {
    uint32_t width;
    uint32_t row_count;
    int32_t *cells;
} DeltaTable;

// The rows of one key on either side of a moment. They are the same row outside its first and last.
typedef struct Span {
    const int32_t *before;
    const int32_t *after;
    double share; // of the way between them
    bool begun;   // the moment is not earlier than the key's first row
    bool ended;   // it is later than its last
} Span;

// A row of zeros but for these two. It lasts until the next is added.
int32_t *delta_table_add(DeltaTable *table, uint32_t key, uint32_t tick);

// By key, and then by tick. Rows that have both the same end up in either order.
void delta_table_sort(DeltaTable *table);

void delta_table_write(const DeltaTable *table, Bytes *bytes);

// Replaces the rows. Failure shows in the reader.
void delta_table_read(DeltaTable *table, ByteReader *reader);

void delta_table_free(DeltaTable *table);

// Finds the span of the key at *row and moves *row on to the next key. False after the last.
bool delta_table_next_span(const DeltaTable *table, uint32_t *row, double tick, Span *span);

// The span of the same key one tick before `tick`, which is the moment of `span`. Before the key's
// first row it is `span` itself, with a share below zero if that has two rows.
Span delta_table_span_a_tick_before(const DeltaTable *table, const Span *span, uint32_t tick);

static inline int32_t *delta_table_row(const DeltaTable *table, uint32_t row)
{
    return &table->cells[(size_t)row * table->width];
}

// Wraps round rather than overflow.
static inline int32_t cell_minus(int32_t a, int32_t b)
{
    return (int32_t)((uint32_t)a - (uint32_t)b);
}
