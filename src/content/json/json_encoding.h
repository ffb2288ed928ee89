// Turns a file's bytes into UTF-8. A byte order mark names the encoding; with none it is UTF-8.
#pragma once

#include <stddef.h>

#include "content/json/diagnostics.h"
#include "core/bytes.h"

// Fills the empty `text`, with no byte order mark, and ends it with a zero that its size does not
// count. On failure one error is added. UTF-8 is checked later, by the scanner, which lets any
// bytes stand in a comment.
bool json_decode(const char *path, const uint8_t *bytes, size_t size, Bytes *text,
                 Diagnostics *diagnostics);
