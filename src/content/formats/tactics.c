#include "content/formats/formats.h"

#include "ai/definitions.h"

static const Property WEIGHT = {ITEM(PROPERTY_NUMBER, double), .range = {0, 1e6},
                                .help = "How likely the pattern is, against the others."};

static const Property BAND = {ITEM(PROPERTY_KEYED, double[PATTERN_COUNT]), NAMES(PATTERN_NAMES),
                              .item = &WEIGHT,
                              .help = "A weight for each movement pattern, one at least above 0."};

static const Property MORALE[] = {
    {NUMBER("hull_lost", MoraleDef, hull_lost), .range = {0, 1}, .preset = {0.3},
     .help = "For losing a whole hull. Shields count a tenth as much."},
    {NUMBER("hull_dealt", MoraleDef, hull_dealt), .range = {0, 1}, .preset = {0.12},
     .help = "For destroying a whole hull of the enemy's."},
    {NUMBER("kill", MoraleDef, kill), .range = {0, 1}, .preset = {0.08},
     .help = "For making a kill."},
    {NUMBER("friends_lost", MoraleDef, friends_lost), .range = {0, 1}, .preset = {0.3},
     .help = "For seeing all the friends near by destroyed."},
    {NUMBER("enemies_lost", MoraleDef, enemies_lost), .range = {0, 1}, .preset = {0.22},
     .help = "For seeing all the enemies near by destroyed."},
    {NUMBER("wingman_lost", MoraleDef, wingman_lost), .range = {0, 1}, .preset = {0.08},
     .help = "For losing a ship of the wing."},
    {NUMBER("leader_lost", MoraleDef, leader_lost), .range = {0, 1}, .preset = {0.3},
     .help = "For losing the wing's leader."},
    {NUMBER("flagship_lost", MoraleDef, flagship_lost), .range = {0, 1}, .preset = {0.32},
     .help = "For losing the team's strongest big ship. Beating the enemy's gives half."},
    {NUMBER("reinforced", MoraleDef, reinforced), .range = {0, 1}, .preset = {0.9},
     .help = "The share of the way to confidence that overwhelming help brings."},
    {NUMBER("outnumbered", MoraleDef, outnumbered), .range = {0, 1}, .preset = {0.38},
     .help = "How far hopeless odds lower morale, in time."},
    {NUMBER("outnumbering", MoraleDef, outnumbering), .range = {0, 1}, .preset = {0.3},
     .help = "How far overwhelming odds raise it."},
};

static const PropertyTable MORALE_TABLE = {TABLE(MoraleDef, MORALE)};

static const Property TACTICS[] = {
    FILE_PROPERTIES,
    {KEYED("weights", TacticsTable, weights, BAND_NAMES, BAND), .required = true,
     .help = "A row for every band of morale."},
    {NUMBERS("seconds", TacticsTable, seconds), .range = {0.1, 600}, .preset = {3, 7}, .unit = "s",
     .help = "The shortest and the longest that one choice is held."},
    {NUMBER("rout_time", TacticsTable, rout_time), .range = {1, 3600}, .preset = {30}, .unit = "s",
     .help = "How long a pilot stays broken before the rout ends."},
    {OBJECT("morale", TacticsTable, morale, MORALE_TABLE),
     .help = "How far each thing moves the morale of a pilot of middling nerve."},
};

static void finish_tactics(ReadContext *reading, const JsonValue *object, void *record, bool sound)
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
            read_context_error(reading, json_member_or_self(weights, BAND_NAMES[band]),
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
