// tools/check-determinism holds other compilers and processors to the same hash.
#include <stdlib.h>

#include "core/file.h"
#include "match/golden.h"
#include "tests/support/test.h"

static void a_minute_of_the_golden_battle_ends_on_the_golden_hash(void **state)
{
    (void)state;
    Bytes text = {0};
    Error error;
    assert_succeeds(file_read(SOURCE_FOLDER "/tests/match/golden_hash.txt", 64, &text, &error),
                    &error);
    uint64_t expected = strtoull((const char *)text.data, NULL, 16);
    bytes_free(&text);
    assert_int_equal(golden_hash(60 * TICKS_PER_SECOND), expected);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_minute_of_the_golden_battle_ends_on_the_golden_hash),
    };
    return RUN_TESTS(tests);
}
