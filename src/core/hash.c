#include "core/hash.h"

#ifndef __clang_analyzer__ // which would walk into xxHash's own code
#define XXH_INLINE_ALL
#endif
#include <xxhash.h>

uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size)
{
    return XXH3_64bits_withSeed(bytes, size, hash);
}
