#include "tools/lab/table.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "core/memory.h"
#include "core/text.h"

enum {
    COLUMN_GAP = 2
};

static void add_cell(Table *table, const char *text, bool is_number)
{
    MEMORY_RESERVE(MEMORY_TOOLS, table->cells, table->count + 1);
    char *copy = memory_duplicate_text(MEMORY_TOOLS, text);
    text_copy_printable(copy, strlen(text) + 1, text);
    table->cells[table->count++] = (Cell){copy, is_number};
}

void table_add_text(Table *table, const char *text)
{
    add_cell(table, text, false);
}

void table_add_texts(Table *table, const char *const *texts, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        add_cell(table, texts[i], false);
    }
}

void table_add_number(Table *table, const char *format, ...)
{
    char text[NAME_SIZE];
    va_list arguments;
    va_start(arguments, format);
    text_format_list(text, sizeof text, format, arguments);
    va_end(arguments);
    add_cell(table, text, true);
}

static void table_free(Table *table)
{
    for (size_t i = 0; i < table->count; i++) {
        memory_free(table->cells[i].text);
    }
    memory_free(table->cells);
    *table = (Table){0};
}

static int width_of(const char *text)
{
    int width = 0;
    while (text_next(&text) != 0) {
        width++;
    }
    return width;
}

void table_print(Table *table)
{
    int *widths = MEMORY_NEW(MEMORY_TOOLS, int, table->column_count);
    bool *numeric = MEMORY_NEW(MEMORY_TOOLS, bool, table->column_count);
    for (size_t i = 0; i < table->count; i++) {
        size_t column = i % table->column_count;
        int width = width_of(table->cells[i].text);
        widths[column] = width > widths[column] ? width : widths[column];
        numeric[column] |= table->cells[i].is_number;
    }
    int owed = 0; // spaces, held back so that no line ends in them
    for (size_t i = 0; i < table->count; i++) {
        size_t column = i % table->column_count;
        const char *text = table->cells[i].text;
        int padding = widths[column] - width_of(text);
        owed += numeric[column] ? padding : 0;
        if (text[0] != '\0') {
            printf("%*s%s", owed, "", text);
            owed = 0;
        }
        owed += COLUMN_GAP + (numeric[column] ? 0 : padding);
        if (column + 1 == table->column_count) {
            putchar('\n');
            owed = 0;
        }
    }
    memory_free(numeric);
    memory_free(widths);
    table_free(table);
}

// A spreadsheet would run a name that starts like a formula, unless an apostrophe comes first.
static void print_csv_cell(const Cell *cell)
{
    bool like_formula = !cell->is_number && cell->text[0] != '\0' && strchr("=+-@", cell->text[0]);
    if (!like_formula && !strpbrk(cell->text, ",;\"")) {
        fputs(cell->text, stdout);
        return;
    }
    fputs(like_formula ? "\"'" : "\"", stdout);
    for (const char *letter = cell->text; *letter != '\0'; letter++) {
        if (*letter == '"') {
            putchar('"');
        }
        putchar(*letter);
    }
    putchar('"');
}

void table_print_csv(Table *table)
{
    for (size_t i = 0; i < table->count; i++) {
        print_csv_cell(&table->cells[i]);
        putchar((i + 1) % table->column_count == 0 ? '\n' : ',');
    }
    table_free(table);
}
