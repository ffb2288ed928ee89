// A ship's figures, its editable copy and its variants.
#include "content/ship_stats.h"
#include "content/workshop.h"
#include "core/assert.h"
#include "match/match.h"
#include "tests/content/fixture.h"

static void figures_follow_from_the_file(void **state)
{
    (void)state;
    Content *content = data_fixture_load(SOURCE_SHIP, "{" JUST_A_HULL "}");
    const Catalogue *catalogue = &content->definitions->catalogue;
    ShipStats figures = ship_stats_of(catalogue, data_fixture_class(content, "sample"));
    assert_near(figures.turn_times[TURN_YAW], 180.0 / 60 + 0.4 / 2, 1e-12);
    assert_near(figures.turn_radius, 80 * 80 / 100.0, 1e-12);
    // Three weapons of 12 points, four times a second, draw 60 from a store that gains 30.
    assert_near(figures.damage_per_second, 144, 1e-12);
    assert_near(figures.sustained_damage_per_second, 72, 1e-12);
    assert_near(figures.burst_time, 4, 1e-12);
    assert_near(figures.missile_damage, 4 * 2 * 90, 1e-12);
    assert_near(figures.time_to_kill, 96.0 / 288 + 180.0 / 72, 1e-12);

    figures = ship_stats_of(catalogue, data_fixture_class(content, "test"));
    assert_true(figures.width == 4 && figures.height == 2 && figures.length == 10);
    assert_true(isinf(figures.turn_times[TURN_PITCH]) && isinf(figures.time_to_kill));
    content_destroy(content);
}

static void time_to_kill_matches_a_real_fight_that_drains_the_store(void **state)
{
    (void)state;
    Bundle bundle = {0};
    bundle_add_folder(&bundle, RELEASED_MOD);
    data_fixture_add(&bundle, SOURCE_SHIP, "gunner",
                     "{'extends': 'sample', 'parts': [{'id': 'turret', 'remove': true}]}");
    data_fixture_add(&bundle, SOURCE_SHIP, "wall",
                     "{'shields': {'capacity': 2000, 'recharge': 0},"
                     " 'parts': [{'id': 'a', 'size': [50, 50, 1], 'hit_points': 1000}]}");
    data_fixture_add(
        &bundle, SOURCE_SCENARIO, "range",
        "{'ships': [{'class': 'gunner', 'team': 'a', 'pilot': 'script', 'script': [{'fire': "
        "true}]},"
        " {'class': 'wall', 'team': 'b', 'position': [0, 0, -30]}]}");
    Content *content = content_load(&bundle, LOAD_AS_GIVEN);
    Error error;
    MatchSetup setup = {.definitions = content->definitions,
                        .scenario = content_find_scenario(content, "range", &error)};
    Match *match = match_create(&setup, &error);
    while (match_outcome(match) == OUTCOME_OPEN) {
        match_step(match, &(Frame){0});
    }
    double expected = ship_stats_time_to_kill(&content->definitions->catalogue,
                                              data_fixture_class(content, "gunner"),
                                              data_fixture_class(content, "wall"));
    assert_near(match_tick(match) * TICK_SECONDS, expected, 0.02 * expected);
    match_destroy(match);
    content_destroy(content);
}

static void a_copy_stands_alone_and_never_replaces_a_file(void **state)
{
    (void)state;
    data_fixture_enter("content-workshop");
    Content *content = data_fixture_load(SOURCE_SHIP, "{" JUST_A_HULL "}");
    char name[NAME_SIZE];
    char path[PATH_SIZE];
    Error error;
    assert_succeeds(workshop_copy_ship(content, "sample_light", NULL, name, path, &error), &error);
    assert_string_equal(name, "my_sample_light");
    assert_false(workshop_copy_ship(content, "test", "my_sample_light", name, path, &error));
    assert_false(workshop_copy_ship(content, "test", "sample", name, path, &error));
    assert_contains(error.message, "already");
    assert_succeeds(workshop_copy_ship(content, "test", "dart.json", name, path, &error), &error);
    assert_string_equal(path_file_name(path), "dart.json");
    assert_false(workshop_copy_ship(content, "test", "../elsewhere", name, path, &error));
    assert_succeeds(workshop_copy_ship(content, "sample_light", NULL, name, path, &error), &error);
    assert_contains(path, "/home/cobaltwake/mods/ships/my_sample_light_2.json");

    Bundle bundle = bundle_copy(&content->bundle);
    bundle_add_file(&bundle, SOURCE_SHIP, path);
    Content *after = content_load(&bundle, LOAD_AS_GIVEN);
    data_fixture_expect_silence(after);
    const ShipClass *original = data_fixture_class(after, "sample_light");
    const ShipClass *copy = data_fixture_class(after, name);
    assert_null(json_member(content_json(after, SOURCE_SHIP, name), "extends"));
    assert_string_equal(copy->title, "My sample light 2");
    assert_memory_equal(&copy->flight, &original->flight, sizeof(FlightDef));
    assert_memory_equal(&copy->compound.inertia, &original->compound.inertia, sizeof(DMat3));
    content_destroy(after);
    content_destroy(content);
}

// NULL if the path is refused.
static Content *vary(const char *key_path, double value, Error *error)
{
    Content *content =
        data_fixture_load(SOURCE_SHIP, "{'extends': 'sample', 'parts': [{'id': 'fin', "
                                       "'shape': 'tapered_box', 'size': [1, 3, 1]}]}");
    Bundle bundle = bundle_copy(&content->bundle);
    bool added =
        workshop_add_variant(content, &(Variant){"test", "v", key_path, value}, &bundle, error);
    content_destroy(content);
    if (!added) {
        bundle_free(&bundle);
    }
    return added ? content_load(&bundle, LOAD_AS_GIVEN) : NULL;
}

static void a_variant_changes_one_number_of_one_ship(void **state)
{
    (void)state;
    Error error;
    Content *content = vary("flight.turn_rates.yaw", 33, &error);
    assert_true(data_fixture_class(content, "v")->flight.turn_rates[TURN_YAW] == 33);
    assert_true(data_fixture_class(content, "v")->flight.turn_rates[TURN_PITCH] == 90);
    content_destroy(content);

    content = vary("parts.hull.size[2]", 11, &error);
    assert_dvec3_near(data_fixture_part(data_fixture_class(content, "v"), "hull")->shape.size,
                      dvec3(4, 2, 11), 0);
    content_destroy(content);

    content = vary("parts.fin.taper[0]", 0.25, &error);
    const double *taper = data_fixture_part(data_fixture_class(content, "v"), "fin")->shape.taper;
    assert_true(taper[0] == 0.25 && taper[1] == 0.5);
    content_destroy(content);

    content = vary("parts[9].ammo", 6.6, &error);
    assert_int_equal(data_fixture_part(data_fixture_class(content, "v"), "tube_left.2")->ammo, 7);
    content_destroy(content);

    content = vary("weapons.sample_bolt.damage", 24, &error);
    const Catalogue *catalogue = &content->definitions->catalogue;
    assert_near(ship_stats_of(catalogue, data_fixture_class(content, "v")).damage_per_second, 288,
                0);
    assert_near(ship_stats_of(catalogue, data_fixture_class(content, "sample")).damage_per_second,
                144, 0);
    content_destroy(content);
}

static void a_path_that_leads_to_no_number_is_explained(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"flight.top_sped", "did you mean \"top_speed\"?"},
        {"flight", "stops short"},
        {"role", "not a number"},
        {"paint", "paint[0] to paint[2]"},
        {"parts.hul.mass", "did you mean \"hull\"?"},
        {"parts[11].mass", "no part"},
        {"cost.more", "past a number"},
        {"weapons.laser.damage", "carries no"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Error error;
        assert_null(vary(cases[i][0], 1, &error));
        assert_contains(error.message, cases[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(figures_follow_from_the_file),
        cmocka_unit_test(time_to_kill_matches_a_real_fight_that_drains_the_store),
        cmocka_unit_test(a_copy_stands_alone_and_never_replaces_a_file),
        cmocka_unit_test(a_variant_changes_one_number_of_one_ship),
        cmocka_unit_test(a_path_that_leads_to_no_number_is_explained),
    };
    return RUN_TESTS(tests);
}
