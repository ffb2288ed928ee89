#include "game/career/career_file.h"

#define FORMAT_KEY "format"

// clang-format off
#define COUNT(key, Type, member) INTEGER(key, Type, member), .range = {0, CAREER_MOST_COUNT}
#define PILOT_PROPERTIES(Type, pilot) \
    {TEXT("callsign", Type, pilot person.callsign), .required = true}, \
    {TEXT("name", Type, pilot person.name)}, \
    {TEXT("temper", Type, pilot person.temper)}, \
    {NUMBER("pitch", Type, pilot person.pitch), .range = {0, 400}}, \
    {NUMBER("experience", Type, pilot person.experience), .range = {0, 1}}, \
    {NUMBER("strain", Type, pilot strain), .range = {0, 1}}, \
    {COUNT("missions", Type, pilot missions)}, \
    {COUNT("kills", Type, pilot kills)}, \
    {COUNT("ejections", Type, pilot ejections)}, \
    {TEXT("about", Type, pilot person.about)}
// clang-format on

static const Property PILOT[] = {PILOT_PROPERTIES(SquadronPilot, )};
static const PropertyTable PILOT_TABLE = {TABLE(SquadronPilot, PILOT)};
static const Property PILOT_ITEM = {ITEM(PROPERTY_OBJECT, SquadronPilot), .table = &PILOT_TABLE};

static const Property FALLEN[] = {
    PILOT_PROPERTIES(FallenPilot, pilot.),
    {TEXT("mission", FallenPilot, mission)},
    {TEXT("lost_to", FallenPilot, lost_to)},
};
static const PropertyTable FALLEN_TABLE = {TABLE(FallenPilot, FALLEN)};
static const Property FALLEN_ITEM = {ITEM(PROPERTY_OBJECT, FallenPilot), .table = &FALLEN_TABLE};
static const Property MISSION_ITEM = {ITEM(PROPERTY_TEXT, MissionName)};

static const Property SQUADRON[] = {
    {TEXT("campaign", Squadron, campaign), .required = true},
    {LIST("won", Squadron, won, won_count, MISSION_ITEM), .range = {0, SQUADRON_MOST_MISSIONS}},
    {ROW("pilots", Squadron, pilots, pilot_count, PILOT_ITEM), .range = {0, SQUADRON_MOST_ACTIVE}},
    {LIST("fallen", Squadron, fallen, fallen_count, FALLEN_ITEM),
     .range = {0, SQUADRON_MOST_FALLEN}},
};

// Pilots are known by their callsigns.
static void finish_squadron(ReadContext *reading, const JsonValue *object, void *record, bool sound)
{
    const Squadron *squadron = record;
    for (uint32_t i = 0; sound && i < squadron->pilot_count; i++) {
        const char *callsign = squadron->pilots[i].person.callsign;
        if (squadron_find(squadron, callsign) != &squadron->pilots[i]) {
            read_context_error(reading, &json_member(object, "pilots")->items[i],
                               "another pilot is already called \"%s\"", callsign);
        }
    }
}

static const PropertyTable SQUADRON_TABLE = {TABLE(Squadron, SQUADRON), .finish = finish_squadron};
static const Property SQUADRON_ITEM = {ITEM(PROPERTY_OBJECT, Squadron), .table = &SQUADRON_TABLE};

static const Property CLASS_KILLS[] = {
    {TEXT("class", ClassKills, title)},
    {COUNT("count", ClassKills, count)},
};
static const PropertyTable CLASS_KILLS_TABLE = {TABLE(ClassKills, CLASS_KILLS), .one_line = true};
static const Property CLASS_KILLS_ITEM = {ITEM(PROPERTY_OBJECT, ClassKills),
                                          .table = &CLASS_KILLS_TABLE};

static const Property RECORD[] = {
    {UNSTORED(PROPERTY_INTEGER, FORMAT_KEY, uint32_t), .range = {1, CAREER_FORMAT}},
    {COUNT("flights", ServiceRecord, flights)},
    {COUNT("seconds", ServiceRecord, figures.seconds)},
    {COUNT("kills", ServiceRecord, figures.kills)},
    {COUNT("parts_shot_off", ServiceRecord, figures.parts_shot_off)},
    {COUNT("shots", ServiceRecord, figures.shots)},
    {COUNT("hits", ServiceRecord, figures.hits)},
    {COUNT("ships_lost", ServiceRecord, figures.ships_lost)},
    {COUNT("ejections", ServiceRecord, figures.ejections)},
    {ROW("kills_by_class", ServiceRecord, kills, class_count, CLASS_KILLS_ITEM),
     .range = {0, CAREER_MOST_CLASSES}},
    {LIST("squadrons", ServiceRecord, squadrons, squadron_count, SQUADRON_ITEM),
     .range = {0, CAREER_MOST_SQUADRONS}},
};

static bool write_format(JsonWriter *writer, const Property *property, const void *record)
{
    (void)record;
    if (property == RECORD) {
        json_write_number(writer, FORMAT_KEY, CAREER_FORMAT);
    }
    return property == RECORD;
}

static const PropertyTable RECORD_TABLE = {TABLE(ServiceRecord, RECORD), .write = write_format};

void career_file_free_record(ServiceRecord *record)
{
    properties_free(&RECORD_TABLE, record);
    *record = (ServiceRecord){0};
}

// A key with a fault anywhere in it is passed over whole, since half a list of pilots would pass
// for a squadron that had lost the rest.
static void read_member(ReadContext *reading, const JsonValue *root, const JsonValue *member,
                        ServiceRecord *record)
{
    JsonValue alone = *root;
    alone.items = (JsonValue *)member;
    alone.count = 1;
    ServiceRecord trial = {0};
    if (saved_file_read_known_keys(reading, &RECORD_TABLE, &alone, &trial)) {
        saved_file_read_known_keys(reading, &RECORD_TABLE, &alone, record);
    }
    career_file_free_record(&trial);
}

static void read_record(ReadContext *reading, const JsonValue *root, void *record)
{
    const JsonValue *format = json_member(root, FORMAT_KEY);
    if (root->type != JSON_OBJECT) {
        read_context_error(reading, root, "must be an object");
    } else if (format && format->type == JSON_NUMBER && format->number > CAREER_FORMAT) {
        read_context_error(reading, format, "was written by a newer version of the game");
    } else {
        for (uint32_t i = 0; i < root->count; i++) {
            read_member(reading, root, &root->items[i], record);
        }
    }
}

static void write_record(JsonWriter *writer, const void *record)
{
    properties_write(writer, NULL, &RECORD_TABLE, record);
}

SavedSection career_file_section(ServiceRecord *record)
{
    return (SavedSection){.read = read_record, .write = write_record, .record = record};
}
