// Snapshots and data files, compressed with zstd for the journey to a guest.
#pragma once

#include "content/content.h"
#include "core/wire.h"

// Replaces `packed`.
void compress_bytes(Blob plain, Bytes *packed);

// Replaces `plain`. The bytes may be anything, and cannot swell beyond a fixed limit.
bool decompress_bytes(Blob packed, Bytes *plain, Error *error);

// All the definitions, and the named scenario.
void compress_content(const Content *content, const char *scenario, Bytes *packed);

// Checks the files like any others, in memory alone, and numbers the definitions.
Content *decompress_content(Blob packed, uint32_t number, Error *error);
