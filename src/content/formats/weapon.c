#include "content/formats/formats.h"

#include "sim/tick.h"
#include "sim/weapons/weapon_def.h"

static const Property WEAPON[] = {
    FILE_PROPERTIES,
    {TEXT("name", WeaponDef, title), .preset_note = "the file's name",
     .help = "Players see this name."},
    {CHOICE("kind", WeaponDef, kind, WEAPON_KIND_NAMES),
     .help = "A bolt flies straight from a gun or a turret. A missile homes from a launcher, and a "
             "torpedo is a missile that pilots keep for big ships."},
    {NUMBER("speed", WeaponDef, speed), .range = {0, MOST_SPEED}, .above = true, .preset = {650},
     .unit = "m/s", .help = "A shot flies at this speed. A bolt has its ship's velocity as well."},
    {NUMBER("range", WeaponDef, range), .range = {0, MOST_METRES}, .above = true, .preset = {900},
     .unit = "m", .help = "A shot flies this far: it lives for range / speed seconds."},
    {NUMBER("damage", WeaponDef, damage), .range = {0, MOST_POINTS}, .preset = {10},
     .unit = "points", .help = "One hit does this much damage."},
    {NUMBER("shots_per_second", WeaponDef, shots_per_second), .range = {0, TICKS_PER_SECOND},
     .above = true, .preset = {5},
     .help = "Each part that carries the weapon fires at this rate while it is undamaged."},
    {NUMBER("energy", WeaponDef, energy), .range = {0, MOST_POINTS}, .unit = "points",
     .help = "Each shot draws this much from the gun store."},
    {NUMBER("spread", WeaponDef, spread), .range = {0, 90}, .unit = "degrees",
     .help = "Shots scatter by up to this angle from the aim."},
    {NUMBER("gimbal", WeaponDef, gimbal), .range = {0, 90}, .unit = "degrees",
     .help = "A gun swivels by up to this angle towards the lead point."},
    {NUMBER("shield_factor", WeaponDef, shield_factor), .range = {0, 100}, .preset = {1},
     .help = "Damage to shields is multiplied by this."},
    {NUMBER("part_factor", WeaponDef, part_factor), .range = {0, 100}, .preset = {1},
     .help = "Damage to parts is multiplied by this."},
    {NUMBER("pierce", WeaponDef, pierce), .range = {0, 1},
     .help = "The weapon ignores this share of a part's armour."},
    {NUMBER("burst_radius", WeaponDef, burst_radius), .range = {0, 5000}, .unit = "m",
     .help = "Above 0, the shot bursts on a hit or at the end of its flight, which for a bolt is "
             "timed to its target's range. The burst damages hostile ships and missiles within "
             "this radius, less towards the edge, and spares friends."},
    {NUMBER("turn_rate", WeaponDef, turn_rate), .range = {0, 3600}, .preset = {90},
     .unit = "degrees/s", .help = "A missile turns at up to this rate."},
    {NUMBER("lock_time", WeaponDef, lock_time), .range = {0, 600}, .preset = {1.5}, .unit = "s",
     .help = "A missile takes this long to lock on."},
    {NUMBER("lock_angle", WeaponDef, lock_angle), .range = {0, 180}, .preset = {20},
     .unit = "degrees",
     .help = "The lock builds while the target is within this angle of the ship's nose."},
    {NUMBER("decoy_chance", WeaponDef, decoy_chance), .range = {0, 1}, .preset = {0.5},
     .help = "Each decoy has this chance of drawing the missile off."},
    {NUMBER("hit_points", WeaponDef, hit_points), .range = {0, MOST_POINTS}, .unit = "points",
     .help = "Above 0, a missile can be shot down by this much damage."},
    {NUMBER("radius", WeaponDef, radius), .range = {0, 500}, .preset = {1}, .unit = "m",
     .help = "A shot that passes this near a missile hits it."},
    {COLOUR("colour", WeaponDef, colour), .preset = {1, 0.45, 0.15},
     .help = "The shot is drawn in this colour."},
    {NUMBER("size", WeaponDef, size), .range = {0, 500}, .above = true, .preset = {0.5},
     .unit = "m", .help = "The shot is drawn this thick."},
};

static void finish_weapon(ReadContext *reading, const JsonValue *object, void *record, bool sound)
{
    static const char *const missile_keys[] = {"turn_rate",    "lock_time",  "lock_angle",
                                               "decoy_chance", "hit_points", "radius"};
    WeaponDef *weapon = record;
    format_set_names(reading, weapon->name, weapon->title);
    for (size_t i = 0; sound && weapon->kind == WEAPON_BOLT && i < COUNT_OF(missile_keys); i++) {
        format_warn_unused(reading, object, missile_keys[i], "on a bolt");
    }
    const KeyUse uses[] = {
        {object, "gimbal", weapon->kind == WEAPON_BOLT || weapon->gimbal == 0,
         "on a missile or a torpedo"},
        {object, "shield_factor", weapon->damage > 0, "with a damage of 0"},
        {object, "part_factor", weapon->damage > 0, "with a damage of 0"},
    };
    format_review_keys(reading, uses, sound ? COUNT_OF(uses) : 0);
}

const Format WEAPON_FORMAT = {
    .summary = "What a gun, a turret or a launcher fires.",
    .table = {TABLE(WeaponDef, WEAPON), .finish = finish_weapon},
    .definition_size = sizeof(WeaponDef),
};
