// Orders that are waiting to become control inputs. A ShipInput carries one order to 32 slots, and
// a paused game takes no input at all, so the tactical map's orders wait here. Each is sent only
// when the host has confirmed the one before, so a late packet cannot lose any.
#pragma once

#include "sim/ship.h"

// An order with what it is about.
typedef struct Directive {
    Order order;
    ShipHandle subject;
    DVec3 point;
} Directive;

typedef struct QueuedOrder {
    Directive directive;
    ShipHandle first; // these two are a ShipInput's `order_recipient` and `order_group`
    uint32_t group;
} QueuedOrder;

// Zero is empty.
typedef struct OrderQueue {
    QueuedOrder *orders; // the oldest first
    uint32_t count;
    bool sent;            // the first is in the input, and has not been confirmed
    ShipHandle take_over; // the ship to move to once the orders have gone
} OrderQueue;

// Forgets everything, and leaves it empty.
void order_queue_free(OrderQueue *queue);

// It takes the place of any order that is still waiting for that ship. Give a directive to ships in
// the order of their slots, so that they share inputs.
void order_queue_add(OrderQueue *queue, Directive directive, ShipHandle ship);

// The newest order that is waiting for the ship, or NULL.
const Directive *order_queue_find(const OrderQueue *queue, ShipHandle ship);

// Call once a tick, with the pilot's standing input and their ship as the host last confirmed it.
// Returns the ship to take over now, or NO_SHIP.
ShipHandle order_queue_send(OrderQueue *queue, ShipInput *input, const Ship *confirmed);
