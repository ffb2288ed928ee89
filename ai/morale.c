#include "ai/morale.h"

#include "ai/radio.h"
#include "ai/wings.h"

static const double BAND_WIDTH = 1.0 / BAND_COUNT;
static const double HYSTERESIS = 0.03;
static const double LASTING_SHARE = 0.45; // of news, which moves the temper too

// Shifts of the resting point.
static const double HOPELESS_ODDS = 0.38;
static const double OVERWHELMING_ODDS = 0.3;
static const double WRECKED_HULL = 0.2;
static const double DISARMED = 0.5;

// Time constants, in seconds.
static const double SETTLING_TIME = 18;
static const double SPREADING_TIME = 12;
static const double FORGETTING_TIME = 90; // of friends who have gone

// Help as strong as everyone near by lifts a pilot this share of the way to a hopeful morale.
static const double REINFORCED = 0.9;
static const double HOPEFUL_MORALE = 0.8;
static const double NOTABLE_HELP = 0.4; // of the strength that it is used to

static const double STRAIN = 0.014; // morale a second, of facing the enemy in a wreck of a fighter

// A fight in which no part is damaged wears the pilots down, so that a stalemate ends.
static const double PATIENCE = 150;       // seconds
static const double WEARINESS = 1.0 / 90; // morale a second

// Against the patience of one fighter with another.
static const double SIEGE_PATIENCE = 1.5;
static const double BIG_SHIPS_PATIENCE = 3;
static const double RUNNERS_IMPATIENCE = 2.5;

static const double RALLY_MORALE = 0.4;
static const double LAST_STAND_MORALE = 0.9;
static const double DEFAULT_ROUT_TIME = 30; // seconds, for a class with no table
static const double CORNERED_SECONDS = 2;   // since the last hit

MoraleBand morale_band(double morale)
{
    return (MoraleBand)scalar_round(floor(morale * BAND_COUNT), 0, BAND_COUNT - 1);
}

static void announce_band(const Pilot *pilot, MoraleBand last)
{
    Mind *mind = pilot->mind;
    if (mind->band == BAND_BROKEN) {
        radio_say(pilot, CUE_BROKEN, mind->menace);
        mind_set(mind, MIND_HAS_ROUTED, true);
    } else if (mind->band == BAND_SHAKEN && last > BAND_SHAKEN) {
        radio_say(pilot, CUE_SHAKEN, mind->menace);
    } else if (mind->morale >= RALLY_MORALE && mind_has(mind, MIND_HAS_ROUTED)) {
        radio_say(pilot, CUE_RALLIED, NO_SHIP);
        mind_set(mind, MIND_HAS_ROUTED, false);
        mind->rout = 0;
        mind->resolve = mind->order == ORDER_RETREAT ? RESOLVE_JUMP : RESOLVE_NONE;
    }
}

static void move_morale(const Pilot *pilot, double change, double lasting_change)
{
    Mind *mind = pilot->mind;
    if (mind->resolve == RESOLVE_LAST_STAND) {
        return;
    }
    mind->morale = scalar_clamp(mind->morale + change, 0, 1);
    mind->temper = scalar_clamp(mind->temper + lasting_change, 0, 1);
    MoraleBand last = mind->band;
    if (mind->morale < last * BAND_WIDTH - HYSTERESIS ||
        mind->morale > (last + 1) * BAND_WIDTH + HYSTERESIS) {
        mind->band = (uint8_t)morale_band(mind->morale);
        mind->choice_tick =
            u32_min(mind->choice_tick, pilot->tick + ticks_from_seconds(pilot->skill.reaction));
        announce_band(pilot, last);
    }
}

// 1 for middling nerve.
static double fearfulness(const Pilot *pilot)
{
    return 1.6 - 1.2 * pilot->skill.nerve;
}

void morale_hearten(const Pilot *pilot, double amount)
{
    move_morale(pilot, amount, amount * LASTING_SHARE);
}

void morale_shake(const Pilot *pilot, double amount)
{
    double loss = amount * fearfulness(pilot);
    move_morale(pilot, -loss, -loss * LASTING_SHARE);
}

static double shift_for_odds(const Pilot *pilot)
{
    const Mind *mind = pilot->mind;
    double both = mind->friends + mind->enemies;
    if (both <= 0) {
        return 0;
    }
    double odds = (mind->friends - mind->enemies) / both;
    if (odds < 0) {
        double zeal = scalar_clamp((mind->temper - 0.75) * 3, 0, 1); // zealots hardly count heads
        return odds * HOPELESS_ODDS * fearfulness(pilot) * (1 - zeal);
    }
    // Courage comes from company: a coward alone gains nothing by outrunning the enemy.
    double company = scalar_clamp(1 - pilot->airframe->strength / mind->friends, 0, 1);
    return odds * company * OVERWHELMING_ODDS;
}

static bool can_fight(const Pilot *pilot)
{
    static const System weapons[] = {SYSTEM_GUN, SYSTEM_TURRET};
    if (pilot->ship->systems[SYSTEM_SENSOR] == 0) {
        return false;
    }
    for (size_t i = 0; i < COUNT_OF(weapons); i++) {
        if (pilot->ship_class->armed_parts[weapons[i]] > 0 &&
            pilot->ship->systems[weapons[i]] > 0) {
            return true;
        }
    }
    return false;
}

// The share of its hull that is gone, which weighs less while the enemy's is worse.
static double wounds_of(const Pilot *pilot)
{
    const Ship *enemy = pilot_find(pilot, pilot->mind->menace);
    double wounds = 1 - pilot->ship->systems[SYSTEM_HULL];
    return enemy && enemy->systems[SYSTEM_HULL] < pilot->ship->systems[SYSTEM_HULL] ? wounds / 3
                                                                                    : wounds;
}

static double resting_morale(const Pilot *pilot)
{
    const Airframe *airframe = pilot->airframe;
    double harm = WRECKED_HULL * wounds_of(pilot);
    if ((airframe->gun_range > 0 || airframe->turret_range > 0) && !can_fight(pilot)) {
        harm += DISARMED;
    }
    return scalar_clamp(pilot->mind->temper + shift_for_odds(pilot) - harm * fearfulness(pilot), 0,
                        1);
}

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
        mind->order = ORDER_ENGAGE_AT_WILL;
    }
    radio_say(pilot, cues[resolve], mind->menace);
}

// Whoever can leave mostly does. The cornered fight or give up, as their nerve has it.
static void end_rout(const Pilot *pilot, bool weary)
{
    bool defiant =
        !weary && can_fight(pilot) && random_chance(&pilot->mind->random, pilot->skill.nerve);
    if (can_leave(pilot)) {
        bool cornered = pilot_was_hit(pilot, CORNERED_SECONDS);
        resolve_to(pilot, defiant && cornered ? RESOLVE_LAST_STAND : RESOLVE_JUMP);
    } else {
        resolve_to(pilot, defiant ? RESOLVE_LAST_STAND : RESOLVE_SURRENDER);
    }
}

static double rout_time(const Pilot *pilot)
{
    uint32_t tactics = pilot->airframe->tactics;
    return tactics == NO_TACTICS ? DEFAULT_ROUT_TIME
                                 : pilot->pilots->setup.definitions->tactics[tactics].rout_time;
}

static void follow_rout(const Pilot *pilot, bool weary)
{
    Mind *mind = pilot->mind;
    bool hunted = pilot_was_hit(pilot, CORNERED_SECONDS);
    bool stranded = pilot->airframe->mobile && !can_leave(pilot);
    if (mind->band == BAND_BROKEN) {
        mind_set(mind, MIND_HAS_ROUTED, true);
        mind->rout += SCAN_SECONDS * (stranded && hunted ? 8 : 1);
    } else {
        mind->rout = scalar_max(mind->rout - SCAN_SECONDS / 2, 0);
    }
    bool undecided = mind->resolve == RESOLVE_NONE ||
                     (mind->resolve == RESOLVE_JUMP && stranded && mind->order != ORDER_RETREAT);
    if (undecided && mind->rout >= rout_time(pilot)) {
        end_rout(pilot, weary);
    }
}

// A freighter with somewhere to be runs there, and needs no other way out.
static bool has_errand(const Pilot *pilot)
{
    return mind_has(pilot->mind, MIND_HAS_DESTINATION) && pilot->ship_class->role == ROLE_FREIGHTER;
}

// A ship that is on an errand, held back, or still on its way to the enemy is not in a stalemate.
static bool is_getting_nowhere(const Pilot *pilot, const Ship *target)
{
    if (!target || !pilot->airframe->mobile || has_errand(pilot)) {
        return false;
    }
    const Airframe *prey = pilot_airframe_of(pilot, target);
    double range = 2 * scalar_max(pilot->airframe->reach, prey->reach) + prey->radius;
    DVec3 velocity = dvec3_sub(pilot->ship->body.velocity, target->body.velocity);
    return pilot_distance_to(pilot, target) < range ||
           dvec3_dot(velocity, pilot_offset_to(pilot, target)) <= 0;
}

static bool is_weary(const Pilot *pilot)
{
    Mind *mind = pilot->mind;
    const Ship *target = pilot_find(pilot, mind->target);
    if (mind->pattern == PATTERN_FLEE && !has_errand(pilot)) {
        mind->stalemate += RUNNERS_IMPATIENCE * SCAN_SECONDS;
    } else if (is_getting_nowhere(pilot, target)) {
        double patience = pilot->airframe->big                    ? BIG_SHIPS_PATIENCE
                          : pilot_airframe_of(pilot, target)->big ? SIEGE_PATIENCE
                                                                  : 1;
        mind->stalemate += SCAN_SECONDS / patience;
    } else if (mind->stalemate <= PATIENCE) {
        mind->stalemate = scalar_max(mind->stalemate - SCAN_SECONDS / 2, 0);
    }
    return mind->stalemate > PATIENCE;
}

// Help counts when it is well beyond what the pilot is used to, however it came.
static void greet_reinforcements(const Pilot *pilot)
{
    Mind *mind = pilot->mind;
    double gain = mind->friends - mind->company;
    if (gain <= 0) {
        mind->company += gain * SCAN_SECONDS / FORGETTING_TIME;
        return;
    }
    if (mind->menace == NO_SHIP && mind->band > BAND_SHAKEN) {
        mind->company = mind->friends;
    } else if (gain > NOTABLE_HELP * mind->company) {
        if (mind->company > 0) {
            if (mind->band <= BAND_SHAKEN) {
                radio_say(pilot, CUE_REINFORCED, mind->guardian);
            }
            double share = gain / scalar_max(mind->friends, mind->enemies);
            morale_hearten(pilot,
                           REINFORCED * share * scalar_max(HOPEFUL_MORALE - mind->morale, 0));
        }
        mind->company = mind->friends;
    }
}

void morale_settle(const Pilot *pilot)
{
    Mind *mind = pilot->mind;
    greet_reinforcements(pilot);
    bool weary = is_weary(pilot);
    if (weary && mind->resolve == RESOLVE_LAST_STAND) {
        mind->resolve = RESOLVE_NONE;
    }
    double change = (resting_morale(pilot) - mind->morale) * SCAN_SECONDS / SETTLING_TIME;
    const WingMind *wing = wings_of(pilot);
    if (wing && wing->weight > 1) {
        change += (wing->morale - mind->morale) * SCAN_SECONDS / SPREADING_TIME;
    }
    double wounds = mind->enemies > 0 && !pilot->airframe->big ? wounds_of(pilot) : 0;
    double wear = -(weary ? WEARINESS : STRAIN * wounds * fearfulness(pilot)) * SCAN_SECONDS;
    move_morale(pilot, (weary ? scalar_min(change, 0) : change) + wear, wear);
    if (!has_errand(pilot)) {
        follow_rout(pilot, weary);
    }
}
