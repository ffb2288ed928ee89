// The keys of beams, salvos, mines and charged guns: what is warned of, and how they are counted.
#include "content/ship_stats.h"
#include "tests/content/fixture.h"

#define CARRYING(keys) \
    "{'parts': [" HULL_PART ", {'id': 'a', 'size': [2, 2, 2], 'position': [0, 0, -6], " keys "}]}"
#define MINE "'kind': 'missile', 'trigger_radius': 50"

static void keys_that_do_nothing_are_warned_of(void **state)
{
    (void)state;
    static const char *const mistakes[][2] = {
        {"{'kind': 'beam', 'speed': 900}", "no effect on a beam"},
        {"{'kind': 'beam', 'spread': 2}", "no effect on a beam"},
        {"{'kind': 'beam', 'salvo': 2}", "no effect on a beam"},
        {"{'kind': 'beam', 'burst_radius': 9}", "no effect on a beam"},
        {"{'kind': 'beam', 'charge_time': 1, 'charge_factor': 3}", "no effect on a beam"},
        {"{'kind': 'beam', 'burn_time': 2}", "without a charge_time or a cool_time"},
        {"{'cool_time': 2}", "no effect on a bolt"},
        {"{'trigger_radius': 50}", "no effect on a bolt"},
        {"{'charge_factor': 3}", "without a charge_time"},
        {"{'kind': 'torpedo', 'charge_time': 1}", "on a missile or a torpedo"},
        {"{'kind': 'missile', 'arm_time': 2}", "without a trigger_radius"},
        {"{" MINE ", 'lock_time': 2}", "no effect on a mine"},
        {"{" MINE ", 'turn_rate': 0, 'burst_radius': 80, 'speed': 9}", "with a turn_rate of 0"},
        {"{" MINE ", 'turn_rate': 0}", "too soon to do harm"},
        {"{" MINE ", 'arm_time': 60}", "never arms"},
    };
    for (size_t i = 0; i < COUNT_OF(mistakes); i++) {
        assert_message(SOURCE_WEAPON, mistakes[i][0], mistakes[i][1]);
    }
}

static Content *load_armed(const char *weapon, const char *ship)
{
    Bundle bundle = {0};
    bundle_add_folder(&bundle, RELEASED_MOD);
    data_fixture_add(&bundle, SOURCE_WEAPON, "test", weapon);
    data_fixture_add(&bundle, SOURCE_SHIP, "test", ship);
    return content_load(&bundle, LOAD_AS_GIVEN);
}

static ShipStats stats_of(const char *weapon, const char *ship)
{
    Content *content = load_armed(weapon, ship);
    data_fixture_expect_silence(content);
    ShipStats stats =
        ship_stats_of(&content->definitions->catalogue, data_fixture_class(content, "test"));
    content_destroy(content);
    return stats;
}

static void the_stats_count_charges_burns_and_salvos(void **state)
{
    (void)state;
    const char *gun = CARRYING("'system': 'gun', 'weapon': 'test'");
    const char *launcher = CARRYING("'system': 'launcher', 'weapon': 'test', 'ammo': 3");

    // By default a weapon does 10 points, five times a second.
    assert_near(stats_of("{'kind': 'beam'}", gun).damage_per_second, 50, 1e-9);
    const char *lance = "{'kind': 'beam', 'charge_time': 3, 'burn_time': 2, 'cool_time': 5}";
    assert_near(stats_of(lance, gun).damage_per_second, 50 * 2 / 10.0, 1e-9);
    const char *rail_gun = "{'charge_time': 1.8, 'charge_factor': 7}";
    assert_near(stats_of(rail_gun, gun).damage_per_second, 70 / (1.8 + 0.2), 1e-9);
    assert_near(stats_of("{'salvo': 4}", gun).damage_per_second, 200, 1e-9);
    assert_near(stats_of("{'kind': 'missile', 'salvo': 4}", launcher).missile_damage, 120, 0);
    assert_near(stats_of("{" MINE "}", launcher).missile_damage, 30, 0);
}

static void a_launcher_takes_no_beam(void **state)
{
    (void)state;
    Content *content =
        load_armed("{'kind': 'beam'}", CARRYING("'system': 'launcher', 'weapon': 'test'"));
    assert_int_equal(content->diagnostics.error_count, 1);
    content_destroy(content);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_that_do_nothing_are_warned_of),
        cmocka_unit_test(the_stats_count_charges_burns_and_salvos),
        cmocka_unit_test(a_launcher_takes_no_beam),
    };
    return RUN_TESTS(tests);
}
