#include "core/outputs.h"

#include "core/assert.h"
#include "core/paths.h"
#include "core/text.h"

void outputs_add(Outputs *outputs, const char *use, const char *path)
{
    if (path && !file_is_special(path)) {
        ASSERT(outputs->count < OUTPUTS_LIMIT);
        outputs->items[outputs->count++] = (Output){use, path};
    }
}

static bool check_apart(Output output, const char *use, const char *path, Error *error)
{
    return !file_is_same(output.path, path) ||
           FAIL(error, "%s %s would write over %s %s; choose another file", output.use, output.path,
                use, path);
}

bool outputs_check_input(const Outputs *outputs, const char *noun, const char *path, Error *error)
{
    bool apart = true;
    for (size_t i = 0; path && apart && i < outputs->count; i++) {
        apart = check_apart(outputs->items[i], noun, path, error);
    }
    return apart;
}

bool outputs_check_folder(const Outputs *outputs, const char *noun, const char *folder,
                          Error *error)
{
    FolderListing listing;
    Error unreadable;
    if (outputs->count == 0 || !folder_list(folder, &listing, &unreadable)) {
        return true;
    }
    bool apart = true;
    for (size_t i = 0; apart && i < listing.count; i++) {
        char path[PATH_SIZE];
        path_join(path, folder, listing.names[i]);
        apart = outputs_check_input(outputs, noun, path, error);
    }
    folder_listing_free(&listing);
    return apart;
}

static bool check_saved_file(const Outputs *outputs, UserFolder folder, const char *name,
                             const char *noun, Error *error)
{
    static const char *const suffixes[] = {"", SPARE_SUFFIX, PENDING_SUFFIX};
    bool apart = true;
    for (size_t i = 0; apart && i < COUNT_OF(suffixes); i++) {
        char path[PATH_SIZE];
        Error no_home;
        if (paths_user(folder, name, path, &no_home)) {
            text_append(path, sizeof path, "%s", suffixes[i]);
            apart = outputs_check_input(outputs, noun, path, error);
        }
    }
    return apart;
}

bool outputs_check(const Outputs *outputs, Error *error)
{
    for (size_t i = 1; i < outputs->count; i++) {
        for (const Output *other = outputs->items; other < outputs->items + i; other++) {
            if (!check_apart(outputs->items[i], other->use, other->path, error)) {
                return false;
            }
        }
    }
    return check_saved_file(outputs, USER_CONFIG, SETTINGS_FILE_NAME, "your settings in", error) &&
           check_saved_file(outputs, USER_DATA, PROGRESS_FILE_NAME, "your progress in", error) &&
           check_saved_file(outputs, USER_DATA, CAREER_FILE_NAME, "your career in", error) &&
           check_saved_file(outputs, USER_DATA, LOADOUTS_FILE_NAME, "your loadouts in", error);
}
