// The ships that one of a mission's names stands for.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct Selection {
    uint32_t *slots; // in rising order
    uint32_t count;
    bool is_players;  // and so found anew each time
    bool is_left_out; // it names ships, but the `if` of their entries keeps them all away
} Selection;
