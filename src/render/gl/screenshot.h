// Reading back what has been drawn to the window, before the buffers are swapped.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "core/error.h"

// Red, green and blue bytes, top row first. The caller frees them with memory_free.
uint8_t *screenshot_read(int width, int height);

// Writes such pixels as a PNG file, atomically.
bool screenshot_write(const char *path, const uint8_t *pixels, int width, int height, Error *error);
