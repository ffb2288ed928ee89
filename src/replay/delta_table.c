#include "replay/delta_table.h"

#include <stdlib.h>
#include <string.h>

#include "core/memory.h"

enum {
    MOST_CELLS = 64 << 20,
    TRIAL_ROWS = 200
};

// How the numbers of a column are foreseen. These values are stored.
typedef enum Guess {
    GUESS_ZERO,
    GUESS_SAME,  // as the one above
    GUESS_TREND, // on the line through the two above, if they are of the same key
    GUESS_COUNT
} Guess;

static void resize(DeltaTable *table, uint32_t row_count)
{
    size_t cells = (size_t)row_count * table->width;
    size_t kept = (size_t)table->row_count * table->width;
    MEMORY_RESERVE(MEMORY_REPLAY, table->cells, cells);
    memset(table->cells + kept, 0, (cells - kept) * sizeof(int32_t));
    table->row_count = row_count;
}

int32_t *delta_table_add(DeltaTable *table, uint32_t key, uint32_t tick)
{
    resize(table, table->row_count + 1);
    int32_t *row = delta_table_row(table, table->row_count - 1);
    row[COLUMN_KEY] = (int32_t)key;
    row[COLUMN_TICK] = (int32_t)tick;
    return row;
}

static int compare_rows(const void *first, const void *second)
{
    const int32_t *a = first;
    const int32_t *b = second;
    int column = a[COLUMN_KEY] != b[COLUMN_KEY] ? COLUMN_KEY : COLUMN_TICK;
    return (a[column] > b[column]) - (a[column] < b[column]);
}

void delta_table_sort(DeltaTable *table)
{
    if (table->row_count > 1) {
        qsort(table->cells, table->row_count, table->width * sizeof(int32_t), compare_rows);
    }
}

// Sums wrap round, so that any numbers at all come back as they were.
static inline uint32_t foresee(const DeltaTable *table, uint32_t row, uint32_t column, Guess guess)
{
    if (guess == GUESS_ZERO || row == 0) {
        return 0;
    }
    const int32_t *here = delta_table_row(table, row);
    const int32_t *above = here - table->width;
    if (guess == GUESS_SAME || row == 1 || column <= COLUMN_TICK) {
        return (uint32_t)above[column];
    }
    const int32_t *earlier = above - table->width;
    int32_t rise = cell_minus(above[column], earlier[column]);
    int32_t run = cell_minus(above[COLUMN_TICK], earlier[COLUMN_TICK]);
    int32_t ahead = cell_minus(here[COLUMN_TICK], above[COLUMN_TICK]);
    if (rise == 0 || run <= 0 || earlier[COLUMN_KEY] != here[COLUMN_KEY]) {
        return (uint32_t)above[column];
    }
    return (uint32_t)above[column] + (uint32_t)(ahead == run ? rise : (int64_t)rise * ahead / run);
}

// Differences alternate in sign as they grow, so that a small one is one byte.
static inline uint32_t encode(const DeltaTable *table, uint32_t row, uint32_t column, Guess guess)
{
    uint32_t difference =
        (uint32_t)delta_table_row(table, row)[column] - foresee(table, row, column, guess);
    return difference << 1U ^ (0U - (difference >> 31U));
}

// The one that leaves the fewest bits, in a sample of the rows.
static Guess best_guess(const DeltaTable *table, uint32_t column)
{
    uint64_t bits[GUESS_COUNT] = {0};
    Guess best = GUESS_ZERO;
    for (Guess guess = 0; guess < GUESS_COUNT; guess++) {
        for (uint32_t row = 0; row < table->row_count; row += 1 + table->row_count / TRIAL_ROWS) {
            for (uint32_t code = encode(table, row, column, guess); code > 0; code >>= 1U) {
                bits[guess]++;
            }
        }
        best = bits[guess] < bits[best] ? guess : best;
    }
    return best;
}

void delta_table_write(const DeltaTable *table, Bytes *bytes)
{
    bytes_write_varint(bytes, table->width);
    bytes_write_varint(bytes, table->row_count);
    for (uint32_t column = 0; column < table->width && table->row_count > 0; column++) {
        Guess guess = best_guess(table, column);
        bytes_write_u8(bytes, (uint8_t)guess);
        for (uint32_t row = 0; row < table->row_count; row++) {
            bytes_write_varint(bytes, encode(table, row, column, guess));
        }
    }
}

void delta_table_read(DeltaTable *table, ByteReader *reader)
{
    uint64_t width = reader_varint(reader);
    uint64_t rows = reader_varint(reader);
    table->row_count = 0;
    if (width <= COLUMN_TICK || width > MOST_CELLS || rows > MOST_CELLS / table->width ||
        rows * width > reader_remaining(reader)) {
        reader->failed = true;
        return;
    }
    resize(table, (uint32_t)rows);
    for (uint32_t column = 0; column < width && rows > 0; column++) {
        Guess guess = reader_u8(reader);
        reader->failed |= guess >= GUESS_COUNT;
        for (uint32_t row = 0; row < rows; row++) {
            uint32_t code = (uint32_t)reader_varint(reader);
            if (column < table->width) {
                uint32_t difference = code >> 1U ^ (0U - (code & 1U));
                delta_table_row(table, row)[column] =
                    (int32_t)(foresee(table, row, column, guess) + difference);
            }
        }
    }
}

void delta_table_free(DeltaTable *table)
{
    memory_free(table->cells);
    *table = (DeltaTable){.width = table->width};
}

bool delta_table_next_span(const DeltaTable *table, uint32_t *row, double tick, Span *span)
{
    if (*row >= table->row_count) {
        return false;
    }
    const int32_t *first = delta_table_row(table, *row);
    *span = (Span){.before = first, .begun = first[COLUMN_TICK] <= tick};
    for (; *row < table->row_count && delta_table_row(table, *row)[COLUMN_KEY] == first[COLUMN_KEY];
         ++*row) {
        const int32_t *next = delta_table_row(table, *row);
        if (!span->after) {
            *(next[COLUMN_TICK] <= tick ? &span->before : &span->after) = next;
        }
    }
    double start = span->before[COLUMN_TICK];
    if (!span->after) {
        span->after = span->before;
        span->ended = tick > start;
    } else if (span->begun) {
        span->share = (tick - start) / (span->after[COLUMN_TICK] - start);
    }
    return true;
}

Span delta_table_span_a_tick_before(const DeltaTable *table, const Span *span, uint32_t tick)
{
    Span earlier = *span;
    const int32_t *above = span->before == table->cells ? NULL : span->before - table->width;
    if ((uint32_t)span->before[COLUMN_TICK] == tick && above &&
        above[COLUMN_KEY] == span->before[COLUMN_KEY]) {
        earlier.before = above;
        earlier.after = span->before;
    }
    double start = earlier.before[COLUMN_TICK];
    double ticks = earlier.after[COLUMN_TICK] - start;
    earlier.share = ticks > 0 ? (tick - 1.0 - start) / ticks : 0;
    return earlier;
}
