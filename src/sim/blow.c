#include "sim/blow.h"

#include "core/memory.h"

void blows_add(BlowList *list, const Blow *blow)
{
    *MEMORY_APPEND(MEMORY_WORLD, list->blows, list->count) = *blow;
}

static bool lands_before(const Blow *a, const Blow *b)
{
    if (a->share != b->share) {
        return a->share < b->share;
    }
    if (a->points != b->points) {
        return a->points > b->points;
    }
    return dvec3_precedes(a->position, b->position) || (!dvec3_precedes(b->position, a->position) &&
                                                        dvec3_precedes(a->direction, b->direction));
}

// A Shell sort, as qsort may allocate, and leaves equal blows in an order that varies by library.
void blows_sort(BlowList *list)
{
    Blow *blows = list->blows;
    for (uint32_t gap = list->count; gap > 1;) {
        gap = gap / 3 + 1;
        for (uint32_t i = gap; i < list->count; i++) {
            Blow moved = blows[i];
            uint32_t at = i;
            for (; at >= gap && lands_before(&moved, &blows[at - gap]); at -= gap) {
                blows[at] = blows[at - gap];
            }
            blows[at] = moved;
        }
    }
}
