// Chooses which of a guest's events to show. A tick may be run many times as a prediction and then
// once for good: its shots and sparks are shown from whichever run first has them, and what must
// never be taken back, such as a kill, only from the last.
#pragma once

#include "net/event_log.h"

enum {
    EVENT_KEYS = 1 << 14
};

typedef struct EventKey {
    uint64_t key; // of the tick, the kind and the source
    uint32_t end_tick;
    uint32_t run;   // in which it was last seen
    uint16_t seen;  // times in that run
    uint16_t shown; // the most times in any run
} EventKey;

// Zero is ready for a new match.
typedef struct EventFilter {
    EventKey keys[EVENT_KEYS];
    uint32_t run;
    uint32_t settled_tick; // the ticks before it have had their last run
} EventFilter;

// Adds the new events of one step to the log.
void event_filter_apply(EventFilter *filter, const EventList *events, bool confirmed,
                        EventLog *log);
