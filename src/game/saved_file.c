#include "game/saved_file.h"

#include <string.h>

#include "core/memory.h"
#include "core/paths.h"
#include "game/json_patch.h"

#define LOCK_SUFFIX ".lock"

// A file as it was found.
typedef struct StoredJson {
    char path[PATH_SIZE];
    bool exists;
    Bytes text;
    JsonDocument *document; // NULL if it is missing or is not JSON
    Diagnostics faults;
} StoredJson;

typedef struct StoredFiles {
    StoredJson main;
    StoredJson spare;
    StoredJson pending; // it exists, if only as {}, from when a fault is found until it has gone
} StoredFiles;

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

JsonDocument *saved_section_write(SavedSection section)
{
    JsonWriter writer = {0};
    section.write(&writer, section.record);
    return json_patch_from_writer(&writer);
}

static void read_document(SavedSection section, const JsonDocument *document, Diagnostics *faults)
{
    if (document) {
        ReadContext reading = {.document = document, .diagnostics = faults};
        section.read(&reading, json_root(document), section.record);
    }
}

void saved_section_read(SavedSection section, const JsonDocument *document)
{
    Diagnostics faults = {0};
    read_document(section, document, &faults);
    diagnostics_free(&faults);
}

static StoredJson find_stored(const SavedFile *file, const char *suffix)
{
    StoredJson stored = {0};
    text_format(stored.path, sizeof stored.path, "%s%s", file->path, suffix);
    stored.exists = file_stamp(stored.path) != 0;
    Error error;
    if (stored.exists && file_read(stored.path, JSON_MAX_BYTES, &stored.text, &error)) {
        stored.document =
            json_parse(stored.path, stored.text.data, stored.text.size, &stored.faults);
    } else if (stored.exists) {
        diagnostics_add(&stored.faults, SEVERITY_ERROR, stored.path, (Position){0}, "%s",
                        error.message);
    }
    return stored;
}

static void free_files(StoredFiles *files)
{
    StoredJson *all[] = {&files->main, &files->spare, &files->pending};
    for (size_t i = 0; i < COUNT_OF(all); i++) {
        bytes_free(&all[i]->text);
        json_free(all[i]->document);
        diagnostics_free(&all[i]->faults);
    }
}

static bool is_broken(const StoredFiles *files)
{
    return files->main.faults.error_count > 0;
}

// A file that was deleted while it was sound is a wish to start again. A broken one is not.
static bool needs_spare(const StoredFiles *files)
{
    return is_broken(files) || (!files->main.exists && files->pending.exists);
}

static void note_fault(SavedFile *file, const StoredFiles *files)
{
    Error fault = {""};
    if (is_broken(files)) {
        error_set(&fault,
                  "%s. %s until you mend or delete the file. Changes that you make meanwhile are "
                  "kept.",
                  diagnostics_first_error(&files->main.faults),
                  files->spare.document ? "The last good copy stands in"
                                        : "There is no earlier copy, so defaults stand in");
    }
    file->fault_is_new =
        is_broken(files) && (file->fault_is_new || !text_equal(fault.message, file->fault.message));
    file->fault = fault;
}

static StoredFiles read_files(SavedFile *file, SavedSection section)
{
    StoredFiles files = {find_stored(file, ""), find_stored(file, SPARE_SUFFIX),
                         find_stored(file, PENDING_SUFFIX)};
    read_document(section, files.main.document, &files.main.faults);
    if (needs_spare(&files)) {
        // What is sound in the file is newer than the spare, so it is read last.
        saved_section_read(section, files.spare.document);
        saved_section_read(section, files.main.document);
    }
    saved_section_read(section, files.pending.document);
    note_fault(file, &files);
    return files;
}

static bool write_if_changed(const StoredJson *stored, const Bytes *text, Error *error)
{
    bool is_same = stored->document && stored->text.size == text->size &&
                   memcmp(stored->text.data, text->data, text->size) == 0;
    return is_same || file_write(stored->path, text->data, text->size, error);
}

// Frees the patch.
static Bytes patched_text(const StoredJson *base, JsonDocument *patch)
{
    JsonWriter writer = {0};
    json_patch_write(&writer, json_root(patch), base->document ? json_root(base->document) : NULL);
    json_free(patch);
    return writer.text;
}

// Once the file itself is safe, a spare that cannot be written is no loss. Each load tries again.
static void update_spare(const StoredFiles *files, const Bytes *text)
{
    Error ignored;
    write_if_changed(&files->spare, text, &ignored);
}

static bool write_main(const StoredFiles *files, SavedSection section, Error *error)
{
    Bytes text = patched_text(needs_spare(files) ? &files->spare : &files->main,
                              saved_section_write(section));
    bool written = write_if_changed(&files->main, &text, error);
    if (written) {
        update_spare(files, &text);
        system_remove(files->pending.path);
    }
    bytes_free(&text);
    return written;
}

static bool write_pending(const StoredFiles *files, const JsonDocument *before,
                          SavedSection section, Error *error)
{
    JsonDocument *after = saved_section_write(section);
    Bytes text = patched_text(
        &files->pending, json_patch_between(json_root(before ? before : after), json_root(after)));
    bool written = write_if_changed(&files->pending, &text, error);
    bytes_free(&text);
    json_free(after);
    return written;
}

static bool lock_files(const SavedFile *file, FileLock *lock, Error *error)
{
    char path[PATH_SIZE];
    text_format(path, sizeof path, "%s" LOCK_SUFFIX, file->path);
    return file_lock(lock, path, error);
}

// Whatever fails here is done by the next save, which reports it.
static void tidy_files(const StoredFiles *files, SavedSection section)
{
    Error ignored;
    if (is_broken(files)) {
        write_pending(files, NULL, section, &ignored);
    } else if (files->pending.exists) {
        write_main(files, section, &ignored);
    } else if (files->main.exists) {
        update_spare(files, &files->main.text);
    }
}

bool saved_file_load(SavedFile *file, const char *path, SavedSection section, Error *error)
{
    *file = (SavedFile){0};
    text_copy(file->path, sizeof file->path, path);
    FileLock lock;
    Error read_only;
    bool locked = lock_files(file, &lock, &read_only);
    StoredFiles files = read_files(file, section);
    if (locked) {
        tidy_files(&files, section);
        file_unlock(&lock);
    }
    bool sound = !is_broken(&files) || FAIL(error, "%s", file->fault.message);
    file->fault_is_new = false;
    free_files(&files);
    return sound;
}

bool saved_file_save(SavedFile *file, SavedSection blank, SavedChange change, const void *context,
                     Error *error)
{
    if (!*file->path) {
        file->unsaved = false;
        return true;
    }
    FileLock lock;
    if (!folder_create_for(file->path, error) || !lock_files(file, &lock, error)) {
        return false;
    }
    StoredFiles files = read_files(file, blank);
    JsonDocument *before = is_broken(&files) ? saved_section_write(blank) : NULL;
    change(blank, context);
    bool saved =
        before ? write_pending(&files, before, blank, error) : write_main(&files, blank, error);
    file_unlock(&lock);
    json_free(before);
    free_files(&files);
    file->unsaved = !saved;
    return saved;
}

SavedFile saved_file_hand_over(SavedFile *file)
{
    SavedFile copy = *file;
    copy.fault_is_new = false;
    file->unsaved = false;
    return copy;
}

void saved_file_take_back(SavedFile *file, const SavedFile *copy)
{
    file->unsaved |= copy->unsaved;
    file->fault = copy->fault;
    file->fault_is_new = *copy->fault.message && (file->fault_is_new || copy->fault_is_new);
}
