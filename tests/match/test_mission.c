// Objectives, triggers, the arena's edge and taking over ships.
#include "tests/match/mission_fixture.h"

static void each_kind_of_objective_judges_each_fate_of_its_ships(void **state)
{
    (void)state;
    const struct {
        ObjectiveKind kind;
        ShipStatus fate;
        ObjectiveStatus expected;
    } cases[] = {
        {OBJECTIVE_DESTROY, SHIP_DESTROYED, OBJECTIVE_MET},
        {OBJECTIVE_DESTROY, SHIP_SURRENDERED, OBJECTIVE_MET},
        {OBJECTIVE_DESTROY, SHIP_ESCAPED, OBJECTIVE_FAILED},
        {OBJECTIVE_ROUT, SHIP_ESCAPED, OBJECTIVE_MET},
        {OBJECTIVE_DISABLE, SHIP_DESTROYED, OBJECTIVE_MET},
        {OBJECTIVE_DISABLE, SHIP_ESCAPED, OBJECTIVE_FAILED},
        {OBJECTIVE_PROTECT, SHIP_DESTROYED, OBJECTIVE_FAILED},
        {OBJECTIVE_PROTECT, SHIP_ESCAPED, OBJECTIVE_OPEN},
        {OBJECTIVE_ESCORT, SHIP_DESTROYED, OBJECTIVE_FAILED},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Scenario scenario = mission_scenario();
        add_objective(&scenario, (Objective){.kind = cases[i].kind,
                                             .ships = "hulk.2",
                                             .system = SYSTEM_ENGINE,
                                             .place.radius = 10});
        Match *match = fixture_match(&scenario, (MatchRules){0});
        idle(match, 2);
        assert_int_equal(mission_objective(match, 0)->status, OBJECTIVE_OPEN);
        retire(match, "hulk.2", cases[i].fate);
        idle(match, 1);
        assert_int_equal(mission_objective(match, 0)->status, cases[i].expected);
        uint16_t winners[OBJECTIVE_STATUS_COUNT] = {
            [OBJECTIVE_MET] = BLUE, [OBJECTIVE_FAILED] = RED};
        assert_int_equal(match_winner(match), winners[cases[i].expected]);
        match_destroy(match);
    }
}

static void an_objective_stays_met_and_opens_the_one_after_it(void **state)
{
    (void)state;
    Scenario scenario = mission_scenario();
    add_objective(&scenario, (Objective){.id = "cripple",
                                         .kind = OBJECTIVE_DISABLE,
                                         .ships = "red",
                                         .count = 1,
                                         .system = SYSTEM_ENGINE});
    add_objective(&scenario,
                  (Objective){.after = "cripple", .kind = OBJECTIVE_SURVIVE, .seconds = 2});
    add_objective(&scenario, (Objective){.kind = OBJECTIVE_PROTECT, .ships = "hulk.1"});
    add_objective(&scenario,
                  (Objective){.kind = OBJECTIVE_PROTECT, .ships = "hulk", .bonus = true});
    Match *match = fixture_match(&scenario, (MatchRules){0});
    idle(match, 3 * SECOND);
    assert_int_equal(mission_objective(match, 1)->status, OBJECTIVE_HIDDEN);

    set_system(match, "hulk.1", SYSTEM_ENGINE, 0);
    retire(match, "hulk.2", SHIP_DESTROYED);
    idle(match, 1);
    set_system(match, "hulk.1", SYSTEM_ENGINE, 1);
    idle(match, 2 * SECOND - 1);
    assert_int_equal(match_outcome(match), OUTCOME_OPEN);
    idle(match, 1);
    assert_int_equal(match_winner(match), BLUE);
    assert_int_equal(mission_objective(match, 2)->status, OBJECTIVE_MET);
    assert_int_equal(mission_objective(match, 3)->status, OBJECTIVE_FAILED);
    match_destroy(match);
}

static void an_objective_with_a_deadline_fails_when_that_passes(void **state)
{
    (void)state;
    Scenario scenario = mission_scenario();
    add_objective(&scenario, (Objective){.kind = OBJECTIVE_ROUT, .ships = "red", .within = 2});
    Match *match = fixture_match(&scenario, (MatchRules){0});
    idle(match, 2 * SECOND - 1);
    assert_int_equal(match_outcome(match), OUTCOME_OPEN);
    idle(match, 1);
    assert_int_equal(match_winner(match), RED);
    match_destroy(match);
}

static void a_captured_ship_surrenders_and_a_destroyed_one_spoils_the_capture(void **state)
{
    (void)state;
    Scenario scenario = mission_scenario();
    add_objective(&scenario, (Objective){.kind = OBJECTIVE_DISABLE,
                                         .ships = "hulk",
                                         .system = SYSTEM_ENGINE,
                                         .capture = true});
    Match *match = fixture_match(&scenario, (MatchRules){0});
    set_system(match, "hulk.1", SYSTEM_ENGINE, 0.05);
    idle(match, 2);
    assert_int_equal(ship_called(match, "hulk.1")->status, SHIP_SURRENDERED);
    assert_int_equal(mission_objective(match, 0)->progress, 1);
    retire(match, "hulk.2", SHIP_DESTROYED);
    idle(match, 1);
    assert_int_equal(match_outcome(match), OUTCOME_LOST);
    match_destroy(match);
}

static void a_lesson_waits_for_each_deed_in_turn(void **state)
{
    (void)state;
    Scenario scenario = mission_scenario();
    add_objective(&scenario, (Objective){.id = "roll",
                                         .kind = OBJECTIVE_PERFORM,
                                         .ships = PLAYERS_NAME,
                                         .deed = DEED_ROLL,
                                         .seconds = 1});
    add_objective(&scenario, (Objective){.after = "roll",
                                         .kind = OBJECTIVE_PERFORM,
                                         .ships = PLAYERS_NAME,
                                         .deed = DEED_ORDER});
    Match *match = fixture_match(&scenario, (MatchRules){0});
    idle(match, SECOND);
    fly(match, (ShipInput){.roll = AXIS_FULL, .orders = 1}, SECOND / 2);
    assert_int_equal(mission_objective(match, 0)->status, OBJECTIVE_OPEN);
    fly(match, (ShipInput){.roll = -AXIS_FULL, .orders = 1}, SECOND);
    assert_int_equal(mission_objective(match, 1)->status, OBJECTIVE_OPEN);
    fly(match, (ShipInput){.orders = 2}, 1);
    assert_int_equal(match_winner(match), BLUE);
    match_destroy(match);
}

static void the_ai_in_an_empty_seat_flies_to_the_place_that_it_must_reach(void **state)
{
    (void)state;
    Scenario scenario = mission_scenario();
    add_objective(&scenario, (Objective){.kind = OBJECTIVE_REACH,
                                         .ships = PLAYERS_NAME,
                                         .place = {.position = {-600, 300, 500}, .radius = 200}});
    Match *match = fixture_match(&scenario, (MatchRules){0});
    fixture_run(match, 25 * SECOND);
    assert_int_equal(match_winner(match), BLUE);
    match_destroy(match);
}

static void triggers_wait_for_time_place_damage_losses_and_each_other(void **state)
{
    (void)state;
    static const char *const waves[] = {"timed", "later", "placed", "hurt", "thinned", "never"};
    Scenario scenario = mission_scenario();
    for (size_t i = 0; i < COUNT_OF(waves); i++) {
        fixture_add(&scenario, waves[i], "red", PILOT_NONE);
    }
    add_trigger(&scenario, (Trigger){.id = "clock", .time = 1, .arrive = "timed"});
    add_trigger(&scenario, (Trigger){.after = "clock", .delay = 1, .arrive = "later"});
    add_trigger(&scenario, (Trigger){.ships = PLAYERS_NAME,
                                     .left = -1,
                                     .arrive = "placed",
                                     .place = {.position = {0, 0, -200}, .radius = 100}});
    add_trigger(&scenario, (Trigger){.ships = "hulk", .left = -1, .hull = 0.5, .arrive = "hurt"});
    add_trigger(&scenario, (Trigger){.ships = "hulk", .left = 1, .arrive = "thinned"});
    add_trigger(&scenario, (Trigger){.time = 2, .unless = "clock", .arrive = "never"});
    Match *match = fixture_match(&scenario, (MatchRules){0});
    for (size_t stage = 0; stage < COUNT_OF(waves); stage++) {
        for (size_t i = 0; i < COUNT_OF(waves); i++) {
            assert_int_equal(count_flying(match, waves[i]), i < stage);
        }
        if (stage == 3) {
            set_system(match, "hulk.1", SYSTEM_HULL, 0.45);
        } else if (stage == 4) {
            retire(match, "hulk.1", SHIP_ESCAPED);
        }
        fly(match, (ShipInput){.throttle = stage == 2 ? AXIS_FULL : 0},
            stage == 2 ? 4 * SECOND : SECOND + 1);
    }
    assert_int_equal(count_flying(match, "never"), 0);
    match_destroy(match);
}

static void arrivals_are_announced_and_never_land_on_another_ship(void **state)
{
    (void)state;
    Scenario scenario = mission_scenario();
    ScenarioShip *wave = fixture_add(&scenario, "wave", "red", PILOT_NONE);
    wave->count = 12;
    wave->position = DVEC3_ZERO;
    text_copy(scenario.ships[0].class_name, NAME_SIZE, "frigate");
    add_trigger(&scenario, (Trigger){.time = 1, .arrive = "wave", .say = "Here they come."});
    Match *match = fixture_match(&scenario, (MatchRules){0});
    idle(match, SECOND + 1);

    const World *world = match_world(match);
    uint32_t counts[EVENT_TYPE_COUNT] = {0};
    for (uint32_t i = 0; i < world->events.count; i++) {
        counts[world->events.events[i].type]++;
    }
    assert_int_equal(counts[EVENT_ARRIVED], 12);
    assert_int_equal(counts[EVENT_MESSAGE], 1);
    for (const Ship *a = world->ships; a < world->ships + world->ship_count; a++) {
        for (const Ship *b = world->ships; b < a; b++) {
            assert_true(world_gap_to(world, a->body.position, b) >
                        world_class_of(world, a)->compound.radius);
        }
    }
    match_destroy(match);
}

static void a_team_that_has_yet_to_arrive_has_not_lost(void **state)
{
    (void)state;
    Scenario scenario = mission_scenario();
    add_trigger(&scenario, (Trigger){.time = 1, .arrive = "red"});
    Match *match = fixture_match(&scenario, (MatchRules){0});
    idle(match, 2 * SECOND);
    assert_int_equal(match_outcome(match), OUTCOME_OPEN);
    retire(match, "hulk.1", SHIP_DESTROYED);
    retire(match, "hulk.2", SHIP_DESTROYED);
    idle(match, 1);
    assert_int_equal(match_winner(match), BLUE);
    match_destroy(match);
}

static void endless_waves_grow_up_to_their_entrys_count(void **state)
{
    (void)state;
    Scenario scenario = mission_scenario();
    scenario.ships[1].count = 4;
    scenario.ships[1].waves = (Waves){.first = 1, .count = 1, .growth = 1.5};
    add_trigger(&scenario, (Trigger){.ships = "red", .delay = 1, .repeat = true, .arrive = "red"});
    Match *match = fixture_match(&scenario, (MatchRules){0});
    static const uint32_t sizes[] = {1, 2, 4, 4};
    for (uint32_t wave = 0; wave < COUNT_OF(sizes); wave++) {
        idle(match, 3 * SECOND);
        assert_int_equal(mission_wave(match), wave + 1);
        assert_int_equal(count_flying(match, "hulk"), sizes[wave]);
        for (uint32_t member = 0; member < sizes[wave]; member++) {
            retire(match, match_ship_id(match, 1 + member), SHIP_DESTROYED);
        }
    }
    assert_int_equal(match_outcome(match), OUTCOME_OPEN);
    match_destroy(match);
}

static void a_triggers_order_shares_its_subjects_out(void **state)
{
    (void)state;
    Scenario scenario = mission_scenario();
    fixture_add(&scenario, "wing", "blue", DEFAULT_PROFILE)->count = 2;
    add_trigger(
        &scenario,
        (Trigger){.orders = {{.ships = "wing", .order = ORDER_ATTACK_TARGET, .subject = "hulk"}},
                  .order_count = 1});
    Match *match = fixture_match(&scenario, (MatchRules){0});
    idle(match, 1);
    for (uint32_t member = 0; member < 2; member++) {
        PilotReport report = pilots_report(match_pilots(match), match_world(match), 3 + member);
        assert_int_equal(report.order, ORDER_ATTACK_TARGET);
        assert_int_equal(handle_index(report.order_subject), 1 + member);
    }
    match_destroy(match);
}

static void the_edge_holds_a_boosting_player_and_a_drifting_frigate_alike(void **state)
{
    (void)state;
    Scenario scenario = mission_scenario();
    scenario.arena = 500;
    scenario.ships[1] = scenario_default_ship();
    text_copy(scenario.ships[1].id, NAME_SIZE, "frigate");
    text_copy(scenario.ships[1].class_name, NAME_SIZE, "frigate");
    scenario.ships[1].position.x = 300;
    scenario.ships[1].velocity.x = 900;
    Match *match = fixture_match(&scenario, (MatchRules){0});
    double furthest[2] = {0};
    for (int tick = 0; tick < 20 * SECOND; tick++) {
        fly(match, (ShipInput){.throttle = AXIS_FULL, .buttons = BUTTON_BOOST}, 1);
        for (int i = 0; i < 2; i++) {
            furthest[i] =
                scalar_max(furthest[i], dvec3_length(match_world(match)->ships[i].body.position));
        }
    }
    assert_between(furthest[0], 640, 651);
    assert_between(furthest[1], 640, 651);
    match_destroy(match);
}

static Match *match_with_a_fleet(MatchRules rules)
{
    Scenario scenario = mission_scenario();
    fixture_add(&scenario, "wing", "blue", DEFAULT_PROFILE);
    ScenarioShip *flagship = fixture_add(&scenario, "flagship", "blue", DEFAULT_PROFILE);
    text_copy(flagship->class_name, NAME_SIZE, "frigate");
    flagship->position = dvec3(0, 1000, 0);
    add_objective(&scenario, (Objective){.kind = OBJECTIVE_SURVIVE});
    return fixture_match(&scenario, rules);
}

static void take_over(Match *match, const char *id)
{
    ShipHandle handle = id ? world_handle_of(match_world(match), ship_called(match, id)) : NO_SHIP;
    fly(match, (ShipInput){.buttons = BUTTON_TAKE_OVER, .order_recipient = handle}, 2);
}

static void a_player_takes_over_any_friend_and_an_ai_gets_the_ship_that_they_left(void **state)
{
    (void)state;
    Match *match = match_with_a_fleet((MatchRules){0});
    take_over(match, "hulk.1");
    take_over(match, NULL);
    assert_ptr_equal(match_ship_of_seat(match, 0), ship_called(match, "lead"));

    take_over(match, "flagship");
    fly(match, (ShipInput){.roll = 123}, 1);
    assert_int_equal(ship_called(match, "flagship")->input.roll, 123);
    assert_false(pilots_report(match_pilots(match), match_world(match), 0).person);
    assert_int_equal(match_seat_of(match, 0), NO_SEAT);
    match_destroy(match);
}

static void a_mission_is_lost_unless_a_fallen_player_takes_another_ship_in_time(void **state)
{
    (void)state;
    Match *match = match_with_a_fleet((MatchRules){0});
    retire(match, "lead", SHIP_DESTROYED);
    idle(match, 15 * SECOND);
    assert_near(mission_leaderless_seconds_left(match), 5, 1e-9);
    take_over(match, NULL);
    assert_ptr_equal(match_ship_of_seat(match, 0), ship_called(match, "wing"));
    idle(match, 10 * SECOND);

    retire(match, "wing", SHIP_DESTROYED);
    idle(match, 20 * SECOND - 1);
    assert_int_equal(match_outcome(match), OUTCOME_OPEN);
    idle(match, 1);
    assert_int_equal(match_winner(match), RED);
    match_destroy(match);
}

static void a_player_who_dies_in_a_borrowed_ship_respawns_in_their_own(void **state)
{
    (void)state;
    Match *match = match_with_a_fleet((MatchRules){.respawn_delay = 1});
    fixture_command(match, (Command){COMMAND_JOIN, 0, NO_CLASS});
    take_over(match, "flagship");
    retire(match, "lead", SHIP_DESTROYED);
    retire(match, "flagship", SHIP_DESTROYED);
    idle(match, 2 * SECOND);
    assert_ptr_equal(match_ship_of_seat(match, 0), ship_called(match, "lead"));
    assert_int_equal(count_flying(match, "lead"), 1);
    assert_int_equal(count_flying(match, "flagship"), 0);
    match_destroy(match);
}

static void a_snapshot_carries_a_mission_in_progress(void **state)
{
    (void)state;
    Match *matches[2];
    for (int i = 0; i < 2; i++) {
        Scenario scenario = mission_scenario();
        add_trigger(&scenario, (Trigger){.id = "wave", .delay = 2, .arrive = "hulk"});
        add_objective(&scenario, (Objective){.kind = OBJECTIVE_SURVIVE, .seconds = 3});
        matches[i] = fixture_match(&scenario, (MatchRules){0});
    }
    idle(matches[0], SECOND);
    Bytes snapshot = {0};
    match_snapshot(matches[0], &snapshot);
    Error error;
    assert_succeeds(match_restore(matches[1], snapshot.data, snapshot.size, &error), &error);
    idle(matches[0], 2 * SECOND + 1);
    idle(matches[1], 2 * SECOND + 1);
    assert_succeeds(match_validate_equal(matches[0], matches[1], &error), &error);
    assert_int_equal(match_winner(matches[1]), BLUE);
    bytes_free(&snapshot);
    match_destroy(matches[0]);
    match_destroy(matches[1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_of_objective_judges_each_fate_of_its_ships),
        cmocka_unit_test(an_objective_stays_met_and_opens_the_one_after_it),
        cmocka_unit_test(an_objective_with_a_deadline_fails_when_that_passes),
        cmocka_unit_test(a_captured_ship_surrenders_and_a_destroyed_one_spoils_the_capture),
        cmocka_unit_test(a_lesson_waits_for_each_deed_in_turn),
        cmocka_unit_test(the_ai_in_an_empty_seat_flies_to_the_place_that_it_must_reach),
        cmocka_unit_test(triggers_wait_for_time_place_damage_losses_and_each_other),
        cmocka_unit_test(arrivals_are_announced_and_never_land_on_another_ship),
        cmocka_unit_test(a_team_that_has_yet_to_arrive_has_not_lost),
        cmocka_unit_test(endless_waves_grow_up_to_their_entrys_count),
        cmocka_unit_test(a_triggers_order_shares_its_subjects_out),
        cmocka_unit_test(the_edge_holds_a_boosting_player_and_a_drifting_frigate_alike),
        cmocka_unit_test(a_player_takes_over_any_friend_and_an_ai_gets_the_ship_that_they_left),
        cmocka_unit_test(a_mission_is_lost_unless_a_fallen_player_takes_another_ship_in_time),
        cmocka_unit_test(a_player_who_dies_in_a_borrowed_ship_respawns_in_their_own),
        cmocka_unit_test(a_snapshot_carries_a_mission_in_progress),
    };
    return RUN_TESTS(tests);
}
