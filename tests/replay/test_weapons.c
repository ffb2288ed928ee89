// Beams, charges and mines in a recording, beside the live battle.
#include "tests/replay/fixture.h"
#include "view/capture.h"

enum {
    BATTLE_TICKS = 12 * TICKS_PER_SECOND
};

// What a comparison came across, so that it is known not to be an empty one.
typedef struct Tally {
    uint32_t charging;
    uint32_t striking;
    uint32_t charged_bolts;
    uint32_t mines[VIEW_MINE_AWAKE + 1];
} Tally;

static Battle begin(const Content *content)
{
    Error error;
    MatchSetup setup = {.definitions = content->definitions, .seed = 1};
    setup.scenario = content_find_scenario(content, "armoury", &error);
    assert_succeeds(setup.scenario != NULL, &error);
    return (Battle){.kind = BATTLE_MISSION, .match = match_create(&setup, &error)};
}

static void compare_emitters(const View *played, const View *live, Tally *tally)
{
    assert_int_equal(played->emitter_count, live->emitter_count);
    for (uint32_t i = 0; i < live->emitter_count; i++) {
        const ViewEmitter *found = &played->emitters[i];
        const ViewEmitter *wanted = &live->emitters[i];
        assert_true(found->ship == wanted->ship && found->part == wanted->part &&
                    found->weapon == wanted->weapon);
        assert_true(found->lit == wanted->lit && found->strikes == wanted->strikes);
        assert_near((double)found->charge, (double)wanted->charge, 0.0051);
        assert_dvec3_near(dvec3_from_float(found->beam), dvec3_from_float(wanted->beam), 0.25);
        tally->charging += !wanted->lit;
        tally->striking += wanted->strikes;
    }
}

static void compare_shots(const View *played, const View *live, Tally *tally)
{
    assert_int_equal(played->bolt_count, live->bolt_count);
    for (uint32_t i = 0; i < live->bolt_count; i++) {
        assert_near((double)played->bolts[i].charge, (double)live->bolts[i].charge, 0.0051);
        tally->charged_bolts += live->bolts[i].charge > 0;
    }
    assert_int_equal(played->missile_count, live->missile_count);
    for (uint32_t i = 0; i < live->missile_count; i++) {
        assert_int_equal(played->missiles[i].mine, live->missiles[i].mine);
        tally->mines[live->missiles[i].mine]++;
    }
}

static void playback_shows_the_beams_charges_and_mines_of_the_battle(void **state)
{
    (void)state;
    Content *content = fixture_load(SOURCE_FOLDER "/tests/replay/armoury");
    Battle battle = begin(content);
    Recorder *recorder = recorder_create("armoury.cwrec");
    battle_record(&battle, recorder, BATTLE_TICKS);
    Error error;
    assert_succeeds(recorder_finish(recorder, &error), &error);
    match_destroy(battle.match);

    Playback *playback = fixture_open("armoury.cwrec");
    battle = begin(content);
    View live = {0};
    View played = {0};
    Tally tally = {0};
    for (uint32_t tick = 1; tick <= BATTLE_TICKS; tick++) {
        battle_step(&battle);
        view_capture(&live, &(ViewSource){.match = battle.match, .seat = NO_SEAT});
        fixture_show(playback, &played, tick, tick);
        compare_emitters(&played, &live, &tally);
        compare_shots(&played, &live, &tally);
    }
    assert_true(tally.charging > 0 && tally.striking > 0 && tally.charged_bolts > 0);
    assert_true(tally.mines[VIEW_MINE_ARMING] > 0 && tally.mines[VIEW_MINE_ARMED] > 0 &&
                tally.mines[VIEW_MINE_AWAKE] > 0);
    view_free(&live);
    view_free(&played);
    playback_close(playback);
    match_destroy(battle.match);
    content_destroy(content);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(playback_shows_the_beams_charges_and_mines_of_the_battle),
    };
    test_enter_empty_folder(BUILD_FOLDER "/test-work/replay-weapons");
    return RUN_TESTS(tests);
}
