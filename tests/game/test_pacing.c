// Checkpoints and time compression.
#include "game/battle.h"
#include "game/time_compression.h"
#include "match/mission/mission.h"
#include "replay/verify.h"
#include "tests/content/fixture.h"

#define LEAD "{'id': 'lead', 'class': 'scout', 'team': 'blue', 'pilot': 'player'}"
#define FAR_FOE "{'id': 'foe', 'class': 'freighter', 'team': 'red', 'position': [0, 0, 90000]}"
#define LASTING "'objectives': [{'kind': 'survive', 'seconds': 600}]"
#define FRAME_SECONDS (1.0 / 30)

enum {
    SECOND = TICKS_PER_SECOND
};

typedef struct Game {
    GameData data;
    Progress progress;
    Career career;
    Battle battle;
    ShipInput input;
    double now;
} Game;

static int open_game(void **state)
{
    static Game game;
    data_fixture_enter("game-pacing");
    game = (Game){0};
    game.battle = (Battle){.data = &game.data, .progress = &game.progress, .career = &game.career};
    *state = &game;
    return 0;
}

static int close_game(void **state)
{
    Game *game = *state;
    battle_end(&game->battle);
    career_free(&game->career);
    progress_free(&game->progress);
    content_destroy(game->data.content);
    return 0;
}

static void start(Game *game, const char *text)
{
    Bundle bundle = {0};
    bundle_add_folder(&bundle, SOURCE_FOLDER "/data");
    data_fixture_add(&bundle, SOURCE_SCENARIO, "test", text);
    battle_end(&game->battle);
    content_destroy(game->data.content);
    game->data.content = content_load(&bundle, LOAD_AS_GIVEN);
    Error error;
    const Scenario *scenario = content_find_scenario(game->data.content, "test", &error);
    assert_succeeds(scenario && battle_start(&game->battle, scenario, 1, DIFFICULTY_NORMAL, &error),
                    &error);
}

static const Match *match_of(const Game *game)
{
    return session_match(game->battle.session);
}

static ShipInput read_input(void *context, const Match *match, const Ship *ship)
{
    (void)match;
    (void)ship;
    return ((const Game *)context)->input;
}

static void fly_until(Game *game, uint32_t tick)
{
    while (match_tick(match_of(game)) < tick) {
        session_run_ticks(game->battle.session, 1, &(Controls){read_input, game});
        battle_update(&game->battle, false);
    }
}

#define DOOMED                                                                     \
    "{'ships': [" LEAD ", " FAR_FOE "], " LASTING ", 'triggers': [{'id': 'half', " \
    "'time': 2, 'checkpoint': true}, {'time': 5, 'lose': 'Too late.'}]}"

static void resumed_mission_goes_as_it_would_have_and_is_recorded(void **state)
{
    Game *game = *state;
    game->battle.recorder = recorder_create("flight.cwrec");
    game->input.buttons = BUTTON_FIRE;
    start(game, DOOMED);
    fly_until(game, SECOND);
    assert_false(battle_can_resume(&game->battle));
    fly_until(game, 6 * SECOND);
    assert_true(game->battle.debrief.report.decided && !game->battle.debrief.report.won);
    uint64_t hash = match_hash(match_of(game));

    battle_resume(&game->battle);
    assert_between(match_tick(match_of(game)), 2 * SECOND, 2 * SECOND + 2);
    assert_int_equal(match_outcome(match_of(game)), OUTCOME_OPEN);
    fly_until(game, 6 * SECOND);
    assert_int_equal(match_hash(match_of(game)), hash);

    battle_end(&game->battle);
    Error error;
    assert_succeeds(recorder_finish(game->battle.recorder, &error), &error);
    game->battle.recorder = NULL;
    const char *const paths[] = {"flight.cwrec", "flight-2.cwrec"};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        Verification verification;
        assert_succeeds(recording_verify(paths[i], &verification, &error), &error);
        assert_int_equal(verification.agreement, AGREEMENT_MATCH);
        assert_int_equal(verification.hash, hash);
    }
}

static void career_counts_what_came_before_a_checkpoint_once(void **state)
{
    Game *game = *state;
    game->input.buttons = BUTTON_FIRE;
    start(game, DOOMED);
    fly_until(game, 6 * SECOND);
    uint32_t shots = match_seat(match_of(game), 0)->shots;
    battle_resume(&game->battle);
    uint32_t earlier = match_seat(match_of(game), 0)->shots;
    assert_between(earlier, 1, shots - 1);
    fly_until(game, 6 * SECOND);
    assert_int_equal(game->battle.debrief.report.figures.shots, shots);
    assert_int_equal(game->career.record.figures.shots, shots + (shots - earlier));

    battle_retry(&game->battle);
    assert_false(battle_can_resume(&game->battle));
    fly_until(game, 6 * SECOND);
    assert_int_equal(game->career.record.figures.shots, 2 * shots + (shots - earlier));
}

static void checkpoint_is_not_kept_without_a_ship_or_offered_after_a_win(void **state)
{
    Game *game = *state;
    start(game, "{'ships': [" LEAD ", " FAR_FOE ", {'class': 'scout', 'team': 'blue', 'pilot': "
                "'regular', 'position': [500, 0, 0]}], 'triggers': [{'time': 1, 'destroy': 'lead'},"
                "{'time': 2, 'checkpoint': true}]}");
    fly_until(game, 6 * SECOND);
    assert_int_equal(mission_checkpoints(match_of(game)), 1);
    assert_false(battle_can_resume(&game->battle));

    start(game, "{'ships': [" LEAD ", " FAR_FOE "], " LASTING
                ", 'triggers': [{'time': 1, 'checkpoint': true}, {'time': 2, 'win': 'Done.'}]}");
    fly_until(game, 3 * SECOND / 2);
    assert_true(battle_can_resume(&game->battle));
    fly_until(game, 3 * SECOND);
    assert_false(battle_can_resume(&game->battle));
}

// Returns the seconds of the clock for which time stayed compressed.
static double compress_until_it_drops(Game *game)
{
    Session *session = game->battle.session;
    double began = game->now;
    session_compress_time(session, time_compression_speed);
    while (session_speed(session) > 1 && game->now < began + 60) {
        session_update(session, game->now, &(Controls){read_input, game});
        game->now += FRAME_SECONDS;
    }
    return game->now - began;
}

#define AMBUSH                                                                            \
    "{'ships': [" LEAD ", {'class': 'raider', 'team': 'red', 'pilot': 'ace', 'count': 2," \
    "'position': [0, 300, -5000]}]}"

static void compressed_time_drops_before_contact_and_changes_nothing(void **state)
{
    Game *game = *state;
    game->input.throttle = axis_from_number(1);
    start(game, AMBUSH);
    fly_until(game, 1);
    double seconds = compress_until_it_drops(game);
    uint32_t dropped = match_tick(match_of(game));
    assert_near(dropped * TICK_SECONDS / seconds, COMPRESSED_SPEED, 0.5);
    assert_string_equal(time_compression_hindrance(match_of(game), 0), "An enemy is near");
    assert_near(compress_until_it_drops(game), 0, 0);
    fly_until(game, dropped + 3 * SECOND);
    assert_int_equal(match_ship_of_seat(match_of(game), 0)->hit_tick, 0);
    fly_until(game, dropped + 20 * SECOND);
    uint64_t hash = match_hash(match_of(game));

    start(game, AMBUSH);
    fly_until(game, dropped + 20 * SECOND);
    assert_int_equal(match_hash(match_of(game)), hash);
}

static void compressed_time_drops_at_the_tick_of_a_message(void **state)
{
    Game *game = *state;
    start(game,
          "{'ships': [" LEAD ", " FAR_FOE "], 'triggers': [{'time': 10.05, 'say': 'Look!'}]}");
    fly_until(game, 1);
    compress_until_it_drops(game);
    assert_between(match_tick(match_of(game)), 603, 604);
}

static void compressed_time_drops_before_a_collision_and_at_a_pause(void **state)
{
    Game *game = *state;
    game->input.throttle = axis_from_number(1);
    start(game, "{'ships': [" LEAD ", " FAR_FOE ", {'class': 'rock', 'position': [0, 0, -2000]}]}");
    fly_until(game, 1);
    session_compress_time(game->battle.session, time_compression_speed);
    battle_update(&game->battle, true);
    assert_int_equal(session_speed(game->battle.session), 1);
    battle_update(&game->battle, false);

    compress_until_it_drops(game);
    assert_string_equal(time_compression_hindrance(match_of(game), 0), "Something is in your way");
    const Ship *ship = match_ship_of_seat(match_of(game), 0);
    double gap = world_gap_to(match_world(match_of(game)), ship->body.position,
                              match_find_ship(match_of(game), "rock"));
    assert_between(gap / dvec3_length(ship->body.velocity), 3.5, 5);
}

#define IN_GAME(test) cmocka_unit_test_setup_teardown(test, open_game, close_game)

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_GAME(resumed_mission_goes_as_it_would_have_and_is_recorded),
        IN_GAME(career_counts_what_came_before_a_checkpoint_once),
        IN_GAME(checkpoint_is_not_kept_without_a_ship_or_offered_after_a_win),
        IN_GAME(compressed_time_drops_before_contact_and_changes_nothing),
        IN_GAME(compressed_time_drops_at_the_tick_of_a_message),
        IN_GAME(compressed_time_drops_before_a_collision_and_at_a_pause),
    };
    return RUN_TESTS(tests);
}
