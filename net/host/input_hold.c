#include "net/host/input_hold.h"

void input_hold_renew(InputHold *hold, const ShipInput *input)
{
    hold->owes_shot |= input_holds(input, BUTTON_FIRE) && !hold->was_firing;
    hold->input = *input;
    input_clamp(&hold->input);
    hold->ticks_left = 1 + HOLD_GIVE_UP_TICKS;
}

void input_hold_spend(InputHold *hold, Frame *frame, uint32_t seat)
{
    if (hold->ticks_left == 0) {
        return;
    }
    hold->ticks_left--;
    uint32_t ticks_late = HOLD_GIVE_UP_TICKS - hold->ticks_left;
    frame->piloted[seat] = true;
    frame->inputs[seat] =
        ticks_late <= HOLD_REPEAT_TICKS ? hold->input : input_released(hold->input);
    if (hold->owes_shot) {
        input_set_button(&frame->inputs[seat], BUTTON_FIRE, true);
    }
    hold->owes_shot = false;
    hold->was_firing = input_holds(&frame->inputs[seat], BUTTON_FIRE);
}
