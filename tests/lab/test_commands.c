// The lab as its users and their scripts meet it: the real program, its output and its exit status.
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/assert.h"
#include "core/hash.h"
#include "tests/content/fixture.h"
#include "tools/lab/fights.h"

// What the last command left.
static struct {
    Bytes output;
    Bytes messages;
    JsonDocument *json;
} last;

static int forget_last(void **state)
{
    (void)state;
    bytes_free(&last.output);
    bytes_free(&last.messages);
    json_free(last.json);
    last.json = NULL;
    return 0;
}

// The samples are the whole of the shipped data, so that tuning the fleet changes nothing here.
static int enter_folder(void **state)
{
    (void)state;
    data_fixture_enter("lab-commands");
    assert_int_equal(symlink(RELEASED_MOD, "data"), 0);
    setenv("COBALTWAKE_HOME", ".", 1);
    setenv("LAB", BUILD_FOLDER "/cobaltwake-lab", 1);
    data_fixture_save("more/pilots/veteran.json", "{'aim_error': 0.2, 'nerve': 1}");
    data_fixture_save("more/ships/target.json",
                      "{'cost': 0.5, 'parts': [{'id': 'a', 'size': [60, 60, 60]}]}");
    return 0;
}

static const char *output(void)
{
    return (const char *)last.output.data;
}

static const char *messages(void)
{
    return (const char *)last.messages.data;
}

static void lab(int status, const char *arguments)
{
    char command[PATH_SIZE];
    text_format(command, sizeof command, "\"$LAB\" >output 2>messages %s", arguments);
    int result = system(command);
    forget_last(NULL);
    last.output = data_fixture_read("output");
    last.messages = data_fixture_read("messages");
    if (!WIFEXITED(result) || WEXITSTATUS(result) != status) {
        fail_msg("%s did not exit with %d: %s", arguments, status, messages());
    }
}

static const JsonValue *lab_json(const char *arguments)
{
    lab(0, arguments);
    last.json = json_parse("output", last.output.data, last.output.size, &(Diagnostics){0});
    assert_non_null(last.json);
    return json_root(last.json);
}

static double number(const JsonValue *object, const char *key)
{
    const JsonValue *member = json_member(object, key);
    assert_true(member && member->type == JSON_NUMBER);
    return member ? member->number : 0;
}

static const JsonValue *item(const JsonValue *object, const char *key, uint32_t index)
{
    const JsonValue *list = json_member(object, key);
    assert_true(list && index < list->count);
    return list ? &list->items[index] : object;
}

static void check_file_holds(const char *path, const char *wanted)
{
    Bytes text = data_fixture_read(path);
    assert_contains((const char *)text.data, wanted);
    bytes_free(&text);
}

static void bad_usage_exits_with_2_and_bad_data_with_1(void **state)
{
    (void)state;
    static const struct {
        int status;
        const char *arguments;
        const char *message;
    } cases[] = {
        {2, "", "Usage:"},
        {2, "stat sample", "did you mean \"stats\"?"},
        {2, "run", "expected SCENARIO"},
        {2, "run sample --ticks -1", "--ticks needs a whole number"},
        {2, "duel sample sample:0", "the count in \"sample:0\""},
        {2, "duel sample sample --pilots ace", "two names with a comma"},
        {1, "duel sample sample --pilots sample,nobody", "nobody"},
        {2, "duel sample sample --json --csv", "choose one"},
        {2, "sweep sample sample --from 1 --to 2", "--key"},
        {2, "matrix sample", "two classes or more"},
        {2, "replay play file", "cobaltwake-lab replay: expected info or verify"},
        {2, "copy sample --json", "unknown option --json"},
        {2, "games nearby --bind 127.0.0.1", "unexpected argument \"nearby\""},
        {1, "run smaple", "no scenario called \"smaple\"; did you mean \"sample\"?"},
        {1, "stats no/such.json", "there is no ship file no/such.json"},
        {1, "check nowhere", "there is no file or folder nowhere"},
        {1, "stats sample --data nowhere", "there is no data folder nowhere"},
        {1, "run sample --events nowhere/events", "cannot write nowhere/events"},
        {1, "run sample --ticks 60 --events /dev/full", "No space left"},
        {1, "stats sample >/dev/full", "cannot write the results"},
        {1, "--data more sweep sample sample --key cost --from -1 --to 1", "cost cannot be -1"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        lab(cases[i].status, cases[i].arguments);
        assert_contains(messages(), cases[i].message);
        assert_string_equal(output(), "");
    }
    lab(0, "--version");
    assert_contains(output(), "cobaltwake-lab ");
    lab(0, "duel --help");
    assert_contains(output(), "--runs N");
}

static void check_finds_files_however_they_are_named(void **state)
{
    (void)state;
    data_fixture_save("loose/gun.json", "{'speed': 100, 'damage': 1}");
    data_fixture_save("loose/boat.json",
                      "{'extends': 'sample', 'parts': [{'id': 'gun', 'weapon': 'gun'}]}");
    data_fixture_save("loose/deeper/fight.json", "{'ships': [{'class': 'boat'}]}");
    lab(0, "check loose");
    assert_string_equal(output(), "Checked 3 files: all is well.\n");
    lab(1, "check loose/boat.json");
    assert_contains(messages(), "loose/boat.json:1:57: error: parts[0].weapon: there is no weapon");

    data_fixture_save("low/ships/target.json", "{'mass': 1}");
    data_fixture_save("low/weapon/gun.json", "{}");
    lab(0, "stats target --data low --data more");
    lab(1, "check --data low --data more");
    assert_contains(messages(), "low/ships/target.json:1:2: error: mass: unknown key");
    assert_contains(messages(), "low/weapon: warning: the game does not read this folder");
}

static void only_a_broken_file_that_is_needed_stops_a_command(void **state)
{
    (void)state;
    data_fixture_save("home/cobaltwake/mods/weapons/sample_bolt.json", "{'damage': 'lots'}");
    lab(0, "stats target --data more");
    assert_contains(messages(), "sample_bolt.json:1:12: error: damage");
    lab(1, "run sample --ticks 1");
    assert_contains(messages(), "sample_bolt.json:1:12: error: damage");
    assert_string_equal(output(), "");
}

static void every_command_warns_of_the_files_that_it_uses_and_goes_on(void **state)
{
    (void)state;
    static const char *const commands[] = {
        "run sample --ticks 1",
        "stats sample",
        "matrix --runs 1 --time-limit 1",
        "duel sample target --runs 1 --time-limit 1",
        "mission sample --runs 1 --pilot none --difficulty hard",
    };
    data_fixture_save("more/weapons/sample_bolt.json",
                      "{'extends': 'sample_bolt', 'lock_time': 1}");
    data_fixture_save("more/weapons/unused.json", "{'lock_time': 1}");
    data_fixture_save("more/fleet.zip", "");
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        char arguments[NAME_SIZE];
        text_format(arguments, sizeof arguments, "%s --json --data more", commands[i]);
        lab_json(arguments);
        assert_contains(messages(), "sample_bolt.json:1:41: warning: lock_time: has no effect");
        assert_contains(messages(), "more/fleet.zip: warning: this file is not read");
        assert_null(strstr(messages(), "unused.json"));
    }
}

// The player must fly 400 m to one side, in `within` seconds if that is above 0.
static void save_errand(int within)
{
    char text[8 * NAME_SIZE];
    text_format(
        text, sizeof text,
        "{'time_limit': 30, 'ships': [{'class': 'sample', 'team': 'blue', 'pilot': 'player'}],"
        "'objectives': [{'id': 'go', 'kind': 'reach', 'position': [500, 0, 0], 'radius': 100, "
        "'within': %d}],"
        "'triggers': [{'id': 'tick', 'repeat': true, 'delay': 1, 'say': 'Tick.'}, {'id': 'late', "
        "'time': 25, 'say': 'Hurry.'}]}",
        within);
    data_fixture_save("more/scenarios/errand.json", text);
    data_fixture_save("more/difficulties/normal.json", "{}");
}

static void mission_counts_runs_by_their_ends_objectives_and_triggers(void **state)
{
    (void)state;
    save_errand(0);
    const JsonValue *flown = lab_json("mission errand --runs 3 --json --data more");
    assert_true(number(flown, "runs") == 3 && number(flown, "won") == 3);
    assert_near(number(item(flown, "objectives", 0), "met"), 3, 0);
    assert_near(number(item(flown, "triggers", 0), "fired"), 3, 0);
    assert_near(number(item(flown, "triggers", 1), "fired"), 0, 0);
    lab(0, "mission errand --runs 1 --data more");
    assert_contains(output(), "Never fired: late.");

    const JsonValue *idle = lab_json("mission errand --runs 2 --pilot none --json --data more");
    assert_true(number(idle, "timed_out") == 2 && number(idle, "won") + number(idle, "lost") == 0);
    assert_near(number(item(idle, "triggers", 1), "fired"), 2, 0);

    save_errand(20);
    idle = lab_json("mission errand --runs 2 --pilot none --json --data more");
    assert_true(number(idle, "lost") == 2 && number(item(idle, "objectives", 0), "failed") == 2);
    lab(0, "mission errand --runs 1 --pilot none --data more");
    assert_contains(output(), "Never met: go.");
    lab(2, "mission errand --difficulty brutal --data more");
    lab(1, "mission errand --pilot nobody --data more");
}

// The gunner fires from 6 s to 7 s of 20, at a ship that is in front of it.
static void mission_measures_lulls_and_attacks_and_takes_carried_state(void **state)
{
    (void)state;
    data_fixture_save("more/difficulties/normal.json", "{}");
    data_fixture_save(
        "more/scenarios/watch.json",
        "{'variables': {'gold': 1}, 'ships': ["
        "{'class': 'sample', 'team': 'blue', 'pilot': 'player', 'position': [3000, 0, 0]},"
        "{'id': 'ark', 'class': 'sample', 'team': 'blue', 'position': [0, 0, -80]},"
        "{'id': 'gunner', 'class': 'sample', 'team': 'red', 'pilot': 'script',"
        "'script': [{'at': 6, 'fire': true}, {'at': 7, 'fire': false}]}],"
        "'objectives': [{'kind': 'protect', 'ships': 'ark', 'bonus': true},"
        "{'kind': 'survive', 'seconds': 20}], 'triggers': [{'set': 'gold = gold + 1'}]}");
    const JsonValue *flown = lab_json("mission watch --runs 2 --pilot none --json --data more");
    const JsonValue *pace = json_member(flown, "pace");
    assert_near(number(pace, "first_shot"), 6, 0.1);
    assert_near(number(pace, "longest_quiet"), 13, 0.5);
    assert_near(number(pace, "quiet_share"), 19.0 / 20, 0.03);
    assert_near(number(json_member(item(flown, "objectives", 0), "guarded"), "attacked"), 2, 0);

    flown = lab_json("mission watch --runs 2 --pilot none --json --data more --set gold=4 "
                     "--fate gunner=destroyed");
    assert_near(number(json_member(flown, "variables"), "gold"), 5, 0);
    assert_near(number(json_member(flown, "pace"), "quiet_share"), 1, 0);
    assert_near(number(json_member(item(flown, "objectives", 0), "guarded"), "attacked"), 0, 0);
    lab(1, "mission watch --data more --set silver=1");
    assert_contains(messages(), "declares no variable");
    lab(1, "mission watch --data more --missing ark=sail");
    assert_contains(messages(), "has no part");
}

static void missions_add_up_across_threads_and_seed_ranges(void **state)
{
    (void)state;
    data_fixture_save(
        "more/scenarios/hunt.json",
        "{'time_limit': 15, 'ships': [{'class': 'sample', 'team': 'blue', 'pilot': 'player'},"
        "{'id': 'prey', 'class': 'target', 'team': 'red', 'scatter': 2000}],"
        "'objectives': [{'kind': 'destroy', 'ships': 'prey'}]}");
    const char *const ranges[] = {"--runs 24 --threads 1", "--runs 24 --threads 5", "--runs 9",
                                  "--seed 10 --runs 15"};
    double won[COUNT_OF(ranges)];
    uint64_t hashes[COUNT_OF(ranges)];
    for (size_t i = 0; i < COUNT_OF(ranges); i++) {
        char arguments[NAME_SIZE];
        text_format(arguments, sizeof arguments,
                    "mission hunt --difficulty hard --json --data more %s", ranges[i]);
        won[i] = number(lab_json(arguments), "won");
        hashes[i] = hash_bytes(0, last.output.data, last.output.size);
    }
    assert_in_range(won[0], 1, 23);
    assert_int_equal(hashes[0], hashes[1]);
    assert_near(won[2] + won[3], won[0], 0);
}

static void stats_gives_the_mass_properties_of_a_box(void **state)
{
    (void)state;
    data_fixture_save(
        "box.json",
        "{'parts': [{'id': 'a', 'size': [2, 4, 4], 'position': [1, 2, 3], 'mass': 12}]}");
    const JsonValue *stats = lab_json("stats box.json --json --against sample");
    assert_near(number(stats, "mass"), 12, 1e-9);
    assert_near(number(stats, "radius"), 3, 1e-5);
    assert_near(item(stats, "centre_of_mass", 2)->number, 3, 1e-9);
    assert_near(item(stats, "inertia", 0)->items[0].number, 16 + 16, 1e-9);
    assert_near(item(stats, "inertia", 1)->items[1].number, 4 + 16, 1e-9);
    assert_near(number(json_member(stats, "against"), "time_to_die"), 50.0 / 72, 1e-9);
    lab(0, "stats sample");
    assert_contains(output(), "tube_left.2");
}

static void run_reports_every_ship_in_the_units_of_the_files(void **state)
{
    (void)state;
    const JsonValue *result = lab_json("run sample --ticks 0 --json");
    assert_near(number(result, "ticks"), 0, 0);
    assert_int_equal(json_member(result, "winner")->type, JSON_NULL);
    assert_int_equal(json_member(result, "ships")->count, 6);
    assert_string_equal(json_member_text(item(result, "ships", 1), "id"), "wing.2");
    assert_near(number(item(result, "ships", 1), "morale"), 0.8, 0);
    const JsonValue *hulk = item(result, "ships", 2);
    assert_string_equal(json_member_text(hulk, "status"), "flying");
    assert_near(item(hulk, "spin", 2)->number, 3, 1e-12);
    assert_near(number(json_member(hulk, "parts"), "engine.2"), 0.5, 0);
    assert_near(number(json_member(hulk, "shields"), "rear"), 384 * 1.5 / 4, 1e-9);

    result = lab_json("run sample --ticks 200 --validate --json --events events");
    assert_near(number(result, "ticks"), 200, 0);
    check_file_holds(
        "events", "{ \"tick\": 0, \"type\": \"shot\", \"ship\": \"drone\", \"part\": \"gun_left\"");
    check_file_holds(
        "events",
        "\"type\": \"hit\", \"ship\": \"hulk\", \"by\": \"drone\", \"weapon\": \"sample_bolt\"");
    check_file_holds("events", "\"shield\": \"rear\", \"shield_damage\": 24, \"part_damage\": 0, "
                               "\"armour_stopped\": 0 }\n");
}

static void run_shows_the_hull_as_a_share_of_its_hit_points(void **state)
{
    (void)state;
    data_fixture_save("more/ships/hulk.json",
                      "{'parts': [{'id': 'a', 'size': [1, 1, 1], 'hit_points': 90},"
                      " {'id': 'b', 'size': [1, 1, 1], 'hit_points': 10}]}");
    data_fixture_save("wreck.json", "{'ships': [{'class': 'hulk', 'damage': {'b': 0}}]}");
    lab(0, "run wreck.json --data more --ticks 0");
    assert_contains(output(), " 90% ");
}

static void run_shows_the_team_of_a_ship_that_has_yet_to_arrive(void **state)
{
    (void)state;
    data_fixture_save("late.json", "{'ships': [{'class': 'sample', 'team': 'red'}],"
                                   " 'triggers': [{'time': 9, 'arrive': 'red'}]}");
    lab(0, "run late.json --ticks 0");
    assert_contains(output(), " red   absent ");
}

static void run_ends_with_the_match_unless_told_how_long(void **state)
{
    (void)state;
    data_fixture_save("shoot.json",
                      "{'ships': [{'class': 'sample', 'team': 'a', 'pilot': 'script', "
                      "'script': [{'fire': true}]},"
                      " {'class': 'target', 'team': 'b', 'position': [0, 0, -100]}]}");
    const JsonValue *result = lab_json("run shoot.json --data more --json");
    assert_string_equal(json_member_text(result, "winner"), "a");
    assert_string_equal(json_member_text(item(result, "ships", 1), "status"), "destroyed");
    assert_between(number(result, "ticks"), 1, 120);
    assert_near(number(lab_json("run shoot.json --data more --json --ticks 500"), "ticks"), 500, 0);
}

static void duel_credits_the_right_side_whichever_end_it_flies_from(void **state)
{
    (void)state;
    const JsonValue *result =
        lab_json("duel target:2 sample --data more --runs 4 --range 300 --json");
    assert_true(item(result, "wins", 0)->number == 0 && item(result, "wins", 1)->number == 4);
    assert_near(number(item(result, "fates", 0), "destroyed"), 8, 0);
    assert_near(number(item(result, "parts_lost", 0), "a"), 8, 0);
    assert_near(
        number(lab_json("duel target target --data more --runs 3 --time-limit 1 --json"), "draws"),
        3, 0);
}

static void each_side_of_a_duel_keeps_its_own_pilot_at_both_ends(void **state)
{
    (void)state;
    data_fixture_save("more/pilots/coward.json", "{'morale': 0, 'nerve': 0}");
    const JsonValue *result =
        lab_json("duel sample sample --data more --pilots veteran,coward --runs 4 --json");
    assert_near(item(result, "wins", 0)->number, 4, 0);
    result = lab_json("duel sample sample --data more --pilots coward,veteran --runs 4 --json");
    assert_near(item(result, "wins", 1)->number, 4, 0);
}

#define EVEN_DUEL "duel sample_light sample --data more --range 400 --time-limit 40 --json "

static void duels_add_up_across_threads_and_seed_ranges(void **state)
{
    (void)state;
    const JsonValue *part = lab_json(EVEN_DUEL "--runs 3 --seed 10");
    double ticks = number(part, "ticks");
    double wins = item(part, "wins", 1)->number;
    part = lab_json(EVEN_DUEL "--runs 5 --seed 13");
    ticks += number(part, "ticks");
    wins += item(part, "wins", 1)->number;
    const JsonValue *whole = lab_json(EVEN_DUEL "--runs 8 --seed 10 --threads 1");
    assert_true(number(whole, "ticks") == ticks && item(whole, "wins", 1)->number == wins);
    assert_true(number(json_member(whole, "seconds"), "shortest") <
                number(json_member(whole, "seconds"), "longest"));
    Bytes alone = data_fixture_read("output");
    lab(0, EVEN_DUEL "--runs 8 --seed 10 --threads 5");
    assert_string_equal(output(), alone.data);
    bytes_free(&alone);
}

// At each end of Wilson's interval, the observed share lies 1.96 standard errors away.
static void confidence_intervals_are_wilsons(void **state)
{
    (void)state;
    for (int wins = 1; wins < 40; wins++) {
        Estimate estimate = fights_estimate(wins, 40);
        assert_near((estimate.share - estimate.low) / sqrt(estimate.low * (1 - estimate.low) / 40),
                    1.96, 1e-4);
        assert_near((estimate.high - estimate.share) /
                        sqrt(estimate.high * (1 - estimate.high) / 40),
                    1.96, 1e-4);
    }
    assert_true(fights_estimate(0, 40).low == 0 && fights_estimate(40, 40).high > 0.999999);
}

static void sweep_finds_where_the_fight_tips(void **state)
{
    (void)state;
    data_fixture_save("more/ships/gunboat.json",
                      "{'extends': 'sample_light', 'collision_damage': 0}");
    const JsonValue *result = lab_json(
        "sweep gunboat gunboat --data more --key weapons.sample_bolt.damage "
        "--from 0 --to 600 --steps 2 --runs 4 --range 300 --time-limit 40 --json --svg chart.svg");
    assert_near(item(item(result, "steps", 0), "wins", 0)->number, 0, 0);
    assert_near(number(item(result, "steps", 1), "value"), 600, 0);
    assert_true(item(item(result, "steps", 1), "wins", 0)->number >= 3);
    assert_between(number(result, "even_at"), 1, 599);
    check_file_holds("chart.svg", "even at");
}

static void matrix_matches_costs_and_keeps_names_as_text(void **state)
{
    (void)state;
    data_fixture_save("more/ships/=1+<b>,c.json", "{'extends': 'target', 'cost': 3}");
    lab(0, "matrix sample target '=1+<b>,c' --data more --equal-cost --runs 2 --time-limit 1 --csv "
           "--svg m.svg");
    assert_contains(output(), "\nsample,1,target,4,2,0,0,2,0.5000,");
    assert_contains(output(), "\nsample,3,\"'=1+<b>,c\",2,");
    check_file_holds("m.svg", ">=1+&#60;b&#62;,c<");

    const JsonValue *result =
        lab_json("matrix target sample --data more --runs 2 --range 300 --json");
    assert_true(item(result, "scores", 0)->items[1].number == 0 &&
                item(result, "scores", 1)->items[0].number == 1);
    assert_int_equal(
        json_member(lab_json("matrix --data more --runs 1 --time-limit 1 --json"), "classes")
            ->count,
        2);
}

static void copy_prints_the_path_of_a_ship_that_then_flies(void **state)
{
    (void)state;
    lab(0, "copy sample dart");
    assert_contains(output(), "/home/cobaltwake/mods/ships/dart.json\n");
    assert_near(number(lab_json("stats dart --json"), "mass"), 7600, 1e-9);
    lab(1, "copy sample dart");
}

#define LAB_TEST(test) cmocka_unit_test_setup_teardown(test, enter_folder, forget_last)

int main(void)
{
    const struct CMUnitTest tests[] = {
        LAB_TEST(bad_usage_exits_with_2_and_bad_data_with_1),
        LAB_TEST(check_finds_files_however_they_are_named),
        LAB_TEST(only_a_broken_file_that_is_needed_stops_a_command),
        LAB_TEST(every_command_warns_of_the_files_that_it_uses_and_goes_on),
        LAB_TEST(mission_counts_runs_by_their_ends_objectives_and_triggers),
        LAB_TEST(mission_measures_lulls_and_attacks_and_takes_carried_state),
        LAB_TEST(missions_add_up_across_threads_and_seed_ranges),
        LAB_TEST(stats_gives_the_mass_properties_of_a_box),
        LAB_TEST(run_reports_every_ship_in_the_units_of_the_files),
        LAB_TEST(run_shows_the_hull_as_a_share_of_its_hit_points),
        LAB_TEST(run_shows_the_team_of_a_ship_that_has_yet_to_arrive),
        LAB_TEST(run_ends_with_the_match_unless_told_how_long),
        LAB_TEST(duel_credits_the_right_side_whichever_end_it_flies_from),
        LAB_TEST(each_side_of_a_duel_keeps_its_own_pilot_at_both_ends),
        LAB_TEST(duels_add_up_across_threads_and_seed_ranges),
        cmocka_unit_test(confidence_intervals_are_wilsons),
        LAB_TEST(sweep_finds_where_the_fight_tips),
        LAB_TEST(matrix_matches_costs_and_keeps_names_as_text),
        LAB_TEST(copy_prints_the_path_of_a_ship_that_then_flies),
    };
    return RUN_TESTS(tests);
}
