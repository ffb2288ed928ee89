#include "content/json/suggestion.h"

#include <string.h>

#include "core/scalar.h"

enum {
    SHORTEST_FRAGMENT = 4 // letters that must match for one name to be taken as part of another
};

// Letter case and the kind of separator are the commonest slips, so they cost nothing.
static int folded(char letter)
{
    return letter == '-' || letter == ' ' ? '_' : text_lower_case(letter);
}

// Insertions, deletions, replacements and swaps of neighbours. Both are shorter than NAME_SIZE.
static uint32_t edit_distance(const char *a, uint32_t a_length, const char *b, uint32_t b_length)
{
    uint32_t rows[3][NAME_SIZE] = {0};
    for (uint32_t j = 0; j <= b_length; j++) {
        rows[0][j] = j;
    }
    for (uint32_t i = 1; i <= a_length; i++) {
        uint32_t *row = rows[i % 3];
        const uint32_t *above = rows[(i + 2) % 3];
        const uint32_t *two_above = rows[(i + 1) % 3];
        row[0] = i;
        for (uint32_t j = 1; j <= b_length; j++) {
            uint32_t replaced = above[j - 1] + (folded(a[i - 1]) != folded(b[j - 1]));
            row[j] = u32_min(replaced, u32_min(above[j], row[j - 1]) + 1);
            if (i > 1 && j > 1 && folded(a[i - 1]) == folded(b[j - 2]) &&
                folded(a[i - 2]) == folded(b[j - 1])) {
                row[j] = u32_min(row[j], two_above[j - 2] + 1);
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
    uint32_t mistake_length = (uint32_t)strlen(mistake);
    uint32_t name_length = (uint32_t)strlen(name);
    uint32_t distance = edit_distance(mistake, mistake_length, name, name_length);
    bool contained = u32_min(mistake_length, name_length) >= SHORTEST_FRAGMENT &&
                     (strstr(name, mistake) || strstr(mistake, name));
    bool near = contained || distance <= (mistake_length + 1) / 3;
    if (near && (!suggestion->nearest || distance < suggestion->distance)) {
        suggestion->nearest = name;
        suggestion->distance = distance;
    }
    if (distance <= mistake_length / 2 &&
        (!suggestion->far_guess || distance < suggestion->far_distance)) {
        suggestion->far_guess = name;
        suggestion->far_distance = distance;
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
    } else if (suggestion->far_guess && suggestion->listed_count < suggestion->name_count) {
        text_format(suggestion->text, sizeof suggestion->text, "; did you mean \"%s\"?",
                    suggestion->far_guess);
    } else if (suggestion->listed_count > 0) {
        text_format(suggestion->text, sizeof suggestion->text, "; expected one of: %s%s",
                    suggestion->list,
                    suggestion->listed_count < suggestion->name_count ? ", ..." : "");
    }
    return suggestion->text;
}
