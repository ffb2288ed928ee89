// Progress, campaigns and skirmishes, with no screen.
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "game/campaign_path.h"
#include "game/hangar.h"
#include "game/skirmish.h"
#include "match/mission/mission.h"
#include "replay/archive.h"
#include "tests/support/test.h"

#define HOME BUILD_FOLDER "/test-homes/single-player"
#define PATH HOME "/progress.json"
#define SAVED_SKIRMISH HOME "/cobaltwake/mods/scenarios/dogfight_2.json"

#define FROZEN_SAMPLE SOURCE_FOLDER "/tests/released/0.1.0/progress.json"

typedef struct Game {
    GameData data;
    Progress progress;
    Battle battle;
} Game;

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

static bool reload_progress(Game *game, Error *error)
{
    progress_free(&game->progress);
    return progress_load(&game->progress, PATH, error);
}

static int open_game(void **state)
{
    const char *const leftovers[] = {PATH ".spare", PATH ".pending", SAVED_SKIRMISH};
    for (size_t i = 0; i < COUNT_OF(leftovers); i++) {
        remove(leftovers[i]);
    }
    Bytes sample = {0};
    Error error;
    assert_succeeds(file_read(FROZEN_SAMPLE, JSON_MAX_BYTES, &sample, &error), &error);
    write_progress(sample.data, sample.size);
    bytes_free(&sample);

    Game *game = MEMORY_NEW(MEMORY_GAME, Game, 1);
    game->data.content = load_content();
    game->battle = (Battle){.data = &game->data, .progress = &game->progress};
    assert_succeeds(reload_progress(game, &error), &error);
    *state = game;
    return 0;
}

static int close_game(void **state)
{
    Game *game = *state;
    battle_end(&game->battle);
    progress_free(&game->progress);
    content_destroy(game->data.content);
    memory_free(*state);
    return 0;
}

static void start(Game *game, const char *name, Difficulty difficulty)
{
    Error error;
    const Scenario *scenario = content_find_scenario(game->data.content, name, &error);
    assert_succeeds(scenario && battle_start(&game->battle, scenario, 1, difficulty, &error),
                    &error);
}

static void update_and_save(Game *game)
{
    Error error;
    battle_update(&game->battle, false);
    assert_succeeds(!game->progress.file.unsaved || progress_save(&game->progress, &error), &error);
}

static ShipInput fire_from_tick(void *context, const Match *match, const Ship *ship)
{
    (void)ship;
    return (ShipInput){.buttons = match_tick(match) >= *(uint32_t *)context ? BUTTON_FIRE : 0};
}

static void win_trial(Game *game, uint32_t first_shot, Difficulty difficulty)
{
    start(game, "trial_1", difficulty);
    session_run_ticks(game->battle.session, first_shot + 120,
                      &(Controls){fire_from_tick, &first_shot});
    assert_int_equal(match_outcome(session_match(game->battle.session)), OUTCOME_WON);
    update_and_save(game);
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
    Game *game = *state;
    Campaign trials = campaign_named(game->data.content, "Trials");
    assert_int_equal(trials.count, 2);
    assert_int_equal(campaign_path_of(&trials, &game->progress).status[1], CHAPTER_LOCKED);

    win_trial(game, 400, DIFFICULTY_HARD);
    Error error;
    assert_succeeds(reload_progress(game, &error), &error);
    assert_int_equal(campaign_path_of(&trials, &game->progress).status[1], CHAPTER_OPEN);
    assert_int_equal(progress_of(&game->progress, "trial_1")->medal_count, 0);
    assert_holds_the_sample(&game->progress);

    win_trial(game, 0, DIFFICULTY_EASY);
    win_trial(game, 0, DIFFICULTY_EASY);
    const Achievement *trial = progress_of(&game->progress, "trial_1");
    assert_true(trial->medal_count == 1 && achievement_has_medal(trial, "Quick Draw"));
    assert_int_equal(trial->difficulty, DIFFICULTY_HARD);
}

static void leaving_or_the_autopilot_earns_nothing(void **state)
{
    Game *game = *state;
    start(game, "trial_1", DIFFICULTY_NORMAL);
    battle_retry(&game->battle);
    game->battle.autopilot = true;
    start(game, "trial_1", DIFFICULTY_NORMAL);
    session_run_ticks(game->battle.session, 30 * TICKS_PER_SECOND, NULL);
    assert_int_equal(match_outcome(session_match(game->battle.session)), OUTCOME_WON);
    update_and_save(game);
    assert_false(progress_of(&game->progress, "trial_1")->won);
}

static void damaged_progress_comes_back_from_its_spare(void **state)
{
    Game *game = *state;
    win_trial(game, 0, DIFFICULTY_NORMAL);
    write_progress("{\"scenarios\": {\"tri\0\0\0", 22);
    Error error;
    assert_false(reload_progress(game, &error));
    assert_contains(error.message, "last good copy");
    assert_true(progress_of(&game->progress, "trial_1")->won);
    assert_holds_the_sample(&game->progress);
}

static void survival_run_takes_its_place_once_even_when_given_up(void **state)
{
    Game *game = *state;
    Error error;
    start(game, "survival", DIFFICULTY_VERY_EASY);
    session_set_autopilot(game->battle.session, true);
    for (int second = 0; second < 600 && mission_wave(session_match(game->battle.session)) < 2;
         second++) {
        session_run_ticks(game->battle.session, TICKS_PER_SECOND, NULL);
    }
    battle_retry(&game->battle);
    assert_succeeds(battle_start_backdrop(&game->battle, &error), &error);
    update_and_save(game);
    assert_succeeds(reload_progress(game, &error), &error);
    const Achievement *best = progress_of(&game->progress, "survival");
    assert_int_equal(best->score_count, 3);
    assert_true(best->scores[0].wave == 9 && best->scores[1].wave == 2 &&
                best->scores[2].wave == 1);
}

static void every_chapter_starts_with_each_of_its_ships_200_times_over(void **state)
{
    Game *game = *state;
    Campaign war = campaign_named(game->data.content, "The Ember War");
    uint32_t count = (uint32_t)war.count;
    ASSERT(count >= 10);
    for (uint32_t i = 0; i < count; i++) {
        Achievement win = {.won = true}; // which unlocks all the ships
        text_copy(win.scenario, sizeof win.scenario, war.chapters[i]->name);
        progress_add(&game->progress, &win);
    }
    Loadouts loadouts = {0};
    game->battle.loadouts = &loadouts;
    for (uint32_t flight = 0; flight < 200; flight++) {
        const Scenario *chapter = war.chapters[flight % count];
        const char *choice =
            chapter->chapter.choices[flight / count % chapter->chapter.choice_count];
        Error error;
        char key[LOADOUT_KEY_SIZE];
        text_format(key, sizeof key, "%s/lead", chapter->name);
        loadouts_set(&loadouts, CHOICE_OF_SHIP, key, choice);
        assert_succeeds(battle_launch(&game->battle, chapter, DIFFICULTY_NORMAL, &error), &error);
        session_run_ticks(game->battle.session, 1, NULL);
        const World *world = match_world(session_match(game->battle.session));
        assert_string_equal(world_class_of(world, session_ship(game->battle.session))->model,
                            choice);
    }
    loadouts_free(&loadouts);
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

static uint64_t hash_after_a_moment(Game *game)
{
    for (int tick = 0; tick < 5; tick++) {
        session_run_ticks(game->battle.session, 1, NULL);
        uint32_t count = 0;
        const Event *events = session_events(game->battle.session, &count);
        for (uint32_t i = 0; i < count; i++) {
            assert_int_not_equal(events[i].type, EVENT_COLLISION);
        }
    }
    return match_hash(session_match(game->battle.session));
}

static void any_skirmish_starts_clear_and_is_the_same_battle_when_saved(void **state)
{
    Game *game = *state;
    Random random = random_seeded(9, 0);
    for (int round = 0; round < 12; round++) {
        Skirmish skirmish = random_skirmish(&random, &game->data.content->definitions->catalogue);
        text_copy(skirmish.title, sizeof skirmish.title, "../\"Dogfight\"%/");
        Error error;
        assert_succeeds(skirmish_start(&skirmish, &game->battle, DIFFICULTY_NORMAL, &error),
                        &error);
        uint64_t built = hash_after_a_moment(game);

        char path[PATH_SIZE];
        assert_succeeds(skirmish_save(&skirmish, game->data.content, NULL, path, &error), &error);
        assert_string_equal(path, SAVED_SKIRMISH);
        Content *fresh = load_content();
        remove(path);
        const Scenario *saved = content_find_scenario(fresh, "dogfight_2", &error);
        assert_succeeds(saved, &error);
        assert_string_equal(saved->title, skirmish.title);
        assert_succeeds(
            battle_start(&game->battle, saved, skirmish.seed, DIFFICULTY_NORMAL, &error), &error);
        assert_true(hash_after_a_moment(game) == built);
        content_destroy(fresh);
    }
}

static void failed_start_leaves_the_battle_in_progress(void **state)
{
    Game *game = *state;
    start(game, "trial_1", DIFFICULTY_NORMAL);
    uint32_t serial = game->battle.serial;
    Skirmish unopposed = {.own_class = "scout"};
    Error error;
    assert_false(skirmish_start(&unopposed, &game->battle, DIFFICULTY_NORMAL, &error));
    assert_contains(error.message, "at least one ship");
    assert_false(battle_watch(&game->battle, HOME "/missing.cwrec", &error));
    assert_true(game->battle.serial == serial && battle_is_solo(&game->battle));
}

static void hangar_duel_is_between_the_chosen_ships_and_leads_back(void **state)
{
    Game *game = *state;
    Hangar hangar = {.ship = "bomber", .rival = "of_a_removed_mod"};
    assert_string_equal(hangar_update(&hangar, &game->data)->name, "bomber");
    Error error;
    assert_succeeds(hangar_fly(&hangar, HANGAR_DUEL, &game->battle, DIFFICULTY_EASY, &error),
                    &error);
    hangar_free(&hangar);
    const Scenario *duel = match_scenario(session_match(game->battle.session));
    assert_string_equal(duel->ships[0].class_name, "bomber");
    assert_string_equal(duel->ships[1].class_name, "raider");
    battle_retry(&game->battle);
    assert_int_equal(game->battle.origin, ORIGIN_HANGAR);
    start(game, "trial_1", DIFFICULTY_NORMAL);
    assert_int_equal(game->battle.origin, ORIGIN_TITLE);
}

// Returns how many it held.
static size_t empty_archive(void)
{
    Archive archive = archive_list();
    size_t count = archive.count;
    for (size_t i = 0; i < count; i++) {
        remove(archive.entries[i].path);
    }
    archive_free(&archive);
    return count;
}

static void duel_is_archived_but_a_test_flight_and_its_retry_are_not(void **state)
{
    Game *game = *state;
    Hangar hangar = {0};
    Error error;
    hangar_update(&hangar, &game->data);
    empty_archive();
    game->battle.recorder = recorder_create(NULL);
    for (HangarFlight flight = HANGAR_TEST_FLIGHT; flight <= HANGAR_DUEL; flight++) {
        assert_succeeds(hangar_fly(&hangar, flight, &game->battle, DIFFICULTY_EASY, &error),
                        &error);
        session_run_ticks(game->battle.session, 2 * ARCHIVE_FEWEST_TICKS, NULL);
        battle_retry(&game->battle);
        session_run_ticks(game->battle.session, 2 * ARCHIVE_FEWEST_TICKS, NULL);
        battle_end(&game->battle);
        assert_int_equal(empty_archive(), flight == HANGAR_DUEL ? 2 : 0);
    }
    assert_succeeds(recorder_finish(game->battle.recorder, &error), &error);
    game->battle.recorder = NULL;
    hangar_free(&hangar);
}

static void every_carrier_and_station_of_a_skirmish_launches_its_usual_wings(void **state)
{
    Game *game = *state;
    const Catalogue *catalogue = &game->data.content->definitions->catalogue;
    Skirmish skirmish = {
        .own_class = "carrier",
        .fleets = {{{{"station", 1}}, "regular"}, {{{"raider_carrier", 3}}, "regular"}},
    };
    Scenario scenario = skirmish_scenario(&skirmish, catalogue);
    Error error;
    Match *match =
        match_create(&(MatchSetup){game->data.content->definitions, &scenario, 1, {0}}, &error);
    assert_succeeds(match != NULL, &error);
    const World *world = match_world(match);
    uint32_t launched[5] = {0}; // the big ships have the first slots
    while (match_tick(match) < 40 * TICKS_PER_SECOND) {
        match_step(match, &(Frame){0});
        for (const Event *event = world->events.events;
             event < world->events.events + world->events.count; event++) {
            if (event->type == EVENT_LAUNCHED &&
                world_find_ship(world, event->ship)->generation == 1) {
                launched[handle_index(event->other)]++;
            }
        }
    }
    for (size_t slot = 0; slot < COUNT_OF(launched); slot++) {
        const HangarDef *hangar = &world_class_of(world, &world->ships[slot])->hangar;
        uint32_t carried = 0;
        for (uint32_t i = 0; i < hangar->wing_count; i++) {
            carried += hangar->wings[i].count;
        }
        assert_true(carried > 0);
        assert_int_equal(launched[slot], carried);
    }
    match_destroy(match);
    scenario_free(&scenario);
}

int main(void)
{
    setenv("XDG_DATA_HOME", HOME, true);
#define IN_GAME(test) cmocka_unit_test_setup_teardown(test, open_game, close_game)
    const struct CMUnitTest tests[] = {
        IN_GAME(victory_opens_the_next_chapter_and_keeps_older_records),
        IN_GAME(leaving_or_the_autopilot_earns_nothing),
        IN_GAME(failed_start_leaves_the_battle_in_progress),
        IN_GAME(hangar_duel_is_between_the_chosen_ships_and_leads_back),
        IN_GAME(duel_is_archived_but_a_test_flight_and_its_retry_are_not),
        IN_GAME(damaged_progress_comes_back_from_its_spare),
        IN_GAME(survival_run_takes_its_place_once_even_when_given_up),
        IN_GAME(every_chapter_starts_with_each_of_its_ships_200_times_over),
        IN_GAME(every_carrier_and_station_of_a_skirmish_launches_its_usual_wings),
        IN_GAME(any_skirmish_starts_clear_and_is_the_same_battle_when_saved),
    };
    return RUN_TESTS(tests);
}
