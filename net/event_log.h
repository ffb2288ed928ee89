// The events of several ticks, kept for the next frame that is drawn. When there are too many,
// the oldest effects make way; anything else does only when nobody collects the log.
#pragma once

#include "sim/event.h"

enum {
    EVENT_LOG_CAPACITY = 8192
};

typedef struct EventLog {
    Event events[EVENT_LOG_CAPACITY];
    uint32_t count;
} EventLog;

void event_log_add(EventLog *log, const Event *events, uint32_t count);
