#include "content/formats/formats.h"

#include "ai/definitions.h"
#include "content/json/suggestion.h"

static const Property DIFFICULTY[] = {
    FILE_PROPERTIES,
    {TEXT("name", DifficultyDef, title), .preset_note = "the file's name",
     .help = "Players see this name."},
    {TEXT("description", DifficultyDef, description), .local = true,
     .help = "This text is shown beside the choice."},
    {NUMBER("aim_error", DifficultyDef, aim_error), .range = {0, 10}, .preset = {1},
     .help = "Each enemy pilot's aim error is multiplied by this."},
    {NUMBER("reaction", DifficultyDef, reaction), .range = {0, 10}, .preset = {1},
     .help = "Each enemy pilot's reaction time is multiplied by this."},
    {NUMBER("skill", DifficultyDef, skill), .range = {-1, 1},
     .help = "This is added to each enemy pilot's flying and shields skills."},
    {NUMBER("nerve", DifficultyDef, nerve), .range = {-1, 1},
     .help = "This is added to each enemy pilot's nerve."},
    {NUMBER("damage", DifficultyDef, damage), .range = {0, 10}, .preset = {1},
     .help =
         "The damage that a player takes is multiplied by this, unless another player deals it."},
    {INTEGER("attackers", DifficultyDef, attackers), .range = {1, 1000}, .preset = {4},
     .help = "At most this many enemies attack one player at once."},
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
    .summary =
        "How a level of difficulty changes the pilots who fly against a person, and the "
        "damage that a person takes. The files are very_easy, easy, normal, hard and very_hard.",
    .table = {TABLE(DifficultyDef, DIFFICULTY), .finish = finish_difficulty},
    .definition_size = sizeof(DifficultyDef),
};
