// Triggers' orders: for ships that have yet to come, about groups, and beside a player's own.
#include "sim/weapons/engagement.h"
#include "tests/match/mission_fixture.h"

static PilotReport report_of(const Match *match, const char *id)
{
    const World *world = match_world(match);
    return pilots_report(match_pilots(match), world, world_index_of(world, ship_called(match, id)));
}

static void expect_order(const Match *match, const char *id, Order order, const char *subject)
{
    assert_int_equal(report_of(match, id).order, order);
    assert_int_equal(report_of(match, id).order_subject,
                     world_handle_of(match_world(match), ship_called(match, subject)));
}

static Scenario with_order(TriggerOrder order)
{
    Scenario scenario = mission_scenario();
    fixture_add(&scenario, "wing", "blue", "ace");
    add_trigger(&scenario, (Trigger){.orders = {order}, .order_count = 1});
    return scenario;
}

static void an_order_about_a_group_moves_on_when_one_of_them_is_dealt_with(void **state)
{
    (void)state;
    static const Order orders[] = {ORDER_ATTACK_TARGET, ORDER_DISABLE_TARGET, ORDER_PROTECT_TARGET,
                                   ORDER_FORM_UP};
    for (size_t i = 0; i < COUNT_OF(orders); i++) {
        Scenario scenario =
            with_order((TriggerOrder){.ships = "wing", .order = orders[i], .subject = "hulk"});
        fixture_add(&scenario, "far", "red", PILOT_NONE)->position.x = -30000;
        if (orders[i] >= ORDER_COVER_ME) {
            text_copy(scenario.ships[1].team, NAME_SIZE, "blue");
        }
        Match *match = fixture_match(&scenario, (MatchRules){0});
        idle(match, 2);
        expect_order(match, "wing", orders[i], "hulk.1");
        if (orders[i] == ORDER_DISABLE_TARGET) {
            set_system(match, "hulk.1", SYSTEM_ENGINE, 0);
        } else {
            retire(match, "hulk.1", SHIP_ESCAPED);
        }
        idle(match, SECOND);
        expect_order(match, "wing", orders[i], "hulk.2");
        match_destroy(match);
    }
}

static void an_order_waits_for_its_ship_and_for_its_subject_and_holds_for_later_waves(void **state)
{
    (void)state;
    Scenario scenario = with_order(
        (TriggerOrder){.ships = "wing", .order = ORDER_ATTACK_TARGET, .subject = "hulk.2"});
    add_trigger(
        &scenario,
        (Trigger){.ships = "wing", .left = 0, .delay = 1, .repeat = true, .arrive = "wing"});
    add_trigger(&scenario, (Trigger){.time = 2, .arrive = "hulk"});
    Match *match = fixture_match(&scenario, (MatchRules){0});
    idle(match, 3 * SECOND);
    expect_order(match, "wing", ORDER_ATTACK_TARGET, "hulk.2");
    retire(match, "wing", SHIP_DESTROYED);
    idle(match, 2 * SECOND);
    expect_order(match, "wing", ORDER_ATTACK_TARGET, "hulk.2");
    match_destroy(match);
}

static bool is_spared(const Match *match, const char *id)
{
    return engagement_permission(match_world(match), ship_called(match, "lead"),
                                 ship_called(match, id)) != FIRE_FREELY;
}

static void a_team_spares_what_it_is_to_capture_or_disable_until_it_is_to_attack_it(void **state)
{
    (void)state;
    Scenario scenario = with_order(
        (TriggerOrder){.ships = "wing", .order = ORDER_DISABLE_TARGET, .subject = "hulk"});
    fixture_add(&scenario, "courier", "red", PILOT_NONE)->position.y = 30000;
    add_objective(&scenario, (Objective){.kind = OBJECTIVE_DISABLE,
                                         .ships = "courier",
                                         .system = SYSTEM_ENGINE,
                                         .capture = true});
    add_trigger(
        &scenario,
        (Trigger){.time = 1,
                  .orders = {{.ships = "wing", .order = ORDER_ATTACK_TARGET, .subject = "red"}},
                  .order_count = 1});
    Match *match = fixture_match(&scenario, (MatchRules){0});
    idle(match, 1);
    assert_true(is_spared(match, "hulk.1") && is_spared(match, "hulk.2") &&
                is_spared(match, "courier"));
    idle(match, 2 * SECOND);
    assert_false(is_spared(match, "hulk.1") || is_spared(match, "hulk.2"));
    assert_true(is_spared(match, "courier"));
    match_destroy(match);
}

static void a_players_order_takes_the_place_of_a_triggers(void **state)
{
    (void)state;
    Scenario scenario = with_order(
        (TriggerOrder){.ships = "wing", .order = ORDER_ATTACK_TARGET, .subject = "hulk"});
    Match *match = fixture_match(&scenario, (MatchRules){0});
    idle(match, 2);
    fly(match, (ShipInput){.order = ORDER_ENGAGE_AT_WILL, .orders = 1}, SECOND);
    assert_int_equal(report_of(match, "wing").order, ORDER_ENGAGE_AT_WILL);
    match_destroy(match);
}

static void a_ship_goes_to_its_place_when_told_before_it_came_or_when_never_told(void **state)
{
    (void)state;
    for (uint32_t told = 0; told < 2; told++) {
        const DVec3 place = {6000, 0, -700};
        Scenario scenario = with_order(
            (TriggerOrder){.ships = "wing", .has_destination = told, .destination = place});
        add_trigger(&scenario, (Trigger){.time = 1, .arrive = "wing"});
        add_objective(&scenario, (Objective){.kind = OBJECTIVE_ESCORT,
                                             .ships = "wing",
                                             .place = {.position = place, .radius = 200}});
        Match *match = fixture_match(&scenario, (MatchRules){0});
        idle(match, 15 * SECOND);
        assert_int_equal(match_winner(match), BLUE);
        match_destroy(match);
    }
}

static void a_newcomer_is_set_down_clear_of_a_ships_path_and_with_its_own_path_clear(void **state)
{
    (void)state;
    for (uint32_t player_moves = 0; player_moves < 2; player_moves++) {
        Scenario scenario = mission_scenario();
        text_copy(scenario.ships[0].pilot, NAME_SIZE, PILOT_NONE);
        ScenarioShip *late = fixture_add(&scenario, "late", "red", PILOT_NONE);
        late->position = dvec3(0, 0, -200);
        late->velocity.z = player_moves ? 0 : 150;
        scenario.ships[0].velocity.z = player_moves ? -150 : 0;
        add_trigger(&scenario, (Trigger){.arrive = "late"});
        Match *match = fixture_match(&scenario, (MatchRules){0});
        for (uint32_t tick = 0; tick < 3 * SECOND; tick++) {
            fixture_run(match, 1);
            assert_true(dvec3_distance(ship_called(match, "lead")->body.position,
                                       ship_called(match, "late")->body.position) > 20);
        }
        match_destroy(match);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_order_about_a_group_moves_on_when_one_of_them_is_dealt_with),
        cmocka_unit_test(an_order_waits_for_its_ship_and_for_its_subject_and_holds_for_later_waves),
        cmocka_unit_test(a_team_spares_what_it_is_to_capture_or_disable_until_it_is_to_attack_it),
        cmocka_unit_test(a_players_order_takes_the_place_of_a_triggers),
        cmocka_unit_test(a_ship_goes_to_its_place_when_told_before_it_came_or_when_never_told),
        cmocka_unit_test(a_newcomer_is_set_down_clear_of_a_ships_path_and_with_its_own_path_clear),
    };
    return RUN_TESTS(tests);
}
