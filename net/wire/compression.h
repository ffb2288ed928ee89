// Snapshots and data files, compressed with zstd for the journey to a guest.
#pragma once

#include "content/excerpt.h"
#include "core/wire.h"

// Replaces `packed`.
void compress_bytes(Blob plain, Bytes *packed);

// Replaces `plain`. The bytes may be anything, and cannot swell beyond a fixed limit.
bool decompress_bytes(Blob packed, Bytes *plain, Error *error);

// Every file of the content, which must be an excerpt.
void compress_content(const Content *content, Bytes *packed);

// Checks the files like any others, in memory alone, and numbers the definitions.
Content *decompress_content(Blob packed, uint32_t number, Error *error);
