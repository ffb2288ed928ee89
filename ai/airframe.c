#include "ai/airframe.h"

#include "core/assert.h"
#include "sim/flight.h"
#include "sim/weapons/turret_arcs.h"

static const double BIG_RADIUS = 35;          // metres
static const double NIMBLE_TURN_RATE = 28;    // degrees a second
static const double LEAST_TURN_RATE = 0.5;    // degrees a second; keeps turn times finite
static const double LEAST_ACCELERATION = 0.1; // metres a second squared; likewise
static const double MAGAZINE_SECONDS = 60;    // over which a launcher's rounds are reckoned spent

static const double LONGEST_FIGHT = 60;  // seconds of its own fire that armour counts for
static const double UNARMED_REACH = 600; // metres
static const double FULL_GIMBAL = 2;     // degrees
static const double WEAK_SIDE = 0.6;     // of the stronger side's fire

static const double ARC_MARGIN = 4; // degrees, for steering that is less than perfect

#define CORNER 0.5773502691896258

const DVec3 AIRFRAME_BEARINGS[BEARING_COUNT] = {
    {1, 0, 0},
    {-1, 0, 0},
    {0, 1, 0},
    {0, -1, 0},
    {0, 0, 1},
    {0, 0, -1},
    {CORNER, CORNER, CORNER},
    {CORNER, CORNER, -CORNER},
    {CORNER, -CORNER, CORNER},
    {CORNER, -CORNER, -CORNER},
    {-CORNER, CORNER, CORNER},
    {-CORNER, CORNER, -CORNER},
    {-CORNER, -CORNER, CORNER},
    {-CORNER, -CORNER, -CORNER},
};

// A band with no weights draws a chase.
static const TacticsTable ONLY_CHASE = {.seconds = {3, 7}, .rout_time = 30};

// Damage a second, and the same weighted by range.
typedef struct Battery {
    double damage;
    double damage_range;
} Battery;

static void add_to_battery(Battery *battery, double damage, double range)
{
    battery->damage += damage;
    battery->damage_range += damage * range;
}

static double battery_range(Battery battery)
{
    return battery.damage > 0 ? battery.damage_range / battery.damage : 0;
}

static double mount_damage(const PartDef *part, const WeaponDef *weapon)
{
    static const double least_damage = 1e-3; // a harmless weapon is still aimed and fired
    double rate = weapon_fire_rate(weapon);
    if (part->system == SYSTEM_LAUNCHER) {
        rate = scalar_min(rate, part->ammo / MAGAZINE_SECONDS);
    }
    return scalar_max(weapon_salvo_damage(weapon), least_damage) * rate;
}

static void weigh_weapons(Airframe *airframe, const Catalogue *catalogue,
                          const ShipClass *ship_class)
{
    Battery batteries[SYSTEM_COUNT] = {0};
    Battery flak = {0};
    double damage = 0;
    for (uint32_t i = 0; i < ship_class->mount_count; i++) {
        const MountDef *mount = &ship_class->mounts[i];
        const WeaponDef *weapon = &catalogue->weapons[mount->weapon];
        double share = mount_damage(&ship_class->parts[mount->part], weapon);
        add_to_battery(&batteries[mount->system], share, weapon->range);
        if (mount->system == SYSTEM_GUN) {
            airframe->forgiveness =
                scalar_clamp(weapon->gimbal / FULL_GIMBAL, airframe->forgiveness, 1);
        }
        if (mount->system == SYSTEM_TURRET &&
            ship_class->parts[mount->part].turret.prefers != QUARRY_LARGE) {
            add_to_battery(&flak, share, weapon->range);
        }
        damage += share;
    }
    airframe->gun_range = battery_range(batteries[SYSTEM_GUN]);
    airframe->turret_range = battery_range(batteries[SYSTEM_TURRET]);
    airframe->flak_range = flak.damage > 0 ? battery_range(flak) : airframe->turret_range;
    airframe->missile_range = battery_range(batteries[SYSTEM_LAUNCHER]);

    bool by_guns = batteries[SYSTEM_GUN].damage > batteries[SYSTEM_TURRET].damage;
    airframe->reach = by_guns ? airframe->gun_range : airframe->turret_range;
    if (airframe->reach == 0) {
        airframe->reach = airframe->missile_range;
    }
    const PulseDef *pulse = &ship_class->pulse;
    if (airframe->reach == 0 && pulse->sides > 0) {
        airframe->reach = pulse->range;
        damage = pulse->damage / (1 + pulse->cooldown);
    }

    // By Lanchester's square law, this is what adds up when ships fight side by side.
    double endurance = ship_class->hull_points + ship_class->shields.capacity;
    airframe->strength = sqrt(damage * scalar_min(endurance, LONGEST_FIGHT * damage));
}

static double fire_towards(const Catalogue *catalogue, const ShipClass *ship_class, DVec3 direction)
{
    double damage = 0;
    for (uint32_t i = 0; i < ship_class->mount_count; i++) {
        const MountDef *mount = &ship_class->mounts[i];
        if (mount->system == SYSTEM_TURRET &&
            turret_bears(ship_class, mount, direction, ARC_MARGIN)) {
            damage +=
                mount_damage(&ship_class->parts[mount->part], &catalogue->weapons[mount->weapon]);
        }
    }
    return damage;
}

static void find_broadsides(Airframe *airframe, const Catalogue *catalogue,
                            const ShipClass *ship_class)
{
    // A cosine and a sine above the beam, and how much that bearing is liked.
    static const double bearings[][3] = {
        {1, 0, 1}, {0.966, 0.259, 0.9}, {0.966, -0.259, 0.9}, {0.5, 0.866, 0.4}, {0.5, -0.866, 0.4},
    };
    double fire[2] = {-1, -1};
    for (int side = 0; side < 2; side++) {
        for (size_t i = 0; i < COUNT_OF(bearings); i++) {
            DVec3 direction = {side == 0 ? bearings[i][0] : -bearings[i][0], bearings[i][1], 0};
            double score = bearings[i][2] * fire_towards(catalogue, ship_class, direction);
            if (score > fire[side]) {
                fire[side] = score;
                airframe->broadsides[side] = direction;
            }
        }
    }
    int weak = fire[0] < fire[1] ? 0 : 1;
    if (fire[weak] < WEAK_SIDE * fire[1 - weak]) {
        airframe->broadsides[weak] = airframe->broadsides[1 - weak];
    }
}

static PartMask turrets_towards(const ShipClass *ship_class, DVec3 direction, bool flak_only)
{
    PartMask turrets = {0};
    for (uint32_t i = 0; i < ship_class->mount_count; i++) {
        const MountDef *mount = &ship_class->mounts[i];
        bool counts = !flak_only || ship_class->parts[mount->part].turret.prefers != QUARRY_LARGE;
        if (mount->system == SYSTEM_TURRET && counts &&
            turret_bears(ship_class, mount, direction, 0)) {
            part_mask_add(&turrets, mount->part);
        }
    }
    return turrets;
}

static void map_turrets(Airframe *airframe, const ShipClass *ship_class)
{
    for (size_t i = 0; i < COUNT_OF(airframe->broadsides); i++) {
        airframe->broadside_turrets[i] =
            turrets_towards(ship_class, airframe->broadsides[i], false);
    }
    for (size_t i = 0; i < BEARING_COUNT; i++) {
        airframe->flak_cover[i] = turrets_towards(ship_class, AIRFRAME_BEARINGS[i], true);
    }
}

static bool is_hollow(const ShipClass *ship_class)
{
    for (uint32_t i = 0; i < ship_class->part_count; i++) {
        if (dvec3_length_squared(compound_nearest_point(&ship_class->compound, i, DVEC3_ZERO)) ==
            0) {
            return false;
        }
    }
    return true;
}

Airframe airframe_of(const Catalogue *catalogue, const ShipClass *ship_class,
                     const AiDefinitions *definitions)
{
    const FlightDef *flight = &ship_class->flight;
    double turn_rate = (flight->turn_rates[TURN_PITCH] + flight->turn_rates[TURN_YAW]) / 2;
    double sideways = flight_side_acceleration(flight);
    uint32_t tactics = ai_tactics_of_class(definitions, ship_class);
    Airframe airframe = {
        .radius = ship_class->compound.radius,
        .turn_rate = radians_from_degrees(scalar_max(turn_rate, LEAST_TURN_RATE)),
        .acceleration = scalar_max(scalar_min(flight->acceleration, sideways), LEAST_ACCELERATION),
        .tactics = tactics == NO_TACTICS ? &ONLY_CHASE : &definitions->tactics[tactics],
        .hollow = is_hollow(ship_class),
        .mobile = flight->top_speed > 0 && flight->acceleration > 0,
        .big = ship_class->compound.radius >= BIG_RADIUS,
        .scenery = ship_class->role == ROLE_SCENERY,
    };
    airframe.big = airframe.big || (!ship_class_is_small(ship_class) && !airframe.scenery);
    airframe.nimble =
        airframe.mobile && (turn_rate >= NIMBLE_TURN_RATE || ship_class->role == ROLE_BOMBER);
    weigh_weapons(&airframe, catalogue, ship_class);
    find_broadsides(&airframe, catalogue, ship_class);
    map_turrets(&airframe, ship_class);
    double intercept_speed = airframe.tactics->intercept_speed;
    airframe.intercepts = airframe.nimble && !airframe.big && intercept_speed > 0 &&
                          flight->top_speed >= intercept_speed;
    return airframe;
}

double airframe_fighting_range(const Airframe *airframe)
{
    return airframe->reach > 0 ? airframe->reach : UNARMED_REACH;
}
