#include "ai/manoeuvres.h"

#include "ai/course.h"
#include "ai/patterns.h"
#include "sim/aim.h"

static const double EXTENSION = 0.62;          // of its reach, that a pass starts from
static const double MISSILE_BREAK_RANGE = 450; // metres
static const double SIGHTS_COSINE = 0.94; // of the angle within which the guns are coming to bear
static const double CIRCLE_TURNS = 1.25;  // of its best turn, spent on a circle before leaving it
static const double FIRE_PAUSE = 1.5;     // seconds without a hit after which the danger is past
static const double LOW_SHIELD = 0.45;    // of a side's even share

static const double BREAK_SECONDS[2] = {3.5, 6.5};
static const double BREAK_PAUSE = 2.5; // seconds after one break before another
static const double SHAKEN_OFF = 2;    // seconds without a hit that end a break, if nobody follows

static void begin(const Pilot *pilot, Manoeuvre manoeuvre, double least, double most)
{
    Mind *mind = pilot->mind;
    mind->manoeuvre = (uint8_t)manoeuvre;
    mind->manoeuvre_tick = pilot_tick_within(pilot, least, most);
    mind->leg_tick = 0;
    mind->circling = 0;
}

Course manoeuvres_weave(const Pilot *pilot, DVec3 danger, double outwards)
{
    Mind *mind = pilot->mind;
    DVec3 away = dvec3_negate(dvec3_direction(danger, DVEC3_FORWARD));
    if (pilot->tick >= mind->leg_tick) {
        // A skilled pilot reverses more surely, and sooner.
        DVec3 drift = dvec3_direction(dvec3_reject(pilot->ship->body.velocity, away), DVEC3_ZERO);
        DVec3 across = course_random_across(pilot, away);
        mind->heading =
            dvec3_direction(dvec3_add_scaled(across, drift, -0.7 * pilot->skill.flying), across);
        double leg = (1.9 - pilot->skill.flying) * (0.5 + airframe_turn_time(pilot->airframe, 1));
        mind->leg_tick = pilot_tick_within(pilot, 0.7 * leg, 1.3 * leg);
    }
    bool boosts = pilot->skill.flying > 0.15 && pilot_was_hit(pilot, 2 * FIRE_PAUSE);
    return course_towards(pilot, dvec3_add_scaled(mind->heading, away, outwards), boosts ? 2 : 1);
}

static Course fly_extension(const Pilot *pilot)
{
    return course_towards(pilot, pilot->mind->heading, pilot_was_hit(pilot, FIRE_PAUSE) ? 2 : 1);
}

Course manoeuvres_extend(const Pilot *pilot, const Ship *target)
{
    Mind *mind = pilot->mind;
    double seconds = (1 + EXTENSION) * pilot->airframe->reach / (2 * pilot_top_speed(pilot) + 1);
    begin(pilot, MANOEUVRE_EXTEND, 2 + 0.6 * seconds, 2 + seconds);

    // It passes on the side that it is already drifting to, and glances off anything big.
    DVec3 inwards = pilot_direction_to(pilot, target);
    DVec3 relative = dvec3_sub(pilot->ship->body.velocity, target->body.velocity);
    DVec3 any_side = course_random_across(pilot, inwards);
    DVec3 side = dvec3_add_scaled(dvec3_reject(relative, inwards), any_side, 8);
    bool past = dvec3_dot(relative, inwards) < 0;
    double onwards = past ? -1 : pilot_airframe_of(pilot, target)->big ? -0.35 : 1.3;
    mind->heading = dvec3_direction(
        dvec3_add_scaled(dvec3_direction(side, any_side), inwards, onwards), any_side);
    return fly_extension(pilot);
}

static bool missile_is_close(const Pilot *pilot)
{
    double squared = dvec3_length_squared(pilot->ship->threat);
    return squared > 0 && squared < scalar_square(MISSILE_BREAK_RANGE) &&
           pilot->mind->missile_thoughts * THINK_SECONDS > pilot->skill.reaction;
}

static double endurance(const Pilot *pilot, const Ship *ship)
{
    const ShipClass *ship_class = world_class_of(pilot->world, ship);
    return ship->systems[SYSTEM_HULL] * ship_class->hull_points + ship_shield_total(ship);
}

// Nose to nose, whoever is losing the trade gives way, and the other gets the chase.
static bool should_break(const Pilot *pilot)
{
    const Mind *mind = pilot->mind;
    const Ship *ship = pilot->ship;
    const Ship *attacker = pilot_find(pilot, ship->attacker);
    if (!attacker || mind->alarm_tick == 0 ||
        pilot_seconds_since(pilot, mind->alarm_tick) < pilot->skill.reaction) {
        return false;
    }
    double even_share = pilot->ship_class->shields.capacity / SIDE_COUNT;
    bool shield_going = ship->shields[ship->hit_side % SIDE_COUNT] <= LOW_SHIELD * even_share;
    if (pilot_airframe_of(pilot, attacker)->big) {
        return shield_going && pilot->ship_class->role != ROLE_BOMBER && mind->band < BAND_FEARLESS;
    }
    double nose = dvec3_dot(body_forward(&ship->body), pilot_direction_to(pilot, attacker));
    if (ship->attacker != mind->target || nose < SIGHTS_COSINE) {
        return pilot->ship_class->role != ROLE_BOMBER || shield_going;
    }
    double stubbornness = shield_going ? 0 : 0.1 * mind->morale;
    return endurance(pilot, ship) < (1 - stubbornness) * endurance(pilot, attacker);
}

static void watch_for_circling(const Pilot *pilot, const Ship *target)
{
    Mind *mind = pilot->mind;
    double nose = dvec3_dot(body_forward(&pilot->ship->body), pilot_direction_to(pilot, target));
    bool turning =
        nose < SIGHTS_COSINE && pilot_distance_to(pilot, target) < pilot->airframe->reach;
    mind->circling = scalar_max(mind->circling + (turning ? 1 : -3) * THINK_SECONDS, 0);
    double limit =
        (CIRCLE_TURNS + 1 - pilot->skill.flying) * airframe_turn_time(pilot->airframe, TAU);
    if (mind->circling < limit) {
        return;
    }
    if (random_chance(&mind->random, 0.5 * pilot->skill.flying)) {
        begin(pilot, MANOEUVRE_PIVOT, 1.5, 2.5);
    } else {
        manoeuvres_extend(pilot, target);
    }
}

static bool is_tailed(const Pilot *pilot)
{
    const Ship *enemy = pilot_find(pilot, pilot->ship->attacker);
    return enemy &&
           pilot_distance_to(pilot, enemy) < 0.6 * pilot_airframe_of(pilot, enemy)->gun_range &&
           dvec3_dot(body_forward(&enemy->body), pilot_direction_to(pilot, enemy)) < -SIGHTS_COSINE;
}

static bool has_ended(const Pilot *pilot, const Ship *target)
{
    const Mind *mind = pilot->mind;
    if (pilot->tick >= mind->manoeuvre_tick) {
        return true;
    }
    if (mind->manoeuvre == MANOEUVRE_BREAK) {
        return !missile_is_close(pilot) && !pilot_was_hit(pilot, SHAKEN_OFF) && !is_tailed(pilot);
    }
    if (!target || !(pattern_attacks(mind->pattern) || mind->pattern == PATTERN_ESCORT)) {
        return true;
    }
    Track track = aim_track(pilot->world, target, mind->target_part);
    double distance = dvec3_distance(track.position, pilot->ship->body.position);
    return mind->manoeuvre == MANOEUVRE_EXTEND &&
           distance > EXTENSION * pilot->airframe->reach + 100;
}

static void start_reflex(const Pilot *pilot, const Ship *target)
{
    Mind *mind = pilot->mind;
    bool weaving_already = mind->pattern == PATTERN_FLEE || mind->pattern == PATTERN_EVADE;
    bool may_break = mind->manoeuvre != MANOEUVRE_BREAK && !weaving_already &&
                     pilot->tick >= mind->break_tick && mind->resolve != RESOLVE_LAST_STAND;
    if (may_break && (missile_is_close(pilot) || should_break(pilot))) {
        begin(pilot, MANOEUVRE_BREAK, BREAK_SECONDS[0], BREAK_SECONDS[1]);
        mind->break_tick = mind->manoeuvre_tick + ticks_from_seconds(BREAK_PAUSE);
    } else if (mind->manoeuvre == MANOEUVRE_NONE && target && pattern_attacks(mind->pattern) &&
               mind->pattern != PATTERN_BROADSIDE) {
        watch_for_circling(pilot, target);
    }
}

static Course fly_break(const Pilot *pilot)
{
    if (missile_is_close(pilot)) {
        Course course = manoeuvres_weave(pilot, pilot->ship->threat, 0.2);
        course.flags |= COURSE_BOOST;
        return course;
    }
    const Ship *attacker = pilot_find(pilot, pilot->ship->attacker);
    DVec3 behind = dvec3_negate(body_forward(&pilot->ship->body));
    return manoeuvres_weave(pilot, attacker ? pilot_offset_to(pilot, attacker) : behind, 0.55);
}

bool manoeuvres_fly(const Pilot *pilot, Course *course)
{
    Mind *mind = pilot->mind;
    const Ship *target = pilot_find(pilot, mind->target);
    if (mind->manoeuvre != MANOEUVRE_NONE && has_ended(pilot, target)) {
        mind->manoeuvre = MANOEUVRE_NONE;
    }
    if (pilot->airframe->nimble) {
        start_reflex(pilot, target);
    }
    if (mind->manoeuvre == MANOEUVRE_BREAK) {
        *course = fly_break(pilot);
    } else if (mind->manoeuvre == MANOEUVRE_EXTEND) {
        *course = fly_extension(pilot);
    } else if (mind->manoeuvre == MANOEUVRE_PIVOT && target) {
        *course = course_towards(pilot, pilot_offset_to(pilot, target), 0.1);
        course->flags |= COURSE_AIM;
    } else {
        return false;
    }
    return true;
}
