// Carried wings, flown from the shipped carriers and stations.
#include <string.h>

#include "match/flight_deck.h"
#include "match/mission/mission.h"
#include "tests/fleet/shipped.h"

enum {
    SECOND = TICKS_PER_SECOND,
    WING = 3, // craft, in the slots after the carrier's
    FIRST_CRAFT = 1
};

typedef struct Trial {
    Content *content;
    Match *match;
    Frame frame;
    uint32_t counts[EVENT_TYPE_COUNT];
} Trial;

static Content *load_with(const char *scenario)
{
    Bundle bundle = {0};
    bundle_add_folder(&bundle, SOURCE_FOLDER "/data");
    bundle_add_text(&bundle, SOURCE_SCENARIO, "trial", scenario);
    return content_load(&bundle, LOAD_AS_GIVEN);
}

// `more` goes on from the list of ships, which it must close.
static Trial begin(const char *carrier, const char *pilot, const char *craft, const char *more)
{
    char text[2048];
    text_format(text, sizeof text,
                "{'ships': [{'id': 'home', 'class': '%s', 'team': 'blue', 'pilot': '%s'},"
                "{'id': 'wing', 'class': '%s', 'team': 'blue', 'pilot': 'regular', 'count': %d,"
                " 'carrier': 'home'}%s}",
                carrier, pilot, craft, WING, more);
    for (char *quote = strchr(text, '\''); quote; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    Trial trial = {.content = load_with(text)};
    Error error;
    MatchSetup setup = {
        trial.content->definitions, content_find_scenario(trial.content, "trial", &error), 1, {0}};
    trial.match = setup.scenario ? match_create(&setup, &error) : NULL;
    assert_succeeds(trial.match != NULL, &error);
    trial.frame.piloted[0] = text_equal(pilot, PILOT_PLAYER);
    return trial;
}

static void end(Trial *trial)
{
    Error error;
    assert_succeeds(match_validate(trial->match, &error), &error);
    match_destroy(trial->match);
    content_destroy(trial->content);
}

// Stops early once there have been `count` events of the type.
static void run_until(Trial *trial, EventType type, uint32_t count, uint32_t seconds)
{
    for (uint32_t tick = 0; tick < seconds * SECOND && trial->counts[type] < count; tick++) {
        match_step(trial->match, &trial->frame);
        const EventList *events = &match_world(trial->match)->events;
        for (uint32_t i = 0; i < events->count; i++) {
            trial->counts[events->events[i].type]++;
        }
    }
}

static void run(Trial *trial, uint32_t seconds)
{
    run_until(trial, EVENT_SHOT, UINT32_MAX, seconds);
}

static Ship *ship_in(const Trial *trial, uint32_t slot)
{
    return &match_world(trial->match)->ships[slot];
}

static void set_system(const Trial *trial, uint32_t slot, System system, double fraction)
{
    const World *world = match_world(trial->match);
    Ship *ship = ship_in(trial, slot);
    const ShipClass *ship_class = world_class_of(world, ship);
    for (uint32_t part = 0; part < ship_class->part_count; part++) {
        if (ship_class->parts[part].system == system) {
            world_parts_of(world, ship)[part] = (PartState){fraction, .dead_until = 1000 * SECOND};
        }
    }
    ship_tally_parts(ship, ship_class, world_parts_of(world, ship));
}

static void every_hangar_launches_and_recovers_without_a_scrape(void **state)
{
    (void)state;
    static const char *const PAIRS[][2] = {
        {"carrier", "bomber"},        {"carrier", "interceptor"},
        {"station", "heavy_fighter"}, {"raider_carrier", "raider_bomber"},
        {"raider_station", "raider"},
    };
    for (size_t i = 0; i < COUNT_OF(PAIRS); i++) {
        Trial trial = begin(PAIRS[i][0], "player", PAIRS[i][1], "]");
        ShipInput *helm = &trial.frame.inputs[0];
        *helm = (ShipInput){.throttle = AXIS_FULL, .yaw = AXIS_FULL / 2};
        run(&trial, 5);
        assert_int_equal(trial.counts[EVENT_LAUNCHED], 0);
        helm->wings_out = 1;
        run(&trial, 30);
        assert_int_equal(trial.counts[EVENT_LAUNCHED], WING);
        helm->wings_out = 0;
        run_until(&trial, EVENT_LANDED, WING, 120);
        if (trial.counts[EVENT_LANDED] != WING || trial.counts[EVENT_COLLISION] > 0) {
            fail_msg("%s with %s: %u landed, with %u collisions", PAIRS[i][0], PAIRS[i][1],
                     trial.counts[EVENT_LANDED], trial.counts[EVENT_COLLISION]);
        }
        assert_true(flight_deck_holds(trial.match, FIRST_CRAFT));
        assert_int_equal(trial.counts[EVENT_ARRIVED] + trial.counts[EVENT_ESCAPED], 0);
        end(&trial);
    }
}

static void a_craft_appears_at_the_hangar_door(void **state)
{
    (void)state;
    Trial trial = begin("carrier", "player", "scout", "]");
    trial.frame.inputs[0].wings_out = 1;
    run_until(&trial, EVENT_LAUNCHED, 1, 5);
    const ShipClass *carrier = world_class_of(match_world(trial.match), ship_in(&trial, 0));
    DVec3 door = ship_class_part_centre(carrier, ship_class_find_part(carrier, "hangar"));
    assert_true(dvec3_distance(ship_in(&trial, FIRST_CRAFT)->body.position, door) < 30);
    assert_true(ship_in(&trial, FIRST_CRAFT)->body.velocity.z < -50);
    end(&trial);
}

static void a_launch_waits_while_a_ship_is_parked_in_the_bay(void **state)
{
    (void)state;
    Trial trial =
        begin("carrier", "player", "scout",
              ", {'class': 'scout', 'team': 'blue', 'pilot': 'script', 'position': [0, 0, -250],"
              " 'script': [{'at': 10, 'throttle': 1}]}]");
    trial.frame.inputs[0].wings_out = 1;
    run(&trial, 10);
    assert_int_equal(trial.counts[EVENT_LAUNCHED], 0);
    run(&trial, 12);
    assert_int_equal(trial.counts[EVENT_LAUNCHED], WING);
    assert_int_equal(trial.counts[EVENT_COLLISION], 0);
    end(&trial);
}

static void a_hurt_craft_comes_home_is_mended_and_goes_out_again(void **state)
{
    (void)state;
    Trial trial = begin("carrier", "player", "scout", "]");
    trial.frame.inputs[0].wings_out = 1;
    run(&trial, 15);
    set_system(&trial, FIRST_CRAFT, SYSTEM_HULL, 0.3);
    run_until(&trial, EVENT_LANDED, 1, 90);
    assert_true(flight_deck_holds(trial.match, FIRST_CRAFT));
    uint32_t landed = match_tick(trial.match);
    run_until(&trial, EVENT_LAUNCHED, WING + 1, 60);
    double turnaround =
        world_class_of(match_world(trial.match), ship_in(&trial, 0))->hangar.turnaround;
    assert_near((match_tick(trial.match) - landed) * TICK_SECONDS, turnaround + 1, 1.1);
    assert_near(ship_in(&trial, FIRST_CRAFT)->systems[SYSTEM_HULL], 1, 0);
    assert_int_equal(trial.counts[EVENT_LANDED], 1);
    end(&trial);
}

static void a_hangar_that_is_shot_out_neither_launches_nor_recovers(void **state)
{
    (void)state;
    Trial trial = begin("carrier", "player", "scout", "]");
    trial.frame.inputs[0].wings_out = 1;
    run_until(&trial, EVENT_LAUNCHED, 1, 5);
    set_system(&trial, 0, SYSTEM_HANGAR, 0);
    run(&trial, 10);
    trial.frame.inputs[0].wings_out = 0;
    run(&trial, 60);
    assert_int_equal(trial.counts[EVENT_LAUNCHED], 1);
    assert_int_equal(trial.counts[EVENT_LANDED], 0);
    set_system(&trial, 0, SYSTEM_HANGAR, 1);
    run_until(&trial, EVENT_LANDED, 1, 120);
    assert_int_equal(trial.counts[EVENT_LANDED], 1);
    end(&trial);
}

static void an_ai_pilot_launches_when_an_enemy_comes_and_recalls_when_it_is_gone(void **state)
{
    (void)state;
    static const char *const HOMES[] = {"raider_carrier", "station"};
    for (size_t i = 0; i < COUNT_OF(HOMES); i++) {
        Trial trial =
            begin(HOMES[i], "regular", "scout",
                  ", {'id': 'foe', 'class': 'raider', 'team': 'red', 'pilot': 'rookie',"
                  " 'position': [0, 0, -4000]}], 'triggers': [{'time': 10, 'arrive': 'foe'}]");
        run(&trial, 10);
        assert_int_equal(trial.counts[EVENT_LAUNCHED], 0);
        run(&trial, 15);
        assert_int_equal(trial.counts[EVENT_LAUNCHED], WING);
        run_until(&trial, EVENT_LANDED, WING, 400);
        assert_int_not_equal(ship_in(&trial, FIRST_CRAFT + WING)->status, SHIP_FLYING);
        assert_int_equal(trial.counts[EVENT_LANDED], WING);
        end(&trial);
    }
}

static void a_trigger_holds_a_wing_and_then_scrambles_it(void **state)
{
    (void)state;
    Trial trial =
        begin("carrier", "none", "scout", "], 'triggers': [{'time': 8, 'arrive': 'wing'}]");
    run(&trial, 8);
    assert_int_equal(trial.counts[EVENT_LAUNCHED], 0);
    run(&trial, 40);
    assert_int_equal(trial.counts[EVENT_LAUNCHED], WING);
    assert_int_equal(trial.counts[EVENT_ARRIVED] + trial.counts[EVENT_LANDED], 0);
    end(&trial);
}

static void a_wing_counts_for_an_objective_only_while_it_can_come_out(void **state)
{
    (void)state;
    Trial trial =
        begin("carrier", "none", "scout",
              ", {'class': 'scout', 'team': 'red', 'pilot': 'player', 'position': [0, 0, 9000]}],"
              " 'objectives': [{'kind': 'rout', 'ships': 'wing', 'text': 'Rout'}]");
    run(&trial, 1);
    assert_int_equal(match_outcome(trial.match), OUTCOME_OPEN);
    assert_int_equal(mission_objective(trial.match, 0)->needed, WING);
    set_system(&trial, 0, SYSTEM_HANGAR, 0);
    run(&trial, 1);
    assert_int_equal(match_outcome(trial.match), OUTCOME_WON);
    end(&trial);
}

static void a_snapshot_taken_at_any_stage_of_a_sortie_goes_on_alike(void **state)
{
    (void)state;
    Trial trial = begin("carrier", "player", "scout", "]");
    Bytes snapshot = {0};
    Error error;
    for (int second = 0; second < 70; second += 2) {
        trial.frame.inputs[0].wings_out = second < 6 || second > 50;
        Match *copy = match_create(match_setup(trial.match), &error);
        match_snapshot(trial.match, &snapshot);
        assert_succeeds(match_restore(copy, snapshot.data, snapshot.size, &error), &error);
        for (int tick = 0; tick < 2 * SECOND; tick++) {
            match_step(copy, &trial.frame);
        }
        run(&trial, 2);
        assert_succeeds(match_validate_equal(trial.match, copy, &error), &error);
        match_destroy(copy);
    }
    assert_true(trial.counts[EVENT_LANDED] > 0 && trial.counts[EVENT_LAUNCHED] > WING);
    bytes_free(&snapshot);
    end(&trial);
}

static void a_wing_that_cannot_be_carried_is_refused_with_the_cause(void **state)
{
    (void)state;
    static const char *const CASES[][5] = {
        {"carrier", "hom", "scout", "blue", "did you mean \"home\""},
        {"frigate", "home", "scout", "blue", "no part of the system \"hangar\""},
        {"carrier", "home", "scout", "red", "on the team \"blue\""},
        {"carrier", "home", "frigate", "blue", "cannot fly out of the hangar"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        char text[512];
        text_format(
            text, sizeof text,
            "{\"ships\": [{\"id\": \"home\", \"class\": \"%s\", \"team\": \"blue\", \"pilot\": "
            "\"ace\"},"
            "{\"carrier\": \"%s\", \"class\": \"%s\", \"team\": \"%s\", \"pilot\": \"ace\"}]}",
            CASES[i][0], CASES[i][1], CASES[i][2], CASES[i][3]);
        Content *content = load_with(text);
        Error error;
        assert_null(content_find_scenario(content, "trial", &error));
        assert_non_null(strstr(error.message, CASES[i][4]));
        content_destroy(content);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_hangar_launches_and_recovers_without_a_scrape),
        cmocka_unit_test(a_craft_appears_at_the_hangar_door),
        cmocka_unit_test(a_launch_waits_while_a_ship_is_parked_in_the_bay),
        cmocka_unit_test(a_hurt_craft_comes_home_is_mended_and_goes_out_again),
        cmocka_unit_test(a_hangar_that_is_shot_out_neither_launches_nor_recovers),
        cmocka_unit_test(an_ai_pilot_launches_when_an_enemy_comes_and_recalls_when_it_is_gone),
        cmocka_unit_test(a_trigger_holds_a_wing_and_then_scrambles_it),
        cmocka_unit_test(a_wing_counts_for_an_objective_only_while_it_can_come_out),
        cmocka_unit_test(a_snapshot_taken_at_any_stage_of_a_sortie_goes_on_alike),
        cmocka_unit_test(a_wing_that_cannot_be_carried_is_refused_with_the_cause),
    };
    return RUN_TESTS(tests);
}
