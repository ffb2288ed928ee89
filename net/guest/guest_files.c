#include "net/guest/guest_files.h"

#include <inttypes.h>
#include <string.h>

#include "core/hash.h"
#include "core/paths.h"
#include "core/text.h"

enum {
    REPORTS_KEPT = 10
};

static const char TOKEN_FOLDER[] = "rejoin";
static const char REPORT_FOLDER[] = "reports";

static bool find_token(const char *owner, char path[PATH_SIZE], Error *error)
{
    char name[NAME_SIZE];
    text_format(name, sizeof(name), "%s/%016" PRIx64, TOKEN_FOLDER,
                hash_bytes(0, owner, strlen(owner)));
    return paths_user(USER_STATE, name, path, error);
}

static bool create_private_folder(const char *name, Error *error)
{
    char folder[PATH_SIZE];
    return paths_user(USER_STATE, name, folder, error) && folder_create(folder, error) &&
           folder_make_private(folder, error);
}

bool token_save(const char *owner, const Token *token, Error *error)
{
    char path[PATH_SIZE];
    return create_private_folder(TOKEN_FOLDER, error) && find_token(owner, path, error) &&
           file_write(path, token->bytes, sizeof(token->bytes), error);
}

Token token_load(const char *owner)
{
    char path[PATH_SIZE];
    Bytes contents = {0};
    Token token = {0};
    Error unused;
    if (find_token(owner, path, &unused) && file_read(path, sizeof(token), &contents, &unused) &&
        contents.size == sizeof(token)) {
        memcpy(token.bytes, contents.data, sizeof(token.bytes));
    }
    bytes_free(&contents);
    return token;
}

bool report_save(uint32_t number, const char *text, Error *error)
{
    char path[PATH_SIZE];
    char name[NAME_SIZE];
    text_format(name, sizeof(name), "%s/repair-%" PRIu32 ".txt", REPORT_FOLDER,
                number % REPORTS_KEPT);
    return create_private_folder(REPORT_FOLDER, error) &&
           paths_user(USER_STATE, name, path, error) && file_write(path, text, strlen(text), error);
}
