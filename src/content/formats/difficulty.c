#include "content/formats/formats.h"

#include "ai/definitions.h"
#include "content/json/suggestion.h"

static const Property DIFFICULTY[] = {
    FILE_PROPERTIES,
    {TEXT("name", DifficultyDef, title), .preset_note = "the file's name",
     .help = "What players see."},
    {TEXT("description", DifficultyDef, description), .help = "Shown beside the choice."},
    {NUMBER("aim_error", DifficultyDef, aim_error), .range = {0, 10}, .preset = {1},
     .help = "Multiplies the pilot's."},
    {NUMBER("reaction", DifficultyDef, reaction), .range = {0, 10}, .preset = {1},
     .help = "Multiplies the pilot's."},
    {NUMBER("skill", DifficultyDef, skill), .range = {-1, 1},
     .help = "Added to the pilot's flying and shields."},
    {NUMBER("nerve", DifficultyDef, nerve), .range = {-1, 1}, .help = "Added to the pilot's."},
    {INTEGER("attackers", DifficultyDef, attackers), .range = {1, 1000}, .preset = {4},
     .help = "How many may attack one person at once."},
};

static void finish_difficulty(ReadContext *reading, const JsonValue *object, void *record,
                              bool sound)
{
    (void)sound;
    format_set_names(reading, NULL, ((DifficultyDef *)record)->title);
    if (text_find(DIFFICULTY_NAMES, DIFFICULTY_COUNT, reading->name) < 0) {
        Suggestion suggestion = {.mistake = reading->name};
        suggestion_consider_all(&suggestion, DIFFICULTY_NAMES, DIFFICULTY_COUNT);
        read_context_error(reading, object, "the file's name is not that of a difficulty%s",
                           suggestion_text(&suggestion));
    }
}

const Format DIFFICULTY_FORMAT = {
    .summary = "How a level of difficulty changes the pilots who fly against a person. The files "
               "are very_easy, easy, normal, hard and very_hard.",
    .table = {TABLE(DifficultyDef, DIFFICULTY), .finish = finish_difficulty},
    .definition_size = sizeof(DifficultyDef),
};
