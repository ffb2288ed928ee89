#include "ai/rout.h"

#include "ai/morale.h"
#include "ai/orders.h"
#include "ai/radio.h"

static const double LAST_STAND_MORALE = 0.9;
static const double CORNERED_SECONDS = 2; // since the last hit
static const double DESPERATION = 8;      // speeds the rout of a stranded ship under fire

// Against STALEMATE_PATIENCE.
static const double SIEGE_PATIENCE = 1.5;
static const double BIG_SHIPS_PATIENCE = 3;
static const double RUNNERS_IMPATIENCE = 2.5;

static bool can_leave(const Pilot *pilot)
{
    return pilot->airframe->mobile && ship_can_jump(pilot->ship, pilot->ship_class);
}

static void resolve_to(const Pilot *pilot, Resolve resolve)
{
    static const RadioCue cues[RESOLVE_COUNT] = {
        [RESOLVE_JUMP] = CUE_JUMPING,
        [RESOLVE_SURRENDER] = CUE_SURRENDER,
        [RESOLVE_LAST_STAND] = CUE_LAST_STAND,
    };
    Mind *mind = pilot->mind;
    mind->resolve = (uint8_t)resolve;
    mind->choice_tick = 0;
    if (resolve == RESOLVE_LAST_STAND) {
        mind->morale = LAST_STAND_MORALE;
        mind->band = (uint8_t)morale_band(mind->morale);
        orders_drop(mind);
    }
    radio_say(pilot, cues[resolve], mind->menace);
}

// Whoever can leave mostly does. The cornered fight or give up, as their nerve has it.
static void end_rout(const Pilot *pilot)
{
    bool defiant = !mind_is_weary(pilot->mind) && pilot_can_fight(pilot) &&
                   random_chance(&pilot->mind->random, pilot->skill.nerve);
    if (can_leave(pilot)) {
        bool cornered = pilot_was_hit(pilot, CORNERED_SECONDS);
        resolve_to(pilot, defiant && cornered ? RESOLVE_LAST_STAND : RESOLVE_JUMP);
    } else {
        resolve_to(pilot, defiant ? RESOLVE_LAST_STAND : RESOLVE_SURRENDER);
    }
}

// A ship that is ordered out but cannot jump, or cannot get to where it should, has the length of a
// rout in which to mend its engines.
static void follow_retreat(const Pilot *pilot)
{
    Mind *mind = pilot->mind;
    bool held_up = mind->resolve == RESOLVE_JUMP || pilot_top_speed(pilot) == 0;
    if (!held_up || ship_can_jump(pilot->ship, pilot->ship_class)) {
        return;
    }
    mind->rout += SCAN_SECONDS * (pilot_was_hit(pilot, CORNERED_SECONDS) ? DESPERATION : 1);
    if (mind->rout >= pilot->airframe->tactics->rout_time && mind->resolve != RESOLVE_SURRENDER) {
        resolve_to(pilot, RESOLVE_SURRENDER);
    }
}

void rout_follow(const Pilot *pilot)
{
    Mind *mind = pilot->mind;
    if (mind->order == ORDER_RETREAT) {
        follow_retreat(pilot);
        return;
    }
    if (pilot_has_errand(pilot)) {
        return;
    }
    if (mind_is_weary(mind) && mind->resolve == RESOLVE_LAST_STAND) {
        mind->resolve = RESOLVE_NONE;
    }
    bool hunted = pilot_was_hit(pilot, CORNERED_SECONDS);
    bool stranded = pilot->airframe->mobile && !can_leave(pilot);
    if (mind->band == BAND_BROKEN) {
        mind_set(mind, MIND_HAS_ROUTED, true);
        mind->rout += SCAN_SECONDS * (stranded && hunted ? DESPERATION : 1);
    } else {
        mind->rout = scalar_max(mind->rout - SCAN_SECONDS / 2, 0);
    }
    bool undecided = mind->resolve == RESOLVE_NONE || (mind->resolve == RESOLVE_JUMP && stranded);
    if (undecided && mind->rout >= pilot->airframe->tactics->rout_time) {
        end_rout(pilot);
    }
}

// A ship that is on an errand, held back, or still on its way to the enemy is not in a stalemate.
static bool is_getting_nowhere(const Pilot *pilot, const Ship *target)
{
    if (!target || !pilot->airframe->mobile || pilot_has_errand(pilot)) {
        return false;
    }
    const Airframe *prey = pilot_airframe_of(pilot, target);
    double range = 2 * scalar_max(pilot->airframe->reach, prey->reach) + prey->radius;
    DVec3 velocity = dvec3_sub(pilot->ship->body.velocity, target->body.velocity);
    return pilot_distance_to(pilot, target) < range ||
           dvec3_dot(velocity, pilot_offset_to(pilot, target)) <= 0;
}

static double patience_with(const Pilot *pilot, const Ship *target)
{
    if (pilot->ship_class->role == ROLE_CAPITAL) {
        return BIG_SHIPS_PATIENCE;
    }
    return ship_class_is_small(pilot->ship_class) && pilot_airframe_of(pilot, target)->big
               ? SIEGE_PATIENCE
               : 1;
}

void rout_watch_stalemate(const Pilot *pilot)
{
    Mind *mind = pilot->mind;
    const Ship *target = pilot_find(pilot, mind->target);
    if (mind->pattern == PATTERN_FLEE && !pilot_has_errand(pilot)) {
        mind->stalemate += RUNNERS_IMPATIENCE * SCAN_SECONDS;
    } else if (is_getting_nowhere(pilot, target)) {
        mind->stalemate += SCAN_SECONDS / patience_with(pilot, target);
    } else if (!mind_is_weary(mind) && mind->supplier == NO_SHIP) {
        mind->stalemate = scalar_max(mind->stalemate - SCAN_SECONDS / 2, 0);
    }
}
