#include "ai/targets.h"

#include "ai/orders.h"

static const double NEAR_RANGE = 350;   // within which all targets are about as near
static const double GUARD_RANGE = 1500; // from a ward, within which enemies are a threat to it
static const double LOYALTY = 1.7;      // favours the present target
static const double REVENGE = 2.2;      // favours an enemy who is hitting the pilot or its ward
static const double CROWDING = 0.3;     // disfavours a small target, for each other attacker

// What a kind of target is worth, against an armed ship of the pilot's own size.
static const double SCENERY_WORTH = 0.01;
static const double UNARMED_WORTH = 0.6;
static const double PRIZE_WORTH = 0.5; // on top of the rest, as it cannot be finished off
static const double BIG_WORTH_TO_BIG = 8;
static const double BIG_WORTH_TO_BOMBER = 200; // more than any fighter, however near
static const double BOMBER_WORTH_TO_INTERCEPTOR = 5;
static const double SHIELDS_WORTH = 0.05; // on top of the rest, if nothing else can be hurt
static const double BIG_WORTH_TO_FIGHTER = 0.35;
static const double AHEAD_WORTH = 0.35; // more for being dead ahead, and less for being astern

void targets_set(const Pilot *pilot, const Ship *target)
{
    Mind *mind = pilot->mind;
    ShipHandle handle = pilot_handle_of(pilot, target);
    if (handle == mind->target) {
        return;
    }
    const Ship *last = world_find_ship(pilot->world, mind->target);
    if (last && pilot_mind_of(pilot, last)->attackers > 0) {
        pilot_mind_of(pilot, last)->attackers--;
    }
    mind->target = handle;
    mind->target_part = 0;
    mind->steadiness = 0;
    mind->circling = 0;
    mind->flank_tick = 0;
    mind_set(mind, MIND_FLANKING, false);
    mind_set(mind, MIND_PART_HIDDEN, false);
    mind_set(mind, MIND_CLEAR_SHOT, false);
    if (target) {
        pilot_mind_of(pilot, target)->attackers++;
        mind->seen_velocity = target->body.velocity;
    }
}

// How well the pilot's ship suits the job of attacking that kind of ship.
static double suitability(const Pilot *pilot, const Ship *enemy)
{
    const Airframe *prey = pilot_airframe_of(pilot, enemy);
    if (prey->scenery) {
        return SCENERY_WORTH;
    }
    double armed = prey->strength > 0 ? 1 : UNARMED_WORTH;
    if (!prey->big) {
        bool bomber = world_class_of(pilot->world, enemy)->role == ROLE_BOMBER;
        return bomber && pilot->airframe->intercepts ? BOMBER_WORTH_TO_INTERCEPTOR * armed : armed;
    }
    if (pilot->ship_class->role == ROLE_BOMBER) {
        return BIG_WORTH_TO_BOMBER * armed;
    }
    return (pilot->airframe->big ? BIG_WORTH_TO_BIG : BIG_WORTH_TO_FIGHTER) * armed;
}

static uint32_t other_attackers(const Pilot *pilot, const Ship *enemy)
{
    uint32_t attackers = pilot_mind_of(pilot, enemy)->attackers;
    bool counted = pilot->mind->target == world_handle_of(pilot->world, enemy) && attackers > 0;
    return counted ? attackers - 1 : attackers;
}

bool targets_may_attack(const Pilot *pilot, const Ship *enemy)
{
    if (!mind_has(pilot_mind_of(pilot, enemy), MIND_PERSON)) {
        return true;
    }
    const PilotsSetup *setup = &pilot->pilots->setup;
    return pilot->mind->pattern != PATTERN_FLEE &&
           other_attackers(pilot, enemy) <
               setup->definitions->difficulties[setup->difficulty].attackers;
}

bool targets_is_hitting(const Pilot *pilot, const Ship *enemy, const Ship *victim)
{
    return victim->attacker == world_handle_of(pilot->world, enemy) &&
           pilot_seconds_since(pilot, victim->hit_tick) < REVENGE_SECONDS;
}

static double remoteness(const Pilot *pilot, const Sighting *sighting)
{
    return NEAR_RANGE +
           scalar_max(sighting->distance - pilot_airframe_of(pilot, sighting->ship)->radius, 0);
}

double targets_danger(const Pilot *pilot, const Sighting *sighting, double threat)
{
    bool hitting = targets_is_hitting(pilot, sighting->ship, pilot->ship);
    return threat * (hitting ? REVENGE : 1) / remoteness(pilot, sighting);
}

double targets_appeal(const Pilot *pilot, const Sighting *sighting, const Ship *guarded)
{
    const Ship *enemy = sighting->ship;
    if (!orders_allow_attack_on(pilot, enemy)) {
        return 0;
    }
    const Airframe *prey = pilot_airframe_of(pilot, enemy);
    double score = suitability(pilot, enemy) / remoteness(pilot, sighting);
    if (sighting->harm == HARM_SHIELDS) {
        score *= SHIELDS_WORTH / (pilot->ship_class->role == ROLE_BOMBER ? BIG_WORTH_TO_BOMBER : 1);
    }
    if (sighting->prize) {
        score *= PRIZE_WORTH;
    }
    if (pilot->airframe->nimble && sighting->distance > 0) {
        score *= 1 + AHEAD_WORTH * sighting->ahead / sighting->distance;
    }
    if (!prey->big) {
        score /= 1 + CROWDING * other_attackers(pilot, enemy);
    }
    if (world_handle_of(pilot->world, enemy) == pilot->mind->target) {
        score *= LOYALTY;
    }
    if (!prey->big && targets_is_hitting(pilot, enemy, pilot->ship)) {
        score *= REVENGE;
    }
    if (guarded) {
        double gap = dvec3_distance(enemy->body.position, guarded->body.position) -
                     pilot_airframe_of(pilot, guarded)->radius;
        bool intent = targets_is_hitting(pilot, enemy, guarded) ||
                      enemy->input.target == world_handle_of(pilot->world, guarded);
        bool near = gap < (intent ? 2 * GUARD_RANGE : GUARD_RANGE);
        score *= !near ? 0 : intent ? REVENGE * REVENGE : 1;
    }
    return score;
}
