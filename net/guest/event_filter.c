#include "net/guest/event_filter.h"

#include "core/hash.h"

enum {
    PROBES = 16
};

static bool can_be_foreseen(EventType type)
{
    return type == EVENT_SHOT || type == EVENT_HIT || type == EVENT_COLLISION ||
           type == EVENT_BURST || type == EVENT_DECOY || type == EVENT_PULSE;
}

// NULL if it is not known and there is no room for it.
static EffectKey *find_or_add(Effects *effects, const Event *event)
{
    // Where a bolt strikes may change from run to run, so only a shot's part tells it apart.
    const uint32_t source[] = {event->tick, event->type, event->ship, event->other,
                               event->type == EVENT_SHOT ? event->part : 0};
    uint64_t key = hash_bytes(0, source, sizeof(source));
    EffectKey *vacant = NULL;
    for (uint64_t i = 0; i < PROBES; i++) {
        EffectKey *entry = &effects->keys[(key + i) % EFFECT_KEYS];
        if (entry->end_tick <= effects->settled_tick) {
            vacant = vacant ? vacant : entry;
        } else if (entry->key == key) {
            return entry;
        }
    }
    if (vacant) {
        *vacant = (EffectKey){.key = key, .end_tick = event->tick + 1};
    }
    return vacant;
}

static bool is_new(Effects *effects, const Event *event, bool confirmed)
{
    if (!can_be_foreseen(event->type)) {
        return confirmed;
    }
    EffectKey *entry = find_or_add(effects, event);
    if (!entry) {
        return confirmed;
    }
    entry->seen = entry->run == effects->run ? (uint16_t)(entry->seen + 1) : 1;
    entry->run = effects->run;
    if (entry->seen <= entry->shown) {
        return false;
    }
    entry->shown = entry->seen;
    return true;
}

void effects_sift(Effects *effects, const EventList *events, bool confirmed, EventLog *log)
{
    if (events->tick < effects->settled_tick) {
        return;
    }
    effects->run++;
    for (uint32_t i = 0; i < events->count; i++) {
        if (is_new(effects, &events->events[i], confirmed)) {
            event_log_add(log, &events->events[i], 1);
        }
    }
    if (confirmed) {
        effects->settled_tick = events->tick + 1;
    }
}
