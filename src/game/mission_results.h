// The different ways in which the player has won each mission, by what each win left to later ones.
// Of a mission and its alternatives, the result with the highest rank is the one carried forward.
// Ranks only rise, so two lists merge to the same thing in either order.
#pragma once

#include "game/carried_state.h"

enum {
    MISSION_MOST_RESULTS = 16 // past which the one of the lowest rank is forgotten
};

typedef struct MissionResult {
    char scenario[NAME_SIZE];
    uint32_t rank; // from 1
    CarriedState carried;
} MissionResult;

// Zero is an empty list. Results stay in the order in which they were first added.
typedef struct MissionResults {
    MissionResult *items;
    size_t count;
} MissionResults;

// Adds a copy, or raises the rank of one that is the same. `result` may be in another list only.
void mission_results_merge(MissionResults *results, const MissionResult *result);

// A rank above all of those in the list.
uint32_t mission_results_next_rank(const MissionResults *results);

// The scenario's result of the highest rank, or NULL.
const MissionResult *mission_results_chosen(const MissionResults *results, const char *scenario);

// Merges what is sound in the array, which may be NULL, and reports the rest.
void mission_results_read(MissionResults *results, ReadContext *reading, const JsonValue *array);
void mission_results_write(const MissionResults *results, JsonWriter *writer, const char *key);

void mission_results_free(MissionResults *results);
