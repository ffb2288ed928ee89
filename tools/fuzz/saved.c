// The player's settings and progress. An input is read as each of them and saved again, and what
// the game has saved must be JSON that it can read.
#include "tools/fuzz/harness.h"
#include "ui/progress.h"
#include "ui/settings.h"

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

static void seed_from_saved(void)
{
    Bytes seed = read_saved();
    fuzz_add_seed(&seed);
    bytes_free(&seed);
    remove_saved();
}

static void save_settings_again(void)
{
    SavedFile file;
    Settings settings;
    Error error;
    settings_load(&file, path, &settings, &error);
    fuzz_require(settings_save(&file, &settings, &error), &error);
    saved_file_close(&file);
}

void fuzz_prepare(void)
{
    fuzz_path("saved", folder);
    fuzz_path("saved/file.json", path);
    Error error;
    fuzz_require(folder_create(folder, &error), &error);
    remove_saved();
    save_settings_again();
    seed_from_saved();

    Achievement achievements[] = {
        {"convoy", true, DIFFICULTY_HARD, {"escort", "swift"}, 2, {{0}}, 0},
        {.scenario = "survival", .scores = {{9, 40, DIFFICULTY_EASY}}, .score_count = 1},
    };
    Progress progress = {.achievements = achievements, .count = COUNT_OF(achievements)};
    text_copy(progress.file.path, sizeof progress.file.path, path);
    fuzz_require(progress_save(&progress, &error), &error);
    seed_from_saved();
}

static void save_progress_again(void)
{
    Progress progress = {0};
    Error error;
    progress_load(&progress, path, &error);
    fuzz_require(progress_save(&progress, &error), &error);
    progress_free(&progress);
}

static void try_as(void (*save_again)(void), const uint8_t *data, size_t size)
{
    Error error;
    fuzz_require(file_write(path, data, size, &error), &error);
    save_again();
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

void fuzz_try(const uint8_t *data, size_t size)
{
    try_as(save_settings_again, data, size);
    try_as(save_progress_again, data, size);
}
