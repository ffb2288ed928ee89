// Layers of files: which one is used, what happens when one is broken, and live reload.
#include <stdlib.h>
#include <string.h>

#include "content/excerpt.h"
#include "content/watcher.h"
#include "match/match.h"
#include "tests/content/fixture.h"

#define MODS "home/cobaltwake/mods/"

// A game of its own, whose one ship flies straight ahead at its top speed.
static void ship_a_game(void)
{
    data_fixture_enter("content-layers");
    setenv("COBALTWAKE_HOME", "game", 1);
    data_fixture_save(
        "game/data/ships/boat.json",
        "{'cost': 1, 'flight': {'top_speed': 10, 'acceleration': 600}, 'parts': [" HULL_PART
        ", {'id': 'engine', 'system': 'engine', 'size': [1, 1, 1]},"
        "  {'id': 'core', 'system': 'reactor', 'size': [1, 1, 1]}]}");
    data_fixture_save("game/data/scenarios/trip.json",
                      "{'ships': [{'class': 'boat', 'damage': {'core': 1}, 'pilot': 'script',"
                      " 'script': [{'throttle': 1}]}]}");
}

static Content *load(const TextList *folders, LoadPolicy policy)
{
    Bundle bundle;
    Error error;
    assert_succeeds(bundle_gather(&bundle, folders, &error), &error);
    return content_load(&bundle, policy);
}

static bool passes_check(const Content *content, SourceKind kind, const char *name)
{
    Diagnostics diagnostics = {0};
    bool sound = content_check(content, kind, name, &diagnostics);
    diagnostics_free(&diagnostics);
    return sound;
}

static void later_layers_replace_or_extend_earlier_ones(void **state)
{
    (void)state;
    ship_a_game();
    data_fixture_save(MODS "ships/boat.json", "{'extends': 'boat', 'cost': 2, 'limp': 0.5}");
    data_fixture_save("one/ships/boat.JSON", "{'extends': 'boat', 'cost': 3}");
    data_fixture_save("one/ships/raft.json", "{'cost': 4, " JUST_A_HULL "}");
    data_fixture_save("zwölf/ships/raft.json", "{" JUST_A_HULL "}");
    data_fixture_save("zwölf/ships/радуга.json", "{'extends': 'boat'}");
    Content *content = load(&(TextList){{"one", "zwölf/"}, 2}, LOAD_AS_GIVEN);
    data_fixture_expect_silence(content);
    const ShipClass *ship = data_fixture_class(content, "радуга");
    assert_true(ship->cost == 3 && ship->limp == 0.5 && ship->flight.top_speed == 10);
    assert_near(data_fixture_class(content, "raft")->cost, 1, 0);
    content_destroy(content);
}

static void a_broken_mod_is_reported_and_the_layer_below_flies_on(void **state)
{
    (void)state;
    ship_a_game();
    data_fixture_save(MODS "ships/boat.json", "{'extends': 'boat', 'cost': -2}");
    data_fixture_save(MODS "ships/raft.json", "{" JUST_A_HULL "}");
    data_fixture_save(MODS "ships/wreck.json", "{");
    Content *content = load(NULL, LOAD_PROTECTING_SHIPPED);
    Error error;
    assert_int_equal(content->diagnostics.error_count, 2);
    assert_near(data_fixture_class(content, "boat")->cost, 1, 0);
    assert_non_null(content_find_scenario(content, "trip", &error));
    assert_int_equal(content_find_class(content, "wreck", &error), NO_CLASS);
    assert_contains(error.message, "wreck.json:1:2: error: ");
    assert_false(passes_check(content, SOURCE_SCENARIO, "trip"));
    assert_true(passes_check(content, SOURCE_SHIP, "raft"));
    content_destroy(content);
}

static void the_game_sets_aside_only_the_mod_that_breaks_a_shipped_file(void **state)
{
    (void)state;
    ship_a_game();
    data_fixture_save(MODS "ships/boat.json", "{'extends': 'boat', 'cost': 2}");
    data_fixture_save("one/ships/boat.json", "{" JUST_A_HULL "}");
    TextList folders = {{"one"}, 1};
    Error error;
    Content *content = load(&folders, LOAD_AS_GIVEN);
    assert_null(content_find_scenario(content, "trip", &error));
    content_destroy(content);

    content = load(&folders, LOAD_PROTECTING_SHIPPED);
    assert_non_null(content_find_scenario(content, "trip", &error));
    assert_near(data_fixture_class(content, "boat")->cost, 2, 0);
    assert_int_equal(content->diagnostics.count, 1);
    assert_contains(content->diagnostics.items[0].text,
                    "one/ships/boat.json:1:1: error: set aside");
    assert_contains(content->diagnostics.items[0].text, "damage.core");
    content_destroy(content);
}

static void a_cycle_is_blamed_on_the_file_that_closes_it(void **state)
{
    (void)state;
    ship_a_game();
    data_fixture_save("game/data/ships/yacht.json", "{'extends': 'boat'}");
    data_fixture_save(MODS "ships/boat.json", "{'extends': 'yacht'}");
    Content *content = load(NULL, LOAD_AS_GIVEN);
    assert_int_equal(content->diagnostics.count, 1);
    assert_contains(content->diagnostics.items[0].text,
                    MODS "ships/boat.json:1:13: error: extends: a cycle");
    assert_int_equal(data_fixture_class(content, "yacht")->part_count, 3);
    content_destroy(content);
    assert_message(SOURCE_SHIP, "{'extends': 'test'}", "no layer below has a ship 'test'");
}

static void a_long_chain_of_files_stops_at_the_limit(void **state)
{
    (void)state;
    for (int step = -1; step <= 1; step += 2) {
        Bundle bundle = {0};
        for (int i = 0; i < 5000; i++) {
            char name[NAME_SIZE];
            char text[NAME_SIZE];
            int link = step > 0 ? i : 4999 - i;
            text_format(name, sizeof name, "w%d", link);
            text_format(text, sizeof text, "{'extends': 'w%d'}", link - 1);
            data_fixture_add(&bundle, SOURCE_WEAPON, name, link == 0 ? "{}" : text);
        }
        Content *content = content_load(&bundle, LOAD_AS_GIVEN);
        assert_in_range(content->definitions->catalogue.weapon_count, 1, SOURCE_MAX_ANCESTORS + 1);
        assert_false(passes_check(content, SOURCE_WEAPON, "w4999"));
        content_destroy(content);
    }
}

static void a_ship_given_by_path_hides_no_other(void **state)
{
    (void)state;
    ship_a_game();
    data_fixture_save("boat.json", "{'extends': 'boat', 'cost': 7}");
    Bundle bundle;
    Error error;
    char name[NAME_SIZE];
    assert_succeeds(bundle_gather(&bundle, NULL, &error), &error);
    assert_false(bundle_resolve(&bundle, SOURCE_SHIP, "baot", name, &error));
    assert_contains(error.message, "did you mean \"boat\"?");
    assert_true(bundle_resolve(&bundle, SOURCE_SHIP, "game/data/ships/boat.json", name, &error));
    assert_string_equal(name, "boat");
    assert_true(bundle_resolve(&bundle, SOURCE_SHIP, "boat.json", name, &error));
    Content *content = content_load(&bundle, LOAD_AS_GIVEN);
    assert_true(data_fixture_class(content, name)->cost == 7 &&
                data_fixture_class(content, "boat")->cost == 1);
    content_destroy(content);
}

static Content *make_excerpt(const Content *content, const char *scenario)
{
    Error error;
    MatchSetup setup = {
        content->definitions, content_find_scenario(content, scenario, &error), 0, {0}};
    Excerpt excerpt = excerpt_begin(content, &setup);
    excerpt_add(&excerpt, SOURCE_SCENARIO, scenario);
    return excerpt_finish(&excerpt);
}

static Content *send_to_guest(const Content *host, const char *scenario)
{
    Bytes bytes = {0};
    Bundle bundle;
    Error error;
    Content *excerpt = make_excerpt(host, scenario);
    bundle_write(&excerpt->bundle, true, &bytes);
    content_destroy(excerpt);
    for (size_t size = 0; size < bytes.size; size++) {
        ByteReader cut = reader_over(bytes.data, size);
        assert_false(bundle_read(&bundle, &cut, &error));
    }
    ByteReader reader = reader_over(bytes.data, bytes.size);
    assert_succeeds(bundle_read(&bundle, &reader, &error), &error);
    assert_true(reader_finished(&reader));
    bytes_free(&bytes);
    return content_load(&bundle, LOAD_AS_GIVEN);
}

static void a_guest_gets_the_chosen_scenario_and_none_of_the_hosts_paths(void **state)
{
    (void)state;
    ship_a_game();
    data_fixture_save(MODS "scenarios/long_trip.json", "{'extends': 'trip', 'time_limit': 9}");
    data_fixture_save(MODS "scenarios/secret.json", "{}");
    Content *host = load(NULL, LOAD_AS_GIVEN);
    Content *guest = send_to_guest(host, "long_trip");
    data_fixture_expect_silence(guest);
    assert_int_equal(guest->scenario_count, 1);
    assert_true(guest->scenarios[0].time_limit == 9 && guest->scenarios[0].ship_count == 1);
    assert_string_equal(content_source(guest, SOURCE_SHIP, "boat")->path, "ships/boat.json");
    assert_true(data_fixture_class(guest, "boat")->flight.top_speed == 10);
    content_destroy(guest);
    content_destroy(host);
}

typedef struct Flight {
    Content *content;
    Watcher watcher;
    Match *matches[2]; // the host's and the guest's
    uint32_t reloads;
} Flight;

static void switch_definitions(Flight *flight, Content *fresh, Frame *frame)
{
    Content *guest = send_to_guest(fresh, "trip");
    Definitions *sets[2] = {fresh->definitions, guest->definitions};
    for (int i = 0; i < 2; i++) {
        Error error;
        sets[i]->number = flight->reloads;
        assert_succeeds(match_offer_definitions(flight->matches[i], sets[i], &error), &error);
    }
    frame->commands[frame->command_count++] = (Command){COMMAND_DEFINITIONS, 0, flight->reloads};
    content_destroy(guest);
}

// Returns the speed of the guest's ship a second later.
static double fly_for_a_second(Flight *flight)
{
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        Frame frame = {0};
        double now = match_tick(flight->matches[0]) * TICK_SECONDS;
        Content *fresh = watcher_poll(&flight->watcher, flight->content, now);
        if (fresh) {
            flight->reloads++;
            if (watcher_differs(flight->content, fresh)) {
                switch_definitions(flight, fresh, &frame);
            }
            content_destroy(flight->content);
            flight->content = fresh;
        }
        match_step(flight->matches[0], &frame);
        match_step(flight->matches[1], &frame);
    }
    assert_int_equal(match_hash(flight->matches[0]), match_hash(flight->matches[1]));
    return dvec3_length(match_world(flight->matches[1])->ships[0].body.velocity);
}

static void good_broken_and_good_saves_reach_a_ship_in_flight(void **state)
{
    (void)state;
    ship_a_game();
    Flight flight = {.content = load(NULL, LOAD_PROTECTING_SHIPPED)};
    Error error;
    MatchSetup setup = {.definitions = flight.content->definitions,
                        .scenario = flight.content->scenarios};
    flight.matches[0] = match_create(&setup, &error);
    flight.matches[1] = match_create(&setup, &error);
    assert_near(fly_for_a_second(&flight), 10, 1e-6);
    assert_int_equal(flight.reloads, 0);

    data_fixture_save(MODS "ships/boat.json", "{'extends': 'boat', 'flight': {'top_speed': 20}}");
    assert_near(fly_for_a_second(&flight), 20, 1e-6);

    data_fixture_save(MODS "ships/boat.json", "{'extends': 'boat', 'flight': {'top_sped': 30}}");
    assert_near(fly_for_a_second(&flight), 20, 1e-6);
    assert_contains(diagnostics_first_error(&flight.content->diagnostics), "top_sped");

    // The last good text outlasts other saves.
    data_fixture_save(MODS "ships/raft.json", "{" JUST_A_HULL "}");
    assert_near(fly_for_a_second(&flight), 20, 1e-6);
    assert_int_equal(data_fixture_class(flight.content, "raft")->part_count, 1);
    assert_int_equal(flight.content->diagnostics.error_count, 1);

    // This save is written in place, where the others were renamed.
    FILE *file = fopen(MODS "ships/boat.json", "w");
    fputs("{\"extends\": \"boat\", \"flight\": {\"top_speed\": 30}}", file);
    fclose(file);
    assert_near(fly_for_a_second(&flight), 30, 1e-6);
    data_fixture_expect_silence(flight.content);

    remove(MODS "ships/boat.json");
    assert_near(fly_for_a_second(&flight), 10, 1e-6);
    assert_int_equal(flight.reloads, 5);
    match_destroy(flight.matches[0]);
    match_destroy(flight.matches[1]);
    content_destroy(flight.content);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(later_layers_replace_or_extend_earlier_ones),
        cmocka_unit_test(a_broken_mod_is_reported_and_the_layer_below_flies_on),
        cmocka_unit_test(the_game_sets_aside_only_the_mod_that_breaks_a_shipped_file),
        cmocka_unit_test(a_cycle_is_blamed_on_the_file_that_closes_it),
        cmocka_unit_test(a_long_chain_of_files_stops_at_the_limit),
        cmocka_unit_test(a_ship_given_by_path_hides_no_other),
        cmocka_unit_test(a_guest_gets_the_chosen_scenario_and_none_of_the_hosts_paths),
        cmocka_unit_test(good_broken_and_good_saves_reach_a_ship_in_flight),
    };
    return RUN_TESTS(tests);
}
