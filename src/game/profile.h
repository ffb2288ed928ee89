// What belongs to the player and outlasts a battle: settings, progress, the career, loadouts, and
// the choices last made in the hangar and the skirmish builder. The first four are kept in files.
#pragma once

#include "game/career/career.h"
#include "game/hangar.h"
#include "game/progress.h"
#include "game/settings.h"
#include "game/skirmish.h"

enum {
    // Bytes of the disk that recordings leave free, which is many times what the files need.
    PROFILE_DISK_RESERVE = 4 * 1000 * 1000
};

typedef struct Profile {
    Settings settings;
    Progress progress;
    Career career;
    Loadouts loadouts;
    Hangar hangar;
    Skirmish skirmish;

    SavedFile settings_file;
    SavedSection bindings; // which share that file
    void *default_bindings;
    JsonDocument *saved_settings; // this copy's, when it last loaded or saved them
    uint64_t settings_hash;
    Error failure; // why something has not been saved, or empty
    double retry_seconds;
    struct ProfileSave *saving; // that is under way, or NULL
} Profile;

// A new player's, with no files.
void profile_open(Profile *profile, SavedSection bindings);
void profile_close(Profile *profile);

// Whatever the file lacks keeps its default. False if there is something to tell the
// player; a missing file is no fault.
bool profile_load_settings(Profile *profile, const char *path, Error *error);

// Changes in the file only what has been changed here, so another copy's changes stay.
bool profile_save_settings(Profile *profile, Error *error);

// Saves what is unsaved, progress first, and waits for the disk. If it fails, `failure` says why.
bool profile_save(Profile *profile);

// Once a frame, with its length. It starts to save changes at once, on another thread, and after a
// failure tries again every few seconds. False if there is something new to tell the player.
bool profile_update(Profile *profile, double seconds, Error *news);

// Waits for any save that profile_update has started.
void profile_finish_saving(Profile *profile);

// Whether the settings or the bindings have changed since they were loaded, or since the last call.
// Code that edits them therefore need not tell anyone.
bool profile_take_change(Profile *profile);
