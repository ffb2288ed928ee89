// The player's settings and progress. An input is a byte that picks one, then the file. It is read
// and saved again, and what the game has saved must be JSON that it can read.
#include "game/profile.h"
#include "input/bindings.h"
#include "tools/fuzz/harness.h"

enum {
    SAVED_SETTINGS,
    SAVED_PROGRESS,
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

// With the spare copies and the damaged ones.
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

static void save_settings_again(void)
{
    Bindings bindings;
    Profile profile;
    Error error;
    profile_open(&profile, bindings_section(&bindings));
    profile_load_settings(&profile, path, &error);
    fuzz_require(profile_save_settings(&profile, &error), &error);
    profile_close(&profile);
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
        {"convoy", true, DIFFICULTY_HARD, {"escort", "swift"}, 2, {{0}}, 0},
        {.scenario = "survival", .scores = {{9, 40, DIFFICULTY_EASY}}, .score_count = 1},
    };
    Progress progress = {.achievements = achievements, .count = COUNT_OF(achievements)};
    text_copy(progress.file.path, sizeof progress.file.path, path);
    fuzz_require(progress_save(&progress, &error), &error);
    seed_from_saved(SAVED_PROGRESS);
}

static void save_progress_again(void)
{
    Progress progress = {0};
    Error error;
    progress_load(&progress, path, &error);
    fuzz_require(progress_save(&progress, &error), &error);
    progress_free(&progress);
}

void fuzz_try(const uint8_t *data, size_t size)
{
    if (size == 0) {
        return;
    }
    Error error;
    fuzz_require(file_write(path, data + 1, size - 1, &error), &error);
    if (data[0] % SAVED_KIND_COUNT == SAVED_SETTINGS) {
        save_settings_again();
    } else {
        save_progress_again();
    }
    Bytes text = read_saved();
    Diagnostics faults = {0};
    JsonDocument *document = json_parse(path, text.data, text.size, &faults);
    if (!document) {
        assert_failed(diagnostics_first_error(&faults), __FILE__, __LINE__);
    }
    json_free(document);
    diagnostics_free(&faults);
    bytes_free(&text);
    remove_saved();
}
