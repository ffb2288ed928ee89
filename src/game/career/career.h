// The player's service record: their figures from every battle, and a squadron for each campaign.
// Wins and medals are in game/progress.h. Saving makes this copy's changes to what the file holds
// by then, so two copies of the game lose nothing of each other's.
#pragma once

#include "game/career/career_file.h"

// What a flight did to the squadron of its campaign.
typedef enum Consequence {
    CONSEQUENCE_NONE,     // the squadron did not fly
    CONSEQUENCE_KEPT,     // the first win
    CONSEQUENCE_UNDONE,   // it was not won
    CONSEQUENCE_EXERCISE, // it had been won before
    CONSEQUENCE_COUNT
} Consequence;

// Zero is no career, and no file.
typedef struct Career {
    SavedFile file;
    ServiceRecord record;
    struct CareerChange *changes; // that this copy has made since it last saved
    size_t change_count;
} Career;

// False if there is something to tell the player. Whatever could be saved is loaded even then.
bool career_load(Career *career, const char *path, Error *error);

// Also takes in what other copies of the game have saved. After a failure it can be tried again.
bool career_save(Career *career, Error *error);
void career_free(Career *career);

// Moves what is unsaved into a copy, which another thread can pass to career_save. Taking the copy
// back frees it, and loses nothing whether or not it was saved.
Career career_hand_over(Career *career);
void career_take_back(Career *career, Career *copy);

// A campaign's squadron at full strength, founded if need be. It borrows its lists from the career,
// so it is not to be freed, and lasts until the career changes.
Squadron career_squadron(const Career *career, const Definitions *definitions,
                         const char *campaign);

// Puts the pilots of the scenario's campaign in its `squadron` entries.
void career_crew_scenario(const Career *career, const Definitions *definitions, Scenario *scenario);

// Adds the flight's figures, and whatever it did to the squadron.
Consequence career_record(Career *career, const Definitions *definitions,
                          const FlightReport *report);

void career_swap_pilots(Career *career, const Definitions *definitions, const char *campaign,
                        const char *first, const char *second);

// Forgets the campaign's squadron, living and dead, so that its founders fly again.
void career_restart_squadron(Career *career, const char *campaign);
