#include "game/profile.h"

#include "core/hash.h"

void profile_open(Profile *profile, SavedSection bindings)
{
    *profile = (Profile){.skirmish = skirmish_default(), .bindings = bindings};
    settings_reset(&profile->settings);
    profile_take_change(profile);
}

void profile_close(Profile *profile)
{
    progress_free(&profile->progress);
    hangar_free(&profile->hangar);
    saved_file_close(&profile->settings_file);
}

static void read_settings(ReadContext *reading, const JsonValue *root, void *record)
{
    Profile *profile = record;
    saved_file_read_known_keys(reading, &SETTINGS_TABLE, root, &profile->settings);
    if (profile->bindings.read && root->type == JSON_OBJECT) {
        profile->bindings.read(reading, root, profile->bindings.record);
    }
}

bool profile_load_settings(Profile *profile, const char *path, Error *error)
{
    bool sound = saved_file_load(&profile->settings_file, path, read_settings, profile, error);
    if (!sound) {
        // Saving what was sound has the damage reported once. If that fails, so will the next save.
        Error ignored;
        profile_save_settings(profile, &ignored);
    }
    profile_take_change(profile);
    return sound;
}

bool profile_save_settings(const Profile *profile, Error *error)
{
    JsonWriter parts[2] = {0};
    size_t count = 0;
    properties_write(&parts[count++], NULL, &SETTINGS_TABLE, &profile->settings);
    if (profile->bindings.write) {
        profile->bindings.write(&parts[count++], profile->bindings.record);
    }
    return saved_file_save(&profile->settings_file, parts, count, error);
}

bool profile_take_change(Profile *profile)
{
    uint64_t before = profile->settings_hash;
    uint64_t hash = hash_bytes(0, &profile->settings, sizeof profile->settings);
    profile->settings_hash = hash_bytes(hash, profile->bindings.record, profile->bindings.size);
    return profile->settings_hash != before;
}
