#include "net/guest/event_filter.h"

#include "core/hash.h"

enum {
    PROBES = 16
};

// NULL if it is not known and there is no room for it.
static EventKey *find_or_add(EventFilter *filter, const Event *event)
{
    // Where a bolt strikes may change from run to run, so only a shot's part tells it apart.
    const uint32_t source[] = {event->tick, event->type, event->ship, event->other,
                               event->type == EVENT_SHOT ? event->part : 0};
    uint64_t key = hash_bytes(0, source, sizeof(source));
    EventKey *vacant = NULL;
    for (uint64_t i = 0; i < PROBES; i++) {
        EventKey *entry = &filter->keys[(key + i) % EVENT_KEYS];
        if (entry->end_tick <= filter->settled_tick) {
            vacant = vacant ? vacant : entry;
        } else if (entry->key == key) {
            return entry;
        }
    }
    if (vacant) {
        *vacant = (EventKey){.key = key, .end_tick = event->tick + 1};
    }
    return vacant;
}

static bool is_new(EventFilter *filter, const Event *event, bool confirmed)
{
    if (!event_is_effect(event->type)) {
        return confirmed;
    }
    EventKey *entry = find_or_add(filter, event);
    if (!entry) {
        return confirmed;
    }
    entry->seen = entry->run == filter->run ? (uint16_t)(entry->seen + 1) : 1;
    entry->run = filter->run;
    if (entry->seen <= entry->shown) {
        return false;
    }
    entry->shown = entry->seen;
    return true;
}

void event_filter_apply(EventFilter *filter, const EventList *events, bool confirmed, EventLog *log)
{
    if (events->tick < filter->settled_tick) {
        return;
    }
    filter->run++;
    for (uint32_t i = 0; i < events->count; i++) {
        if (is_new(filter, &events->events[i], confirmed)) {
            event_log_add(log, &events->events[i], 1);
        }
    }
    if (confirmed) {
        filter->settled_tick = events->tick + 1;
    }
}
