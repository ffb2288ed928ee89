// What follows from a class's file, for comparing ships on paper. All of it is for an undamaged
// ship at an even split of power and shields.
#pragma once

#include <stddef.h>

#include "sim/catalogue.h"

// A figure that does not apply, such as the turn time of a ship that cannot turn, is infinite.
typedef struct ShipStats {
    double mass;
    double length;
    double width;
    double height;
    double radius;
    double cost;
    double top_speed;
    double boost_speed;
    double time_to_top_speed;
    double turn_times[TURN_AXIS_COUNT]; // half a turn from rest
    double turn_radius;                 // the tightest that it can hold at top speed
    double hull_points;
    double shield_points;
    double shield_refill_time;
    double damage_per_second;           // of all guns and turrets
    double shield_damage_per_second;    // that, as it counts against shields
    double part_damage_per_second;      // and against parts with no armour
    double sustained_damage_per_second; // once the gun store is dry
    double burst_time;                  // for which a full store lasts
    double weapon_range;                // the longest of its guns' and turrets'
    double missile_damage;              // of all its rounds
    double time_to_kill;                // its own class
} ShipStats;

typedef enum Merit {
    MERIT_NEITHER,
    MERIT_HIGHER,
    MERIT_LOWER
} Merit;

// How to show one figure.
typedef struct ShipStatRow {
    const char *key; // in JSON
    const char *label;
    const char *unit;
    Merit better;
    size_t offset;
} ShipStatRow;

enum {
    SHIP_STAT_TEXT_SIZE = 32
};

extern const ShipStatRow SHIP_STAT_ROWS[];
extern const size_t SHIP_STAT_ROW_COUNT;

ShipStats ship_stats_of(const Catalogue *catalogue, const ShipClass *ship_class);
double ship_stats_get(const ShipStats *figures, const ShipStatRow *row);

// To about three digits with no exponent, or "-" for an infinite one.
void ship_stats_format(double value, char text[SHIP_STAT_TEXT_SIZE]);

// Seconds for all the attacker's guns and turrets, never missing, to get through one of the
// target's four shields and then its hull. Recharge and repair are left out.
double ship_stats_time_to_kill(const Catalogue *catalogue, const ShipClass *attacker,
                               const ShipClass *target);
