#include "match/match_state.h"

#include "core/memory.h"
#include "match/mission/triggers.h"
#include "match/referee.h"
#include "match/seats.h"

void match_launch(Match *match, uint32_t slot, const Arrival *arrival)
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
    if (seating.profile != NO_PROFILE) {
        pilots_seat(match->pilots, match->world, slot, &seating);
    }
}

void match_launch_as_written(Match *match, uint32_t slot, DVec3 position)
{
    const RosterSlot *roster_slot = &match->roster->slots[slot];
    const ScenarioShip *entry = roster_slot->squad->entry;
    uint32_t class_index = match->world->slots[slot].plan.class_index;
    const ShipClass *ship_class = &match->world->catalogue->classes[class_index];
    double fractions[COMPOUND_MAX_PARTS];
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
    };
    arrival.body.position = position;
    match_launch(match, slot, &arrival);
}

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
static Match *create_shell(Roster *roster, const MatchSetup *setup)
{
    Match *match = MEMORY_NEW(MEMORY_MATCH, Match, 1);
    match->roster = roster;
    match->setup = *setup;
    match->setup.scenario = &roster->scenario;
    definitions_retain(setup->definitions);
    match->inputs = MEMORY_NEW(MEMORY_MATCH, ShipInput, roster->slot_count);
    return match;
}

Match *match_create(const MatchSetup *setup, Error *error)
{
    Roster *roster = roster_create(setup, error);
    if (!roster) {
        return NULL;
    }
    Match *match = create_shell(roster, setup);
    match->world = create_world(roster, setup);
    PilotsSetup pilots = {
        .definitions = &setup->definitions->ai,
        .seed = setup->seed,
        .difficulty = rules_difficulty(&setup->rules),
    };
    match->pilots = pilots_create(match->world, &pilots);
    for (uint32_t slot = 0; slot < roster->slot_count; slot++) {
        const RosterSlot *roster_slot = &roster->slots[slot];
        if (!roster_slot->squad->added && roster_slot->trigger == NO_STEP) {
            match_launch_as_written(match, slot, roster_slot->home.position);
        }
    }
    seats_open(match);
    world_refresh(match->world);
    world_begin_tick(match->world);
    return match;
}

Match *match_clone(const Match *match)
{
    Match *clone = create_shell(roster_retain(match->roster), &match->setup);
    clone->world = world_convert(match->world, match->world->catalogue);
    clone->pilots = pilots_convert(match->pilots, clone->world, &match->setup.definitions->ai);
    clone->offered = match->offered ? definitions_retain(match->offered) : NULL;
    match_copy(clone, match);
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
    memory_free(match);
}

static uint32_t find_seat_class(const Match *match, const Seat *seat, const Catalogue *catalogue)
{
    return catalogue_find_class(catalogue,
                                match->world->catalogue->classes[seat->class_index].name);
}

// Whoever joins later starts from the scenario, so what it names must last through the match.
static bool can_switch(const Match *match, const Definitions *definitions, Error *error)
{
    for (uint32_t i = 0; i < match->roster->lineup.ship_count; i++) {
        const char *name = match->roster->lineup.ships[i].class_name;
        if (catalogue_find_class(&definitions->catalogue, name) == NO_CLASS) {
            return FAIL(error, "the class \"%s\" is in use, and cannot be removed", name);
        }
    }
    return world_can_convert(match->world, &definitions->catalogue, error) &&
           pilots_can_convert(match->pilots, &definitions->ai, error);
}

bool match_offer_definitions(Match *match, Definitions *definitions, Error *error)
{
    if (!can_switch(match, definitions, error)) {
        return false;
    }
    Definitions *replaced = match->offered;
    match->offered = definitions_retain(definitions);
    definitions_release(replaced);
    return true;
}

bool match_switch_definitions(Match *match, Definitions *definitions, Error *error)
{
    if (!can_switch(match, definitions, error)) {
        return false;
    }
    World *world = world_convert(match->world, &definitions->catalogue);
    Pilots *pilots = pilots_convert(match->pilots, world, &definitions->ai);
    for (uint32_t i = 0; i < match->roster->seat_count; i++) {
        Seat *seat = &match->seats[i];
        uint32_t index = find_seat_class(match, seat, &definitions->catalogue);
        seat->class_index =
            (uint16_t)(index == NO_CLASS ? world->slots[seat->slot].plan.class_index : index);
    }
    pilots_destroy(match->pilots);
    world_destroy(match->world);
    Definitions *replaced = match->setup.definitions;
    match->setup.definitions = definitions_retain(definitions);
    definitions_release(replaced);
    match->world = world;
    match->pilots = pilots;
    return true;
}

static void switch_if_asked(Match *match, const Frame *frame)
{
    for (uint32_t i = 0; i < frame->command_count; i++) {
        const Command *command = &frame->commands[i];
        if (command->type == COMMAND_DEFINITIONS && match->offered &&
            match->offered->number == command->value) {
            // It can still fail, if a seat took a class that the set lacks after it was offered.
            Error unused;
            match_switch_definitions(match, match->offered, &unused);
        }
    }
}

static void gather_squad_inputs(Match *match, const Squad *squad, const Frame *frame)
{
    const Wing *wing = &squad->wing;
    for (uint32_t slot = wing->first_slot; slot < wing->first_slot + wing->ship_count; slot++) {
        uint32_t seat = match_seat_of(match, slot);
        if (seat != NO_SEAT && frame->piloted[seat]) {
            match->inputs[slot] = frame->inputs[seat];
        } else if (squad->profile) {
            match->inputs[slot] = pilots_fly(match->pilots, match->world, slot);
        } else {
            match->inputs[slot] = script_input(&squad->script, match_tick(match));
        }
    }
}

static void gather_inputs(Match *match, const Frame *frame)
{
    for (uint32_t i = 0; i < match_wing_count(match); i++) {
        gather_squad_inputs(match, &match->roster->squads[i], frame);
    }
}

void match_step(Match *match, const Frame *frame)
{
    ASSERT(frame->command_count <= FRAME_MAX_COMMANDS);
    switch_if_asked(match, frame);
    world_begin_tick(match->world);
    for (uint32_t i = 0; i < frame->command_count; i++) {
        seats_obey(match, &frame->commands[i]);
    }
    triggers_fire(match);
    seats_prepare(match, frame);
    gather_inputs(match, frame);
    tick_stage_end(match->world->probe, STAGE_PILOTS);
    world_step(match->world, match->inputs);
    pilots_observe(match->pilots, match->world);
    seats_observe(match);
    referee_judge(match);
    tick_stage_end(match->world->probe, STAGE_REFEREE);
}

void match_set_probe(Match *match, TickStageProbe probe)
{
    match->world->probe = probe;
}
