#include "content/formats/scenario_mission.h"

#include "content/formats/formats.h"
#include "content/formats/mission_names.h"
#include "content/json/suggestion.h"
#include "core/memory.h"
#include "match/mission/expression.h"

// clang-format off
#define PLACE(Type) \
    {NUMBERS("position", Type, place.position), .range = {-MOST_METRES, MOST_METRES}, .unit = "m", \
     .help = "The place is a sphere with its centre here."}, \
    {TEXT("near", Type, place.near), \
     .help = "The place is centred on these ships, and not on a position."}, \
    {NUMBER("radius", Type, place.radius), .range = {0, MOST_METRES}, .unit = "m", \
     .help = "The place has this radius. A trigger with one waits until one of its ships is " \
             "inside."}
// clang-format on

const Property PART_ID_ITEM = {ITEM(PROPERTY_TEXT, char[NAME_SIZE]), .required = true};

const Property VARIABLE_ITEM = {
    ITEM(PROPERTY_INTEGER, int32_t), .range = {-VARIABLE_LIMIT, VARIABLE_LIMIT},
    .help = "The variable starts with this value, unless a campaign carries one in."};

static const Property OBJECTIVE[] = {
    {TEXT("id", Objective, id),
     .help = "Other objectives and triggers refer to the objective by this name."},
    {CHOICE("kind", Objective, kind, OBJECTIVE_KIND_NAMES), .required = true,
     .help = "This is what the players must do."},
    {TEXT("text", Objective, text), .preset_note = "the kind and the ships",
     .help = "Players see this text. {fire} and the like become the keys that are bound."},
    {TEXT("after", Objective, after), .help = "The objective is hidden until the objective of this "
                                              "id is met, or the trigger of this id has fired."},
    {TEXT("if", Objective, condition),
     .help = "The objective is hidden until this condition holds, and dropped if it never can."},
    {TEXT("fail_if", Objective, fail_if),
     .help = "The objective fails if this condition holds while it is open."},
    {TEXT("goal", Objective, goal),
     .help = "For the kind achieve, the objective is met when this condition holds."},
    {TEXT("ships", Objective, ships), .preset_text = PLAYERS_NAME,
     .help = "The objective is about these ships: an id, a group, a team or \"" PLAYERS_NAME "\"."},
    {INTEGER("count", Objective, count), .range = {0, SCENARIO_MAX_SHIPS},
     .help = "This many of the ships are enough. 0 means all of them, or one for the kind reach. "
             "For perform, the deed must be done this many times."},
    {CHOICE("system", Objective, system, SYSTEM_NAMES), .preset = {SYSTEM_ENGINE},
     .help = "For the kind disable, this system must be down to a tenth of its output."},
    {LIST("parts", Objective, parts, part_count, PART_ID_ITEM),
     .range = {0, MISSION_MAX_NAMED_PARTS},
     .help = "For the kind disable, the parts of these ids must be knocked out, and not a system."},
    {FLAG("hidden", Objective, hidden),
     .help = "For the kind stay_near: if true, only the time that is spent in hiding counts."},
    {FLAG("capture", Objective, capture),
     .help = "For the kind disable: if true, a disabled ship surrenders, and a destroyed one does "
             "not count."},
    PLACE(Objective),
    {NUMBER("seconds", Objective, seconds), .range = {0, MOST_SECONDS}, .unit = "s",
     .help = "The players must survive, stay near, scan each ship or keep performing the deed for "
             "this long. Surviving for 0 seconds never ends."},
    {NUMBER("within", Objective, within), .range = {0, MOST_SECONDS}, .unit = "s",
     .help = "The objective fails if it is not met this long after it is shown. With 0 there is no "
             "limit."},
    {CHOICE("deed", Objective, deed, DEED_NAMES),
     .help = "For the kind perform, a player must do this."},
    {FLAG("bonus", Objective, bonus),
     .help = "If true, the objective is optional, and the outcome does not depend on it."},
    {TEXT("medal", Objective, medal),
     .help = "This medal is awarded for meeting the objective in a mission that is won."},
};

static void need_key(ReadContext *reading, const JsonValue *object, const char *key,
                     const char *why)
{
    if (!json_member(object, key)) {
        read_context_error(reading, object, "\"%s\" is needed %s", key, why);
    }
}

static void finish_objective(ReadContext *reading, const JsonValue *object, void *record,
                             bool sound)
{
    Objective *objective = record;
    ObjectiveKind kind = objective->kind;
    char why[NAME_SIZE];
    text_format(why, sizeof why, "for the kind \"%s\"", OBJECTIVE_KIND_NAMES[kind]);
    if (objective->text[0] == '\0') {
        text_format(objective->text, sizeof objective->text, "%s: %s", OBJECTIVE_KIND_NAMES[kind],
                    objective->ships);
    }
    if (!sound) {
        return;
    }
    if ((objective_has_place(objective) || kind == OBJECTIVE_SCAN) &&
        objective->place.radius == 0) {
        read_context_error(reading, json_member_or_self(object, "radius"),
                           "a \"radius\" above 0 is needed %s", why);
    }
    if (kind == OBJECTIVE_PERFORM) {
        need_key(reading, object, "deed", why);
    } else if (kind == OBJECTIVE_SURVIVE || kind == OBJECTIVE_STAY_NEAR) {
        need_key(reading, object, "seconds", why);
    } else if (kind == OBJECTIVE_ACHIEVE || kind == OBJECTIVE_PREVENT) {
        bool achieves = kind == OBJECTIVE_ACHIEVE;
        if ((achieves ? objective->goal : objective->fail_if)[0] == '\0') {
            read_context_error(reading, object, "\"%s\" is needed %s",
                               achieves ? "goal" : "fail_if", why);
        }
    } else if (kind != OBJECTIVE_REACH) {
        need_key(reading, object, "ships", why);
    }
}

static const PropertyTable OBJECTIVE_TABLE = {TABLE(Objective, OBJECTIVE),
                                              .finish = finish_objective};
const Property OBJECTIVE_ITEM = {ITEM(PROPERTY_OBJECT, Objective), .table = &OBJECTIVE_TABLE};

static const Property ORDER[] = {
    {TEXT("ships", TriggerOrder, ships), .required = true, .help = "These ships get the order."},
    {CHOICE("order", TriggerOrder, order, ORDER_NAMES),
     .help = "The ships are given this order, and never refuse it."},
    {TEXT("subject", TriggerOrder, subject),
     .help = "The ships attack, guard or follow these, which are shared out among them."},
    {NUMBERS("destination", TriggerOrder, destination), .range = {-MOST_METRES, MOST_METRES},
     .unit = "m", .preset_note = "none",
     .help = "The ships go here when there is nobody to fight. Freighters go regardless, and so do "
             "ships that are to retreat, which always jump out there."},
    {FLAG("jump", TriggerOrder, jump),
     .help = "If true, the ships leave the battle at the destination."},
};

static void finish_order(ReadContext *reading, const JsonValue *object, void *record, bool sound)
{
    TriggerOrder *order = record;
    order->has_destination = json_member(object, "destination") != NULL;
    if (sound && order_has_point(order->order)) {
        need_key(reading, object, "destination", "for this order");
    } else if (sound && order->order != ORDER_ENGAGE_AT_WILL && order->order != ORDER_RETREAT) {
        need_key(reading, object, "subject", "for this order");
    }
    if (!order->has_destination) {
        format_warn_unused(reading, object, "jump", "without a destination");
    }
}

static bool write_order(JsonWriter *writer, const Property *property, const void *record)
{
    (void)writer;
    const TriggerOrder *order = record;
    return !order->has_destination &&
           (text_equal(property->key, "destination") || text_equal(property->key, "jump"));
}

static const PropertyTable ORDER_TABLE = {TABLE(TriggerOrder, ORDER), .finish = finish_order,
                                          .write = write_order};
static const Property ORDER_ITEM = {ITEM(PROPERTY_OBJECT, TriggerOrder), .table = &ORDER_TABLE};

static const Property BREAK_OFF[] = {
    {TEXT("ships", PartList, ships), .required = true, .help = "These ships lose the parts."},
    {LIST("parts", PartList, parts, part_count, PART_ID_ITEM), .required = true,
     .range = {1, MISSION_MAX_NAMED_PARTS}, .help = "The parts of these ids come off."},
};
static const PropertyTable BREAK_OFF_TABLE = {TABLE(PartList, BREAK_OFF)};

static const Property MORALE[] = {
    {TEXT("ships", MoraleChange, ships), .required = true, .help = "The news reaches these ships."},
    {NUMBER("change", MoraleChange, change), .required = true, .range = {-1, 1},
     .help = "Their pilots' morale changes by this much. Nerve softens a fall."},
};
static const PropertyTable MORALE_TABLE = {TABLE(MoraleChange, MORALE)};

static const Property TRIGGER[] = {
    {TEXT("id", Trigger, id),
     .help = "Objectives and other triggers refer to the trigger by this name."},
    {TEXT("after", Trigger, after), .help = "The trigger waits until the objective of this id is "
                                            "met, or the trigger of this id has fired."},
    {TEXT("unless", Trigger, unless), .help = "The trigger is cancelled once the objective of this "
                                              "id is met, or the trigger of this id has fired."},
    {NUMBER("time", Trigger, time), .range = {0, MOST_SECONDS}, .unit = "s",
     .help = "The trigger waits until this long after the start."},
    {TEXT("ships", Trigger, ships), .preset_text = PLAYERS_NAME,
     .help = "The place and the keys hull and left are about these ships."},
    PLACE(Trigger),
    {NUMBER("hull", Trigger, hull), .range = {0, 1}, .preset = {1},
     .help = "The trigger waits until one of the ships is down to this share of its hull."},
    {INTEGER("left", Trigger, left), .range = {-1, SCENARIO_MAX_SHIPS}, .preset = {-1},
     .help = "The trigger waits until at most this many of the ships are left in the fight. With "
             "-1 it does not wait."},
    {TEXT("if", Trigger, condition), .help = "The trigger waits until this condition holds."},
    {NUMBER("delay", Trigger, delay), .range = {0, MOST_SECONDS}, .unit = "s",
     .help = "The trigger fires this long after its conditions are met."},
    {FLAG("repeat", Trigger, repeat),
     .help = "If true, the trigger starts waiting again each time that it fires."},
    {TEXT("arrive", Trigger, arrive),
     .help = "These ships are absent until the trigger brings them in."},
    {TEXT("from", Trigger, from), .preset_text = "Command",
     .help = "The radio line is shown under this speaker's name."},
    {TEXT("say", Trigger, say), .help = "This line is said on the radio."},
    {ROW("orders", Trigger, orders, order_count, ORDER_ITEM), .range = {0, TRIGGER_MAX_ORDERS},
     .help = "These orders are given after the ships have arrived."},
    {TEXT("set", Trigger, set),
     .help = "The trigger sets variables, as in \"saved = 1, waves = waves + 1\"."},
    {TEXT("cancel", Trigger, cancel),
     .help = "The objective of this id is dropped, unless it is met or has failed already."},
    {OBJECT("break_off", Trigger, break_off, BREAK_OFF_TABLE), .optional = true,
     .help = "These keys make parts come off ships."},
    {TEXT("destroy", Trigger, destroy), .help = "These ships blow up."},
    {OBJECT("morale", Trigger, morale, MORALE_TABLE), .optional = true,
     .help = "These keys hearten or shake some pilots."},
    {FLAG("checkpoint", Trigger, checkpoint),
     .help = "If true, a solo player who loses after this trigger has fired may go on from that "
             "moment."},
    {TEXT("win", Trigger, win), .help = "The trigger wins the mission, and this text says why."},
    {TEXT("lose", Trigger, lose), .help = "The trigger loses the mission, and this text says why."},
};

static void finish_trigger(ReadContext *reading, const JsonValue *object, void *record, bool sound)
{
    const Trigger *trigger = record;
    if (sound && trigger->repeat && trigger->delay < 1) {
        read_context_error(reading, json_member_or_self(object, "delay"),
                           "a trigger that repeats needs a \"delay\" of at least 1 s");
    }
    if (sound && trigger->win[0] != '\0' && trigger->lose[0] != '\0') {
        read_context_error(reading, json_member(object, "lose"),
                           "one trigger cannot both win and lose the mission");
    }
}

static const PropertyTable TRIGGER_TABLE = {TABLE(Trigger, TRIGGER), .finish = finish_trigger};
const Property TRIGGER_ITEM = {ITEM(PROPERTY_OBJECT, Trigger), .table = &TRIGGER_TABLE};

static const char *step_after(const Scenario *scenario, uint32_t step)
{
    return step < scenario->objective_count
               ? scenario->objectives[step].after
               : scenario->triggers[step - scenario->objective_count].after;
}

static void check_chain(ReadContext *reading, const Scenario *scenario, const JsonValue *object,
                        uint32_t step)
{
    const char *id = scenario_step_id(scenario, step);
    if (id[0] != '\0' && scenario_find_step(scenario, id) != step) {
        read_context_error(reading, json_member(object, "id"),
                           "duplicate id: another objective or trigger is already \"%s\"", id);
    }
    mission_names_check_step(reading, scenario, object, "after", step_after(scenario, step));
    uint32_t earlier = step;
    for (uint32_t hops = scenario->objective_count + scenario->trigger_count; hops > 0; hops--) {
        earlier = scenario_find_step(scenario, step_after(scenario, earlier));
        if (earlier == step) {
            read_context_error(reading, json_member(object, "after"),
                               "it would have to come after itself");
        }
        if (earlier == step || earlier == NO_STEP) {
            return;
        }
    }
}

static void check_part_list(ReadContext *reading, const Scenario *scenario, const JsonValue *object,
                            const char *key, const PartList *list)
{
    mission_names_check_ships(reading, scenario, object, key, list->ships);
    for (uint32_t i = 0; i < list->part_count; i++) {
        mission_names_check_part(reading, scenario, &json_member(object, "parts")->items[i],
                                 list->ships, list->parts[i]);
    }
}

static void check_objective(ReadContext *reading, const Scenario *scenario, const JsonValue *object,
                            const Objective *objective)
{
    PartList list = {.parts = objective->parts, .part_count = objective->part_count};
    text_copy(list.ships, sizeof list.ships, objective->ships);
    check_part_list(reading, scenario, object, "ships", &list);
    mission_names_check_ships(reading, scenario, object, "near", objective->place.near);
    mission_names_check_condition(reading, scenario, object, "if", objective->condition);
    mission_names_check_condition(reading, scenario, object, "fail_if", objective->fail_if);
    mission_names_check_condition(reading, scenario, object, "goal", objective->goal);
}

static void check_start(ReadContext *reading, const Scenario *scenario, const JsonValue *at,
                        const char *condition)
{
    bool holds = false;
    Error error;
    if (!expression_test(condition, scenario->variables, scenario->variable_count, &holds,
                         &error)) {
        read_context_error(reading, at, "%s", error.message);
    }
}

static void check_entry(ReadContext *reading, const Scenario *scenario, const JsonValue *object,
                        const ScenarioShip *entry)
{
    check_start(reading, scenario, json_member(object, "if"), entry->condition);
    for (uint32_t i = 0; i < entry->missing_count; i++) {
        check_start(reading, scenario,
                    json_member(json_member(object, "missing"), entry->missing[i].part),
                    entry->missing[i].condition);
    }
    const JsonValue *aboard = json_member(object, "aboard");
    check_part_list(reading, scenario, aboard, "ship", &entry->aboard);
    if (text_equal(entry->pilot, PILOT_PLAYER) && (entry->condition[0] != '\0' || aboard)) {
        read_context_error(reading, aboard ? aboard : json_member(object, "if"),
                           "a player's ship is always there from the start");
    } else if (aboard && entry->aboard.part_count != entry->count) {
        read_context_error(reading, json_member_or_self(object, "count"),
                           "each ship is one part, so the count must be %u",
                           entry->aboard.part_count);
    }
}

void scenario_mission_read_variables(ReadContext *reading, const JsonValue *map, Scenario *scenario)
{
    if (!map || map->type != JSON_OBJECT) {
        return;
    }
    if (map->count > MISSION_MAX_VARIABLES) {
        read_context_error(reading, map, "has %u variables, more than the limit of %d", map->count,
                           MISSION_MAX_VARIABLES);
        return;
    }
    scenario->variables = MEMORY_NEW(MEMORY_DEFINITIONS, Variable, map->count);
    for (const JsonValue *member = map->items; member < map->items + map->count; member++) {
        Variable *variable = &scenario->variables[scenario->variable_count++];
        variable->value = (int32_t)scalar_round(member->number, -VARIABLE_LIMIT, VARIABLE_LIMIT);
        if (!text_copy(variable->name, sizeof variable->name, member->key) ||
            !expression_is_plain_name(member->key)) {
            read_context_key_error(
                reading, member,
                "a variable's name is a letter and then up to %d letters, digits "
                "and underscores, and is not a word such as \"and\"",
                NAME_SIZE - 2);
        }
    }
}

static void check_trigger(ReadContext *reading, const Scenario *scenario, const JsonValue *object,
                          const Trigger *trigger)
{
    mission_names_check_step(reading, scenario, object, "unless", trigger->unless);
    mission_names_check_ships(reading, scenario, object, "ships", trigger->ships);
    mission_names_check_ships(reading, scenario, object, "near", trigger->place.near);
    mission_names_check_ships(reading, scenario, object, "arrive", trigger->arrive);
    mission_names_check_ships(reading, scenario, object, "destroy", trigger->destroy);
    mission_names_check_ships(reading, scenario, json_member(object, "morale"), "ships",
                              trigger->morale.ships);
    check_part_list(reading, scenario, json_member(object, "break_off"), "ships",
                    &trigger->break_off);
    mission_names_check_condition(reading, scenario, object, "if", trigger->condition);
    mission_names_check_assignments(reading, scenario, object, "set", trigger->set);
    mission_names_check_objective(reading, scenario, object, "cancel", trigger->cancel);
    bool brings_a_player = text_equal(trigger->arrive, PLAYERS_NAME);
    for (uint32_t i = 0; i < scenario->ship_count && trigger->arrive[0] != '\0'; i++) {
        brings_a_player |= text_equal(scenario->ships[i].pilot, PILOT_PLAYER) &&
                           scenario_entry_answers_to(&scenario->ships[i], trigger->arrive);
    }
    if (brings_a_player) {
        read_context_error(reading, json_member(object, "arrive"),
                           "a player's ship is there from the start, and cannot arrive");
    }
    for (uint32_t i = 0; i < trigger->order_count; i++) {
        const JsonValue *order = &json_member(object, "orders")->items[i];
        mission_names_check_ships(reading, scenario, order, "ships", trigger->orders[i].ships);
        mission_names_check_ships(reading, scenario, order, "subject", trigger->orders[i].subject);
    }
}

void scenario_mission_check(ReadContext *reading, const JsonValue *object, const Scenario *scenario)
{
    for (uint32_t i = 0; i < scenario->ship_count; i++) {
        check_entry(reading, scenario, &json_member(object, "ships")->items[i],
                    &scenario->ships[i]);
    }
    for (uint32_t i = 0; i < scenario->objective_count; i++) {
        const JsonValue *item = &json_member(object, "objectives")->items[i];
        check_chain(reading, scenario, item, i);
        check_objective(reading, scenario, item, &scenario->objectives[i]);
    }
    for (uint32_t i = 0; i < scenario->trigger_count; i++) {
        const JsonValue *item = &json_member(object, "triggers")->items[i];
        check_chain(reading, scenario, item, scenario->objective_count + i);
        check_trigger(reading, scenario, item, &scenario->triggers[i]);
    }
}
