#include "match/roster.h"

#include "core/memory.h"
#include "match/crew/muster.h"
#include "match/lineup.h"
#include "match/placement.h"

static uint16_t find_or_add_team(Roster *roster, const char *name)
{
    int found = text_find(roster->teams, roster->team_count, name);
    if (found >= 0) {
        return (uint16_t)found;
    }
    roster->teams[roster->team_count] = name;
    return (uint16_t)roster->team_count++;
}

static bool check_damage(const ScenarioShip *entry, const ShipClass *ship_class, Error *error)
{
    for (uint32_t i = 0; i < entry->damage_count; i++) {
        if (ship_class_find_part(ship_class, entry->damage[i].part) == NO_PART) {
            return FAIL(error, "the class \"%s\" has no part \"%s\"", ship_class->name,
                        entry->damage[i].part);
        }
    }
    return true;
}

static bool assign_pilot(Squad *squad, const Definitions *definitions, Error *error)
{
    const ScenarioShip *entry = squad->entry;
    ShipInput opening = {
        .shield_x = axis_from_number(entry->shield_centre[0]),
        .shield_y = axis_from_number(entry->shield_centre[1]),
    };
    if (text_equal(entry->pilot, PILOT_SCRIPT)) {
        squad->script = script_compile(entry->script, entry->script_count, opening);
        return true;
    }
    if (text_equal(entry->pilot, PILOT_PLAYER)) {
        squad->profile = DEFAULT_PROFILE;
    } else if (!text_equal(entry->pilot, PILOT_NONE)) {
        if (ai_find_profile(&definitions->ai, entry->pilot) == NO_PROFILE) {
            return FAIL(error, "there is no pilot called \"%s\"", entry->pilot);
        }
        bool is_scenery = definitions->catalogue.classes[squad->class_index].role == ROLE_SCENERY;
        squad->profile = is_scenery ? NULL : entry->pilot;
    }
    if (!squad->profile) {
        opening.buttons = BUTTON_ASSIST_OFF | BUTTON_HOLD_TURRETS;
    }
    squad->script = script_compile(NULL, 0, opening);
    return true;
}

static bool add_squad(Roster *roster, Squad *squad, const Definitions *definitions, Error *error)
{
    const ScenarioShip *entry = squad->entry;
    squad->class_index = catalogue_find_class(&definitions->catalogue, scenario_entry_class(entry));
    if (squad->class_index == NO_CLASS) {
        return FAIL(error, "there is no class called \"%s\"", scenario_entry_class(entry));
    }
    if (entry->count == 0 || entry->count > WORLD_MAX_SHIPS - roster->slot_count) {
        return FAIL(error, "a wing has at least 1 ship, and a match at most %d", WORLD_MAX_SHIPS);
    }
    squad->wing = (Wing){entry->id, roster->slot_count, entry->count};
    squad->team = find_or_add_team(roster, entry->team);
    roster->slot_count += entry->count;
    for (uint32_t i = 0; i < u32_min(entry->missing_count, COMPOUND_MAX_PARTS); i++) {
        if (scenario_starts_with(&roster->scenario, entry->missing[i].condition)) {
            part_mask_add(&squad->missing, i);
        }
    }
    return check_damage(entry, &definitions->catalogue.classes[squad->class_index], error) &&
           assign_pilot(squad, definitions, error);
}

static bool add_squads(Roster *roster, const MatchSetup *setup, Error *error)
{
    uint32_t first_added = 0;
    roster->lineup = lineup_make(setup, &first_added);
    muster_airmen(roster, setup, first_added);
    uint32_t count = roster->lineup.ship_count;
    roster->squads = MEMORY_NEW(MEMORY_MATCH, Squad, count);
    roster->teams = MEMORY_NEW(MEMORY_MATCH, const char *, count + 1);
    roster->teams[roster->team_count++] = NEUTRAL_TEAM_NAME;
    for (uint32_t i = 0; i < count; i++) {
        Squad *squad = &roster->squads[i];
        squad->entry = &roster->lineup.ships[i];
        squad->added = i >= first_added;
        if (!add_squad(roster, squad, setup->definitions, error)) {
            error_add_context(error, "ship \"%s\"", squad->entry->id);
            return false;
        }
    }
    return true;
}

static void add_slots(Roster *roster)
{
    roster->slots = MEMORY_NEW(MEMORY_MATCH, RosterSlot, roster->slot_count);
    for (uint32_t i = 0; i < roster->lineup.ship_count; i++) {
        const Squad *squad = &roster->squads[i];
        for (uint32_t member = 0; member < squad->wing.ship_count; member++) {
            RosterSlot *roster_slot = &roster->slots[squad->wing.first_slot + member];
            scenario_ship_id(squad->entry, member, roster_slot->id);
            roster_slot->squad = squad;
            roster_slot->seat = NO_SEAT;
            roster_slot->spare = squad->wing.ship_count - member <= squad->entry->spare;
        }
    }
}

static void add_seats(Roster *roster, const Wing *wing, uint32_t limit)
{
    for (uint32_t i = 0; i < wing->ship_count && roster->seat_count < limit; i++) {
        roster->slots[wing->first_slot + i].seat = roster->seat_count;
        roster->seat_slots[roster->seat_count++] = wing->first_slot + i;
    }
}

// The scenario's own seats come first, then its wingmen, then the seats that the rules added.
static void assign_seats(Roster *roster, const MatchSetup *setup)
{
    const Squad *end = roster->squads + roster->lineup.ship_count;
    for (const Squad *squad = roster->squads; squad < end; squad++) {
        if (!squad->added && text_equal(squad->entry->pilot, PILOT_PLAYER)) {
            add_seats(roster, &squad->wing, MATCH_MAX_SEATS);
        }
    }
    for (const Squad *squad = roster->squads; squad < end; squad++) {
        if (squad->added && squad->profile) {
            add_seats(roster, &squad->wing, MATCH_MAX_SEATS);
        } else if (setup->rules.mode == MODE_CO_OP && lineup_is_wingman(setup, squad->entry)) {
            add_seats(roster, &squad->wing, u32_min(setup->rules.seats, MATCH_MAX_SEATS));
        }
    }
}

Roster *roster_create(const MatchSetup *setup, Error *error)
{
    Roster *roster = MEMORY_NEW(MEMORY_MATCH, Roster, 1);
    atomic_init(&roster->references, 1);
    roster->definitions = definitions_retain(setup->definitions);
    roster->scenario = scenario_copy(setup->scenario);
    if (add_squads(roster, setup, error)) {
        add_slots(roster);
        muster_mark_slots(roster);
        assign_seats(roster, setup);
        int team =
            text_find(roster->teams, roster->team_count, lineup_players_team(&roster->scenario));
        roster->players_team = team < 0 ? TEAM_NEUTRAL : (uint16_t)team;
        if (setup->rules.mode == MODE_CO_OP) {
            roster->mission = mission_index_make(&roster->scenario);
        }
        if (carried_wings_find(roster, error) && placement_find_homes(roster, setup, error)) {
            return roster;
        }
    }
    roster_release(roster);
    return NULL;
}

Roster *roster_retain(Roster *roster)
{
    atomic_fetch_add(&roster->references, 1);
    return roster;
}

void roster_release(Roster *roster)
{
    if (atomic_fetch_sub(&roster->references, 1) > 1) {
        return;
    }
    for (uint32_t i = 0; i < roster->lineup.ship_count; i++) {
        script_free(&roster->squads[i].script);
    }
    mission_index_free(&roster->mission);
    memory_free(roster->squads);
    memory_free(roster->slots);
    memory_free(roster->carried.wings);
    memory_free(roster->airmen);
    memory_free((void *)roster->teams);
    scenario_free(&roster->lineup);
    scenario_free(&roster->scenario);
    definitions_release(roster->definitions);
    memory_free(roster);
}
