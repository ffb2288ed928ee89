// One immutable set of ship classes and weapons, each sorted by name. It owns them, lies outside
// the state of a world, and must outlive every world that uses it.
#pragma once

#include <stdint.h>

#include "sim/ship_class.h"
#include "sim/weapons/weapon_def.h"

#define NO_CLASS UINT32_MAX

enum {
    CATALOGUE_MAX_ENTRIES = UINT16_MAX // of classes, and of weapons
};

typedef struct Catalogue {
    ShipClass *classes;
    uint32_t class_count;
    WeaponDef *weapons;
    uint32_t weapon_count;
} Catalogue;

void catalogue_free(Catalogue *catalogue);

// An index, or NO_CLASS and NO_WEAPON.
uint32_t catalogue_find_class(const Catalogue *catalogue, const char *name);
uint32_t catalogue_find_weapon(const Catalogue *catalogue, const char *name);
