#include "collision/broadphase/sort.h"

#include <stdbool.h>
#include <string.h>

enum {
    DIGIT_BITS = 8,
    DIGIT_VALUES = 1 << DIGIT_BITS,
    // Insertion sort may spend what radix sort would: its tables, and its passes over each key.
    FREE_MOVES = 256,
    MOVES_PER_KEY = 1
};

// The budget grows as it goes, so that keys in disorder are given up on near the start.
static bool insertion_sort(uint64_t *keys, uint32_t count, uint64_t significant)
{
    int64_t budget = FREE_MOVES;
    for (uint32_t next = 1; next < count; next++) {
        uint64_t key = keys[next];
        uint32_t place = next;
        while (place > 0 && (keys[place - 1] & significant) > (key & significant)) {
            keys[place] = keys[place - 1];
            place--;
        }
        keys[place] = key;
        budget += MOVES_PER_KEY - (int64_t)(next - place);
        if (budget < 0) {
            return false;
        }
    }
    return true;
}

static void radix_pass(const uint64_t *from, uint64_t *to, uint32_t count, uint32_t shift,
                       uint32_t digit_mask)
{
    uint32_t places[DIGIT_VALUES] = {0};
    for (uint32_t i = 0; i < count; i++) {
        places[(from[i] >> shift) & digit_mask]++;
    }
    uint32_t total = 0;
    for (uint32_t digit = 0; digit <= digit_mask; digit++) {
        uint32_t with_digit = places[digit];
        places[digit] = total;
        total += with_digit;
    }
    for (uint32_t i = 0; i < count; i++) {
        to[places[(from[i] >> shift) & digit_mask]++] = from[i];
    }
}

void sort_keys(uint64_t *keys, uint64_t *scratch, uint32_t count, uint64_t significant)
{
    if (insertion_sort(keys, count, significant)) {
        return;
    }
    uint64_t *from = keys;
    uint64_t *to = scratch;
    for (uint32_t shift = 0; shift < 64; shift += DIGIT_BITS) {
        uint32_t digit_mask = (uint32_t)(significant >> shift) & (DIGIT_VALUES - 1);
        if (digit_mask != 0) {
            radix_pass(from, to, count, shift, digit_mask);
            uint64_t *sorted = to;
            to = from;
            from = sorted;
        }
    }
    if (from != keys) {
        memcpy(keys, from, count * sizeof *keys);
    }
}
