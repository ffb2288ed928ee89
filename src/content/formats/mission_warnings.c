#include "content/formats/mission_warnings.h"

#include "content/formats/condition_warnings.h"
#include "content/formats/formats.h"
#include "match/definitions.h"
#include "match/mission/mission_index.h"

typedef struct Review {
    ReadContext *reading;
    const Scenario *scenario;
    MissionIndex mission;
    const JsonValue *item; // the objective, the trigger or the order in hand
} Review;

#define WARN(review, key, ...) \
    read_context_warning((review)->reading, json_member_or_self((review)->item, key), __VA_ARGS__)

static const ShipClass *class_in(const Review *review, uint32_t slot)
{
    const Catalogue *catalogue = &review->reading->definitions->catalogue;
    const char *name = review->mission.slots[slot].entry->class_name;
    return &catalogue->classes[catalogue_find_class(catalogue, name)];
}

static bool is_timed(const Objective *def)
{
    return def->kind == OBJECTIVE_SURVIVE || def->kind == OBJECTIVE_PERFORM ||
           def->kind == OBJECTIVE_SCAN || def->kind == OBJECTIVE_STAY_NEAR;
}

static bool comes_after(const MissionIndex *mission, uint32_t step, uint32_t earlier)
{
    while (step != NO_STEP && step != earlier) {
        step = mission_index_step(mission, step)->after;
    }
    return step != NO_STEP;
}

// The seconds that pass before a step can be done, going by times, delays and durations alone.
static double earliest_time(const MissionIndex *mission, uint32_t step)
{
    double earliest = 0;
    double waits = 0;
    for (; step != NO_STEP; step = mission_index_step(mission, step)->after) {
        const IndexedTrigger *trigger = mission_index_trigger(mission, step);
        const Objective *def = trigger ? NULL : mission->objectives[step].def;
        if (trigger) {
            waits += trigger->def->delay;
        } else if (is_timed(def)) {
            waits += def->seconds;
        }
        earliest = scalar_max(earliest, waits + (trigger ? trigger->def->time : 0));
    }
    return earliest;
}

static void review_point(Review *review, const char *key, DVec3 point, double radius)
{
    double arena = review->scenario->arena;
    if (arena > 0 && dvec3_length(point) - radius > arena) {
        WARN(review, key, "it lies %.0f m from the origin, outside the arena of %.0f m",
             dvec3_length(point), arena);
    }
}

static void review_place(Review *review, const Place *place)
{
    if (place->near[0] != '\0') {
        format_warn_unused(review->reading, review->item, "position", "beside \"near\"");
    } else if (!json_member(review->item, "position")) {
        WARN(review, "radius",
             "there is neither a \"position\" nor \"near\", so the place is the origin");
    } else {
        review_point(review, "position", place->position, place->radius);
    }
}

static void review_step(Review *review, uint32_t step, bool has_ships)
{
    const MissionIndex *mission = &review->mission;
    const IndexedStep *indexed = mission_index_step(mission, step);
    if (has_ships && !indexed->ships.is_players && indexed->ships.count == 0) {
        WARN(review, "ships",
             "these ships cannot arrive until this is done, so each would wait for the other; it "
             "does not wait for them");
    }
    if (earliest_time(mission, step) > review->scenario->time_limit &&
        earliest_time(mission, indexed->after) <= review->scenario->time_limit) {
        WARN(review, step < mission->objective_count ? "seconds" : "time",
             "it takes until %g s at least, which is past the time limit of %g s",
             earliest_time(mission, step), review->scenario->time_limit);
    }
}

static bool follows_an_endless_objective(const MissionIndex *mission, uint32_t after)
{
    return after < mission->objective_count &&
           objective_lasts_to_the_end(mission->objectives[after].def);
}

static void review_objective_keys(Review *review, const Objective *def)
{
    ObjectiveKind kind = def->kind;
    bool is_about_ships = kind != OBJECTIVE_ACHIEVE && kind != OBJECTIVE_PREVENT;
    const char *placeless = "unless the kind is \"escort\", \"reach\", \"stay_near\" or \"carry\"";
    const struct {
        const char *key;
        bool used;
        const char *reason;
    } keys[] = {
        {"system", kind == OBJECTIVE_DISABLE, "unless the kind is \"disable\""},
        {"capture", kind == OBJECTIVE_DISABLE, "unless the kind is \"disable\""},
        {"deed", kind == OBJECTIVE_PERFORM, "unless the kind is \"perform\""},
        {"parts", kind == OBJECTIVE_DISABLE, "unless the kind is \"disable\""},
        {"system", def->part_count == 0, "beside \"parts\""},
        {"goal", kind == OBJECTIVE_ACHIEVE, "unless the kind is \"achieve\""},
        {"hidden", kind == OBJECTIVE_STAY_NEAR, "unless the kind is \"stay_near\""},
        {"count", is_about_ships && kind != OBJECTIVE_STAY_NEAR, "for this kind"},
        {"seconds", is_timed(def),
         "unless the kind is \"survive\", \"perform\", \"scan\" or \"stay_near\"; a deadline is "
         "\"within\""},
        {"position", objective_has_place(def), placeless},
        {"near", objective_has_place(def), placeless},
        {"radius", objective_has_place(def) || kind == OBJECTIVE_SCAN, placeless},
        {"count", kind != OBJECTIVE_PERFORM || def->seconds == 0, "beside \"seconds\""},
        {"count", kind != OBJECTIVE_SURVIVE || !text_equal(def->ships, PLAYERS_NAME),
         "when it is the players who must survive"},
    };
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        if (!keys[i].used) {
            format_warn_unused(review->reading, review->item, keys[i].key, keys[i].reason);
        }
    }
    if (def->within > 0 && objective_lasts_to_the_end(def)) {
        WARN(review, "within",
             "this objective is met only when the mission is won, so it fails unless that takes "
             "under %g s",
             def->within);
    } else if (def->within > 0 && is_timed(def) && def->seconds > def->within) {
        WARN(review, "within", "the deadline of %g s comes before its %g s are up", def->within,
             def->seconds);
    }
}

static bool holds(const Selection *ships, uint32_t slot)
{
    uint32_t low = 0;
    for (uint32_t high = ships->count; low < high;) {
        uint32_t middle = (low + high) / 2;
        if (ships->slots[middle] < slot) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low < ships->count && ships->slots[low] == slot;
}

// How many ships can ever be in those slots, or infinitely many.
static double count_ships(const MissionIndex *mission, const Selection *ships)
{
    double count = 0;
    for (uint32_t i = 0; i < ships->count; i++) {
        const IndexedSlot *slot = &mission->slots[ships->slots[i]];
        count += !slot->arrives_later || slot->carrier != NO_CARRIER;
    }
    for (uint32_t t = 0; t < mission->trigger_count; t++) {
        const IndexedTrigger *trigger = &mission->triggers[t];
        for (uint32_t i = 0; i < trigger->arrivals.count; i++) {
            uint32_t slot = trigger->arrivals.slots[i];
            if (holds(ships, slot) &&
                mission_index_comes_in_wave(mission, slot, trigger->def->repeat ? UINT32_MAX : 1)) {
                count += trigger->def->repeat ? HUGE_VAL : 1;
            }
        }
    }
    return count;
}

static bool has_system(const ShipClass *ship_class, System system)
{
    for (uint32_t i = 0; i < ship_class->part_count; i++) {
        if (ship_class->parts[i].system == system) {
            return true;
        }
    }
    return false;
}

static bool is_stranded(const Review *review, uint32_t slot, const Place *place)
{
    const ScenarioShip *entry = review->mission.slots[slot].entry;
    bool is_adrift =
        text_equal(entry->pilot, PILOT_NONE) || class_in(review, slot)->flight.top_speed == 0;
    return is_adrift && dvec3_length_squared(entry->velocity) == 0 && place->near[0] == '\0' &&
           dvec3_distance(entry->position, place->position) > place->radius + entry->scatter;
}

static void review_objective_ships(Review *review, const IndexedObjective *objective)
{
    const Objective *def = objective->def;
    const Selection *ships = &objective->step.ships;
    if (ships->count == 0 || def->kind == OBJECTIVE_PERFORM) {
        return;
    }
    if (def->count > 0 && def->count > count_ships(&review->mission, ships)) {
        WARN(review, "count", "it asks for %u ships, but only %g can come; all of them will do",
             def->count, count_ships(&review->mission, ships));
    }
    for (uint32_t i = 0; i < ships->count; i++) {
        uint32_t slot = ships->slots[i];
        const ShipClass *ship_class = class_in(review, slot);
        if (def->kind == OBJECTIVE_DISABLE && def->part_count == 0 &&
            !has_system(ship_class, def->system)) {
            WARN(review, "ships", "the class \"%s\" has no %s to disable", ship_class->name,
                 SYSTEM_NAMES[def->system]);
            return;
        }
        if (objective_has_place(def) && def->kind != OBJECTIVE_CARRY &&
            is_stranded(review, slot, &def->place)) {
            WARN(review, "ships", "\"%s\" has no pilot or no engine to take it there",
                 review->mission.slots[slot].entry->id);
            return;
        }
    }
}

static void review_conflicts(Review *review, const IndexedObjective *objective)
{
    const Objective *def = objective->def;
    for (uint32_t i = 0; i < review->mission.objective_count && !def->bonus; i++) {
        const IndexedObjective *other = &review->mission.objectives[i];
        if (other == objective || !objective_is_task(other->def)) {
            continue;
        }
        if (def->kind == OBJECTIVE_SURVIVE && def->seconds == 0) {
            WARN(review, "seconds",
                 "with 0 it never ends, so meeting the other objectives cannot win the mission");
            return;
        }
        bool destroys_all = other->def->kind == OBJECTIVE_DESTROY && other->def->count == 0;
        const Selection *ships = &objective->step.ships;
        for (uint32_t j = 0;
             destroys_all && def->kind == OBJECTIVE_PROTECT && def->count == 0 && j < ships->count;
             j++) {
            if (holds(&other->step.ships, ships->slots[j])) {
                WARN(review, "ships", "another objective is to destroy \"%s\"",
                     review->mission.slots[ships->slots[j]].entry->id);
                return;
            }
        }
    }
}

static void review_objective(Review *review, uint32_t index)
{
    const IndexedObjective *objective = &review->mission.objectives[index];
    review_objective_keys(review, objective->def);
    review_step(review, index, true);
    if (objective_has_place(objective->def)) {
        review_place(review, &objective->def->place);
    }
    if (follows_an_endless_objective(&review->mission, objective->step.after)) {
        WARN(review, "after",
             "\"%s\" is met only when the mission is won, so this opens with it instead",
             objective->def->after);
    }
    review_objective_ships(review, objective);
    review_conflicts(review, objective);
}

// Whether the mission is sure to be over by the time that the step is done.
static bool ends_the_mission(const MissionIndex *mission, uint32_t step)
{
    uint32_t tasks = 0;
    for (uint32_t i = 0; i < mission->objective_count; i++) {
        if (objective_is_task(mission->objectives[i].def) && !comes_after(mission, step, i)) {
            return follows_an_endless_objective(mission, step);
        }
        tasks += objective_is_task(mission->objectives[i].def);
    }
    return tasks > 0 || follows_an_endless_objective(mission, step);
}

static bool formula_names(const Formula *formula, Query query, uint32_t index)
{
    for (uint32_t i = 0; i < formula->expression.count; i++) {
        if (formula->names[i].query == query && formula->names[i].index == index) {
            return true;
        }
    }
    return false;
}

static bool formulas_name(const MissionIndex *mission, uint32_t step, Query query, uint32_t index)
{
    const IndexedTrigger *trigger = mission_index_trigger(mission, step);
    return formula_names(&mission_index_step(mission, step)->condition, query, index) ||
           (trigger ? formula_names(&trigger->assignments, query, index)
                    : formula_names(&mission->objectives[step].goal, query, index) ||
                          formula_names(&mission->objectives[step].fail_if, query, index));
}

static bool is_waited_for(const MissionIndex *mission, uint32_t step)
{
    for (uint32_t other = 0; other < mission_index_step_count(mission); other++) {
        const IndexedTrigger *trigger = mission_index_trigger(mission, other);
        if (mission_index_step(mission, other)->after == step ||
            (trigger && trigger->unless == step) ||
            formulas_name(mission, other, QUERY_STEP, step)) {
            return true;
        }
    }
    return false;
}

static void review_order(Review *review, const IndexedTrigger *trigger, uint32_t index)
{
    const TriggerOrder *order = &trigger->def->orders[index];
    const Selection *ordered = &trigger->ordered[index];
    const Selection *subjects = &trigger->subjects[index];
    const IndexedSlot *slots = review->mission.slots;
    if (order->has_destination) {
        review_point(review, "destination", order->destination, 0);
    }
    if (order->order == ORDER_ENGAGE_AT_WILL || order->order == ORDER_RETREAT ||
        order_has_point(order->order)) {
        format_warn_unused(review->reading, review->item, "subject", "with this order");
    }
    const ScenarioShip *piloted = NULL;
    for (uint32_t i = 0; i < ordered->count && !piloted; i++) {
        const ScenarioShip *entry = slots[ordered->slots[i]].entry;
        piloted = scenario_entry_has_pilot(entry) ? entry : NULL;
    }
    if (ordered->count > 0 && !piloted) {
        WARN(review, "ships", "none of these ships has a pilot to obey the order");
    }
    bool attacks = order->order >= ORDER_ATTACK_TARGET && order->order <= ORDER_DISARM_TARGET;
    bool guards = order->order >= ORDER_COVER_ME && order->order <= ORDER_FORM_UP;
    uint32_t enemies = 0;
    for (uint32_t i = 0; i < subjects->count && piloted; i++) {
        const char *team = slots[subjects->slots[i]].entry->team;
        enemies += !text_equal(team, piloted->team) && !text_equal(team, NEUTRAL_TEAM_NAME) &&
                   !text_equal(piloted->team, NEUTRAL_TEAM_NAME);
    }
    if (piloted && subjects->count > 0 && attacks && enemies == 0) {
        WARN(review, "subject",
             "pilots attack only enemies, and none of these is an enemy of \"%s\"", piloted->id);
    } else if (piloted && subjects->count > 0 && guards && enemies == subjects->count) {
        WARN(review, "subject",
             "pilots do not guard or follow enemies, and all of these are enemies of \"%s\"",
             piloted->id);
    }
}

static void review_trigger(Review *review, uint32_t index)
{
    const MissionIndex *mission = &review->mission;
    const IndexedTrigger *trigger = &mission->triggers[index];
    const Trigger *def = trigger->def;
    uint32_t step = mission->objective_count + index;
    review_step(review, step, trigger_watches_ships(def));
    if (def->place.radius > 0) {
        review_place(review, &def->place);
    } else {
        format_warn_unused(review->reading, review->item, "position", "without a radius");
        format_warn_unused(review->reading, review->item, "near", "without a radius");
    }
    if (!trigger_watches_ships(def)) {
        format_warn_unused(review->reading, review->item, "ships",
                           "without a \"radius\", \"hull\" or \"left\"");
    }
    if (def->say[0] == '\0') {
        format_warn_unused(review->reading, review->item, "from", "without \"say\"");
    }
    bool acts = trigger->arrivals.count > 0 || def->order_count > 0 || trigger->broken.count > 0 ||
                def->destroy[0] != '\0' || def->morale.ships[0] != '\0' || def->cancel[0] != '\0' ||
                def->checkpoint;
    bool tells =
        def->say[0] != '\0' || def->set[0] != '\0' || def->win[0] != '\0' || def->lose[0] != '\0';
    if (trigger->unless != NO_STEP && comes_after(mission, trigger->step.after, trigger->unless)) {
        WARN(review, "unless", "it has to come after \"%s\", so it is always called off",
             def->unless);
    } else if (acts && ends_the_mission(mission, trigger->step.after)) {
        WARN(review, "after",
             "the mission is over by then, so it can speak but bring no ships and give no orders");
    } else if (!acts && !tells && !is_waited_for(mission, step)) {
        WARN(review, "id", "this trigger does nothing, and nothing waits for it");
    }
    const JsonValue *orders = json_member(review->item, "orders");
    for (uint32_t i = 0; i < def->order_count; i++) {
        review->item = &orders->items[i];
        review_order(review, trigger, i);
    }
}

static void review_waves(Review *review, const JsonValue *entries)
{
    const MissionIndex *mission = &review->mission;
    uint32_t first_slot = 0;
    for (uint32_t i = 0; i < review->scenario->ship_count; i++) {
        const ScenarioShip *entry = &review->scenario->ships[i];
        bool repeats = false;
        for (uint32_t t = 0; t < mission->trigger_count && entry->waves.first > 0; t++) {
            const IndexedTrigger *trigger = &mission->triggers[t];
            repeats |= trigger->def->repeat && holds(&trigger->arrivals, first_slot);
        }
        if (entry->waves.first > 0 && !repeats) {
            review->item = &entries->items[i];
            WARN(review, "waves",
                 "no trigger with \"repeat\" brings these ships, so there are no later waves");
        }
        first_slot += entry->count;
    }
}

void mission_warnings_add(ReadContext *reading, const JsonValue *object, const Scenario *scenario)
{
    Review review = {reading, scenario, mission_index_make_whole(scenario), NULL};
    for (uint32_t i = 0; i < scenario->objective_count; i++) {
        review.item = &json_member(object, "objectives")->items[i];
        review_objective(&review, i);
    }
    for (uint32_t i = 0; i < scenario->trigger_count; i++) {
        review.item = &json_member(object, "triggers")->items[i];
        review_trigger(&review, i);
    }
    review_waves(&review, json_member(object, "ships"));
    condition_warnings_add(reading, object, scenario, &review.mission);
    mission_index_free(&review.mission);
}
