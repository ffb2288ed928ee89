#include "match/spawn.h"

#include "sim/breakup/breakup.h"

static void seat_airman(Match *match, uint32_t index, Seating *seating)
{
    const CrewMember *person = &crew_airman(match, index)->person;
    uint32_t profile = ai_find_profile(&match->setup.definitions->ai, person->pilot);
    seating->profile = profile == NO_PROFILE ? seating->profile : profile;
    seating->morale = person->morale < 0 ? seating->morale : person->morale;
    seating->voice = person->voice;
    seating->experience = person->experience;
    seating->named = person->callsign[0] != '\0';
    match->airmen[index] = (AirmanState){.kills = match->airmen[index].kills};
}

void spawn_ship(Match *match, uint32_t slot, const Arrival *arrival)
{
    world_spawn(match->world, slot, arrival);
    const Squad *squad = match->roster->slots[slot].squad;
    if (!squad->profile) {
        return;
    }
    bool in_formation = squad->entry->scatter <= 0;
    Seating seating = {
        .profile = ai_find_profile(&match->setup.definitions->ai, squad->profile),
        .morale = squad->entry->morale,
        .wing = in_formation ? (uint32_t)(squad - match->roster->squads) + 1 : NO_WING,
        .place = in_formation ? slot - squad->wing.first_slot : 0,
    };
    if (crew_in_slot(match, slot) != NO_AIRMAN) {
        seat_airman(match, crew_in_slot(match, slot), &seating);
    }
    if (seating.profile != NO_PROFILE) {
        pilots_seat(match->pilots, match->world, slot, &seating);
    }
}

// With each go the parts that it would hold on.
static PartMask missing_parts(const Squad *squad, const ShipClass *ship_class)
{
    PartMask whole = ship_class->compound.parts;
    PartMask kept = whole;
    FOR_EACH_PART (item, &squad->missing) {
        uint32_t part = ship_class_find_part(ship_class, squad->entry->missing[item].part);
        kept = breakup_remainder(ship_class, NULL, kept, part);
    }
    return part_mask_without(whole, kept);
}

// `fractions` is the room for the arrival's.
static Arrival arrival_as_written(const Match *match, uint32_t slot,
                                  double fractions[COMPOUND_MAX_PARTS])
{
    const RosterSlot *roster_slot = &match->roster->slots[slot];
    const ScenarioShip *entry = roster_slot->squad->entry;
    uint32_t class_index = match->world->slots[slot].plan.class_index;
    const ShipClass *ship_class = &match->world->catalogue->classes[class_index];
    for (uint32_t part = 0; part < ship_class->part_count; part++) {
        fractions[part] = 1;
    }
    for (uint32_t i = 0; i < entry->damage_count; i++) {
        // The class may have lost the part since the match began.
        uint32_t part = ship_class_find_part(ship_class, entry->damage[i].part);
        if (part != NO_PART) {
            fractions[part] = entry->damage[i].fraction;
        }
    }
    Arrival arrival = {
        .class_index = class_index,
        .team = roster_slot->squad->team,
        .body = roster_slot->home,
        .input = roster_slot->squad->script.opening,
        .part_fractions = fractions,
        .missing = missing_parts(roster_slot->squad, ship_class),
    };
    return arrival;
}

void spawn_as_written(Match *match, uint32_t slot, DVec3 position)
{
    double fractions[COMPOUND_MAX_PARTS];
    Arrival arrival = arrival_as_written(match, slot, fractions);
    arrival.body.position = position;
    spawn_ship(match, slot, &arrival);
}

void spawn_from_hangar(Match *match, uint32_t slot, ShipHandle carrier, Body body, bool mended)
{
    double fractions[COMPOUND_MAX_PARTS];
    Arrival arrival = arrival_as_written(match, slot, fractions);
    arrival.body = body;
    arrival.carrier = carrier;
    if (mended) {
        arrival.part_fractions = NULL;
        arrival.missing = (PartMask){{0}};
    }
    spawn_ship(match, slot, &arrival);
}
