#include "ai/flight/manoeuvres.h"

#include "ai/flight/course.h"
#include "ai/flight/patterns.h"
#include "sim/weapons/aim.h"

static const double EXTENSION = 0.62;          // of its reach, that a pass starts from
static const double MISSILE_BREAK_RANGE = 450; // metres
static const double CIRCLE_TURNS = 1.25; // of its best turn, spent on a circle before leaving it
static const double FIRE_PAUSE = 1.5;    // seconds without a hit after which the danger is past
static const double LOW_SHIELD = 0.45;   // of a side's even share

static const double BREAK_SECONDS[2] = {3.5, 6.5};
static const double BREAK_PAUSE = 2.5; // seconds after one break before another
static const double SHAKEN_OFF = 2;    // seconds without a hit that end a break, if nobody follows

static const double TAILING_RANGE = 0.6; // of a pursuer's gun range
static const double CONFIDENCE = 0.5;    // by which the best pilot will lose a trade to the worst
static const double STUBBORNNESS = 0.1;  // by which the fearless will lose a trade

static const double PIVOT_SECONDS[2] = {1.5, 2.5};
static const double PIVOT_PACE = 0.1;
static const double CIRCLE_FORGOTTEN = 3; // seconds, for each with the guns bearing

// One leg of a weave, in times to turn a radian and settle, with no skill and with all of it.
static const double LEG_LENGTH[2] = {1.9, 0.9};
static const double REVERSAL = 0.7; // how firmly the best pilot turns against its present drift
static const double LEAST_SKILL_TO_BOOST = 0.15;

// How much of a heading leads away from the danger, against 1 across.
static const double FROM_MISSILE = 0.2;
static const double FROM_GUNS = 0.55;
static const double OFF_BIG_SHIP = 0.35;
static const double PAST_SMALL_SHIP = -1.3;

static const double EXTENSION_METRES = 100; // beside its share of the reach
static const double EXTENSION_SECONDS = 2;  // beside the time to fly it
static const double LEAST_DRIFT = 8;        // metres a second that decide the side to pass on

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
        mind->heading = dvec3_direction(
            dvec3_add_scaled(across, drift, -REVERSAL * pilot->skill.flying), across);
        double leg = scalar_lerp(LEG_LENGTH[0], LEG_LENGTH[1], pilot->skill.flying) *
                     (0.5 + airframe_turn_time(pilot->airframe, 1));
        mind->leg_tick = pilot_tick_about(pilot, leg);
    }
    bool boosts =
        pilot->skill.flying > LEAST_SKILL_TO_BOOST && pilot_was_hit(pilot, 2 * FIRE_PAUSE);
    return course_towards(pilot, dvec3_add_scaled(mind->heading, away, outwards),
                          boosts ? PACE_BOOST : 1);
}

static Course fly_extension(const Pilot *pilot)
{
    return course_towards(pilot, pilot->mind->heading,
                          pilot_was_hit(pilot, FIRE_PAUSE) ? PACE_BOOST : 1);
}

Course manoeuvres_extend(const Pilot *pilot, const Ship *target)
{
    Mind *mind = pilot->mind;
    double seconds = (1 + EXTENSION) * pilot->airframe->reach / (2 * pilot_top_speed(pilot) + 1);
    begin(pilot, MANOEUVRE_EXTEND, EXTENSION_SECONDS + seconds / 2, EXTENSION_SECONDS + seconds);

    // It passes on the side that it is already drifting to, and glances off anything big.
    DVec3 inwards = pilot_direction_to(pilot, target);
    DVec3 relative = dvec3_sub(pilot->ship->body.velocity, target->body.velocity);
    DVec3 any_side = course_random_across(pilot, inwards);
    DVec3 side = dvec3_add_scaled(dvec3_reject(relative, inwards), any_side, LEAST_DRIFT);
    bool past = dvec3_dot(relative, inwards) < 0;
    double away = pilot_airframe_of(pilot, target)->big ? OFF_BIG_SHIP : PAST_SMALL_SHIP;
    mind->heading = dvec3_direction(
        dvec3_add_scaled(dvec3_direction(side, any_side), inwards, past ? -1 : -away), any_side);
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

// As it looks from outside: anyone who is not an AI pilot is taken to be good.
static double apparent_skill(const Pilot *pilot, const Ship *other)
{
    if (!pilot_is_flying(pilot->pilots, pilot->world, world_index_of(pilot->world, other))) {
        return 1;
    }
    return pilot->pilots->setup.definitions->profiles[pilot_mind_of(pilot, other)->profile].flying;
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
    if (ship->attacker != mind->target || nose < POINTING_COSINE) {
        return pilot->ship_class->role != ROLE_BOMBER || shield_going;
    }
    // A better pilot can expect to win from a little behind.
    double edge = pilot->skill.flying - apparent_skill(pilot, attacker);
    double stubbornness =
        (shield_going ? 0 : STUBBORNNESS * mind->morale) + CONFIDENCE * scalar_max(edge, 0);
    return endurance(pilot, ship) < (1 - stubbornness) * endurance(pilot, attacker);
}

static void watch_for_circling(const Pilot *pilot, const Ship *target)
{
    Mind *mind = pilot->mind;
    double nose = dvec3_dot(body_forward(&pilot->ship->body), pilot_direction_to(pilot, target));
    bool turning =
        nose < POINTING_COSINE && pilot_distance_to(pilot, target) < pilot->airframe->reach;
    mind->circling =
        scalar_max(mind->circling + (turning ? 1 : -CIRCLE_FORGOTTEN) * THINK_SECONDS, 0);
    double limit =
        (CIRCLE_TURNS + 1 - pilot->skill.flying) * airframe_turn_time(pilot->airframe, TAU);
    if (mind->circling < limit) {
        return;
    }
    if (random_chance(&mind->random, pilot->skill.flying / 2)) {
        begin(pilot, MANOEUVRE_PIVOT, PIVOT_SECONDS[0], PIVOT_SECONDS[1]);
    } else {
        manoeuvres_extend(pilot, target);
    }
}

static bool is_tailed(const Pilot *pilot)
{
    const Ship *enemy = pilot_find(pilot, pilot->ship->attacker);
    return enemy &&
           pilot_distance_to(pilot, enemy) <
               TAILING_RANGE * pilot_airframe_of(pilot, enemy)->gun_range &&
           pilot_aspect_of(pilot, enemy) > POINTING_COSINE;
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
           distance > EXTENSION * pilot->airframe->reach + EXTENSION_METRES;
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
        Course course = manoeuvres_weave(pilot, pilot->ship->threat, FROM_MISSILE);
        course.flags |= COURSE_BOOST;
        return course;
    }
    const Ship *attacker = pilot_find(pilot, pilot->ship->attacker);
    DVec3 behind = dvec3_negate(body_forward(&pilot->ship->body));
    return manoeuvres_weave(pilot, attacker ? pilot_offset_to(pilot, attacker) : behind, FROM_GUNS);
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
        *course = course_towards(pilot, pilot_offset_to(pilot, target), PIVOT_PACE);
        course->flags |= COURSE_AIM;
    } else {
        return false;
    }
    return true;
}
