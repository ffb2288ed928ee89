#include "sim/loadout.h"

#include <string.h>

#define SEPARATOR "/"

static const double MOST_ROUNDS_FACTOR = 2;
static const double LEAST_MASS_SHARE = 0.25; // of a part, which is its mounting

static const ShipClass *class_of(const Loadout *loadout, const Catalogue *catalogue)
{
    return &catalogue->classes[loadout->class_index];
}

Loadout loadout_standard(const Catalogue *catalogue, uint32_t class_index)
{
    Loadout loadout = {.class_index = class_index};
    const ShipClass *ship_class = &catalogue->classes[class_index];
    for (uint32_t i = 0; i < ship_class->hardpoint_count; i++) {
        loadout.weapons[i] = ship_class_hardpoint_part(ship_class, i)->weapon;
    }
    return loadout;
}

bool loadout_check_weapon(const Catalogue *catalogue, const ShipClass *ship_class,
                          uint32_t hardpoint, uint32_t weapon, Error *error)
{
    const HardpointDef *place = &ship_class->hardpoints[hardpoint];
    const PartDef *part = ship_class_hardpoint_part(ship_class, hardpoint);
    const WeaponDef *wanted = &catalogue->weapons[weapon];
    if (weapon == part->weapon) {
        return true;
    }
    if (weapon_kind_is_launched(wanted->kind) != (part->system == SYSTEM_LAUNCHER)) {
        return FAIL(error, "\"%s\" is a %s, which does not go on the %s \"%s\"", wanted->name,
                    WEAPON_KIND_NAMES[wanted->kind], SYSTEM_NAMES[part->system], place->id);
    }
    if (wanted->hardpoint == HARDPOINT_NONE) {
        return FAIL(error, "\"%s\" fits no hardpoint, since its file gives no \"hardpoint\" size",
                    wanted->name);
    }
    if (wanted->hardpoint > place->size) {
        return FAIL(error, "\"%s\" needs a %s hardpoint, and \"%s\" is a %s one", wanted->name,
                    HARDPOINT_SIZE_NAMES[wanted->hardpoint], place->id,
                    HARDPOINT_SIZE_NAMES[place->size]);
    }
    if (part->system == SYSTEM_GUN && wanted->energy > ship_class->gun_store.capacity) {
        return FAIL(error, "one shot of \"%s\" takes more than the ship's gun store holds",
                    wanted->name);
    }
    return true;
}

bool loadout_fit(Loadout *loadout, const Catalogue *catalogue, const Fitting *fitting, Error *error)
{
    const ShipClass *ship_class = class_of(loadout, catalogue);
    uint32_t hardpoint = 0;
    while (hardpoint < ship_class->hardpoint_count &&
           !text_equal(ship_class->hardpoints[hardpoint].id, fitting->hardpoint)) {
        hardpoint++;
    }
    if (hardpoint == ship_class->hardpoint_count) {
        error_set(error, "the ship \"%s\" has no hardpoint \"%s\"; it has %s", ship_class->name,
                  fitting->hardpoint, hardpoint == 0 ? "none" : "");
        for (uint32_t i = 0; i < ship_class->hardpoint_count; i++) {
            text_append(error->message, sizeof error->message, "%s\"%s\"", i > 0 ? ", " : "",
                        ship_class->hardpoints[i].id);
        }
        return false;
    }
    uint32_t weapon = catalogue_find_weapon(catalogue, fitting->weapon);
    if (weapon == NO_WEAPON) {
        return FAIL(error, "there is no weapon called \"%s\"", fitting->weapon);
    }
    if (!loadout_check_weapon(catalogue, ship_class, hardpoint, weapon, error)) {
        return false;
    }
    loadout->weapons[hardpoint] = weapon;
    return true;
}

// Copies text up to the first of `stops`, and returns where that is.
static const char *copy_until(char copy[NAME_SIZE], const char *text, const char *stops)
{
    size_t length = strcspn(text, stops);
    text_format(copy, NAME_SIZE, "%.*s", (int)length, text);
    return text + length;
}

void loadout_model(const char *name, char model[NAME_SIZE])
{
    copy_until(model, name, SEPARATOR);
}

bool loadout_next_fitting(const char **cursor, Fitting *fitting)
{
    const char *start = strpbrk(*cursor, SEPARATOR);
    if (!start) {
        return false;
    }
    const char *sign = copy_until(fitting->hardpoint, start + 1, "=" SEPARATOR);
    *cursor = copy_until(fitting->weapon, sign + (*sign == '='), SEPARATOR);
    return true;
}

bool loadout_from_name(Loadout *loadout, const Catalogue *catalogue, const char *name, Error *error)
{
    char model[NAME_SIZE];
    loadout_model(name, model);
    *loadout = (Loadout){.class_index = catalogue_find_class(catalogue, model)};
    if (loadout->class_index == NO_CLASS) {
        return FAIL(error, "there is no ship called \"%s\"", model);
    }
    *loadout = loadout_standard(catalogue, loadout->class_index);
    bool sound = true;
    Error later;
    for (Fitting fitting; loadout_next_fitting(&name, &fitting);) {
        sound = loadout_fit(loadout, catalogue, &fitting, sound ? error : &later) && sound;
    }
    return sound;
}

bool loadout_name(const Loadout *loadout, const Catalogue *catalogue, char name[NAME_SIZE],
                  Error *error)
{
    const ShipClass *ship_class = class_of(loadout, catalogue);
    text_copy(name, NAME_SIZE, ship_class->name);
    for (uint32_t i = 0; i < ship_class->hardpoint_count; i++) {
        if (loadout->weapons[i] != ship_class_hardpoint_part(ship_class, i)->weapon &&
            !text_append(name, NAME_SIZE, SEPARATOR "%s=%s", ship_class->hardpoints[i].id,
                         catalogue->weapons[loadout->weapons[i]].name)) {
            text_copy(name, NAME_SIZE, ship_class->name);
            return FAIL(error,
                        "the names of the ship, its changed hardpoints and their weapons come to "
                        "more than the limit of %d bytes",
                        NAME_SIZE - 1);
        }
    }
    return true;
}

// A weapon that states no mass weighs the same as any other.
static bool masses_are_known(const WeaponDef *standard, const WeaponDef *fitted)
{
    return standard->mass > 0 && fitted->mass > 0;
}

uint32_t loadout_rounds(const Loadout *loadout, const Catalogue *catalogue, uint32_t hardpoint)
{
    const PartDef *part = ship_class_hardpoint_part(class_of(loadout, catalogue), hardpoint);
    const WeaponDef *standard = &catalogue->weapons[part->weapon];
    const WeaponDef *fitted = &catalogue->weapons[loadout->weapons[hardpoint]];
    if (part->ammo == 0 || !masses_are_known(standard, fitted)) {
        return part->ammo;
    }
    double rounds = floor(part->ammo * (standard->mass / fitted->mass) + 1e-9);
    return (uint32_t)scalar_clamp(rounds, 1,
                                  scalar_min(MOST_ROUNDS_FACTOR * part->ammo, PART_MAX_AMMO));
}

double loadout_part_mass(const Loadout *loadout, const Catalogue *catalogue, uint32_t hardpoint)
{
    const PartDef *part = ship_class_hardpoint_part(class_of(loadout, catalogue), hardpoint);
    const WeaponDef *standard = &catalogue->weapons[part->weapon];
    const WeaponDef *fitted = &catalogue->weapons[loadout->weapons[hardpoint]];
    if (!masses_are_known(standard, fitted)) {
        return part->mass;
    }
    double added = part->system == SYSTEM_LAUNCHER
                       ? fitted->mass * loadout_rounds(loadout, catalogue, hardpoint) -
                             standard->mass * part->ammo
                       : fitted->mass - standard->mass;
    return scalar_max(part->mass + added, LEAST_MASS_SHARE * part->mass);
}

double loadout_agility(const Loadout *loadout, const Catalogue *catalogue)
{
    const ShipClass *ship_class = class_of(loadout, catalogue);
    double mass = ship_class->compound.mass;
    for (uint32_t i = 0; i < ship_class->hardpoint_count; i++) {
        double added = loadout_part_mass(loadout, catalogue, i) -
                       ship_class_hardpoint_part(ship_class, i)->mass;
        mass += added * ship_class->hardpoints[i].part_count;
    }
    return ship_class->compound.mass / mass;
}
