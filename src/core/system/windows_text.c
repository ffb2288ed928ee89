#include "core/system/windows_text.h"

enum {
    LAST_CODE_POINT = 0x10FFFF,
    FIRST_PAIRED_CODE_POINT = 0x10000,
    LONGEST_UTF8 = 4
};

WidePath windows_widen(const char *text)
{
    WidePath wide;
    if (MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, text, -1, wide.text, PATH_SIZE) == 0) {
        wide.text[0] = L'\0';
    }
    return wide;
}

bool windows_narrow(const wchar_t *wide, char path[PATH_SIZE])
{
    if (WideCharToMultiByte(CP_UTF8, 0, wide, -1, path, PATH_SIZE, NULL, NULL) == 0) {
        return false;
    }
    for (char *backslash = strchr(path, '\\'); backslash; backslash = strchr(backslash, '\\')) {
        *backslash = '/';
    }
    return true;
}

static uint32_t read_unit(const uint8_t *bytes, size_t width, bool big_endian)
{
    uint32_t unit = 0;
    for (size_t i = 0; i < width; i++) {
        unit = unit << 8U | bytes[big_endian ? i : width - 1 - i];
    }
    return unit;
}

// Windows converts only its own UTF-16, so each character is handed to it in that form.
bool system_decode(const char *encoding, const uint8_t *bytes, size_t size, char *text,
                   size_t *length)
{
    size_t width = strstr(encoding, "32") ? 4 : 2;
    bool big_endian = strstr(encoding, "BE") != NULL;
    *length = 0;
    for (size_t at = 0; at < size; at += width) {
        uint32_t unit = size - at >= width ? read_unit(bytes + at, width, big_endian) : UINT32_MAX;
        wchar_t wide[2] = {(wchar_t)unit, 0};
        if (unit >= FIRST_PAIRED_CODE_POINT && unit <= LAST_CODE_POINT) {
            wide[0] = (wchar_t)(HIGH_SURROGATE_START + ((unit - FIRST_PAIRED_CODE_POINT) >> 10U));
            wide[1] = (wchar_t)(LOW_SURROGATE_START + (unit & 0x3FFU));
        } else if (width == 2 && IS_HIGH_SURROGATE(unit) && size - at >= 2 * width) {
            at += width;
            wide[1] = (wchar_t)read_unit(bytes + at, width, big_endian);
        }
        int written = WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, wide, wide[1] ? 2 : 1,
                                          text + *length, LONGEST_UTF8, NULL, NULL);
        if (unit > LAST_CODE_POINT || written == 0) {
            return false;
        }
        *length += (size_t)written;
    }
    return true;
}
