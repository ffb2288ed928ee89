#include "collision/contacts/contact_queue.h"

#include "core/memory.h"

void agenda_init(Agenda *agenda, uint32_t body_capacity, uint32_t link_capacity)
{
    *agenda = (Agenda){
        .links = MEMORY_NEW(MEMORY_CONTACTS, Link, link_capacity),
        .queue = MEMORY_NEW(MEMORY_CONTACTS, Link *, link_capacity),
        .capacity = link_capacity,
        .firsts = MEMORY_NEW(MEMORY_CONTACTS, Link *, body_capacity),
    };
}

void agenda_free(Agenda *agenda)
{
    memory_free(agenda->links);
    memory_free(agenda->queue);
    memory_free(agenda->firsts);
}

void agenda_clear(Agenda *agenda)
{
    for (uint32_t i = 0; i < agenda->count; i++) {
        agenda->firsts[agenda->links[i].impact.ids[0]] = NULL;
        agenda->firsts[agenda->links[i].impact.ids[1]] = NULL;
    }
    agenda->count = 0;
}

// Walks both bodies' lists together, so that a station with many links costs nothing extra.
Link *agenda_find(const Agenda *agenda, Pair pair)
{
    Link *first = agenda->firsts[pair.first];
    Link *second = agenda->firsts[pair.second];
    while (first && second) {
        if (first->impact.ids[1] == pair.second) {
            return first;
        }
        if (second->impact.ids[0] == pair.first) {
            return second;
        }
        first = link_next(first, pair.first);
        second = link_next(second, pair.second);
    }
    return NULL;
}

Link *agenda_add(Agenda *agenda, Pair pair)
{
    if (agenda->count == agenda->capacity) {
        return NULL;
    }
    Link *link = &agenda->links[agenda->count];
    *link = (Link){
        .impact.ids = {pair.first, pair.second},
        .time = NEVER,
        .place = agenda->count,
        .next = {agenda->firsts[pair.first], agenda->firsts[pair.second]},
    };
    agenda->firsts[pair.first] = link;
    agenda->firsts[pair.second] = link;
    agenda->queue[agenda->count++] = link;
    return link;
}

// Of links due together, the one that has met least goes first, so that none can starve the rest.
static bool comes_before(const Link *a, const Link *b)
{
    if (a->time != b->time) {
        return a->time < b->time;
    }
    return a->meetings != b->meetings ? a->meetings < b->meetings : a < b;
}

static void swap_places(Agenda *agenda, Link *a, Link *b)
{
    uint32_t place = a->place;
    a->place = b->place;
    b->place = place;
    agenda->queue[a->place] = a;
    agenda->queue[b->place] = b;
}

void agenda_schedule(Agenda *agenda, Link *link, double time)
{
    Link **queue = agenda->queue;
    link->time = time;
    while (link->place > 0 && comes_before(link, queue[(link->place - 1) / 2])) {
        swap_places(agenda, link, queue[(link->place - 1) / 2]);
    }
    for (uint32_t child = 2 * link->place + 1; child < agenda->count; child = 2 * link->place + 1) {
        if (child + 1 < agenda->count && comes_before(queue[child + 1], queue[child])) {
            child++;
        }
        if (!comes_before(queue[child], link)) {
            break;
        }
        swap_places(agenda, link, queue[child]);
    }
}

Link *agenda_head(const Agenda *agenda)
{
    return agenda->count > 0 && agenda->queue[0]->time < NEVER ? agenda->queue[0] : NULL;
}
