#include "sim/event.h"

#include "core/memory.h"

const char *const EVENT_TYPE_NAMES[EVENT_TYPE_COUNT] = {
    "shot",        "hit",           "collision", "part_destroyed", "destroyed", "escaped",
    "surrendered", "arrived",       "burst",     "decoy",          "pulse",     "rearmed",
    "order",       "pattern",       "radio",     "taken_over",     "objective", "message",
    "part_lost",   "part_restored", "wreck_hit", "ejected",        "launched",  "landed",
};

void events_begin_tick(EventList *list, uint32_t tick)
{
    list->count = 0;
    list->tick = tick;
}

void events_add(EventList *list, Event event)
{
    event.tick = list->tick;
    *MEMORY_APPEND(MEMORY_WORLD, list->events, list->count) = event;
}

bool event_is_effect(EventType type)
{
    return type == EVENT_SHOT || type == EVENT_HIT || type == EVENT_COLLISION ||
           type == EVENT_BURST || type == EVENT_DECOY || type == EVENT_PULSE ||
           type == EVENT_WRECK_HIT;
}
