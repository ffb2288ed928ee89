// What `duel`, `sweep` and `matrix` share: their options, and how they write a pairing's result.
#pragma once

#include "tools/lab/command.h"
#include "tools/lab/fights.h"
#include "tools/lab/lab.h"
#include "tools/lab/table.h"

enum {
    MOST_IN_A_FORCE = 1000,
    FORCE_LABEL_SIZE = NAME_SIZE + 16,
    DUEL_CSV_COLUMNS = 12
};

typedef struct DuelOptions {
    int64_t runs;
    int64_t seed;
    int64_t threads;
    double range;
    double time_limit;
    const char *pilot;
    const char *pilots; // "NAME,NAME", which takes the place of `pilot`; or NULL
    bool csv;
    char pilot_names[2][NAME_SIZE]; // of each side, filled by duel_options_load
} DuelOptions;

// clang-format off
#define DUEL_DEFAULTS \
    {.runs = 100, .seed = 1, .range = 1500, .time_limit = 300, .pilot = "veteran"}

#define DUEL_OPTIONS(duel) \
    {"--runs", "N", "fly this many fights for each pairing (100)", \
     .integer = &(duel).runs, .minimum = 1, .maximum = 1e8}, \
    {"--seed", "N", "the first fight's random seed; each later one adds 1 (1)", \
     .integer = &(duel).seed, .maximum = (double)INT64_MAX}, \
    {"--range", "METRES", "the gap between the sides at the start (1500)", \
     .number = &(duel).range, .maximum = 100000}, \
    {"--time-limit", "SECONDS", "a fight is a draw after this long (300)", \
     .number = &(duel).time_limit, .minimum = 1, .maximum = 86400}, \
    {"--pilot", "NAME", "the AI pilot that flies every ship (veteran)", .text = &(duel).pilot}, \
    {"--pilots", "NAME,NAME", "a pilot for each side, in place of --pilot", \
     .text = &(duel).pilots}, \
    {"--threads", "N", "fly this many fights at once (one per core)", .integer = &(duel).threads, \
     .minimum = 1, .maximum = 1024}, \
    {"--csv", NULL, "print comma-separated values", .flag = &(duel).csv}
// clang-format on

// Reads each operand as SHIP[:COUNT] into `forces` and loads the data. NULL, with `status`
// set, after printing why not.
Content *duel_options_load(DuelOptions *duel, Invocation *invocation, Force *forces);

bool duel_options_fly(const DuelOptions *duel, Pairing *pairings, size_t count, Error *error);

// "scout", or "bomber:4".
void duel_options_label(const Force *force, char label[FORCE_LABEL_SIZE]);

// Each adds its keys to an object that the caller has begun.
void duel_options_write_settings(JsonWriter *writer, const DuelOptions *duel);
void duel_options_write_result(JsonWriter *writer, const Pairing *pairing);

// Each adds DUEL_CSV_COLUMNS cells.
void duel_options_add_csv_headings(Table *table);
void duel_options_add_csv_result(Table *table, const Pairing *pairing);
