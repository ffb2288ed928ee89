#include "game/profile.h"

#include "core/hash.h"
#include "core/memory.h"
#include "game/json_patch.h"

#define RETRY_SECONDS 3.0

// All that the settings file holds.
typedef struct Preferences {
    Settings *settings;
    SavedSection bindings;
} Preferences;

void profile_open(Profile *profile, SavedSection bindings)
{
    *profile = (Profile){.skirmish = skirmish_default(), .bindings = bindings};
    if (bindings.record) {
        profile->default_bindings =
            memory_duplicate(MEMORY_GAME, bindings.record, 1, bindings.size);
    }
    settings_reset(&profile->settings);
    profile_take_change(profile);
    profile->settings_file.unsaved = false;
}

void profile_close(Profile *profile)
{
    progress_free(&profile->progress);
    career_free(&profile->career);
    loadouts_free(&profile->loadouts);
    hangar_free(&profile->hangar);
    json_free(profile->saved_settings);
    memory_free(profile->default_bindings);
    *profile = (Profile){0};
}

static void read_preferences(ReadContext *reading, const JsonValue *root, void *record)
{
    const Preferences *preferences = record;
    saved_file_read_known_keys(reading, &SETTINGS_TABLE, root, preferences->settings);
    if (preferences->bindings.read && root->type == JSON_OBJECT) {
        preferences->bindings.read(reading, root, preferences->bindings.record);
    }
}

static void write_preferences(JsonWriter *writer, const void *record)
{
    const Preferences *preferences = record;
    JsonWriter part = {0};
    properties_write(&part, NULL, &SETTINGS_TABLE, preferences->settings);
    JsonDocument *both[] = {json_patch_from_writer(&part),
                            preferences->bindings.write ? saved_section_write(preferences->bindings)
                                                        : NULL};
    json_patch_write(writer, json_root(both[0]), both[1] ? json_root(both[1]) : NULL);
    json_free(both[0]);
    json_free(both[1]);
}

static SavedSection section_of(Preferences *preferences)
{
    return (SavedSection){
        .read = read_preferences, .write = write_preferences, .record = preferences};
}

static JsonDocument *write_current(Profile *profile)
{
    return saved_section_write(section_of(&(Preferences){&profile->settings, profile->bindings}));
}

static void mark_saved(Profile *profile)
{
    json_free(profile->saved_settings);
    profile->saved_settings = write_current(profile);
    profile->settings_file.unsaved = false;
}

bool profile_load_settings(Profile *profile, const char *path, Error *error)
{
    Preferences own = {&profile->settings, profile->bindings};
    bool sound = saved_file_load(&profile->settings_file, path, section_of(&own), error);
    profile_take_change(profile);
    mark_saved(profile);
    return sound;
}

static void apply_patch(SavedSection stored, const void *patch)
{
    saved_section_read(stored, patch);
}

bool profile_save_settings(Profile *profile, Error *error)
{
    JsonDocument *current = write_current(profile);
    JsonDocument *patch = json_patch_between(
        profile->saved_settings ? json_root(profile->saved_settings) : NULL, json_root(current));

    Settings defaults;
    settings_reset(&defaults);
    Preferences blank = {&defaults, profile->bindings};
    if (blank.bindings.record) {
        blank.bindings.record =
            memory_duplicate(MEMORY_GAME, profile->default_bindings, 1, blank.bindings.size);
    }
    bool saved =
        saved_file_save(&profile->settings_file, section_of(&blank), apply_patch, patch, error);
    if (saved) {
        mark_saved(profile);
    }
    memory_free(blank.bindings.record);
    json_free(patch);
    json_free(current);
    return saved;
}

bool profile_take_change(Profile *profile)
{
    uint64_t before = profile->settings_hash;
    uint64_t hash = hash_bytes(0, &profile->settings, sizeof profile->settings);
    profile->settings_hash = hash_bytes(hash, profile->bindings.record, profile->bindings.size);
    bool changed = profile->settings_hash != before;
    profile->settings_file.unsaved |= changed;
    return changed;
}

bool profile_save(Profile *profile)
{
    Error error;
    bool saved = true;
    profile->failure.message[0] = '\0';
    if (profile->progress.file.unsaved && !progress_save(&profile->progress, &error)) {
        saved = FAIL(&profile->failure, "Your progress has not been saved: %s", error.message);
    }
    if (profile->career.file.unsaved && !career_save(&profile->career, &error) && saved) {
        saved = FAIL(&profile->failure, "Your career has not been saved: %s", error.message);
    }
    if (profile->loadouts.file.unsaved && !loadouts_save(&profile->loadouts, &error) && saved) {
        saved = FAIL(&profile->failure, "Your loadouts have not been saved: %s", error.message);
    }
    if (profile->settings_file.unsaved && !profile_save_settings(profile, &error) && saved) {
        saved = FAIL(&profile->failure, "Your settings have not been saved: %s", error.message);
    }
    return saved;
}

static bool check_for_new_fault(SavedFile *file, Error *news)
{
    bool is_new = file->fault_is_new;
    file->fault_is_new = false;
    return !is_new || FAIL(news, "%s", file->fault.message);
}

bool profile_update(Profile *profile, double seconds, Error *news)
{
    profile->retry_seconds = scalar_max(0, profile->retry_seconds - seconds);
    if (profile->retry_seconds == 0 && !profile_save(profile)) {
        profile->retry_seconds = RETRY_SECONDS;
    }
    return check_for_new_fault(&profile->progress.file, news) &&
           check_for_new_fault(&profile->career.file, news) &&
           check_for_new_fault(&profile->loadouts.file, news) &&
           check_for_new_fault(&profile->settings_file, news);
}
