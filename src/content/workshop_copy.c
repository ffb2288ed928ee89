#include "content/workshop.h"

#include <string.h>

#include "content/file_names.h"
#include "content/json/json_writer.h"
#include "core/assert.h"
#include "core/paths.h"

static bool is_taken(const Content *content, const char *folder, const char *name,
                     char path[PATH_SIZE])
{
    text_format(path, PATH_SIZE, "%s/%s.json", folder, name);
    return bundle_find(&content->bundle, SOURCE_SHIP, name) || file_stamp(path) != 0;
}

static bool choose_name(const Content *content, const char *ship, const char *wanted_name,
                        const char *folder, char name[NAME_SIZE], char path[PATH_SIZE],
                        Error *error)
{
    if (!wanted_name) {
        char stem[SOURCE_STEM_SIZE];
        text_format(stem, sizeof stem, "%s%s", strncmp(ship, "my_", 3) == 0 ? "" : "my_", ship);
        text_copy(name, NAME_SIZE, stem);
        for (unsigned number = 2; is_taken(content, folder, name, path); number++) {
            text_format(name, NAME_SIZE, "%s_%u", stem, number);
        }
        return true;
    }
    char file_name[2 * NAME_SIZE];
    text_format(file_name, sizeof file_name, "%s%s", wanted_name,
                file_name_is_data(wanted_name) ? "" : ".json");
    if (!file_name_is_data(file_name) || !source_name_of(file_name, name) ||
        path_has_folder(wanted_name)) {
        return FAIL(error,
                    "a ship's name is that of a file: 1 to %d bytes of printable text, with no "
                    "slash, that does not start with . ~ or #",
                    NAME_SIZE - 1);
    }
    return !is_taken(content, folder, name, path) ||
           FAIL(error, "there is already a ship called \"%s\"", name);
}

// "my_scout" becomes "My scout".
static void title_from_name(const char *name, char title[NAME_SIZE])
{
    text_copy(title, NAME_SIZE, name);
    for (char *letter = strchr(title, '_'); letter; letter = strchr(letter, '_')) {
        *letter = ' ';
    }
    if (title[0] >= 'a' && title[0] <= 'z') {
        title[0] = (char)(title[0] - 'a' + 'A');
    }
}

static void write_schema_address(JsonWriter *writer)
{
    char data[PATH_SIZE];
    char address[PATH_SIZE];
    Error error;
    if (paths_shipped("data", data, &error) && system_is_absolute(data) &&
        text_format(address, sizeof address, "file:///%s/schemas/ship.schema.json",
                    data + (data[0] == '/'))) {
        json_write_text(writer, "$schema", address);
    }
}

static void write_copy(JsonWriter *writer, const JsonValue *original, const char *name)
{
    static const char *const replaced[] = {"$schema", "extends", "name", "prop"};
    char title[NAME_SIZE];
    title_from_name(name, title);
    json_begin_object(writer, NULL, LAYOUT_LINES);
    write_schema_address(writer);
    json_write_text(writer, "name", title);
    for (uint32_t i = 0; i < original->count; i++) {
        const JsonValue *member = &original->items[i];
        if (text_find(replaced, COUNT_OF(replaced), member->key) < 0) {
            json_write_value(writer, member->key, member);
        }
    }
    json_end(writer);
}

bool workshop_copy_ship(const Content *content, const char *ship, const char *wanted_name,
                        char name[NAME_SIZE], char path[PATH_SIZE], Error *error)
{
    char mods[PATH_SIZE];
    char folder[PATH_SIZE - 2 * NAME_SIZE];
    if (content_find_class(content, ship, error) == NO_CLASS || !bundle_mod_folder(mods, error)) {
        return false;
    }
    if (!text_format(folder, sizeof folder, "%s/%s", mods, SOURCE_FOLDERS[SOURCE_SHIP])) {
        return FAIL(error, "the path of the mod folder is too long");
    }
    if (!choose_name(content, ship, wanted_name, folder, name, path, error) ||
        !folder_create(folder, error)) {
        return false;
    }
    JsonWriter writer = {0};
    write_copy(&writer, content_json(content, SOURCE_SHIP, ship), name);
    bool written = file_write(path, writer.text.data, writer.text.size, error);
    bytes_free(&writer.text);
    return written;
}
