// The events of several ticks, kept for the next frame that is drawn. When nobody collects them,
// the oldest make way.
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
