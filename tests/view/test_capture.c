#include "core/memory.h"
#include "tests/support/test.h"
#include "tests/view/fixture.h"

static const ViewEvent *find_event(const View *view, EventType type)
{
    for (uint32_t i = 0; i < view->event_count; i++) {
        if (view->events[i].event.type == type) {
            return &view->events[i];
        }
    }
    return NULL;
}

static void view_outlives_its_match(void **state)
{
    (void)state;
    Scenario scenario = watched_scenario();
    Watched watched = watched_start(&scenario);
    const World *world = match_world(watched.match);
    const Compound *compound = &world_class_of(world, &world->ships[0])->compound;
    const vec3s *original = compound->solids[0].vertices;
    DVec3 vertex = dvec3_from_float(original[0]);
    const ViewModel *model = view_model_of(&watched.view, view_own_ship(&watched.view));
    assert_ptr_not_equal(model->parts[0].solid.vertices, original);
    match_destroy(watched.match);

    assert_dvec3_near(dvec3_from_float(model->parts[0].solid.vertices[0]), vertex, 0);
    assert_near((double)view_own_ship(&watched.view)->fractions[model->part_count - 1], 1, 0);
    view_free(&watched.view);
}

static void poses_blend_between_ticks(void **state)
{
    (void)state;
    Scenario scenario = watched_scenario();
    watched_add(&scenario, "drifter", "red", dvec3(0, 0, -500))->velocity = dvec3(60, 0, 0);
    Watched watched = watched_start(&scenario);
    watched_run(&watched, 9);
    for (int quarter = 0; quarter <= 4; quarter++) {
        watched.view.blend = quarter / 4.0;
        Pose pose = view_ship_pose(&watched.view, watched_ship(&watched, "drifter"));
        assert_dvec3_near(pose.position, dvec3(9 + quarter / 4.0, 0, -500), 1e-9);
    }
    watched_stop(&watched);
}

static void lead_point_is_where_bolt_and_target_meet(void **state)
{
    (void)state;
    const DVec3 velocity = {80, 20, 30};
    Scenario scenario = watched_scenario();
    watched_add(&scenario, "prey", "red", dvec3(0, 0, -400))->velocity = velocity;
    Watched watched = watched_start(&scenario);
    watched.input.target = watched_ship(&watched, "prey")->handle;
    watched_run(&watched, 1);

    const ViewCockpit *cockpit = &watched.view.cockpit;
    DVec3 position = watched_ship(&watched, "prey")->current.position;
    DVec3 point = dvec3_add(position, cockpit->target.lead.offset);
    double seconds = dvec3_length(point) / (double)watched.view.weapons[cockpit->gun].speed;
    assert_true(cockpit->target.lead.shown && cockpit->target.lead.in_range);
    assert_dvec3_near(point, dvec3_add_scaled(position, velocity, seconds), 1e-6);
    assert_near(cockpit->target.range, dvec3_length(position), 1e-9);
    assert_near(cockpit->target.closing_speed,
                -dvec3_dot(velocity, position) / dvec3_length(position), 1e-9);
    watched_stop(&watched);
}

static void lead_follows_the_targeted_part(void **state)
{
    (void)state;
    Scenario scenario = watched_scenario();
    text_copy(watched_add(&scenario, "prey", "red", dvec3(0, 0, -2500))->class_name, NAME_SIZE,
              "frigate");
    Watched watched = watched_start(&scenario);
    const ViewShip *prey = watched_ship(&watched, "prey");
    uint32_t last = view_model_of(&watched.view, prey)->part_count - 1;
    watched.input = (ShipInput){.target = prey->handle, .target_part = (uint16_t)(last + 1)};
    watched_run(&watched, 1);

    const ViewTarget *target = &watched.view.cockpit.target;
    assert_int_equal(target->part, last);
    assert_false(target->lead.in_range);
    assert_true(dvec3_length(target->lead.offset) > 1);
    assert_dvec3_near(dvec3_add(prey->current.position, target->lead.offset),
                      view_part_position(&watched.view, prey, last), 1e-3);
    watched_stop(&watched);
}

static void hostile_torpedo_gets_a_lead_point_of_its_own(void **state)
{
    (void)state;
    Scenario scenario = watched_scenario();
    scenario.ships[0].position = dvec3(0, 2500, 0);
    text_copy(watched_add(&scenario, "ward", "blue", DVEC3_ZERO)->class_name, NAME_SIZE, "frigate");
    scenario_add_ship(&scenario, "striker", "bomber", "red", "ace")->position = dvec3(0, 0, 1500);
    Watched watched = watched_start(&scenario);
    const View *view = &watched.view;
    for (int tick = 0; tick < 1800 && !view->cockpit.torpedo.lead.shown; tick++) {
        watched_run(&watched, 1);
    }
    assert_true(view->cockpit.torpedo.lead.shown);

    const ViewBolt *torpedo = &view->missiles[view->cockpit.torpedo.missile].shot;
    DVec3 offset = view->cockpit.torpedo.lead.offset;
    double seconds = dvec3_distance(dvec3_add(torpedo->position, offset),
                                    view_own_ship(view)->current.position) /
                     (double)view->weapons[view->cockpit.gun].speed;
    assert_dvec3_near(offset, dvec3_scale(torpedo->velocity, seconds), 1e-6);
    watched_stop(&watched);
}

static void sensors_show_only_what_is_in_range(void **state)
{
    (void)state;
    Scenario scenario = watched_scenario();
    watched_add(&scenario, "near", "red", dvec3(0, 0, -5000));
    watched_add(&scenario, "far", "red", dvec3(0, 0, -7000));
    Watched watched = watched_start(&scenario);
    watched.input.target = watched_ship(&watched, "far")->handle;
    watched_run(&watched, 1);
    assert_true(watched_ship(&watched, "near")->sensed);
    assert_false(watched_ship(&watched, "far")->sensed);
    assert_int_equal(watched.view.cockpit.target.ship, NO_SHIP);

    view_capture(&watched.view, &(ViewSource){.match = watched.match, .seat = NO_SEAT});
    assert_true(watched_ship(&watched, "far")->sensed);
    assert_null(view_own_ship(&watched.view));
    watched_stop(&watched);
}

static void kill_brings_its_last_motion_and_the_victory(void **state)
{
    (void)state;
    Scenario scenario = watched_scenario();
    watched_add(&scenario, "prey", "red", dvec3(0, 0, -150))->velocity = dvec3(0, 0, -3);
    Watched watched = watched_start(&scenario);
    watched.input =
        (ShipInput){.buttons = BUTTON_FIRE, .target = watched_ship(&watched, "prey")->handle};
    for (int tick = 0; tick < 3600 && watched.view.report.outcome == VIEW_UNDECIDED; tick++) {
        watched_run(&watched, 1);
    }
    const ViewEvent *kill = find_event(&watched.view, EVENT_DESTROYED);
    assert_non_null(kill);
    assert_true(kill->has_ship);
    assert_dvec3_near(kill->velocity, dvec3(0, 0, -3), 1);
    assert_dvec3_near(kill->pose.position, dvec3(0, 0, -150 - 3 * kill->event.tick / 60.0), 5);
    assert_int_equal(watched.view.report.outcome, VIEW_VICTORY);
    assert_int_equal(watched.view.report.teams[kill->team].lost, 1);
    assert_int_equal(watched.view.report.teams[kill->team].flying, 0);
    watched_stop(&watched);
}

static void pulse_strikes_just_the_ships_that_were_lit(void **state)
{
    (void)state;
    Scenario scenario = watched_scenario();
    watched_add(&scenario, "crossed", "red", dvec3(0, 40, 0));
    watched_add(&scenario, "lit", "red", dvec3(0, 150, 0));
    watched_add(&scenario, "friend", "blue", dvec3(0, -150, 0));
    Watched watched = watched_start(&scenario);
    watched.input.buttons = BUTTON_PULSE;
    watched_run(&watched, 80);
    assert_true(watched_ship(&watched, "lit")->in_pulse_band);
    assert_int_equal(watched.view.cockpit.pulse.targets_in_band, 1);

    watched.input.buttons = 0;
    watched_run(&watched, 1);
    const ViewEvent *hit = find_event(&watched.view, EVENT_HIT);
    assert_non_null(hit);
    assert_int_equal(hit->event.ship, watched_ship(&watched, "lit")->handle);
    assert_true(watched.view.cockpit.pulse.readiness < 0.1F);
    watched_stop(&watched);
}

static Watched drifter_at(double x)
{
    Scenario scenario = watched_scenario();
    watched_add(&scenario, "drifter", "red", dvec3(x, 0, -500))->velocity = dvec3(0, 60, 0);
    return watched_start(&scenario);
}

// The second match stands for the prediction after a rollback has moved the ship by 10 m.
static void correction_glides_away_in_a_tenth_of_a_second(void **state)
{
    (void)state;
    Watched mistaken = drifter_at(10);
    Watched truth = drifter_at(0);
    ViewShip *drawn = watched_ship(&mistaken, "drifter");
    for (int tick = 1; tick <= 6; tick++) {
        DVec3 before = drawn->current.position;
        watched_run(&truth, 1);
        view_capture(&mistaken.view, &(ViewSource){.match = truth.match, .predicted = true});
        assert_dvec3_near(drawn->previous.position, before, 1e-9);
        assert_between(drawn->current.position.x, before.x / 2, before.x);
        assert_near(drawn->current.position.y, 1 + tick, 1e-9);
    }
    assert_between(drawn->current.position.x, 0, 0.5);
    watched_stop(&mistaken);
    watched_stop(&truth);
}

static void right_prediction_is_drawn_with_no_lag(void **state)
{
    (void)state;
    Scenario scenario = watched_scenario();
    Watched watched = watched_start(&scenario);
    watched.input = (ShipInput){.throttle = AXIS_FULL, .yaw = AXIS_FULL, .pitch = AXIS_FULL / 2};
    View predicted = {0};
    for (int tick = 0; tick < 60; tick++) {
        watched_run(&watched, 1);
        view_capture(&predicted, &(ViewSource){.match = watched.match, .predicted = true});
        Pose drawn = view_own_ship(&predicted)->current;
        Pose real = view_own_ship(&watched.view)->current;
        assert_dvec3_near(drawn.position, real.position, 1e-3);
        assert_dvec3_near(quat_rotate(drawn.orientation, DVEC3_FORWARD),
                          quat_rotate(real.orientation, DVEC3_FORWARD), 1e-3);
    }
    view_free(&predicted);
    watched_stop(&watched);
}

static void revision_changes_with_the_definitions_alone(void **state)
{
    (void)state;
    Scenario scenario = watched_scenario();
    Watched watched = watched_start(&scenario);
    uint32_t revision = watched.view.revision;
    watched_run(&watched, 5);
    assert_int_equal(watched.view.revision, revision);

    Definitions *repainted = golden_definitions();
    repainted->number = 7;
    repainted->catalogue.classes[view_own_ship(&watched.view)->model].paint[0] = 0.75;
    Error error;
    assert_succeeds(match_offer_definitions(watched.match, repainted, &error), &error);
    definitions_release(repainted);
    fixture_command(watched.match, (Command){.type = COMMAND_DEFINITIONS, .value = 7});
    watched_run(&watched, 1);
    assert_int_not_equal(watched.view.revision, revision);
    assert_near((double)view_model_of(&watched.view, view_own_ship(&watched.view))->paint.r, 0.75,
                0);
    watched_stop(&watched);
}

static void ships_go_by_call_sign_or_by_their_player(void **state)
{
    (void)state;
    Scenario scenario = watched_scenario();
    fixture_add(&scenario, "night_owl", "blue", "regular")->count = 2;
    watched_add(&scenario, "hulk", "blue", dvec3(0, 900, 0));
    Watched watched = watched_start(&scenario);
    assert_string_equal(watched_ship(&watched, "night_owl.2")->name, "Night Owl 2");
    assert_int_equal(watched.view.report.wingman_count, 2);

    fixture_command(watched.match, (Command){.type = COMMAND_JOIN, .seat = 0});
    view_capture(&watched.view,
                 &(ViewSource){.match = watched.match, .player_names = {"Zo\xC3\xAB\x1B %s"}});
    assert_string_equal(view_own_ship(&watched.view)->name, "Zo\xC3\xAB %s");

    watched.input = (ShipInput){.buttons = BUTTON_TAKE_OVER,
                                .order_recipient = watched_ship(&watched, "night_owl.1")->handle};
    watched_run(&watched, 2);
    assert_ptr_equal(view_own_ship(&watched.view), watched_ship(&watched, "night_owl.1"));
    assert_string_equal(watched_ship(&watched, "me")->name, "Me");
    watched_stop(&watched);
}

static void lost_wingmen_give_their_places_to_those_who_still_fly(void **state)
{
    (void)state;
    const uint32_t survivors = 3;
    Scenario scenario = watched_scenario();
    fixture_add(&scenario, "escort", "blue", "regular")->count = VIEW_MAX_WINGMEN + survivors;
    Watched watched = watched_start(&scenario);
    const ViewReport *report = &watched.view.report;
    assert_int_equal(report->wingman_count, VIEW_MAX_WINGMEN);

    World *world = (World *)match_world(watched.match);
    for (uint32_t i = 0; i < VIEW_MAX_WINGMEN; i++) {
        world_retire(world, &world->ships[report->wingmen[i]], SHIP_ESCAPED, NO_SHIP);
    }
    watched_run(&watched, 1);
    assert_int_equal(report->wingman_count, survivors);
    for (uint32_t i = 0; i < survivors; i++) {
        assert_int_equal(watched.view.ships[report->wingmen[i]].status, SHIP_FLYING);
    }
    watched_stop(&watched);
}

static void watching_a_battle_does_not_change_it(void **state)
{
    (void)state;
    const uint32_t ticks = 300;
    Match *match = golden_match();
    View view = {0};
    for (uint32_t tick = 0; tick < ticks; tick++) {
        Frame frame = golden_frame(tick);
        match_step(match, &frame);
        view_capture(&view, &(ViewSource){.match = match});
    }
    assert_int_equal(match_hash(match), golden_hash(ticks));

    uint64_t allocations = memory_allocation_count();
    view_capture(&view, &(ViewSource){.match = match});
    assert_int_equal(memory_allocation_count(), allocations);
    view_free(&view);
    match_destroy(match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(view_outlives_its_match),
        cmocka_unit_test(poses_blend_between_ticks),
        cmocka_unit_test(lead_point_is_where_bolt_and_target_meet),
        cmocka_unit_test(lead_follows_the_targeted_part),
        cmocka_unit_test(hostile_torpedo_gets_a_lead_point_of_its_own),
        cmocka_unit_test(sensors_show_only_what_is_in_range),
        cmocka_unit_test(kill_brings_its_last_motion_and_the_victory),
        cmocka_unit_test(pulse_strikes_just_the_ships_that_were_lit),
        cmocka_unit_test(correction_glides_away_in_a_tenth_of_a_second),
        cmocka_unit_test(right_prediction_is_drawn_with_no_lag),
        cmocka_unit_test(revision_changes_with_the_definitions_alone),
        cmocka_unit_test(ships_go_by_call_sign_or_by_their_player),
        cmocka_unit_test(lost_wingmen_give_their_places_to_those_who_still_fly),
        cmocka_unit_test(watching_a_battle_does_not_change_it),
    };
    return RUN_TESTS(tests);
}
