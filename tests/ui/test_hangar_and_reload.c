// The hangar and live reload, worked through the shell with no window, on a virtual clock.
#include <SDL_scancode.h>
#include <stdlib.h>
#include <unistd.h>

#include "net/online.h"
#include "tests/content/fixture.h"
#include "tests/ui/fixture.h"
#include "ui/screens/screen_list.h"

#define MODS "home/cobaltwake/mods/"
#define ALONE "{'ships': [{'class': 'sample', 'team': 'a', 'pilot': 'player'}]"
#define CHAPTER(choices) ALONE ", 'chapter': {'campaign': 'C', 'choices': [" choices "]}}"

static int open_bench(void **state)
{
    data_fixture_enter("ui-workshop");
    test_copy_folder(RELEASED_MOD, "data");
    setenv("COBALTWAKE_HOME", ".", 1);
    data_fixture_save(MODS "pilots/regular.json", "{}");
    data_fixture_save(MODS "scenarios/alone.json", ALONE "}");
    UiFixture *fixture = ui_fixture_create(LOAD_PROTECTING_SHIPPED);
    fixture->shell.battle.autopilot = true;
    *state = fixture;
    return 0;
}

static void press(UiFixture *fixture, SDL_Scancode key)
{
    ui_fixture_deliver(fixture, (UiEvent){.kind = UI_CONTROL,
                                          .control = {.kind = CONTROL_KEY, .code = (uint16_t)key},
                                          .value = 1});
}

static void let_a_second_pass(UiFixture *fixture)
{
    Shell *shell = &fixture->shell;
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        shell_reload(shell, fixture->ui.time);
        ui_fixture_tick(fixture);
        if (screens_top(&shell->screens) == &HANGAR_SCREEN) {
            HANGAR_SCREEN.show(&fixture->ui, shell, shell->screens.top->state, &fixture->preview,
                               &(Camera){0});
        }
    }
    if (screens_top(&shell->screens) == &HANGAR_SCREEN) {
        ui_fixture_deliver(fixture, (UiEvent){0});
    }
}

static const ShipClass *class_in_slot(const Session *session, uint32_t slot)
{
    const World *world = match_world(session_match(session));
    return world_class_of(world, &world->ships[slot]);
}

static void a_copy_appears_on_the_stand_follows_its_file_and_flies(void **state)
{
    UiFixture *fixture = *state;
    Shell *shell = &fixture->shell;
    screens_push(&shell->screens, &HANGAR_SCREEN);
    let_a_second_pass(fixture);
    ui_fixture_deliver(fixture, (UiEvent){.kind = UI_DOWN});
    let_a_second_pass(fixture);
    assert_string_equal(shell->profile.hangar.ship, "sample_light");

    press(fixture, SDL_SCANCODE_C);
    assert_contains(shell->screens.notice, MODS "ships/my_sample_light.json");
    let_a_second_pass(fixture);
    assert_string_equal(fixture->preview.model->name, "my_sample_light");
    data_fixture_save(MODS "ships/my_sample_light.json", "{" JUST_A_HULL "}");
    let_a_second_pass(fixture);
    assert_int_equal(fixture->preview.model->part_count, 1);

    press(fixture, SDL_SCANCODE_V);
    assert_null(screens_top(&shell->screens));
    assert_string_equal(class_in_slot(shell->battle.session, 0)->name, "my_sample_light");
    assert_string_equal(class_in_slot(shell->battle.session, 1)->name, "sample_light");
    title_screen_open(&shell->screens, &shell->battle);
    assert_ptr_equal(screens_top(&shell->screens), &HANGAR_SCREEN);

    remove(MODS "ships/my_sample_light.json");
    let_a_second_pass(fixture);
    assert_string_equal(fixture->preview.model->name, "sample");
}

static void the_ship_explodes_turns_and_shows_the_part_under_the_pointer(void **state)
{
    UiFixture *fixture = *state;
    screens_push(&fixture->shell.screens, &HANGAR_SCREEN);
    let_a_second_pass(fixture);
    ui_fixture_deliver(fixture, (UiEvent){.kind = UI_POINTER_PRESS, .pointer = vec2_at(600, 360)});
    DVec3 nose = quat_rotate(fixture->preview.pose.orientation, DVEC3_FORWARD);
    ui_fixture_deliver(fixture, (UiEvent){.kind = UI_POINTER_MOVE, .pointer = vec2_at(660, 360)});
    ui_fixture_deliver(fixture,
                       (UiEvent){.kind = UI_POINTER_RELEASE, .pointer = vec2_at(660, 360)});
    press(fixture, SDL_SCANCODE_X);
    let_a_second_pass(fixture);
    assert_near(fixture->preview.spread, 1, 0);
    assert_true(quat_rotate(fixture->preview.pose.orientation, DVEC3_FORWARD).x > nose.x + 0.3);
    int tinted = 0;
    for (uint32_t i = 0; i < fixture->preview.model->part_count; i++) {
        tinted += fixture->preview.tints[i].share > 0;
    }
    assert_int_equal(tinted, 1);
}

// A wing with a tip, on a hull of two parts.
#define BLOCK(id, system, x, z)           \
    "{'id': '" id "', 'system': '" system \
    "', 'shape': 'box', 'size': [2, 2, 2], 'hit_points': 9, 'position': [" #x ", 0, " #z "], "
#define WINGED                                                                                   \
    "{'parts': [" BLOCK("hull", "hull", 0, 0) "'mass': 900}, " BLOCK(                            \
        "nose", "hull", 0,                                                                       \
        -2) "'mass': 500}, " BLOCK("wing", "structure", 2,                                       \
                                   0) "'mass': 300, 'breaks_at': 5}, " BLOCK("tip", "structure", \
                                                                             4,                  \
                                                                             0) "'mass': 100}]}"

static void the_hangar_shows_what_comes_off_and_the_pieces_of_a_wreck(void **state)
{
    enum {
        HULL,
        NOSE,
        WING,
        TIP
    };
    UiFixture *fixture = *state;
    const ShipPreview *preview = &fixture->preview;
    data_fixture_save(MODS "ships/winged.json", WINGED);
    screens_push(&fixture->shell.screens, &HANGAR_SCREEN);
    let_a_second_pass(fixture);
    text_copy(fixture->shell.profile.hangar.ship, NAME_SIZE, "winged");
    let_a_second_pass(fixture);
    Camera camera;
    HANGAR_SCREEN.show(&fixture->ui, &fixture->shell, fixture->shell.screens.top->state,
                       &fixture->preview, &camera);
    ScreenPoint wing = camera_project(
        &camera, (double)fixture->ui.bounds.width, (double)fixture->ui.bounds.height,
        pose_to_world(
            &preview->pose,
            dvec3_add(dvec3_from_float(preview->model->parts[WING].solid.centre), DVEC3_UP)));
    ui_fixture_deliver(fixture,
                       (UiEvent){.kind = UI_POINTER_MOVE, .pointer = vec2_at(wing.x, wing.y)});
    let_a_second_pass(fixture);
    assert_true(preview->tints[WING].share > 0 && preview->tints[TIP].share > 0);
    assert_true(preview->tints[HULL].share == 0 && preview->tints[NOSE].share == 0);

    // The ship's centre of mass is at (1000, 0, -1000) / 1800, and the wing's with its tip at 2.5.
    press(fixture, SDL_SCANCODE_B);
    let_a_second_pass(fixture);
    DVec3 centre = dvec3_scale(dvec3(1000, 0, -1000), 1.0 / 1800);
    assert_dvec3_near(ship_preview_part_shift(preview, WING), dvec3_sub(dvec3(2.5, 0, 0), centre),
                      0.01);
    assert_dvec3_near(ship_preview_part_shift(preview, TIP), ship_preview_part_shift(preview, WING),
                      0.01);
    assert_dvec3_near(ship_preview_part_shift(preview, NOSE), dvec3_sub(dvec3(0, 0, -2), centre),
                      0.01);
    press(fixture, SDL_SCANCODE_B);
    let_a_second_pass(fixture);
    assert_dvec3_near(ship_preview_part_shift(preview, WING), DVEC3_ZERO, 0);
}

// The screen replaces a choice that it does not list.
static void a_skirmish_offers_every_one_of_many_classes(void **state)
{
    UiFixture *fixture = *state;
    char *chosen = fixture->shell.profile.skirmish.own_class;
    char name[NAME_SIZE];
    for (int i = 0; i < 300; i++) {
        char path[PATH_SIZE];
        text_format(name, sizeof name, "variant_%03d", i);
        text_format(path, sizeof path, MODS "ships/%s.json", name);
        data_fixture_save(path, "{'extends': 'sample'}");
    }
    let_a_second_pass(fixture);
    screens_push(&fixture->shell.screens, &SKIRMISH_SCREEN);
    text_copy(chosen, NAME_SIZE, name);
    press(fixture, SDL_SCANCODE_F9);
    assert_string_equal(chosen, name);
}

static void a_broken_save_is_shown_until_it_is_mended(void **state)
{
    UiFixture *fixture = *state;
    Shell *shell = &fixture->shell;
    Error error;
    assert_succeeds(shell_play(shell, "alone", 1, DIFFICULTY_NORMAL, &error), &error);
    data_fixture_save(MODS "ships/sample.json", "{'extends': 'sample', 'cost': 7}");
    let_a_second_pass(fixture);
    assert_near(class_in_slot(shell->battle.session, 0)->cost, 7, 0);

    data_fixture_save(MODS "ships/sample.json", "{'extends': 'sample', 'cots': 8}");
    let_a_second_pass(fixture);
    assert_contains(shell->data.fault, "cots: unknown key");
    assert_near(class_in_slot(shell->battle.session, 0)->cost, 7, 0);

    data_fixture_save(MODS "ships/sample.json", "{'extends': 'sample', 'cost': 8}");
    let_a_second_pass(fixture);
    assert_string_equal(shell->data.fault, "");
    assert_near(class_in_slot(shell->battle.session, 0)->cost, 8, 0);
    assert_true(match_tick(session_match(shell->battle.session)) > 170);
}

static void outlast_the_warnings(UiFixture *fixture)
{
    shell_update(&fixture->shell, 5);
    assert_true(fixture->shell.data.warnings.showing.count > 0);
    shell_update(&fixture->shell, 10);
    assert_int_equal(fixture->shell.data.warnings.showing.count, 0);
}

static void warnings_come_at_the_start_with_their_first_battle_and_on_a_save(void **state)
{
    data_fixture_save(MODS "fleet.zip", "");
    data_fixture_save(MODS "scenarios/odd.json", ALONE ", 'triggers': [{'say': '{fier}'}]}");
    ui_fixture_tear_down(state);
    UiFixture *fixture = *state = ui_fixture_create(LOAD_PROTECTING_SHIPPED);
    Shell *shell = &fixture->shell;
    shell->battle.autopilot = true;
    const Diagnostics *showing = &shell->data.warnings.showing;
    assert_int_equal(showing->count, 2);
    outlast_the_warnings(fixture);

    Error error;
    assert_succeeds(shell_play(shell, "alone", 1, DIFFICULTY_NORMAL, &error), &error);
    assert_int_equal(showing->count, 0);
    assert_succeeds(shell_play(shell, "odd", 1, DIFFICULTY_NORMAL, &error), &error);
    assert_int_equal(showing->count, 1);
    assert_contains(showing->items[0].text, "{fier}");
    outlast_the_warnings(fixture);
    assert_succeeds(shell_play(shell, "odd", 2, DIFFICULTY_NORMAL, &error), &error);
    assert_int_equal(showing->count, 0);

    data_fixture_save(MODS "weapons/dud.json", "{'turn_rate': 9}");
    let_a_second_pass(fixture);
    assert_int_equal(showing->count, 1);
    assert_contains(showing->items[0].text, "turn_rate: has no effect");
    data_fixture_save(MODS "weapons/dud.json", "{}");
    let_a_second_pass(fixture);
    assert_int_equal(showing->count, 0);
}

static void a_changed_scenario_begins_again_and_stays_paused(void **state)
{
    UiFixture *fixture = *state;
    Shell *shell = &fixture->shell;
    Error error;
    assert_succeeds(shell_play(shell, "alone", 1, DIFFICULTY_HARD, &error), &error);
    let_a_second_pass(fixture);
    screens_push(&shell->screens, &PAUSE_SCREEN);
    data_fixture_save(MODS "scenarios/alone.json", ALONE ", 'time_limit': 9}");
    let_a_second_pass(fixture);
    const Match *match = session_match(shell->battle.session);
    assert_true(match_scenario(match)->time_limit == 9 && match_tick(match) == 0);
    assert_int_equal(rules_difficulty(&match_setup(match)->rules), DIFFICULTY_HARD);
}

static const char *class_after_saving(UiFixture *fixture, const char *scenario)
{
    uint32_t serial = fixture->shell.battle.serial;
    data_fixture_save(MODS "scenarios/alone.json", scenario);
    let_a_second_pass(fixture);
    assert_int_not_equal(fixture->shell.battle.serial, serial);
    return class_in_slot(fixture->shell.battle.session, 0)->name;
}

static void a_changed_chapter_keeps_the_chosen_ship_while_it_offers_it(void **state)
{
    UiFixture *fixture = *state;
    Shell *shell = &fixture->shell;
    data_fixture_save(MODS "scenarios/alone.json", CHAPTER("'sample', 'sample_light'"));
    let_a_second_pass(fixture);
    Error error;
    const Scenario *chapter = content_find_scenario(shell->data.content, "alone", &error);
    assert_succeeds(chapter, &error);
    loadouts_set(&shell->profile.loadouts, CHOICE_OF_SHIP, "alone/sample", "sample_light");
    assert_succeeds(battle_launch(&shell->battle, chapter, DIFFICULTY_NORMAL, &error), &error);

    assert_string_equal(class_after_saving(fixture, CHAPTER("'sample_light', 'sample'")),
                        "sample_light");
    assert_string_equal(class_after_saving(fixture, CHAPTER("'sample_light'")), "sample_light");
    assert_string_equal(class_after_saving(fixture, CHAPTER("'sample'")), "sample");
}

static void a_guest_follows_the_hosts_saves(void **state)
{
    UiFixture *fixture = *state;
    Error error;
    ui_fixture_host(fixture, "alone", rules_for_hosting(MODE_CO_OP));
    assert_succeeds(session_start_round(fixture->shell.battle.session, 1, &error), &error);
    ui_fixture_join(fixture);
    let_a_second_pass(fixture);

    data_fixture_save(MODS "ships/sample.json", "{'extends': 'sample', 'cost': 7}");
    let_a_second_pass(fixture);
    assert_near(class_in_slot(fixture->guest, 0)->cost, 7, 0);

    data_fixture_save(MODS "scenarios/alone.json", ALONE ", 'name': 'Again'}");
    let_a_second_pass(fixture);
    assert_string_equal(match_scenario(session_match(fixture->guest))->title, "Again");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_BENCH(a_copy_appears_on_the_stand_follows_its_file_and_flies),
        ON_BENCH(the_ship_explodes_turns_and_shows_the_part_under_the_pointer),
        ON_BENCH(the_hangar_shows_what_comes_off_and_the_pieces_of_a_wreck),
        ON_BENCH(a_skirmish_offers_every_one_of_many_classes),
        ON_BENCH(a_broken_save_is_shown_until_it_is_mended),
        ON_BENCH(warnings_come_at_the_start_with_their_first_battle_and_on_a_save),
        ON_BENCH(a_changed_scenario_begins_again_and_stays_paused),
        ON_BENCH(a_changed_chapter_keeps_the_chosen_ship_while_it_offers_it),
        ON_BENCH(a_guest_follows_the_hosts_saves),
    };
    return RUN_TESTS(tests);
}
