#include "content/json/suggestion.h"

#include <string.h>

enum {
    SHORTEST_FRAGMENT = 4 // letters that must match for one name to be taken as part of another
};

// Letter case and the kind of separator are the commonest slips, so they cost nothing.
static int folded(char letter)
{
    return letter == '-' || letter == ' ' ? '_' : text_lower_case(letter);
}

static size_t smaller(size_t a, size_t b)
{
    return a < b ? a : b;
}

// Insertions, deletions, replacements and swaps of neighbours. Both are shorter than NAME_SIZE.
static size_t edit_distance(const char *a, size_t a_length, const char *b, size_t b_length)
{
    size_t rows[3][NAME_SIZE] = {0};
    for (size_t j = 0; j <= b_length; j++) {
        rows[0][j] = j;
    }
    for (size_t i = 1; i <= a_length; i++) {
        size_t *row = rows[i % 3];
        const size_t *above = rows[(i + 2) % 3];
        const size_t *two_above = rows[(i + 1) % 3];
        row[0] = i;
        for (size_t j = 1; j <= b_length; j++) {
            size_t replaced = above[j - 1] + (folded(a[i - 1]) != folded(b[j - 1]));
            row[j] = smaller(replaced, smaller(above[j], row[j - 1]) + 1);
            if (i > 1 && j > 1 && folded(a[i - 1]) == folded(b[j - 2]) &&
                folded(a[i - 2]) == folded(b[j - 1])) {
                row[j] = smaller(row[j], two_above[j - 2] + 1);
            }
        }
    }
    return rows[a_length % 3][b_length];
}

static void add_to_list(Suggestion *suggestion, const char *name)
{
    size_t used = strlen(suggestion->list);
    size_t length = strlen(name);
    for (const char *item = suggestion->list; item; item = strstr(item + 1, ", ")) {
        const char *listed = item == suggestion->list ? item : item + strlen(", ");
        if (strncmp(listed, name, length) == 0 && (!listed[length] || listed[length] == ',')) {
            return; // a name may come from several layers
        }
    }
    bool unbroken = suggestion->listed_count == suggestion->name_count++;
    if (unbroken && used + strlen(", ") + length < sizeof suggestion->list) {
        text_append(suggestion->list, sizeof suggestion->list, "%s%s", used > 0 ? ", " : "", name);
        suggestion->listed_count++;
    }
}

void suggestion_consider(Suggestion *suggestion, const char *name)
{
    add_to_list(suggestion, name);
    const char *mistake = suggestion->mistake;
    if (!memchr(mistake, '\0', NAME_SIZE) || !memchr(name, '\0', NAME_SIZE)) {
        return;
    }
    size_t mistake_length = strlen(mistake);
    size_t name_length = strlen(name);
    size_t distance = edit_distance(mistake, mistake_length, name, name_length);
    bool contained = smaller(mistake_length, name_length) >= SHORTEST_FRAGMENT &&
                     (strstr(name, mistake) || strstr(mistake, name));
    bool near = contained || distance <= (mistake_length + 1) / 3;
    if (near && (!suggestion->nearest || distance < suggestion->distance)) {
        suggestion->nearest = name;
        suggestion->distance = distance;
    }
}

void suggestion_consider_all(Suggestion *suggestion, const char *const *names, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        suggestion_consider(suggestion, names[i]);
    }
}

const char *suggestion_text(Suggestion *suggestion)
{
    suggestion->text[0] = '\0';
    if (suggestion->nearest) {
        text_format(suggestion->text, sizeof suggestion->text, "; did you mean \"%s\"?%s",
                    suggestion->nearest,
                    suggestion->distance == 0 ? " (letter case and underscores matter)" : "");
    } else if (suggestion->listed_count > 0) {
        text_format(suggestion->text, sizeof suggestion->text, "; expected one of: %s%s",
                    suggestion->list,
                    suggestion->listed_count < suggestion->name_count ? ", ..." : "");
    }
    return suggestion->text;
}
