// Rows of cells that print as aligned text or as CSV. The first row is the heading.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "core/error.h"

typedef struct Cell {
    char *text;
    bool is_number; // stands on the right, and is never guarded in CSV
} Cell;

// Start with `(Table){.column_count = n}`. Cells fill it row by row.
typedef struct Table {
    size_t column_count;
    Cell *cells;
    size_t count;
} Table;

void table_add_text(Table *table, const char *text);
void table_add_texts(Table *table, const char *const *texts, size_t count);
PRINTF_LIKE(2, 3) void table_add_number(Table *table, const char *format, ...);

// Each prints to standard output and frees the table.
void table_print(Table *table);
void table_print_csv(Table *table);
