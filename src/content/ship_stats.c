#include "content/ship_stats.h"

#include "core/assert.h"
#include "sim/input.h"

#define NEVER ((double)INFINITY)
#define ROW(key, label, unit, better, member)                 \
    {                                                         \
        key, label, unit, better, offsetof(ShipStats, member) \
    }

const ShipStatRow SHIP_STAT_ROWS[] = {
    ROW("mass", "Mass", "kg", MERIT_NEITHER, mass),
    ROW("length", "Length", "m", MERIT_NEITHER, length),
    ROW("width", "Width", "m", MERIT_NEITHER, width),
    ROW("height", "Height", "m", MERIT_NEITHER, height),
    ROW("radius", "Radius", "m", MERIT_NEITHER, radius),
    ROW("cost", "Cost", "", MERIT_LOWER, cost),
    ROW("top_speed", "Top speed", "m/s", MERIT_HIGHER, top_speed),
    ROW("boost_speed", "Boost speed", "m/s", MERIT_HIGHER, boost_speed),
    ROW("time_to_top_speed", "Time to top speed", "s", MERIT_LOWER, time_to_top_speed),
    ROW("pitch_time", "Half turn in pitch", "s", MERIT_LOWER, turn_times[TURN_PITCH]),
    ROW("yaw_time", "Half turn in yaw", "s", MERIT_LOWER, turn_times[TURN_YAW]),
    ROW("roll_time", "Half roll", "s", MERIT_LOWER, turn_times[TURN_ROLL]),
    ROW("turn_radius", "Turn radius", "m", MERIT_LOWER, turn_radius),
    ROW("hull_points", "Hull", "points", MERIT_HIGHER, hull_points),
    ROW("shield_points", "Shields", "points", MERIT_HIGHER, shield_points),
    ROW("shield_refill_time", "Shield refill", "s", MERIT_LOWER, shield_refill_time),
    ROW("damage_per_second", "Damage", "points/s", MERIT_HIGHER, damage_per_second),
    ROW("sustained_damage_per_second", "Sustained damage", "points/s", MERIT_HIGHER,
        sustained_damage_per_second),
    ROW("burst_time", "Gun store lasts", "s", MERIT_HIGHER, burst_time),
    ROW("weapon_range", "Gun range", "m", MERIT_HIGHER, weapon_range),
    ROW("missile_damage", "Missile load", "points", MERIT_HIGHER, missile_damage),
    ROW("time_to_kill", "Time to kill its twin", "s", MERIT_NEITHER, time_to_kill),
};

const size_t SHIP_STAT_ROW_COUNT = COUNT_OF(SHIP_STAT_ROWS);

// Points a second, with the gun store charged and with it dry.
typedef struct Rates {
    double burst;
    double sustained;
} Rates;

typedef struct Firepower {
    Rates plain;
    Rates on_shields;
    Rates on_parts;
    double burst_time;
    double range;
    double missile_damage;
} Firepower;

static double ratio(double amount, double rate)
{
    return rate > 0 ? amount / rate : NEVER;
}

static void add_rate(Rates *rates, double rate, double duty)
{
    rates->burst += rate;
    rates->sustained += rate * duty;
}

static Firepower firepower_of(const Catalogue *catalogue, const ShipClass *ship_class)
{
    const StoreDef *store = &ship_class->gun_store;
    double drain = 0;
    for (uint32_t i = 0; i < ship_class->mount_count; i++) {
        const WeaponDef *weapon = &catalogue->weapons[ship_class->mounts[i].weapon];
        if (!weapon_kind_is_launched(weapon->kind) && weapon->energy <= store->capacity) {
            drain += weapon->energy * weapon_fire_rate(weapon);
        }
    }
    Firepower firepower = {.burst_time = ratio(store->capacity, drain - store->recharge)};
    for (uint32_t i = 0; i < ship_class->mount_count; i++) {
        const MountDef *mount = &ship_class->mounts[i];
        const WeaponDef *weapon = &catalogue->weapons[mount->weapon];
        if (weapon->energy > store->capacity) {
            continue;
        }
        if (weapon_kind_is_launched(weapon->kind)) {
            firepower.missile_damage +=
                weapon_salvo_damage(weapon) * ship_class->parts[mount->part].ammo;
            continue;
        }
        double rate = weapon_salvo_damage(weapon) * weapon_fire_rate(weapon);
        double duty = weapon->energy > 0 ? scalar_min(store->recharge / drain, 1) : 1;
        add_rate(&firepower.plain, rate, duty);
        add_rate(&firepower.on_shields, rate * weapon->shield_factor, duty);
        add_rate(&firepower.on_parts, rate * weapon->part_factor, duty);
        firepower.range = scalar_max(firepower.range, weapon->range);
    }
    return firepower;
}

// The time at which `points` more have been dealt, having fired for `elapsed` seconds already.
static double time_after(double elapsed, double points, Rates rates, double burst_time)
{
    if (points <= 0) {
        return elapsed;
    }
    if (rates.burst <= 0 || elapsed == NEVER) {
        return NEVER;
    }
    double in_burst = scalar_max(burst_time - elapsed, 0);
    if (points / rates.burst <= in_burst) {
        return elapsed + points / rates.burst;
    }
    return elapsed + in_burst + ratio(points - in_burst * rates.burst, rates.sustained);
}

double ship_stats_time_to_kill(const Catalogue *catalogue, const ShipClass *attacker,
                               const ShipClass *target)
{
    Firepower guns = firepower_of(catalogue, attacker);
    double shield = target->shields.capacity / SIDE_COUNT;
    double shield_down = time_after(0, shield, guns.on_shields, guns.burst_time);
    return time_after(shield_down, target->hull_points, guns.on_parts, guns.burst_time);
}

// The turn rate climbs evenly for `response` seconds, which loses half of that time.
static double half_turn_time(const FlightDef *flight, TurnAxis axis)
{
    double at_full_rate = ratio(180, flight->turn_rates[axis]);
    if (2 * at_full_rate < flight->response) {
        return sqrt(2 * at_full_rate * flight->response);
    }
    return at_full_rate + flight->response / 2;
}

static double turn_radius(const FlightDef *flight)
{
    double speed = flight->top_speed;
    double side = flight->side_acceleration > 0 ? flight->side_acceleration : flight->acceleration;
    double rate = scalar_max(flight->turn_rates[TURN_PITCH], flight->turn_rates[TURN_YAW]);
    return scalar_max(ratio(speed, radians_from_degrees(rate)), ratio(speed * speed, side));
}

ShipStats ship_stats_of(const Catalogue *catalogue, const ShipClass *ship_class)
{
    const Aabb *box = &ship_class->compound.box;
    const FlightDef *flight = &ship_class->flight;
    Firepower firepower = firepower_of(catalogue, ship_class);
    ShipStats figures = {
        .mass = ship_class->compound.mass,
        .length = aabb_size(box, 2),
        .width = aabb_size(box, 0),
        .height = aabb_size(box, 1),
        .radius = ship_class->compound.radius,
        .cost = ship_class->cost,
        .top_speed = flight->top_speed,
        .boost_speed = flight->top_speed * flight->boost,
        .time_to_top_speed = ratio(flight->top_speed, flight->acceleration),
        .turn_radius = turn_radius(flight),
        .hull_points = ship_class->hull_points,
        .shield_points = ship_class->shields.capacity,
        .shield_refill_time = ratio(ship_class->shields.capacity, ship_class->shields.recharge),
        .damage_per_second = firepower.plain.burst,
        .shield_damage_per_second = firepower.on_shields.burst,
        .part_damage_per_second = firepower.on_parts.burst,
        .sustained_damage_per_second = firepower.plain.sustained,
        .burst_time = firepower.burst_time,
        .weapon_range = firepower.range,
        .missile_damage = firepower.missile_damage,
        .time_to_kill = ship_stats_time_to_kill(catalogue, ship_class, ship_class),
    };
    for (TurnAxis axis = 0; axis < TURN_AXIS_COUNT; axis++) {
        figures.turn_times[axis] = half_turn_time(flight, axis);
    }
    return figures;
}

double ship_stats_get(const ShipStats *figures, const ShipStatRow *row)
{
    return *(const double *)((const char *)figures + row->offset);
}

void ship_stats_format(double value, char text[SHIP_STAT_TEXT_SIZE])
{
    double size = fabs(value);
    int decimals = size >= 100 || size == floor(size) ? 0 : size >= 10 ? 1 : 2;
    if (isfinite(value)) {
        text_format(text, SHIP_STAT_TEXT_SIZE, "%.*f", decimals, size < 0.005 ? 0 : value);
    } else {
        text_copy(text, SHIP_STAT_TEXT_SIZE, "-");
    }
}
