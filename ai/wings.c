#include "ai/wings.h"

#include "ai/flight/formation.h"

static const double LEADER_WEIGHT = 2;   // in the wing's morale, against 1 for each of the others
static const double PERSON_MORALE = 0.8; // what a person's example is worth to the wing

static const double GUEST_RADII = 1.3; // of the host, that its guests keep off

enum {
    GUEST_PLACES = 24 // behind a leader of another wing, for pilots to sort themselves into
};

// The teams that people fly for. Past the first, it only matters that there are several.
typedef struct People {
    uint16_t team;
    bool several;
} People;

static bool outranks(const Mind *mind, const Mind *other)
{
    if (mind_has(mind, MIND_PERSON) != mind_has(other, MIND_PERSON)) {
        return mind_has(mind, MIND_PERSON);
    }
    // Nobody follows a pilot who is leaving.
    if (mind_is_leaving(mind) != mind_is_leaving(other)) {
        return mind_is_leaving(other);
    }
    return mind->place < other->place;
}

static double example_of(const Mind *mind)
{
    return mind_has(mind, MIND_PERSON) ? PERSON_MORALE : mind->morale;
}

static void join_wing(Pilots *pilots, const World *world, uint32_t slot)
{
    const Mind *mind = &pilots->minds[slot];
    const Ship *ship = &world->ships[slot];
    WingMind *wing = &pilots->wings[mind->wing - 1];
    if (wing->weight == 0) {
        wing->first_slot = slot;
    }
    wing->last_slot = slot;
    wing->morale += example_of(mind);
    wing->weight += 1;
    wing->radius = scalar_max(wing->radius, pilots->airframes[ship->class_index].radius);
    if (wing->leader == NO_SHIP || outranks(mind, &pilots->minds[handle_index(wing->leader)])) {
        wing->leader = world_handle_of(world, ship);
    }
}

static bool answers(const Pilots *pilots, const World *world, uint32_t slot)
{
    return mind_has(&pilots->minds[slot], MIND_SEATED) && world->ships[slot].status == SHIP_FLYING;
}

static People muster(Pilots *pilots, const World *world)
{
    People people = {.team = TEAM_NEUTRAL};
    for (uint32_t slot = 0; slot < pilots->mind_count; slot++) {
        Mind *mind = &pilots->minds[slot];
        mind->attackers = 0;
        if (mind_has(mind, MIND_PERSON)) {
            people.several =
                people.several || teams_are_hostile(people.team, world->ships[slot].team);
            people.team = world->ships[slot].team;
        }
        if (mind->wing != NO_WING && answers(pilots, world, slot)) {
            join_wing(pilots, world, slot);
        }
    }
    return people;
}

void wings_roll_call(Pilots *pilots, const World *world)
{
    for (uint32_t i = 0; i < pilots->wing_count; i++) {
        pilots->wings[i] = (WingMind){.radio_tick = pilots->wings[i].radio_tick};
    }
    People people = muster(pilots, world);
    for (uint32_t i = 0; i < pilots->wing_count; i++) {
        WingMind *wing = &pilots->wings[i];
        if (wing->leader != NO_SHIP) {
            double extra = LEADER_WEIGHT - 1;
            wing->morale += extra * example_of(&pilots->minds[handle_index(wing->leader)]);
            wing->morale /= wing->weight + extra;
        }
    }
    for (uint32_t slot = 0; slot < pilots->mind_count; slot++) {
        Mind *mind = &pilots->minds[slot];
        if (!pilot_is_flying(pilots, world, slot)) {
            continue;
        }
        bool opposes = people.several || teams_are_hostile(people.team, world->ships[slot].team);
        mind_set(mind, MIND_OPPOSES_PERSON, opposes);
        if (world_find_ship(world, mind->target)) {
            pilots->minds[handle_index(mind->target)].attackers++;
        }
    }
}

const WingMind *wings_of(const Pilot *pilot)
{
    return pilot->mind->wing == NO_WING ? NULL : &pilot->pilots->wings[pilot->mind->wing - 1];
}

const Ship *wings_leader_of(const Pilot *pilot)
{
    const WingMind *wing = wings_of(pilot);
    const Ship *leader = wing ? pilot_find(pilot, wing->leader) : NULL;
    return leader == pilot->ship ? NULL : leader;
}

DVec3 wings_station(const Pilot *pilot, const Ship *leader)
{
    const Mind *mind = pilot->mind;
    const Mind *leading = pilot_mind_of(pilot, leader);
    const WingMind *wing = wings_of(pilot);
    double radius = scalar_max(pilot->airframe->radius, wing ? wing->radius : 0);
    if (wing && leading->wing == mind->wing) {
        return dvec3_sub(formation_offset(mind->place, radius),
                         formation_offset(leading->place, radius));
    }

    // A guest flies above the host's own wing. Slots of one wing run on, so their places differ.
    DVec3 station = formation_offset(pilot->slot % GUEST_PLACES, radius);
    DVec3 next = formation_offset(1, radius);
    station.y += GUEST_RADII * pilot_airframe_of(pilot, leader)->radius + 2 * next.x;
    station.z += next.x;
    return station;
}
