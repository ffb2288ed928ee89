#include "game/command/order_queue.h"

#include "core/memory.h"

void order_queue_free(OrderQueue *queue)
{
    memory_free(queue->orders);
    *queue = (OrderQueue){0};
}

// 0 for a ship whose slot the order cannot reach.
static uint32_t bit_of(const QueuedOrder *order, ShipHandle ship)
{
    uint32_t bit = handle_index(ship) - handle_index(order->first);
    return bit < ORDER_GROUP_SLOTS ? 1U << bit : 0;
}

static bool is_same(const Directive *a, const Directive *b)
{
    return a->order == b->order && a->subject == b->subject &&
           dvec3_distance_squared(a->point, b->point) == 0;
}

// An order that has been sent is past changing.
static void withdraw(OrderQueue *queue, ShipHandle ship)
{
    uint32_t kept = queue->sent;
    for (uint32_t i = kept; i < queue->count; i++) {
        queue->orders[i].group &= ~bit_of(&queue->orders[i], ship);
        if (queue->orders[i].group != 0) {
            queue->orders[kept++] = queue->orders[i];
        }
    }
    queue->count = kept;
}

void order_queue_add(OrderQueue *queue, Directive directive, ShipHandle ship)
{
    withdraw(queue, ship);
    QueuedOrder *last = queue->count > queue->sent ? &queue->orders[queue->count - 1] : NULL;
    if (last && is_same(&last->directive, &directive) && bit_of(last, ship) != 0) {
        last->group |= bit_of(last, ship);
    } else {
        *MEMORY_APPEND(MEMORY_GAME, queue->orders, queue->count) =
            (QueuedOrder){directive, ship, 1};
    }
}

const Directive *order_queue_find(const OrderQueue *queue, ShipHandle ship)
{
    for (uint32_t i = queue->count; i-- > 0;) {
        if (queue->orders[i].group & bit_of(&queue->orders[i], ship)) {
            return &queue->orders[i].directive;
        }
    }
    return NULL;
}

static void drop_first(OrderQueue *queue)
{
    queue->count--;
    queue->sent = false;
    for (uint32_t i = 0; i < queue->count; i++) {
        queue->orders[i] = queue->orders[i + 1];
    }
}

static void write_order(ShipInput *input, const QueuedOrder *order)
{
    input->order = (uint8_t)order->directive.order;
    input->order_subject = order->directive.subject;
    input_set_order_point(input, order->directive.point);
    input->order_scope = ORDER_TO_GROUP;
    input->order_recipient = order->first;
    input->order_group = order->group;
    input->orders++;
}

ShipHandle order_queue_send(OrderQueue *queue, ShipInput *input, const Ship *confirmed)
{
    if (confirmed->status != SHIP_FLYING) {
        queue->count = 0;
        queue->sent = false;
    }
    // A ship adopts the counters of a new pilot's first input, and does not act on them.
    bool heard = confirmed->input.orders == input->orders && !(confirmed->flags & SHIP_NEW_PILOT);
    if (heard && queue->sent) {
        drop_first(queue);
    }
    if (heard && queue->count > 0) {
        write_order(input, &queue->orders[0]);
        queue->sent = true;
    }
    ShipHandle wanted = queue->count == 0 ? queue->take_over : NO_SHIP;
    queue->take_over = wanted != NO_SHIP ? NO_SHIP : queue->take_over;
    return wanted;
}
