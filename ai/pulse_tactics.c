#include "ai/pulse_tactics.h"

#include "sim/shields.h"
#include "sim/weapons/aim.h"
#include "sim/weapons/engagement.h"
#include "sim/weapons/pulse.h"

static const double PULSE_RANGE = 0.5;   // of its range, within which an enemy is worth a pulse
static const double PULSE_RESERVE = 0.2; // of the shields, that a pulse must leave
static const double PULSE_CHANCE = 0.25; // for each thought, for the best pilot or one with no guns

enum {
    SEVERAL = 2 // enemies in the band
};

static bool can_pulse_to(const Pilot *pilot, double distance)
{
    const PulseDef *pulse = &pilot->ship_class->pulse;
    double cost = pulse->drain * distance / pulse->speed;
    return distance < PULSE_RANGE * pulse->range &&
           ship_shield_total(pilot->ship) - cost >=
               PULSE_RESERVE * pilot->ship_class->shields.capacity;
}

// Where the swelling shell would meet the enemy, or past any range if it never would.
static double meeting_distance(const Pilot *pilot, const Ship *enemy)
{
    DVec3 offset = pilot_offset_to(pilot, enemy);
    DVec3 relative = dvec3_sub(enemy->body.velocity, pilot->ship->body.velocity);
    Lead lead;
    double speed = pilot->ship_class->pulse.speed;
    if (!aim_lead((Track){0}, (Track){offset, relative}, speed, &lead)) {
        return HUGE_VAL;
    }
    return lead.seconds * speed - pilot_airframe_of(pilot, enemy)->radius / 2;
}

static const Ship *ship_to_pulse(const Pilot *pilot)
{
    const Ship *menace = pilot_find(pilot, pilot->mind->menace);
    return menace && engagement_permission(pilot->world, pilot->ship, menace) == FIRE_FREELY
               ? menace
               : NULL;
}

static bool would_kill(const Pilot *pilot, const Ship *enemy)
{
    const ShipClass *ship_class = world_class_of(pilot->world, enemy);
    DVec3 source = dvec3_negate(pilot_offset_to(pilot, enemy));
    Side side = shields_facing(quat_unrotate(enemy->body.orientation, source));
    double shield = side == SIDE_ALL ? ship_shield_total(enemy) : enemy->shields[side];
    return pilot->ship_class->pulse.damage >=
           shield + ship_class->hull_armour + ship_hull_points(enemy, ship_class);
}

// The small enemies that the shell would hold when it had swollen to `distance`.
static uint32_t count_in_band(const Pilot *pilot, double distance)
{
    const PulseDef *pulse = &pilot->ship_class->pulse;
    IdList near = world_ships_near(pilot->world, pilot->ship->body.position, pulse->range);
    uint32_t count = 0;
    for (uint32_t i = 0; i < near.count; i++) {
        const Ship *other = &pilot->world->ships[near.ids[i]];
        count += engagement_permission(pilot->world, pilot->ship, other) == FIRE_FREELY &&
                 !pilot_airframe_of(pilot, other)->big &&
                 fabs(meeting_distance(pilot, other) - distance) <= pulse->width / 2;
    }
    return count;
}

static bool is_decisive(const Pilot *pilot, const Ship *enemy)
{
    double distance = meeting_distance(pilot, enemy);
    if (!can_pulse_to(pilot, distance)) {
        return false;
    }
    return pilot->ship_class->mount_count == 0 || would_kill(pilot, enemy) ||
           count_in_band(pilot, distance) >= SEVERAL;
}

// Decoys and turrets have their chance first.
static bool is_last_defence(const Pilot *pilot, double missile_distance)
{
    bool has_turrets = pilot->airframe->turret_range > 0 && pilot->ship->systems[SYSTEM_TURRET] > 0;
    return missile_distance > 0 && pilot->ship->decoys == 0 &&
           can_pulse_to(pilot, has_turrets ? missile_distance : missile_distance / 2);
}

void pulse_tactics_start(const Pilot *pilot, double missile_distance)
{
    Mind *mind = pilot->mind;
    if (pilot->ship_class->pulse.sides == 0 || pilot->tick < pilot->ship->pulse_tick ||
        input_holds(&mind->input, BUTTON_PULSE) || mind_has(mind, MIND_WAITING)) {
        return;
    }
    bool missile = is_last_defence(pilot, missile_distance);
    double eagerness =
        PULSE_CHANCE * (pilot->airframe->gun_range > 0 ? scalar_square(pilot->skill.shields) : 1);
    if (!random_chance(&mind->random, missile ? 2 * eagerness : eagerness)) {
        return;
    }
    const Ship *enemy = mind->order == ORDER_FORM_UP ? NULL : ship_to_pulse(pilot);
    input_set_button(&mind->input, BUTTON_PULSE, missile || (enemy && is_decisive(pilot, enemy)));
}

void pulse_tactics_release(const Pilot *pilot)
{
    Mind *mind = pilot->mind;
    const Ship *ship = pilot->ship;
    const PulseDef *pulse = &pilot->ship_class->pulse;
    const Ship *enemy = ship_to_pulse(pilot);
    bool missile = dvec3_length_squared(ship->threat) > 0;
    bool in_band =
        enemy && ship->pulse_radius > 0 && pulse_part_in_band(pilot->world, ship, enemy) != NO_PART;
    bool pointless =
        !missile && (!enemy || pilot_distance_to(pilot, enemy) >
                                   pulse->range + pilot_airframe_of(pilot, enemy)->radius);
    bool spent = pilot->tick < ship->pulse_tick ||
                 ship_shield_total(ship) < PULSE_RESERVE / 2 * pilot->ship_class->shields.capacity;
    if (in_band || pointless || spent) {
        input_set_button(&mind->input, BUTTON_PULSE, false);
    }
}
