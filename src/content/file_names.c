#include "content/file_names.h"

#include <string.h>

#include "core/assert.h"
#include "core/text.h"

bool file_name_ends_in(const char *name, const char *ending)
{
    size_t length = strlen(name);
    return length > strlen(ending) &&
           text_equal_but_for_case(name + length - strlen(ending), ending);
}

// NULL if it has none of them.
static const char *find_ending(const char *name, const char *const *endings, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (file_name_ends_in(name, endings[i])) {
            return endings[i];
        }
    }
    return NULL;
}

static bool is_one_of(const char *name, size_t length, const char *const *words, size_t count)
{
    char word[NAME_SIZE];
    text_format(word, sizeof word, "%.*s", (int)length, name);
    for (size_t i = 0; i < count; i++) {
        if (text_equal_but_for_case(word, words[i])) {
            return true;
        }
    }
    return false;
}

size_t file_name_stem_length(const char *name)
{
    static const char *const endings[] = {".json", ".jsonc", ".json.txt", ".jsonc.txt"};
    const char *ending = find_ending(name, endings, COUNT_OF(endings));
    return strlen(name) - (ending ? strlen(ending) : 0);
}

bool file_name_is_data(const char *name)
{
    return name[file_name_stem_length(name)] != '\0' && !file_name_is_litter(name);
}

bool file_name_is_litter(const char *name)
{
    static const char *const names[] = {"Thumbs.db", "desktop.ini", "__MACOSX", "lost+found"};
    static const char *const endings[] = {"~",     ".bak", ".old", ".orig",
                                          ".save", ".swp", ".tmp", ":Zone.Identifier"};
    return strspn(name, ".~#") > 0 || is_one_of(name, strlen(name), names, COUNT_OF(names)) ||
           find_ending(name, endings, COUNT_OF(endings));
}

bool file_name_is_document(const char *name)
{
    static const char *const stems[] = {"readme",  "licence",   "license", "copying", "authors",
                                        "credits", "changelog", "notes",   "todo"};
    static const char *const endings[] = {".md",  ".pdf", ".png", ".jpg",   ".jpeg",
                                          ".gif", ".svg", ".csv", ".jsonl", ".cwrec"};
    return !file_name_is_data(name) &&
           (is_one_of(name, strcspn(name, "."), stems, COUNT_OF(stems)) ||
            find_ending(name, endings, COUNT_OF(endings)));
}

// Bytes beyond ASCII count as letters.
static bool is_letter(char byte)
{
    char lower = text_lower_case(byte);
    return (lower >= 'a' && lower <= 'z') || (unsigned char)byte >= 0x80;
}

bool file_name_is_backup_folder(const char *name)
{
    static const char *const first_words[] = {"backup", "backups", "copy"};
    static const char *const last_words[] = {"old",      "bak",    "backup",  "backups", "copy",
                                             "disabled", "unused", "archive", "trash"};
    size_t first_length = 0;
    while (is_letter(name[first_length])) {
        first_length++;
    }
    size_t end = strlen(name);
    while (end > 0 && !is_letter(name[end - 1])) {
        end--;
    }
    size_t start = end;
    while (start > 0 && is_letter(name[start - 1])) {
        start--;
    }
    return is_one_of(name, first_length, first_words, COUNT_OF(first_words)) ||
           is_one_of(name + start, end - start, last_words, COUNT_OF(last_words));
}

bool file_name_is_archive(const char *name)
{
    static const char *const endings[] = {".zip", ".7z", ".rar", ".tar", ".tgz", ".gz", ".xz"};
    return find_ending(name, endings, COUNT_OF(endings)) != NULL;
}
