// What fits a hardpoint, and what a loadout does to the ship that a match flies.
#include "content/excerpt.h"
#include "content/scenario_writer.h"
#include "tests/content/fixture.h"

// 1,000 kg in all: two guns, a launcher with 200 kg of rounds, and a turret.
static const char FIGHTER[] =
    "{'name': 'Fighter', 'flight': {'acceleration': 60, 'turn_rates': {'pitch': 120}}, 'parts': ["
    "{'id': 'hull', 'size': [4, 2, 10], 'mass': 400},"
    "{'id': 'gun', 'system': 'gun', 'weapon': 'pea', 'hardpoint': 'medium', 'mass': 100,"
    " 'size': [1, 1, 2], 'position': [2.4, 0, -5], 'mirror': true},"
    "{'id': 'rack', 'system': 'launcher', 'weapon': 'dart', 'ammo': 4, 'mass': 300,"
    " 'size': [1, 1, 2], 'position': [0, -1.4, -5]},"
    "{'id': 'tail', 'system': 'turret', 'weapon': 'pea', 'mass': 100, 'size': [1, 1, 1],"
    " 'position': [0, 1.4, 3]}]}";

static const char *const WEAPONS[][2] = {
    {"pea", "{'hardpoint': 'light', 'mass': 50}"},
    {"slug", "{'hardpoint': 'medium', 'mass': 150, 'damage': 77}"},
    {"siege", "{'hardpoint': 'heavy'}"},
    {"greedy", "{'hardpoint': 'light', 'energy': 101}"},
    {"plain", "{}"},
    {"dart", "{'kind': 'missile', 'hardpoint': 'light', 'mass': 50}"},
    {"spear", "{'kind': 'missile', 'hardpoint': 'light', 'mass': 90}"},
    {"pin", "{'kind': 'missile', 'hardpoint': 'light', 'mass': 5}"},
};

static Content *load(const char *fittings)
{
    Bundle bundle = {0};
    bundle_add_folder(&bundle, RELEASED_MOD);
    for (size_t i = 0; i < COUNT_OF(WEAPONS); i++) {
        data_fixture_add(&bundle, SOURCE_WEAPON, WEAPONS[i][0], WEAPONS[i][1]);
    }
    data_fixture_add(&bundle, SOURCE_SHIP, "fighter", FIGHTER);
    data_fixture_add(&bundle, SOURCE_SHIP, "silent",
                     "{'extends': 'fighter', 'parts': [{'id': 'gun', 'weapon': 'plain',"
                     " 'hardpoint': null}]}");
    char scenario[512];
    text_format(scenario, sizeof scenario, "{'ships': [{'class': 'fighter', 'loadout': {%s}}]}",
                fittings);
    data_fixture_add(&bundle, SOURCE_SCENARIO, "test", scenario);
    return content_load(&bundle, LOAD_AS_GIVEN);
}

static Match *start(const Content *content, const Scenario *scenario)
{
    Error error;
    MatchSetup setup = {.definitions = content->definitions, .scenario = scenario};
    setup.definitions = excerpt_definitions(content, &setup);
    Match *match = match_create(&setup, &error);
    assert_succeeds(match != NULL, &error);
    definitions_release(setup.definitions);
    return match;
}

static const Scenario *test_scenario(const Content *content)
{
    Error error;
    const Scenario *scenario = content_find_scenario(content, "test", &error);
    assert_succeeds(scenario != NULL, &error);
    return scenario;
}

static void heavier_guns_cost_agility_in_proportion(void **state)
{
    (void)state;
    Content *content = load("'gun': 'slug'");
    Match *match = start(content, test_scenario(content));
    const World *world = match_world(match);
    const ShipClass *flown = world_class_of(world, &world->ships[0]);
    assert_string_equal(flown->model, "fighter");
    assert_string_equal(flown->title, "Fighter");
    assert_near(world->catalogue->weapons[data_fixture_part(flown, "gun_left")->weapon].damage, 77,
                0);
    assert_int_equal(data_fixture_part(flown, "gun_right")->weapon,
                     data_fixture_part(flown, "gun_left")->weapon);
    assert_near(flown->compound.mass, 1200, 1e-6);
    assert_near(flown->flight.acceleration, 50, 1e-6);
    assert_near(flown->flight.turn_rates[TURN_PITCH], 100, 1e-6);
    match_destroy(match);
    content_destroy(content);
}

static void launcher_holds_the_same_weight_of_rounds_up_to_twice_as_many(void **state)
{
    (void)state;
    const struct {
        const char *fitting;
        uint32_t rounds;
        double mass;
    } cases[] = {
        {"'rack': 'spear'", 2, 980}, {"'rack': 'pin'", 8, 840}, {"'rack': 'dart'", 4, 1000}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Content *content = load(cases[i].fitting);
        Match *match = start(content, test_scenario(content));
        const World *world = match_world(match);
        assert_int_equal(world_mounts_of(world, &world->ships[0])[2].ammo, cases[i].rounds);
        assert_near(world_class_of(world, &world->ships[0])->compound.mass, cases[i].mass, 1e-6);
        match_destroy(match);
        content_destroy(content);
    }
}

static void what_does_not_fit_is_refused_with_the_reason(void **state)
{
    (void)state;
    const char *const cases[][2] = {
        {"'gun': 'siege'", "\"siege\" needs a heavy hardpoint, and \"gun\" is a medium one"},
        {"'gun': 'dart'", "\"dart\" is a missile, which does not go on the gun"},
        {"'rack': 'pea'", "\"pea\" is a bolt, which does not go on the launcher"},
        {"'gun': 'plain'", "fits no hardpoint"},
        {"'gun': 'greedy'", "more than the ship's gun store holds"},
        {"'gun': 'slog'", "slug"},
        {"'tail': 'slug'", "no hardpoint \"tail\"; it has \"gun\", \"rack\""},
        {"'gun_left': 'slug'", "no hardpoint \"gun_left\""},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Content *content = load(cases[i][0]);
        assert_int_equal(content->diagnostics.error_count, 1);
        assert_contains(diagnostics_first_error(&content->diagnostics), cases[i][1]);
        content_destroy(content);
    }
}

static void files_that_say_nothing_get_hardpoints_by_their_weapons(void **state)
{
    (void)state;
    Content *content = load("");
    const ShipClass *silent = data_fixture_class(content, "silent");
    assert_int_equal(silent->hardpoint_count, 2);
    assert_int_equal(silent->hardpoints[0].size, HARDPOINT_MEDIUM);
    assert_int_equal(silent->hardpoints[0].part_count, 2);
    assert_int_equal(silent->hardpoints[1].size, HARDPOINT_LIGHT);
    content_destroy(content);
}

static void loadout_is_written_back_as_it_was_read(void **state)
{
    (void)state;
    Content *content = load("'rack': 'spear', 'gun': 'slug'");
    JsonWriter writer = {0};
    scenario_write(&writer, test_scenario(content));
    assert_contains((const char *)writer.text.data, "\"gun\": \"slug\", \"rack\": \"spear\"");
    bytes_free(&writer.text);
    content_destroy(content);
}

// As when a weapon's file is deleted while a ship that carries it is flying.
static void weapon_that_is_gone_gives_way_to_the_standard_one(void **state)
{
    (void)state;
    Content *content = load("");
    Scenario scenario = scenario_copy(test_scenario(content));
    scenario_entry_fit(&scenario.ships[0], "fighter/gun=gone/rack=spear");
    Match *match = start(content, &scenario);
    const World *world = match_world(match);
    const ShipClass *flown = world_class_of(world, &world->ships[0]);
    assert_string_equal(world->catalogue->weapons[flown->mounts[0].weapon].name, "pea");
    assert_string_equal(world->catalogue->weapons[flown->mounts[2].weapon].name, "spear");
    match_destroy(match);
    scenario_free(&scenario);
    content_destroy(content);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(heavier_guns_cost_agility_in_proportion),
        cmocka_unit_test(launcher_holds_the_same_weight_of_rounds_up_to_twice_as_many),
        cmocka_unit_test(what_does_not_fit_is_refused_with_the_reason),
        cmocka_unit_test(files_that_say_nothing_get_hardpoints_by_their_weapons),
        cmocka_unit_test(loadout_is_written_back_as_it_was_read),
        cmocka_unit_test(weapon_that_is_gone_gives_way_to_the_standard_one),
    };
    return RUN_TESTS(tests);
}
