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

static void resize(Sheet *sheet, uint32_t row_count)
{
    size_t cells = (size_t)row_count * sheet->width;
    size_t kept = (size_t)sheet->row_count * sheet->width;
    sheet->cells =
        memory_grow(MEMORY_REPLAY, sheet->cells, &sheet->capacity, cells, sizeof(int32_t));
    memset(sheet->cells + kept, 0, (cells - kept) * sizeof(int32_t));
    sheet->row_count = row_count;
}

int32_t *sheet_add(Sheet *sheet, uint32_t key, uint32_t tick)
{
    resize(sheet, sheet->row_count + 1);
    int32_t *row = sheet_row(sheet, sheet->row_count - 1);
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

void sheet_sort(Sheet *sheet)
{
    if (sheet->row_count > 1) {
        qsort(sheet->cells, sheet->row_count, sheet->width * sizeof(int32_t), compare_rows);
    }
}

// Sums wrap round, so that any numbers at all come back as they were.
static inline uint32_t foresee(const Sheet *sheet, uint32_t row, uint32_t column, Guess guess)
{
    if (guess == GUESS_ZERO || row == 0) {
        return 0;
    }
    const int32_t *here = sheet_row(sheet, row);
    const int32_t *above = here - sheet->width;
    if (guess == GUESS_SAME || row == 1 || column <= COLUMN_TICK) {
        return (uint32_t)above[column];
    }
    const int32_t *earlier = above - sheet->width;
    int32_t rise = cell_minus(above[column], earlier[column]);
    int32_t run = cell_minus(above[COLUMN_TICK], earlier[COLUMN_TICK]);
    int32_t ahead = cell_minus(here[COLUMN_TICK], above[COLUMN_TICK]);
    if (rise == 0 || run <= 0 || earlier[COLUMN_KEY] != here[COLUMN_KEY]) {
        return (uint32_t)above[column];
    }
    return (uint32_t)above[column] + (uint32_t)(ahead == run ? rise : (int64_t)rise * ahead / run);
}

// Differences alternate in sign as they grow, so that a small one is one byte.
static inline uint32_t encode(const Sheet *sheet, uint32_t row, uint32_t column, Guess guess)
{
    uint32_t difference =
        (uint32_t)sheet_row(sheet, row)[column] - foresee(sheet, row, column, guess);
    return difference << 1U ^ (0U - (difference >> 31U));
}

// The one that leaves the fewest bits, in a sample of the rows.
static Guess best_guess(const Sheet *sheet, uint32_t column)
{
    uint64_t bits[GUESS_COUNT] = {0};
    Guess best = GUESS_ZERO;
    for (Guess guess = 0; guess < GUESS_COUNT; guess++) {
        for (uint32_t row = 0; row < sheet->row_count; row += 1 + sheet->row_count / TRIAL_ROWS) {
            for (uint32_t code = encode(sheet, row, column, guess); code > 0; code >>= 1U) {
                bits[guess]++;
            }
        }
        best = bits[guess] < bits[best] ? guess : best;
    }
    return best;
}

void sheet_write(const Sheet *sheet, Bytes *bytes)
{
    bytes_write_varint(bytes, sheet->width);
    bytes_write_varint(bytes, sheet->row_count);
    for (uint32_t column = 0; column < sheet->width && sheet->row_count > 0; column++) {
        Guess guess = best_guess(sheet, column);
        bytes_write_u8(bytes, (uint8_t)guess);
        for (uint32_t row = 0; row < sheet->row_count; row++) {
            bytes_write_varint(bytes, encode(sheet, row, column, guess));
        }
    }
}

void sheet_read(Sheet *sheet, ByteReader *reader)
{
    uint64_t width = reader_varint(reader);
    uint64_t rows = reader_varint(reader);
    sheet->row_count = 0;
    if (width <= COLUMN_TICK || width > MOST_CELLS || rows > MOST_CELLS / sheet->width ||
        rows * width > reader_remaining(reader)) {
        reader->failed = true;
        return;
    }
    resize(sheet, (uint32_t)rows);
    for (uint32_t column = 0; column < width && rows > 0; column++) {
        Guess guess = reader_u8(reader);
        reader->failed |= guess >= GUESS_COUNT;
        for (uint32_t row = 0; row < rows; row++) {
            uint32_t code = (uint32_t)reader_varint(reader);
            if (column < sheet->width) {
                uint32_t difference = code >> 1U ^ (0U - (code & 1U));
                sheet_row(sheet, row)[column] =
                    (int32_t)(foresee(sheet, row, column, guess) + difference);
            }
        }
    }
}

void sheet_free(Sheet *sheet)
{
    memory_free(sheet->cells);
    *sheet = (Sheet){.width = sheet->width};
}

bool sheet_next_span(const Sheet *sheet, uint32_t *row, double tick, Span *span)
{
    if (*row >= sheet->row_count) {
        return false;
    }
    const int32_t *first = sheet_row(sheet, *row);
    *span = (Span){.before = first, .begun = first[COLUMN_TICK] <= tick};
    for (; *row < sheet->row_count && sheet_row(sheet, *row)[COLUMN_KEY] == first[COLUMN_KEY];
         ++*row) {
        const int32_t *next = sheet_row(sheet, *row);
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
