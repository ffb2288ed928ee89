#include "net/event_log.h"

#include <string.h>

void event_log_add(EventLog *log, const Event *events, uint32_t count)
{
    const uint32_t half = EVENT_LOG_CAPACITY / 2;
    for (uint32_t i = 0; i < count; i++) {
        if (log->count == EVENT_LOG_CAPACITY) {
            memcpy(log->events, log->events + half, half * sizeof(Event));
            log->count = half;
        }
        log->events[log->count++] = events[i];
    }
}
