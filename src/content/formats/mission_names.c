#include "content/formats/mission_names.h"

#include "content/json/suggestion.h"
#include "match/definitions.h"
#include "match/mission/query.h"

void mission_names_check_ships(ReadContext *reading, const Scenario *scenario,
                               const JsonValue *object, const char *key, const char *name)
{
    if (name[0] == '\0' || text_equal(name, PLAYERS_NAME) || scenario_has_ships(scenario, name)) {
        return;
    }
    Suggestion suggestion = {.mistake = name};
    suggestion_consider(&suggestion, PLAYERS_NAME);
    for (uint32_t i = 0; i < scenario->ship_count; i++) {
        suggestion_consider(&suggestion, scenario->ships[i].id);
        if (scenario->ships[i].group[0] != '\0') {
            suggestion_consider(&suggestion, scenario->ships[i].group);
        }
    }
    read_context_error(reading, json_member_or_self(object, key),
                       "no ship, group or team is called \"%s\"%s", name,
                       suggestion_text(&suggestion));
}

void mission_names_check_step(ReadContext *reading, const Scenario *scenario,
                              const JsonValue *object, const char *key, const char *id)
{
    if (id[0] == '\0' || scenario_find_step(scenario, id) != NO_STEP) {
        return;
    }
    Suggestion suggestion = {.mistake = id};
    for (uint32_t step = 0; step < scenario->objective_count + scenario->trigger_count; step++) {
        if (scenario_step_id(scenario, step)[0] != '\0') {
            suggestion_consider(&suggestion, scenario_step_id(scenario, step));
        }
    }
    read_context_error(reading, json_member_or_self(object, key),
                       "no objective or trigger has the id \"%s\"%s", id,
                       suggestion_text(&suggestion));
}

void mission_names_check_objective(ReadContext *reading, const Scenario *scenario,
                                   const JsonValue *object, const char *key, const char *id)
{
    uint32_t step = scenario_find_step(scenario, id);
    if (step != NO_STEP && step >= scenario->objective_count) {
        read_context_error(reading, json_member_or_self(object, key),
                           "\"%s\" is a trigger, and not an objective", id);
    }
    mission_names_check_step(reading, scenario, object, key, id);
}

void mission_names_check_part(ReadContext *reading, const Scenario *scenario, const JsonValue *at,
                              const char *ships, const char *part)
{
    const Catalogue *catalogue = &reading->definitions->catalogue;
    for (uint32_t i = 0; i < scenario->ship_count; i++) {
        const Scenario alone = {.ships = &scenario->ships[i], .ship_count = 1};
        uint32_t class_index = catalogue_find_class(catalogue, alone.ships->class_name);
        if (class_index == NO_CLASS || !scenario_has_ships(&alone, ships) ||
            ship_class_find_part(&catalogue->classes[class_index], part) != NO_PART) {
            continue;
        }
        const ShipClass *ship_class = &catalogue->classes[class_index];
        Suggestion suggestion = {.mistake = part};
        for (uint32_t j = 0; j < ship_class->part_count && !read_context_is_full(reading); j++) {
            suggestion_consider(&suggestion, ship_class->parts[j].id);
        }
        read_context_error(reading, at, "the ship \"%s\" has no part \"%s\"%s", ship_class->name,
                           part, suggestion_text(&suggestion));
        return;
    }
}

static void check_plain_name(ReadContext *reading, const Scenario *scenario, const JsonValue *at,
                             const Term *term)
{
    bool assigned = term->kind == TERM_ASSIGN;
    bool is_variable = scenario_find_variable(scenario, term->name) != NO_VARIABLE;
    bool is_step = scenario_find_step(scenario, term->name) != NO_STEP;
    Query query = query_find(term->name);
    int meanings =
        is_variable + is_step + (query != QUERY_UNKNOWN && query_argument_count(query) == 0);
    if (assigned ? is_variable : meanings == 1) {
        return;
    }
    if (!assigned && meanings > 1) {
        read_context_error(reading, at, "\"%s\" means two things here; rename the %s", term->name,
                           is_variable ? "variable" : "objective or trigger");
        return;
    }
    Suggestion suggestion = {.mistake = term->name};
    for (uint32_t i = 0; i < scenario->variable_count; i++) {
        suggestion_consider(&suggestion, scenario->variables[i].name);
    }
    for (uint32_t i = 0; i < scenario->objective_count + scenario->trigger_count && !assigned;
         i++) {
        if (scenario_step_id(scenario, i)[0] != '\0') {
            suggestion_consider(&suggestion, scenario_step_id(scenario, i));
        }
    }
    read_context_error(reading, at, "\"%s\" is not in \"variables\"%s%s", term->name,
                       assigned ? "" : ", and is no objective or trigger",
                       suggestion.name_count > 0 ? suggestion_text(&suggestion) : "");
}

static void check_argument(ReadContext *reading, const Scenario *scenario, const JsonValue *object,
                           const char *key, const Term *term, uint32_t index)
{
    const char *name = term->arguments[index];
    QueryArgument kind = QUERIES[query_find(term->name)].arguments[index];
    if (kind == ARGUMENT_SHIPS) {
        mission_names_check_ships(reading, scenario, object, key, name);
    } else if (kind == ARGUMENT_OBJECTIVE) {
        mission_names_check_objective(reading, scenario, object, key, name);
    } else if (kind == ARGUMENT_PART) {
        mission_names_check_part(reading, scenario, json_member(object, key), term->arguments[0],
                                 name);
    } else if (text_find(SYSTEM_NAMES, SYSTEM_COUNT, name) < 0) {
        Suggestion suggestion = {.mistake = name};
        suggestion_consider_all(&suggestion, SYSTEM_NAMES, SYSTEM_COUNT);
        read_context_error(reading, json_member(object, key), "there is no system called \"%s\"%s",
                           name, suggestion_text(&suggestion));
    }
}

static void check_call(ReadContext *reading, const Scenario *scenario, const JsonValue *object,
                       const char *key, const Term *term)
{
    static const char *const words[] = {"", "SHIPS", "OBJECTIVE", "SYSTEM", "PART"};
    Query query = query_find(term->name);
    if (query == QUERY_UNKNOWN) {
        Suggestion suggestion = {.mistake = term->name};
        for (Query other = 0; other < QUERY_COUNT; other++) {
            suggestion_consider(&suggestion, QUERIES[other].name);
        }
        read_context_error(reading, json_member(object, key),
                           "there is no function called \"%s\"%s", term->name,
                           suggestion_text(&suggestion));
        return;
    }
    uint32_t count = query_argument_count(query);
    if (term->argument_count != count) {
        const QueryArgument *arguments = QUERIES[query].arguments;
        read_context_error(reading, json_member(object, key), "write it as %s%s%s%s%s%s",
                           term->name, count > 0 ? "(" : "", words[arguments[0]],
                           count > 1 ? ", " : "", words[arguments[1]], count > 0 ? ")" : "");
        return;
    }
    for (uint32_t i = 0; i < count; i++) {
        check_argument(reading, scenario, object, key, term, i);
    }
}

static void check_terms(ReadContext *reading, const Scenario *scenario, const JsonValue *object,
                        const char *key, const char *text,
                        bool (*parse)(const char *, Expression *, Error *))
{
    Expression expression;
    Error error;
    if (!parse(text, &expression, &error)) {
        read_context_error(reading, json_member(object, key), "%s", error.message);
    }
    for (uint32_t i = 0; i < expression.count; i++) {
        const Term *term = &expression.terms[i];
        if (term->argument_count > 0) {
            check_call(reading, scenario, object, key, term);
        } else if (term->kind == TERM_NAME || term->kind == TERM_ASSIGN) {
            check_plain_name(reading, scenario, json_member(object, key), term);
        }
    }
    expression_free(&expression);
}

void mission_names_check_condition(ReadContext *reading, const Scenario *scenario,
                                   const JsonValue *object, const char *key, const char *text)
{
    check_terms(reading, scenario, object, key, text, expression_parse);
}

void mission_names_check_assignments(ReadContext *reading, const Scenario *scenario,
                                     const JsonValue *object, const char *key, const char *text)
{
    check_terms(reading, scenario, object, key, text, expression_parse_assignments);
}
