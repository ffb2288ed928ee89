#include "content/formats/formats.h"

#include "ai/definitions.h"

static const Property WEIGHT = {ITEM(PROPERTY_NUMBER, double), .range = {0, 1e6},
                                .help = "The pattern is chosen in proportion to this weight."};

static const Property BAND = {
    ITEM(PROPERTY_KEYED, double[PATTERN_COUNT]), NAMES(PATTERN_NAMES), .item = &WEIGHT,
    .help = "Each movement pattern has a weight, and at least one must be above 0."};

static const Property MORALE[] = {
    {NUMBER("hull_lost", MoraleDef, hull_lost), .range = {0, 1}, .preset = {0.3},
     .help = "Morale falls by this for losing a whole hull. Shields count a tenth as much."},
    {NUMBER("hull_dealt", MoraleDef, hull_dealt), .range = {0, 1}, .preset = {0.12},
     .help = "Morale rises by this for dealing a whole hull's worth of damage."},
    {NUMBER("part_lost", MoraleDef, part_lost), .range = {0, 1}, .preset = {0.06},
     .help = "Morale falls by this when a piece of a small ship comes off. A big ship feels a "
             "quarter as much."},
    {NUMBER("kill", MoraleDef, kill), .range = {0, 1}, .preset = {0.08},
     .help = "Morale rises by this for a kill."},
    {NUMBER("friends_lost", MoraleDef, friends_lost), .range = {0, 1}, .preset = {0.3},
     .help = "Morale falls by this for seeing all the nearby friends destroyed."},
    {NUMBER("enemies_lost", MoraleDef, enemies_lost), .range = {0, 1}, .preset = {0.22},
     .help = "Morale rises by this for seeing all the nearby enemies destroyed."},
    {NUMBER("wingman_lost", MoraleDef, wingman_lost), .range = {0, 1}, .preset = {0.08},
     .help = "Morale falls by this when a ship of the wing is lost."},
    {NUMBER("leader_lost", MoraleDef, leader_lost), .range = {0, 1}, .preset = {0.3},
     .help = "Morale falls by this when the wing's leader is lost."},
    {NUMBER("flagship_lost", MoraleDef, flagship_lost), .range = {0, 1}, .preset = {0.32},
     .help = "Morale falls by this when the team's strongest big ship is lost. It rises by half as "
             "much when the enemy's is."},
    {NUMBER("reinforced", MoraleDef, reinforced), .range = {0, 1}, .preset = {0.9},
     .help = "Overwhelming reinforcements bring morale this share of the way back to confidence."},
    {NUMBER("outnumbered", MoraleDef, outnumbered), .range = {0, 1}, .preset = {0.38},
     .help = "Hopeless odds lower morale by this much, over time."},
    {NUMBER("outnumbering", MoraleDef, outnumbering), .range = {0, 1}, .preset = {0.3},
     .help = "Overwhelming odds in the pilot's favour raise morale by this much, over time."},
};

static const PropertyTable MORALE_TABLE = {TABLE(MoraleDef, MORALE)};

static const Property TACTICS[] = {
    FILE_PROPERTIES,
    {KEYED("weights", TacticsTable, weights, BAND_NAMES, BAND), .required = true,
     .help = "Every band of morale has its own weights for the movement patterns."},
    {NUMBERS("seconds", TacticsTable, seconds), .range = {0.1, 600}, .preset = {3, 7}, .unit = "s",
     .help = "A pilot keeps to one pattern for a time between these two."},
    {NUMBER("rout_time", TacticsTable, rout_time), .range = {1, 3600}, .preset = {30}, .unit = "s",
     .help =
         "After being broken for this long, a pilot jumps out, surrenders or makes a last stand."},
    {NUMBER("intercept_speed", TacticsTable, intercept_speed), .range = {0, 1e6}, .unit = "m/s",
     .help = "A small ship whose top speed is at least this is an interceptor, and goes for "
             "torpedoes and bombers first. With 0, none is."},
    {OBJECT("morale", TacticsTable, morale, MORALE_TABLE),
     .help = "These keys set how far each event moves the morale of a pilot of average nerve."},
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
