// The part of ui/skirmish.h that saves one as a scenario file, for a person to edit.
#include "ui/skirmish.h"

#include <ctype.h>

#include "content/json/json_writer.h"

enum {
    LONGEST_FILE_STEM = 40
};

static void write_sky(JsonWriter *writer, const ScenarioSky *sky)
{
    json_begin_object(writer, "sky", LAYOUT_ONE_LINE);
    json_write_number(writer, "seed", sky->seed);
    json_begin_array(writer, "nebula", LAYOUT_ONE_LINE);
    json_write_numbers(writer, NULL, sky->nebula[0], 3);
    json_write_numbers(writer, NULL, sky->nebula[1], 3);
    json_end(writer);
    json_write_vector(writer, "sun", sky->sun);
    json_begin_object(writer, "planet", LAYOUT_ONE_LINE);
    json_write_number(writer, "size", sky->planet.size);
    json_write_vector(writer, "direction", sky->planet.direction);
    json_write_numbers(writer, "colour", sky->planet.colour, 3);
    json_write_numbers(writer, "atmosphere", sky->planet.atmosphere, 3);
    json_write_boolean(writer, "rings", sky->planet.rings);
    json_end(writer);
    json_end(writer);
}

// Only the keys that a skirmish sets, so that the file is a good one to start editing from.
static void write_entry(JsonWriter *writer, const ScenarioShip *entry)
{
    json_begin_object(writer, NULL, LAYOUT_ONE_LINE);
    json_write_text(writer, "id", entry->id);
    json_write_text(writer, "class", entry->class_name);
    json_write_text(writer, "team", entry->team);
    json_write_text(writer, "pilot", entry->pilot);
    json_write_vector(writer, "position", entry->position);
    if (entry->count > 1) {
        json_write_number(writer, "count", entry->count);
    }
    if (entry->scatter > 0) {
        json_write_number(writer, "scatter", entry->scatter);
    }
    Quat turn = entry->orientation;
    if (turn.y != 0) {
        json_write_numbers(writer, "orientation", (double[]){turn.x, turn.y, turn.z, turn.w}, 4);
    }
    if (dvec3_length_squared(entry->spin) > 0) {
        json_write_vector(writer, "spin", entry->spin);
    }
    json_end(writer);
}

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

bool skirmish_save(const Skirmish *skirmish, const Content *content, char path[PATH_SIZE],
                   Error *error)
{
    Scenario scenario = skirmish_scenario(skirmish, &content->definitions->catalogue);
    JsonWriter writer = {0};
    json_begin_object(&writer, NULL, LAYOUT_LINES);
    json_write_number(&writer, "format", 1);
    json_write_text(&writer, "name", scenario.title);
    write_sky(&writer, &scenario.sky);
    json_begin_array(&writer, "ships", LAYOUT_LINES);
    for (uint32_t i = 0; i < scenario.ship_count; i++) {
        write_entry(&writer, &scenario.ships[i]);
    }
    json_end(&writer);
    json_end(&writer);
    bool saved = choose_path(content, skirmish->title, path, error) &&
                 file_write(path, writer.text.data, writer.text.size, error);
    bytes_free(&writer.text);
    scenario_free(&scenario);
    return saved;
}
