#include "game/progress.h"

#include <string.h>

#include "core/memory.h"
#include "core/paths.h"
#include "game/scenario_info.h"
#include "match/mission/mission.h"

#define SCENARIOS_KEY "scenarios"

static const Property SCORE[] = {
    {INTEGER("wave", Score, wave), .range = {0, UINT32_MAX}},
    {INTEGER("kills", Score, kills), .range = {0, UINT32_MAX}},
    {CHOICE("difficulty", Score, difficulty, DIFFICULTY_NAMES)},
};
static const PropertyTable SCORE_TABLE = {TABLE(Score, SCORE)};
static const Property SCORE_ITEM = {ITEM(PROPERTY_OBJECT, Score), .table = &SCORE_TABLE};
static const Property MEDAL_ITEM = {ITEM(PROPERTY_TEXT, char[NAME_SIZE])};

static const Property ACHIEVEMENT[] = {
    {FLAG("won", Achievement, won)},
    {CHOICE("difficulty", Achievement, difficulty, DIFFICULTY_NAMES)},
    {ROW("medals", Achievement, medals, medal_count, MEDAL_ITEM),
     .range = {0, PROGRESS_MOST_MEDALS}},
    {ROW("scores", Achievement, scores, score_count, SCORE_ITEM),
     .range = {0, PROGRESS_MOST_SCORES}},
};
static const PropertyTable ACHIEVEMENT_TABLE = {TABLE(Achievement, ACHIEVEMENT)};

static size_t index_of(const Progress *progress, const char *scenario)
{
    size_t index = 0;
    while (index < progress->count &&
           !text_equal(progress->achievements[index].scenario, scenario)) {
        index++;
    }
    return index;
}

const Achievement *progress_of(const Progress *progress, const char *scenario)
{
    static const Achievement nothing;
    size_t index = index_of(progress, scenario);
    return index < progress->count ? &progress->achievements[index] : &nothing;
}

static Achievement *open_record(Progress *progress, const char *scenario)
{
    size_t index = index_of(progress, scenario);
    if (index == progress->count) {
        progress->count++;
        MEMORY_RESERVE(MEMORY_GAME, progress->achievements, progress->count);
        text_copy(progress->achievements[index].scenario, NAME_SIZE, scenario);
    }
    return &progress->achievements[index];
}

// It reads over what is there, so a file that is partly sound adds to what its spare gave.
static void read_progress(ReadContext *reading, const JsonValue *root, void *record)
{
    if (root->type != JSON_OBJECT) {
        read_context_error(reading, root, "must be an object");
    }
    const JsonValue *scenarios = saved_file_object_member(reading, root, SCENARIOS_KEY);
    for (uint32_t i = 0; scenarios && i < scenarios->count; i++) {
        const JsonValue *member = &scenarios->items[i];
        char name[NAME_SIZE];
        if (text_copy(name, sizeof name, member->key)) {
            saved_file_read_known_keys(reading, &ACHIEVEMENT_TABLE, member,
                                       open_record(record, name));
        }
    }
}

static SavedFile spare_of(const SavedFile *file)
{
    SavedFile spare = {.found = file->found};
    if (*file->path) {
        text_format(spare.path, sizeof spare.path, "%s" SPARE_SUFFIX, file->path);
    }
    return spare;
}

bool progress_load(Progress *progress, const char *path, Error *error)
{
    *progress = (Progress){0};
    if (saved_file_load(&progress->file, path, read_progress, progress, error)) {
        return true;
    }
    // The damage has been reported, and nothing that goes wrong in mending it makes it worse.
    Error ignored;
    SavedFile spare = spare_of(&progress->file);
    if (file_exists(spare.path)) {
        SavedFile opened;
        if (saved_file_load(&opened, spare.path, read_progress, progress, &ignored)) {
            error_add_context(error, "progress was restored from its spare copy");
        }
        saved_file_close(&opened);
    }
    progress_save(progress, &ignored);
    return false;
}

static bool save_to(const SavedFile *file, const Progress *progress, Error *error)
{
    JsonWriter writer = {0};
    json_begin_object(&writer, NULL, LAYOUT_LINES);
    json_begin_object(&writer, SCENARIOS_KEY, LAYOUT_LINES);
    for (size_t i = 0; i < progress->count; i++) {
        const Achievement *achievement = &progress->achievements[i];
        properties_write(&writer, achievement->scenario, &ACHIEVEMENT_TABLE, achievement);
    }
    json_end(&writer);
    json_end(&writer);
    return saved_file_save(file, &writer, 1, error);
}

bool progress_save(Progress *progress, Error *error)
{
    progress->unsaved = false;
    SavedFile spare = spare_of(&progress->file);
    return save_to(&progress->file, progress, error) && save_to(&spare, progress, error);
}

void progress_free(Progress *progress)
{
    saved_file_close(&progress->file);
    memory_free(progress->achievements);
    *progress = (Progress){0};
}

bool achievement_has_medal(const Achievement *achievement, const char *medal)
{
    for (uint32_t i = 0; i < achievement->medal_count; i++) {
        if (text_equal(achievement->medals[i], medal)) {
            return true;
        }
    }
    return false;
}

static void add_victory(Achievement *achievement, const Match *match, Difficulty difficulty)
{
    if (!achievement->won || difficulty > achievement->difficulty) {
        achievement->difficulty = difficulty;
    }
    achievement->won = true;
    for (uint32_t i = 0; i < mission_objective_count(match); i++) {
        const char *medal = match_scenario(match)->objectives[i].medal;
        if (*medal && mission_objective(match, i)->status == OBJECTIVE_MET &&
            !achievement_has_medal(achievement, medal) &&
            achievement->medal_count < PROGRESS_MOST_MEDALS) {
            text_copy(achievement->medals[achievement->medal_count++], NAME_SIZE, medal);
        }
    }
}

static bool score_beats(Score score, Score other)
{
    return score.wave != other.wave ? score.wave > other.wave : score.kills > other.kills;
}

static void add_score(Achievement *achievement, Score score)
{
    uint32_t place = 0;
    while (place < achievement->score_count && !score_beats(score, achievement->scores[place])) {
        place++;
    }
    if (place < PROGRESS_MOST_SCORES) {
        achievement->score_count = u32_min(achievement->score_count + 1, PROGRESS_MOST_SCORES);
        memmove(&achievement->scores[place + 1], &achievement->scores[place],
                (achievement->score_count - place - 1) * sizeof score);
        achievement->scores[place] = score;
    }
}

void progress_record(Progress *progress, const Match *match, uint32_t seat)
{
    const Scenario *scenario = match_scenario(match);
    const MatchRules *rules = &match_setup(match)->rules;
    const Seat *own = match_seat(match, seat);
    if (rules->mode != MODE_CO_OP) {
        return;
    }
    if (scenario_info_has_chapter(scenario) && match_outcome(match) == OUTCOME_WON &&
        match_winner(match) == own->team) {
        add_victory(open_record(progress, scenario->name), match, rules_difficulty(rules));
        progress->unsaved = true;
    }
    // With respawns a run has no end, and one given up before a kill is not worth a line.
    if (scenario_info_is_endless(scenario) && rules->respawn_delay == 0 &&
        (own->kills > 0 || mission_wave(match) > 1)) {
        add_score(open_record(progress, scenario->name),
                  (Score){mission_wave(match), own->kills, rules_difficulty(rules)});
        progress->unsaved = true;
    }
}
