// Progress, campaigns and skirmishes, through a shell with no window.
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "game/campaign.h"
#include "match/mission/mission.h"
#include "tests/support/test.h"
#include "ui/screens/launching.h"

#define HOME BUILD_FOLDER "/test-homes/single-player"
#define PATH HOME "/progress.json"
#define SAVED_SKIRMISH HOME "/cobaltwake/mods/scenarios/dogfight_2.json"

// Players keep this file across releases, so the sample is never edited.
#define FROZEN_SAMPLE SOURCE_FOLDER "/tests/ui/data/progress-0.1.json"

static Content *load_content(void)
{
    static const TextList folders = {{SOURCE_FOLDER "/tests/app/data"}, 1};
    Bundle bundle = {0};
    Error error;
    assert_succeeds(bundle_gather(&bundle, &folders, &error), &error);
    return content_load(&bundle, LOAD_AS_GIVEN);
}

static void write_progress(const void *text, size_t size)
{
    Error error;
    assert_succeeds(folder_create(HOME, &error), &error);
    assert_succeeds(file_write(PATH, text, size, &error), &error);
}

static bool reload_progress(Shell *shell, Error *error)
{
    progress_free(&shell->progress);
    return progress_load(&shell->progress, PATH, error);
}

static int open_shell(void **state)
{
    const char *const leftovers[] = {PATH ".spare", PATH ".damaged", SAVED_SKIRMISH};
    for (size_t i = 0; i < COUNT_OF(leftovers); i++) {
        remove(leftovers[i]);
    }
    Bytes sample = {0};
    Error error;
    assert_succeeds(file_read(FROZEN_SAMPLE, JSON_MAX_BYTES, &sample, &error), &error);
    write_progress(sample.data, sample.size);
    bytes_free(&sample);

    Shell *shell = MEMORY_NEW(MEMORY_UI, Shell, 1);
    shell->content = load_content();
    settings_reset(&shell->settings);
    shell->settings.seen_controls_card = true;
    assert_succeeds(reload_progress(shell, &error), &error);
    *state = shell;
    return 0;
}

static int close_shell(void **state)
{
    shell_free(*state);
    memory_free(*state);
    return 0;
}

static ShipInput fire_from_tick(void *context, const Match *match, const Ship *ship)
{
    (void)ship;
    return (ShipInput){.buttons = match_tick(match) >= *(uint32_t *)context ? BUTTON_FIRE : 0};
}

static void win_trial(Shell *shell, uint32_t first_shot, Difficulty difficulty)
{
    Error error;
    assert_succeeds(shell_play(shell, "trial_1", 1, difficulty, &error), &error);
    session_run_ticks(shell->session, first_shot + 120, &(Controls){fire_from_tick, &first_shot});
    assert_int_equal(match_outcome(session_match(shell->session)), OUTCOME_WON);
    shell_update(shell, 0);
}

static void assert_holds_the_sample(const Progress *progress)
{
    const Achievement *picket = progress_of(progress, "campaign_01_picket");
    assert_true(picket->won && picket->difficulty == DIFFICULTY_HARD);
    assert_true(achievement_has_medal(picket, "Good Shepherd"));
    assert_int_equal(progress_of(progress, "mission_of_a_removed_mod")->medal_count, 2);
    Score best = progress_of(progress, "survival")->scores[0];
    assert_true(best.wave == 9 && best.kills == 31 && best.difficulty == DIFFICULTY_NORMAL);
}

static void victory_opens_the_next_chapter_and_keeps_older_records(void **state)
{
    Shell *shell = *state;
    Campaign trials = campaign_named(shell->content, "Trials");
    assert_int_equal(trials.count, 2);
    assert_false(campaign_is_open(&trials, &shell->progress, 1));

    win_trial(shell, 400, DIFFICULTY_HARD);
    Error error;
    assert_succeeds(reload_progress(shell, &error), &error);
    assert_true(campaign_is_open(&trials, &shell->progress, 1));
    assert_int_equal(progress_of(&shell->progress, "trial_1")->medal_count, 0);
    assert_holds_the_sample(&shell->progress);

    win_trial(shell, 0, DIFFICULTY_EASY);
    win_trial(shell, 0, DIFFICULTY_EASY);
    const Achievement *trial = progress_of(&shell->progress, "trial_1");
    assert_true(trial->medal_count == 1 && achievement_has_medal(trial, "Quick Draw"));
    assert_int_equal(trial->difficulty, DIFFICULTY_HARD);
}

static void leaving_or_the_autopilot_earns_nothing(void **state)
{
    Shell *shell = *state;
    Error error;
    assert_succeeds(shell_play(shell, "trial_1", 1, DIFFICULTY_NORMAL, &error), &error);
    shell_retry(shell);
    shell->autopilot = true;
    assert_succeeds(shell_play(shell, "trial_1", 1, DIFFICULTY_NORMAL, &error), &error);
    session_run_ticks(shell->session, 30 * TICKS_PER_SECOND, NULL);
    assert_int_equal(match_outcome(session_match(shell->session)), OUTCOME_WON);
    shell_update(shell, 0);
    assert_false(progress_of(&shell->progress, "trial_1")->won);
}

static void damaged_progress_comes_back_from_its_spare(void **state)
{
    Shell *shell = *state;
    win_trial(shell, 0, DIFFICULTY_NORMAL);
    write_progress("{\"scenarios\": {\"tri\0\0\0", 22);
    Error error;
    assert_false(reload_progress(shell, &error));
    assert_contains(error.message, "restored");
    assert_true(file_exists(PATH ".damaged"));
    assert_succeeds(reload_progress(shell, &error), &error);
    assert_true(progress_of(&shell->progress, "trial_1")->won);
    assert_holds_the_sample(&shell->progress);
}

static void survival_run_takes_its_place_once_even_when_given_up(void **state)
{
    Shell *shell = *state;
    Error error;
    assert_succeeds(shell_play(shell, "survival", 1, DIFFICULTY_VERY_EASY, &error), &error);
    session_set_autopilot(shell->session, true);
    for (int second = 0; second < 600 && mission_wave(session_match(shell->session)) < 2;
         second++) {
        session_run_ticks(shell->session, TICKS_PER_SECOND, NULL);
    }
    shell_retry(shell);
    shell_show_title(shell);
    assert_succeeds(reload_progress(shell, &error), &error);
    const Achievement *best = progress_of(&shell->progress, "survival");
    assert_int_equal(best->score_count, 3);
    assert_true(best->scores[0].wave == 9 && best->scores[1].wave == 2 &&
                best->scores[2].wave == 1);
}

static void every_chapter_starts_with_each_of_its_ships_200_times_over(void **state)
{
    Shell *shell = *state;
    Campaign war = campaign_named(shell->content, "The Ember War");
    assert_int_equal(war.count, 10);
    for (uint32_t flight = 0; flight < 200; flight++) {
        const Scenario *chapter = war.chapters[flight % 10];
        assert_int_equal(chapter->chapter.number, flight % 10 + 1);
        const char *choice = chapter->chapter.choices[flight / 10 % chapter->chapter.choice_count];
        assert_true(launching_fly_as(shell, chapter, choice));
        session_run_ticks(shell->session, 1, NULL);
        const World *world = match_world(session_match(shell->session));
        assert_string_equal(world_class_of(world, session_ship(shell->session))->name, choice);
    }
}

static Skirmish random_skirmish(Random *random, const Catalogue *catalogue)
{
    Skirmish skirmish = skirmish_instant(random_below(random, 1000));
    for (int i = 0; i < 2 * SKIRMISH_GROUPS; i++) {
        SkirmishGroup *group = &skirmish.fleets[i % 2].groups[i / 2];
        const ShipClass *ship_class = NULL;
        do {
            ship_class = &catalogue->classes[random_below(random, catalogue->class_count)];
        } while (ship_class->role == ROLE_SCENERY);
        text_copy(group->class_name, NAME_SIZE, ship_class->name);
        group->count = 1 + random_below(random, skirmish_most_ships(ship_class));
        if (ship_class->flight.top_speed > 0) {
            text_copy(skirmish.own_class, NAME_SIZE, ship_class->name);
        }
    }
    return skirmish;
}

static uint64_t hash_after_a_moment(Shell *shell)
{
    for (int tick = 0; tick < 5; tick++) {
        session_run_ticks(shell->session, 1, NULL);
        uint32_t count = 0;
        const Event *events = session_events(shell->session, &count);
        for (uint32_t i = 0; i < count; i++) {
            assert_int_not_equal(events[i].type, EVENT_COLLISION);
        }
    }
    return match_hash(session_match(shell->session));
}

static void any_skirmish_starts_clear_and_is_the_same_battle_when_saved(void **state)
{
    Shell *shell = *state;
    Random random = random_seeded(9, 0);
    for (int round = 0; round < 12; round++) {
        Skirmish skirmish = random_skirmish(&random, &shell->content->definitions->catalogue);
        text_copy(skirmish.title, sizeof skirmish.title, "../\"Dogfight\"%/");
        assert_true(launching_fly_skirmish(shell, &skirmish));
        uint64_t built = hash_after_a_moment(shell);

        char path[PATH_SIZE];
        Error error;
        assert_succeeds(skirmish_save(&skirmish, shell->content, path, &error), &error);
        assert_string_equal(path, SAVED_SKIRMISH);
        Content *fresh = load_content();
        remove(path);
        const Scenario *saved = content_find_scenario(fresh, "dogfight_2", &error);
        assert_succeeds(saved, &error);
        assert_string_equal(saved->title, skirmish.title);
        assert_true(launching_fly(shell, saved, skirmish.seed));
        assert_true(hash_after_a_moment(shell) == built);
        content_destroy(fresh);
    }
}

int main(void)
{
    setenv("XDG_DATA_HOME", HOME, true);
#define IN_SHELL(test) cmocka_unit_test_setup_teardown(test, open_shell, close_shell)
    const struct CMUnitTest tests[] = {
        IN_SHELL(victory_opens_the_next_chapter_and_keeps_older_records),
        IN_SHELL(leaving_or_the_autopilot_earns_nothing),
        IN_SHELL(damaged_progress_comes_back_from_its_spare),
        IN_SHELL(survival_run_takes_its_place_once_even_when_given_up),
        IN_SHELL(every_chapter_starts_with_each_of_its_ships_200_times_over),
        IN_SHELL(any_skirmish_starts_clear_and_is_the_same_battle_when_saved),
    };
    return RUN_TESTS(tests);
}
