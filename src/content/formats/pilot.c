#include "content/formats/formats.h"

#include "ai/definitions.h"
#include "match/scenario.h"

const char *const BUILT_IN_PILOTS[] = {PILOT_PLAYER, PILOT_NONE, PILOT_SCRIPT};

static const Property PILOT[] = {
    FILE_PROPERTIES,
    {TEXT("name", PilotProfile, title), .preset_note = "the file's name",
     .help = "Players see this name."},
    {TEXT("description", PilotProfile, description), .local = true,
     .help = "The squadron screen says this of a pilot who has this file as a temper."},
    {REFERENCE("voice", PilotProfile, voice, SOURCE_RADIO), .preset_text = DEFAULT_VOICE,
     .help = "The pilot's radio lines come from this file."},
    {NUMBER("aim_error", PilotProfile, aim_error), .range = {0, 45}, .preset = {1.5},
     .unit = "degrees", .help = "The pilot's aim wanders by about this angle."},
    {NUMBER("reaction", PilotProfile, reaction), .range = {0, 5}, .preset = {0.5}, .unit = "s",
     .help = "The pilot takes this long to notice a change."},
    {NUMBER("flying", PilotProfile, flying), .range = {0, 1}, .preset = {0.5},
     .help = "The higher this is, the better the pilot uses the stick, the throttle, boost and "
             "decoys."},
    {NUMBER("shields", PilotProfile, shields), .range = {0, 1}, .preset = {0.5},
     .help = "The higher this is, the better the pilot uses shields, power and the pulse."},
    {NUMBER("nerve", PilotProfile, nerve), .range = {0, 1}, .preset = {0.5},
     .help = "The higher this is, the less a setback lowers the pilot's morale."},
    {NUMBER("morale", PilotProfile, morale), .range = {0, 1}, .preset = {0.7},
     .help = "The pilot starts with this morale, unless the scenario sets another."},
};

static void finish_pilot(ReadContext *reading, const JsonValue *object, void *record, bool sound)
{
    (void)sound;
    PilotProfile *profile = record;
    format_set_names(reading, profile->name, profile->title);
    read_context_imply(reading, SOURCE_RADIO, DEFAULT_VOICE);
    if (text_find(BUILT_IN_PILOTS, BUILT_IN_PILOT_COUNT, profile->name) >= 0) {
        read_context_error(reading, object,
                           "scenarios give \"%s\" a meaning of its own; rename the file",
                           profile->name);
    }
}

const Format PILOT_FORMAT = {
    .summary = "The skill and temper of an AI pilot.",
    .table = {TABLE(PilotProfile, PILOT), .finish = finish_pilot},
    .definition_size = sizeof(PilotProfile),
};
