#include "game/profile.h"

#include "core/hash.h"
#include "core/job.h"
#include "core/memory.h"
#include "game/json_patch.h"

#define RETRY_SECONDS 3.0

// All that the settings file holds.
typedef struct Preferences {
    Settings *settings;
    SavedSection bindings;
} Preferences;

// All that a save of the settings needs, so that it touches nothing of the profile's.
typedef struct SettingsSave {
    SavedFile file;
    SavedSection bindings; // a copy of the defaults
    JsonDocument *current;
    JsonDocument *patch;
} SettingsSave;

// What was unsaved when a save began.
typedef struct ProfileSave {
    Job job;
    bool has_progress;
    bool has_career;
    bool has_loadouts;
    bool has_settings;
    Progress progress;
    Career career;
    Loadouts loadouts;
    SettingsSave settings;
    Error failure;
} ProfileSave;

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
    profile_finish_saving(profile);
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

bool profile_load_settings(Profile *profile, const char *path, Error *error)
{
    profile_finish_saving(profile);
    Preferences own = {&profile->settings, profile->bindings};
    bool sound = saved_file_load(&profile->settings_file, path, section_of(&own), error);
    profile_take_change(profile);
    json_free(profile->saved_settings);
    profile->saved_settings = write_current(profile);
    profile->settings_file.unsaved = false;
    return sound;
}

static void apply_patch(SavedSection stored, const void *patch)
{
    saved_section_read(stored, patch);
}

static SettingsSave hand_over_settings(Profile *profile)
{
    SettingsSave save = {.file = saved_file_hand_over(&profile->settings_file),
                         .bindings = profile->bindings,
                         .current = write_current(profile)};
    save.file.unsaved = true;
    save.patch =
        json_patch_between(profile->saved_settings ? json_root(profile->saved_settings) : NULL,
                           json_root(save.current));
    if (save.bindings.record) {
        save.bindings.record =
            memory_duplicate(MEMORY_GAME, profile->default_bindings, 1, save.bindings.size);
    }
    return save;
}

static bool save_settings(SettingsSave *save, Error *error)
{
    Settings defaults;
    settings_reset(&defaults);
    Preferences blank = {&defaults, save->bindings};
    return saved_file_save(&save->file, section_of(&blank), apply_patch, save->patch, error);
}

static void take_back_settings(Profile *profile, SettingsSave *save)
{
    saved_file_take_back(&profile->settings_file, &save->file);
    if (save->file.unsaved) {
        json_free(save->current);
    } else {
        json_free(profile->saved_settings);
        profile->saved_settings = save->current;
    }
    memory_free(save->bindings.record);
    json_free(save->patch);
}

bool profile_save_settings(Profile *profile, Error *error)
{
    profile_finish_saving(profile);
    SettingsSave save = hand_over_settings(profile);
    bool saved = save_settings(&save, error);
    take_back_settings(profile, &save);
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

// The first failure is the one that the player is told of.
static void note_failure(ProfileSave *save, const char *subject, const Error *error)
{
    if (!*save->failure.message) {
        error_set(&save->failure, "Your %s not been saved: %s", subject, error->message);
    }
}

static void write_files(void *context)
{
    ProfileSave *save = context;
    Error error;
    if (save->has_progress && !progress_save(&save->progress, &error)) {
        note_failure(save, "progress has", &error);
    }
    if (save->has_career && !career_save(&save->career, &error)) {
        note_failure(save, "career has", &error);
    }
    if (save->has_loadouts && !loadouts_save(&save->loadouts, &error)) {
        note_failure(save, "loadouts have", &error);
    }
    if (save->has_settings && !save_settings(&save->settings, &error)) {
        note_failure(save, "settings have", &error);
    }
}

static void start_saving(Profile *profile)
{
    if (!profile->progress.file.unsaved && !profile->career.file.unsaved &&
        !profile->loadouts.file.unsaved && !profile->settings_file.unsaved) {
        profile->failure.message[0] = '\0';
        return;
    }
    ProfileSave *save = MEMORY_NEW(MEMORY_GAME, ProfileSave, 1);
    save->has_progress = profile->progress.file.unsaved;
    save->has_career = profile->career.file.unsaved;
    save->has_loadouts = profile->loadouts.file.unsaved;
    save->has_settings = profile->settings_file.unsaved;
    if (save->has_progress) {
        save->progress = progress_hand_over(&profile->progress);
    }
    if (save->has_career) {
        save->career = career_hand_over(&profile->career);
    }
    if (save->has_loadouts) {
        save->loadouts = loadouts_hand_over(&profile->loadouts);
    }
    if (save->has_settings) {
        save->settings = hand_over_settings(profile);
    }
    profile->saving = save;
    job_start(&save->job, write_files, save);
}

void profile_finish_saving(Profile *profile)
{
    ProfileSave *save = profile->saving;
    if (!save) {
        return;
    }
    job_finish(&save->job);
    if (save->has_progress) {
        progress_take_back(&profile->progress, &save->progress);
    }
    if (save->has_career) {
        career_take_back(&profile->career, &save->career);
    }
    if (save->has_loadouts) {
        loadouts_take_back(&profile->loadouts, &save->loadouts);
    }
    if (save->has_settings) {
        take_back_settings(profile, &save->settings);
    }
    profile->failure = save->failure;
    profile->retry_seconds = *save->failure.message ? RETRY_SECONDS : 0;
    profile->saving = NULL;
    memory_free(save);
}

bool profile_save(Profile *profile)
{
    profile_finish_saving(profile);
    start_saving(profile);
    profile_finish_saving(profile);
    return !*profile->failure.message;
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
    if (profile->saving && !job_is_running(&profile->saving->job)) {
        profile_finish_saving(profile);
    }
    if (!profile->saving && profile->retry_seconds == 0) {
        start_saving(profile);
    }
    return check_for_new_fault(&profile->progress.file, news) &&
           check_for_new_fault(&profile->career.file, news) &&
           check_for_new_fault(&profile->loadouts.file, news) &&
           check_for_new_fault(&profile->settings_file, news);
}
