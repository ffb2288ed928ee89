#include "render/gl/screenshot.h"

#include <glad/gl.h>
#include <stb_image_write.h>
#include <string.h>

#include "core/file.h"
#include "core/memory.h"

enum {
    CHANNELS = 3
};

uint8_t *screenshot_read(int width, int height)
{
    size_t row_size = (size_t)width * CHANNELS;
    size_t rows = (size_t)height;
    uint8_t *upside_down = memory_alloc(MEMORY_RENDER, rows, row_size);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(0, 0, width, height, GL_RGB, GL_UNSIGNED_BYTE, upside_down);

    uint8_t *pixels = memory_alloc(MEMORY_RENDER, rows, row_size);
    for (size_t row = 0; row < rows; row++) {
        memcpy(pixels + row * row_size, upside_down + (rows - 1 - row) * row_size, row_size);
    }
    memory_free(upside_down);
    return pixels;
}

static void append(void *bytes, void *data, int size)
{
    bytes_write(bytes, data, (size_t)size);
}

bool screenshot_write(const char *path, const uint8_t *pixels, int width, int height, Error *error)
{
    Bytes png = {0};
    bool saved = stbi_write_png_to_func(append, &png, width, height, CHANNELS, pixels, 0)
                     ? file_write(path, png.data, png.size, error)
                     : FAIL(error, "%s: cannot encode a picture of %dx%d", path, width, height);
    bytes_free(&png);
    return saved;
}
