#include "match/mission/mission_def.h"

const char *const OBJECTIVE_KIND_NAMES[OBJECTIVE_KIND_COUNT] = {
    "destroy", "disable", "protect",   "escort", "survive", "reach",   "rout",
    "perform", "scan",    "stay_near", "carry",  "achieve", "prevent",
};

const char *const DEED_NAMES[DEED_COUNT] = {
    "turn",         "roll",     "throttle", "strafe",        "boost",        "target",
    "target_part",  "lock",     "launch",   "decoy",         "shield_front", "shield_rear",
    "shield_even",  "power",    "repair",   "pulse",         "pulse_hit",    "order",
    "take_over",    "lure",     "outrun",   "pulse_missile", "broadside",    "battery_target",
    "battery_part", "beam_hit", "beam_cut", "wing_launch",   "wing_recall",
};

uint32_t variables_find(const Variable *variables, uint32_t count, const char *name)
{
    for (uint32_t i = 0; i < count; i++) {
        if (text_equal(variables[i].name, name)) {
            return i;
        }
    }
    return NO_VARIABLE;
}
