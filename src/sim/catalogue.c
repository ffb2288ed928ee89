#include "sim/catalogue.h"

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

uint32_t catalogue_find_class(const Catalogue *catalogue, const char *name)
{
    return text_find_sorted(catalogue->classes, catalogue->class_count, sizeof(ShipClass), name);
}

uint32_t catalogue_find_weapon(const Catalogue *catalogue, const char *name)
{
    return text_find_sorted(catalogue->weapons, catalogue->weapon_count, sizeof(WeaponDef), name);
}
