#include "ai/morale.h"

#include "ai/radio.h"
#include "ai/wings.h"

static const double BAND_WIDTH = 1.0 / BAND_COUNT;
static const double HYSTERESIS = 0.03;
static const double LASTING_SHARE = 0.45; // of news, which moves the temper too

static const double RALLY_MORALE = 0.4;
static const double HOPEFUL_MORALE = 0.8; // that help lifts a pilot towards
static const double NOTABLE_HELP = 0.4;   // of the strength that a pilot is used to

// Bad news is multiplied by the first with no nerve, and by the second with all of it.
static const double FEARFULNESS[2] = {1.6, 0.4};

// Shifts of the resting point.
static const double WRECKED_HULL = 0.2;
static const double DISARMED = 0.5;

// Above this temper a pilot starts to ignore bad odds, by so much for each point of it.
static const double ZEALOUS_TEMPER = 0.75;
static const double ZEAL = 3;

// Time constants, in seconds.
static const double SETTLING_TIME = 18;
static const double SPREADING_TIME = 12;
static const double FORGETTING_TIME = 90; // of friends who have gone

// Morale a second.
static const double STRAIN = 0.014;       // of facing an equal enemy in a wreck of a fighter
static const double WEARINESS = 1.0 / 90; // of a stalemate
static const double DESPAIR = 1.0 / 30;   // of an enemy whom its side cannot hurt

static const double STRAINING_ODDS = 1.0 / 3; // enemies to friends, from which the strain is full
static const double WINNERS_WOUNDS = 1.0 / 3; // what they count for while the enemy's are worse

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
        mind->resolve = RESOLVE_NONE;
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
    double lowest = mind->band * BAND_WIDTH;
    if (mind->morale < lowest - HYSTERESIS || mind->morale > lowest + BAND_WIDTH + HYSTERESIS) {
        mind->band = (uint8_t)morale_band(mind->morale);
        mind->choice_tick =
            u32_min(mind->choice_tick, pilot->tick + ticks_from_seconds(pilot->skill.reaction));
        announce_band(pilot, last);
    }
}

static double fearfulness(const Pilot *pilot)
{
    return scalar_lerp(FEARFULNESS[0], FEARFULNESS[1], pilot->skill.nerve);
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
        double zeal = scalar_clamp((mind->temper - ZEALOUS_TEMPER) * ZEAL, 0, 1);
        return odds * morale_weights(pilot)->outnumbered * fearfulness(pilot) * (1 - zeal);
    }
    // Courage comes from company: a coward alone gains nothing by outrunning the enemy.
    double company = scalar_clamp(1 - pilot->airframe->strength / mind->friends, 0, 1);
    return odds * company * morale_weights(pilot)->outnumbering;
}

static double wounds_of(const Pilot *pilot)
{
    const Ship *enemy = pilot_find(pilot, pilot->mind->menace);
    double wounds = 1 - pilot->ship->systems[SYSTEM_HULL];
    bool winning = enemy && enemy->systems[SYSTEM_HULL] < pilot->ship->systems[SYSTEM_HULL];
    return winning ? WINNERS_WOUNDS * wounds : wounds;
}

static double resting_morale(const Pilot *pilot)
{
    const Airframe *airframe = pilot->airframe;
    double harm = WRECKED_HULL * wounds_of(pilot);
    if ((airframe->gun_range > 0 || airframe->turret_range > 0) && !pilot_can_fight(pilot) &&
        pilot->mind->supplier == NO_SHIP) {
        harm += DISARMED;
    }
    return scalar_clamp(pilot->mind->temper + shift_for_odds(pilot) - harm * fearfulness(pilot), 0,
                        1);
}

// Help counts when it is well beyond what the pilot is used to, however it came.
static void greet_reinforcements(const Pilot *pilot)
{
    Mind *mind = pilot->mind;
    double gain = mind->friends - mind->company;
    bool at_ease = mind->menace == NO_SHIP && mind->band > BAND_SHAKEN;
    if (gain <= 0) {
        mind->company += gain * SCAN_SECONDS / FORGETTING_TIME;
    } else if (mind->company == 0 || at_ease) {
        mind->company = mind->friends;
    } else if (gain > NOTABLE_HELP * mind->company) {
        if (mind->band <= BAND_SHAKEN) {
            radio_say(pilot, CUE_REINFORCED, mind->guardian);
        }
        double share =
            morale_weights(pilot)->reinforced * gain / scalar_max(mind->friends, mind->enemies);
        morale_hearten(pilot, share * scalar_max(HOPEFUL_MORALE - mind->morale, 0));
        mind->company = mind->friends;
    }
}

static double strain_of(const Pilot *pilot)
{
    const Mind *mind = pilot->mind;
    if (pilot->airframe->big || mind->enemies == 0) {
        return 0;
    }
    double pressure = mind->enemies / scalar_max(STRAINING_ODDS * mind->friends, mind->enemies);
    return STRAIN * pressure * wounds_of(pilot) * fearfulness(pilot);
}

void morale_settle(const Pilot *pilot)
{
    Mind *mind = pilot->mind;
    greet_reinforcements(pilot);
    double rate = (resting_morale(pilot) - mind->morale) / SETTLING_TIME;
    const WingMind *wing = wings_of(pilot);
    if (wing && wing->weight > 1) {
        rate += (wing->morale - mind->morale) / SPREADING_TIME;
    }
    double wear = strain_of(pilot);
    if (mind_is_weary(mind)) {
        rate = scalar_min(rate, 0);
        wear = mind->futility > FUTILITY_PATIENCE ? DESPAIR : WEARINESS;
    }
    move_morale(pilot, (rate - wear) * SCAN_SECONDS, -wear * SCAN_SECONDS);
}
