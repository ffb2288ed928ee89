#include "sim/event.h"

#include <stdbool.h>

const char *const EVENT_TYPE_NAMES[EVENT_TYPE_COUNT] = {
    "shot",        "hit",     "collision", "part_destroyed", "destroyed", "escaped",
    "surrendered", "arrived", "burst",     "decoy",          "pulse",     "rearmed",
    "order",       "pattern", "radio",     "taken_over",     "objective", "message",
};

void events_begin_tick(EventList *list, uint32_t tick)
{
    list->count = 0;
    list->tick = tick;
}

void events_add(EventList *list, Event event)
{
    bool minor = event.type == EVENT_SHOT || event.type == EVENT_HIT || event.type == EVENT_BURST;
    uint32_t room = minor ? list->capacity / 2 : list->capacity;
    if (list->count < room) {
        event.tick = list->tick;
        list->events[list->count++] = event;
    }
}
