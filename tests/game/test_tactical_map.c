// The tactical map's rules with no screen, and its orders on their way to the pilots.
#include "game/command/tactical_map.h"
#include "tests/net/party.h"
#include "tests/support/test.h"
#include "tests/view/fixture.h"

typedef struct Bench {
    Watched watched;
    TacticalMap map;
    OrderQueue queue;
} Bench;

static ScenarioShip *add_wing(Scenario *scenario, const char *id, DVec3 position, uint32_t count)
{
    ScenarioShip *entry = fixture_add(scenario, id, "blue", "regular");
    entry->position = position;
    entry->count = count;
    entry->morale = 1;
    return entry;
}

static Bench open_bench(Scenario *scenario)
{
    Bench bench = {.watched = watched_start(scenario)};
    tactical_map_update(&bench.map, &bench.watched.view);
    return bench;
}

static void close_bench(Bench *bench)
{
    tactical_map_free(&bench->map);
    order_queue_free(&bench->queue);
    watched_stop(&bench->watched);
}

static uint32_t slot_of(Bench *bench, const char *id)
{
    return handle_index(watched_ship(&bench->watched, id)->handle);
}

static bool sees(Bench *bench, const char *id)
{
    return sensor_picture_find(&bench->map.picture, &bench->watched.view,
                               watched_ship(&bench->watched, id)->handle);
}

static Pointing at_ship(Bench *bench, const char *id)
{
    return (Pointing){.ship = watched_ship(&bench->watched, id)->handle, .has_point = true};
}

static void select_all(TacticalMap *map, const View *view)
{
    for (uint32_t wing = 0; wing < map->picture.wing_count; wing++) {
        tactical_map_select_wing(map, view, wing);
    }
}

static void map_shows_what_any_friend_senses_and_no_more(void **state)
{
    (void)state;
    Scenario scenario = watched_scenario();
    add_wing(&scenario, "picket", dvec3(20000, 0, 0), 1);
    watched_add(&scenario, "by_picket", "red", dvec3(21000, 0, 0));
    watched_add(&scenario, "between", "red", dvec3(10000, 0, 0));
    watched_add(&scenario, "beside_it", NEUTRAL_TEAM_NAME, dvec3(10100, 0, 0));
    Bench bench = open_bench(&scenario);
    assert_true(sees(&bench, "picket") && sees(&bench, "by_picket"));
    assert_false(sees(&bench, "between") || sees(&bench, "beside_it"));

    Directive directive;
    char text[VIEW_LINE_SIZE];
    select_all(&bench.map, &bench.watched.view);
    assert_non_null(tactical_map_resolve(&bench.map, &bench.watched.view, ORDER_ATTACK_TARGET,
                                         at_ship(&bench, "between"), &directive));
    tactical_map_describe(&bench.map, &bench.watched.view, directive, text);
    assert_string_equal(text, "Attack a ship out of sight");

    watched_ship(&bench.watched, "picket")->sensor_range = 0;
    tactical_map_update(&bench.map, &bench.watched.view);
    assert_true(sees(&bench, "picket") && !sees(&bench, "by_picket"));
    close_bench(&bench);
}

static void hidden_enemy_shows_only_when_a_friend_is_on_top_of_it(void **state)
{
    (void)state;
    Scenario scenario = watched_scenario();
    watched_add(&scenario, "near", "red", dvec3(100, 0, 0));
    watched_add(&scenario, "far", "red", dvec3(600, 0, 0));
    Bench bench = open_bench(&scenario);
    assert_true(sees(&bench, "far"));
    watched_ship(&bench.watched, "near")->hidden = true;
    watched_ship(&bench.watched, "far")->hidden = true;
    tactical_map_update(&bench.map, &bench.watched.view);
    assert_true(sees(&bench, "near") && !sees(&bench, "far"));
    close_bench(&bench);
}

static void click_selects_a_wing_and_then_one_ship(void **state)
{
    (void)state;
    Scenario scenario = watched_scenario();
    add_wing(&scenario, "alpha", dvec3(300, 0, 0), 3);
    add_wing(&scenario, "beta", dvec3(-300, 0, 0), 2);
    watched_add(&scenario, "enemy", "red", dvec3(0, 0, -2000));
    Bench bench = open_bench(&scenario);
    const struct {
        const char *id;
        bool adding;
        uint32_t selected;
    } clicks[] = {{"enemy", false, 0},   {"me", true, 0},     {"alpha.2", false, 3},
                  {"alpha.2", false, 1}, {"beta.1", true, 2}, {"alpha.2", true, 1},
                  {"beta.2", false, 2}};
    for (size_t i = 0; i < COUNT_OF(clicks); i++) {
        tactical_map_pick(&bench.map, &bench.watched.view, slot_of(&bench, clicks[i].id),
                          clicks[i].adding);
        assert_int_equal(tactical_map_count_selected(&bench.map), clicks[i].selected);
    }
    watched_ship(&bench.watched, "beta.1")->status = SHIP_DESTROYED;
    tactical_map_update(&bench.map, &bench.watched.view);
    assert_int_equal(tactical_map_count_selected(&bench.map), 1);
    close_bench(&bench);
}

static void pointing_gives_the_order_that_suits(void **state)
{
    (void)state;
    Scenario scenario = watched_scenario();
    add_wing(&scenario, "alpha", dvec3(300, 0, 0), 2);
    add_wing(&scenario, "beta", dvec3(-300, 0, 0), 1);
    watched_add(&scenario, "enemy", "red", dvec3(0, 0, -1000));
    Bench bench = open_bench(&scenario);
    const View *view = &bench.watched.view;
    Directive directive;
    assert_non_null(tactical_map_resolve(&bench.map, view, ORDER_TO_SUIT, at_ship(&bench, "enemy"),
                                         &directive));
    tactical_map_pick(&bench.map, view, slot_of(&bench, "alpha.1"), false);
    const char *const cases[][2] = {{"enemy", "Attack Enemy"},
                                    {"beta", "Protect Beta"},
                                    {"me", "Cover me"},
                                    {"alpha.2", "Go to a point"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char text[VIEW_LINE_SIZE];
        assert_null(tactical_map_resolve(&bench.map, view, ORDER_TO_SUIT,
                                         at_ship(&bench, cases[i][0]), &directive));
        tactical_map_give(&bench.map, directive, &bench.queue);
        tactical_map_describe_wing(&bench.map, view, &bench.queue,
                                   bench.map.picture.ships[slot_of(&bench, "alpha.1")].wing, text);
        assert_string_equal(text, cases[i][1]);
        assert_int_equal(bench.queue.count, 1);
    }
    assert_non_null(tactical_map_resolve(&bench.map, view, ORDER_DISARM_TARGET,
                                         at_ship(&bench, "beta"), &directive));
    assert_non_null(tactical_map_resolve(&bench.map, view, ORDER_HOLD, (Pointing){0}, &directive));
    close_bench(&bench);
}

static void orders_reach_two_hundred_ships_before_a_take_over(void **state)
{
    (void)state;
    Scenario scenario = watched_scenario();
    add_wing(&scenario, "alpha", dvec3(2000, 0, 0), 200);
    watched_add(&scenario, "enemy", "red", dvec3(0, 0, -50000));
    Bench bench = open_bench(&scenario);
    Watched *watched = &bench.watched;
    select_all(&bench.map, &watched->view);
    tactical_map_give(&bench.map, (Directive){.order = ORDER_HOLD, .point = dvec3(0, 9000, 0)},
                      &bench.queue);
    order_queue_add(&bench.queue, (Directive){.order = ORDER_FORM_UP},
                    watched_ship(watched, "alpha.77")->handle);
    bench.queue.take_over = watched_ship(watched, "alpha.1")->handle;
    while (order_queue_send(&bench.queue, &watched->input, match_ship_of_seat(watched->match, 0)) ==
           NO_SHIP) {
        watched_run(watched, 1);
        assert_between(watched->view.tick, 0, 12);
    }
    for (uint32_t slot = slot_of(&bench, "alpha.1"); slot <= slot_of(&bench, "alpha.200"); slot++) {
        const ViewPilot *pilot = &watched->view.ships[slot].pilot;
        assert_int_equal(pilot->order,
                         slot == slot_of(&bench, "alpha.77") ? ORDER_FORM_UP : ORDER_HOLD);
        assert_true(pilot->order != ORDER_HOLD || pilot->post.y == 9000);
    }
    close_bench(&bench);
}

typedef struct Commander {
    const Session *session;
    OrderQueue queue;
    ShipInput input;
} Commander;

static ShipInput read_commander(void *context, const Match *match, const Ship *ship)
{
    (void)match;
    (void)ship;
    Commander *commander = context;
    const Match *confirmed = session_confirmed_match(commander->session);
    order_queue_send(&commander->queue, &commander->input,
                     match_ship_of_seat(confirmed, session_seat(commander->session)));
    return commander->input;
}

static void every_order_of_a_guest_arrives_through_a_bad_network(void **state)
{
    (void)state;
    Party *party = party_create(party_load_content(32, NULL), FOUL_WEATHER, (HostOptions){0});
    Peer *guest = party_add_guest(party, (JoinOptions){0});
    Commander commander = {.session = guest->session};
    guest->controls = (Controls){read_commander, &commander};
    party_await(party, guest, SESSION_LOBBY, 10);
    party_start_round(party);
    party_await(party, guest, SESSION_PLAYING, 10);
    party_run(party, 1);

    // Each ship is sent to its own point, so each order needs an input to itself.
    View view = {0};
    view_capture(&view, &(ViewSource){.match = session_match(guest->session),
                                      .seat = session_seat(guest->session)});
    uint32_t ordered = 0;
    for (uint32_t slot = 0; slot < view.ship_count; slot++) {
        if (sensor_picture_commands(&view, &view.ships[slot])) {
            order_queue_add(
                &commander.queue,
                (Directive){.order = ORDER_GO_TO, .point = dvec3(100.0 * slot, 9000, 0)},
                view.ships[slot].handle);
            ordered++;
        }
    }
    assert_true(ordered >= 10);
    party_run(party, 8);
    const Match *hosts = session_confirmed_match(party->peers[0].session);
    for (uint32_t slot = 0; slot < view.ship_count; slot++) {
        if (sensor_picture_commands(&view, &view.ships[slot])) {
            assert_dvec3_near(pilots_report(match_pilots(hosts), match_world(hosts), slot).post,
                              dvec3(100.0 * slot, 9000, 0), 0);
        }
    }
    Error error;
    assert_succeeds(party_finish(party, &error), &error);
    view_free(&view);
    order_queue_free(&commander.queue);
    party_destroy(party);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(map_shows_what_any_friend_senses_and_no_more),
        cmocka_unit_test(hidden_enemy_shows_only_when_a_friend_is_on_top_of_it),
        cmocka_unit_test(click_selects_a_wing_and_then_one_ship),
        cmocka_unit_test(pointing_gives_the_order_that_suits),
        cmocka_unit_test(orders_reach_two_hundred_ships_before_a_take_over),
        cmocka_unit_test(every_order_of_a_guest_arrives_through_a_bad_network),
    };
    return RUN_TESTS(tests);
}
