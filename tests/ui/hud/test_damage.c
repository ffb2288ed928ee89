// What the HUD shows and says of lost parts, hulks and armour.
#include "core/memory.h"
#include "render/canvas/canvas_batch.h"
#include "tests/support/test.h"
#include "tests/ui/hud/fixture.h"
#include "ui/hud/layout.h"
#include "ui/hud/recent_events.h"
#include "view/targeting.h"

typedef struct Duel {
    HudFixture fixture;
    View *view;
    ViewShip *own;
    ViewShip *enemy; // the target
    uint32_t engine; // a part of their class
    RecentEvents memory;
} Duel;

static int open_duel(void **state)
{
    Scenario scenario = watched_scenario();
    watched_add(&scenario, "enemy", "red", dvec3(0, 0, -500));
    Duel *duel = MEMORY_NEW(MEMORY_TOOLS, Duel, 1);
    duel->fixture = hud_fixture_open(&scenario);
    Watched *watched = &duel->fixture.watched;
    watched->input.target = watched_ship(watched, "enemy")->handle;
    hud_fixture_run(&duel->fixture, 1);
    duel->view = &watched->view;
    duel->own = watched_ship(watched, "me");
    duel->enemy = watched_ship(watched, "enemy");
    ViewPart *parts = duel->view->models[duel->own->model].parts;
    while (parts[duel->engine].system != SYSTEM_ENGINE) {
        duel->engine++;
    }
    text_copy(parts[duel->engine].id, NAME_SIZE, "engine_left");
    hud_memory_start(&duel->memory);
    *state = duel;
    return 0;
}

static int close_duel(void **state)
{
    Duel *duel = *state;
    hud_fixture_close(&duel->fixture);
    memory_free(duel);
    return 0;
}

static void report(Duel *duel, Event event, double seconds_later)
{
    view_clear_events(duel->view);
    view_add_events(duel->view, duel->fixture.watched.match, &event, 1);
    hud_memory_update(&duel->memory, duel->view, seconds_later);
}

static size_t count_vertices(Duel *duel, Rect box)
{
    hud_fixture_draw(&duel->fixture);
    size_t count = 0;
    for (size_t i = 0; i < duel->fixture.canvas->vertex_count; i++) {
        count += rect_contains(box, duel->fixture.canvas->vertices[i].position);
    }
    return count;
}

static void outline_loses_a_part_that_then_cannot_be_targeted(void **state)
{
    Duel *duel = *state;
    Rect picture = hud_layout(1280, 720, 1, false).monitor;
    picture.width /= 2.5F;
    duel->enemy->fractions[duel->engine] = 0;
    size_t dead = count_vertices(duel, picture);
    part_mask_add(&duel->enemy->lost, duel->engine);
    assert_true(count_vertices(duel, picture) < dead);
    uint16_t part = 0;
    do {
        part = targeting_next_part(duel->view, duel->enemy->handle, part, 1);
        assert_int_not_equal(part, duel->engine + 1);
    } while (part != 0);
}

static void radar_shows_hulks_in_range_and_no_small_piece(void **state)
{
    Duel *duel = *state;
    Rect radar = hud_layout(1280, 720, 1, false).radar;
    size_t empty = count_vertices(duel, radar);
    Pose near = {dvec3(200, 0, 0), QUAT_IDENTITY};
    ViewWreck *wreck = MEMORY_APPEND(MEMORY_VIEW, duel->view->wrecks, duel->view->wreck_count);
    *wreck = (ViewWreck){.serial = 1, .previous = near, .current = near};
    assert_int_equal(count_vertices(duel, radar), empty);
    wreck->is_hulk = true;
    assert_true(count_vertices(duel, radar) > empty);
    wreck->previous.position.x = wreck->current.position.x = 50000;
    assert_int_equal(count_vertices(duel, radar), empty);
}

static void news_says_what_came_off_whom_and_how_to_get_it_back(void **state)
{
    Duel *duel = *state;
    const RecentEvents *memory = &duel->memory;
    Event loss = {.type = EVENT_PART_LOST, .ship = duel->enemy->handle, .part = duel->engine};
    part_mask_add(&loss.parts, duel->engine);
    report(duel, loss, 1);
    assert_string_equal(memory->feat.subject.text, "Enemy's");
    assert_string_equal(memory->feat.text, "left engine came off");
    assert_int_equal(memory->advice.counts[ADVICE_LOST_PART], 0);

    loss.ship = duel->own->handle;
    part_mask_add(&loss.parts, duel->engine + 1);
    report(duel, loss, 1);
    assert_string_equal(memory->feat.subject.text, "Your");
    assert_string_equal(memory->feat.text, "left engine and 1 more part came off");
    assert_int_equal(memory->advice.latest, ADVICE_LOST_PART);

    report(duel, (Event){.type = EVENT_PART_RESTORED, .ship = loss.ship, .part = loss.part}, 1);
    assert_string_equal(memory->feat.text, "left engine has been replaced");
}

// Five hits a second, of 20 points each.
static void shoot(Duel *duel, uint32_t part, double stopped, int hits)
{
    Event hit = {.type = EVENT_HIT,
                 .ship = duel->enemy->handle,
                 .other = duel->own->handle,
                 .weapon = duel->view->cockpit.gun,
                 .part = part,
                 .amount = stopped,
                 .part_damage = 20 - stopped};
    for (int i = 0; i < hits; i++) {
        report(duel, hit, 0.2);
    }
}

static void armour_advice_waits_for_several_hits_and_does_not_nag(void **state)
{
    Duel *duel = *state;
    const uint32_t hull = 0;
    const uint32_t *count = &duel->memory.advice.counts[ADVICE_WEAK_POINTS];
    shoot(duel, hull, 5, 20);
    assert_true(duel->memory.struck_armour == 0 && duel->memory.struck_hull > 0);
    for (int i = 0; i < 10; i++) {
        shoot(duel, hull, 19, 1);
        shoot(duel, duel->engine, 5, 1);
    }
    shoot(duel, hull, 19, 3);
    assert_true(duel->memory.target_armour_struck > 0);
    assert_int_equal(*count, 0);
    shoot(duel, hull, 19, 1);
    assert_int_equal(*count, 1);
    shoot(duel, hull, 19, 5 * 55);
    assert_int_equal(*count, 1);
    shoot(duel, hull, 19, 5 * 600);
    assert_int_equal(*count, 2);
}

static void player_who_already_aims_at_an_engine_is_told_to_change_weapon(void **state)
{
    Duel *duel = *state;
    shoot(duel, duel->engine, 19, 4);
    assert_int_equal(duel->memory.advice.latest, ADVICE_HEAVIER_WEAPON);
    assert_int_equal(duel->memory.advice.counts[ADVICE_WEAK_POINTS], 0);
}

static void advice_is_drawn_under_the_warnings_for_a_while(void **state)
{
    Duel *duel = *state;
    Rect place = hud_layout(1280, 720, 1, false).notice;
    place.y += place.height;
    size_t quiet = count_vertices(duel, place);
    Event loss = {.type = EVENT_PART_LOST, .ship = duel->own->handle, .part = duel->engine};
    view_add_events(duel->view, duel->fixture.watched.match, &loss, 1);
    hud_update(duel->fixture.hud, duel->view, 0);
    assert_true(count_vertices(duel, place) > quiet + 100);
    view_clear_events(duel->view);
    hud_update(duel->fixture.hud, duel->view, 10);
    assert_int_equal(count_vertices(duel, place), quiet);
}

#define IN_DUEL(test) cmocka_unit_test_setup_teardown(test, open_duel, close_duel)

static Event hit_on_own(const Duel *duel, Side side, double points)
{
    uint32_t bolt = 0;
    while (duel->view->weapons[bolt].kind != WEAPON_BOLT) {
        bolt++;
    }
    return (Event){.type = EVENT_HIT,
                   .tick = duel->view->tick,
                   .ship = duel->own->handle,
                   .other = duel->enemy->handle,
                   .weapon = bolt,
                   .side = side,
                   .shield_damage = points};
}

static void a_hit_names_the_attacker_the_weapon_the_side_and_the_next_thing_to_do(void **state)
{
    Duel *duel = *state;
    const IncomingFire *fire = &duel->memory.incoming;
    ViewCockpit *cockpit = &duel->view->cockpit;
    Event hit = hit_on_own(duel, SIDE_REAR, 10);
    report(duel, hit, 1);
    char source[VIEW_LINE_SIZE];
    text_format(source, sizeof source, "Enemy: %s", duel->view->weapons[hit.weapon].title);
    assert_string_equal(fire->source, source);
    assert_string_equal(incoming_fire_headline(fire, duel->own), "HIT FROM BEHIND");

    cockpit->hit_side = SIDE_REAR;
    cockpit->attacker = duel->enemy->handle;
    cockpit->target.ship = NO_SHIP;
    assert_int_equal(incoming_fire_remedy(fire, duel->view, duel->own).key, ACTION_SHIELD_LAST_HIT);
    cockpit->input.shield_y = AXIS_FULL;
    assert_int_equal(incoming_fire_remedy(fire, duel->view, duel->own).key, ACTION_TARGET_ATTACKER);
    duel->own->shields[SIDE_REAR] = 0;
    assert_string_equal(incoming_fire_headline(fire, duel->own), "REAR SHIELD DOWN");
    assert_int_equal(incoming_fire_remedy(fire, duel->view, duel->own).key, ACTION_BOOST);
}

static void the_warning_keeps_to_what_hurts_most(void **state)
{
    Duel *duel = *state;
    const IncomingFire *fire = &duel->memory.incoming;
    Event scrape = {.type = EVENT_COLLISION,
                    .tick = duel->view->tick,
                    .ship = duel->own->handle,
                    .other_wreck = 1,
                    .amount = 10};
    report(duel, hit_on_own(duel, SIDE_LEFT, 100), 1);
    report(duel, scrape, 0.1);
    assert_string_equal(incoming_fire_headline(fire, duel->own), "HIT FROM THE LEFT");
    report(duel, scrape, 2);
    assert_string_equal(incoming_fire_headline(fire, duel->own), "COLLISION");
    assert_string_equal(fire->source, "Wreckage");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_DUEL(outline_loses_a_part_that_then_cannot_be_targeted),
        IN_DUEL(radar_shows_hulks_in_range_and_no_small_piece),
        IN_DUEL(news_says_what_came_off_whom_and_how_to_get_it_back),
        IN_DUEL(a_hit_names_the_attacker_the_weapon_the_side_and_the_next_thing_to_do),
        IN_DUEL(the_warning_keeps_to_what_hurts_most),
        IN_DUEL(armour_advice_waits_for_several_hits_and_does_not_nag),
        IN_DUEL(advice_is_drawn_under_the_warnings_for_a_while),
        IN_DUEL(player_who_already_aims_at_an_engine_is_told_to_change_weapon),
    };
    return RUN_TESTS(tests);
}
