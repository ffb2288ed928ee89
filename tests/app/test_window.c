// The real program in a real window, under a keyboard and a mouse.
#include <string.h>

#include "core/clock.h"
#include "driver.h"
#include "sim/input.h"
#include "tests/support/test.h"

#define SEASONED "{\"seen_controls_card\": true, \"frame_limit\": 30}"
#define ARGUMENTS(...) ((const char *[]){__VA_ARGS__, NULL})

static int open_display(void **state)
{
    static Driver driver;
    driver_open(&driver);
    *state = &driver;
    return 0;
}

static int close_display(void **state)
{
    driver_close(*state);
    return 0;
}

static bool is_flying(const Driver *game)
{
    return frame_says(game, "screen", "flight") && frame_number(game, "mouse_held") == 1;
}

static void start_on_range(Driver *game)
{
    driver_start(game, SEASONED, ARGUMENTS("--scenario", "range", "--validate"));
    WAIT_UNTIL(game, is_flying(game) && frame_says(game, "target", "hulk"));
}

static void wait_for_ticks(Driver *game, double count)
{
    double until = frame_number(game, "tick") + count;
    WAIT_UNTIL(game, frame_number(game, "tick") >= until);
}

static void press_until_focused(Driver *game, const char *key, const char *label)
{
    XDOTOOL("key", key);
    WAIT_UNTIL(game, frame_says(game, "focus", label));
}

static void assert_settings_hold(const Driver *game, const char *wanted)
{
    Bytes text = {0};
    Error error;
    // The game saves on another thread, a moment after the frame that shows the change.
    for (int tries = 0; tries < 400; tries++) {
        if (file_read(game->settings_path, SIZE_MAX / 2, &text, &error) &&
            strstr((const char *)text.data, wanted)) {
            break;
        }
        clock_sleep(0.025);
    }
    assert_contains(text.data ? (const char *)text.data : "", wanted);
    bytes_free(&text);
}

static void ship_turns_fires_hits_wins_and_flies_again(void **state)
{
    Driver *game = *state;
    start_on_range(game);
    assert_near(frame_number(game, "lead_right"), 30, 0.1);
    assert_true(frame_says(game, "quality", "low"));

    for (int step = 0; step < 3; step++) {
        driver_nudge_mouse(100, 0);
    }
    WAIT_UNTIL(game, fabs(frame_number(game, "lead_right")) < 1);
    assert_near(frame_item(game, "forward", 0), 0.5, 0.02);
    assert_int_equal(game->events[EVENT_SHOT], 0);

    XDOTOOL("mousedown", "1");
    WAIT_UNTIL(game, frame_says(game, "outcome", "victory"));
    XDOTOOL("mouseup", "1");
    assert_true(game->events[EVENT_SHOT] > 0 && game->events[EVENT_HIT] > 0);

    WAIT_UNTIL(game, frame_says(game, "screen", "result"));
    double y = frame_item(game, "focus_at", 1);
    driver_point_at(frame_item(game, "size", 0) / 2, y);
    driver_point_at(frame_item(game, "size", 0) - frame_item(game, "focus_at", 0), y);
    WAIT_UNTIL(game, frame_says(game, "focus", "Leave battle"));
    XDOTOOL("key", "Return");
    WAIT_UNTIL(game, is_flying(game) && frame_says(game, "target", "hulk"));
    assert_true(frame_says(game, "outcome", "open"));
    assert_near(frame_number(game, "lead_right"), 30, 0.1);
    assert_int_equal(process_stop(&game->game), 0);
}

static double share(const Driver *game, Side side)
{
    return frame_item(game, "shield_shares", side);
}

static void point_in_square(const Driver *game, double across, double down)
{
    driver_point_at(
        frame_item(game, "shield_square", 0) + across * frame_item(game, "shield_square", 2),
        frame_item(game, "shield_square", 1) + down * frame_item(game, "shield_square", 3));
}

static void dragging_the_shield_point_moves_the_allocation(void **state)
{
    Driver *game = *state;
    start_on_range(game);
    double even_charge = frame_item(game, "shields", SIDE_FRONT);

    // The point goes to the stern while the ship carries on to where it was aimed.
    XDOTOOL("mousemove_relative", "100", "0", "keydown", "Tab", "mousemove_relative", "0", "90",
            "keyup", "Tab");
    WAIT_UNTIL(game, frame_item(game, "shields", SIDE_FRONT) > 1.5 * even_charge);
    assert_near(share(game, SIDE_FRONT), 0.5, 0.05);
    assert_near(share(game, SIDE_LEFT), 0.25, 0.001);
    WAIT_UNTIL(game, fabs(frame_number(game, "lead_right") - 20) < 0.5);
    assert_near(frame_number(game, "lead_up"), 0, 0.5);

    XDOTOOL("key", "b", "key", "p");
    WAIT_UNTIL(game, share(game, SIDE_FRONT) == 0.25 && frame_number(game, "mouse_held") == 0);
    point_in_square(game, 0.5, 0.5);
    XDOTOOL("mousedown", "1");
    point_in_square(game, 0.75, 0.5);
    XDOTOOL("mouseup", "1");
    WAIT_UNTIL(game, share(game, SIDE_LEFT) > 0.3);
    assert_near(share(game, SIDE_LEFT), 0.375, 0.03);

    point_in_square(game, 0.6, 0.92);
    XDOTOOL("click", "1");
    WAIT_UNTIL(game, share(game, SIDE_REAR) > 0.3);
    assert_int_equal(game->events[EVENT_SHOT], 0);
}

static void menus_lead_from_the_title_to_a_flight_and_out(void **state)
{
    Driver *game = *state;
    driver_start(game, "{\"scenario\": \"range\", \"offered_training\": true, \"frame_limit\": 30}",
                 ARGUMENTS("--validate"));
    assert_true(frame_says(game, "screen", "title"));
    wait_for_ticks(game, 2);

    press_until_focused(game, "Down", "Single player");
    double x = frame_item(game, "focus_at", 0);
    double y = frame_item(game, "focus_at", 1);
    press_until_focused(game, "Escape", "Quit");
    press_until_focused(game, "Up", "Settings");
    XDOTOOL("key", "Return", "key", "Prior", "key", "Up", "key", "Up");
    WAIT_UNTIL(game, frame_says(game, "focus", "Pilot name"));
    XDOTOOL("type", " Kestrel 9");
    press_until_focused(game, "Escape", "Settings");
    assert_settings_hold(game, "\"name\": \"Pilot Kestrel 9\"");

    driver_point_at(x, y);
    WAIT_UNTIL(game, frame_says(game, "focus", "Single player"));
    XDOTOOL("click", "1");
    WAIT_UNTIL(game, frame_says(game, "screen", "modes"));
    driver_move_focus(game, "Down", "Battles");
    XDOTOOL("key", "Return");
    WAIT_UNTIL(game, frame_says(game, "focus", "Firing range"));
    XDOTOOL("key", "Return");
    WAIT_UNTIL(game, frame_says(game, "screen", "card"));
    XDOTOOL("keydown", "w");
    WAIT_UNTIL(game, is_flying(game) && frame_number(game, "throttle") > 0.2);
    XDOTOOL("keyup", "w");
    assert_settings_hold(game, "\"seen_controls_card\": true");

    press_until_focused(game, "Escape", "Resume");
    double paused_at = frame_number(game, "tick");
    press_until_focused(game, "Up", "Quit");
    assert_near(frame_number(game, "tick"), paused_at, 0);
    XDOTOOL("key", "Return");
    assert_int_equal(process_finish(&game->game), 0);
}

static void open_test_campaign(Driver *game)
{
    driver_start(game, SEASONED, ARGUMENTS("--validate"));
    driver_move_focus(game, "Down", "Single player");
    XDOTOOL("key", "Return");
    WAIT_UNTIL(game, frame_says(game, "screen", "modes"));
    driver_move_focus(game, "Down", "Trials");
    XDOTOOL("key", "Return");
    WAIT_UNTIL(game, frame_says(game, "screen", "campaign"));
}

static void won_mission_is_still_won_after_a_restart(void **state)
{
    Driver *game = *state;
    open_test_campaign(game);
    assert_true(frame_says(game, "focus", "1  First trial"));
    XDOTOOL("key", "Return");
    WAIT_UNTIL(game, frame_says(game, "screen", "briefing"));
    XDOTOOL("key", "Return");
    WAIT_UNTIL(game, is_flying(game));
    XDOTOOL("keydown", "space");
    WAIT_UNTIL(game, frame_says(game, "screen", "debriefing"));
    XDOTOOL("keyup", "space");
    assert_true(frame_says(game, "focus", "Next mission"));
    assert_int_equal(process_stop(&game->game), 0);

    open_test_campaign(game);
    assert_true(frame_says(game, "focus", "2  Second trial"));
    XDOTOOL("key", "Return");
    WAIT_UNTIL(game, frame_says(game, "screen", "briefing"));
}

static void losing_focus_pauses_and_lets_go_of_the_keys(void **state)
{
    Driver *game = *state;
    start_on_range(game);
    XDOTOOL("keydown", "space");
    WAIT_UNTIL(game, frame_number(game, "firing") == 1);
    XDOTOOL("search", "--maxdepth", "0", "--name", "", "windowfocus", "0");
    WAIT_UNTIL(game, frame_says(game, "screen", "pause"));
    assert_true(frame_number(game, "mouse_held") == 0);

    XDOTOOL("keyup", "space", "search", "--name", "Cobalt Wake", "windowfocus", "--sync",
            "windowsize", "500", "200");
    WAIT_UNTIL(game, frame_item(game, "size", 0) == 500 && frame_item(game, "size", 1) == 200);
    XDOTOOL("key", "Return");
    WAIT_UNTIL(game, is_flying(game) && frame_number(game, "firing") == 0);
}

static void keys_keep_their_places_on_an_azerty_keyboard(void **state)
{
    Driver *game = *state;
    // The server takes the layout of the keyboard that was used last.
    XDOTOOL("key", "Shift_L");
    driver_run(ARGUMENTS("setxkbmap", "fr"));
    start_on_range(game);
    XDOTOOL("keydown", "z");
    WAIT_UNTIL(game, frame_number(game, "throttle") > 0.2);
    XDOTOOL("keyup", "z");
}

static void saved_mode_that_is_gone_falls_back_to_a_window(void **state)
{
    Driver *game = *state;
    driver_start(game,
                 "{\"fullscreen\": true, \"fullscreen_width\": 777, \"fullscreen_height\": 555}",
                 ARGUMENTS("--scenario", "range"));
    assert_near(frame_item(game, "size", 0), 384, 0);
    assert_settings_hold(game, "\"fullscreen\": false");
}

int main(void)
{
#define ON_DISPLAY(test) cmocka_unit_test_setup_teardown(test, open_display, close_display)
    const struct CMUnitTest tests[] = {
        ON_DISPLAY(ship_turns_fires_hits_wins_and_flies_again),
        ON_DISPLAY(dragging_the_shield_point_moves_the_allocation),
        ON_DISPLAY(menus_lead_from_the_title_to_a_flight_and_out),
        ON_DISPLAY(won_mission_is_still_won_after_a_restart),
        ON_DISPLAY(losing_focus_pauses_and_lets_go_of_the_keys),
        ON_DISPLAY(keys_keep_their_places_on_an_azerty_keyboard),
        ON_DISPLAY(saved_mode_that_is_gone_falls_back_to_a_window),
    };
    return RUN_TESTS(tests);
}
