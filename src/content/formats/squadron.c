#include "content/formats/formats.h"

#include "match/crew/crew_def.h"

// clang-format off
#define PITCH(Type) \
    NUMBER("pitch", Type, pitch), .range = {0, 400}, .unit = "Hz", \
    .help = "The pilot speaks at this pitch. With 0 it follows from the voice and the callsign."
#define EXPERIENCE(Type) \
    NUMBER("experience", Type, experience), .range = {0, 1}, \
    .help = "At 0 the pilot flies as the file in pilots/ says. Towards 1, aim, reactions, flying " \
            "and nerve all become an ace's."
#define CALLSIGN(Type) \
    TEXT("callsign", Type, callsign), .required = true, \
    .help = "The HUD and the radio call the pilot this."
// clang-format on

static const Property CREW_MEMBER[] = {
    {CALLSIGN(CrewMember)},
    {TEXT("name", CrewMember, name), .help = "The debriefing gives this full name."},
    {REFERENCE("pilot", CrewMember, pilot, SOURCE_PILOT), .preset_note = "the entry's",
     .help = "The pilot has the skill and temper of this file."},
    {REFERENCE("voice", CrewMember, voice, SOURCE_RADIO), .preset_note = "that file's",
     .help = "The pilot's radio lines come from this file."},
    {EXPERIENCE(CrewMember)},
    {NUMBER("morale", CrewMember, morale), .range = {0, 1}, .preset = {-1},
     .preset_note = "the entry's", .help = "The pilot starts with this morale."},
    {PITCH(CrewMember)},
    {FLAG("ejects", CrewMember, ejects), .preset = {1},
     .help = "If false, the pilot has no escape pod. Only fighters and bombers carry one."},
};

static void check_callsign(ReadContext *reading, const JsonValue *object, const char *callsign)
{
    if (json_member(object, "callsign") && callsign[0] == '\0' && reading->error_count == 0) {
        read_context_error(reading, json_member(object, "callsign"), "must not be empty");
    }
}

static void finish_member(ReadContext *reading, const JsonValue *object, void *record, bool sound)
{
    (void)sound;
    check_callsign(reading, object, ((const CrewMember *)record)->callsign);
}

static const PropertyTable CREW_MEMBER_TABLE = {TABLE(CrewMember, CREW_MEMBER),
                                                .finish = finish_member, .omits_defaults = true,
                                                .one_line = true};
const Property CREW_MEMBER_ITEM = {ITEM(PROPERTY_OBJECT, CrewMember), .table = &CREW_MEMBER_TABLE};

static const Property RECRUIT[] = {
    {CALLSIGN(Recruit)},
    {TEXT("name", Recruit, name), .required = true, .help = "This is the pilot's full name."},
    {REFERENCE("temper", Recruit, temper, SOURCE_PILOT), .required = true,
     .help = "The pilot has the skill, the nerve and the voice of this file in pilots/."},
    {TEXT("about", Recruit, about), .help = "The squadron screen tells this about the pilot."},
    {EXPERIENCE(Recruit)},
    {PITCH(Recruit)},
};

static void finish_recruit(ReadContext *reading, const JsonValue *object, void *record, bool sound)
{
    (void)sound;
    check_callsign(reading, object, ((const Recruit *)record)->callsign);
}

static const PropertyTable RECRUIT_TABLE = {TABLE(Recruit, RECRUIT), .finish = finish_recruit};
static const Property RECRUIT_ITEM = {ITEM(PROPERTY_OBJECT, Recruit), .table = &RECRUIT_TABLE};

static const Property RANK[] = {
    {TEXT("title", Rank, title), .required = true, .help = "The career page shows this title."},
    {INTEGER("points", Rank, points), .range = {0, 1000000},
     .help = "A player holds the rank from this many points."},
};
static const PropertyTable RANK_TABLE = {TABLE(Rank, RANK)};
static const Property RANK_ITEM = {ITEM(PROPERTY_OBJECT, Rank), .table = &RANK_TABLE};

static const Property STAND_IN = {ITEM(PROPERTY_TEXT, char[CALLSIGN_SIZE]), .required = true};
static const Property VOICE = {ITEM(PROPERTY_REFERENCE, char[NAME_SIZE]),
                               .refers_to = SOURCE_RADIO};

static const Property SQUADRON[] = {
    FILE_PROPERTIES,
    {TEXT("name", SquadronDef, title), .local = true, .preset_note = "the file's name",
     .help = "Players see this name."},
    {TEXT("campaign", SquadronDef, campaign), .local = true,
     .help = "The squadron flies in the campaign of this name. A campaign that no file names has "
             "the squadron \"" DEFAULT_SQUADRON "\"."},
    {INTEGER("size", SquadronDef, size), .local = true, .range = {1, SQUADRON_MOST_ACTIVE},
     .preset = {8}, .help = "This many pilots serve at a time."},
    {ROW("pilots", SquadronDef, pilots, pilot_count, RECRUIT_ITEM), .local = true,
     .range = {0, SQUADRON_MOST_PILOTS},
     .help = "The first of these found the squadron, and the rest replace the dead, in order."},
    {ROW("stand_ins", SquadronDef, stand_ins, stand_in_count, STAND_IN),
     .range = {0, CREW_MOST_MEMBERS},
     .help = "Wingmen whom nobody has named take these callsigns. Only those of \"" DEFAULT_SQUADRON
             "\" are used."},
    {ROW("stand_in_voices", SquadronDef, voices, voice_count, VOICE),
     .range = {0, SQUADRON_MOST_TEMPERS}, .help = "The stand-ins take these voices in turn."},
    {ROW("ranks", SquadronDef, ranks, rank_count, RANK_ITEM), .local = true,
     .range = {0, SQUADRON_MOST_RANKS},
     .help = "The player rises through these, the lowest first. Only those of \"" DEFAULT_SQUADRON
             "\" are used."},
};

static void check_lists(ReadContext *reading, const JsonValue *object, const SquadronDef *squadron)
{
    for (uint32_t i = 1; i < squadron->pilot_count; i++) {
        for (uint32_t earlier = 0; earlier < i; earlier++) {
            if (text_equal(squadron->pilots[i].callsign, squadron->pilots[earlier].callsign)) {
                read_context_error(reading, &json_member(object, "pilots")->items[i],
                                   "another pilot is already called \"%s\"",
                                   squadron->pilots[i].callsign);
            }
        }
    }
    for (uint32_t i = 1; i < squadron->rank_count; i++) {
        if (squadron->ranks[i].points <= squadron->ranks[i - 1].points) {
            read_context_error(reading, &json_member(object, "ranks")->items[i],
                               "a rank must take more points than the one before it");
        }
    }
}

static void finish_squadron(ReadContext *reading, const JsonValue *object, void *record, bool sound)
{
    SquadronDef *squadron = record;
    format_set_names(reading, squadron->name, squadron->title);
    if (sound) {
        check_lists(reading, object, squadron);
    }
}

const Format SQUADRON_FORMAT = {
    .summary = "The named pilots who fly with the player.",
    .table = {TABLE(SquadronDef, SQUADRON), .finish = finish_squadron},
    .definition_size = sizeof(SquadronDef),
};
