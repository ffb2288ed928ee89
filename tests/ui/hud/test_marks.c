// Which ships the HUD marks, where the marks may lie, and what it calls things.
#include "core/random.h"
#include "render/canvas/canvas_batch.h"
#include "tests/support/test.h"
#include "tests/ui/hud/fixture.h"
#include "ui/hud/elements/elements.h"

static HudFixture facing(DVec3 enemy_position)
{
    Scenario scenario = watched_scenario();
    watched_add(&scenario, "enemy", "red", enemy_position);
    return hud_fixture_open(&scenario);
}

// Draws one element alone, from the cockpit.
static HudLayout draw_only(HudFixture *fixture, void (*element)(const Pen *))
{
    static RecentEvents memory;
    static Pen pen;
    const View *view = &fixture->watched.view;
    const ViewShip *own = view_own_ship(view);
    Camera camera = {own->current.position, own->current.orientation, 60, 60};
    HudFrame frame = fixture->frame;
    frame.view = view;
    frame.camera = &camera;
    hud_memory_start(&memory);
    memory.radar_range = 1000;
    canvas_begin(fixture->canvas, fixture->width, fixture->height, 1);
    pen_begin(&pen, fixture->canvas, &frame, &memory);
    canvas_set_scale(fixture->canvas, pen.layout.scale);
    element(&pen);
    return pen.layout;
}

// The box is in units.
static size_t count_vertices_in(const Canvas *canvas, Rect box)
{
    size_t count = 0;
    for (size_t i = 0; i < canvas->vertex_count; i++) {
        count +=
            rect_contains(box, glms_vec2_divs(canvas->vertices[i].position, canvas_scale(canvas)));
    }
    return count;
}

static void radar_keeps_every_blip_inside_its_block(void **state)
{
    (void)state;
    HudFixture fixture = facing(dvec3(0, 0, -3000));
    ViewShip *enemy = watched_ship(&fixture.watched, "enemy");
    fixture.watched.view.cockpit.target.ship = enemy->handle;
    enemy->mark = VIEW_MARK_MAIN;
    Random random = random_seeded(1, 1);
    for (int i = 0; i < 500; i++) {
        enemy->current.position = dvec3_scale(random_direction(&random), 3000);
        Rect block = rect_inset(draw_only(&fixture, hud_draw_radar).radar, -1); // for soft edges
        assert_int_equal(count_vertices_in(fixture.canvas, block), fixture.canvas->vertex_count);
    }
    hud_fixture_close(&fixture);
}

static void control_panel_covers_no_gauge_or_arrow(void **state)
{
    (void)state;
    static const int SCREENS[][2] = {{1024, 768}, {1280, 1024}, {1280, 720}, {720, 1280}};
    void (*const elements[])(const Pen *) = {hud_draw_flight_gauges, hud_draw_arrows,
                                             hud_draw_goal_marks};
    HudFixture fixture = facing(dvec3(2000, 0, 100));
    View *view = &fixture.watched.view;
    view->cockpit.target =
        (ViewTarget){.ship = view->ships[1].handle, .part = NO_PART, .range = 2000};
    view->report.goals[0] = (ViewGoal){.place = {2000, 0, 0}, .place_radius = 100};
    view->report.goal_count = 1;
    view->ships[0].pulse.radius = 100;
    view->cockpit.pulse.targets_in_band = 12;
    fixture.frame.panel_open = true;
    for (size_t i = 0; i < 2 * COUNT_OF(SCREENS); i++) {
        fixture.width = SCREENS[i / 2][0];
        fixture.height = SCREENS[i / 2][1];
        fixture.frame.options.scale = i % 2 ? HUD_LARGEST_SCALE : 1;
        for (size_t j = 0; j < COUNT_OF(elements); j++) {
            Rect panel = draw_only(&fixture, elements[j]).panel;
            assert_true(fixture.canvas->vertex_count > 0);
            assert_int_equal(count_vertices_in(fixture.canvas, panel), 0);
        }
    }
    hud_fixture_close(&fixture);
}

static void bonus_mark_differs_in_shape_and_hides_no_main_goal(void **state)
{
    (void)state;
    const Rect right_of_centre = {880, 320, 120, 80};
    Scenario scenario = watched_scenario();
    watched_add(&scenario, "ahead", "red", dvec3(0, 0, -900));
    watched_add(&scenario, "aside", "red", dvec3(900, 0, 0));
    HudFixture fixture = hud_fixture_open(&scenario);
    watched_ship(&fixture.watched, "ahead")->mark = VIEW_MARK_MAIN;
    draw_only(&fixture, hud_draw_goal_marks);
    size_t flag = fixture.canvas->vertex_count;
    watched_ship(&fixture.watched, "ahead")->mark = VIEW_MARK_BONUS;
    draw_only(&fixture, hud_draw_goal_marks);
    assert_true(flag > 0 && fixture.canvas->vertex_count > flag);
    assert_int_equal(count_vertices_in(fixture.canvas, right_of_centre), 0);

    watched_ship(&fixture.watched, "aside")->mark = VIEW_MARK_MAIN;
    draw_only(&fixture, hud_draw_goal_marks);
    assert_true(count_vertices_in(fixture.canvas, right_of_centre) > 0);
    hud_fixture_close(&fixture);
}

static bool is_contact(const View *view, const ViewShip *ship)
{
    SensorContact contacts[HUD_MOST_CONTACTS];
    uint32_t count = hud_contacts_gather(view, DVEC3_ZERO, contacts);
    for (uint32_t i = 0; i < count; i++) {
        if (contacts[i].ship == ship) {
            return true;
        }
    }
    return false;
}

static void ships_that_matter_are_marked_behind_any_crowd(void **state)
{
    (void)state;
    Scenario scenario = watched_scenario();
    watched_add(&scenario, "far_enemy", "red", dvec3(0, 0, -4000));
    watched_add(&scenario, "far_friend", "blue", dvec3(0, 0, 4000));
    text_copy(watched_add(&scenario, "warship", "red", dvec3(4000, 0, 0))->class_name, NAME_SIZE,
              "frigate");
    for (int i = 0; i < 2; i++) {
        ScenarioShip *crowd = watched_add(&scenario, i ? "reds" : "blues", i ? "red" : "blue",
                                          dvec3(0, i ? 1000 : -1000, 0));
        crowd->count = 100;
        crowd->scatter = 800;
    }
    Watched watched = watched_start(&scenario);
    View *view = &watched.view;
    ViewShip *enemy = watched_ship(&watched, "far_enemy");
    ViewShip *wingman = watched_ship(&watched, "far_friend");
    assert_true(is_contact(view, watched_ship(&watched, "warship")));

    const ViewShip plain = *enemy;
    const ViewCockpit cockpit = view->cockpit;
    for (int reason = 0; reason < 6; reason++) {
        assert_false(is_contact(view, enemy));
        enemy->mark = reason == 0 ? VIEW_MARK_BONUS : VIEW_MARK_NONE;
        enemy->is_player = reason == 1;
        enemy->target = reason == 2 ? cockpit.ship : NO_SHIP;
        enemy->in_pulse_band = reason == 3;
        view->cockpit.attacker = reason == 4 ? enemy->handle : NO_SHIP;
        view->cockpit.target.ship = reason == 5 ? enemy->handle : NO_SHIP;
        assert_true(is_contact(view, enemy));
        *enemy = plain;
        view->cockpit = cockpit;
    }
    assert_false(is_contact(view, wingman));
    view->report.wingmen[view->report.wingman_count++] = handle_index(wingman->handle);
    assert_true(is_contact(view, wingman));
    watched_stop(&watched);
}

static const RecentEvents *after_event(HudFixture *fixture, Event event)
{
    static RecentEvents memory;
    View *view = &fixture->watched.view;
    view_clear_events(view);
    view_add_events(view, fixture->watched.match, &event, 1);
    hud_memory_start(&memory);
    hud_memory_update(&memory, view, 0);
    return &memory;
}

static void news_of_a_loss_says_whose_it_is(void **state)
{
    (void)state;
    HudFixture fixture = facing(dvec3(0, 0, -500));
    View *view = &fixture.watched.view;
    ShipHandle own = view->cockpit.ship;
    const ViewShip *enemy = watched_ship(&fixture.watched, "enemy");
    view->models[enemy->model].parts[0].system = SYSTEM_THRUSTER;
    text_copy(view->models[enemy->model].parts[0].id, NAME_SIZE, "thruster_left");

    Event theirs = {.type = EVENT_PART_DESTROYED, .ship = enemy->handle, .other = own};
    const Line *feat = &after_event(&fixture, theirs)->feat;
    assert_string_equal(feat->subject.text, "Enemy's");
    assert_string_equal(feat->text, "left thruster knocked out");
    Event ours = {.type = EVENT_PART_DESTROYED, .ship = own, .other = enemy->handle};
    assert_string_equal(after_event(&fixture, ours)->feat.subject.text, "Your");
    Event crash = {.type = EVENT_DESTROYED, .ship = own};
    assert_string_equal(after_event(&fixture, crash)->feed.lines[0].text, "were destroyed");
    hud_fixture_close(&fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(radar_keeps_every_blip_inside_its_block),
        cmocka_unit_test(control_panel_covers_no_gauge_or_arrow),
        cmocka_unit_test(bonus_mark_differs_in_shape_and_hides_no_main_goal),
        cmocka_unit_test(ships_that_matter_are_marked_behind_any_crowd),
        cmocka_unit_test(news_of_a_loss_says_whose_it_is),
    };
    return RUN_TESTS(tests);
}
