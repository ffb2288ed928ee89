// The one allocator for all heap memory. It is thread-safe, counts each block under a tag, and ends
// the program with a message when memory runs out, so it never returns NULL.
//
// While checking, it also guards both ends of each new block. Under AddressSanitizer, which does
// that job better, it stands aside and keeps no accounts.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#include "core/error.h"

typedef enum MemoryTag {
    MEMORY_BYTES,
    MEMORY_SHAPES,
    MEMORY_BROADPHASE,
    MEMORY_CONTACTS,
    MEMORY_DEFINITIONS,
    MEMORY_WORLD,
    MEMORY_AI,
    MEMORY_MATCH,
    MEMORY_CONTENT,
    MEMORY_VIEW,
    MEMORY_NET,
    MEMORY_REPLAY,
    MEMORY_RENDER,
    MEMORY_AUDIO,
    MEMORY_GAME,
    MEMORY_UI,
    MEMORY_APP,
    MEMORY_TOOLS,
    MEMORY_TAG_COUNT
} MemoryTag;

enum {
    CACHE_LINE_BYTES = 64
};

// Blocks that are freed together. Zero is an empty pool.
typedef struct MemoryPool {
    void **blocks;
    size_t count;
} MemoryPool;

#define MEMORY_NEW(tag, Type, count) ((Type *)memory_alloc((tag), (count), sizeof(Type)))
#define POOL_NEW(pool, tag, Type, count) \
    ((Type *)memory_pool_alloc((pool), (tag), (count), sizeof(Type)))

// A zeroed array, aligned for any plain type. A count of 0 is allowed. For speed, though nothing
// may depend on it, a large one starts on a cache line.
void *memory_alloc(MemoryTag tag, size_t count, size_t item_size);

// Returns `block` (which may be NULL), or a larger copy of it, with room for `needed` items.
// New items are zeroed. The room at least doubles, so appending is linear overall.
void *memory_reserve(MemoryTag tag, void *block, size_t needed, size_t item_size);

// A growing array is just a pointer and a count, since each block knows its own size. These may
// move the array, and MEMORY_APPEND gives the address of one more item at its end.
#define MEMORY_RESERVE(tag, array, needed) \
    ((array) = memory_reserve((tag), (array), (needed), sizeof *(array)))
#define MEMORY_APPEND(tag, array, count) \
    (MEMORY_RESERVE(tag, array, (count) + 1), &(array)[(count)++])

void *memory_duplicate(MemoryTag tag, const void *items, size_t count, size_t item_size);
char *memory_duplicate_text(MemoryTag tag, const char *text);

// Accepts NULL. Ends the program, naming the tag, if the block's guards were overwritten.
void memory_free(void *block);

// As memory_alloc, for a block that the pool owns.
void *memory_pool_alloc(MemoryPool *pool, MemoryTag tag, size_t count, size_t item_size);
void memory_pool_free(MemoryPool *pool);

// Guards every block allocated from now on.
void memory_start_checking(void);

// False under AddressSanitizer.
bool memory_keeps_accounts(void);

// Looks at the guards of every live block.
bool memory_validate(Error *error);

// For the end of a program: fails with the tags of the blocks that are still live.
bool memory_validate_all_freed(Error *error);

// How many blocks have ever been allocated; it shows that some stretch of work allocates nothing.
uint64_t memory_allocation_count(void);

// Prints live bytes, peak bytes and allocations by tag.
void memory_print_profile(FILE *stream);

// For a function that only asks for memory ahead of its use. gcc drops the calls of any that it has
// not inlined, as doing nothing.
#define PREFETCHER static inline __attribute__((always_inline)) void

PREFETCHER memory_prefetch(const void *start, size_t size)
{
    for (size_t offset = 0; offset < size; offset += CACHE_LINE_BYTES) {
        __builtin_prefetch((const char *)start + offset);
    }
}
