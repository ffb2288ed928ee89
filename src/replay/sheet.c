#include "replay/sheet.h"

#include <stdlib.h>
#include <string.h>

#include "core/memory.h"

enum {
    MOST_CELLS = 64 << 20
};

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
    int32_t *row = &sheet->cells[(size_t)(sheet->row_count - 1) * sheet->width];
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

// Differences wrap round, and alternate in sign as they grow, so that a small one is one byte.
void sheet_write(const Sheet *sheet, Bytes *bytes)
{
    bytes_write_varint(bytes, sheet->width);
    bytes_write_varint(bytes, sheet->row_count);
    for (uint32_t column = 0; column < sheet->width; column++) {
        uint32_t above = 0;
        for (uint32_t row = 0; row < sheet->row_count; row++) {
            uint32_t cell = (uint32_t)sheet_row(sheet, row)[column];
            uint32_t difference = cell - above;
            bytes_write_varint(bytes, difference << 1U ^ (0U - (difference >> 31U)));
            above = cell;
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
        uint32_t cell = 0;
        for (uint32_t row = 0; row < rows; row++) {
            uint32_t code = (uint32_t)reader_varint(reader);
            cell += code >> 1U ^ (0U - (code & 1U));
            if (column < sheet->width) {
                sheet->cells[(size_t)row * sheet->width + column] = (int32_t)cell;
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
