// Several pictures of one size, gathered into rows and saved as one.
#pragma once

#include "tools/photo/studio.h"

typedef struct Sheet {
    uint8_t *pixels;
    int width; // of one picture
    int height;
    int columns;
    int rows;
    int count; // of the pictures so far
} Sheet;

// Fails if it would be too large to save.
bool sheet_create(Sheet *sheet, const Studio *studio, int pictures, int columns, Error *error);
void sheet_free(Sheet *sheet);

// Adds what has just been drawn.
void sheet_add(Sheet *sheet);

bool sheet_save(const Sheet *sheet, const char *path, Error *error);
