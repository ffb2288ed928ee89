#include "content/formats/teams.h"

#include <stdlib.h>
#include <string.h>

#include "core/hash.h"
#include "core/memory.h"

enum {
    NO_BREAK_SPACE = 0xA0
};

typedef struct TeamUse {
    uint64_t hash; // of the folded name
    uint32_t entry;
} TeamUse;

// For the Latin-1, Greek and Cyrillic alphabets.
static uint32_t lower_case(uint32_t letter)
{
    static const struct {
        uint32_t first;
        uint32_t last;
        uint32_t shift;
    } capitals[] = {{'A', 'Z', 32},     {0xC0, 0xD6, 32},   {0xD8, 0xDE, 32},
                    {0x391, 0x3A9, 32}, {0x400, 0x40F, 80}, {0x410, 0x42F, 32}};
    for (size_t i = 0; i < COUNT_OF(capitals); i++) {
        if (letter >= capitals[i].first && letter <= capitals[i].last) {
            return letter + capitals[i].shift;
        }
    }
    return letter;
}

static bool is_space(uint32_t letter)
{
    return letter == ' ' || letter == '\t' || letter == NO_BREAK_SPACE;
}

FoldedName teams_fold_name(const char *name)
{
    FoldedName folded = {0};
    bool gap = false;
    for (uint32_t letter = text_next(&name); letter != 0; letter = text_next(&name)) {
        if (!is_space(letter)) {
            if (gap && folded.length > 0) {
                folded.letters[folded.length++] = ' ';
            }
            folded.letters[folded.length++] = lower_case(letter);
        }
        gap = is_space(letter);
    }
    return folded;
}

static uint64_t hash_of(const char *name)
{
    FoldedName folded = teams_fold_name(name);
    return hash_bytes(0, folded.letters, folded.length * sizeof(uint32_t));
}

// A name that is nothing but spaces stays as it is.
static void trim(char name[NAME_SIZE])
{
    const char *start = NULL;
    const char *end = NULL;
    for (const char *cursor = name; *cursor;) {
        const char *letter = cursor;
        if (!is_space(text_next(&cursor))) {
            start = start ? start : letter;
            end = cursor;
        }
    }
    if (start) {
        memmove(name, start, (size_t)(end - start));
        name[end - start] = '\0';
    }
}

static int compare_uses(const void *first, const void *second)
{
    const TeamUse *a = first;
    const TeamUse *b = second;
    return a->hash != b->hash ? (a->hash > b->hash) - (a->hash < b->hash)
                              : u32_compare(a->entry, b->entry);
}

typedef struct TeamIndex {
    Scenario *scenario;
    TeamUse *uses; // one for each entry, by team and then in the order of the file
} TeamIndex;

// The spelling of the team that the name stands for. False if no ship is on such a team.
static bool find_spelling(const TeamIndex *index, const char *name, char spelling[NAME_SIZE])
{
    uint64_t hash = hash_of(name);
    uint32_t low = 0;
    for (uint32_t high = index->scenario->ship_count; low < high;) {
        uint32_t middle = (low + high) / 2;
        if (index->uses[middle].hash < hash) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    if (low == index->scenario->ship_count || index->uses[low].hash != hash) {
        return false;
    }
    const char *first = index->scenario->ships[index->uses[low].entry].team;
    text_copy(spelling, NAME_SIZE, hash == hash_of(NEUTRAL_TEAM_NAME) ? NEUTRAL_TEAM_NAME : first);
    trim(spelling);
    return true;
}

static bool is_written_as_a_team(const Scenario *scenario, const char *name)
{
    for (uint32_t i = 0; i < scenario->ship_count; i++) {
        if (text_equal(scenario->ships[i].team, name)) {
            return true;
        }
    }
    return false;
}

// A wing called "Red" is not the team "red", so an id or a group that matches exactly comes first.
static void respell_reference(const TeamIndex *index, char name[NAME_SIZE])
{
    char spelling[NAME_SIZE];
    if (name[0] != '\0' && !text_equal(name, PLAYERS_NAME) &&
        find_spelling(index, name, spelling) &&
        (is_written_as_a_team(index->scenario, name) ||
         !scenario_has_ships(index->scenario, name))) {
        text_copy(name, NAME_SIZE, spelling);
    }
}

static void respell_mission(const TeamIndex *index)
{
    Scenario *scenario = index->scenario;
    for (uint32_t i = 0; i < scenario->objective_count; i++) {
        respell_reference(index, scenario->objectives[i].ships);
        respell_reference(index, scenario->objectives[i].place.near);
    }
    for (uint32_t i = 0; i < scenario->trigger_count; i++) {
        Trigger *trigger = &scenario->triggers[i];
        respell_reference(index, trigger->ships);
        respell_reference(index, trigger->place.near);
        respell_reference(index, trigger->arrive);
        for (uint32_t order = 0; order < trigger->order_count; order++) {
            respell_reference(index, trigger->orders[order].ships);
            respell_reference(index, trigger->orders[order].subject);
        }
    }
}

void teams_unify(Scenario *scenario)
{
    TeamIndex index = {scenario, MEMORY_NEW(MEMORY_CONTENT, TeamUse, scenario->ship_count)};
    for (uint32_t i = 0; i < scenario->ship_count; i++) {
        index.uses[i] = (TeamUse){hash_of(scenario->ships[i].team), i};
    }
    qsort(index.uses, scenario->ship_count, sizeof(TeamUse), compare_uses);
    respell_mission(&index);
    for (uint32_t i = 0; i < scenario->ship_count; i++) {
        char spelling[NAME_SIZE];
        if (find_spelling(&index, scenario->ships[i].team, spelling)) {
            text_copy(scenario->ships[i].team, NAME_SIZE, spelling);
        }
    }
    memory_free(index.uses);
}
