#include "game/progress.h"

#include <string.h>

#include "core/memory.h"
#include "game/scenario_info.h"
#include "match/crew/medals.h"
#include "match/mission/mission.h"

#define SCENARIOS_KEY "scenarios"
#define RESULTS_KEY "results"

static const Property SCORE[] = {
    {INTEGER("wave", Score, wave), .range = {0, UINT32_MAX}},
    {INTEGER("kills", Score, kills), .range = {0, UINT32_MAX}},
    {CHOICE("difficulty", Score, difficulty, DIFFICULTY_NAMES)},
};
static const PropertyTable SCORE_TABLE = {TABLE(Score, SCORE)};
static const Property SCORE_ITEM = {ITEM(PROPERTY_OBJECT, Score), .table = &SCORE_TABLE};
static const Property NAME_ITEM = {ITEM(PROPERTY_TEXT, char[NAME_SIZE])};

static const Property ACHIEVEMENT[] = {
    {FLAG("won", Achievement, won)},
    {CHOICE("difficulty", Achievement, difficulty, DIFFICULTY_NAMES)},
    {ROW("medals", Achievement, medals, medal_count, NAME_ITEM),
     .range = {0, PROGRESS_MOST_MEDALS}},
    {ROW("scores", Achievement, scores, score_count, SCORE_ITEM),
     .range = {0, PROGRESS_MOST_SCORES}},
    {ROW("prizes", Achievement, prizes, prize_count, NAME_ITEM),
     .range = {0, PROGRESS_MOST_PRIZES}},
    {INTEGER("failures", Achievement, failures), .range = {0, UINT32_MAX}},
    {FLAG("skipped", Achievement, skipped)},
    {FLAG("won_before_branches", Achievement, won_before_branches)},
};
static const PropertyTable ACHIEVEMENT_TABLE = {TABLE(Achievement, ACHIEVEMENT)};

static size_t index_of(const AchievementList *list, const char *scenario)
{
    size_t index = 0;
    while (index < list->count && !text_equal(list->items[index].scenario, scenario)) {
        index++;
    }
    return index;
}

const Achievement *progress_of(const Progress *progress, const char *scenario)
{
    static const Achievement nothing;
    size_t index = index_of(&progress->all, scenario);
    return index < progress->all.count ? &progress->all.items[index] : &nothing;
}

static Achievement *open_record(AchievementList *list, const char *scenario)
{
    size_t index = index_of(list, scenario);
    if (index == list->count) {
        list->count++;
        MEMORY_RESERVE(MEMORY_GAME, list->items, list->count);
        text_copy(list->items[index].scenario, NAME_SIZE, scenario);
    }
    return &list->items[index];
}

static void free_list(AchievementList *list)
{
    memory_free(list->items);
    mission_results_free(&list->results);
    *list = (AchievementList){0};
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

static void add_medal(Achievement *achievement, const char *medal)
{
    if (*medal && !achievement_has_medal(achievement, medal) &&
        achievement->medal_count < PROGRESS_MOST_MEDALS) {
        text_copy(achievement->medals[achievement->medal_count++], NAME_SIZE, medal);
    }
}

bool achievement_has_prize(const Achievement *achievement, const char *class_name)
{
    for (uint32_t i = 0; i < achievement->prize_count; i++) {
        if (text_equal(achievement->prizes[i], class_name)) {
            return true;
        }
    }
    return false;
}

static void add_prize(Achievement *achievement, const char *class_name)
{
    if (!achievement_has_prize(achievement, class_name) &&
        achievement->prize_count < PROGRESS_MOST_PRIZES) {
        text_copy(achievement->prizes[achievement->prize_count++], NAME_SIZE, class_name);
    }
}

bool progress_won_before_branches(const Progress *progress, const char *scenario)
{
    const Achievement *record = progress_of(progress, scenario);
    return record->won_before_branches ||
           (record->won && !mission_results_chosen(&progress->all.results, scenario));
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

static uint32_t count_score(const Achievement *achievement, Score score)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < achievement->score_count; i++) {
        Score other = achievement->scores[i];
        count += other.wave == score.wave && other.kills == score.kills &&
                 other.difficulty == score.difficulty;
    }
    return count;
}

// Two runs can end with the same score, so it matters whether those of `more` are new.
typedef enum Runs {
    RUNS_ARE_NEW,
    RUNS_MAY_BE_LISTED
} Runs;

static void merge(AchievementList *list, const Achievement *more, Runs runs)
{
    Achievement *record = open_record(list, more->scenario);
    if (more->won && (!record->won || more->difficulty > record->difficulty)) {
        record->won = true;
        record->difficulty = more->difficulty;
    }
    record->failures = u32_max(record->failures, more->failures);
    record->skipped |= more->skipped;
    record->won_before_branches |= more->won_before_branches;
    for (uint32_t i = 0; i < more->prize_count; i++) {
        add_prize(record, more->prizes[i]);
    }
    for (uint32_t i = 0; i < more->medal_count; i++) {
        add_medal(record, more->medals[i]);
    }
    for (uint32_t i = 0; i < more->score_count; i++) {
        Score score = more->scores[i];
        if (runs == RUNS_ARE_NEW || count_score(record, score) < count_score(more, score)) {
            add_score(record, score);
        }
    }
}

static void merge_list(AchievementList *list, const AchievementList *more, Runs runs)
{
    for (size_t i = 0; i < more->count; i++) {
        merge(list, &more->items[i], runs);
    }
    for (size_t i = 0; i < more->results.count; i++) {
        mission_results_merge(&list->results, &more->results.items[i]);
    }
}

static void read_list(ReadContext *reading, const JsonValue *root, void *record)
{
    AchievementList *list = record;
    if (root->type != JSON_OBJECT) {
        read_context_error(reading, root, "must be an object");
    }
    const JsonValue *scenarios = saved_file_object_member(reading, root, SCENARIOS_KEY);
    for (uint32_t i = 0; scenarios && i < scenarios->count; i++) {
        const JsonValue *member = &scenarios->items[i];
        Achievement found = {0};
        if (!text_copy(found.scenario, sizeof found.scenario, member->key)) {
            continue;
        }
        // A file of changes may give a harder difficulty alone, for a win that is known already.
        found.won = open_record(list, found.scenario)->won;
        if (!saved_file_read_known_keys(reading, &ACHIEVEMENT_TABLE, member, &found)) {
            found.score_count = 0; // one that is misread would pass for another run
        }
        merge(list, &found, RUNS_MAY_BE_LISTED);
    }
    mission_results_read(&list->results, reading, json_member(root, RESULTS_KEY));
}

static void write_list(JsonWriter *writer, const void *record)
{
    const AchievementList *list = record;
    json_begin_object(writer, NULL, LAYOUT_LINES);
    json_begin_object(writer, SCENARIOS_KEY, LAYOUT_LINES);
    for (size_t i = 0; i < list->count; i++) {
        properties_write(writer, list->items[i].scenario, &ACHIEVEMENT_TABLE, &list->items[i]);
    }
    json_end(writer);
    mission_results_write(&list->results, writer, RESULTS_KEY);
    json_end(writer);
}

static SavedSection section_of(AchievementList *list)
{
    return (SavedSection){.read = read_list, .write = write_list, .record = list};
}

bool progress_load(Progress *progress, const char *path, Error *error)
{
    *progress = (Progress){0};
    return saved_file_load(&progress->file, path, section_of(&progress->all), error);
}

static void add_gains(SavedSection stored, const void *gains)
{
    merge_list(stored.record, gains, RUNS_ARE_NEW);
}

bool progress_save(Progress *progress, Error *error)
{
    AchievementList stored = {0};
    bool saved =
        saved_file_save(&progress->file, section_of(&stored), add_gains, &progress->gains, error);
    if (saved) {
        free_list(&progress->gains);
        merge_list(&progress->all, &stored, RUNS_MAY_BE_LISTED);
    }
    free_list(&stored);
    return saved;
}

Progress progress_hand_over(Progress *progress)
{
    Progress copy = {.file = saved_file_hand_over(&progress->file), .gains = progress->gains};
    progress->gains = (AchievementList){0};
    return copy;
}

void progress_take_back(Progress *progress, Progress *copy)
{
    saved_file_take_back(&progress->file, &copy->file);
    merge_list(&progress->all, &copy->all, RUNS_MAY_BE_LISTED);
    merge_list(&progress->gains, &copy->gains, RUNS_ARE_NEW);
    progress_free(copy);
}

void progress_free(Progress *progress)
{
    free_list(&progress->all);
    free_list(&progress->gains);
    *progress = (Progress){0};
}

void progress_add(Progress *progress, const Achievement *gain)
{
    merge(&progress->all, gain, RUNS_ARE_NEW);
    merge(&progress->gains, gain, RUNS_ARE_NEW);
    progress->file.unsaved = true;
}

void progress_skip(Progress *progress, const char *scenario)
{
    Achievement gain = {.skipped = true};
    text_copy(gain.scenario, sizeof gain.scenario, scenario);
    progress_add(progress, &gain);
}

void progress_carry_forward(Progress *progress, const char *scenario, const CarriedState *carried)
{
    MissionResult result = {.rank = mission_results_next_rank(&progress->all.results)};
    text_copy(result.scenario, sizeof result.scenario, scenario);
    carried_state_add(&result.carried, carried);
    mission_results_merge(&progress->all.results, &result);
    mission_results_merge(&progress->gains.results, &result);
    carried_state_free(&result.carried);
    progress->file.unsaved = true;
}

bool progress_is_win(const Match *match, uint32_t seat)
{
    return match_setup(match)->rules.mode == MODE_CO_OP &&
           scenario_info_has_chapter(match_scenario(match)) &&
           match_outcome(match) == OUTCOME_WON &&
           match_winner(match) == match_seat(match, seat)->team;
}

static void add_prizes(Achievement *gain, const Match *match, uint16_t team)
{
    const World *world = match_world(match);
    for (uint32_t slot = 0; slot < world->ship_count; slot++) {
        const Ship *ship = &world->ships[slot];
        if (ship->status == SHIP_SURRENDERED && teams_are_hostile(team, ship->team)) {
            add_prize(gain, match_entry_of(match, slot)->class_name);
        }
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
    Achievement gain = {.difficulty = rules_difficulty(rules)};
    text_copy(gain.scenario, sizeof gain.scenario, scenario->name);
    gain.won = progress_is_win(match, seat);
    if (gain.won) {
        gain.won_before_branches = progress_won_before_branches(progress, scenario->name);
        add_prizes(&gain, match, own->team);
    } else if (scenario_info_has_chapter(scenario) && match_outcome(match) != OUTCOME_OPEN) {
        gain.failures =
            u32_min(progress_of(progress, scenario->name)->failures, UINT32_MAX - 1) + 1;
    }
    for (uint32_t i = 0; gain.won && i < mission_objective_count(match); i++) {
        if (medals_judge(match, seat, i) == MEDAL_EARNED) {
            add_medal(&gain, scenario->objectives[i].medal);
        }
    }
    // With respawns a run has no end, and one given up before a kill is not worth a line.
    if (scenario_info_is_endless(scenario) && rules->respawn_delay == 0 &&
        (own->kills > 0 || mission_wave(match) > 1)) {
        add_score(&gain, (Score){mission_wave(match), own->kills, rules_difficulty(rules)});
    }
    if (gain.won || gain.failures > 0 || gain.score_count > 0) {
        progress_add(progress, &gain);
    }
}
