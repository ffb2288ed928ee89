// The hangar and live reload, worked through the shell with no window, on a virtual clock.
#include <SDL_scancode.h>
#include <stdlib.h>
#include <unistd.h>

#include "net/online.h"
#include "tests/content/fixture.h"
#include "tests/ui/fixture.h"
#include "ui/screens/launching.h"
#include "ui/screens/menus.h"

#define MODS "home/cobaltwake/mods/"
#define ALONE "{'ships': [{'class': 'sample', 'team': 'a', 'pilot': 'player'}]"
#define CHAPTER(choices) ALONE ", 'chapter': {'campaign': 'C', 'choices': [" choices "]}}"

static int open_bench(void **state)
{
    desk_enter("ui-workshop");
    assert_int_equal(symlink(FORMAT_1_FOLDER, "data"), 0);
    setenv("COBALTWAKE_HOME", ".", 1);
    desk_save(MODS "pilots/regular.json", "{}");
    desk_save(MODS "scenarios/alone.json", ALONE "}");
    Bench *bench = bench_create(LOAD_PROTECTING_SHIPPED);
    bench->shell.autopilot = true;
    *state = bench;
    return 0;
}

static void press(Bench *bench, SDL_Scancode key)
{
    bench_deliver(bench, (UiEvent){.kind = UI_CONTROL,
                                   .control = {.kind = CONTROL_KEY, .code = (uint16_t)key},
                                   .value = 1});
}

static void let_a_second_pass(Bench *bench)
{
    Shell *shell = &bench->shell;
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        reload_update(shell, bench->ui.time);
        bench_tick(bench);
        if (screens_top(&shell->screens) == &HANGAR_SCREEN) {
            HANGAR_SCREEN.show(&bench->ui, shell, shell->screens.top->state, &bench->exhibit,
                               &(Camera){0});
        }
    }
    if (screens_top(&shell->screens) == &HANGAR_SCREEN) {
        bench_deliver(bench, (UiEvent){0});
    }
}

static const ShipClass *class_in_slot(const Session *session, uint32_t slot)
{
    const World *world = match_world(session_match(session));
    return world_class_of(world, &world->ships[slot]);
}

static void a_copy_appears_on_the_stand_follows_its_file_and_flies(void **state)
{
    Bench *bench = *state;
    Shell *shell = &bench->shell;
    screens_push(&shell->screens, &HANGAR_SCREEN);
    let_a_second_pass(bench);
    bench_deliver(bench, (UiEvent){.kind = UI_DOWN});
    let_a_second_pass(bench);
    assert_string_equal(shell->hangar.ship, "sample_light");

    press(bench, SDL_SCANCODE_C);
    assert_contains(shell->notice.text, MODS "ships/my_sample_light.json");
    let_a_second_pass(bench);
    assert_string_equal(bench->exhibit.model->name, "my_sample_light");
    desk_save(MODS "ships/my_sample_light.json", "{" JUST_A_HULL "}");
    let_a_second_pass(bench);
    assert_int_equal(bench->exhibit.model->part_count, 1);

    press(bench, SDL_SCANCODE_V);
    assert_null(screens_top(&shell->screens));
    assert_string_equal(class_in_slot(shell->session, 0)->name, "my_sample_light");
    assert_string_equal(class_in_slot(shell->session, 1)->name, "sample_light");
    shell_show_title(shell);
    assert_ptr_equal(screens_top(&shell->screens), &HANGAR_SCREEN);

    remove(MODS "ships/my_sample_light.json");
    let_a_second_pass(bench);
    assert_string_equal(bench->exhibit.model->name, "sample");
}

static void the_ship_explodes_turns_and_shows_the_part_under_the_pointer(void **state)
{
    Bench *bench = *state;
    screens_push(&bench->shell.screens, &HANGAR_SCREEN);
    let_a_second_pass(bench);
    bench_deliver(bench, (UiEvent){.kind = UI_POINTER_PRESS, .pointer = vec2_at(600, 360)});
    DVec3 nose = quat_rotate(bench->exhibit.pose.orientation, DVEC3_FORWARD);
    bench_deliver(bench, (UiEvent){.kind = UI_POINTER_MOVE, .pointer = vec2_at(660, 360)});
    bench_deliver(bench, (UiEvent){.kind = UI_POINTER_RELEASE, .pointer = vec2_at(660, 360)});
    press(bench, SDL_SCANCODE_X);
    let_a_second_pass(bench);
    assert_near(bench->exhibit.spread, 1, 0);
    assert_true(quat_rotate(bench->exhibit.pose.orientation, DVEC3_FORWARD).x > nose.x + 0.3);
    int tinted = 0;
    for (uint32_t i = 0; i < bench->exhibit.model->part_count; i++) {
        tinted += bench->exhibit.tints[i].share > 0;
    }
    assert_int_equal(tinted, 1);
}

static void a_broken_save_is_shown_until_it_is_mended(void **state)
{
    Bench *bench = *state;
    Shell *shell = &bench->shell;
    Error error;
    assert_succeeds(shell_play(shell, "alone", 1, DIFFICULTY_NORMAL, &error), &error);
    desk_save(MODS "ships/sample.json", "{'extends': 'sample', 'cost': 7}");
    let_a_second_pass(bench);
    assert_near(class_in_slot(shell->session, 0)->cost, 7, 0);

    desk_save(MODS "ships/sample.json", "{'extends': 'sample', 'cots': 8}");
    let_a_second_pass(bench);
    assert_contains(shell->reload.fault, "cots: unknown key");
    assert_near(class_in_slot(shell->session, 0)->cost, 7, 0);

    desk_save(MODS "ships/sample.json", "{'extends': 'sample', 'cost': 8}");
    let_a_second_pass(bench);
    assert_string_equal(shell->reload.fault, "");
    assert_near(class_in_slot(shell->session, 0)->cost, 8, 0);
    assert_true(match_tick(session_match(shell->session)) > 170);
}

static void a_changed_scenario_begins_again_and_stays_paused(void **state)
{
    Bench *bench = *state;
    Shell *shell = &bench->shell;
    Error error;
    assert_succeeds(shell_play(shell, "alone", 1, DIFFICULTY_HARD, &error), &error);
    let_a_second_pass(bench);
    screens_push(&shell->screens, &PAUSE_SCREEN);
    desk_save(MODS "scenarios/alone.json", ALONE ", 'time_limit': 9}");
    let_a_second_pass(bench);
    const Match *match = session_match(shell->session);
    assert_true(match_scenario(match)->time_limit == 9 && match_tick(match) == 0);
    assert_int_equal(rules_difficulty(&match_setup(match)->rules), DIFFICULTY_HARD);
}

static const char *class_after_saving(Bench *bench, const char *scenario)
{
    uint32_t serial = bench->shell.session_serial;
    desk_save(MODS "scenarios/alone.json", scenario);
    let_a_second_pass(bench);
    assert_int_not_equal(bench->shell.session_serial, serial);
    return class_in_slot(bench->shell.session, 0)->name;
}

static void a_changed_chapter_keeps_the_chosen_ship_while_it_offers_it(void **state)
{
    Bench *bench = *state;
    Shell *shell = &bench->shell;
    desk_save(MODS "scenarios/alone.json", CHAPTER("'sample', 'sample_light'"));
    let_a_second_pass(bench);
    Error error;
    const Scenario *chapter = content_find_scenario(shell->content, "alone", &error);
    assert_succeeds(chapter, &error);
    assert_true(launching_fly_as(shell, chapter, "sample_light"));

    assert_string_equal(class_after_saving(bench, CHAPTER("'sample_light', 'sample'")),
                        "sample_light");
    assert_string_equal(class_after_saving(bench, CHAPTER("'sample_light'")), "sample_light");
    assert_string_equal(class_after_saving(bench, CHAPTER("'sample'")), "sample");
}

static void a_guest_follows_the_hosts_saves(void **state)
{
    Bench *bench = *state;
    Error error;
    bench_host(bench, "alone", rules_for_hosting(MODE_CO_OP));
    assert_succeeds(session_start_round(bench->shell.session, 1, &error), &error);
    bench_join(bench);
    let_a_second_pass(bench);

    desk_save(MODS "ships/sample.json", "{'extends': 'sample', 'cost': 7}");
    let_a_second_pass(bench);
    assert_near(class_in_slot(bench->guest, 0)->cost, 7, 0);

    desk_save(MODS "scenarios/alone.json", ALONE ", 'name': 'Again'}");
    let_a_second_pass(bench);
    assert_string_equal(match_scenario(session_match(bench->guest))->title, "Again");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_BENCH(a_copy_appears_on_the_stand_follows_its_file_and_flies),
        ON_BENCH(the_ship_explodes_turns_and_shows_the_part_under_the_pointer),
        ON_BENCH(a_broken_save_is_shown_until_it_is_mended),
        ON_BENCH(a_changed_scenario_begins_again_and_stays_paused),
        ON_BENCH(a_changed_chapter_keeps_the_chosen_ship_while_it_offers_it),
        ON_BENCH(a_guest_follows_the_hosts_saves),
    };
    return RUN_TESTS(tests);
}
