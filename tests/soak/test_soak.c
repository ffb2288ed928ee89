// The first seeds of the soak. tools/bench/soak.c runs thousands.

#include "tests/soak/soak.h"
#include "tests/support/test.h"

static void random_ships_under_random_controls_stay_valid_and_come_apart(void **state)
{
    (void)state;
    SoakTally tally = {0};
    for (uint64_t seed = 0; seed < 12; seed++) {
        Error error;
        assert_succeeds(soak_run(seed, SOAK_STUCK_TICKS + 60, &tally, &error), &error);
    }
    // Ships that never met would prove nothing.
    assert_true(tally.impacts > 0);
    assert_true(tally.ticks_buried > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_ships_under_random_controls_stay_valid_and_come_apart),
    };
    return RUN_TESTS(tests);
}
