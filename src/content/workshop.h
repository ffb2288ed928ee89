// New files made from those in use: an editable copy of a ship, and variants that differ from a
// ship or a weapon in one number.
#pragma once

#include "content/content.h"

// Saves the ship, merged with all that it extends, in the user's mod folder as `wanted_name`, or
// for NULL under a free name such as "my_scout". It never replaces or hides a file.
bool workshop_copy_ship(const Content *content, const char *ship, const char *wanted_name,
                        char name[NAME_SIZE], char path[PATH_SIZE], Error *error);

typedef struct Variant {
    const char *ship;
    const char *name; // for the new ship, and for its new weapon if it needs one

    // "flight.top_speed", "parts[2].mass", "parts.hull.size[0]", or "weapons.light_cannon.damage"
    // for a weapon that the ship carries.
    const char *key_path;
    double value;
} Variant;

// Adds the variant to `bundle`, a copy of the content's. Fails if the path leads to no number; a
// value that is out of range shows when the bundle is loaded. `value` is rounded for a key that
// takes whole numbers.
bool workshop_add_variant(const Content *content, Variant *variant, Bundle *bundle, Error *error);
