#include "match/crew/muster.h"

#include <string.h>

#include "core/hash.h"
#include "core/memory.h"
#include "match/lineup.h"

enum {
    MOST_PODS = 128
};

typedef struct Muster {
    Roster *roster;
    const SquadronDef *squadron; // or NULL
    uint32_t first_added;
    uint32_t next_stand_in; // how many of the squadron's have been given out or passed over
    uint32_t wingmen;       // that have been listed with no crew of their own
} Muster;

static bool has_seats(const MatchSetup *setup)
{
    bool found = setup->rules.seats > 0 || setup->rules.mode != MODE_CO_OP;
    for (uint32_t i = 0; i < setup->scenario->ship_count && !found; i++) {
        found = text_equal(setup->scenario->ships[i].pilot, PILOT_PLAYER);
    }
    return found;
}

bool muster_is_needed(const MatchSetup *setup)
{
    bool needed = has_seats(setup);
    for (uint32_t i = 0; i < setup->scenario->ship_count && !needed; i++) {
        needed = setup->scenario->ships[i].crew_count > 0;
    }
    return needed;
}

static bool is_small_craft(const MatchSetup *setup, const ScenarioShip *entry)
{
    const Catalogue *catalogue = &setup->definitions->catalogue;
    uint32_t index = catalogue_find_class(catalogue, entry->class_name);
    return index != NO_CLASS && match_offers_class(&catalogue->classes[index]);
}

// A lone ship with an id of its own has been named by its author, whose texts may speak of it.
static bool wants_stand_ins(const Muster *muster, const ScenarioShip *entry)
{
    bool is_added = entry >= muster->roster->lineup.ships + muster->first_added;
    return entry->count > 1 || entry->squadron || is_added ||
           strncmp(entry->id, entry->class_name, strcspn(entry->class_name, "/")) == 0;
}

static bool is_in_a_crew(const Scenario *lineup, const char *callsign)
{
    for (uint32_t i = 0; i < lineup->ship_count; i++) {
        for (uint32_t member = 0; member < lineup->ships[i].crew_count; member++) {
            if (text_equal_but_for_case(lineup->ships[i].crew[member].callsign, callsign)) {
                return true;
            }
        }
    }
    return false;
}

// Each scenario starts at its own place in the list, and a callsign always has the same voice.
static void name_stand_in(Muster *muster, CrewMember *person)
{
    const SquadronDef *squadron = muster->squadron;
    const Scenario *lineup = &muster->roster->lineup;
    uint32_t start = (uint32_t)hash_bytes(0, lineup->title, strlen(lineup->title)) % UINT16_MAX;
    while (squadron && muster->next_stand_in < squadron->stand_in_count) {
        uint32_t index = (start + muster->next_stand_in++) % squadron->stand_in_count;
        if (!is_in_a_crew(lineup, squadron->stand_ins[index])) {
            text_copy(person->callsign, sizeof person->callsign, squadron->stand_ins[index]);
            if (squadron->voice_count > 0) {
                text_copy(person->voice, sizeof person->voice,
                          squadron->voices[index % squadron->voice_count]);
            }
            return;
        }
    }
}

static Airman *add_airman(Roster *roster, uint32_t slot, const CrewMember *person)
{
    Airman *airman = MEMORY_APPEND(MEMORY_MATCH, roster->airmen, roster->airman_count);
    *airman = (Airman){*person, slot, NO_POD};
    return airman;
}

static void muster_entry(Muster *muster, const MatchSetup *setup, const ScenarioShip *entry,
                         uint32_t first_slot, bool is_friendly)
{
    bool is_small = is_small_craft(setup, entry);
    bool is_seat = text_equal(entry->pilot, PILOT_PLAYER);
    for (uint32_t member = 0; member < entry->count; member++) {
        if (member < entry->crew_count) {
            Airman *airman = add_airman(muster->roster, first_slot + member, &entry->crew[member]);
            airman->person.ejects &= is_small;
            continue;
        }
        uint32_t most = CREW_MOST_MEMBERS + (is_seat ? MATCH_MAX_SEATS : 0);
        if (!is_small || !(is_seat || is_friendly) || muster->wingmen >= most) {
            return;
        }
        muster->wingmen++;
        CrewMember person = {.morale = MORALE_OF_PROFILE, .ejects = true};
        if (wants_stand_ins(muster, entry)) {
            name_stand_in(muster, &person);
        }
        add_airman(muster->roster, first_slot + member, &person);
    }
}

static void add_pods(Roster *roster, const MatchSetup *setup, uint32_t first_slot)
{
    if (catalogue_find_class(&setup->definitions->catalogue, POD_CLASS) == NO_CLASS) {
        return;
    }
    uint32_t room = u32_min(WORLD_MAX_SHIPS - u32_min(first_slot, WORLD_MAX_SHIPS), MOST_PODS);
    uint32_t count = 0;
    for (uint32_t i = 0; i < roster->airman_count && count < room; i++) {
        if (roster->airmen[i].person.ejects) {
            roster->airmen[i].pod_slot = first_slot + count++;
        }
    }
    if (count > 0) {
        ScenarioShip *pods =
            scenario_add_ship(&roster->lineup, POD_CLASS, POD_CLASS, NEUTRAL_TEAM_NAME, PILOT_NONE);
        pods->count = count;
        pods->spare = count;
    }
}

void muster_airmen(Roster *roster, const MatchSetup *setup, uint32_t first_added)
{
    Muster muster = {.roster = roster,
                     .squadron = definitions_find_squadron(setup->definitions, DEFAULT_SQUADRON),
                     .first_added = first_added};
    const char *team = has_seats(setup) ? lineup_players_team(setup->scenario) : NULL;
    uint32_t slot = 0;
    for (uint32_t i = 0; i < roster->lineup.ship_count; i++) {
        const ScenarioShip *entry = &roster->lineup.ships[i];
        muster_entry(&muster, setup, entry, slot,
                     team && text_equal(entry->team, team) && scenario_entry_has_pilot(entry));
        slot += entry->count;
    }
    add_pods(roster, setup, slot);
}

void muster_mark_slots(Roster *roster)
{
    for (uint32_t slot = 0; slot < roster->slot_count; slot++) {
        roster->slots[slot].airman = NO_AIRMAN;
    }
    for (uint32_t i = 0; i < roster->airman_count; i++) {
        const Airman *airman = &roster->airmen[i];
        roster->slots[airman->slot].airman = i;
        if (airman->pod_slot != NO_POD) {
            roster->slots[airman->pod_slot].airman = i;
        }
    }
}
