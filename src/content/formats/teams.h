// The names of a scenario's teams. Letter case and spare spaces make no difference in a file, and
// this is where they are taken out, so that the match can compare names byte for byte.
#pragma once

#include "content/json/read_context.h"
#include "match/scenario.h"

// A name's characters in lower case, with one space between words and none around them.
typedef struct FoldedName {
    uint32_t letters[NAME_SIZE]; // ended by a zero
    size_t length;
} FoldedName;

FoldedName teams_fold_name(const char *name);

// Spells each team, wherever the scenario names it, as its first ship does.
void teams_unify(Scenario *scenario);

// Then warns of each team whose name is one typing mistake away from another's, as "bleu" is from
// "blue", but "red2" is not from "red1". `entries` is the JSON of the ships.
void teams_review(ReadContext *reading, const JsonValue *entries, const Scenario *scenario);
