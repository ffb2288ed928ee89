// The life of a match: making, cloning, copying and destroying one.
#include "match/match.h"

#include "core/memory.h"
#include "match/flight_deck.h"
#include "match/match_snapshot.h"
#include "match/mission/prospects.h"
#include "match/seats.h"
#include "match/spawn.h"

static World *create_world(const Roster *roster, const MatchSetup *setup)
{
    SlotPlan *slots = MEMORY_NEW(MEMORY_MATCH, SlotPlan, roster->slot_count);
    for (uint32_t slot = 0; slot < roster->slot_count; slot++) {
        const RosterSlot *roster_slot = &roster->slots[slot];
        slots[slot] = (SlotPlan){roster_slot->squad->class_index, roster_slot->seat != NO_SEAT};
    }
    World *world = world_create(&(WorldSetup){
        .catalogue = &setup->definitions->catalogue,
        .slots = slots,
        .slot_count = roster->slot_count,
        .seed = setup->seed,
        .friendly_fire = !setup->rules.harmless_friendly_fire,
        .arena_radius = setup->scenario->arena,
    });
    memory_free(slots);
    return world;
}

// A match with no world and no pilots yet. It takes over the reference to the roster.
static Match *create_empty(Roster *roster, const MatchSetup *setup)
{
    Match *match = MEMORY_NEW(MEMORY_MATCH, Match, 1);
    match->roster = roster;
    match->setup = *setup;
    match->setup.scenario = &roster->scenario;
    definitions_retain(setup->definitions);
    match->inputs = MEMORY_NEW(MEMORY_MATCH, ShipInput, roster->slot_count);
    match->mission_slots = MEMORY_NEW(MEMORY_MATCH, MissionSlot, roster->mission.slot_count);
    match->counted_ships = MEMORY_NEW(MEMORY_MATCH, CountedShip, roster->mission.mark_count);
    match->berths = MEMORY_NEW(MEMORY_MATCH, Berth, roster->carried.berth_count);
    match->airmen = MEMORY_NEW(MEMORY_MATCH, AirmanState, roster->airman_count);
    return match;
}

Match *match_create(const MatchSetup *setup, Error *error)
{
    Roster *roster = roster_create(setup, error);
    if (!roster) {
        return NULL;
    }
    Match *match = create_empty(roster, setup);
    match->world = create_world(roster, setup);
    PilotsSetup pilots = {
        .definitions = &setup->definitions->ai,
        .seed = setup->seed,
        .difficulty = rules_difficulty(&setup->rules),
    };
    match->pilots = pilots_create(match->world, &pilots);
    for (uint32_t slot = 0; slot < roster->slot_count; slot++) {
        const RosterSlot *roster_slot = &roster->slots[slot];
        if (!roster_slot->squad->added && !scenario_entry_is_carried(roster_slot->squad->entry) &&
            !mission_index_arrives_later(&roster->mission, slot)) {
            spawn_as_written(match, slot, roster_slot->home.position);
        }
    }
    for (uint32_t i = 0; i < roster->scenario.variable_count; i++) {
        match->variables[i].value = roster->scenario.variables[i].value;
    }
    seats_open(match);
    flight_deck_open(match);
    prospects_update(match);
    world_refresh(match->world);
    world_begin_tick(match->world);
    return match;
}

Match *match_clone(const Match *match)
{
    Match *clone = create_empty(roster_retain(match->roster), &match->setup);
    clone->world = world_convert(match->world, match->world->catalogue);
    clone->pilots = pilots_convert(match->pilots, clone->world, &match->setup.definitions->ai);
    clone->offered = match->offered ? definitions_retain(match->offered) : NULL;
    match_copy_state(clone, match);
    return clone;
}

void match_destroy(Match *match)
{
    if (!match) {
        return;
    }
    pilots_destroy(match->pilots);
    world_destroy(match->world);
    definitions_release(match->setup.definitions);
    definitions_release(match->offered);
    roster_release(match->roster);
    memory_free(match->inputs);
    memory_free(match->mission_slots);
    memory_free(match->counted_ships);
    memory_free(match->berths);
    memory_free(match->airmen);
    memory_free(match);
}

// Takes the other match's world, pilots and definitions, and gives it these in return.
static void swap_contents(Match *match, Match *other)
{
    Match kept = *match;
    *match = *other;
    *other = kept;
}

void match_copy(Match *match, const Match *source)
{
    if (match->setup.definitions != source->setup.definitions) {
        Match *clone = match_clone(source);
        swap_contents(match, clone);
        match_destroy(clone);
        return;
    }
    match_copy_state(match, source);
}
