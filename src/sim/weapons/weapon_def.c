#include "sim/weapons/weapon_def.h"

const char *const WEAPON_KIND_NAMES[WEAPON_KIND_COUNT] = {"bolt", "missile", "torpedo"};
