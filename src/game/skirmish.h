// A battle made up from a few choices, which can be flown or saved as an ordinary scenario file.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "game/battle.h"

enum {
    SKIRMISH_GROUPS = 4
};

typedef enum Scenery {
    SCENERY_OPEN_SPACE,
    SCENERY_FEW_ROCKS,
    SCENERY_ROCK_FIELD,
    SCENERY_COUNT
} Scenery;

typedef struct SkirmishGroup {
    char class_name[NAME_SIZE];
    uint32_t count; // may be 0
} SkirmishGroup;

typedef struct SkirmishFleet {
    SkirmishGroup groups[SKIRMISH_GROUPS];
    char pilot[NAME_SIZE];
} SkirmishFleet;

typedef struct Skirmish {
    char title[NAME_SIZE];
    char own_class[NAME_SIZE];
    SkirmishFleet fleets[2]; // the player's, then the enemy's
    Scenery scenery;
    uint32_t seed; // of the sky and of the battle
} Skirmish;

// What the builder opens with.
Skirmish skirmish_default(void);

// A short, even fight among fighters, different for each seed.
Skirmish skirmish_instant(uint32_t seed);

// The most of a class that one group may have: fewer of the big ones, so that they fit in space.
uint32_t skirmish_most_ships(const ShipClass *ship_class);

// What the ships of one of `fleets` cost, with the player's own on side 0.
double skirmish_strength(const Skirmish *skirmish, const Catalogue *catalogue, int side);

// Fails if there is no enemy.
bool skirmish_start(const Skirmish *skirmish, Battle *battle, Difficulty difficulty, Error *error);

// The caller frees it. Classes that the catalogue lacks are left out.
Scenario skirmish_scenario(const Skirmish *skirmish, const Catalogue *catalogue);

// The same with the weapons that the player has chosen. `loadouts` may be NULL.
Scenario skirmish_equipped(const Skirmish *skirmish, const Content *content,
                           const Loadouts *loadouts);

// The player's own class is kept between runs, with their other loadouts.
void skirmish_remember_ship(const Skirmish *skirmish, Loadouts *loadouts);
void skirmish_recall_ship(Skirmish *skirmish, const Loadouts *loadouts);

// Changes the class of the player's ship or group whose entry in that scenario has this id.
void skirmish_set_class(Skirmish *skirmish, const char *id, const char *class_name);

// Writes it into the user's mod folder, under a name from its title that hides no other scenario.
bool skirmish_save(const Skirmish *skirmish, const Content *content, const Loadouts *loadouts,
                   char path[PATH_SIZE], Error *error);
