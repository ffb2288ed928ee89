#include "match/mission/query.h"

const QueryDef QUERIES[QUERY_COUNT] = {
    [QUERY_TIME] = {"time", {ARGUMENT_NONE}},
    [QUERY_WON] = {"won", {ARGUMENT_NONE}},
    [QUERY_FAILED] = {"failed", {ARGUMENT_OBJECTIVE}},
    [QUERY_PROGRESS] = {"progress", {ARGUMENT_OBJECTIVE}},
    [QUERY_ARRIVED] = {"arrived", {ARGUMENT_SHIPS}},
    [QUERY_FLYING] = {"flying", {ARGUMENT_SHIPS}},
    [QUERY_DESTROYED] = {"destroyed", {ARGUMENT_SHIPS}},
    [QUERY_ESCAPED] = {"escaped", {ARGUMENT_SHIPS}},
    [QUERY_SURRENDERED] = {"surrendered", {ARGUMENT_SHIPS}},
    [QUERY_TOWED] = {"towed", {ARGUMENT_SHIPS}},
    [QUERY_HIDDEN] = {"hidden", {ARGUMENT_SHIPS}},
    [QUERY_SEEN] = {"seen", {ARGUMENT_SHIPS}},
    [QUERY_BEATEN_BY] = {"beaten_by", {ARGUMENT_SHIPS, ARGUMENT_SHIPS}},
    [QUERY_KILLS] = {"kills", {ARGUMENT_SHIPS}},
    [QUERY_HULL] = {"hull", {ARGUMENT_SHIPS}},
    [QUERY_SYSTEM] = {"system", {ARGUMENT_SHIPS, ARGUMENT_SYSTEM}},
    [QUERY_PART] = {"part", {ARGUMENT_SHIPS, ARGUMENT_PART}},
    [QUERY_MORALE] = {"morale", {ARGUMENT_SHIPS}},
    [QUERY_DISTANCE] = {"distance", {ARGUMENT_SHIPS, ARGUMENT_SHIPS}},
};

Query query_find(const char *name)
{
    for (Query query = 0; query < QUERY_COUNT; query++) {
        if (text_equal(QUERIES[query].name, name)) {
            return query;
        }
    }
    return QUERY_UNKNOWN;
}

uint32_t query_argument_count(Query query)
{
    const QueryArgument *arguments = QUERIES[query].arguments;
    return arguments[0] == ARGUMENT_NONE ? 0 : arguments[1] == ARGUMENT_NONE ? 1 : 2;
}
