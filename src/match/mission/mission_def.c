#include "match/mission/mission_def.h"

const char *const OBJECTIVE_KIND_NAMES[OBJECTIVE_KIND_COUNT] = {
    "destroy", "disable", "protect", "escort", "survive", "reach", "rout", "perform",
};

const char *const DEED_NAMES[DEED_COUNT] = {
    "turn",   "roll",   "throttle",  "strafe",       "boost",       "target",      "target_part",
    "lock",   "launch", "decoy",     "shield_front", "shield_rear", "shield_even", "power",
    "repair", "pulse",  "pulse_hit", "order",        "take_over",
};
