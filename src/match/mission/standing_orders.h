// A trigger's order stands until the ship is given another. It waits for a ship that has yet to
// arrive, holds for later waves, and moves on to the next of its subjects when one is dealt with.
#pragma once

#include "match/match_state.h"

enum {
    ORDER_REVIEW_TICKS = TICKS_PER_SECOND / 4
};

// Gives the orders of a trigger that has fired.
void standing_orders_give(Match *match, uint32_t trigger);

// Once a tick, before the pilots think. It also sends the ships of an open objective to its place,
// if no trigger ever sends them anywhere.
void standing_orders_update(Match *match);

// Visits each order that some pilot is under now, once, with that pilot's team.
typedef void (*StandingOrderVisitor)(Match *match, Order order, uint16_t team,
                                     const Selection *subjects);
void standing_orders_visit(Match *match, StandingOrderVisitor visitor);

bool standing_orders_validate(const Match *match, Error *error);
