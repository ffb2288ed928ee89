// An AI pilot outside the match, which flies a seat through the same controls as a person.
#pragma once

#include "net/session.h"

// Zero, with a seed if one is wanted, is ready for any match.
typedef struct Bot {
    uint64_t seed;

    // Of the match that its mind was made for.
    Definitions *definitions;
    uint64_t match_seed;
    uint32_t ship_count;

    Pilots *mind;
    ShipHandle ship;
    uint32_t tick;   // of the match when it last looked
    ShipInput input; // that it gave then
} Bot;

Controls bot_controls(Bot *bot);
void bot_free(Bot *bot);
