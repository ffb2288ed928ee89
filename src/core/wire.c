#include "core/wire.h"

#include <string.h>

#include "core/assert.h"
#include "core/text.h"

Wire wire_reading(Blob bytes)
{
    return (Wire){.in = reader_over(bytes.data, bytes.size)};
}

void wire_long_number(Wire *wire, uint64_t *value, uint64_t most)
{
    if (wire->out) {
        ASSERT(*value <= most);
        bytes_write_varint(wire->out, *value);
        return;
    }
    uint64_t found = reader_varint(&wire->in);
    wire->in.failed |= found > most;
    *value = wire->in.failed ? 0 : found;
}

void wire_number(Wire *wire, uint32_t *value, uint32_t most)
{
    uint64_t number = wire->out ? *value : 0;
    wire_long_number(wire, &number, most);
    *value = (uint32_t)number;
}

uint32_t wire_choice(Wire *wire, uint32_t value, uint32_t count)
{
    wire_number(wire, &value, count - 1);
    return value;
}

void wire_index(Wire *wire, uint32_t *index, uint32_t count)
{
    *index = wire_choice(wire, *index + 1, count + 1) - 1;
}

void wire_flag(Wire *wire, bool *flag)
{
    *flag = wire_choice(wire, *flag, 2) != 0;
}

void wire_raw(Wire *wire, void *bytes, size_t size)
{
    if (wire->out) {
        bytes_write(wire->out, bytes, size);
        return;
    }
    const uint8_t *found = reader_take(&wire->in, size);
    if (found) {
        memcpy(bytes, found, size);
    }
}

void wire_real(Wire *wire, double *value, double most)
{
    wire_raw(wire, value, sizeof(*value));
    if (!wire->out && !(*value >= 0 && *value <= most)) {
        wire->in.failed = true;
        *value = 0;
    }
}

void wire_name(Wire *wire, char *text, size_t size)
{
    if (wire->out) {
        bytes_write_text(wire->out, text);
    } else {
        reader_text(&wire->in, text, size);
    }
}

void wire_text(Wire *wire, char *text, size_t size)
{
    wire_name(wire, text, size);
    if (!wire->out) {
        text_copy_printable(text, size, text);
    }
}

void wire_blob(Wire *wire, Blob *blob)
{
    uint32_t size = (uint32_t)blob->size;
    wire_number(wire, &size, UINT32_MAX);
    if (wire->out) {
        bytes_write(wire->out, blob->data, blob->size);
    } else {
        blob->data = reader_take(&wire->in, size);
        blob->size = blob->data ? size : 0;
    }
}

Blob blob_of(const Bytes *bytes)
{
    return (Blob){bytes->data, bytes->size};
}
