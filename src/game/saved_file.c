#include "game/saved_file.h"

#include "core/memory.h"

enum {
    LEVELS_IN_LINES = 3 // anything deeper takes one line
};

bool saved_file_read_known_keys(ReadContext *reading, const PropertyTable *table,
                                const JsonValue *object, void *record)
{
    JsonValue known = *object;
    JsonValue *members = MEMORY_NEW(MEMORY_GAME, JsonValue, object->count);
    if (object->type == JSON_OBJECT) {
        known.items = members;
        known.count = 0;
        for (uint32_t i = 0; i < object->count; i++) {
            if (properties_find(table, object->items[i].key)) {
                members[known.count++] = object->items[i];
            }
        }
    }
    bool sound = properties_read(reading, table, &known, record);
    memory_free(members);
    return sound;
}

const JsonValue *saved_file_object_member(ReadContext *reading, const JsonValue *object,
                                          const char *key)
{
    const JsonValue *member = json_member(object, key);
    if (member && member->type != JSON_OBJECT) {
        read_context_error(reading, member, "must be an object");
        return NULL;
    }
    return member;
}

// Until the copy is safe the file must not be saved over, so a failure lets go of it.
static void keep_aside(SavedFile *file, const Bytes *contents, const char *fault, Error *error)
{
    char aside[PATH_SIZE];
    text_format(aside, sizeof aside, "%s.damaged", file->path);
    for (int number = 2; file_exists(aside); number++) {
        text_format(aside, sizeof aside, "%s.damaged-%d", file->path, number);
    }
    if (file_write(aside, contents->data, contents->size, error)) {
        error_set(error, "%s; the damaged file is kept as %s", fault, aside);
    } else {
        error_add_context(error, "%s; changes will not be saved", fault);
        saved_file_close(file);
    }
}

bool saved_file_load(SavedFile *file, const char *path, SavedReader read, void *record,
                     Error *error)
{
    *file = (SavedFile){0};
    Bytes contents = {0};
    bool exists = file_exists(path) || folder_exists(path);
    if (exists && !file_read(path, JSON_MAX_BYTES, &contents, error)) {
        bytes_free(&contents);
        error_add_context(error, "changes will not be saved");
        return false;
    }
    text_copy(file->path, sizeof file->path, path);

    Diagnostics faults = {0};
    file->found = exists ? json_parse(path, contents.data, contents.size, &faults) : NULL;
    if (file->found) {
        ReadContext reading = {.document = file->found, .diagnostics = &faults};
        read(&reading, json_root(file->found), record);
    }
    bool sound = faults.error_count == 0;
    if (!sound) {
        keep_aside(file, &contents, diagnostics_first_error(&faults), error);
    }
    diagnostics_free(&faults);
    bytes_free(&contents);
    return sound;
}

// Frees the writer's text.
static JsonDocument *parse_written(JsonWriter *writer)
{
    Diagnostics faults = {0};
    JsonDocument *document = json_parse("saved", writer->text.data, writer->text.size, &faults);
    ASSERT(document);
    diagnostics_free(&faults);
    bytes_free(&writer->text);
    return document;
}

// Writes the members of `ours`, and then those that only `found` has, at every depth.
static void write_merged_members(JsonWriter *writer, const JsonValue *ours, const JsonValue *found)
{
    for (uint32_t i = 0; i < ours->count; i++) {
        const JsonValue *member = &ours->items[i];
        if (member->type == JSON_OBJECT) {
            json_begin_object(writer, member->key,
                              writer->depth < LEVELS_IN_LINES ? LAYOUT_LINES : LAYOUT_ONE_LINE);
            write_merged_members(writer, member, json_member(found, member->key));
            json_end(writer);
        } else {
            json_write_value(writer, member->key, member);
        }
    }
    for (uint32_t i = 0; found && found->type == JSON_OBJECT && i < found->count; i++) {
        const JsonValue *member = &found->items[i];
        if (!member->repeated && !json_member(ours, member->key)) {
            json_write_value(writer, member->key, member);
        }
    }
}

static Bytes join_parts(JsonWriter *parts, size_t count, const JsonValue *found)
{
    JsonDocument **documents = MEMORY_NEW(MEMORY_GAME, JsonDocument *, count);
    JsonValue *members = NULL;
    JsonValue ours = {.type = JSON_OBJECT};
    for (size_t i = 0; i < count; i++) {
        documents[i] = parse_written(&parts[i]);
        const JsonValue *part = json_root(documents[i]);
        MEMORY_RESERVE(MEMORY_GAME, members, ours.count + part->count);
        for (uint32_t member = 0; member < part->count; member++) {
            members[ours.count++] = part->items[member];
        }
    }
    ours.items = members;

    JsonWriter writer = {0};
    json_begin_object(&writer, NULL, LAYOUT_LINES);
    write_merged_members(&writer, &ours, found);
    json_end(&writer);
    for (size_t i = 0; i < count; i++) {
        json_free(documents[i]);
    }
    memory_free(members);
    memory_free(documents);
    return writer.text;
}

bool saved_file_save(const SavedFile *file, JsonWriter *parts, size_t count, Error *error)
{
    Bytes text = join_parts(parts, count, file->found ? json_root(file->found) : NULL);
    bool saved = !*file->path || (folder_create_for(file->path, error) &&
                                  file_write(file->path, text.data, text.size, error));
    bytes_free(&text);
    return saved;
}

void saved_file_close(SavedFile *file)
{
    json_free(file->found);
    *file = (SavedFile){0};
}
