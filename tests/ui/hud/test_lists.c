// The escort list and the message log.
#include "tests/support/test.h"
#include "tests/view/fixture.h"
#include "ui/hud/escort_list.h"
#include "ui/hud/message_log.h"

static void escort_list_has_the_players_ships_and_then_the_worst_hurt_wards(void **state)
{
    (void)state;
    Scenario scenario = watched_scenario();
    watched_add(&scenario, "convoy", "blue", dvec3(500, 0, 0))->count = 9;
    watched_add(&scenario, "enemy", "red", dvec3(0, 0, -500));
    Watched watched = watched_start(&scenario);
    View *view = &watched.view;
    EscortList list = {0};
    const ViewShip *rows[ESCORT_MOST_ROWS];
    assert_int_equal(escort_list_rows(&list, view, rows), 0);

    for (ViewShip *ship = watched_ship(&watched, "convoy.1");
         ship <= watched_ship(&watched, "convoy.9"); ship++) {
        ship->is_ward = true;
    }
    watched_ship(&watched, "convoy.9")->hull = 0.5F;
    char reply[VIEW_LINE_SIZE];
    escort_list_toggle(&list, view, watched_ship(&watched, "enemy"), reply);
    escort_list_toggle(&list, view, watched_ship(&watched, "convoy.1"), reply);
    assert_int_equal(escort_list_rows(&list, view, rows), 9);
    assert_ptr_equal(rows[0], watched_ship(&watched, "enemy"));
    assert_ptr_equal(rows[1], watched_ship(&watched, "convoy.2"));
    assert_ptr_equal(rows[ESCORT_MOST_ROWS - 1], watched_ship(&watched, "convoy.9"));

    escort_list_toggle(&list, view, watched_ship(&watched, "convoy.1"), reply);
    watched_ship(&watched, "enemy")->status = SHIP_DESTROYED;
    assert_int_equal(escort_list_rows(&list, view, rows), 9);
    assert_ptr_equal(rows[0], watched_ship(&watched, "convoy.1"));
    watched_stop(&watched);
}

static void full_log_drops_chatter_and_keeps_what_the_mission_said(void **state)
{
    (void)state;
    ViewEvent briefing = {
        .event.type = EVENT_MESSAGE, .speaker = "Control", .text = "Hold the line."};
    View view = {.events = &briefing, .event_count = 1};
    MessageLog log = {0};
    message_log_update(&log, &view);
    for (view.tick = 1; view.tick <= 2 * MESSAGE_LOG_CAPACITY; view.tick++) {
        message_log_say(&log, &view, "Orion", "Hello");
    }
    assert_int_equal(log.count, MESSAGE_LOG_CAPACITY);
    assert_string_equal(log.entries[0].text, "Hold the line.");
    assert_int_equal(log.entries[1].tick, MESSAGE_LOG_CAPACITY + 2);

    view = (View){.epoch = 1};
    message_log_update(&log, &view);
    assert_int_equal(log.count, 0);
    message_log_free(&log);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(escort_list_has_the_players_ships_and_then_the_worst_hurt_wards),
        cmocka_unit_test(full_log_drops_chatter_and_keeps_what_the_mission_said),
    };
    return RUN_TESTS(tests);
}
