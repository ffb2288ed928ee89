#include "content/formats/formats.h"

#include "ai/definitions.h"

static const Property LINE = {ITEM(PROPERTY_TEXT, char[RADIO_LINE_SIZE]), .required = true};

static const Property CUE = {
    ITEM(PROPERTY_ROW, RadioLines), .item = &LINE, .count_offset = offsetof(RadioLines, count),
    .range = {0, RADIO_MAX_LINES},
    .help = "The pilot says one of these lines, in which {self}, {other} and {friend} are names."};

static const Property RADIO[] = {
    FILE_PROPERTIES,
    {KEYED("lines", RadioVoice, cues, CUE_NAMES, CUE),
     .help = "The lines are listed by occasion. An occasion with none takes those of the voice "
             "\"" DEFAULT_VOICE "\"."},
    {NUMBER("pitch", RadioVoice, pitch), .range = {50, 400}, .preset = {140}, .unit = "Hz",
     .help = "The voice sounds at about this pitch. Each speaker's is a little different."},
    {INTEGER("pace", RadioVoice, pace), .range = {3, 20}, .preset = {8}, .unit = "syllables/s",
     .help = "The voice speaks this fast."},
};

static void finish_radio(ReadContext *reading, const JsonValue *object, void *record, bool sound)
{
    (void)object;
    (void)sound;
    format_set_names(reading, ((RadioVoice *)record)->name, NULL);
}

const Format RADIO_FORMAT = {
    .summary = "What one voice says on the radio.",
    .table = {TABLE(RadioVoice, RADIO), .finish = finish_radio},
    .definition_size = sizeof(RadioVoice),
};
