// The player's settings, progress and career. An input is a byte that picks one, then the file. It
// is read and saved again. A sound file must still be sound, and a broken one must be left as it
// was.
#include <string.h>

#include "game/profile.h"
#include "input/bindings.h"
#include "tools/fuzz/harness.h"

enum {
    SAVED_SETTINGS,
    SAVED_PROGRESS,
    SAVED_CAREER,
    SAVED_LOADOUTS,
    SAVED_KIND_COUNT
};

static char folder[PATH_SIZE];
static char path[PATH_SIZE];

static Bytes read_saved(void)
{
    Bytes text = {0};
    Error error;
    fuzz_require(file_read(path, JSON_MAX_BYTES, &text, &error), &error);
    return text;
}

// With the files that lie beside it.
static void remove_saved(void)
{
    FolderListing listing;
    Error error;
    fuzz_require(folder_list(folder, &listing, &error), &error);
    for (size_t i = 0; i < listing.count; i++) {
        char file[PATH_SIZE];
        text_format(file, sizeof file, "%s/%s", folder, listing.names[i]);
        ASSERT(remove(file) == 0);
    }
    folder_listing_free(&listing);
}

static void seed_from_saved(uint8_t kind)
{
    Bytes text = read_saved();
    Bytes seed = {0};
    bytes_write_u8(&seed, kind);
    bytes_write(&seed, text.data, text.size);
    bytes_free(&text);
    fuzz_add_seed(&seed);
    bytes_free(&seed);
    remove_saved();
}

// Whether the file was sound.
static bool save_settings_again(void)
{
    Bindings bindings;
    Profile profile;
    Error error;
    profile_open(&profile, bindings_section(&bindings));
    bool sound = profile_load_settings(&profile, path, &error);
    profile.settings.vsync = !profile.settings.vsync;
    fuzz_require(profile_save_settings(&profile, &error), &error);
    profile_close(&profile);
    return sound;
}

// Wins a mission in which one pilot is killed, so that every list of the file has something in it.
static bool save_career_again(void)
{
    static SquadronDef squadron = {
        .name = DEFAULT_SQUADRON,
        .size = 3,
        .pilots = {{"Ash", "Ann Ash", "steady", "Tall.", 0.2, 180}, {.callsign = "Birch"}},
        .pilot_count = 2};
    static const FlightReport report = {
        .scenario = "convoy",
        .campaign = "War",
        .won = true,
        .figures = {3, 5, 80, 20, 1, 1, 240},
        .kills = {{"Raider", 3}},
        .class_count = 1,
        .wingmen = {{.person.callsign = "Ash", .of_squadron = true, .lost_to = "a Raider"}},
        .wingman_count = 1};
    Definitions definitions = {.squadrons = &squadron, .squadron_count = 1};
    Career career;
    Error error;
    bool sound = career_load(&career, path, &error);
    career_record(&career, &definitions, &report);
    career_swap_pilots(&career, &definitions, report.campaign, "Birch", "Ash");
    fuzz_require(career_save(&career, &error), &error);
    career_free(&career);
    return sound;
}

static bool save_loadouts_again(void)
{
    Loadouts loadouts;
    Error error;
    bool sound = loadouts_load(&loadouts, path, &error);
    loadouts_set(&loadouts, CHOICE_OF_SHIP, "convoy/lead", "scout");
    loadouts_set(&loadouts, CHOICE_OF_WEAPONS, "convoy/lead/scout", "scout/gun=ion_gun");
    fuzz_require(loadouts_save(&loadouts, &error), &error);
    loadouts_free(&loadouts);
    return sound;
}

void fuzz_prepare(void)
{
    fuzz_path("saved", folder);
    fuzz_path("saved/file.json", path);
    Error error;
    fuzz_require(folder_create(folder, &error), &error);
    remove_saved();
    save_settings_again();
    seed_from_saved(SAVED_SETTINGS);

    Achievement achievements[] = {
        {"convoy", true, DIFFICULTY_HARD, {"escort", "swift"}, .medal_count = 2},
        {.scenario = "survival", .scores = {{9, 40, DIFFICULTY_EASY}}, .score_count = 1},
    };
    Progress progress;
    fuzz_require(progress_load(&progress, path, &error), &error);
    for (size_t i = 0; i < COUNT_OF(achievements); i++) {
        progress_add(&progress, &achievements[i]);
    }
    CarriedState carried = {0};
    carried_state_set(&carried, "saved", 1);
    carried_state_lose_part(carried_state_open_ship(&carried, "hauler"), "engine");
    progress_carry_forward(&progress, "convoy", &carried);
    carried_state_free(&carried);
    fuzz_require(progress_save(&progress, &error), &error);
    progress_free(&progress);
    seed_from_saved(SAVED_PROGRESS);

    save_career_again();
    seed_from_saved(SAVED_CAREER);
    save_loadouts_again();
    seed_from_saved(SAVED_LOADOUTS);
}

static bool save_progress_again(void)
{
    Progress progress = {0};
    Error error;
    bool sound = progress_load(&progress, path, &error);
    progress_add(&progress, &(Achievement){.scenario = "convoy", .won = true});
    fuzz_require(progress_save(&progress, &error), &error);
    progress_free(&progress);
    return sound;
}

void fuzz_try(const uint8_t *data, size_t size)
{
    if (size == 0) {
        return;
    }
    Error error;
    fuzz_require(file_write(path, data + 1, size - 1, &error), &error);
    static bool (*const savers[SAVED_KIND_COUNT])(void) = {
        [SAVED_SETTINGS] = save_settings_again,
        [SAVED_PROGRESS] = save_progress_again,
        [SAVED_CAREER] = save_career_again,
        [SAVED_LOADOUTS] = save_loadouts_again,
    };
    bool (*save_again)(void) = savers[data[0] % SAVED_KIND_COUNT];
    bool sound = save_again();
    ASSERT(save_again() == sound);
    Bytes text = read_saved();
    ASSERT(sound || (text.size == size - 1 && memcmp(text.data, data + 1, text.size) == 0));
    bytes_free(&text);
    remove_saved();
}
