#include <string.h>

#include "core/assert.h"
#include "core/memory.h"
#include "core/thread.h"
#include "tests/core/child.h"
#include "tests/support/test.h"

// Under AddressSanitizer the allocator stands aside, and the sanitizer makes the reports.
static void need_accounts(void)
{
    if (!memory_keeps_accounts()) {
        skip();
    }
}

static void blocks_are_zeroed_and_aligned(void **state)
{
    (void)state;
    for (size_t count = 0; count < 40; count++) {
        uint8_t *block = MEMORY_NEW(MEMORY_TOOLS, uint8_t, count);
        assert_non_null(block);
        assert_int_equal((uintptr_t)block % _Alignof(max_align_t), 0);
        for (size_t i = 0; i < count; i++) {
            assert_int_equal(block[i], 0);
            block[i] = 0xAB;
        }
        memory_free(block);
    }
    memory_free(NULL);
}

static void growing_keeps_the_items_and_seldom_moves_them(void **state)
{
    (void)state;
    int *items = NULL;
    int moves = 0;
    for (size_t count = 0; count < 1024; count++) {
        uintptr_t before = (uintptr_t)items;
        MEMORY_RESERVE(MEMORY_TOOLS, items, count + 1);
        moves += (uintptr_t)items != before;
        assert_int_equal(items[count], 0);
        items[count] = (int)count;
    }
    assert_in_range(moves, 1, 11);
    int *copy = memory_duplicate(MEMORY_TOOLS, items, 1024, sizeof *items);
    memory_free(items);
    for (int i = 0; i < 1024; i++) {
        assert_int_equal(copy[i], i);
    }
    memory_free(copy);
}

static void check_stray_write(ptrdiff_t offset, const char *expected)
{
    uint8_t *block = MEMORY_NEW(MEMORY_AI, uint8_t, 10);
    Error error;
    assert_succeeds(memory_validate(&error), &error);
    block[offset] ^= 1;
    assert_false(memory_validate(&error));
    assert_contains(error.message, expected);
    block[offset] ^= 1;
    memory_free(block);
}

static void corrupted_block_is_reported_with_its_tag(void **state)
{
    (void)state;
    need_accounts();
    check_stray_write(10, "past the end of a block of 10 bytes tagged ai");
    check_stray_write(-1, "before the start of a block of 10 bytes tagged ai");
}

static int overrun_and_free(const void *argument)
{
    (void)argument;
    uint8_t *block = MEMORY_NEW(MEMORY_NET, uint8_t, 24);
    block[24] = 0;
    memory_free(block);
    return 0;
}

static void freeing_a_corrupted_block_ends_the_program(void **state)
{
    (void)state;
    ChildResult result = child_run(overrun_and_free, NULL);
    assert_int_not_equal(result.status, 0);
    assert_contains(result.messages, memory_keeps_accounts() ? "24 bytes tagged net" : "Sanitizer");
}

static void leaked_blocks_are_reported_with_their_tags(void **state)
{
    (void)state;
    need_accounts();
    void *blocks[] = {MEMORY_NEW(MEMORY_WORLD, double, 4), MEMORY_NEW(MEMORY_WORLD, double, 1),
                      memory_duplicate_text(MEMORY_TOOLS, "leak")};
    Error error;
    assert_false(memory_validate_all_freed(&error));
    assert_contains(error.message, "40 bytes in 2 blocks tagged world");
    assert_contains(error.message, "5 bytes in 1 blocks tagged tools");
    for (size_t i = 0; i < COUNT_OF(blocks); i++) {
        memory_free(blocks[i]);
    }
    assert_succeeds(memory_validate_all_freed(&error), &error);
}

static int print_profile(const void *argument)
{
    (void)argument;
    memory_free(MEMORY_NEW(MEMORY_AUDIO, uint8_t, 7000));
    void *kept = MEMORY_NEW(MEMORY_AUDIO, uint8_t, 300);
    memory_print_profile(stdout);
    memory_free(kept);
    return 0;
}

static void profile_shows_live_and_peak_bytes_by_tag(void **state)
{
    (void)state;
    need_accounts();
    assert_contains(child_run(print_profile, NULL).output,
                    "audio                 300         7000            2\n");
}

static int allocate_too_much(const void *argument)
{
    (void)argument;
    memory_free(memory_alloc(MEMORY_VIEW, SIZE_MAX / 2 + 2, 2));
    return 0;
}

static void size_that_overflows_ends_the_program_with_a_message(void **state)
{
    (void)state;
    ChildResult result = child_run(allocate_too_much, NULL);
    assert_int_equal(result.status, 1);
    assert_contains(result.messages, "out of memory");
    assert_contains(result.messages, "for view");
}

enum {
    THREADS = 4,
    BLOCKS_A_THREAD = 20000
};

static void *churn(void *argument)
{
    for (size_t i = 0; i < BLOCKS_A_THREAD; i++) {
        memory_free(MEMORY_NEW(MEMORY_APP, uint8_t, i % 64));
    }
    return argument;
}

static void threads_keep_the_accounts_exact(void **state)
{
    (void)state;
    need_accounts();
    uint64_t before = memory_allocation_count();
    Error error;
    Thread threads[THREADS];
    for (size_t i = 0; i < THREADS; i++) {
        assert_succeeds(thread_start(&threads[i], churn, NULL, &error), &error);
    }
    for (size_t i = 0; i < THREADS; i++) {
        thread_join(&threads[i]);
    }
    assert_int_equal(memory_allocation_count() - before, THREADS * BLOCKS_A_THREAD);
    assert_succeeds(memory_validate_all_freed(&error), &error);
}

static int fail_an_assertion(const void *argument)
{
    ASSERT(argument != NULL);
    return 0;
}

static void failed_assertion_names_its_condition_and_file(void **state)
{
    (void)state;
    ChildResult result = child_run(fail_an_assertion, NULL);
    assert_true(result.aborted);
    assert_contains(result.messages, "argument != NULL");
    assert_contains(result.messages, "test_memory.c");
}

static void large_blocks_start_on_a_cache_line(void **state)
{
    (void)state;
    need_accounts();
    void *blocks[16];
    for (size_t i = 0; i < COUNT_OF(blocks); i++) {
        blocks[i] = MEMORY_NEW(MEMORY_TOOLS, uint8_t, 4096 + 16 * i);
        assert_int_equal((uintptr_t)blocks[i] % CACHE_LINE_BYTES, 0);
    }
    for (size_t i = 0; i < COUNT_OF(blocks); i++) {
        memory_free(blocks[i]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(blocks_are_zeroed_and_aligned),
        cmocka_unit_test(growing_keeps_the_items_and_seldom_moves_them),
        cmocka_unit_test(corrupted_block_is_reported_with_its_tag),
        cmocka_unit_test(freeing_a_corrupted_block_ends_the_program),
        cmocka_unit_test(leaked_blocks_are_reported_with_their_tags),
        cmocka_unit_test(profile_shows_live_and_peak_bytes_by_tag),
        cmocka_unit_test(size_that_overflows_ends_the_program_with_a_message),
        cmocka_unit_test(threads_keep_the_accounts_exact),
        cmocka_unit_test(failed_assertion_names_its_condition_and_file),
        cmocka_unit_test(large_blocks_start_on_a_cache_line),
    };
    return RUN_TESTS(tests);
}
