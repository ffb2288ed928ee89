// The formats of the data files. Each has its table, and its checks across keys, in one file here.
#pragma once

#include "content/json/property.h"
#include "core/file.h"

enum {
    FORMAT_VERSION = 1,
    BUILT_IN_PILOT_COUNT = 3
};

// The limits that several formats share.
#define MOST_METRES 100000.0
#define MOST_ACCELERATION 100000.0 // metres a second squared
#define MOST_TURN_RATE 720.0       // degrees a second, above which spin decays
#define MOST_SPEED 20000.0         // metres a second
#define MOST_POINTS 1e9            // of damage, hit points or charge
#define MOST_SECONDS 86400.0

typedef struct Format {
    const char *summary;
    PropertyTable table;

    // The table's record starts with the definition, and may go on with what only reading needs.
    size_t definition_size;
    void (*release)(void *definition); // NULL if it owns nothing
} Format;

// A key that does something only in some files.
typedef struct KeyUse {
    const JsonValue *object; // may be NULL
    const char *key;
    bool used;
    const char *reason; // follows "has no effect"
} KeyUse;

// The keys that every file may have.
// clang-format off
#define FILE_PROPERTIES \
    {UNSTORED(PROPERTY_TEXT, "$schema", char[PATH_SIZE]), .common = true, .local = true, \
     .help = "Editors read the file's JSON Schema from this path. The game ignores it."}, \
    {UNSTORED(PROPERTY_INTEGER, "format", uint32_t), .range = {1, FORMAT_VERSION}, \
     .preset = {1}, .common = true, .help = "The file is written in this version of the format."}, \
    {UNSTORED(PROPERTY_TEXT, "extends", char[NAME_SIZE]), .common = true, .local = true, \
     .help = "The file starts from this one, of the same kind. Its own name means the same " \
             "file in the layer below."}

#define COLOUR(key, Type, member) NUMBERS(key, Type, member), .range = {0, 1}, .unit = "linear RGB"
// clang-format on

extern const Format WEAPON_FORMAT;
extern const Format TACTICS_FORMAT;
extern const Format RADIO_FORMAT;
extern const Format PILOT_FORMAT;
extern const Format DIFFICULTY_FORMAT;
extern const Format SHIP_FORMAT;
extern const Format SCENARIO_FORMAT;
extern const Format SQUADRON_FORMAT;
extern const Format CAMPAIGN_FORMAT;
extern const Format *const FORMATS[SOURCE_KIND_COUNT];

// One item of the `crew` of a scenario's entry.
extern const Property CREW_MEMBER_ITEM;

// What a scenario may name as a pilot, though no file is called so.
extern const char *const BUILT_IN_PILOTS[BUILT_IN_PILOT_COUNT];

// Gives a definition the name of its file, and that as its title too if it has none. Either
// buffer may be NULL.
void format_set_names(const ReadContext *reading, char name[NAME_SIZE], char title[NAME_SIZE]);

// Warns if the file itself, rather than one that it extends, has the key.
void format_warn_unused(ReadContext *reading, const JsonValue *object, const char *key,
                        const char *reason);

// The same for each of these that is not used.
void format_review_keys(ReadContext *reading, const KeyUse *uses, size_t count);

// Reports a pair of numbers whose first is above its second.
void format_check_order(ReadContext *reading, const JsonValue *object, const char *key,
                        const double pair[2]);
