// Campaign files: their order and branches, what they carry forward, and what a replay keeps.
#include "game/battle.h"
#include "game/campaign_path.h"
#include "game/lan.h"
#include "game/scenario_info.h"
#include "match/mission/mission.h"
#include "tests/content/fixture.h"
#include "tests/net/checks.h"

#define PATH "progress.json"
#define SHIPS                                                                       \
    "'ships': [{'class': 'scout', 'team': 'blue', 'pilot': 'player'},"              \
    "{'id': 'ark', 'class': 'freighter', 'team': 'blue', 'position': [900, 0, 0]}," \
    "{'id': 'foe', 'class': 'freighter', 'team': 'red', 'position': [-900, 0, 0]}]"
#define QUICK_WIN SHIPS ", 'objectives': [{'kind': 'survive', 'seconds': 1}]"

typedef struct Game {
    GameData data;
    Progress progress;
    Battle battle;
    Campaign saga;
    Campaign war;
} Game;

enum {
    FIRST,
    LEFT,
    RIGHT,
    SECRET,
    LAST
};

static void add_saga(Bundle *bundle)
{
    data_fixture_add(bundle, SOURCE_SCENARIO, "first",
                     "{" QUICK_WIN ", 'variables': {'gold': 0, 'local': 0}, 'triggers': ["
                     "{'set': 'gold = 7, local = 1', 'destroy': 'foe',"
                     "'break_off': {'ships': 'ark', 'parts': ['booster_left']}}]}");
    data_fixture_add(bundle, SOURCE_SCENARIO, "left",
                     "{" QUICK_WIN ", 'variables': {'gold': 0},"
                     "'triggers': [{'set': 'gold = gold + 10'}]}");
    data_fixture_add(bundle, SOURCE_SCENARIO, "right", "{" QUICK_WIN "}");
    data_fixture_add(bundle, SOURCE_SCENARIO, "secret",
                     "{" QUICK_WIN ", 'triggers': [{'lose': 'It cannot be done.'}]}");
    data_fixture_add(bundle, SOURCE_SCENARIO, "last",
                     "{" QUICK_WIN ", 'variables': {'gold': -1, 'local': 0, 'foe_destroyed': 0}}");
    data_fixture_add(
        bundle, SOURCE_CAMPAIGN, "saga",
        "{'name': 'Saga', 'missions': [{'scenario': 'first'},"
        "{'scenario': 'left', 'branch': 'way', 'unlocks': {'ships': ['bomber']}},"
        "{'scenario': 'right', 'branch': 'way', 'unlocks': {'weapons': ['mine']}},"
        "{'scenario': 'secret', 'if': 'gold > 10 and ark_lost_parts == 1'}, {'scenario': 'last'}],"
        "'variables': ['gold'], 'ships': [{'id': 'ark'}, {'id': 'foe'}]}");
}

static int open_game(void **state)
{
    static Game game;
    data_fixture_enter("game-campaign");
    Bundle bundle = {0};
    bundle_add_folder(&bundle, SOURCE_FOLDER "/data");
    add_saga(&bundle);
    data_fixture_add(&bundle, SOURCE_SCENARIO, "my_rockfall",
                     "{'extends': 'campaign_04_rockfall', 'chapter': {'won': 'Done.'}}");
    data_fixture_add(&bundle, SOURCE_SCENARIO, "campaign_02_long_haul",
                     "{'extends': 'campaign_02_long_haul', 'name': 'Changed'}");
    data_fixture_add(&bundle, SOURCE_SCENARIO, "epilogue",
                     "{'extends': 'campaign_01_picket', 'chapter': {'number': 11}}");
    data_fixture_add(&bundle, SOURCE_SCENARIO, "interlude",
                     "{" QUICK_WIN ", 'chapter': {'campaign': 'The Ember War', 'number': 1}}");
    game = (Game){.data.content = content_load(&bundle, LOAD_AS_GIVEN)};
    game.battle = (Battle){.data = &game.data, .progress = &game.progress};
    game.saga = campaign_named(game.data.content, "Saga");
    game.war = campaign_named(game.data.content, "The Ember War");
    Error error;
    assert_succeeds(progress_load(&game.progress, PATH, &error), &error);
    assert_int_equal(game.saga.count, LAST + 1);
    *state = &game;
    return 0;
}

static int close_game(void **state)
{
    Game *game = *state;
    battle_end(&game->battle);
    progress_free(&game->progress);
    content_destroy(game->data.content);
    return 0;
}

static void save_and_load(Game *game)
{
    Error error;
    assert_succeeds(progress_save(&game->progress, &error), &error);
    progress_free(&game->progress);
    assert_succeeds(progress_load(&game->progress, PATH, &error), &error);
}

static const Match *start(Game *game, int chapter)
{
    Error error;
    assert_succeeds(
        battle_launch(&game->battle, game->saga.chapters[chapter], DIFFICULTY_NORMAL, &error),
        &error);
    return session_match(game->battle.session);
}

static void fly(Game *game, int chapter)
{
    start(game, chapter);
    session_run_ticks(game->battle.session, 2 * TICKS_PER_SECOND, NULL);
    battle_update(&game->battle, false);
    save_and_load(game);
}

static ChapterStatus status(const Game *game, int chapter)
{
    return campaign_path_of(&game->saga, &game->progress).status[chapter];
}

static const Scenario *after(const Game *game, int chapter)
{
    return campaign_path_after(game->data.content, &game->progress, game->saga.chapters[chapter]);
}

static int32_t variable(const Match *match, const char *name)
{
    return mission_variable(match, scenario_find_variable(match_scenario(match), name));
}

static void assert_follows_from_the_first(const Match *match)
{
    assert_int_equal(variable(match, "gold"), 7);
    assert_int_equal(variable(match, "local"), 0);
    assert_int_equal(variable(match, "foe_destroyed"), 1);
    assert_int_equal(match_find_ship(match, "foe")->status, SHIP_ABSENT);
    const World *world = match_world(match);
    const Ship *ark = match_find_ship(match, "ark");
    uint32_t booster = ship_class_find_part(world_class_of(world, ark), "booster_left");
    assert_true(part_is_lost(&world_parts_of(world, ark)[booster]));
    assert_int_equal(ark->lost_part_count, 1);
}

static void variables_fates_and_lost_parts_reach_a_later_mission(void **state)
{
    Game *game = *state;
    const Match *untouched = start(game, LAST);
    assert_int_equal(variable(untouched, "gold"), -1);
    assert_int_equal(match_find_ship(untouched, "foe")->status, SHIP_FLYING);
    fly(game, FIRST);
    fly(game, RIGHT);
    assert_follows_from_the_first(start(game, LAST));
    battle_retry(&game->battle);
    assert_follows_from_the_first(session_match(game->battle.session));
    assert_int_equal(match_find_ship(start(game, FIRST), "foe")->status, SHIP_FLYING);
}

static void guest_flies_what_the_host_has_carried(void **state)
{
    Game *game = *state;
    fly(game, FIRST);
    Party *party = party_create(
        content_retain(game->data.content), (Weather){.delay = 0.002},
        (HostOptions){.round = {.scenario = "last", .rules = rules_for_hosting(MODE_CO_OP)},
                      .preparer = lan_round_preparer(&game->battle)});
    Peer *guest = party_add_guest(party, (JoinOptions){0});
    assert_reaches(party, guest, SESSION_LOBBY, 1);
    party_start_round(party);
    assert_reaches(party, guest, SESSION_PLAYING, 1);
    assert_follows_from_the_first(session_match(guest->session));
    Error error;
    assert_succeeds(party_finish(party, &error), &error);
    party_destroy(party);
}

static void fork_is_the_players_choice_and_its_result_opens_or_shuts_a_mission(void **state)
{
    Game *game = *state;
    assert_int_equal(status(game, LEFT), CHAPTER_LOCKED);
    fly(game, FIRST);
    assert_true(status(game, LEFT) == CHAPTER_OPEN && status(game, RIGHT) == CHAPTER_OPEN);
    assert_true(status(game, SECRET) == CHAPTER_LOCKED && status(game, LAST) == CHAPTER_LOCKED);
    assert_null(after(game, FIRST));
    fly(game, RIGHT);
    assert_true(status(game, SECRET) == CHAPTER_SHUT && status(game, LAST) == CHAPTER_OPEN);
    assert_ptr_equal(after(game, RIGHT), game->saga.chapters[LAST]);
    assert_int_equal(campaign_path_next(&game->saga, &game->progress), LAST);
    assert_false(campaign_has_unlocked(&game->saga, &game->progress, SOURCE_SHIP, "bomber"));
    fly(game, LEFT);
    assert_ptr_equal(after(game, LEFT), game->saga.chapters[SECRET]);
    assert_true(campaign_has_unlocked(&game->saga, &game->progress, SOURCE_SHIP, "bomber"));
    assert_true(campaign_has_unlocked(&game->saga, &game->progress, SOURCE_WEAPON, "mine"));
}

static void replay_counts_once_and_the_earlier_result_can_be_chosen_again(void **state)
{
    Game *game = *state;
    fly(game, FIRST);
    fly(game, LEFT);
    fly(game, LEFT);
    assert_int_equal(variable(start(game, LAST), "gold"), 17);
    fly(game, RIGHT);
    assert_int_equal(variable(start(game, LAST), "gold"), 7);
    assert_int_equal(game->progress.all.results.count, 3);
    const MissionResult *left = mission_results_chosen(&game->progress.all.results, "left");
    progress_carry_forward(&game->progress, "left", &left->carried);
    save_and_load(game);
    assert_int_equal(variable(start(game, LAST), "gold"), 17);
}

static void third_failure_offers_a_skip_and_giving_up_is_no_failure(void **state)
{
    Game *game = *state;
    const Scenario *secret = game->saga.chapters[SECRET];
    fly(game, FIRST);
    fly(game, LEFT);
    for (int failures = 0; failures < 3; failures++) {
        start(game, SECRET);
        assert_false(campaign_may_skip(&game->progress, secret));
        fly(game, SECRET);
    }
    assert_true(campaign_may_skip(&game->progress, secret));
    assert_int_equal(status(game, LAST), CHAPTER_LOCKED);
    progress_skip(&game->progress, "secret");
    save_and_load(game);
    assert_true(status(game, SECRET) == CHAPTER_SKIPPED && status(game, LAST) == CHAPTER_OPEN);
    assert_false(progress_of(&game->progress, "secret")->won);
}

// Such a win has no result beside it.
static void win_from_before_the_fork_was_added_keeps_what_it_had_opened(void **state)
{
    Game *game = *state;
    progress_add(&game->progress, &(Achievement){"first", .won = true});
    assert_true(status(game, LEFT) == CHAPTER_OPEN && status(game, LAST) == CHAPTER_OPEN);
    assert_int_equal(campaign_path_next(&game->saga, &game->progress), LAST);
    fly(game, FIRST);
    assert_int_equal(status(game, LAST), CHAPTER_OPEN);
}

static void each_win_of_release_0_1_0_still_opens_the_next_of_its_ten_missions(void **state)
{
    static const char *const released[] = {
        "campaign_02_long_haul",        "campaign_03_take_them_whole", "campaign_04_rockfall",
        "campaign_05_hold_the_wheel",   "campaign_06_pull_its_teeth",  "campaign_07_girders",
        "campaign_08_cut_off_the_head", "campaign_09_line_of_battle",  "campaign_10_cobalt_wake"};
    Game *game = *state;
    progress_add(&game->progress, &(Achievement){"campaign_01_picket", .won = true});
    progress_add(&game->progress, &(Achievement){"interlude", .won = true});
    for (size_t i = 0; i < COUNT_OF(released); i++) {
        int chapter = campaign_find(&game->war, released[i]);
        CampaignPath path = campaign_path_of(&game->war, &game->progress);
        assert_int_equal(path.status[chapter], CHAPTER_OPEN);
        assert_int_equal(path.status[chapter + 1], CHAPTER_LOCKED);
        assert_int_equal(campaign_path_next(&game->war, &game->progress), chapter);
        Achievement win = {.won = true};
        text_copy(win.scenario, sizeof win.scenario, released[i]);
        progress_add(&game->progress, &win);
    }
}

static void scenario_joins_by_its_own_chapter_and_not_by_one_that_it_inherits(void **state)
{
    Game *game = *state;
    Error error;
    assert_int_equal(campaign_find(&game->war, "my_rockfall"), -1);
    assert_true(scenario_info_is_plain_battle(
        content_find_scenario(game->data.content, "my_rockfall", &error)));
    assert_string_equal(game->war.chapters[1]->name, "interlude");
    assert_string_equal(game->war.chapters[2]->title, "Changed");
    assert_string_equal(game->war.chapters[game->war.count - 1]->name, "epilogue");
}

#define MISSION(keys) "{'missions': [{'scenario': 'sample'" keys "}]"

static void check_names_what_is_wrong_with_a_campaign(void **state)
{
    (void)state;
    assert_message(SOURCE_CAMPAIGN, "{}", "missions");
    assert_message(SOURCE_CAMPAIGN, "{'missions': [{'scenario': 'sampel'}]}", "did you mean");
    assert_message(SOURCE_CAMPAIGN, MISSION("}, {'scenario': 'sample'") "}", "in the list already");
    assert_message(SOURCE_CAMPAIGN, MISSION(", 'if': 'gold > 1'") "}", "gold");
    assert_message(SOURCE_CAMPAIGN, MISSION(", 'branch': 'alone'") "}", "has no effect");
    assert_message(SOURCE_CAMPAIGN, MISSION(", 'unlocks': {'weapons': ['x']}") "}", "no weapon");
    assert_message(SOURCE_CAMPAIGN, MISSION("") ", 'variables': ['gold']}", "none of the missions");
    assert_message(SOURCE_CAMPAIGN, MISSION("") ", 'ships': [{'id': 'x'}]}",
                   "none of the missions");
    assert_message(SOURCE_CAMPAIGN, "{'missions': [{'scenario': 'sample_mission'}]}",
                   "belongs to the campaign 'Samples'");
}

#define IN_GAME(test) cmocka_unit_test_setup_teardown(test, open_game, close_game)

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_GAME(variables_fates_and_lost_parts_reach_a_later_mission),
        IN_GAME(guest_flies_what_the_host_has_carried),
        IN_GAME(fork_is_the_players_choice_and_its_result_opens_or_shuts_a_mission),
        IN_GAME(replay_counts_once_and_the_earlier_result_can_be_chosen_again),
        IN_GAME(third_failure_offers_a_skip_and_giving_up_is_no_failure),
        IN_GAME(win_from_before_the_fork_was_added_keeps_what_it_had_opened),
        IN_GAME(each_win_of_release_0_1_0_still_opens_the_next_of_its_ten_missions),
        IN_GAME(scenario_joins_by_its_own_chapter_and_not_by_one_that_it_inherits),
        cmocka_unit_test(check_names_what_is_wrong_with_a_campaign),
    };
    return RUN_TESTS(tests);
}
