#include "match/mission/mission_index.h"

#include "core/memory.h"
#include "match/lineup.h"
#include "match/match_state.h"

static bool berth_answers_to(const Berth *berth, const char *name)
{
    return text_equal(berth->id, name) || scenario_entry_answers_to(berth->squad->entry, name);
}

static Selection select_by_name(const Roster *roster, const char *name)
{
    Selection selection = {.is_players = text_equal(name, PLAYERS_NAME)};
    size_t capacity = 0;
    for (uint32_t slot = 0; slot < roster->berth_count && name[0] != '\0'; slot++) {
        if (!roster->berths[slot].spare && berth_answers_to(&roster->berths[slot], name)) {
            selection.slots = memory_grow(MEMORY_MATCH, selection.slots, &capacity,
                                          selection.count + 1, sizeof(uint32_t));
            selection.slots[selection.count++] = slot;
        }
    }
    return selection;
}

static PlottedObjective plot_objective(const Roster *roster, const Objective *def)
{
    return (PlottedObjective){
        .def = def,
        .after = scenario_find_step(&roster->scenario, def->after),
        .ships = select_by_name(roster, def->ships),
        .near = select_by_name(roster, def->place.near),
    };
}

static PlottedTrigger plot_trigger(const Roster *roster, const Trigger *def)
{
    PlottedTrigger trigger = {
        .def = def,
        .after = scenario_find_step(&roster->scenario, def->after),
        .unless = scenario_find_step(&roster->scenario, def->unless),
        .ships = select_by_name(roster, def->ships),
        .near = select_by_name(roster, def->place.near),
        .arrivals = select_by_name(roster, def->arrive),
    };
    for (uint32_t i = 0; i < def->order_count; i++) {
        trigger.ordered[i] = select_by_name(roster, def->orders[i].ships);
        trigger.subjects[i] = select_by_name(roster, def->orders[i].subject);
    }
    return trigger;
}

void plot_make(Roster *roster, GameMode mode)
{
    const Scenario *scenario = &roster->scenario;
    Plot *plot = &roster->plot;
    int team = text_find(roster->teams, roster->team_count, lineup_players_team(scenario));
    plot->team = team < 0 ? TEAM_NEUTRAL : (uint16_t)team;
    plot->objectives = MEMORY_NEW(MEMORY_MATCH, PlottedObjective, scenario->objective_count);
    plot->triggers = MEMORY_NEW(MEMORY_MATCH, PlottedTrigger, scenario->trigger_count);
    if (mode != MODE_CO_OP) {
        return;
    }
    plot->objective_count = scenario->objective_count;
    plot->trigger_count = scenario->trigger_count;
    ASSERT(plot->objective_count <= MISSION_MAX_OBJECTIVES);
    ASSERT(plot->trigger_count <= MISSION_MAX_TRIGGERS);
    for (uint32_t i = 0; i < plot->objective_count; i++) {
        plot->objectives[i] = plot_objective(roster, &scenario->objectives[i]);
    }
    for (uint32_t i = 0; i < plot->trigger_count; i++) {
        plot->triggers[i] = plot_trigger(roster, &scenario->triggers[i]);
        const Selection *arrivals = &plot->triggers[i].arrivals;
        for (uint32_t j = 0; j < arrivals->count; j++) {
            roster->berths[arrivals->slots[j]].trigger = i;
        }
    }
}

void plot_free(Plot *plot)
{
    for (uint32_t i = 0; i < plot->objective_count; i++) {
        memory_free(plot->objectives[i].ships.slots);
        memory_free(plot->objectives[i].near.slots);
    }
    for (uint32_t i = 0; i < plot->trigger_count; i++) {
        PlottedTrigger *trigger = &plot->triggers[i];
        memory_free(trigger->ships.slots);
        memory_free(trigger->near.slots);
        memory_free(trigger->arrivals.slots);
        for (uint32_t j = 0; j < TRIGGER_MAX_ORDERS; j++) {
            memory_free(trigger->ordered[j].slots);
            memory_free(trigger->subjects[j].slots);
        }
    }
    memory_free(plot->objectives);
    memory_free(plot->triggers);
}

// A wingman's seat is a player's only while somebody has it; the first seat always is.
void plot_select(const Match *match, const Selection *selection, Company *company)
{
    if (!selection->is_players) {
        company->slots = selection->slots;
        company->count = selection->count;
        return;
    }
    company->slots = company->own;
    company->count = 0;
    for (uint32_t i = 0; i < match->roster->seat_count; i++) {
        if (i == 0 || match->seats[i].taken) {
            company->own[company->count++] = match->seats[i].slot;
        }
    }
}

bool plot_is_done(const Match *match, uint32_t step)
{
    uint32_t objectives = match->roster->plot.objective_count;
    if (step == NO_STEP) {
        return false;
    }
    return step < objectives ? match->goals[step].status == GOAL_MET
                             : match->fuses[step - objectives].firings > 0;
}

bool plot_is_at(const Match *match, const Ship *ship, const Place *place, const Selection *near)
{
    if (place->near[0] == '\0') {
        return dvec3_distance(ship->body.position, place->position) <= place->radius;
    }
    Company company;
    plot_select(match, near, &company);
    for (uint32_t i = 0; i < company.count; i++) {
        const Ship *other = &match->world->ships[company.slots[i]];
        if (other != ship && ship_is_present(other) &&
            dvec3_distance(ship->body.position, other->body.position) <= place->radius) {
            return true;
        }
    }
    return false;
}
