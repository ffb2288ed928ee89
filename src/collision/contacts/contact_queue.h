// The pairs of bodies that have dealings in one step, ordered by when each next meets. It is
// emptied at the end of every step.
#pragma once

#include <stddef.h>

#include "collision/contacts/penetration.h"
#include "collision/contacts/time_of_impact.h"
#include "collision/space.h"

typedef struct PairContact {
    Impact impact; // its ids are always set, and the rest once it has `bounces`
    Penetration penetration;
    bool contact;      // whether `time` is for a meeting, or only for looking further ahead
    double time;       // when it is due, or NEVER
    uint32_t meetings; // how often it has been due for a meeting
    uint32_t bounces;  // how often it has carried an impulse
    uint32_t cluster;  // the number of the last cluster that it was in
    uint32_t place;    // in the queue
    struct PairContact *next[2]; // of each of its bodies
} PairContact;

typedef struct ContactQueue {
    PairContact *links;
    PairContact **heap; // a binary heap of all the links
    uint32_t count;
    uint32_t capacity;
    PairContact **firsts; // by body
} ContactQueue;

void contact_queue_init(ContactQueue *queue, uint32_t body_capacity, uint32_t link_capacity);
void contact_queue_free(ContactQueue *queue);
void contact_queue_clear(ContactQueue *queue);

// NULL if the pair has no link.
PairContact *contact_queue_find(const ContactQueue *queue, Pair pair);

// A new link, due NEVER. There must be room for it.
PairContact *contact_queue_add(ContactQueue *queue, Pair pair);

void contact_queue_schedule(ContactQueue *queue, PairContact *link, double time);

// The link that is due first, or NULL if none ever is.
PairContact *contact_queue_head(const ContactQueue *queue);

// Steps through the links of one body, from contact queue->firsts[id].
static inline PairContact *pair_contact_next(const PairContact *link, uint32_t id)
{
    return link->next[link->impact.ids[1] == id];
}

static inline Pair pair_contact_pair(const PairContact *link)
{
    return (Pair){link->impact.ids[0], link->impact.ids[1]};
}
