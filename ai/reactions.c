#include "ai/reactions.h"

#include "ai/morale.h"
#include "ai/orders.h"
#include "ai/perception.h"
#include "ai/peril.h"
#include "ai/radio.h"

static const double SHIELD_SHARE = 0.1;     // what a whole shield counts for, against a whole hull
static const double TRIUMPH_SHARE = 0.5;    // of the loss of a flagship, that its enemies gain
static const double CRIPPLED = 0.5;         // the fraction of a system at which a pilot says so
static const double GLANCING_SHARE = 0.1;   // of what armour stopped
static const double BIG_SHIPS_SHARE = 0.25; // of what a lost part means to a small one
static const double WITNESS_RANGE = 1500;   // metres from a loss
static const double FLIGHT_SHARE = 0.5;     // of a death's effect, for a jump or a surrender

enum {
    SMALL_WING = 6, // in a larger one, each loss means less
    HUGE_WING = 24  // in a larger one, only witnesses feel the loss of a wingman
};

// In whole hulls.
static double hit_weight(const ShipClass *victim, const Event *hit)
{
    double weight = scalar_min(hit->part_damage / victim->hull_points, 1);
    if (victim->shields.capacity > 0) {
        weight += SHIELD_SHARE * scalar_min(hit->shield_damage / victim->shields.capacity, 1);
    }
    return weight;
}

// The little that leaks through thick armour does not end a stalemate.
static bool damaged_a_part(const Event *hit)
{
    return hit->part_damage > GLANCING_SHARE * hit->amount;
}

static bool is_pilot(const Pilots *pilots, const World *world, ShipHandle handle)
{
    return pilot_is_flying(pilots, world, handle_index(handle)) && world_find_ship(world, handle);
}

static void feel_hit(Pilots *pilots, World *world, const Event *hit)
{
    const Ship *victim = world_find_ship(world, hit->ship);
    const Ship *shooter = world_find_ship(world, hit->other);
    if (!victim) {
        return;
    }
    const ShipClass *ship_class = world_class_of(world, victim);
    bool hostile = !shooter || teams_are_hostile(victim->team, shooter->team);
    if (is_pilot(pilots, world, hit->ship)) {
        Pilot pilot = pilot_in(pilots, world, handle_index(hit->ship));
        morale_shake(&pilot, morale_weights(&pilot)->hull_lost * hit_weight(ship_class, hit));
        peril_note_hit(&pilot);
        if (!hostile && mind_has(pilot_mind_of(&pilot, shooter), MIND_PERSON)) {
            radio_say(&pilot, CUE_FRIENDLY_FIRE, hit->other);
        } else if (hostile && damaged_a_part(hit)) {
            pilot.mind->stalemate = 0;
            radio_say(&pilot, CUE_UNDER_FIRE, hit->other);
        }
    }
    if (hostile && is_pilot(pilots, world, hit->other)) {
        Pilot pilot = pilot_in(pilots, world, handle_index(hit->other));
        morale_hearten(&pilot, morale_weights(&pilot)->hull_dealt * hit_weight(ship_class, hit));
        if (damaged_a_part(hit)) {
            pilot.mind->stalemate = 0;
        }
    }
}

static void feel_part_destroyed(Pilots *pilots, World *world, const Event *loss)
{
    const Ship *victim = world_find_ship(world, loss->ship);
    if (!victim) {
        return;
    }
    System system = world_class_of(world, victim)->parts[loss->part].system;
    if (system == SYSTEM_STRUCTURE || system == SYSTEM_HULL || victim->systems[system] > CRIPPLED) {
        return;
    }
    if (is_pilot(pilots, world, loss->ship)) {
        Pilot pilot = pilot_in(pilots, world, handle_index(loss->ship));
        radio_say(&pilot, CUE_CRIPPLED, loss->other);
    }
    if (is_pilot(pilots, world, loss->other)) {
        Pilot pilot = pilot_in(pilots, world, handle_index(loss->other));
        if (pilot.mind->band >= BAND_CONFIDENT && ship_is_enemy(pilot.ship, victim)) {
            radio_say(&pilot, CUE_TAUNT, loss->ship);
        }
    }
}

static void feel_part_lost(Pilots *pilots, World *world, const Event *loss)
{
    if (!is_pilot(pilots, world, loss->ship)) {
        return;
    }
    Pilot pilot = pilot_in(pilots, world, handle_index(loss->ship));
    if (pilot.ship->lost_part_count == part_mask_count(loss->parts)) {
        radio_say(&pilot, CUE_PART_LOST, loss->other); // only the first is news
    }
    morale_shake(&pilot,
                 morale_weights(&pilot)->part_lost * (pilot.airframe->big ? BIG_SHIPS_SHARE : 1));
}

// Of the strength on one side, from 0 to 1.
static double share_of(double strength, double side)
{
    return strength > 0 ? strength / scalar_max(side, strength) : 0;
}

static void tell_witnesses(Pilots *pilots, World *world, const Ship *lost, double weight)
{
    const Airframe *airframe = &pilots->airframes[lost->class_index];
    IdList near = world_ships_near(world, lost->body.position, WITNESS_RANGE + airframe->radius);
    for (uint32_t i = 0; i < near.count; i++) {
        if (!pilot_is_flying(pilots, world, near.ids[i])) {
            continue;
        }
        Pilot pilot = pilot_in(pilots, world, near.ids[i]);
        if (!perception_senses(&pilot, lost)) {
            continue;
        }
        pilot.mind->stalemate = 0;
        if (pilot.ship->team == lost->team) {
            morale_shake(&pilot, weight * morale_weights(&pilot)->friends_lost *
                                     share_of(airframe->strength, pilot.mind->friends));
        } else if (teams_are_hostile(pilot.ship->team, lost->team)) {
            pilot.mind->futility = 0;
            morale_hearten(&pilot, weight * morale_weights(&pilot)->enemies_lost *
                                       share_of(airframe->strength, pilot.mind->enemies));
        }
    }
}

// A wing hears of its own losses by radio, at any distance.
static void tell_wing(Pilots *pilots, World *world, const Event *loss, double weight, bool is_news)
{
    uint32_t number = pilots->minds[handle_index(loss->ship)].wing;
    if (number == NO_WING) {
        return;
    }
    const WingMind *wing = &pilots->wings[number - 1];
    bool leader = wing->leader == loss->ship;
    if (!leader && wing->weight > HUGE_WING) {
        return;
    }
    double share = weight * share_of(SMALL_WING, wing->weight);
    for (uint32_t slot = wing->first_slot; slot <= wing->last_slot; slot++) {
        if (pilots->minds[slot].wing == number && pilot_is_flying(pilots, world, slot)) {
            Pilot pilot = pilot_in(pilots, world, slot);
            if (is_news) {
                radio_say(&pilot, leader ? CUE_LEADER_LOST : CUE_WINGMAN_LOST, loss->ship);
            }
            const MoraleDef *weights = morale_weights(&pilot);
            morale_shake(&pilot, share * (leader ? weights->leader_lost : weights->wingman_lost));
        }
    }
}

// A team's flagship is its strongest capital ship or station, when it has no equal.
static bool was_flagship(const Pilots *pilots, const World *world, const Ship *lost)
{
    Role role = world_class_of(world, lost)->role;
    if (role != ROLE_CAPITAL && role != ROLE_STATION) {
        return false;
    }
    double strength = pilots->airframes[lost->class_index].strength;
    for (uint32_t slot = 0; slot < world->ship_count; slot++) {
        const Ship *ship = &world->ships[slot];
        const Airframe *airframe = &pilots->airframes[ship->class_index];
        if (ship->status == SHIP_FLYING && ship->team == lost->team && airframe->big &&
            airframe->strength >= strength) {
            return false;
        }
    }
    return true;
}

static void tell_fleets(Pilots *pilots, World *world, const Event *loss, uint16_t team)
{
    bool called = loss->type != EVENT_DESTROYED;
    for (uint32_t slot = 0; slot < pilots->mind_count; slot++) {
        if (!pilot_is_flying(pilots, world, slot)) {
            continue;
        }
        Pilot pilot = pilot_in(pilots, world, slot);
        if (pilot.ship->team == team) {
            if (!called) {
                radio_say(&pilot, CUE_FLAGSHIP_LOST, loss->ship);
                called = true;
            }
            morale_shake(&pilot, morale_weights(&pilot)->flagship_lost);
        } else if (teams_are_hostile(pilot.ship->team, team)) {
            morale_hearten(&pilot, TRIUMPH_SHARE * morale_weights(&pilot)->flagship_lost);
        }
    }
}

static void tell_of_loss(Pilots *pilots, World *world, const Event *loss)
{
    const Ship *lost = world_find_ship(world, loss->ship);
    if (!lost || lost->team == TEAM_NEUTRAL) {
        return;
    }
    const Mind *mind = &pilots->minds[handle_index(loss->ship)];
    bool planned = mind->order == ORDER_RETREAT || mind_has(mind, MIND_JUMPS_THERE);
    if (loss->type == EVENT_ESCAPED && planned) {
        return;
    }
    if (loss->type == EVENT_DESTROYED && is_pilot(pilots, world, loss->other)) {
        Pilot killer = pilot_in(pilots, world, handle_index(loss->other));
        if (teams_are_hostile(killer.ship->team, lost->team)) {
            radio_say(&killer, CUE_KILL, loss->ship);
            morale_hearten(&killer, morale_weights(&killer)->kill);
        }
    }
    if (was_flagship(pilots, world, lost)) {
        tell_fleets(pilots, world, loss, lost->team);
    }
    double weight = loss->type == EVENT_DESTROYED ? 1 : FLIGHT_SHARE;
    bool is_news = loss->type == EVENT_DESTROYED && !radio_tell_of_kill(pilots, world, loss);
    tell_wing(pilots, world, loss, weight, is_news);
    tell_witnesses(pilots, world, lost, weight);
}

bool reactions_spread(Pilots *pilots, World *world)
{
    bool arrivals = false;
    uint32_t count = world->events.count;
    for (uint32_t i = 0; i < count; i++) {
        Event copy = world->events.events[i]; // a call on the radio may move the list
        const Event *event = &copy;
        switch (event->type) {
        case EVENT_HIT:
            feel_hit(pilots, world, event);
            break;
        case EVENT_PART_DESTROYED:
            feel_part_destroyed(pilots, world, event);
            break;
        case EVENT_PART_LOST:
            feel_part_lost(pilots, world, event);
            break;
        case EVENT_DESTROYED:
        case EVENT_ESCAPED:
        case EVENT_SURRENDERED:
            tell_of_loss(pilots, world, event);
            break;
        case EVENT_ARRIVED:
        case EVENT_LAUNCHED:
        case EVENT_LANDED:
            arrivals = true;
            break;
        case EVENT_ORDER:
            orders_hear(pilots, world, event);
            break;
        default:
            break;
        }
    }
    return arrivals;
}
