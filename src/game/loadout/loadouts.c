#include "game/loadout/loadouts.h"

#include "core/memory.h"

static const char *const KIND_KEYS[CHOICE_KIND_COUNT] = {"ships", "weapons"};

static const Property HEADER[] = {
    {UNSTORED(PROPERTY_INTEGER, "format", uint32_t), .range = {1, LOADOUTS_FORMAT}},
};
static const PropertyTable HEADER_TABLE = {TABLE(Loadouts, HEADER)};

static SavedChoice *find(const Loadouts *loadouts, ChoiceKind kind, const char *key)
{
    for (uint32_t i = 0; i < loadouts->counts[kind]; i++) {
        if (text_equal(loadouts->choices[kind][i].key, key)) {
            return &loadouts->choices[kind][i];
        }
    }
    return NULL;
}

// NULL if there is no room for another.
static SavedChoice *put(Loadouts *loadouts, ChoiceKind kind, const char *key, const char *name)
{
    SavedChoice *choice = find(loadouts, kind, key);
    if (!choice && loadouts->counts[kind] < LOADOUTS_MOST_CHOICES) {
        choice = MEMORY_APPEND(MEMORY_GAME, loadouts->choices[kind], loadouts->counts[kind]);
        *choice = (SavedChoice){0};
        text_copy(choice->key, sizeof choice->key, key);
    }
    if (choice) {
        text_copy(choice->name, sizeof choice->name, name);
    }
    return choice;
}

static void read_kind(ReadContext *reading, const JsonValue *map, Loadouts *loadouts,
                      ChoiceKind kind)
{
    for (const JsonValue *member = map->items; member < map->items + map->count; member++) {
        SavedChoice read;
        if (!member->text || !text_copy(read.name, sizeof read.name, member->text) ||
            !text_copy(read.key, sizeof read.key, member->key)) {
            read_context_error(reading, member,
                               "must be a name of at most %d bytes, under a key of at most %d",
                               NAME_SIZE - 1, LOADOUT_KEY_SIZE - 1);
        } else if (!put(loadouts, kind, read.key, read.name)) {
            read_context_error(reading, map, "there are more choices than the limit of %d",
                               LOADOUTS_MOST_CHOICES);
            return;
        }
    }
}

static void read_choices(ReadContext *reading, const JsonValue *root, void *loadouts)
{
    saved_file_read_known_keys(reading, &HEADER_TABLE, root, loadouts);
    for (ChoiceKind kind = 0; kind < CHOICE_KIND_COUNT; kind++) {
        const JsonValue *map = saved_file_object_member(reading, root, KIND_KEYS[kind]);
        if (map && map->count > 0) {
            read_kind(reading, map, loadouts, kind);
        }
    }
}

static void write_choices(JsonWriter *writer, const void *record)
{
    const Loadouts *loadouts = record;
    json_begin_object(writer, NULL, LAYOUT_LINES);
    json_write_integer(writer, HEADER->key, LOADOUTS_FORMAT);
    for (ChoiceKind kind = 0; kind < CHOICE_KIND_COUNT; kind++) {
        json_begin_object(writer, KIND_KEYS[kind], LAYOUT_LINES);
        for (uint32_t i = 0; i < loadouts->counts[kind]; i++) {
            json_write_text(writer, loadouts->choices[kind][i].key,
                            loadouts->choices[kind][i].name);
        }
        json_end(writer);
    }
    json_end(writer);
}

static SavedSection section_of(Loadouts *loadouts)
{
    return (SavedSection){.read = read_choices, .write = write_choices, .record = loadouts};
}

bool loadouts_load(Loadouts *loadouts, const char *path, Error *error)
{
    *loadouts = (Loadouts){0};
    return saved_file_load(&loadouts->file, path, section_of(loadouts), error);
}

static void add_unsaved(SavedSection stored, const void *context)
{
    const Loadouts *own = context;
    for (ChoiceKind kind = 0; kind < CHOICE_KIND_COUNT; kind++) {
        for (uint32_t i = 0; i < own->counts[kind]; i++) {
            const SavedChoice *choice = &own->choices[kind][i];
            if (choice->unsaved) {
                put(stored.record, kind, choice->key, choice->name);
            }
        }
    }
}

bool loadouts_save(Loadouts *loadouts, Error *error)
{
    Loadouts stored = {0};
    bool saved =
        saved_file_save(&loadouts->file, section_of(&stored), add_unsaved, loadouts, error);
    loadouts_free(&stored);
    for (ChoiceKind kind = 0; saved && kind < CHOICE_KIND_COUNT; kind++) {
        for (uint32_t i = 0; i < loadouts->counts[kind]; i++) {
            loadouts->choices[kind][i].unsaved = false;
        }
    }
    return saved;
}

Loadouts loadouts_hand_over(Loadouts *loadouts)
{
    Loadouts copy = {.file = saved_file_hand_over(&loadouts->file)};
    for (ChoiceKind kind = 0; kind < CHOICE_KIND_COUNT; kind++) {
        for (uint32_t i = 0; i < loadouts->counts[kind]; i++) {
            SavedChoice *choice = &loadouts->choices[kind][i];
            if (choice->unsaved) {
                *MEMORY_APPEND(MEMORY_GAME, copy.choices[kind], copy.counts[kind]) = *choice;
                choice->unsaved = false;
            }
        }
    }
    return copy;
}

void loadouts_take_back(Loadouts *loadouts, Loadouts *copy)
{
    saved_file_take_back(&loadouts->file, &copy->file);
    for (ChoiceKind kind = 0; kind < CHOICE_KIND_COUNT; kind++) {
        for (uint32_t i = 0; i < copy->counts[kind]; i++) {
            SavedChoice *choice = find(loadouts, kind, copy->choices[kind][i].key);
            if (choice) {
                choice->unsaved |= copy->choices[kind][i].unsaved;
            }
        }
    }
    loadouts_free(copy);
}

void loadouts_free(Loadouts *loadouts)
{
    for (ChoiceKind kind = 0; kind < CHOICE_KIND_COUNT; kind++) {
        memory_free(loadouts->choices[kind]);
    }
    *loadouts = (Loadouts){0};
}

const char *loadouts_get(const Loadouts *loadouts, ChoiceKind kind, const char *key)
{
    const SavedChoice *choice = find(loadouts, kind, key);
    return choice ? choice->name : "";
}

void loadouts_set(Loadouts *loadouts, ChoiceKind kind, const char *key, const char *name)
{
    if (text_equal(loadouts_get(loadouts, kind, key), name)) {
        return;
    }
    SavedChoice *choice = put(loadouts, kind, key, name);
    if (choice) {
        choice->unsaved = true;
        loadouts->file.unsaved = true;
    }
}
