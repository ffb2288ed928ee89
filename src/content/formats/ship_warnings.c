#include "content/formats/ship_warnings.h"

#include "content/formats/formats.h"
#include "match/definitions.h"
#include "sim/weapons/turret_arcs.h"

#define NARROWEST_ARC 0.5 // degrees, within which a target is as good as never found

// Shares of the directions within a turret's arcs.
#define AMPLE_VIEW 0.5
#define SCANT_VIEW 0.05

enum {
    BEARING_SAMPLES = 16,
    ELEVATION_SAMPLES = 12
};

// The share of a turret's field of fire that its own ship leaves clear, up to AMPLE_VIEW.
static double measure_view(const ShipClass *ship_class, const MountDef *mount)
{
    const TurretDef *limits = &ship_class->parts[mount->part].turret;
    double lowest = trig_sin(radians_from_degrees(limits->elevation[0]));
    double highest = trig_sin(radians_from_degrees(limits->elevation[1]));
    double clear = 0;
    for (int row = 0; row < ELEVATION_SAMPLES && clear < AMPLE_VIEW; row++) {
        // Even steps of the sine give every sample the same solid angle.
        double rise = scalar_lerp(highest, lowest, (row + 0.5) / ELEVATION_SAMPLES);
        MountState aim = {.elevation = trig_atan2(rise, sqrt(1 - rise * rise))};
        for (int column = 0; column < BEARING_SAMPLES; column++) {
            aim.bearing = radians_from_degrees(
                scalar_lerp(-limits->arc, limits->arc, (column + 0.5) / BEARING_SAMPLES));
            if (!turret_is_masked(&ship_class->compound, mount, turret_direction(mount, &aim))) {
                clear += 1.0 / (BEARING_SAMPLES * ELEVATION_SAMPLES);
            }
        }
    }
    return clear;
}

// Another part that holds the mount's centre, or NO_PART.
static uint32_t find_enclosing_part(const ShipClass *ship_class, const MountDef *mount)
{
    for (uint32_t part = 0; part < ship_class->part_count; part++) {
        DVec3 nearest = compound_nearest_point(&ship_class->compound, part, mount->position);
        if (part != mount->part && dvec3_distance_squared(nearest, mount->position) == 0) {
            return part;
        }
    }
    return NO_PART;
}

// Each of the next three is false, with the reason, for a mount that cannot do its job.
static bool turret_can_aim(const ShipClass *ship_class, const MountDef *mount, Error *reason)
{
    const TurretDef *limits = &ship_class->parts[mount->part].turret;
    if (limits->arc < NARROWEST_ARC ||
        limits->elevation[1] - limits->elevation[0] < NARROWEST_ARC) {
        return FAIL(reason, "never fires: its %s leaves it no room to aim",
                    limits->arc < NARROWEST_ARC ? "arc" : "elevation");
    }
    double view = measure_view(ship_class, mount);
    uint32_t enclosing = view == 0 ? find_enclosing_part(ship_class, mount) : NO_PART;
    if (enclosing != NO_PART) {
        return FAIL(reason, "never fires: its centre is inside \"%s\"",
                    ship_class->parts[enclosing].id);
    }
    DVec3 up = quat_rotate(mount->orientation, DVEC3_UP);
    if (view < AMPLE_VIEW && turret_is_masked(&ship_class->compound, mount, up) &&
        !turret_is_masked(&ship_class->compound, mount, dvec3_negate(up))) {
        return FAIL(reason, "faces into its own ship, so it can hardly fire; set \"rotation\" so "
                            "that the part's +Y points outwards");
    }
    return view >= SCANT_VIEW ||
           FAIL(reason, "can hardly fire: its own ship blocks %.0f%% of its field of fire",
                100 * (1 - view));
}

static bool launcher_can_fire(const ShipClass *ship_class, const MountDef *mount,
                              const WeaponDef *weapon, Error *reason)
{
    if (ship_class->parts[mount->part].ammo == 0) {
        return FAIL(reason, "never fires: its \"ammo\" is 0");
    }
    return weapon_is_mine(weapon) ||
           (ship_class->sensors.lock_range > 0 && weapon->lock_angle > 0) ||
           FAIL(reason, "never locks on, so AI pilots never fire it: %s is 0",
                weapon->lock_angle > 0 ? "sensors.lock_range" : "its weapon's lock_angle");
}

static bool mount_can_fire(const ShipClass *ship_class, const MountDef *mount,
                           const WeaponDef *weapon, Error *reason)
{
    if (weapon->energy > ship_class->gun_store.capacity) {
        return FAIL(reason,
                    "never fires: one shot of \"%s\" takes more energy than gun_store.capacity",
                    weapon->name);
    }
    if (mount->system == SYSTEM_LAUNCHER) {
        return launcher_can_fire(ship_class, mount, weapon, reason);
    }
    return mount->system != SYSTEM_TURRET || turret_can_aim(ship_class, mount, reason);
}

// The copies of one written part get one warning between them.
static void review_mounts(ReadContext *reading, const ShipClass *ship_class,
                          const JsonValue *const *places)
{
    const JsonValue *reported = NULL;
    for (uint32_t i = 0; i < ship_class->mount_count; i++) {
        const MountDef *mount = &ship_class->mounts[i];
        const WeaponDef *weapon = &reading->definitions->catalogue.weapons[mount->weapon];
        Error reason;
        if (places[mount->part] != reported &&
            !mount_can_fire(ship_class, mount, weapon, &reason)) {
            reported = places[mount->part];
            read_context_warning(reading, reported, "the %s \"%s\" %s", SYSTEM_NAMES[mount->system],
                                 ship_class->parts[mount->part].id, reason.message);
        }
    }
}

static bool draws_energy(const ReadContext *reading, const ShipClass *ship_class)
{
    for (uint32_t i = 0; i < ship_class->mount_count; i++) {
        if (reading->definitions->catalogue.weapons[ship_class->mounts[i].weapon].energy > 0) {
            return true;
        }
    }
    return false;
}

static void review_keys(ReadContext *reading, const JsonValue *object, const ShipClass *ship)
{
    const JsonValue *flight = json_member(object, "flight");
    const JsonValue *repair = json_member(object, "repair");
    bool moves = ship->flight.top_speed > 0;
    bool boosts = ship->flight.boost > 1;
    bool repairs = ship->repair.rate > 0;
    const KeyUse uses[] = {
        {object, "tactics", ship->role != ROLE_SCENERY, "on scenery, which no pilot flies"},
        {object, "limp", ship->system_parts[SYSTEM_ENGINE] + ship->system_parts[SYSTEM_REACTOR] > 0,
         "without an engine or a reactor part"},
        {object, "gun_store", draws_energy(reading, ship),
         "without a weapon that takes \"energy\""},
        {flight, "strafe", moves || ship->flight.strafe == 0, "with a top_speed of 0"},
        {flight, "boost_time", boosts, "with a boost of 1"},
        {flight, "boost_recharge", boosts, "with a boost of 1"},
        {json_member(object, "shields"), "recharge",
         ship->shields.capacity > 0 || ship->shields.recharge == 0, "with a capacity of 0"},
        {repair, "delay", repairs, "with a rate of 0"},
        {repair, "focus", repairs, "with a rate of 0"},
        {json_member(object, "decoys"), "cooldown", ship->decoys.count > 0, "with a count of 0"},
        {json_member(object, "supply"), "interval", ship->supply.range > 0, "with a range of 0"},
    };
    format_review_keys(reading, uses, COUNT_OF(uses));
    if (moves && ship->flight.acceleration == 0) {
        format_warn_unused(reading, flight, "top_speed", "with an acceleration of 0");
    }
}

void ship_warnings_add(ReadContext *reading, const JsonValue *object, const ShipClass *ship_class,
                       const JsonValue *const *places)
{
    review_mounts(reading, ship_class, places);
    review_keys(reading, object, ship_class);
}
