#include "game/carried_state.h"

#include "core/memory.h"
#include "match/mission/expression.h"
#include "match/mission/mission.h"

#define ALWAYS "1"
#define NEVER "0"

static const Property VARIABLE[] = {
    {TEXT("name", Variable, name), .required = true},
    {INTEGER("value", Variable, value), .range = {-VARIABLE_LIMIT, VARIABLE_LIMIT}},
};
static const PropertyTable VARIABLE_TABLE = {TABLE(Variable, VARIABLE), .one_line = true};
static const Property VARIABLE_ITEM = {ITEM(PROPERTY_OBJECT, Variable), .table = &VARIABLE_TABLE};
static const Property PART_ID = {ITEM(PROPERTY_TEXT, char[NAME_SIZE])};

static const Property SHIP[] = {
    {TEXT("id", CarriedShip, id), .required = true},
    {TEXT("team", CarriedShip, team)},
    {CHOICE("fate", CarriedShip, fate, FATE_NAMES)},
    {LIST("lost_parts", CarriedShip, lost_parts, lost_part_count, PART_ID),
     .range = {0, COMPOUND_MAX_PARTS}},
};
static const PropertyTable SHIP_TABLE = {TABLE(CarriedShip, SHIP), .one_line = true};
static const Property SHIP_ITEM = {ITEM(PROPERTY_OBJECT, CarriedShip), .table = &SHIP_TABLE};

static const Property STATE[] = {
    {LIST("variables", CarriedState, variables, variable_count, VARIABLE_ITEM),
     .range = {0, CAMPAIGN_MOST_CARRIED}},
    {LIST("ships", CarriedState, ships, ship_count, SHIP_ITEM),
     .range = {0, CAMPAIGN_MOST_CARRIED}},
};
const PropertyTable CARRIED_STATE_TABLE = {TABLE(CarriedState, STATE)};

void carried_state_free(CarriedState *state)
{
    properties_free(&CARRIED_STATE_TABLE, state);
}

static Variable *find_variable(Variable *variables, uint32_t count, const char *name)
{
    uint32_t index = variables_find(variables, count, name);
    return index == NO_VARIABLE ? NULL : &variables[index];
}

void carried_state_set(CarriedState *state, const char *variable, int32_t value)
{
    Variable *found = find_variable(state->variables, state->variable_count, variable);
    if (!found) {
        found = MEMORY_APPEND(MEMORY_GAME, state->variables, state->variable_count);
        text_copy(found->name, sizeof found->name, variable);
    }
    found->value = value;
}

const CarriedShip *carried_state_ship(const CarriedState *state, const char *id)
{
    for (uint32_t i = 0; i < state->ship_count; i++) {
        if (text_equal(state->ships[i].id, id)) {
            return &state->ships[i];
        }
    }
    return NULL;
}

CarriedShip *carried_state_open_ship(CarriedState *state, const char *id)
{
    const CarriedShip *found = carried_state_ship(state, id);
    if (found) {
        return &state->ships[found - state->ships];
    }
    CarriedShip *added = MEMORY_APPEND(MEMORY_GAME, state->ships, state->ship_count);
    text_copy(added->id, sizeof added->id, id);
    return added;
}

void carried_state_lose_part(CarriedShip *ship, const char *part)
{
    text_copy(*MEMORY_APPEND(MEMORY_GAME, ship->lost_parts, ship->lost_part_count), NAME_SIZE,
              part);
}

bool carried_state_takes(const ScenarioShip *entry)
{
    return entry->count == 1 && !text_equal(entry->pilot, PILOT_PLAYER);
}

// A part that could come off and is dead at the end counts as lost: nobody mends it in between.
static void add_ship_of_match(CarriedState *state, const Match *match, const char *id)
{
    const World *world = match_world(match);
    const Ship *ship = match_find_ship(match, id);
    if (!ship || ship->status == SHIP_ABSENT ||
        !carried_state_takes(match_entry_of(match, world_index_of(world, ship)))) {
        return;
    }
    CarriedShip *carried = carried_state_open_ship(state, id);
    text_copy(carried->team, sizeof carried->team, match_team_name(match, ship->team));
    if (ship->status == SHIP_DESTROYED) {
        carried->fate = FATE_DESTROYED;
        return;
    }
    carried->fate = ship->status == SHIP_SURRENDERED ? FATE_CAPTURED : FATE_SURVIVED;
    const ShipClass *ship_class = world_class_of(world, ship);
    const PartState *parts = world_parts_of(world, ship);
    for (uint32_t i = 0; i < ship_class->part_count; i++) {
        const PartDef *def = &ship_class->parts[i];
        if (part_is_lost(&parts[i]) ||
            (parts[i].fraction == 0 && def->breaks && def->system != SYSTEM_HULL)) {
            carried_state_lose_part(carried, def->id);
        }
    }
}

CarriedState carried_state_of_match(const CampaignDef *def, const Match *match)
{
    CarriedState state = {0};
    const Scenario *scenario = match_scenario(match);
    for (uint32_t i = 0; i < def->variable_count; i++) {
        uint32_t index = scenario_find_variable(scenario, def->variables[i]);
        if (index != NO_VARIABLE &&
            mission_variable(match, index) != scenario->variables[index].value) {
            carried_state_set(&state, def->variables[i], mission_variable(match, index));
        }
    }
    for (uint32_t i = 0; i < def->ship_count; i++) {
        if (!carried_state_ship(&state, def->ships[i].id)) {
            add_ship_of_match(&state, match, def->ships[i].id);
        }
    }
    return state;
}

void carried_state_add(CarriedState *state, const CarriedState *later)
{
    for (uint32_t i = 0; i < later->variable_count; i++) {
        carried_state_set(state, later->variables[i].name, later->variables[i].value);
    }
    for (const CarriedShip *ship = later->ships; ship < later->ships + later->ship_count; ship++) {
        CarriedShip *own = carried_state_open_ship(state, ship->id);
        memory_free(own->lost_parts);
        *own = *ship;
        own->lost_parts =
            memory_duplicate(MEMORY_GAME, ship->lost_parts, ship->lost_part_count, NAME_SIZE);
    }
}

bool carried_state_equal(const CarriedState *a, const CarriedState *b)
{
    JsonWriter first = {0};
    JsonWriter second = {0};
    properties_write(&first, NULL, &CARRIED_STATE_TABLE, a);
    properties_write(&second, NULL, &CARRIED_STATE_TABLE, b);
    bool equal = text_equal((const char *)first.text.data, (const char *)second.text.data);
    bytes_free(&first.text);
    bytes_free(&second.text);
    return equal;
}

static void assign(Variable *variables, uint32_t count, const char *name, int32_t value)
{
    Variable *variable = find_variable(variables, count, name);
    if (variable) {
        variable->value = value;
    }
}

static void assign_all(const CarriedState *state, Variable *variables, uint32_t count)
{
    for (uint32_t i = 0; i < state->variable_count; i++) {
        assign(variables, count, state->variables[i].name, state->variables[i].value);
    }
    for (const CarriedShip *ship = state->ships; ship < state->ships + state->ship_count; ship++) {
        for (int which = 0; which < SHIP_VARIABLE_COUNT; which++) {
            char name[NAME_SIZE];
            campaign_def_ship_variable(ship->id, which, name);
            assign(variables, count, name,
                   which == SHIP_VARIABLE_LOST_PARTS ? (int32_t)ship->lost_part_count
                                                     : which == (int)ship->fate);
        }
    }
}

bool carried_state_test(const CarriedState *state, const CampaignDef *def, const char *condition)
{
    if (!*condition) {
        return true;
    }
    uint32_t count = 0;
    Variable *variables = campaign_def_variables(def, &count);
    assign_all(state, variables, count);
    bool holds = false;
    Error error;
    bool sound = expression_test(condition, variables, count, &holds, &error);
    ASSERT(sound); // it was checked against the same names as the file was read
    memory_free(variables);
    return holds;
}

static void take_part_off(ScenarioShip *entry, const char *part)
{
    uint32_t index = 0;
    while (index < entry->missing_count && !text_equal(entry->missing[index].part, part)) {
        index++;
    }
    entry->missing_count += index == entry->missing_count;
    MEMORY_RESERVE(MEMORY_DEFINITIONS, entry->missing, entry->missing_count);
    text_copy(entry->missing[index].part, NAME_SIZE, part);
    text_copy(entry->missing[index].condition, EXPRESSION_SIZE, ALWAYS);
}

static void apply_to_entry(const CarriedShip *ship, const Catalogue *catalogue, ScenarioShip *entry)
{
    if (ship->fate == FATE_DESTROYED ||
        (ship->fate == FATE_CAPTURED && text_equal(ship->team, entry->team))) {
        text_copy(entry->condition, sizeof entry->condition, NEVER);
        return;
    }
    // A mod may have changed the class since.
    uint32_t class_index = catalogue_find_class(catalogue, entry->class_name);
    for (uint32_t i = 0; class_index != NO_CLASS && i < ship->lost_part_count; i++) {
        if (ship_class_find_part(&catalogue->classes[class_index], ship->lost_parts[i]) !=
            NO_PART) {
            take_part_off(entry, ship->lost_parts[i]);
        }
    }
}

void carried_state_apply(const CarriedState *state, const Catalogue *catalogue, Scenario *scenario)
{
    assign_all(state, scenario->variables, scenario->variable_count);
    for (uint32_t i = 0; i < scenario->ship_count; i++) {
        const CarriedShip *ship = carried_state_ship(state, scenario->ships[i].id);
        if (ship && carried_state_takes(&scenario->ships[i])) {
            apply_to_entry(ship, catalogue, &scenario->ships[i]);
        }
    }
}
