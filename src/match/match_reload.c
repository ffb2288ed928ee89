#include "match/match_reload.h"
#include "match/crew/tally.h"

static uint32_t find_seat_class(const Match *match, const Seat *seat, const Catalogue *catalogue)
{
    return catalogue_find_class(catalogue,
                                match->world->catalogue->classes[seat->class_index].name);
}

// Whoever joins later starts from the scenario, so what it names must last through the match.
static bool can_switch(const Match *match, const Definitions *definitions, Error *error)
{
    for (uint32_t i = 0; i < match->roster->lineup.ship_count; i++) {
        const char *name = scenario_entry_class(&match->roster->lineup.ships[i]);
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
    tally_convert(match, &definitions->catalogue);
    pilots_destroy(match->pilots);
    world_destroy(match->world);
    Definitions *replaced = match->setup.definitions;
    match->setup.definitions = definitions_retain(definitions);
    definitions_release(replaced);
    match->world = world;
    match->pilots = pilots;
    return true;
}
