// Turns a file's bytes into UTF-8, whichever Unicode encoding an editor saved them in.
#pragma once

#include <stddef.h>

#include "core/bytes.h"

// Fills the empty `text`, with no byte order mark, and ends it with a zero that its size does not
// count. A damaged wide character becomes a byte that is not UTF-8, for the scanner to point at.
void json_decode(const uint8_t *bytes, size_t size, Bytes *text);
