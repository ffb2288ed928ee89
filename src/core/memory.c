#include "core/memory.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "core/assert.h"
#include "core/text.h"
#include "core/thread.h"

#if defined(__SANITIZE_ADDRESS__)
#define STANDS_ASIDE true
#elif defined(__has_feature)
#define STANDS_ASIDE __has_feature(address_sanitizer)
#else
#define STANDS_ASIDE false
#endif

#if STANDS_ASIDE
size_t __sanitizer_get_allocated_size(const volatile void *block); // gcc 12 has no header for it
#endif

enum {
    LEAST_ALIGNED_SIZE = 1024,
    GUARD_SIZE = 16,
    FREED_BYTE = 0xDD
};

static const uint8_t GUARD[GUARD_SIZE + 1] =
    "\xFD\xFD\xFD\xFD\xFD\xFD\xFD\xFD\xFD\xFD\xFD\xFD\xFD\xFD\xFD\xFD";

// Stands before each block's contents. A guarded block has a second guard after them.
typedef struct Header {
    struct Header *previous;
    struct Header *next;
    size_t size;
    MemoryTag tag;
    bool guarded;
    uint8_t lead; // bytes of the system's block before the header
    _Alignas(max_align_t) uint8_t guard[GUARD_SIZE];
} Header;

typedef struct Account {
    size_t live_blocks;
    size_t live_bytes;
    size_t peak_bytes;
    uint64_t allocations;
} Account;

static const char *const TAG_NAMES[MEMORY_TAG_COUNT] = {
    "bytes", "shapes", "broadphase", "contacts", "definitions", "world", "ai", "match", "content",
    "view",  "net",    "replay",     "render",   "audio",       "game",  "ui", "app",   "tools",
};

static struct {
    Mutex lock;
    bool checking;
    Header *guarded_blocks;
    Account accounts[MEMORY_TAG_COUNT];
} heap = {.lock = MUTEX_UNLOCKED};

static void *system_alloc(MemoryTag tag, size_t count, size_t item_size, size_t overhead)
{
    bool fits = item_size == 0 || count <= (SIZE_MAX - overhead) / item_size;
    void *block = fits ? calloc(1, count * item_size + overhead) : NULL;
    if (!block) {
        fprintf(stderr, "out of memory: %zu items of %zu bytes for %s\n", count, item_size,
                TAG_NAMES[tag]);
        exit(EXIT_FAILURE);
    }
    return block;
}

static uint8_t *contents_of(Header *header)
{
    return (uint8_t *)(header + 1);
}

static bool block_validate(Header *header, Error *error)
{
    bool start_is_whole = memcmp(header->guard, GUARD, GUARD_SIZE) == 0;
    if (start_is_whole && memcmp(contents_of(header) + header->size, GUARD, GUARD_SIZE) == 0) {
        return true;
    }
    const char *tag = header->tag < MEMORY_TAG_COUNT ? TAG_NAMES[header->tag] : "(overwritten)";
    return FAIL(error, "memory corrupted: a write %s a block of %zu bytes tagged %s",
                start_is_whole ? "past the end of" : "before the start of", header->size, tag);
}

static void guard_block(Header *header)
{
    header->guarded = true;
    memcpy(header->guard, GUARD, GUARD_SIZE);
    memcpy(contents_of(header) + header->size, GUARD, GUARD_SIZE);
    header->next = heap.guarded_blocks;
    if (header->next) {
        header->next->previous = header;
    }
    heap.guarded_blocks = header;
}

static void retire_guarded_block(Header *header)
{
    Error error;
    if (!block_validate(header, &error)) {
        fprintf(stderr, "%s\n", error.message);
        abort();
    }
    *(header->previous ? &header->previous->next : &heap.guarded_blocks) = header->next;
    if (header->next) {
        header->next->previous = header->previous;
    }
    memset(contents_of(header), FREED_BYTE, header->size);
}

static Header *new_header(MemoryTag tag, size_t count, size_t item_size)
{
    size_t slack = count * item_size >= LEAST_ALIGNED_SIZE ? CACHE_LINE_BYTES - 1 : 0;
    uint8_t *block = system_alloc(tag, count, item_size, slack + sizeof(Header) + GUARD_SIZE);
    size_t lead = (0 - (uintptr_t)(block + sizeof(Header))) & slack;
    Header *header = (Header *)(block + lead);
    header->lead = (uint8_t)lead;
    return header;
}

void *memory_alloc(MemoryTag tag, size_t count, size_t item_size)
{
    if (STANDS_ASIDE) {
        return system_alloc(tag, count, item_size, count == 0 || item_size == 0 ? 1 : 0);
    }
    Header *header = new_header(tag, count, item_size);
    header->size = count * item_size;
    header->tag = tag;

    mutex_lock(&heap.lock);
    Account *account = &heap.accounts[tag];
    account->allocations++;
    account->live_blocks++;
    account->live_bytes += header->size;
    if (account->live_bytes > account->peak_bytes) {
        account->peak_bytes = account->live_bytes;
    }
    if (heap.checking) {
        guard_block(header);
    }
    mutex_unlock(&heap.lock);
    return contents_of(header);
}

void memory_free(void *block)
{
    if (STANDS_ASIDE || !block) {
        free(block);
        return;
    }
    Header *header = (Header *)block - 1;
    mutex_lock(&heap.lock);
    if (header->guarded) {
        retire_guarded_block(header);
    }
    ASSERT(header->tag < MEMORY_TAG_COUNT);
    heap.accounts[header->tag].live_blocks--;
    heap.accounts[header->tag].live_bytes -= header->size;
    mutex_unlock(&heap.lock);
    free((uint8_t *)header - header->lead);
}

static size_t size_of_block(void *block)
{
#if STANDS_ASIDE
    return __sanitizer_get_allocated_size(block);
#else
    return ((Header *)block - 1)->size;
#endif
}

void *memory_reserve(MemoryTag tag, void *block, size_t needed, size_t item_size)
{
    size_t room = block ? size_of_block(block) / item_size : 0;
    if (block && needed <= room) {
        return block;
    }
    void *copy = memory_alloc(tag, needed > 2 * room ? needed : 2 * room, item_size);
    if (block) {
        memcpy(copy, block, room * item_size);
        memory_free(block);
    }
    return copy;
}

void *memory_duplicate(MemoryTag tag, const void *items, size_t count, size_t item_size)
{
    void *copy = memory_alloc(tag, count, item_size);
    if (count > 0) {
        memcpy(copy, items, count * item_size);
    }
    return copy;
}

char *memory_duplicate_text(MemoryTag tag, const char *text)
{
    return memory_duplicate(tag, text, strlen(text) + 1, 1);
}

void *memory_pool_alloc(MemoryPool *pool, MemoryTag tag, size_t count, size_t item_size)
{
    void *block = memory_alloc(tag, count, item_size);
    *MEMORY_APPEND(tag, pool->blocks, pool->count) = block;
    return block;
}

void memory_pool_free(MemoryPool *pool)
{
    while (pool->count > 0) {
        memory_free(pool->blocks[--pool->count]);
    }
    memory_free(pool->blocks);
    pool->blocks = NULL;
}

void memory_start_checking(void)
{
    mutex_lock(&heap.lock);
    heap.checking = true;
    mutex_unlock(&heap.lock);
}

bool memory_keeps_accounts(void)
{
    return !STANDS_ASIDE;
}

bool memory_validate(Error *error)
{
    bool whole = true;
    mutex_lock(&heap.lock);
    for (Header *header = heap.guarded_blocks; header && whole; header = header->next) {
        whole = block_validate(header, error);
    }
    mutex_unlock(&heap.lock);
    return whole;
}

static Account account_of(size_t tag)
{
    mutex_lock(&heap.lock);
    Account account = heap.accounts[tag];
    mutex_unlock(&heap.lock);
    return account;
}

bool memory_validate_all_freed(Error *error)
{
    char leaks[ERROR_MESSAGE_SIZE] = "";
    for (size_t tag = 0; tag < MEMORY_TAG_COUNT; tag++) {
        Account account = account_of(tag);
        if (account.live_blocks > 0) {
            text_append(leaks, sizeof leaks, "%s%zu bytes in %zu blocks tagged %s",
                        leaks[0] != '\0' ? ", " : "", account.live_bytes, account.live_blocks,
                        TAG_NAMES[tag]);
        }
    }
    return leaks[0] == '\0' || FAIL(error, "memory leaked: %s", leaks);
}

uint64_t memory_allocation_count(void)
{
    uint64_t count = 0;
    for (size_t tag = 0; tag < MEMORY_TAG_COUNT; tag++) {
        count += account_of(tag).allocations;
    }
    return count;
}

void memory_print_profile(FILE *stream)
{
    fprintf(stream, "%-12s %12s %12s %12s\n", "memory", "live bytes", "peak bytes", "allocations");
    for (size_t tag = 0; tag < MEMORY_TAG_COUNT; tag++) {
        Account account = account_of(tag);
        if (account.allocations > 0) {
            fprintf(stream, "%-12s %12zu %12zu %12" PRIu64 "\n", TAG_NAMES[tag], account.live_bytes,
                    account.peak_bytes, account.allocations);
        }
    }
}
