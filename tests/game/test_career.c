// What missions do to a squadron and a career, and the file that keeps them.
#include <string.h>

#include "core/paths.h"
#include "tests/game/crew_fixture.h"

#define HOME BUILD_FOLDER "/test-homes/career"
#define PATH HOME "/career.json"
#define FROZEN_SAMPLE SOURCE_FOLDER "/tests/released/0.2.0/career.json"
#define OLD_PROGRESS SOURCE_FOLDER "/tests/released/0.1.0/progress.json"

static Content *content;

static void start_afresh(const char *source, const char *path)
{
    const char *const suffixes[] = {"", SPARE_SUFFIX, PENDING_SUFFIX};
    Error error;
    assert_succeeds(folder_create(HOME, &error), &error);
    for (size_t i = 0; i < COUNT_OF(suffixes); i++) {
        char file[PATH_SIZE];
        text_format(file, sizeof file, "%s%s", path, suffixes[i]);
        remove(file);
    }
    if (source) {
        Bytes text = data_fixture_read(source);
        assert_succeeds(file_write(path, text.data, text.size, &error), &error);
        bytes_free(&text);
    }
}

static Career load(void)
{
    Career career;
    Error error;
    assert_succeeds(career_load(&career, PATH, &error), &error);
    return career;
}

static void save_and_free(Career *career)
{
    Error error;
    assert_succeeds(career_save(career, &error), &error);
    career_free(career);
}

static Squadron squadron_of(const Career *career)
{
    return career_squadron(career, content->definitions, TRIAL_CAMPAIGN);
}

// The first wingman makes a kill, `victim` is killed unless NULL, and the player wins or fails.
static Debrief fly(Career *career, const Content *data, const char *scenario, const char *victim,
                   bool win)
{
    Match *match = crew_fixture_match(data, scenario, career);
    crew_fixture_shoot(match, "spare", "wing.1", 0);
    if (victim) {
        crew_fixture_shoot(match, victim, "mark", 0);
    }
    crew_fixture_shoot(match, win ? "mark" : "hauler", win ? "lead" : "mark", 0);
    Debrief debrief = {0};
    flight_report_make(&debrief.report, match, 0);
    match_destroy(match);
    debrief_credit(&debrief, career, &(Progress){0}, data, UINT32_MAX);
    return debrief;
}

static void a_first_win_keeps_its_deaths_and_a_recruit_fills_the_gap(void **state)
{
    (void)state;
    Career career = {0};
    Squadron before = squadron_of(&career);
    Debrief debrief = fly(&career, content, "sortie", "wing.2", true);
    assert_non_null(strstr(debrief.news, "Spark is gone for good."));
    assert_non_null(strstr(debrief.news, "Flint joins the squadron."));
    Squadron after = squadron_of(&career);
    assert_null(squadron_find(&after, "Spark"));
    assert_int_equal(after.pilot_count, before.pilot_count);
    assert_string_equal(after.fallen[0].mission, "First Sortie");
    assert_string_equal(after.fallen[0].lost_to, "a Raider's guns");

    const SquadronPilot *killer = squadron_find(&after, "Deacon");
    const SquadronPilot *flier = squadron_find(&after, "Biscuit");
    const SquadronPilot *rested = squadron_find(&after, "Moth");
    assert_true(killer->kills == 1 && flier->missions == 1 && rested->missions == 0);
    double by_flying = flier->person.experience - before.pilots[2].person.experience;
    assert_true(by_flying > 0 && rested->person.experience == before.pilots[3].person.experience);
    assert_true(killer->person.experience - before.pilots[0].person.experience > by_flying + 0.01);
    career_free(&career);
}

static double starting_morale(const Career *career, uint32_t slot)
{
    Match *match = crew_fixture_match(content, "sortie_2", career);
    double morale = pilots_report(match_pilots(match), match_world(match), slot).morale;
    match_destroy(match);
    return morale;
}

static void a_death_shakes_the_others_until_they_have_rested(void **state)
{
    (void)state;
    Career career = {0};
    double untroubled = starting_morale(&career, 1);
    fly(&career, content, "sortie", "wing.2", true);
    assert_true(starting_morale(&career, 1) < untroubled - 0.05);

    career_swap_pilots(&career, content->definitions, TRIAL_CAMPAIGN, "Deacon", "Duke");
    assert_string_equal(
        fly(&career, content, "sortie_2", NULL, true).report.wingmen[0].person.callsign, "Duke");
    career_swap_pilots(&career, content->definitions, TRIAL_CAMPAIGN, "Deacon", "Duke");
    assert_near(starting_morale(&career, 1), untroubled, 0);
    career_free(&career);
}

static void a_failure_and_a_replay_cost_nobody_and_bring_nobody_back(void **state)
{
    (void)state;
    Career career = {0};
    Debrief failure = fly(&career, content, "sortie", "wing.2", false);
    assert_int_equal(failure.consequence, CONSEQUENCE_UNDONE);
    assert_non_null(strstr(failure.news, "Spark will fly again."));
    assert_int_equal(career.record.squadron_count, 0);

    fly(&career, content, "sortie", "wing.2", true);
    Squadron before = squadron_of(&career);
    assert_int_equal(fly(&career, content, "sortie", "wing.3", true).consequence,
                     CONSEQUENCE_EXERCISE);
    Squadron after = squadron_of(&career);
    assert_memory_equal(before.pilots, after.pilots, sizeof before.pilots);
    assert_int_equal(after.fallen_count, 1);
    assert_true(career.record.flights == 3 && career.record.figures.kills == 2);

    career_restart_squadron(&career, TRIAL_CAMPAIGN);
    after = squadron_of(&career);
    assert_true(squadron_find(&after, "Spark") && after.fallen_count == 0 && after.won_count == 0);
    assert_int_equal(career.record.figures.kills, 2);
    career_free(&career);
}

static void what_came_before_a_checkpoint_is_counted_once(void **state)
{
    (void)state;
    Career career = {0};
    Debrief failed = {0};
    Debrief resumed = {0};
    Match *match = crew_fixture_match(content, "sortie", &career);
    crew_fixture_shoot(match, "spare", "lead", 0);
    Match *checkpoint = match_clone(match);
    crew_fixture_shoot(match, "hauler", "mark", 0);
    flight_report_make(&failed.report, match, 0);
    debrief_credit(&failed, &career, &(Progress){0}, content, UINT32_MAX);

    flight_report_make(&resumed.resumed_from, checkpoint, 0);
    crew_fixture_shoot(checkpoint, "mark", "lead", 0);
    flight_report_make(&resumed.report, checkpoint, 0);
    debrief_credit(&resumed, &career, &(Progress){0}, content, UINT32_MAX);
    assert_int_equal(resumed.report.figures.kills, 2);
    assert_true(career.record.figures.kills == 2 && career.record.kills[0].count == 2);
    match_destroy(match);
    match_destroy(checkpoint);
    career_free(&career);
}

static void recruits_never_run_out_or_take_a_callsign_that_has_been_used(void **state)
{
    (void)state;
    const SquadronDef *def = squadron_def_for(content->definitions, TRIAL_CAMPAIGN);
    Squadron squadron = {0};
    FlightReport report = {.won = true, .wingman_count = 1, .wingmen[0].of_squadron = true};
    for (uint32_t death = 0; death < 4 * def->pilot_count; death++) {
        squadron_recruit(&squadron, def);
        assert_int_equal(squadron.pilot_count, def->size);
        for (uint32_t i = 0; i < squadron.fallen_count; i++) {
            assert_null(squadron_find(&squadron, squadron.fallen[i].pilot.person.callsign));
        }
        text_format(report.scenario, NAME_SIZE, "mission_%u", death);
        text_copy(report.wingmen[0].person.callsign, CALLSIGN_SIZE,
                  squadron.pilots[0].person.callsign);
        assert_true(squadron_record(&squadron, &report));
        assert_int_equal(squadron.fallen_count, death + 1);
    }
    squadron_free(&squadron);
}

static void two_copies_of_the_game_keep_each_others_kills_and_dead(void **state)
{
    (void)state;
    start_afresh(NULL, PATH);
    Career first = load();
    Career second = load();
    fly(&first, content, "sortie", "wing.2", true);
    fly(&second, content, "sortie_2", "wing.3", true);
    career_swap_pilots(&second, content->definitions, TRIAL_CAMPAIGN, "Spark", "Pup");
    save_and_free(&first);
    save_and_free(&second);

    Career both = load();
    Squadron squadron = squadron_of(&both);
    assert_true(both.record.figures.kills == 2 && both.record.kills[0].count == 2);
    assert_true(!squadron_find(&squadron, "Spark") && !squadron_find(&squadron, "Biscuit"));
    assert_true(squadron.fallen_count == 2 && squadron_find(&squadron, "Deacon")->kills == 2);
    career_free(&both);
}

static void a_squadron_outlives_the_mod_that_it_came_from(void **state)
{
    (void)state;
    start_afresh(NULL, PATH);
    Content *modded = crew_fixture_content(true);
    Career career = load();
    fly(&career, modded, "sortie", "wing.1", true);
    save_and_free(&career);
    content_destroy(modded);

    career = load();
    assert_string_equal(
        fly(&career, content, "sortie_2", NULL, true).report.wingmen[0].person.callsign, "Étoile");
    save_and_free(&career);
    career = load();
    Squadron squadron = squadron_of(&career);
    assert_string_equal(squadron.fallen[0].pilot.person.callsign, "Hoot");
    assert_string_equal(squadron.pilots[0].person.temper, "dreamer");
    assert_int_equal(squadron.pilots[0].missions, 2);
    career_free(&career);
}

static void assert_holds_the_sample(const Career *career, uint32_t more_kills)
{
    const ServiceRecord *record = &career->record;
    Figures figures = {31 + more_kills, 58, 2210, 905, 3, 2, 4130};
    assert_memory_equal(&record->figures, &figures, sizeof figures);
    assert_string_equal(record->kills[1].title, "Ship of a removed mod");
    Squadron squadron = career_squadron(career, content->definitions, "The Ember War");
    assert_true(squadron_has_won(&squadron, "campaign_02_long_haul"));
    const SquadronPilot *pilot = &squadron.pilots[1];
    assert_string_equal(pilot->person.callsign, "Étoile");
    assert_true(pilot->missions == 2 && pilot->kills == 3 && pilot->ejections == 1);
    assert_true(pilot->strain == 0.5 && pilot->person.experience == 0.14 &&
                pilot->person.pitch == 210);
    assert_string_equal(squadron.fallen[0].pilot.person.name, "Ines Calloway");
    assert_string_equal(squadron.fallen[0].lost_to, "a Raider's guns");
    assert_null(squadron_find(&squadron, "Spark"));
}

static void the_frozen_sample_opens_whole_and_survives_a_save(void **state)
{
    (void)state;
    start_afresh(FROZEN_SAMPLE, PATH);
    Career career = load();
    assert_holds_the_sample(&career, 0);
    fly(&career, content, "sortie", NULL, true);
    save_and_free(&career);
    career = load();
    assert_holds_the_sample(&career, 1);
    career_free(&career);
}

static void a_broken_or_newer_file_is_left_alone_and_its_last_good_copy_stands_in(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"{'format': 2, 'kills': 5}", "newer version"},
        {"{'kills': 31, 'squadrons': [{'campaign': 'The Ember War', 'pilots': [7]}]}", "pilots"},
        {"{'kills': ", "career.json"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        start_afresh(FROZEN_SAMPLE, PATH);
        Career career = load();
        career_free(&career);
        data_fixture_save(PATH, cases[i][0]);
        Bytes broken = data_fixture_read(PATH);
        Error error;
        assert_false(career_load(&career, PATH, &error));
        assert_non_null(strstr(error.message, cases[i][1]));
        assert_holds_the_sample(&career, 0);
        fly(&career, content, "sortie", NULL, true);
        save_and_free(&career);
        Bytes after = data_fixture_read(PATH);
        assert_true(after.size == broken.size && memcmp(after.data, broken.data, after.size) == 0);
        bytes_free(&after);
        bytes_free(&broken);

        remove(PATH);
        career = load();
        assert_holds_the_sample(&career, 1);
        career_free(&career);
    }
}

static void the_wins_and_medals_of_the_first_release_count_towards_rank(void **state)
{
    (void)state;
    start_afresh(OLD_PROGRESS, HOME "/progress.json");
    Progress progress;
    Error error;
    assert_succeeds(progress_load(&progress, HOME "/progress.json", &error), &error);
    Standing standing = standing_of(&(Career){0}, &progress, content);
    assert_true(standing.missions == 3 && standing.medals == 3 && standing.points == 60);
    assert_string_equal(standing.rank->title, "Sub-Lieutenant");
    progress_free(&progress);
}

static void a_flight_during_a_save_counts_once_whether_or_not_the_save_succeeds(void **state)
{
    (void)state;
    for (int succeeds = 0; succeeds < 2; succeeds++) {
        start_afresh(NULL, PATH);
        Career career = load();
        fly(&career, content, "sortie", "wing.2", true);
        Career copy = career_hand_over(&career);
        fly(&career, content, "sortie_2", NULL, true);
        Error error;
        assert_succeeds(!succeeds || career_save(&copy, &error), &error);
        career_take_back(&career, &copy);
        assert_true(career.record.flights == 2 && career.file.unsaved);
        save_and_free(&career);

        career = load();
        assert_int_equal(career.record.flights, 2);
        assert_int_equal(squadron_of(&career).fallen_count, 1);
        career_free(&career);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_first_win_keeps_its_deaths_and_a_recruit_fills_the_gap),
        cmocka_unit_test(a_death_shakes_the_others_until_they_have_rested),
        cmocka_unit_test(a_failure_and_a_replay_cost_nobody_and_bring_nobody_back),
        cmocka_unit_test(what_came_before_a_checkpoint_is_counted_once),
        cmocka_unit_test(recruits_never_run_out_or_take_a_callsign_that_has_been_used),
        cmocka_unit_test(two_copies_of_the_game_keep_each_others_kills_and_dead),
        cmocka_unit_test(a_flight_during_a_save_counts_once_whether_or_not_the_save_succeeds),
        cmocka_unit_test(a_squadron_outlives_the_mod_that_it_came_from),
        cmocka_unit_test(the_frozen_sample_opens_whole_and_survives_a_save),
        cmocka_unit_test(a_broken_or_newer_file_is_left_alone_and_its_last_good_copy_stands_in),
        cmocka_unit_test(the_wins_and_medals_of_the_first_release_count_towards_rank),
    };
    content = crew_fixture_content(false);
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    content_destroy(content);
    return failures;
}
