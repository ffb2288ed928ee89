#include "content/formats/carriers.h"

#include "content/formats/formats.h"
#include "content/json/suggestion.h"
#include "match/definitions.h"
#include "sim/hangar.h"

static const ShipClass *class_of(const ReadContext *reading, const ScenarioShip *entry)
{
    const Catalogue *catalogue = &reading->definitions->catalogue;
    uint32_t index = catalogue_find_class(catalogue, entry->class_name);
    return index == NO_CLASS ? NULL : &catalogue->classes[index];
}

// NULL, after an error, if no ship has the id.
static const ScenarioShip *find_carrier(ReadContext *reading, const JsonValue *at,
                                        const Scenario *scenario, const char *id)
{
    Suggestion suggestion = {.mistake = id};
    for (uint32_t i = 0; i < scenario->ship_count; i++) {
        const ScenarioShip *entry = &scenario->ships[i];
        if (entry->count > 1 && text_equal(entry->id, id)) {
            read_context_error(reading, at, "\"%s\" is %u ships; name one, such as \"%s.1\"", id,
                               entry->count, id);
            return NULL;
        }
        if (scenario_has_ships(&(Scenario){.ships = (ScenarioShip *)entry, .ship_count = 1}, id) &&
            (text_equal(entry->id, id) || !scenario_entry_answers_to(entry, id))) {
            return entry;
        }
        suggestion_consider(&suggestion, entry->id);
    }
    read_context_error(reading, at, "no ship has the id \"%s\"%s", id,
                       suggestion_text(&suggestion));
    return NULL;
}

static uint32_t count_earlier_wings(const Scenario *scenario, const ScenarioShip *wing)
{
    uint32_t count = 0;
    for (const ScenarioShip *entry = scenario->ships; entry < wing; entry++) {
        count += text_equal(entry->carrier, wing->carrier);
    }
    return count;
}

static void check_wing(ReadContext *reading, const JsonValue *object, const Scenario *scenario,
                       const ScenarioShip *wing)
{
    const JsonValue *at = json_member(object, "carrier");
    const ScenarioShip *carrier = find_carrier(reading, at, scenario, wing->carrier);
    const ShipClass *carrier_class = carrier ? class_of(reading, carrier) : NULL;
    const ShipClass *craft_class = class_of(reading, wing);
    if (!carrier_class || !craft_class) {
        return;
    }
    if (carrier_class->system_parts[SYSTEM_HANGAR] == 0) {
        read_context_error(reading, at, "the class \"%s\" has no part of the system \"hangar\"",
                           carrier_class->name);
    } else if (scenario_entry_is_carried(carrier)) {
        read_context_error(reading, at, "\"%s\" is itself carried", wing->carrier);
    } else if (count_earlier_wings(scenario, wing) == SHIP_MAX_WINGS) {
        read_context_error(reading, at, "\"%s\" carries more than the limit of %d wings",
                           wing->carrier, SHIP_MAX_WINGS);
    } else if (!text_equal(carrier->team, wing->team)) {
        read_context_error(reading, at, "\"%s\" is on the team \"%s\", and its wing must be too",
                           wing->carrier, carrier->team);
    } else if (!scenario_entry_has_pilot(wing) || text_equal(wing->pilot, PILOT_PLAYER)) {
        read_context_error(reading, json_member_or_self(object, "pilot"),
                           "a carried wing needs an AI pilot, such as \"%s\"", DEFAULT_PROFILE);
    } else if (!hangar_fits(carrier_class, craft_class)) {
        read_context_error(reading, at, "a \"%s\" cannot fly out of the hangar of a \"%s\"",
                           craft_class->name, carrier_class->name);
    }
    static const char *const PLACING[] = {"position", "velocity", "orientation", "spin", "scatter"};
    for (size_t i = 0; i < COUNT_OF(PLACING); i++) {
        format_warn_unused(reading, object, PLACING[i], "on a carried wing");
    }
}

void carriers_check(ReadContext *reading, const JsonValue *list, const Scenario *scenario)
{
    for (uint32_t i = 0; i < scenario->ship_count && !read_context_is_full(reading); i++) {
        if (scenario_entry_is_carried(&scenario->ships[i])) {
            check_wing(reading, &list->items[i], scenario, &scenario->ships[i]);
        }
    }
}
