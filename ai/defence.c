#include "ai/defence.h"

#include "ai/pulse_tactics.h"
#include "ai/radio.h"
#include "sim/shields.h"

static const double FIRE_MEMORY = 5;     // seconds for which the shields stay towards the last hit
static const double DECOY_RANGE = 420;   // metres to a missile, for the best timing
static const double ALARM_SECONDS = 1.5; // without a hit, that end an alarm
static const double LOW_STORE = 0.3;

static const double LOW_SHIELDS = 0.6;
static const double WARNING_REACHES = 1.3; // of an enemy's, within which the shields turn to it
static const double RELAXING_RATE = 0.3;   // of the shield centre a second, back to the middle

// The least skill with shields for each thing.
static const double SKILL_TO_ANTICIPATE = 0.4;
static const double SKILL_TO_SHARE_POWER = 0.3;

// With no skill and with all of it.
static const double SHIELD_SHIFT[2] = {0.45, 0.95};
static const double SHIELD_RATE[2] = {0.6, 3.6};  // of the centre, a second
static const double DECOY_CHANCE[2] = {0.1, 0.7}; // for each thought

enum {
    POWER_STEPS = 4 // that each use always has, and that the best pilot adds to one in need
};

static void keep_alarm(const Pilot *pilot)
{
    Mind *mind = pilot->mind;
    if (!pilot_was_hit(pilot, ALARM_SECONDS)) {
        mind->alarm_tick = 0;
    } else if (mind->alarm_tick == 0) {
        mind->alarm_tick = pilot->ship->hit_tick;
    }
}

// The side where fire is coming from, or is about to. SIDE_ALL if there is none.
static Side side_at_risk(const Pilot *pilot)
{
    const Ship *ship = pilot->ship;
    const Mind *mind = pilot->mind;
    bool hit = pilot_was_hit(pilot, FIRE_MEMORY);
    bool noticed = mind->alarm_tick == 0 ||
                   pilot_seconds_since(pilot, mind->alarm_tick) >= pilot->skill.reaction;
    if (hit && noticed && (pilot_was_hit(pilot, 1) || pilot->skill.shields < SKILL_TO_ANTICIPATE)) {
        return (Side)ship->hit_side;
    }
    const Ship *enemy = pilot_find(pilot, hit ? ship->attacker : mind->menace);
    if (!enemy || pilot->skill.shields < SKILL_TO_ANTICIPATE) {
        return hit && noticed ? (Side)ship->hit_side : SIDE_ALL;
    }
    const Airframe *other = pilot_airframe_of(pilot, enemy);
    DVec3 offset = pilot_offset_to(pilot, enemy);
    bool in_reach =
        other->reach > 0 && dvec3_length_squared(offset) <
                                scalar_square(WARNING_REACHES * other->reach + other->radius);
    return hit || in_reach ? shields_facing(quat_unrotate(ship->body.orientation, offset))
                           : SIDE_ALL;
}

static int16_t move_axis(int16_t axis, double goal, double step)
{
    return axis_from_number(scalar_approach(axis_to_number(axis), goal, step));
}

static void move_shields(const Pilot *pilot)
{
    ShipInput *input = &pilot->mind->input;
    double skill = pilot->skill.shields;
    if (skill == 0 || pilot->ship_class->shields.capacity == 0) {
        return;
    }
    Side side = side_at_risk(pilot);
    if (side == SIDE_ALL && input->shield_x == 0 && input->shield_y == 0) {
        return;
    }
    double amount = scalar_lerp(SHIELD_SHIFT[0], SHIELD_SHIFT[1], skill);
    double step =
        (side == SIDE_ALL ? RELAXING_RATE : scalar_lerp(SHIELD_RATE[0], SHIELD_RATE[1], skill)) *
        THINK_SECONDS;
    input->shield_x = move_axis(input->shield_x, amount * SHIELD_WAYS[side].x, step);
    input->shield_y = move_axis(input->shield_y, amount * SHIELD_WAYS[side].y, step);
}

static void share_power(const Pilot *pilot)
{
    const Ship *ship = pilot->ship;
    ShipInput *input = &pilot->mind->input;
    if (pilot->skill.shields < SKILL_TO_SHARE_POWER) {
        return;
    }
    uint8_t extra = (uint8_t)scalar_round(POWER_STEPS * pilot->skill.shields, 1, POWER_STEPS);
    bool running = pilot->mind->pattern == PATTERN_FLEE;
    bool guns_low = ship->gun_charge < LOW_STORE;
    bool shields_low = ship_shield_total(ship) < LOW_SHIELDS * pilot->ship_class->shields.capacity;
    input->power[POWER_ENGINES] = (uint8_t)(POWER_STEPS + (running ? extra : 0));
    input->power[POWER_WEAPONS] = (uint8_t)(POWER_STEPS + (guns_low && !running ? extra : 0));
    input->power[POWER_SHIELDS] = (uint8_t)(POWER_STEPS + (shields_low ? extra : 0));
}

static void choose_repair(const Pilot *pilot)
{
    static const double needs[SYSTEM_COUNT] = {
        [SYSTEM_ENGINE] = 1,   [SYSTEM_THRUSTER] = 1.2, [SYSTEM_REACTOR] = 0.8,
        [SYSTEM_SHIELD] = 0.7, [SYSTEM_SENSOR] = 0.6,   [SYSTEM_GUN] = 0.9,
        [SYSTEM_TURRET] = 0.9, [SYSTEM_LAUNCHER] = 0.3, [SYSTEM_HANGAR] = 0.9,
    };
    System worst = SYSTEM_HULL;
    double worst_need = 0;
    for (int system = 0; system < SYSTEM_COUNT; system++) {
        double need = needs[system] * (1 - pilot->ship->systems[system]);
        if (need > worst_need) {
            worst = (System)system;
            worst_need = need;
        }
    }
    pilot->mind->input.repair_priority = (uint8_t)worst;
}

// The distance of a missile that the pilot has had time to notice, or 0.
static double watch_missile(const Pilot *pilot)
{
    Mind *mind = pilot->mind;
    if (dvec3_length_squared(pilot->ship->threat) == 0) {
        mind->missile_thoughts = 0;
        return 0;
    }
    if (mind->missile_thoughts++ == 0 && !pilot->airframe->big) {
        radio_say(pilot, CUE_MISSILE, NO_SHIP);
    }
    bool noticed = mind->missile_thoughts * THINK_SECONDS > pilot->skill.reaction;
    return noticed ? dvec3_length(pilot->ship->threat) : 0;
}

void defence_think(const Pilot *pilot)
{
    Mind *mind = pilot->mind;
    keep_alarm(pilot);
    move_shields(pilot);
    share_power(pilot);
    if (pilot->ship->flags & SHIP_NEEDS_REPAIR) {
        choose_repair(pilot);
    }
    double missile_distance = watch_missile(pilot);
    bool decoy_ready = pilot->ship->decoys > 0 && pilot->tick >= pilot->ship->decoy_tick;
    if (missile_distance > 0 && missile_distance < DECOY_RANGE + pilot->airframe->radius &&
        decoy_ready &&
        random_chance(&mind->random,
                      scalar_lerp(DECOY_CHANCE[0], DECOY_CHANCE[1], pilot->skill.flying))) {
        mind->input.decoys++;
    }
    pulse_tactics_start(pilot, missile_distance);
}
