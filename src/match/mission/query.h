// The things that a condition can ask of a running match, such as hull(convoy), and their names.
#pragma once

#include "match/mission/expression.h"

typedef enum Query {
    QUERY_TIME,
    QUERY_WON,
    QUERY_FAILED,
    QUERY_PROGRESS,
    QUERY_ARRIVED,
    QUERY_FLYING,
    QUERY_DESTROYED,
    QUERY_ESCAPED,
    QUERY_SURRENDERED,
    QUERY_TOWED,
    QUERY_HIDDEN,
    QUERY_SEEN,
    QUERY_BEATEN_BY,
    QUERY_KILLS,
    QUERY_HULL,
    QUERY_SYSTEM,
    QUERY_PART,
    QUERY_MORALE,
    QUERY_DISTANCE,
    QUERY_COUNT,
    QUERY_VARIABLE = QUERY_COUNT, // these two go by the mission's own names
    QUERY_STEP,
    QUERY_UNKNOWN
} Query;

typedef enum QueryArgument {
    ARGUMENT_NONE,
    ARGUMENT_SHIPS,
    ARGUMENT_OBJECTIVE,
    ARGUMENT_SYSTEM,
    ARGUMENT_PART
} QueryArgument;

typedef struct QueryDef {
    const char *name;
    QueryArgument arguments[TERM_MAX_ARGUMENTS];
} QueryDef;

extern const QueryDef QUERIES[QUERY_COUNT];

// QUERY_UNKNOWN if there is none of that name.
Query query_find(const char *name);

uint32_t query_argument_count(Query query);
