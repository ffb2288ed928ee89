#include "content/formats/condition_warnings.h"

#include "match/definitions.h"

typedef struct ConditionReview {
    const Scenario *scenario;
    const Formula *formula;
    bool may_be_won; // while the condition is being tested
} ConditionReview;

// All that a name could come to in any match. A campaign may start a variable at any value.
static Interval read_bounds(const void *context, uint32_t term)
{
    const ConditionReview *review = context;
    const BoundName *name = &review->formula->names[term];
    switch (name->query) {
    case QUERY_VARIABLE:
        return (Interval){-VARIABLE_LIMIT, VARIABLE_LIMIT};
    case QUERY_TIME:
        return (Interval){0, review->scenario->time_limit};
    case QUERY_WON:
        return (Interval){0, review->may_be_won};
    case QUERY_PROGRESS:
    case QUERY_KILLS:
    case QUERY_DISTANCE:
        return (Interval){0, VARIABLE_LIMIT};
    case QUERY_STEP:
    case QUERY_FAILED:
    case QUERY_HULL:
    case QUERY_SYSTEM:
    case QUERY_PART:
    case QUERY_MORALE:
        return (Interval){0, 1};
    default:
        return (Interval){0, name->ships[0].is_players ? VARIABLE_LIMIT : name->ships[0].count};
    }
}

static Interval bounds_of(const ConditionReview *review)
{
    return expression_evaluate(&review->formula->expression, 0, read_bounds, review);
}

static void review_condition(ReadContext *reading, const JsonValue *at, ConditionReview review)
{
    if (!at || interval_may_be_true(bounds_of(&review))) {
        return;
    }
    review.may_be_won = true;
    read_context_warning(reading, at, "%s",
                         interval_may_be_true(bounds_of(&review))
                             ? "objectives are not judged once the mission is won, so \"won\" "
                               "never holds here"
                             : "this can never hold; shares such as hull() run from 0 to 1, and "
                               "counts up to the number of ships");
}

static bool is_broken_off(const Scenario *scenario, const char *part)
{
    for (uint32_t i = 0; i < scenario->trigger_count; i++) {
        const PartList *list = &scenario->triggers[i].break_off;
        for (uint32_t j = 0; j < list->part_count; j++) {
            if (text_equal(list->parts[j], part)) {
                return true;
            }
        }
    }
    return false;
}

static void review_cargo(ReadContext *reading, const JsonValue *entries, const Scenario *scenario,
                         const MissionIndex *mission, const IndexedSlot *cargo)
{
    const Catalogue *catalogue = &reading->definitions->catalogue;
    const ShipClass *carrier = &catalogue->classes[catalogue_find_class(
        catalogue, mission->slots[cargo->carrier].entry->class_name)];
    const char *id = cargo->entry->aboard.parts[cargo->member];
    if (!carrier->parts[ship_class_find_part(carrier, id)].breaks && !is_broken_off(scenario, id)) {
        const JsonValue *aboard =
            json_member(&entries->items[cargo->entry - scenario->ships], "aboard");
        read_context_warning(reading, &json_member(aboard, "parts")->items[cargo->member],
                             "this part has no \"breaks_at\" and no trigger breaks it off, so the "
                             "cargo never appears");
    }
}

void condition_warnings_add(ReadContext *reading, const JsonValue *object, const Scenario *scenario,
                            const MissionIndex *mission)
{
    for (uint32_t i = 0; i < mission->objective_count; i++) {
        const JsonValue *item = &json_member(object, "objectives")->items[i];
        const IndexedObjective *objective = &mission->objectives[i];
        review_condition(reading, json_member(item, "if"),
                         (ConditionReview){scenario, &objective->step.condition, false});
        review_condition(reading, json_member(item, "goal"),
                         (ConditionReview){scenario, &objective->goal, false});
        review_condition(reading, json_member(item, "fail_if"),
                         (ConditionReview){scenario, &objective->fail_if, false});
    }
    for (uint32_t i = 0; i < mission->trigger_count; i++) {
        review_condition(reading, json_member(&json_member(object, "triggers")->items[i], "if"),
                         (ConditionReview){scenario, &mission->triggers[i].step.condition, true});
    }
    for (uint32_t slot = 0; slot < mission->slot_count; slot++) {
        if (mission->slots[slot].carrier != NO_CARRIER) {
            review_cargo(reading, json_member(object, "ships"), scenario, mission,
                         &mission->slots[slot]);
        }
    }
}
