#include "core/memory.h"
#include "net/event_log.h"
#include "tests/support/test.h"

static void effects_make_way_for_kills(void **state)
{
    (void)state;
    EventLog *log = MEMORY_NEW(MEMORY_TOOLS, EventLog, 1);
    for (uint32_t i = 0; i < 100000; i++) {
        Event event = {.type = i % 20 == 0 ? EVENT_DESTROYED : EVENT_HIT, .tick = i};
        event_log_add(log, &event, 1);
    }
    uint32_t kills = 0;
    for (uint32_t i = 0; i < log->count; i++) {
        if (log->events[i].type == EVENT_DESTROYED) {
            assert_int_equal(log->events[i].tick, 20 * kills++);
        }
    }
    assert_int_equal(kills, 5000);
    assert_int_equal(log->events[log->count - 1].tick, 99999);
    memory_free(log);
}

static void a_log_that_nobody_collects_keeps_the_newest(void **state)
{
    (void)state;
    EventLog *log = MEMORY_NEW(MEMORY_TOOLS, EventLog, 1);
    for (uint32_t i = 0; i < 3 * EVENT_LOG_CAPACITY; i++) {
        event_log_add(log, &(Event){.type = EVENT_DESTROYED, .tick = i}, 1);
    }
    assert_int_equal(log->events[0].tick, 3 * EVENT_LOG_CAPACITY - log->count);
    memory_free(log);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(effects_make_way_for_kills),
        cmocka_unit_test(a_log_that_nobody_collects_keeps_the_newest),
    };
    return RUN_TESTS(tests);
}
