#include "content/formats/scenario_mission.h"

#include "content/formats/formats.h"
#include "content/json/suggestion.h"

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

static const Property OBJECTIVE[] = {
    {TEXT("id", Objective, id),
     .help = "Other objectives and triggers refer to the objective by this name."},
    {CHOICE("kind", Objective, kind, OBJECTIVE_KIND_NAMES), .required = true,
     .help = "This is what the players must do."},
    {TEXT("text", Objective, text), .preset_note = "the kind and the ships",
     .help = "Players see this text. {fire} and the like become the keys that are bound."},
    {TEXT("after", Objective, after), .help = "The objective is hidden until the objective of this "
                                              "id is met, or the trigger of this id has fired."},
    {TEXT("ships", Objective, ships), .preset_text = PLAYERS_NAME,
     .help = "The objective is about these ships: an id, a group, a team or \"" PLAYERS_NAME "\"."},
    {INTEGER("count", Objective, count), .range = {0, SCENARIO_MAX_SHIPS},
     .help = "This many of the ships are enough. 0 means all of them, or one for the kind reach. "
             "For perform, the deed must be done this many times."},
    {CHOICE("system", Objective, system, SYSTEM_NAMES), .preset = {SYSTEM_ENGINE},
     .help = "For the kind disable, this system must be down to a tenth of its output."},
    {FLAG("capture", Objective, capture),
     .help = "For the kind disable: if true, a disabled ship surrenders, and a destroyed one does "
             "not count."},
    PLACE(Objective),
    {NUMBER("seconds", Objective, seconds), .range = {0, MOST_SECONDS}, .unit = "s",
     .help = "The players must survive, or keep performing the deed, for this long. Surviving for "
             "0 seconds never ends."},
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
    if ((kind == OBJECTIVE_REACH || kind == OBJECTIVE_ESCORT) && objective->place.radius == 0) {
        read_context_error(reading, json_member_or_self(object, "radius"),
                           "a \"radius\" above 0 is needed %s", why);
    }
    if (kind == OBJECTIVE_PERFORM) {
        need_key(reading, object, "deed", why);
    } else if (kind == OBJECTIVE_SURVIVE) {
        need_key(reading, object, "seconds", why);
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
};

static void finish_trigger(ReadContext *reading, const JsonValue *object, void *record, bool sound)
{
    const Trigger *trigger = record;
    if (sound && trigger->repeat && trigger->delay < 1) {
        read_context_error(reading, json_member_or_self(object, "delay"),
                           "a trigger that repeats needs a \"delay\" of at least 1 s");
    }
}

static const PropertyTable TRIGGER_TABLE = {TABLE(Trigger, TRIGGER), .finish = finish_trigger};
const Property TRIGGER_ITEM = {ITEM(PROPERTY_OBJECT, Trigger), .table = &TRIGGER_TABLE};

static void check_ships(ReadContext *reading, const Scenario *scenario, const JsonValue *object,
                        const char *key, const char *name)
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

static void check_step(ReadContext *reading, const Scenario *scenario, const JsonValue *object,
                       const char *key, const char *id)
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
    check_step(reading, scenario, object, "after", step_after(scenario, step));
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

static void check_trigger(ReadContext *reading, const Scenario *scenario, const JsonValue *object,
                          const Trigger *trigger)
{
    check_step(reading, scenario, object, "unless", trigger->unless);
    check_ships(reading, scenario, object, "ships", trigger->ships);
    check_ships(reading, scenario, object, "near", trigger->place.near);
    check_ships(reading, scenario, object, "arrive", trigger->arrive);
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
        check_ships(reading, scenario, order, "ships", trigger->orders[i].ships);
        check_ships(reading, scenario, order, "subject", trigger->orders[i].subject);
    }
}

void scenario_mission_check(ReadContext *reading, const JsonValue *object, const Scenario *scenario)
{
    for (uint32_t i = 0; i < scenario->objective_count; i++) {
        const JsonValue *item = &json_member(object, "objectives")->items[i];
        check_chain(reading, scenario, item, i);
        check_ships(reading, scenario, item, "ships", scenario->objectives[i].ships);
        check_ships(reading, scenario, item, "near", scenario->objectives[i].place.near);
    }
    for (uint32_t i = 0; i < scenario->trigger_count; i++) {
        const JsonValue *item = &json_member(object, "triggers")->items[i];
        check_chain(reading, scenario, item, scenario->objective_count + i);
        check_trigger(reading, scenario, item, &scenario->triggers[i]);
    }
}
