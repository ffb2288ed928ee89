// The whole application in this process, unseen and on a virtual clock, under SDL's virtual
// gamepads.
#include "tests/app/devices.h"
#include "tests/support/test.h"
#include "ui/screens/screen_list.h"

static void gamepad_alone_launches_flies_fires_and_rumbles(void **state)
{
    App *app = *state;
    Device pad;
    plug_in(app, &pad, &GAMEPAD);
    assert_string_equal(screen_of(app), "welcome");
    tap(app, &pad, B);
    tap_until(app, &pad, DOWN, "Single player");
    tap(app, &pad, A);
    tap_until(app, &pad, DOWN, "Battles");
    tap(app, &pad, A);
    tap_until(app, &pad, DOWN, "Firing range");
    tap(app, &pad, RIGHT);
    tap_until(app, &pad, DOWN, "Difficulty");
    tap(app, &pad, RIGHT);
    tap_until(app, &pad, DOWN, "Launch");
    tap(app, &pad, A);
    assert_string_equal(screen_of(app), "card");
    assert_string_equal(match_scenario(session_match(app->shell.battle.session))->name, "range");
    assert_int_equal(
        rules_difficulty(&match_setup(session_match(app->shell.battle.session))->rules),
        DIFFICULTY_HARD);
    tap(app, &pad, B);
    assert_int_equal(input_of(app)->decoys, 0);

    push(app, &pad, SDL_CONTROLLER_AXIS_RIGHTX, 0.1);
    assert_int_equal(input_of(app)->yaw, 0);
    push(app, &pad, SDL_CONTROLLER_AXIS_RIGHTX, 1);
    assert_int_equal(input_of(app)->yaw, AXIS_FULL);
    tap(app, &pad, UP);
    assert_true(input_shield_share(input_of(app), SIDE_FRONT) > 0.25);
    assert_int_equal(pad.rumbles, 0);
    push(app, &pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
    assert_true(pad.rumbles > 0);

    unplug(app, &pad);
    assert_string_equal(screen_of(app), "pause");
    plug_in(app, &pad, &GAMEPAD);
    tap(app, &pad, START);
    run_frames(app, 1);
    assert_true(input_of(app)->yaw == 0 && input_of(app)->buttons == 0);
    unplug(app, &pad);
}

static void gamepad_gives_an_order(void **state)
{
    App *app = *state;
    Device pad;
    plug_in(app, &pad, &GAMEPAD);
    fly(app, "dogfight");
    hold(app, &pad, LEFT_BUMPER, true);
    tap(app, &pad, SDL_CONTROLLER_BUTTON_Y);
    hold(app, &pad, LEFT_BUMPER, false);
    tap(app, &pad, A);
    tap(app, &pad, DOWN);
    tap(app, &pad, A);
    assert_int_equal(input_of(app)->orders, 1);
    assert_int_equal(input_of(app)->order, ORDER_DISABLE_TARGET);
    assert_true(input_of(app)->shield_y == 0 && input_of(app)->buttons == 0);
    unplug(app, &pad);
}

static void tap_with_back(App *app, const Device *pad, int button)
{
    hold(app, pad, SDL_CONTROLLER_BUTTON_BACK, true);
    tap(app, pad, button);
    hold(app, pad, SDL_CONTROLLER_BUTTON_BACK, false);
}

static void gamepad_reaches_quick_orders_and_the_quick_menu(void **state)
{
    App *app = *state;
    Device pad;
    plug_in(app, &pad, &GAMEPAD);
    fly(app, "dogfight");
    tap_with_back(app, &pad, B);
    assert_true(input_of(app)->orders == 1 && input_of(app)->order == ORDER_COVER_ME);
    assert_true(input_of(app)->decoys == 0 && !app->flight.panel_open);

    tap_with_back(app, &pad, SDL_CONTROLLER_BUTTON_Y);
    const int way_to_log[] = {RIGHT, UP, UP, A};
    for (size_t i = 0; i < COUNT_OF(way_to_log); i++) {
        tap(app, &pad, way_to_log[i]);
    }
    assert_string_equal(screen_of(app), "log");
    assert_true(app->shell.messages.count > 0);
    assert_true(input_of(app)->shield_x == 0 && input_of(app)->shield_y == 0);
    unplug(app, &pad);
}

static void gamepad_gives_orders_and_takes_over_a_ship_on_the_map(void **state)
{
    App *app = *state;
    const View *view = &app->flight.view;
    Device pad;
    plug_in(app, &pad, &GAMEPAD);
    fly(app, "dogfight");
    ShipHandle first_ship = view->cockpit.ship;
    const ViewPilot *wingman = &view->ships[view->report.wingmen[0]].pilot;
    tap_with_back(app, &pad, START);
    assert_string_equal(screen_of(app), "map");
    uint32_t tick = view->tick;
    tap(app, &pad, SDL_CONTROLLER_BUTTON_LEFTSTICK);
    tap(app, &pad, SDL_CONTROLLER_BUTTON_Y);
    run_frames(app, 12);
    tap(app, &pad, SDL_CONTROLLER_BUTTON_X);
    assert_int_equal(view->tick, tick);
    tap(app, &pad, B);
    run_frames(app, 2);
    assert_int_equal(wingman->order, ORDER_ATTACK_TARGET);
    assert_true(view_ship_is_enemy(view, view_find_ship(view, wingman->order_subject)));

    tap_with_back(app, &pad, START);
    tap(app, &pad, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    tap(app, &pad, LEFT);
    run_frames(app, 12);
    tap(app, &pad, A);
    run_frames(app, 2);
    assert_string_equal(screen_of(app), "flight");
    assert_int_not_equal(view->cockpit.ship, first_ship);
    unplug(app, &pad);
}

static void rebinding_and_tuning_are_saved_at_once_and_take_effect(void **state)
{
    App *app = *state;
    Device pad;
    plug_in(app, &pad, &GAMEPAD);
    tap(app, &pad, B);
    tap_until(app, &pad, DOWN, "Controls");
    tap(app, &pad, A);
    tap(app, &pad, DOWN);
    tap_until(app, &pad, RIGHT, "Pitch up: Gamepad");
    tap(app, &pad, A);
    hold(app, &pad, LEFT_BUMPER, true);
    tap(app, &pad, B);
    hold(app, &pad, LEFT_BUMPER, false);
    assert_contains(app->shell.screens.notice, "Balance shields");

    tap_until(app, &pad, UP, "Steering");
    tap_until(app, &pad, LEFT_BUMPER, "Axes");
    tap_until(app, &pad, DOWN, "Yaw: Gamepad");
    tap(app, &pad, A);
    tap_until(app, &pad, DOWN, "Inverted");
    tap(app, &pad, A);

    assert_true(profile_save(&app->shell.profile));
    Bindings saved;
    Profile profile;
    Error error;
    profile_open(&profile, bindings_section(&saved));
    assert_succeeds(profile_load_settings(&profile, app->shell.profile.settings_file.path, &error),
                    &error);
    profile_close(&profile);
    assert_true(saved.of[ACTION_YAW_AXIS][COLUMN_PAD].tuning.inverted);
    assert_int_equal(saved.of[ACTION_PITCH_UP][COLUMN_PAD].modifier.code, LEFT_BUMPER);

    fly(app, "range");
    push(app, &pad, SDL_CONTROLLER_AXIS_RIGHTX, 1);
    assert_int_equal(input_of(app)->yaw, -AXIS_FULL);
    hold(app, &pad, LEFT_BUMPER, true);
    hold(app, &pad, B, true);
    assert_int_equal(input_of(app)->pitch, AXIS_FULL);
    unplug(app, &pad);
}

static ShipPreview ship_preview_of(App *app, Camera *camera)
{
    ShipPreview preview;
    assert_true(
        HANGAR_SCREEN.show(&app->ui, &app->shell, app->shell.screens.top->state, &preview, camera));
    return preview;
}

static void gamepad_works_the_whole_hangar(void **state)
{
    App *app = *state;
    Device pad;
    plug_in(app, &pad, &GAMEPAD);
    tap(app, &pad, B);
    tap_until(app, &pad, DOWN, "Hangar");
    tap(app, &pad, A);
    tap_until(app, &pad, UP, "Interceptor");

    Camera far;
    Camera near;
    DVec3 up = quat_rotate(ship_preview_of(app, &far).pose.orientation, DVEC3_UP);
    push(app, &pad, SDL_CONTROLLER_AXIS_RIGHTY, 1);
    push(app, &pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
    push(app, &pad, SDL_CONTROLLER_AXIS_RIGHTY, 0);
    push(app, &pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -1);
    assert_true(quat_rotate(ship_preview_of(app, &near).pose.orientation, DVEC3_UP).z > up.z + 0.1);
    assert_true(near.position.z < 0.9 * far.position.z);

    tap_until(app, &pad, RIGHT, "Explode");
    tap(app, &pad, A);
    run_frames(app, 8);
    assert_near(ship_preview_of(app, &far).spread, 1, 0);
    DVec3 exploded = ship_preview_of(app, &far).offsets[0];
    tap_until(app, &pad, DOWN, "Break up");
    tap(app, &pad, A);
    run_frames(app, 8);
    assert_true(dvec3_distance(ship_preview_of(app, &far).offsets[0], exploded) > 0.01);
    tap(app, &pad, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    assert_true(ship_preview_of(app, &far).tints[0].share > 0);
    tap_until(app, &pad, DOWN, "Rival");
    tap(app, &pad, RIGHT);
    tap_until(app, &pad, UP, "Systems");
    tap_until(app, &pad, UP, "Duel");
    tap(app, &pad, A);
    tap(app, &pad, B);
    const Scenario *duel = match_scenario(session_match(app->shell.battle.session));
    assert_string_equal(duel->ships[0].class_name, "interceptor");
    assert_string_equal(duel->ships[1].class_name, "raider_heavy");

    tap(app, &pad, START);
    tap_until(app, &pad, DOWN, "Leave battle");
    tap(app, &pad, A);
    assert_string_equal(screen_of(app), "hangar");
    unplug(app, &pad);
}

// Flies until a ship that fights is destroyed and for a while after, and returns that tick.
static uint32_t fly_past_a_kill(App *app)
{
    app->shell.battle.autopilot = true;
    fly(app, "dogfight");
    Session *session = app->shell.battle.session;
    uint32_t killed = 0;
    for (uint32_t tick = 0; killed == 0 || tick < killed + 10 * TICKS_PER_SECOND;) {
        session_run_ticks(session, 1, &(Controls){0});
        tick = match_tick(session_match(session));
        assert_true(tick < 300 * TICKS_PER_SECOND);
        uint32_t count = 0;
        const Event *events = session_events(session, &count);
        for (uint32_t i = 0; i < count && killed == 0; i++) {
            const ViewShip *ship = view_find_ship(&app->flight.view, events[i].ship);
            bool is_kill = events[i].type == EVENT_DESTROYED && ship && ship->team != TEAM_NEUTRAL;
            killed = is_kill ? tick : 0;
        }
    }
    return killed;
}

static void gamepad_watches_the_battle_just_flown(void **state)
{
    App *app = *state;
    const View *view = &app->flight.view;
    const CameraDirector *director = &app->flight.director;
    uint32_t killed = fly_past_a_kill(app);
    title_screen_open(&app->shell.screens, &app->shell.battle);
    Device pad;
    plug_in(app, &pad, &GAMEPAD);
    tap_until(app, &pad, DOWN, "Recordings");
    tap(app, &pad, A);
    tap(app, &pad, A);
    assert_string_equal(screen_of(app), "viewer");
    assert_true(view_find_present(view, director->watched)->is_player);

    tap(app, &pad, UP);
    double before = view_time(view);
    run_frames(app, 10);
    assert_near(view_time(view) - before, 2 * 30 * TICK_SECONDS, 1e-6);

    tap(app, &pad, A);
    before = view_time(view);
    uint32_t epoch = view->epoch;
    tap(app, &pad, RIGHT);
    assert_near(view_time(view) - before, 5, 1e-6);
    assert_int_not_equal(view->epoch, epoch);
    tap(app, &pad, LEFT);
    assert_near(view_time(view), before, 1e-6);
    tap(app, &pad, SDL_CONTROLLER_BUTTON_X);
    assert_int_equal(view->tick, killed - 3 * TICKS_PER_SECOND);

    ShipHandle first = director->watched;
    tap(app, &pad, LEFT_BUMPER);
    tap(app, &pad, SDL_CONTROLLER_BUTTON_Y);
    assert_int_not_equal(director->watched, first);
    assert_int_equal(camera_director_inside(director), director->watched);

    // The stick flies the free camera, and no longer seeks or changes the speed.
    tap(app, &pad, SDL_CONTROLLER_BUTTON_Y);
    tap(app, &pad, SDL_CONTROLLER_BUTTON_Y);
    DVec3 place = director->rig.camera.position;
    push(app, &pad, SDL_CONTROLLER_AXIS_LEFTY, -1);
    push(app, &pad, SDL_CONTROLLER_AXIS_LEFTY, 0);
    assert_true(dvec3_distance(place, director->rig.camera.position) > 1);
    assert_int_equal(app->shell.battle.viewer.doublings, 1);

    tap(app, &pad, B);
    assert_string_equal(screen_of(app), "recordings");
    unplug(app, &pad);
}

static void go_to_name(App *app)
{
    screens_push(&app->shell.screens, &SKIRMISH_SCREEN);
    run_frames(app, 1);
    for (int widget = 0; widget < app->ui.widget_count && !app->ui.typing; widget++) {
        app->shell.screens.top->focus.widget = widget;
        run_frames(app, 1);
    }
    app->shell.profile.skirmish.title[0] = '\0';
}

static void gamepad_types_a_name(void **state)
{
    App *app = *state;
    Device pad;
    plug_in(app, &pad, &GAMEPAD);
    go_to_name(app);
    const int keys[] = {A, A, A, SDL_CONTROLLER_BUTTON_X, LEFT, LEFT, A, DOWN, LEFT, A, B};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        tap(app, &pad, keys[i]);
    }
    assert_string_equal(app->shell.profile.skirmish.title, "1.p");
    assert_ptr_equal(screens_top(&app->shell.screens), &SKIRMISH_SCREEN);
    unplug(app, &pad);
}

static void shots_do_not_cut_a_crash_short(void **state)
{
    App *app = *state;
    Device pad;
    plug_in(app, &pad, &GAMEPAD);
    fly(app, "range");
    rumble_mix(&app->rumble, (Rumble){.heavy = 1, .seconds = 1}, 0);
    push(app, &pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
    bool shot = false;
    for (double end = app->time + 0.9; app->time < end; run_frames(app, 1)) {
        assert_near(pad.heavy, app->shell.profile.settings.rumble * UINT16_MAX, 1);
        shot |= pad.light > 0;
    }
    assert_true(shot);
    run_frames(app, 12);
    assert_int_equal(pad.heavy, 0);
    unplug(app, &pad);
}

static void send(App *app, SDL_Event event)
{
    assert_int_equal(SDL_PeepEvents(&event, 1, SDL_ADDEVENT, 0, 0), 1);
    run_frames(app, 1);
}

static void input_method_keeps_its_keys_until_it_commits(void **state)
{
    App *app = *state;
    const char *name = app->shell.profile.skirmish.title;
    SDL_Event backspace = {.key = {.type = SDL_KEYDOWN,
                                   .state = SDL_PRESSED,
                                   .keysym = {.scancode = SDL_SCANCODE_BACKSPACE}}};
    go_to_name(app);
    send(app, (SDL_Event){.text = {.type = SDL_TEXTINPUT, .text = "a"}});
    send(app, (SDL_Event){.edit = {.type = SDL_TEXTEDITING, .text = "そら"}});
    send(app, backspace);
    assert_string_equal(app->ui.composition, "そら");
    assert_string_equal(name, "a");
    assert_true(app->text_place.x >= (int)app->ui.focus_pixel.x && app->text_place.h > 0);
    send(app, (SDL_Event){.text = {.type = SDL_TEXTINPUT, .text = "空"}});
    assert_string_equal(name, "a空");
    send(app, backspace);
    assert_string_equal(name, "a");
}

int main(void)
{
    use_test_home(BUILD_FOLDER "/test-homes/gamepad");
    const struct CMUnitTest tests[] = {
        IN_APP(gamepad_alone_launches_flies_fires_and_rumbles),
        IN_APP(gamepad_gives_an_order),
        IN_APP(gamepad_reaches_quick_orders_and_the_quick_menu),
        IN_APP(gamepad_gives_orders_and_takes_over_a_ship_on_the_map),
        IN_APP(rebinding_and_tuning_are_saved_at_once_and_take_effect),
        IN_APP(gamepad_works_the_whole_hangar),
        IN_APP(gamepad_watches_the_battle_just_flown),
        IN_APP(gamepad_types_a_name),
        IN_APP(shots_do_not_cut_a_crash_short),
        IN_APP(input_method_keeps_its_keys_until_it_commits),
    };
    return RUN_TESTS(tests);
}
