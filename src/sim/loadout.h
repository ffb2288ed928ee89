// A class of ship with a weapon chosen for each of its hardpoints.
//
// A loadout goes by a name that lists what differs from the class's file, such as
// "scout/gun=ion_gun/launcher=swarm". With nothing changed it is the class's own name. No file can
// have a slash in its name, so a match can hold the refitted ship as one more class, called that.
#pragma once

#include "core/error.h"
#include "sim/catalogue.h"

// Its numbers are indices into one catalogue.
typedef struct Loadout {
    uint32_t class_index;
    uint32_t weapons[SHIP_MAX_HARDPOINTS];
} Loadout;

// One change that a loadout's name lists.
typedef struct Fitting {
    char hardpoint[NAME_SIZE];
    char weapon[NAME_SIZE];
} Fitting;

// The class as its file has it.
Loadout loadout_standard(const Catalogue *catalogue, uint32_t class_index);

// Fails, with the reason, if that hardpoint of the class does not take the weapon.
bool loadout_check_weapon(const Catalogue *catalogue, const ShipClass *ship_class,
                          uint32_t hardpoint, uint32_t weapon, Error *error);

// Fails, and changes nothing, if there is no such hardpoint or weapon, or if it does not fit.
bool loadout_fit(Loadout *loadout, const Catalogue *catalogue, const Fitting *fitting,
                 Error *error);

// Fails with the first fault, but even then fits all that can be fitted. For an unknown class,
// `class_index` is NO_CLASS.
bool loadout_from_name(Loadout *loadout, const Catalogue *catalogue, const char *name,
                       Error *error);

// Fails if the name is too long.
bool loadout_name(const Loadout *loadout, const Catalogue *catalogue, char name[NAME_SIZE],
                  Error *error);

// The name of the class that a loadout's name begins with.
void loadout_model(const char *name, char model[NAME_SIZE]);

// Reads the next change that a name lists. `cursor` starts at the name; false at its end.
bool loadout_next_fitting(const char **cursor, Fitting *fitting);

// How many rounds each launcher of the hardpoint holds: the same weight as of its standard weapon,
// but at least one and at most twice as many.
uint32_t loadout_rounds(const Loadout *loadout, const Catalogue *catalogue, uint32_t hardpoint);

// What each part of the hardpoint weighs with its weapon.
double loadout_part_mass(const Loadout *loadout, const Catalogue *catalogue, uint32_t hardpoint);

// What scales the ship's acceleration and turn rates: its standard mass over its mass as fitted.
double loadout_agility(const Loadout *loadout, const Catalogue *catalogue);
