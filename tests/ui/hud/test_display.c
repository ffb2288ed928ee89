#include "render/canvas/canvas_batch.h"
#include "tests/support/test.h"
#include "tests/ui/hud/fixture.h"
#include "ui/hud/elements/elements.h"
#include "ui/hud/formatting.h"
#include "ui/hud/layout.h"
#include "ui/hud/recent_events.h"

static const int SCREENS[][2] = {{1280, 720},  {1920, 1080}, {3840, 2160}, {3440, 1440},
                                 {5120, 1440}, {1024, 768},  {640, 480},   {720, 1280}};
static const float SCALES[] = {0, HUD_SMALLEST_SCALE, HUD_LARGEST_SCALE, 9};

static bool overlap(Rect a, Rect b)
{
    a = rect_inset(a, 0.01F);
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

static void assert_blocks_are_apart(const HudLayout *layout)
{
    const size_t under_panel = 3;
    const Rect blocks[] = {layout->feed,   layout->weapons, layout->status, layout->wing,
                           layout->radio,  layout->monitor, layout->tally,  layout->warnings,
                           layout->notice, layout->radar};
    for (size_t i = 0; i < COUNT_OF(blocks); i++) {
        Rect block = blocks[i];
        assert_true(block.height > 0 && rect_contains(layout->screen, vec2_at(block.x, block.y)));
        assert_true(
            rect_contains(layout->screen, vec2_at(block.x + block.width, block.y + block.height)));
        assert_true(i < under_panel || !overlap(block, layout->panel));
        for (size_t j = 0; j < i; j++) {
            assert_false(overlap(block, blocks[j]));
        }
    }
}

static void blocks_are_on_screen_and_apart_at_every_size(void **state)
{
    (void)state;
    const ViewCockpit most_armed = {.group_count = VIEW_MAX_WEAPON_GROUPS,
                                    .unlisted_groups = 1,
                                    .decoy_capacity = 1,
                                    .pulse.fitted = true};
    for (size_t i = 0; i < COUNT_OF(SCREENS); i++) {
        for (size_t j = 0; j < COUNT_OF(SCALES); j++) {
            for (int panel = 0; panel < 2; panel++) {
                HudLayout layout =
                    hud_layout((float)SCREENS[i][0], (float)SCREENS[i][1], SCALES[j], panel);
                hud_layout_fit_weapons(&layout, hud_weapons_height(&most_armed));
                assert_blocks_are_apart(&layout);
            }
        }
    }
}

// The summed opacity of the vertices within a box, as a measure of how much is drawn there.
static double ink_in(const HudFixture *fixture, Rect box)
{
    double ink = 0;
    for (size_t i = 0; i < fixture->canvas->vertex_count; i++) {
        const CanvasVertex *vertex = &fixture->canvas->vertices[i];
        ink += rect_contains(box, vertex->position) ? (double)vertex->colour.alpha : 0;
    }
    return ink;
}

static HudFixture facing(DVec3 enemy_position)
{
    Scenario scenario = watched_scenario();
    watched_add(&scenario, "enemy", "red", enemy_position);
    return hud_fixture_open(&scenario);
}

static void arrow_points_the_way_to_a_target_out_of_sight(void **state)
{
    (void)state;
    HudFixture fixture = facing(dvec3(-500, 0, 100));
    fixture.watched.input.target = watched_ship(&fixture.watched, "enemy")->handle;
    hud_fixture_run(&fixture, 1);
    hud_fixture_draw(&fixture);
    assert_true(ink_in(&fixture, (Rect){380, 340, 60, 40}) > 0);
    assert_near(ink_in(&fixture, (Rect){840, 340, 60, 40}), 0, 0);
    hud_fixture_close(&fixture);
}

// The mean height of what the enemy adds to the radar.
static double blip_height(DVec3 position)
{
    HudFixture fixture = facing(position);
    Rect radar = hud_layout(1280, 720, 1, false).radar;
    hud_fixture_draw(&fixture);
    double sum = 0;
    double count = 0;
    for (size_t i = 0; i < fixture.canvas->vertex_count; i++) {
        const CanvasVertex *vertex = &fixture.canvas->vertices[i];
        if (rect_contains(radar, vertex->position) &&
            vertex->colour.red > 2 * vertex->colour.blue) {
            sum += (double)(rect_centre(radar).y - vertex->position.y);
            count++;
        }
    }
    hud_fixture_close(&fixture);
    assert_true(count > 0);
    return sum / count;
}

static void radar_shows_height(void **state)
{
    (void)state;
    assert_near(blip_height(dvec3(600, 0, 0)), 0, 1);
    assert_true(blip_height(dvec3(600, 500, 0)) > 8);
    assert_true(blip_height(dvec3(600, -500, 0)) < -8);
}

static void crowd_of_friends_does_not_hide_a_far_enemy(void **state)
{
    (void)state;
    Scenario scenario = watched_scenario();
    watched_add(&scenario, "enemy", "red", dvec3(-2000, 1000, -4000));
    ScenarioShip *crowd = watched_add(&scenario, "crowd", "blue", dvec3(0, 0, 1000));
    crowd->count = 200;
    crowd->scatter = 800;
    HudFixture fixture = hud_fixture_open(&scenario);
    const Rect mark = {313, 180, 30, 30}; // where a 60 degree view puts the enemy
    hud_fixture_draw(&fixture);
    assert_true(ink_in(&fixture, mark) > 0);
    watched_ship(&fixture.watched, "enemy")->sensed = false;
    hud_fixture_draw(&fixture);
    assert_near(ink_in(&fixture, mark), 0, 0);
    hud_fixture_close(&fixture);
}

static void dead_sensor_blanks_the_radar(void **state)
{
    (void)state;
    HudFixture fixture = facing(dvec3(900, 0, 0));
    Rect radar = hud_layout(1280, 720, 1, false).radar;
    Rect blip = {radar.x + radar.width * 0.85F, rect_centre(radar).y - 6, radar.width * 0.1F, 12};
    hud_fixture_draw(&fixture);
    assert_true(ink_in(&fixture, blip) > 0);
    fixture.watched.view.cockpit.sensor_range = 0;
    hud_fixture_draw(&fixture);
    assert_near(ink_in(&fixture, blip), 0, 0);
    hud_fixture_close(&fixture);
}

static double flash_on_the_left(bool reduced_flashing, double seconds_later)
{
    HudFixture fixture = facing(dvec3(0, 0, 3000));
    View *view = &fixture.watched.view;
    fixture.frame.options.reduced_flashing = reduced_flashing;
    hud_fixture_draw(&fixture);
    Rect square = rect_inset(hud_shield_square(fixture.hud), -0.1F);
    Rect left_edge = {square.x, square.y, 1, square.height};
    Rect right_edge = {square.x + square.width - 1, square.y, 1, square.height};
    double left = ink_in(&fixture, left_edge);
    double right = ink_in(&fixture, right_edge);
    Event hit = {.type = EVENT_HIT,
                 .tick = view->tick - 1,
                 .ship = view->cockpit.ship,
                 .side = SIDE_LEFT,
                 .shield_damage = 9,
                 .direction = DVEC3_RIGHT};
    view_add_events(view, fixture.watched.match, &hit, 1);
    hud_update(fixture.hud, view, 0);
    view_clear_events(view);
    hud_update(fixture.hud, view, seconds_later);
    hud_fixture_draw(&fixture);
    assert_near(ink_in(&fixture, right_edge), right, 1e-6);
    double flash = ink_in(&fixture, left_edge) - left;
    hud_fixture_close(&fixture);
    return flash;
}

static void side_hit_flashes_and_reduced_flashing_softens_it(void **state)
{
    (void)state;
    double full = flash_on_the_left(false, 0);
    assert_true(full > 1);
    assert_between(flash_on_the_left(true, 0), 0.1, full / 2);
    assert_near(flash_on_the_left(false, 1), 0, 1e-6);
}

static void feed_names_the_killer_and_forgets_at_a_restart(void **state)
{
    (void)state;
    HudFixture fixture = facing(dvec3(0, 0, -500));
    View *view = &fixture.watched.view;
    Event kill = {.type = EVENT_DESTROYED,
                  .ship = watched_ship(&fixture.watched, "enemy")->handle,
                  .other = view->cockpit.ship};
    view_add_events(view, fixture.watched.match, &kill, 1);
    static RecentEvents memory;
    hud_memory_start(&memory);
    hud_memory_update(&memory, view, 0);
    assert_string_equal(memory.feed.lines[0].subject.text, "You");
    assert_string_equal(memory.feed.lines[0].object.text, "Enemy");
    assert_int_equal(memory.feed.lines[0].object.allegiance, ALLEGIANCE_HOSTILE);

    view_restart(view);
    hud_memory_update(&memory, view, 0);
    assert_string_equal(memory.feed.lines[0].text, "");
    hud_fixture_close(&fixture);
}

static void way_to_a_goal_out_of_sight_is_shown(void **state)
{
    (void)state;
    const Rect right_of_centre = {900, 340, 80, 40};
    HudFixture fixture = facing(dvec3(0, 0, -3000));
    ViewReport *report = &fixture.watched.view.report;
    report->goals[0] = (ViewGoal){.place = {2000, 0, 0}};
    report->goal_count = 1;
    hud_fixture_draw(&fixture);
    assert_near(ink_in(&fixture, right_of_centre), 0, 0);
    report->goals[0].place_radius = 100;
    hud_fixture_draw(&fixture);
    assert_true(ink_in(&fixture, right_of_centre) > 0);
    hud_fixture_close(&fixture);
}

static void mission_news_outlasts_chatter(void **state)
{
    (void)state;
    HudFixture fixture = facing(dvec3(0, 0, -500));
    View view = fixture.watched.view;
    ViewEvent events[3 + HUD_LINES] = {
        {.event.type = EVENT_MESSAGE, .text = "Hold {fire}", .speaker = "Instructor"},
        {.event.type = EVENT_OBJECTIVE, .text = "Steer", .goal_state = VIEW_GOAL_FAILED},
        {.event.type = EVENT_OBJECTIVE, .text = "Roll"},
    };
    for (int i = 0; i < HUD_LINES; i++) {
        events[3 + i].event =
            (Event){.type = EVENT_RADIO, .ship = watched_ship(&fixture.watched, "enemy")->handle};
        text_format(events[3 + i].text, VIEW_LINE_SIZE, "Taunt %d", i);
    }
    view.events = events;
    view.event_count = COUNT_OF(events);
    static RecentEvents memory;
    hud_memory_start(&memory);
    hud_memory_update(&memory, &view, 0);
    assert_string_equal(memory.radio.lines[HUD_LINES - 1].text, "Taunt 0");
    assert_string_equal(memory.story.lines[0].subject.text, "Instructor");
    assert_string_equal(memory.notice.text, "Objective failed");
    assert_string_equal(memory.new_goal.text, "Roll");
    hud_fixture_close(&fixture);
}

static void numbers_never_round_away_life_or_damage(void **state)
{
    (void)state;
    assert_int_equal(hud_percent(0), 0);
    assert_int_equal(hud_percent(0.0001F), 1);
    assert_int_equal(hud_percent(0.9999F), 99);
    assert_int_equal(hud_percent(1), 100);
    char text[HUD_NUMBER_SIZE];
    hud_format_range(text, 999.7);
    assert_string_equal(text, "1.0 km");
}

static void mirrored_part_is_titled_with_its_side_first(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"booster_left", "Left booster"},
        {"deck_turret_right.2", "Right deck turret 2"},
        {"port_engine", "Port engine"},
        {"cargo_leftovers", "Cargo leftovers"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        ViewPart part = {0};
        text_copy(part.id, sizeof part.id, cases[i][0]);
        char title[VIEW_NAME_SIZE];
        hud_part_title(title, &part);
        assert_string_equal(title, cases[i][1]);
    }
}

static void whole_battle_draws_only_finite_points_on_the_screen(void **state)
{
    (void)state;
    Scenario scenario = golden_scenario();
    HudFixture fixture = hud_fixture_open(&scenario);
    for (uint32_t round = 0; round < 96; round++) {
        fixture.watched.input = golden_frame(round * 10).inputs[0];
        fixture.watched.input.target =
            fixture.watched.view.ships[round % fixture.watched.view.ship_count].handle;
        hud_fixture_run(&fixture, 10);
        fixture.width = SCREENS[round % COUNT_OF(SCREENS)][0];
        fixture.height = SCREENS[round % COUNT_OF(SCREENS)][1];
        fixture.frame = (HudFrame){.debug = round % 3 == 0,
                                   .panel_open = round % 5 == 0,
                                   .steering = round % 3,
                                   .options.palette = round % PALETTE_COUNT};
        hud_fixture_draw(&fixture);
        assert_true(fixture.canvas->vertex_count > 0);
        Rect screen = rect_inset((Rect){0, 0, (float)fixture.width, (float)fixture.height}, -1);
        for (size_t i = 0; i < fixture.canvas->vertex_count; i++) {
            const CanvasVertex *vertex = &fixture.canvas->vertices[i];
            assert_true(rect_contains(screen, vertex->position) && vertex->colour.alpha <= 1.001F);
        }
    }
    hud_fixture_close(&fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(blocks_are_on_screen_and_apart_at_every_size),
        cmocka_unit_test(arrow_points_the_way_to_a_target_out_of_sight),
        cmocka_unit_test(radar_shows_height),
        cmocka_unit_test(way_to_a_goal_out_of_sight_is_shown),
        cmocka_unit_test(mission_news_outlasts_chatter),
        cmocka_unit_test(crowd_of_friends_does_not_hide_a_far_enemy),
        cmocka_unit_test(dead_sensor_blanks_the_radar),
        cmocka_unit_test(side_hit_flashes_and_reduced_flashing_softens_it),
        cmocka_unit_test(feed_names_the_killer_and_forgets_at_a_restart),
        cmocka_unit_test(numbers_never_round_away_life_or_damage),
        cmocka_unit_test(mirrored_part_is_titled_with_its_side_first),
        cmocka_unit_test(whole_battle_draws_only_finite_points_on_the_screen),
    };
    return RUN_TESTS(tests);
}
