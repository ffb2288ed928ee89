#include "content/formats/formats.h"

#include "ai/definitions.h"

static const Property WEIGHT = {ITEM(PROPERTY_NUMBER, double), .range = {0, 1e6},
                                .help = "How likely the pattern is, against the others."};

static const Property BAND = {ITEM(PROPERTY_KEYED, double[PATTERN_COUNT]), NAMES(PATTERN_NAMES),
                              .item = &WEIGHT,
                              .help = "A weight for each movement pattern, one at least above 0."};

static const Property TACTICS[] = {
    FILE_PROPERTIES,
    {KEYED("weights", TacticsTable, weights, BAND_NAMES, BAND), .required = true,
     .help = "A row for every band of morale."},
    {NUMBERS("seconds", TacticsTable, seconds), .range = {0.1, 600}, .preset = {3, 7}, .unit = "s",
     .help = "The shortest and the longest that one choice is held."},
    {NUMBER("rout_time", TacticsTable, rout_time), .range = {1, 3600}, .preset = {30}, .unit = "s",
     .help = "How long a pilot stays broken before the rout ends."},
};

static void finish_tactics(Reading *reading, const JsonValue *object, void *record, bool sound)
{
    TacticsTable *table = record;
    format_set_names(reading, table->name, NULL);
    format_check_order(reading, object, "seconds", table->seconds);
    const JsonValue *weights = json_member(object, "weights");
    for (int band = 0; sound && band < BAND_COUNT; band++) {
        double total = 0;
        for (int pattern = 0; pattern < PATTERN_COUNT; pattern++) {
            total += table->weights[band][pattern];
        }
        if (total <= 0) {
            reading_error(reading, json_member_or_self(weights, BAND_NAMES[band]),
                          "the band \"%s\" needs a weight above 0", BAND_NAMES[band]);
        }
    }
}

const Format TACTICS_FORMAT = {
    .summary = "How a pilot chooses the next movement pattern. Each role has a table of its own "
               "name, and a ship may name another.",
    .table = {TABLE(TacticsTable, TACTICS), .finish = finish_tactics},
    .definition_size = sizeof(TacticsTable),
};
