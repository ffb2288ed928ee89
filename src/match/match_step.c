// One tick of a match, stage by stage.
#include "match/crew/ejection.h"
#include "match/crew/tally.h"
#include "match/flight_deck.h"
#include "match/match_reload.h"
#include "match/mission/cargo.h"
#include "match/mission/objectives.h"
#include "match/mission/prizes.h"
#include "match/mission/standing_orders.h"
#include "match/mission/triggers.h"
#include "match/referee.h"
#include "match/seats.h"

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
        bool person = seat != NO_SEAT && frame->piloted[seat];
        world_set_person(match->world, slot, person);
        if (person) {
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
    match->world->damage_to_people =
        match->setup.definitions->ai.difficulties[rules_difficulty(&match->setup.rules)].damage;
    for (uint32_t i = 0; i < match_wing_count(match); i++) {
        gather_squad_inputs(match, &match->roster->squads[i], frame);
    }
}

static void direct_mission(Match *match)
{
    if (match->result.outcome == OUTCOME_OPEN) {
        cargo_update(match);
        triggers_fire(match);
        objectives_open(match);
        standing_orders_update(match);
        prizes_update(match);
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
    direct_mission(match);
    seats_prepare(match, frame);
    flight_deck_step(match);
    gather_inputs(match, frame);
    ejection_obey(match);
    tick_stage_end(match->world->probe, STAGE_PILOTS);
    world_step(match->world, match->inputs);
    ejection_launch_pods(match);
    pilots_observe(match->pilots, match->world);
    seats_observe(match);
    tally_observe(match);
    referee_judge(match);
    tick_stage_end(match->world->probe, STAGE_REFEREE);
}

void match_set_probe(Match *match, TickStageProbe probe)
{
    match->world->probe = probe;
}
