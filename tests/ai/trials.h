// Seeded measurements of how well the pilots fly. The tests run each a few times, and the
// bench-pilots benchmark many times. Each clears the arena, and uses the seeds from 1 up.
#pragma once

#include "tests/ai/arena.h"

typedef struct Duellist {
    const char *class_name;
    const char *pilot;
} Duellist;

typedef struct DuelFigures {
    uint32_t wins[2];
    uint32_t within_two_minutes;
    uint32_t kills; // the other wins came of a jump or a surrender
    uint32_t collisions;
    double mean_seconds;
    double hits_from_behind; // the share that struck a ship flying away from the shooter
    double hits_head_on;     // and one pointing at it
} DuelFigures;

DuelFigures trial_duels(Arena *arena, Duellist first, Duellist second, uint32_t runs);

typedef struct TableFit {
    uint32_t choices;
    uint32_t degrees_of_freedom;
    double chi_squared; // infinite if a pattern of no weight was chosen
} TableFit;

// Compares the pattern events of fighters at every morale with the fighter table.
TableFit trial_table_fit(Arena *arena, uint32_t runs);

// Shares of the first half minute against a harmless enemy.
typedef struct Temperament {
    double attacking;
    double running;
    double shots; // a run
    double range; // metres at the end
} Temperament;

Temperament trial_temperament(Arena *arena, double morale, uint32_t runs);

// A wing of five at even odds, five seconds after it loses one ship, and five more after help
// comes.
typedef struct WingMood {
    double morale[2];
    double frightened[2]; // the share that is shaken or broken
} WingMood;

#define NO_LOSS UINT32_MAX

WingMood trial_loss(Arena *arena, uint32_t lost_place, bool reinforced, uint32_t runs);

// The longest time from coming in range of a drifting ship to hitting it, for a rookie.
// Infinite if it never did.
double trial_first_hit(Arena *arena, const char *class_name, const char *target_class,
                       uint32_t runs);

// The share of a fight, from the first shot, with the target within 30 degrees of the beam.
double trial_beam(Arena *arena, const char *class_name, const char *enemy_class, uint32_t runs);

typedef enum Crowd {
    CROWD_EIGHT_ON_STILL,
    CROWD_TWENTY_ON_ONE,
    CROWD_ROCK_FIELD,
    CROWD_ON_STATION,
    CROWD_COUNT
} Crowd;

extern const char *const CROWD_NAMES[CROWD_COUNT];

typedef struct CrowdFigures {
    double ship_minutes;
    uint32_t collisions;       // between ships
    uint32_t wreck_collisions; // of a ship with a piece of one
    uint32_t hits;
    uint32_t hits_on_friends;
} CrowdFigures;

CrowdFigures trial_crowd(Arena *arena, Crowd crowd, const char *class_name, uint32_t runs);

typedef struct FormationFigures {
    uint32_t collisions;
    double worst_error; // from a ship's place at the end, in hull radii
} FormationFigures;

// Five ships start in each other's places, and must sort themselves out.
FormationFigures trial_formation(Arena *arena, const char *class_name, uint32_t runs);

// The longest that a slow ship takes to be rid of a faster enemy. Infinite if it never is.
double trial_coward(Arena *arena, const char *class_name, double morale, uint32_t runs);
