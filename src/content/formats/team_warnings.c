// Teams whose names look like a typing mistake for one another.
#include "content/formats/teams.h"

enum {
    TEAMS_COMPARED = 64, // the first in the file
    SHORTEST_WORD = 3    // letters; anything shorter is a label, like the "b" of "team b"
};

typedef struct TeamCensus {
    FoldedName name;
    const char *spelling;
    uint32_t first_entry;
    uint32_t entry_count;
} TeamCensus;

static bool is_letter(uint32_t letter)
{
    return (letter >= 'a' && letter <= 'z') || letter >= 0x80;
}

// Whether the name has a number, a Roman numeral or a short label at that place.
static bool has_label_at(const FoldedName *name, size_t place)
{
    const uint32_t *letters = name->letters;
    if (letters[place] >= '0' && letters[place] <= '9') {
        return true;
    }
    size_t start = place;
    size_t end = place;
    while (start > 0 && is_letter(letters[start - 1])) {
        start--;
    }
    while (is_letter(letters[end])) {
        end++;
    }
    bool is_numeral = true;
    for (size_t i = start; i < end; i++) {
        is_numeral &= letters[i] == 'i' || letters[i] == 'v' || letters[i] == 'x';
    }
    return end - start < SHORTEST_WORD || is_numeral;
}

// Such as the last letters of "teama" and "teamb".
static bool are_in_a_series(uint32_t a, uint32_t b)
{
    return (a >= 'a' && a <= 'f' && b >= 'a' && b <= 'f') ||
           (a >= 'x' && a <= 'z' && b >= 'x' && b <= 'z');
}

// One letter added, changed or swapped with the next. `longer` is at least as long as `shorter`.
static bool differ_by_a_slip(const FoldedName *longer, const FoldedName *shorter)
{
    const uint32_t *a = longer->letters;
    const uint32_t *b = shorter->letters;
    size_t head = 0;
    size_t tail = 0;
    while (head < shorter->length && a[head] == b[head]) {
        head++;
    }
    while (head + tail < shorter->length &&
           a[longer->length - 1 - tail] == b[shorter->length - 1 - tail]) {
        tail++;
    }
    size_t in_longer = longer->length - head - tail;
    size_t in_shorter = shorter->length - head - tail;
    bool swapped =
        in_longer == 2 && in_shorter == 2 && a[head] == b[head + 1] && a[head + 1] == b[head];
    if (!swapped && in_longer != 1) {
        return false;
    }
    bool labelled = has_label_at(longer, head) || (in_shorter > 0 && has_label_at(shorter, head));
    return !labelled && !(in_shorter == 1 && tail == 0 && are_in_a_series(a[head], b[head]));
}

static bool are_alike(const FoldedName *a, const FoldedName *b)
{
    return a->length >= b->length ? differ_by_a_slip(a, b) : differ_by_a_slip(b, a);
}

// The neutral team comes first, and is never the mistake.
static size_t take_census(const Scenario *scenario, TeamCensus teams[TEAMS_COMPARED])
{
    teams[0] =
        (TeamCensus){teams_fold_name(NEUTRAL_TEAM_NAME), NEUTRAL_TEAM_NAME, 0, SCENARIO_MAX_SHIPS};
    size_t count = 1;
    for (uint32_t i = 0; i < scenario->ship_count; i++) {
        const char *spelling = scenario->ships[i].team;
        size_t team = 0;
        while (team < count && !text_equal(teams[team].spelling, spelling)) {
            team++;
        }
        if (team < count) {
            teams[team].entry_count++;
        } else if (count < TEAMS_COMPARED) {
            teams[count++] = (TeamCensus){teams_fold_name(spelling), spelling, i, 1};
        }
    }
    return count;
}

void teams_review(ReadContext *reading, const JsonValue *entries, const Scenario *scenario)
{
    TeamCensus teams[TEAMS_COMPARED];
    size_t count = take_census(scenario, teams);
    for (const TeamCensus *later = teams + 1; later < teams + count; later++) {
        for (const TeamCensus *earlier = teams; earlier < later; earlier++) {
            if (are_alike(&earlier->name, &later->name)) {
                const TeamCensus *rarer =
                    earlier->entry_count < later->entry_count ? earlier : later;
                read_context_warning(
                    reading, json_member_or_self(&entries->items[rarer->first_entry], "team"),
                    "\"%s\" is a team of its own; did you mean \"%s\"?", rarer->spelling,
                    (rarer == later ? earlier : later)->spelling);
            }
        }
    }
}
