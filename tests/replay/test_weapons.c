// Beams, charges, mines and tow lines in a recording, beside the live battle.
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

static Battle begin(const Content *content, const char *scenario)
{
    Error error;
    MatchSetup setup = {.definitions = content->definitions, .seed = 1};
    setup.scenario = content_find_scenario(content, scenario, &error);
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
    Battle battle = begin(content, "armoury");
    Recorder *recorder = recorder_create("armoury.cwrec");
    battle_record(&battle, recorder, BATTLE_TICKS);
    Error error;
    assert_succeeds(recorder_finish(recorder, &error), &error);
    match_destroy(battle.match);

    Playback *playback = fixture_open("armoury.cwrec");
    battle = begin(content, "armoury");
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

static void playback_shows_a_tow_line_while_it_holds(void **state)
{
    (void)state;
    Content *content = fixture_load(SOURCE_FOLDER "/tests/support/errands");
    Battle battle = begin(content, "spill");
    Recorder *recorder = recorder_create("spill.cwrec");
    const Ship *tug = match_ship_of_seat(battle.match, 0);
    while (tug->towing == NO_SHIP) {
        assert_int_equal(match_outcome(battle.match), OUTCOME_OPEN);
        battle_record(&battle, recorder, 1);
    }
    uint32_t caught = match_tick(battle.match);
    ShipHandle load = tug->towing;
    battle_record(&battle, recorder, TICKS_PER_SECOND);
    Error error;
    assert_succeeds(recorder_finish(recorder, &error), &error);
    match_destroy(battle.match);

    Playback *playback = fixture_open("spill.cwrec");
    View played = {0};
    fixture_show(playback, &played, caught - 1, caught - 1);
    assert_null(view_towed_by(&played, &played.ships[0]));
    fixture_show(playback, &played, caught + 30, caught + 30);
    assert_ptr_equal(view_towed_by(&played, &played.ships[0]), view_find_ship(&played, load));
    view_free(&played);
    playback_close(playback);
    content_destroy(content);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(playback_shows_the_beams_charges_and_mines_of_the_battle),
        cmocka_unit_test(playback_shows_a_tow_line_while_it_holds),
    };
    test_enter_empty_folder(BUILD_FOLDER "/test-work/replay-weapons");
    return RUN_TESTS(tests);
}
