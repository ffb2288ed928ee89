#include "net/event_log.h"

// Drops the older half of the effects, or of all the events if that would free next to nothing.
static void make_room(EventLog *log)
{
    uint32_t effects = 0;
    for (uint32_t i = 0; i < log->count; i++) {
        effects += event_is_effect(log->events[i].type);
    }
    bool only_effects = effects >= EVENT_LOG_CAPACITY / 16;
    uint32_t excess = (only_effects ? effects : log->count) / 2;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < log->count; i++) {
        if (excess > 0 && (!only_effects || event_is_effect(log->events[i].type))) {
            excess--;
        } else {
            log->events[kept++] = log->events[i];
        }
    }
    log->count = kept;
}

void event_log_add(EventLog *log, const Event *events, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        if (log->count == EVENT_LOG_CAPACITY) {
            make_room(log);
        }
        log->events[log->count++] = events[i];
    }
}
