#include "collision/contacts/contact_queue.h"

#include "core/assert.h"
#include "core/memory.h"

void contact_queue_init(ContactQueue *queue, uint32_t body_capacity, uint32_t link_capacity)
{
    *queue = (ContactQueue){
        .links = MEMORY_NEW(MEMORY_CONTACTS, PairContact, link_capacity),
        .heap = MEMORY_NEW(MEMORY_CONTACTS, PairContact *, link_capacity),
        .capacity = link_capacity,
        .firsts = MEMORY_NEW(MEMORY_CONTACTS, PairContact *, body_capacity),
    };
}

void contact_queue_free(ContactQueue *queue)
{
    memory_free(queue->links);
    memory_free(queue->heap);
    memory_free(queue->firsts);
}

void contact_queue_clear(ContactQueue *queue)
{
    for (uint32_t i = 0; i < queue->count; i++) {
        queue->firsts[queue->links[i].impact.ids[0]] = NULL;
        queue->firsts[queue->links[i].impact.ids[1]] = NULL;
    }
    queue->count = 0;
}

// Walks both bodies' lists together, so that a station with many links costs nothing extra.
PairContact *contact_queue_find(const ContactQueue *queue, Pair pair)
{
    PairContact *first = queue->firsts[pair.first];
    PairContact *second = queue->firsts[pair.second];
    while (first && second) {
        if (first->impact.ids[1] == pair.second) {
            return first;
        }
        if (second->impact.ids[0] == pair.first) {
            return second;
        }
        first = pair_contact_next(first, pair.first);
        second = pair_contact_next(second, pair.second);
    }
    return NULL;
}

PairContact *contact_queue_add(ContactQueue *queue, Pair pair)
{
    ASSERT(queue->count < queue->capacity);
    PairContact *link = &queue->links[queue->count];
    *link = (PairContact){
        .impact.ids = {pair.first, pair.second},
        .time = NEVER,
        .place = queue->count,
        .next = {queue->firsts[pair.first], queue->firsts[pair.second]},
    };
    queue->firsts[pair.first] = link;
    queue->firsts[pair.second] = link;
    queue->heap[queue->count++] = link;
    return link;
}

// Of links due together, the one that has met least goes first, so that none can starve the rest.
static bool comes_before(const PairContact *a, const PairContact *b)
{
    if (a->time != b->time) {
        return a->time < b->time;
    }
    return a->meetings != b->meetings ? a->meetings < b->meetings : a < b;
}

static void swap_places(ContactQueue *queue, PairContact *a, PairContact *b)
{
    uint32_t place = a->place;
    a->place = b->place;
    b->place = place;
    queue->heap[a->place] = a;
    queue->heap[b->place] = b;
}

void contact_queue_schedule(ContactQueue *queue, PairContact *link, double time)
{
    PairContact **heap = queue->heap;
    link->time = time;
    while (link->place > 0 && comes_before(link, heap[(link->place - 1) / 2])) {
        swap_places(queue, link, heap[(link->place - 1) / 2]);
    }
    for (uint32_t child = 2 * link->place + 1; child < queue->count; child = 2 * link->place + 1) {
        if (child + 1 < queue->count && comes_before(heap[child + 1], heap[child])) {
            child++;
        }
        if (!comes_before(heap[child], link)) {
            break;
        }
        swap_places(queue, link, heap[child]);
    }
}

PairContact *contact_queue_head(const ContactQueue *queue)
{
    return queue->count > 0 && queue->heap[0]->time < NEVER ? queue->heap[0] : NULL;
}
