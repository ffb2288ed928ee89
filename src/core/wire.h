// Reads or writes the values of a message or a file through the same calls, so that each layout is
// spelled out once and its two directions cannot drift apart. Reading checks every range, and after
// a failure gives only values that are in range.
#pragma once

#include "core/bytes.h"

typedef struct Wire {
    Bytes *out; // NULL when reading
    ByteReader in;
} Wire;

// A run of bytes; one that was read points into the wire's buffer.
typedef struct Blob {
    const uint8_t *data;
    size_t size;
} Blob;

Wire wire_reading(Blob bytes);

// From 0 to `most`, in as few bytes as it needs.
void wire_number(Wire *wire, uint32_t *value, uint32_t most);
void wire_long_number(Wire *wire, uint64_t *value, uint64_t most);

// For an enum: returns the value that was written or read, which is below `count`.
uint32_t wire_choice(Wire *wire, uint32_t value, uint32_t count);

// Below `count`, or UINT32_MAX for none.
void wire_index(Wire *wire, uint32_t *index, uint32_t count);

void wire_flag(Wire *wire, bool *flag);

// Exactly these bytes: a key, a hash or a little-endian number.
void wire_raw(Wire *wire, void *bytes, size_t size);

// Bit for bit, from 0 to `most`.
void wire_real(Wire *wire, double *value, double most);

// A name that is looked up and never shown, kept as it is.
void wire_name(Wire *wire, char *text, size_t size);

// Text for people, which reading makes printable.
void wire_text(Wire *wire, char *text, size_t size);

void wire_blob(Wire *wire, Blob *blob);

Blob blob_of(const Bytes *bytes);
