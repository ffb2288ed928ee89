#include "content/formats/formats.h"

#include "sim/tick.h"
#include "sim/weapons/weapon_def.h"

static const Property WEAPON[] = {
    FILE_PROPERTIES,
    {TEXT("name", WeaponDef, title), .preset_note = "the file's name",
     .help = "Players see this name."},
    {TEXT("description", WeaponDef, description), .local = true,
     .help = "This text is shown on the loadout screen."},
    {CHOICE("hardpoint", WeaponDef, hardpoint, HARDPOINT_SIZE_NAMES),
     .help = "A loadout may put the weapon on a hardpoint of this size or larger. With \"none\" it "
             "stays on the parts whose files name it."},
    {NUMBER("mass", WeaponDef, mass), .range = {0, 1e6}, .unit = "kg",
     .help = "The gun, or one round for a launcher, weighs this much. A heavier gun makes a "
             "refitted ship less agile, and a launcher holds fewer of a heavier round. With 0, "
             "fitting it changes neither."},
    {CHOICE("kind", WeaponDef, kind, WEAPON_KIND_NAMES),
     .help = "A bolt flies straight from a gun or a turret, and a beam from one strikes the first "
             "thing in its way at once. A missile homes from a launcher, and a torpedo is a "
             "missile that pilots keep for big ships."},
    {NUMBER("speed", WeaponDef, speed), .range = {0, MOST_SPEED}, .above = true, .preset = {650},
     .unit = "m/s",
     .help = "A shot flies at this speed. A bolt has its ship's velocity as well. A beam needs no "
             "speed."},
    {NUMBER("range", WeaponDef, range), .range = {0, MOST_METRES}, .above = true, .preset = {900},
     .unit = "m",
     .help = "A shot flies this far: it lives for range / speed seconds. A beam reaches this far."},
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
    {NUMBER("missile_factor", WeaponDef, missile_factor), .range = {0, 100}, .preset = {1},
     .help = "Damage to missiles, torpedoes and mines is multiplied by this."},
    {NUMBER("pierce", WeaponDef, pierce), .range = {0, 1},
     .help = "The weapon ignores this share of a part's armour."},
    {NUMBER("burst_radius", WeaponDef, burst_radius), .range = {0, 5000}, .unit = "m",
     .help = "Above 0, the shot bursts on a hit or at the end of its flight, which for a bolt is "
             "timed to its target's range. The burst damages hostile ships and missiles within "
             "this radius, less towards the edge, and spares friends."},
    {INTEGER("salvo", WeaponDef, salvo), .range = {1, 32}, .preset = {1},
     .help = "Each shot sends this many bolts or missiles, scattered by `spread`, for the energy "
             "and the round of one."},
    {NUMBER("charge_time", WeaponDef, charge_time), .range = {0, 600}, .unit = "s",
     .help =
         "Above 0, the weapon charges for this long while its trigger is held. A beam then lights, "
         "and a bolt is fired when the trigger is let go. A turret waits for a full charge."},
    {NUMBER("charge_factor", WeaponDef, charge_factor), .range = {1, 100}, .preset = {2},
     .help = "A fully charged bolt's damage is multiplied by this, and a partly charged one's in "
             "proportion."},
    {NUMBER("burn_time", WeaponDef, burn_time), .range = {0, 600}, .unit = "s",
     .help = "Above 0, a beam goes out after burning for this long."},
    {NUMBER("cool_time", WeaponDef, cool_time), .range = {0, 600}, .unit = "s",
     .help = "A beam that has gone out waits this long before it charges again. One that burnt for "
             "only a share of its `burn_time` waits for that share."},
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
    {NUMBER("trigger_radius", WeaponDef, trigger_radius), .range = {0, 5000}, .unit = "m",
     .help =
         "Above 0, a missile is a mine: it needs no lock, and stays where it is dropped until an "
         "enemy comes this near. It then wakes and homes or, with a `turn_rate` of 0, bursts."},
    {NUMBER("arm_time", WeaponDef, arm_time), .range = {0, 600}, .preset = {1}, .unit = "s",
     .help = "A mine ignores enemies for this long after it is dropped."},
    {NUMBER("dormant_time", WeaponDef, dormant_time), .range = {0, 3600}, .above = true,
     .preset = {60}, .unit = "s",
     .help = "A mine that has not woken after this long destroys itself."},
    {COLOUR("colour", WeaponDef, colour), .preset = {1, 0.45, 0.15},
     .help = "The shot is drawn in this colour."},
    {NUMBER("size", WeaponDef, size), .range = {0, 500}, .above = true, .preset = {0.5},
     .unit = "m", .help = "The shot is drawn this thick."},
};

static void review_keys(ReadContext *reading, const JsonValue *object, const WeaponDef *weapon)
{
    static const char *const on_kind[WEAPON_KIND_COUNT] = {
        "on a bolt", "on a missile or a torpedo", "on a missile or a torpedo", "on a beam"};
    const char *on_this = on_kind[weapon->kind];
    bool beam = weapon->kind == WEAPON_BEAM;
    bool launched = weapon_kind_is_launched(weapon->kind);
    bool mine = launched && weapon_is_mine(weapon);
    bool bursts_in_place = mine && weapon->turn_rate == 0;
    const char *unless_homing = bursts_in_place ? "on a mine with a turn_rate of 0" : on_this;
    const char *unless_flying = mine ? "on a mine" : on_this;
    const char *unless_mine = launched ? "without a trigger_radius" : on_this;
    const KeyUse uses[] = {
        {object, "speed", !beam && !bursts_in_place, unless_homing},
        {object, "range", !bursts_in_place, unless_homing},
        {object, "spread", (!beam && !mine) || weapon->spread == 0, unless_flying},
        {object, "gimbal", !launched || weapon->gimbal == 0, on_this},
        {object, "shield_factor", weapon->damage > 0, "with a damage of 0"},
        {object, "part_factor", weapon->damage > 0, "with a damage of 0"},
        {object, "missile_factor", weapon->damage > 0, "with a damage of 0"},
        {object, "pierce", weapon->damage > 0, "with a damage of 0"},
        {object, "burst_radius", !beam || weapon->burst_radius == 0, on_this},
        {object, "salvo", !beam || weapon->salvo == 1, on_this},
        {object, "charge_time", !launched || weapon->charge_time == 0, on_this},
        {object, "charge_factor", weapon_fires_on_release(weapon),
         weapon->kind == WEAPON_BOLT ? "without a charge_time" : on_this},
        {object, "burn_time",
         weapon->burn_time == 0 || (beam && weapon->charge_time + weapon->cool_time > 0),
         beam ? "without a charge_time or a cool_time" : on_this},
        {object, "cool_time", beam || weapon->cool_time == 0, on_this},
        {object, "turn_rate", launched, on_this},
        {object, "lock_time", launched && !mine, unless_flying},
        {object, "lock_angle", launched && !mine, unless_flying},
        {object, "decoy_chance", launched && !bursts_in_place, unless_homing},
        {object, "hit_points", launched, on_this},
        {object, "radius", launched, on_this},
        {object, "trigger_radius", launched || weapon->trigger_radius == 0, on_this},
        {object, "arm_time", mine, unless_mine},
        {object, "dormant_time", mine, unless_mine},
    };
    format_review_keys(reading, uses, COUNT_OF(uses));
}

static void review_mine(ReadContext *reading, const JsonValue *object, const WeaponDef *mine)
{
    if (mine->arm_time >= mine->dormant_time) {
        read_context_warning(reading, json_member_or_self(object, "arm_time"),
                             "this mine never arms: its arm_time is not below its dormant_time");
    }
    if (mine->turn_rate == 0 && mine->burst_radius <= mine->trigger_radius) {
        read_context_warning(reading, json_member_or_self(object, "trigger_radius"),
                             "this mine goes off too soon to do harm: with a turn_rate of 0, its "
                             "burst_radius must be above its trigger_radius");
    }
}

// So that no other code need ask the kind before it trusts a number.
static void clear_ignored_numbers(WeaponDef *weapon)
{
    if (weapon_kind_is_launched(weapon->kind)) {
        weapon->charge_time = 0;
    } else {
        weapon->trigger_radius = 0;
    }
    if (weapon->kind == WEAPON_BEAM) {
        weapon->speed = BEAM_SPEED;
        weapon->spread = 0;
        weapon->burst_radius = 0;
        weapon->salvo = 1;
    }
}

static void finish_weapon(ReadContext *reading, const JsonValue *object, void *record, bool sound)
{
    WeaponDef *weapon = record;
    format_set_names(reading, weapon->name, weapon->title);
    if (sound) {
        review_keys(reading, object, weapon);
    }
    clear_ignored_numbers(weapon);
    if (sound && weapon_is_mine(weapon)) {
        review_mine(reading, object, weapon);
    }
}

// A beam's speed is left out, since no file gave it.
static bool write_weapon(JsonWriter *writer, const Property *property, const void *record)
{
    (void)writer;
    const WeaponDef *weapon = record;
    return weapon->kind == WEAPON_BEAM && property->offset == offsetof(WeaponDef, speed);
}

const Format WEAPON_FORMAT = {
    .summary = "What a gun, a turret or a launcher fires.",
    .table = {TABLE(WeaponDef, WEAPON), .finish = finish_weapon, .write = write_weapon},
    .definition_size = sizeof(WeaponDef),
};
