// What the player may choose before a battle, how it is remembered, and what is then flown.
#include "game/lan.h"
#include "game/loadout/armoury.h"
#include "game/skirmish.h"
#include "tests/content/fixture.h"
#include "tests/net/checks.h"

#define PATH "loadouts.json"
#define SHIPS                                                                          \
    "'ships': [{'id': 'lead', 'class': 'scout', 'team': 'blue', 'pilot': 'player'},"   \
    "{'id': 'wing', 'class': 'scout', 'team': 'blue', 'pilot': 'regular', 'count': 2," \
    " 'position': [300, 0, 0]},"                                                       \
    "{'id': 'foe', 'class': 'raider', 'team': 'red', 'pilot': 'regular',"              \
    " 'position': [0, 0, -9000]}]"
#define CHAPTER "{" SHIPS ", 'chapter': {'choices': ['scout', 'heavy_fighter']}}"

enum {
    LEAD,
    WING
};

typedef struct Game {
    GameData data;
    Progress progress;
    Loadouts loadouts;
    Battle battle;
} Game;

static int open_game(void **state)
{
    static Game game;
    data_fixture_enter("game-loadouts");
    Bundle bundle = {0};
    bundle_add_folder(&bundle, SOURCE_FOLDER "/data");
    data_fixture_add(&bundle, SOURCE_SCENARIO, "first", CHAPTER);
    data_fixture_add(&bundle, SOURCE_SCENARIO, "second", CHAPTER);
    data_fixture_add(&bundle, SOURCE_SCENARIO, "alone", "{" SHIPS "}");
    data_fixture_add(&bundle, SOURCE_CAMPAIGN, "saga",
                     "{'name': 'Saga', 'missions': [{'scenario': 'first', 'unlocks': {'ships':"
                     "['heavy_fighter'], 'weapons': ['ion_gun']}}, {'scenario': 'second'}]}");
    game = (Game){.data.content = content_load(&bundle, LOAD_AS_GIVEN)};
    game.battle =
        (Battle){.data = &game.data, .progress = &game.progress, .loadouts = &game.loadouts};
    Error error;
    assert_succeeds(loadouts_load(&game.loadouts, PATH, &error), &error);
    *state = &game;
    return 0;
}

static int close_game(void **state)
{
    Game *game = *state;
    battle_end(&game->battle);
    progress_free(&game->progress);
    loadouts_free(&game->loadouts);
    content_destroy(game->data.content);
    return 0;
}

static const Scenario *scenario_of(const Game *game, const char *name)
{
    Error error;
    const Scenario *scenario = content_find_scenario(game->data.content, name, &error);
    assert_succeeds(scenario != NULL, &error);
    return scenario;
}

static void choose_in(Game *game, const Armoury *armoury, uint32_t entry, const char *name)
{
    Loadout loadout;
    Error error;
    assert_succeeds(
        loadout_from_name(&loadout, &game->data.content->definitions->catalogue, name, &error) &&
            armoury_choose(armoury, &game->loadouts, entry, &loadout, &error),
        &error);
}

static void choose(Game *game, const char *scenario, uint32_t entry, const char *name)
{
    Armoury armoury = armoury_for(game->data.content, &game->progress, scenario_of(game, scenario));
    choose_in(game, &armoury, entry, name);
}

static const char *class_in(const Session *session, const char *ship)
{
    const Match *match = session_match(session);
    return world_class_of(match_world(match), match_find_ship(match, ship))->name;
}

static const char *flown(Game *game, const char *scenario, const char *ship)
{
    Error error;
    assert_succeeds(
        battle_launch(&game->battle, scenario_of(game, scenario), DIFFICULTY_NORMAL, &error),
        &error);
    return class_in(game->battle.session, ship);
}

static void campaign_keeps_back_what_has_not_been_won(void **state)
{
    Game *game = *state;
    choose(game, "second", LEAD, "scout/gun=ion_gun/launcher=swarm");
    assert_string_equal(flown(game, "second", "lead"), "scout/launcher=swarm");
    choose(game, "first", LEAD, "heavy_fighter");
    assert_string_equal(flown(game, "first", "lead"), "scout/launcher=swarm");

    progress_add(&game->progress, &(Achievement){.scenario = "first", .won = true});
    assert_string_equal(flown(game, "second", "lead"), "scout/gun=ion_gun/launcher=swarm");
    assert_string_equal(flown(game, "first", "lead"), "heavy_fighter");
    assert_string_equal(flown(game, "alone", "lead"), "scout");
}

static void captured_ship_can_be_flown_by_the_player_and_the_wing(void **state)
{
    Game *game = *state;
    choose(game, "second", LEAD, "raider");
    choose(game, "second", WING, "raider");
    assert_string_equal(flown(game, "second", "lead"), "scout");
    progress_add(&game->progress, &(Achievement){.scenario = "first",
                                                 .won = true,
                                                 .prizes = {"raider", "raider_frigate"},
                                                 .prize_count = 2});
    assert_string_equal(flown(game, "second", "lead"), "raider");
    assert_string_equal(flown(game, "second", "wing.2"), "raider");
    choose(game, "second", LEAD, "raider_frigate");
    assert_string_equal(flown(game, "second", "lead"), "scout");
}

static void wing_gets_no_stronger_ship_than_the_battle_gave_it(void **state)
{
    Game *game = *state;
    choose(game, "alone", WING, "interceptor/launcher=seeker");
    assert_string_equal(flown(game, "alone", "wing.1"), "interceptor/launcher=seeker");
    choose(game, "alone", WING, "heavy_fighter");
    choose(game, "alone", LEAD, "heavy_fighter");
    assert_string_equal(flown(game, "alone", "wing.1"), "scout");
    assert_string_equal(class_in(game->battle.session, "lead"), "heavy_fighter");
    assert_string_equal(class_in(game->battle.session, "foe"), "raider");
}

static void lesson_is_flown_as_it_is_written(void **state)
{
    Game *game = *state;
    Armoury armoury =
        armoury_for(game->data.content, &game->progress, scenario_of(game, "training_2_guns"));
    uint32_t entries[ARMOURY_MOST_ENTRIES];
    assert_int_equal(armoury_entries(&armoury, entries), 0);
}

static void two_copies_of_the_game_keep_each_others_choices(void **state)
{
    Game *game = *state;
    Loadouts other;
    Error error;
    assert_succeeds(loadouts_load(&other, PATH, &error), &error);
    loadouts_set(&other, CHOICE_OF_SHIP, "alone/wing", "interceptor");
    choose(game, "alone", LEAD, "bomber/gun=ion_gun");
    assert_succeeds(loadouts_save(&other, &error) && loadouts_save(&game->loadouts, &error),
                    &error);
    loadouts_free(&other);
    loadouts_free(&game->loadouts);

    assert_succeeds(loadouts_load(&game->loadouts, PATH, &error), &error);
    assert_string_equal(flown(game, "alone", "lead"), "bomber/gun=ion_gun");
    assert_string_equal(flown(game, "alone", "wing.1"), "interceptor");
}

static void choice_from_a_failed_save_goes_into_the_next(void **state)
{
    Game *game = *state;
    Loadouts *loadouts = &game->loadouts;
    loadouts_set(loadouts, CHOICE_OF_SHIP, "before", "bomber");
    Loadouts copy = loadouts_hand_over(loadouts);
    loadouts_set(loadouts, CHOICE_OF_SHIP, "during", "interceptor");
    loadouts_take_back(loadouts, &copy);
    Error error;
    assert_succeeds(loadouts_save(loadouts, &error), &error);
    loadouts_free(loadouts);

    assert_succeeds(loadouts_load(loadouts, PATH, &error), &error);
    assert_string_equal(loadouts_get(loadouts, CHOICE_OF_SHIP, "before"), "bomber");
    assert_string_equal(loadouts_get(loadouts, CHOICE_OF_SHIP, "during"), "interceptor");
}

static void file_from_a_later_release_is_reported_and_left_alone(void **state)
{
    Game *game = *state;
    data_fixture_save(PATH, "{'format': 2, 'ships': {'alone/lead': 'bomber'}}");
    Error error;
    assert_false(loadouts_load(&game->loadouts, PATH, &error));
    assert_contains(error.message, "format");
    choose(game, "alone", LEAD, "interceptor");
    assert_succeeds(loadouts_save(&game->loadouts, &error), &error);
    Bytes text = data_fixture_read(PATH);
    assert_contains((const char *)text.data, "bomber");
    bytes_free(&text);
}

static void skirmish_flies_its_own_ships_with_the_chosen_weapons(void **state)
{
    Game *game = *state;
    Skirmish skirmish = skirmish_default();
    skirmish_set_class(&skirmish, "alpha", "bomber");
    Scenario scenario = skirmish_equipped(&skirmish, game->data.content, NULL);
    Armoury armoury = armoury_for_made_up(game->data.content, &scenario);
    choose_in(game, &armoury, WING, "bomber/launcher=seeker");
    scenario_free(&scenario);
    Error error;
    assert_succeeds(skirmish_start(&skirmish, &game->battle, DIFFICULTY_NORMAL, &error), &error);
    assert_string_equal(class_in(game->battle.session, "alpha.1"), "bomber/launcher=seeker");
}

static void guests_in_co_op_get_the_hosts_loadouts(void **state)
{
    Game *game = *state;
    choose(game, "alone", LEAD, "interceptor/gun=ion_gun");
    choose(game, "alone", WING, "scout/launcher=mine");
    Party *party = party_create(content_retain(game->data.content), (Weather){.delay = 0.002},
                                (HostOptions){.round.scenario = "alone",
                                              .round.rules = rules_for_hosting(MODE_CO_OP),
                                              .preparer = lan_round_preparer(&game->battle)});
    Peer *guest = party_add_guest(party, (JoinOptions){0});
    party_start_round(party);
    assert_reaches(party, guest, SESSION_PLAYING, 2);
    party_run(party, 0.5);
    assert_string_equal(class_in(guest->session, "lead"), "interceptor/gun=ion_gun");
    assert_string_equal(class_in(guest->session, "wing.1"), "scout/launcher=mine");
    finish_in_step(party);
}

#define IN_GAME(test) cmocka_unit_test_setup_teardown(test, open_game, close_game)

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_GAME(campaign_keeps_back_what_has_not_been_won),
        IN_GAME(captured_ship_can_be_flown_by_the_player_and_the_wing),
        IN_GAME(wing_gets_no_stronger_ship_than_the_battle_gave_it),
        IN_GAME(lesson_is_flown_as_it_is_written),
        IN_GAME(two_copies_of_the_game_keep_each_others_choices),
        IN_GAME(choice_from_a_failed_save_goes_into_the_next),
        IN_GAME(file_from_a_later_release_is_reported_and_left_alone),
        IN_GAME(skirmish_flies_its_own_ships_with_the_chosen_weapons),
        IN_GAME(guests_in_co_op_get_the_hosts_loadouts),
    };
    return RUN_TESTS(tests);
}
