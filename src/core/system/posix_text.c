// The part of system.h that is about text, on POSIX.
#include <iconv.h>

#include "core/system/system.h"

bool system_decode(const char *encoding, const uint8_t *bytes, size_t size, char *text,
                   size_t *length)
{
    size_t room = 2 * size;
    char *in = (char *)bytes;
    char *out = text;
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter != -1) {
        iconv(converter, &in, &size, &out, &room);
        iconv_close(converter);
    }
    *length = (size_t)(out - text);
    return size == 0;
}
