#include "match/script.h"

#include <stdlib.h>

#include "core/memory.h"
#include "sim/tick.h"

static void set_control(ShipInput *input, ScriptControl control, double value)
{
    int16_t *const axes[] = {
        [SCRIPT_THROTTLE] = &input->throttle, [SCRIPT_STRAFE_X] = &input->strafe_x,
        [SCRIPT_STRAFE_Y] = &input->strafe_y, [SCRIPT_PITCH] = &input->pitch,
        [SCRIPT_YAW] = &input->yaw,           [SCRIPT_ROLL] = &input->roll,
        [SCRIPT_SHIELD_X] = &input->shield_x, [SCRIPT_SHIELD_Y] = &input->shield_y,
    };
    static const Button buttons[SCRIPT_CONTROL_COUNT] = {
        [SCRIPT_BOOST] = BUTTON_BOOST,
        [SCRIPT_FIRE] = BUTTON_FIRE,
        [SCRIPT_PULSE] = BUTTON_PULSE,
    };
    if (control < COUNT_OF(axes)) {
        *axes[control] = axis_from_number(value);
    } else if (control == SCRIPT_ASSIST) {
        input_set_button(input, BUTTON_ASSIST_OFF, value == 0);
    } else {
        input_set_button(input, buttons[control], value != 0);
    }
}

static int compare_cues(const void *first, const void *second)
{
    const ScriptCue *a = first;
    const ScriptCue *b = second;
    return a->tick != b->tick ? u32_compare(a->tick, b->tick) : u32_compare(a->step, b->step);
}

Script script_compile(const ScriptStep *steps, uint32_t count, ShipInput opening)
{
    Script script = {.opening = opening};
    if (count == 0) {
        return script;
    }
    script.cues = MEMORY_NEW(MEMORY_MATCH, ScriptCue, count);
    script.cue_count = count;
    for (uint32_t i = 0; i < count; i++) {
        script.cues[i] = (ScriptCue){.tick = ticks_from_seconds(steps[i].at), .step = i};
    }
    qsort(script.cues, count, sizeof(ScriptCue), compare_cues);

    ShipInput held = opening;
    for (uint32_t i = 0; i < count; i++) {
        const ScriptStep *step = &steps[script.cues[i].step];
        for (ScriptControl control = 0; control < SCRIPT_CONTROL_COUNT; control++) {
            if (step->sets[control]) {
                set_control(&held, control, step->values[control]);
            }
        }
        script.cues[i].input = held;
    }
    return script;
}

void script_free(Script *script)
{
    memory_free(script->cues);
    *script = (Script){0};
}

ShipInput script_input(const Script *script, uint32_t tick)
{
    uint32_t passed = 0;
    uint32_t end = script->cue_count;
    while (passed < end) {
        uint32_t middle = passed + (end - passed) / 2;
        if (script->cues[middle].tick <= tick) {
            passed = middle + 1;
        } else {
            end = middle;
        }
    }
    return passed > 0 ? script->cues[passed - 1].input : script->opening;
}
