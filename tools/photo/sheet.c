#include "tools/photo/sheet.h"

#include <string.h>

#include "core/assert.h"
#include "core/memory.h"
#include "render/gl/screenshot.h"

enum {
    CHANNELS = 3,
    MOST_MEGAPIXELS = 200
};

bool sheet_create(Sheet *sheet, const Studio *studio, int pictures, int columns, Error *error)
{
    *sheet = (Sheet){
        NULL, studio->width, studio->height, columns, (pictures + columns - 1) / columns, 0};
    double pixels = (double)sheet->width * sheet->height * sheet->columns * sheet->rows;
    if (pixels > MOST_MEGAPIXELS * 1e6) {
        return FAIL(error, "%d pictures of %dx%d are more than the limit of %d megapixels",
                    pictures, sheet->width, sheet->height, MOST_MEGAPIXELS);
    }
    sheet->pixels = memory_alloc(MEMORY_TOOLS, (size_t)pixels, CHANNELS);
    return true;
}

void sheet_free(Sheet *sheet)
{
    memory_free(sheet->pixels);
    *sheet = (Sheet){0};
}

void sheet_add(Sheet *sheet)
{
    ASSERT(sheet->count < sheet->columns * sheet->rows);
    uint8_t *picture = screenshot_read(sheet->width, sheet->height);
    size_t row_size = (size_t)sheet->width * CHANNELS;
    for (int y = 0; y < sheet->height; y++) {
        int line = sheet->count / sheet->columns * sheet->height + y;
        size_t place =
            (size_t)line * (size_t)sheet->columns + (size_t)(sheet->count % sheet->columns);
        memcpy(sheet->pixels + place * row_size, picture + (size_t)y * row_size, row_size);
    }
    memory_free(picture);
    sheet->count++;
}

bool sheet_save(const Sheet *sheet, const char *path, Error *error)
{
    return screenshot_write(path, sheet->pixels, sheet->width * sheet->columns,
                            sheet->height * sheet->rows, error);
}
