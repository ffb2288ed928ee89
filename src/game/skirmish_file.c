// The part of game/skirmish.h that saves one as a scenario file, for a person to edit.
#include "game/skirmish.h"

#include <ctype.h>

#include "content/scenario_writer.h"

enum {
    LONGEST_FILE_STEM = 40
};

// The title is the player's text, so only its plain letters and digits reach the file's name.
static void stem_of(const char *title, char stem[NAME_SIZE])
{
    size_t length = 0;
    for (const char *letter = title; *letter && length < LONGEST_FILE_STEM; letter++) {
        unsigned char code = (unsigned char)*letter;
        if (code < 0x80 && isalnum(code)) {
            stem[length++] = (char)tolower(code);
        } else if (length > 0 && stem[length - 1] != '_') {
            stem[length++] = '_';
        }
    }
    length -= length > 0 && stem[length - 1] == '_';
    stem[length] = '\0';
    if (length == 0) {
        text_copy(stem, NAME_SIZE, "skirmish");
    }
}

static bool choose_path(const Content *content, const char *title, char path[PATH_SIZE],
                        Error *error)
{
    char folder[PATH_SIZE];
    if (!bundle_mod_folder(path, error)) {
        return false;
    }
    text_format(folder, sizeof folder, "%s/%s", path, SOURCE_FOLDERS[SOURCE_SCENARIO]);
    char stem[NAME_SIZE];
    char name[NAME_SIZE];
    stem_of(title, stem);
    text_copy(name, sizeof name, stem);
    for (int number = 2;; number++) {
        text_format(path, PATH_SIZE, "%s/%s.json", folder, name);
        if (!file_exists(path) && !bundle_find(&content->bundle, SOURCE_SCENARIO, name)) {
            return folder_create(folder, error);
        }
        text_format(name, sizeof name, "%s_%d", stem, number);
    }
}

bool skirmish_save(const Skirmish *skirmish, const Content *content, const Loadouts *loadouts,
                   char path[PATH_SIZE], Error *error)
{
    Scenario scenario = skirmish_equipped(skirmish, content, loadouts);
    JsonWriter writer = {0};
    scenario_write(&writer, &scenario);
    bool saved = choose_path(content, skirmish->title, path, error) &&
                 file_write(path, writer.text.data, writer.text.size, error);
    bytes_free(&writer.text);
    scenario_free(&scenario);
    return saved;
}
