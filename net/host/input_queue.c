#include "net/host/input_queue.h"

static void use(InputQueue *queue, uint32_t tick, const ShipInput *input)
{
    queue->used_end = tick + 1;
    input_hold_renew(&queue->hold, input);
}

void input_queue_put(InputQueue *queue, uint32_t tick, const ShipInput *input, uint32_t next_tick)
{
    if (tick < next_tick) {
        if (tick >= queue->used_end) {
            use(queue, tick, input);
        }
    } else if (tick - next_tick < INPUT_QUEUE_TICKS) {
        queue->ends[tick % INPUT_QUEUE_TICKS] = tick + 1;
        queue->inputs[tick % INPUT_QUEUE_TICKS] = *input;
    }
}

void input_queue_spend(InputQueue *queue, uint32_t tick, Frame *frame, uint32_t seat)
{
    if (queue->ends[tick % INPUT_QUEUE_TICKS] == tick + 1) {
        use(queue, tick, &queue->inputs[tick % INPUT_QUEUE_TICKS]);
    }
    input_hold_spend(&queue->hold, frame, seat);
}
