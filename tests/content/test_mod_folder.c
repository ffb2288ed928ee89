// A mod folder as people really fill it: what is read, and what is said about the rest.
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "content/warnings.h"
#include "content/watcher.h"
#include "tests/content/fixture.h"

#define MODS "home/cobaltwake/mods/"
#define COSTING(cost) "{'extends': 'boat', 'cost': " #cost "}"

static void ship_a_game(void)
{
    data_fixture_enter("content-mod-folder");
    setenv("COBALTWAKE_HOME", "game", 1);
    data_fixture_save("game/data/ships/boat.json", "{'cost': 1, " JUST_A_HULL "}");
}

static Content *load(const TextList *folders)
{
    Bundle bundle;
    Error error;
    assert_succeeds(bundle_gather(&bundle, folders, &error), &error);
    return content_load(&bundle, LOAD_AS_GIVEN);
}

// Loads the layers, and checks the boat's cost and the one warning, or that there is none.
static void expect(const TextList *folders, double cost, const char *warning)
{
    Content *content = load(folders);
    if (warning) {
        assert_int_equal(content->diagnostics.count, 1);
        assert_int_equal(content->diagnostics.error_count, 0);
        assert_contains(content->diagnostics.items[0].text, warning);
    } else {
        data_fixture_expect_silence(content);
    }
    assert_near(data_fixture_class(content, "boat")->cost, cost, 0);
    content_destroy(content);
}

static void save_in(const char *folder, const char *name, const char *text)
{
    char path[PATH_SIZE];
    path_join(path, folder, name);
    data_fixture_save(path, text);
}

static void a_file_is_read_wherever_its_meaning_is_plain(void **state)
{
    (void)state;
    static const char *const names[] = {
        "ships/boat.jsonc",
        "ships/boat.json.txt",
        "ships/BOAT.JSON",
        "SHIPS/BOAT.JSON.TXT",
        "Ships/boat.json",
        "ships/small/fast/boat.json",
        "my_mod/ships/boat.json",
        "old_empire/Ships/small/boat.jsonc",
        "scenarios/voyage/ships/boat.json",
    };
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        ship_a_game();
        save_in("given", names[i], COSTING(2));
        expect(&(TextList){{"given"}, 1}, 2, NULL);
        save_in(MODS, names[i], COSTING(3));
        expect(NULL, 3, NULL);
    }
}

static void whatever_else_may_be_a_mod_gets_a_warning(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"boat.json", "mods/boat.json: warning: this file is not read: the game reads files only"},
        {"boat.json.txt", "boat.json.txt: warning: this file is not read"},
        {"fleet.zip", "fleet.zip: warning: this file is not read: unpack it"},
        {"ships/boat.txt", "boat.txt: warning: this file is not read: its name must end in .json"},
        {"ships/boat", "its name must end in .json"},
        {"my_mod/ships/boat.jsn", "its name must end in .json"},
        {"ship/boat.json", "mods/ship: warning: the game does not read this folder; did you mean"},
        {"my_mod/boat.json", "mods/my_mod: warning: the game does not read this folder"},
        {"my_mod/data/ships/boat.json", "or the like directly inside it"},
        {"ships/old/boat.json", "ships/old: warning: this folder looks like a backup"},
        {"Backup 2026/ships/boat.json", "looks like a backup"},
        {"my_mod - Copy (2)/ships/boat.json", "looks like a backup"},
        {"ships/1/2/3/4/5/6/7/8/9/boat.json", "deeper than the limit of 8"},
        {"ships/Boat.json", "\"Boat\" is another ship than \"boat\""},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        ship_a_game();
        save_in(MODS, cases[i][0], COSTING(2));
        expect(NULL, 1, cases[i][1]);
    }
    assert_int_equal(remove(MODS "ships/Boat.json"), 0);
    assert_int_equal(mkfifo(MODS "ships/boat.json", 0600), 0);
    expect(NULL, 1, "it is a pipe");
}

static void litter_notes_and_pictures_get_none(void **state)
{
    (void)state;
    static const char *const names[] = {
        "ships/boat.json~",
        "ships/boat.json.bak",
        "ships/.boat.json.swp",
        "ships/.#boat.json",
        "ships/#boat.json#",
        "ships/._boat.json",
        "ships/~$boat.json",
        "ships/notes.txt",
        "ships/Thumbs.db",
        ".git/ships/boat.json",
        "__MACOSX/ships/boat.json",
        ".DS_Store",
        "LICENSE",
        "about.txt",
        "pictures/boat.png",
        "schemas/ship.schema.json",
    };
    ship_a_game();
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        save_in(MODS, names[i], "rubbish");
    }
    assert_int_equal(symlink(".", MODS "ships/loop"), 0);
    expect(NULL, 1, NULL);
}

static void a_second_file_of_one_name_neither_takes_over_nor_breaks_the_first(void **state)
{
    (void)state;
    static const char *const names[] = {
        "ships/v1/boat.json", "ships/old/boat.json", "ships/boat.jsonc",    "ships/boat.json.txt",
        "ships/boat.JSON",    "Ships/boat.json",     "old/ships/boat.json",
    };
    for (size_t i = 0; i < 2 * COUNT_OF(names); i++) {
        if (system_names_match(names[i / 2], "ships/boat.json")) {
            continue; // on Windows that is the first file itself
        }
        ship_a_game();
        data_fixture_save(MODS "ships/boat.json", "{'extends': 'boat', 'friction': 0}");
        save_in(MODS, names[i / 2], i % 2 ? "{ broken" : COSTING(9));
        expect(NULL, 1, "is not read");
    }
}

static void a_file_keeps_its_capitals_if_another_knows_it_by_them(void **state)
{
    (void)state;
    ship_a_game();
    data_fixture_save(MODS "ships/BOAT.JSON", COSTING(2));
    data_fixture_save(MODS "scenarios/trip.json", "{'ships': [{'class': 'BOAT'}]}");
    expect(NULL, 1, "to replace that one, call the file boat.json");
}

static void mods_lie_in_order_of_name_under_the_loose_files(void **state)
{
    (void)state;
    ship_a_game();
    data_fixture_save(MODS "alpha/ships/boat.json",
                      "{'extends': 'boat', 'cost': 2, 'friction': 0.5}");
    data_fixture_save(MODS "Zulu/ships/boat.json", COSTING(3));
    expect(NULL, 3, NULL);
    expect(&(TextList){{MODS "alpha"}, 1}, 2, NULL);
    data_fixture_save(MODS "ships/boat.json", COSTING(4));
    Content *content = load(&(TextList){{"game"}, 1});
    assert_int_equal(content->bundle.count, 4);
    const ShipClass *boat = data_fixture_class(content, "boat");
    assert_true(boat->cost == 4 && boat->friction == 0.5);
    content_destroy(content);
}

static Content *save_and_reload(Content *content, const char *name, const char *text)
{
    Watcher watcher = {0};
    assert_null(watcher_poll(&watcher, content, 0));
    assert_null(watcher_poll(&watcher, content, 1));
    save_in(MODS, name, text);
    assert_null(watcher_poll(&watcher, content, 2));
    Content *fresh = watcher_poll(&watcher, content, 3);
    assert_non_null(fresh);
    content_destroy(content);
    return fresh;
}

static void live_reload_sees_all_that_is_read_or_passed_over(void **state)
{
    (void)state;
    ship_a_game();
    Content *content = save_and_reload(load(NULL), "new/ships/small/BOAT.JSON", COSTING(2));
    assert_near(data_fixture_class(content, "boat")->cost, 2, 0);
    content = save_and_reload(content, "new/ships/small/BOAT.JSON", COSTING(3));
    content = save_and_reload(content, "fleet.zip", "");
    assert_int_equal(content->diagnostics.count, 1);
    content = save_and_reload(content, "new/ships/small/BOAT.JSON", "{ broken");
    assert_near(data_fixture_class(content, "boat")->cost, 3, 0);
    content_destroy(content);
}

static void a_log_gets_the_warnings_in_use_at_the_start_and_only_new_ones_later(void **state)
{
    (void)state;
    ship_a_game();
    data_fixture_save(MODS "fleet.zip", "");
    data_fixture_save(MODS "scenarios/trip.json", "{'ships': [{'class': 'boat', 'morale': 1}]}");
    data_fixture_save(MODS "scenarios/other.json", "{'name': '{unused}'}");
    Content *before = load(NULL);
    data_fixture_save(MODS "ships/boat.json", "{'extends': 'boat', 'limp': 1}");
    Content *after = load(NULL);
    FILE *log = fopen("log", "w");
    warnings_print_at_start(before, "trip", log);
    fputs("reload\n", log);
    warnings_print_after_reload(before, after, log);
    fclose(log);

    static const char *const lines[] = {"fleet.zip: warning", "morale: has no effect", "reload",
                                        "limp: has no effect"};
    Bytes text = data_fixture_read("log");
    char *line = strtok((char *)text.data, "\n");
    for (size_t i = 0; i < COUNT_OF(lines); i++, line = strtok(NULL, "\n")) {
        assert_non_null(line);
        assert_contains(line, lines[i]);
    }
    assert_null(line);
    bytes_free(&text);
    content_destroy(before);
    content_destroy(after);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_is_read_wherever_its_meaning_is_plain),
        cmocka_unit_test(whatever_else_may_be_a_mod_gets_a_warning),
        cmocka_unit_test(litter_notes_and_pictures_get_none),
        cmocka_unit_test(a_second_file_of_one_name_neither_takes_over_nor_breaks_the_first),
        cmocka_unit_test(a_file_keeps_its_capitals_if_another_knows_it_by_them),
        cmocka_unit_test(mods_lie_in_order_of_name_under_the_loose_files),
        cmocka_unit_test(live_reload_sees_all_that_is_read_or_passed_over),
        cmocka_unit_test(a_log_gets_the_warnings_in_use_at_the_start_and_only_new_ones_later),
    };
    return RUN_TESTS(tests);
}
