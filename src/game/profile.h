// What belongs to the player and outlasts a battle: settings, progress, and the choices last made
// in the hangar and the skirmish builder. The first two are kept in files.
#pragma once

#include "game/hangar.h"
#include "game/progress.h"
#include "game/settings.h"
#include "game/skirmish.h"

typedef struct Profile {
    Settings settings;
    Progress progress;
    Hangar hangar;
    Skirmish skirmish;

    SavedFile settings_file;
    SavedSection bindings; // which share that file
    uint64_t settings_hash;
} Profile;

// A new player's, with no files.
void profile_open(Profile *profile, SavedSection bindings);
void profile_close(Profile *profile);

// Whatever the file lacks or gets wrong keeps its default. False if there is something to tell the
// player; a missing file is no fault.
bool profile_load_settings(Profile *profile, const char *path, Error *error);
bool profile_save_settings(const Profile *profile, Error *error);

// Whether the settings or the bindings have changed since they were loaded, or since the last call.
// Code that edits them therefore need not tell anyone.
bool profile_take_change(Profile *profile);
