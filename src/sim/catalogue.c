#include "sim/catalogue.h"

#include <stdlib.h>
#include <string.h>

#include "core/memory.h"

void catalogue_free(Catalogue *catalogue)
{
    for (uint32_t i = 0; i < catalogue->class_count; i++) {
        ship_class_free(&catalogue->classes[i]);
    }
    memory_free(catalogue->classes);
    memory_free(catalogue->weapons);
    *catalogue = (Catalogue){0};
}

static int compare_with_class(const void *name, const void *ship_class)
{
    return strcmp(name, ((const ShipClass *)ship_class)->name);
}

static int compare_with_weapon(const void *name, const void *weapon)
{
    return strcmp(name, ((const WeaponDef *)weapon)->name);
}

uint32_t catalogue_find_class(const Catalogue *catalogue, const char *name)
{
    if (catalogue->class_count == 0) {
        return NO_CLASS;
    }
    const ShipClass *found = bsearch(name, catalogue->classes, catalogue->class_count,
                                     sizeof(ShipClass), compare_with_class);
    return found ? (uint32_t)(found - catalogue->classes) : NO_CLASS;
}

uint32_t catalogue_find_weapon(const Catalogue *catalogue, const char *name)
{
    if (catalogue->weapon_count == 0) {
        return NO_WEAPON;
    }
    const WeaponDef *found = bsearch(name, catalogue->weapons, catalogue->weapon_count,
                                     sizeof(WeaponDef), compare_with_weapon);
    return found ? (uint32_t)(found - catalogue->weapons) : NO_WEAPON;
}
