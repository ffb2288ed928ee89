// The ships and weapons that the player last chose, kept in a file. It holds only names, so a
// choice outlives the removal of its mod; game/loadout/armoury.h says what they mean and which
// still hold.
#pragma once

#include "game/saved_file.h"

enum {
    LOADOUTS_FORMAT = 1,
    LOADOUTS_MOST_CHOICES = 5000, // of each kind
    LOADOUT_KEY_SIZE = 3 * NAME_SIZE
};

typedef enum ChoiceKind {
    CHOICE_OF_SHIP,    // the name of a class
    CHOICE_OF_WEAPONS, // the name of a loadout
    CHOICE_KIND_COUNT
} ChoiceKind;

typedef struct SavedChoice {
    char key[LOADOUT_KEY_SIZE];
    char name[NAME_SIZE];
    bool unsaved;
} SavedChoice;

// Zero is no choices, and no file.
typedef struct Loadouts {
    SavedFile file;
    SavedChoice *choices[CHOICE_KIND_COUNT];
    uint32_t counts[CHOICE_KIND_COUNT];
} Loadouts;

// False if there is something to tell the player. Whatever could be saved is loaded even then.
bool loadouts_load(Loadouts *loadouts, const char *path, Error *error);

// Changes in the file only what has been chosen here, so another copy's choices stay.
bool loadouts_save(Loadouts *loadouts, Error *error);
void loadouts_free(Loadouts *loadouts);

// Moves what is unsaved into a copy, which another thread can pass to loadouts_save. Taking the
// copy back frees it, and loses nothing whether or not it was saved.
Loadouts loadouts_hand_over(Loadouts *loadouts);
void loadouts_take_back(Loadouts *loadouts, Loadouts *copy);

// Empty if nothing has been chosen. It lasts until the next choice.
const char *loadouts_get(const Loadouts *loadouts, ChoiceKind kind, const char *key);
void loadouts_set(Loadouts *loadouts, ChoiceKind kind, const char *key, const char *name);
