// The pairs of bodies that have dealings in one step, ordered by when each next meets. It is
// emptied at the end of every step.
#pragma once

#include <stddef.h>

#include "collision/contacts/penetration.h"
#include "collision/contacts/time_of_impact.h"
#include "collision/space.h"

typedef struct Link {
    Impact impact; // its ids are always set, and the rest once it has `bounces`
    WayOut way_out;
    bool contact;         // whether `time` is for a meeting, or only for looking further ahead
    double time;          // when it is due, or NEVER
    uint32_t meetings;    // how often it has been due for a meeting
    uint32_t advances;    // what its forecasts have cost
    uint32_t bounces;     // how often it has carried an impulse
    uint32_t cluster;     // the number of the last cluster that it was in
    uint32_t place;       // in the queue
    struct Link *next[2]; // of each of its bodies
} Link;

typedef struct Agenda {
    Link *links;
    Link **queue; // a binary heap of all the links
    uint32_t count;
    uint32_t capacity;
    Link **firsts; // by body
} Agenda;

void agenda_init(Agenda *agenda, uint32_t body_capacity, uint32_t link_capacity);
void agenda_free(Agenda *agenda);
void agenda_clear(Agenda *agenda);

// NULL if the pair has no link.
Link *agenda_find(const Agenda *agenda, Pair pair);

// A new link, due NEVER; or NULL if the agenda is full.
Link *agenda_add(Agenda *agenda, Pair pair);

void agenda_schedule(Agenda *agenda, Link *link, double time);

// The link that is due first, or NULL if none ever is.
Link *agenda_head(const Agenda *agenda);

// Steps through the links of one body, from agenda->firsts[id].
static inline Link *link_next(const Link *link, uint32_t id)
{
    return link->next[link->impact.ids[1] == id];
}

static inline Pair link_pair(const Link *link)
{
    return (Pair){link->impact.ids[0], link->impact.ids[1]};
}
