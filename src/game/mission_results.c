#include "game/mission_results.h"

#include <string.h>

#include "core/memory.h"
#include "game/saved_file.h"

static const Property RESULT[] = {
    {TEXT("scenario", MissionResult, scenario), .required = true},
    {INTEGER("rank", MissionResult, rank), .range = {1, UINT32_MAX}, .required = true},
    {OBJECT("carried", MissionResult, carried, CARRIED_STATE_TABLE)},
};
static const PropertyTable RESULT_TABLE = {TABLE(MissionResult, RESULT)};

static void forget_surplus(MissionResults *results, const char *scenario)
{
    MissionResult *lowest = NULL;
    uint32_t count = 0;
    for (MissionResult *result = results->items; result < results->items + results->count;
         result++) {
        if (text_equal(result->scenario, scenario)) {
            count++;
            lowest = !lowest || result->rank < lowest->rank ? result : lowest;
        }
    }
    if (count > MISSION_MOST_RESULTS) {
        carried_state_free(&lowest->carried);
        results->count--;
        memmove(lowest, lowest + 1,
                (size_t)(results->items + results->count - lowest) * sizeof *lowest);
    }
}

void mission_results_merge(MissionResults *results, const MissionResult *result)
{
    MissionResult copy = *result;
    copy.carried = (CarriedState){0};
    carried_state_add(&copy.carried, &result->carried);
    for (size_t i = 0; i < results->count; i++) {
        MissionResult *known = &results->items[i];
        if (text_equal(known->scenario, copy.scenario) &&
            carried_state_equal(&known->carried, &copy.carried)) {
            known->rank = u32_max(known->rank, copy.rank);
            carried_state_free(&copy.carried);
            return;
        }
    }
    *MEMORY_APPEND(MEMORY_GAME, results->items, results->count) = copy;
    forget_surplus(results, copy.scenario);
}

uint32_t mission_results_next_rank(const MissionResults *results)
{
    uint32_t highest = 0;
    for (size_t i = 0; i < results->count; i++) {
        highest = u32_max(highest, results->items[i].rank);
    }
    return u32_min(highest, UINT32_MAX - 1) + 1;
}

const MissionResult *mission_results_chosen(const MissionResults *results, const char *scenario)
{
    const MissionResult *chosen = NULL;
    for (size_t i = 0; i < results->count; i++) {
        const MissionResult *result = &results->items[i];
        if (text_equal(result->scenario, scenario) && (!chosen || result->rank >= chosen->rank)) {
            chosen = result;
        }
    }
    return chosen;
}

void mission_results_read(MissionResults *results, ReadContext *reading, const JsonValue *array)
{
    if (array && array->type != JSON_ARRAY) {
        read_context_error(reading, array, "must be a list");
        return;
    }
    for (uint32_t i = 0; array && i < array->count; i++) {
        MissionResult result = {0};
        if (saved_file_read_known_keys(reading, &RESULT_TABLE, &array->items[i], &result)) {
            mission_results_merge(results, &result);
        }
        carried_state_free(&result.carried);
    }
}

void mission_results_write(const MissionResults *results, JsonWriter *writer, const char *key)
{
    json_begin_array(writer, key, LAYOUT_LINES);
    for (size_t i = 0; i < results->count; i++) {
        properties_write(writer, NULL, &RESULT_TABLE, &results->items[i]);
    }
    json_end(writer);
}

void mission_results_free(MissionResults *results)
{
    for (size_t i = 0; i < results->count; i++) {
        carried_state_free(&results->items[i].carried);
    }
    memory_free(results->items);
    *results = (MissionResults){0};
}
