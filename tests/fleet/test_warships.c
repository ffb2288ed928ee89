// The shipped warships' batteries, and the helm's broadside.
#include "match/match.h"
#include "sim/broadside.h"
#include "sim/shields.h"
#include "tests/fleet/shipped.h"

enum {
    SECOND = TICKS_PER_SECOND
};

static void a_frigates_siege_guns_make_a_battery_on_each_deck(void **state)
{
    const Catalogue *catalogue = &((Content *)*state)->definitions->catalogue;
    const ShipClass *frigate = &catalogue->classes[catalogue_find_class(catalogue, "frigate")];
    static const struct {
        const char *weapon;
        HullFace face;
    } expected[] = {{"siege_cannon", FACE_TOP},
                    {"siege_cannon", FACE_BOTTOM},
                    {"siege_lance", FACE_ANY},
                    {"flak_battery", FACE_ANY},
                    {"defence_gun", FACE_ANY}};
    assert_int_equal(frigate->battery_count, COUNT_OF(expected));
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        assert_string_equal(catalogue->weapons[frigate->batteries[i].weapon].name,
                            expected[i].weapon);
        assert_int_equal(frigate->batteries[i].face, expected[i].face);
    }
}

// The enemy coasts and holds its fire, and so does the player.
static Match *face_off(const Content *content, const char *class_name, DVec3 enemy, Frame *frame)
{
    Scenario scenario = scenario_default();
    scenario_add_ship(&scenario, "own", class_name, "blue", PILOT_PLAYER);
    scenario_add_ship(&scenario, "enemy", "raider_frigate", "red", PILOT_NONE)->position = enemy;
    Error error;
    Match *match = match_create(&(MatchSetup){content->definitions, &scenario, 1, {0}}, &error);
    assert_succeeds(match != NULL, &error);
    scenario_free(&scenario);
    const World *world = match_world(match);
    *frame = (Frame){.piloted = {true}};
    frame->inputs[0] = (ShipInput){.buttons = BUTTON_BROADSIDE | BUTTON_HOLD_TURRETS,
                                   .target = world_handle_of(world, &world->ships[1])};
    return match;
}

static void run(Match *match, const Frame *frame, int seconds)
{
    for (int tick = 0; tick < seconds * SECOND; tick++) {
        match_step(match, frame);
    }
}

static double share_on_enemy(const Match *match)
{
    const World *world = match_world(match);
    return broadside_share_on(world, &world->ships[0], &world->ships[1]);
}

static DVec3 enemy_bearing(const Match *match)
{
    const Ship *ships = match_world(match)->ships;
    return dvec3_direction(body_to_local(&ships[0].body, ships[1].body.position), DVEC3_ZERO);
}

static void the_helm_brings_the_guns_to_bear_from_any_side_and_keeps_them_there(void **state)
{
    static const char *const CLASSES[] = {"frigate", "raider_frigate"};
    static const DVec3 PLACES[] = {
        {0, 0, -1200}, {0, 0, 1200}, {0, 1200, 0}, {300, -1100, 200}, {0, 0, -2600}};
    for (size_t i = 0; i < COUNT_OF(CLASSES) * COUNT_OF(PLACES); i++) {
        Frame frame;
        Match *match = face_off(*state, CLASSES[i % 2], PLACES[i / 2], &frame);
        frame.inputs[0].throttle = AXIS_FULL;
        run(match, &frame, 70);
        for (int second = 0; second < 30; second++) {
            run(match, &frame, 1);
            if (share_on_enemy(match) < 0.8) {
                fail_msg("%s, place %zu: %g of its fire bears", CLASSES[i % 2], i / 2,
                         share_on_enemy(match));
            }
        }
        match_destroy(match);
    }
}

static void the_helm_rolls_over_to_the_side_that_has_the_shield(void **state)
{
    Frame frame;
    Match *match = face_off(*state, "frigate", dvec3(1000, 0, 0), &frame);
    run(match, &frame, 20);
    assert_int_equal(shields_facing(enemy_bearing(match)), SIDE_RIGHT);
    frame.inputs[0].shield_x = AXIS_FULL;
    run(match, &frame, 30);
    assert_int_equal(shields_facing(enemy_bearing(match)), SIDE_LEFT);
    assert_true(share_on_enemy(match) > 0.8);
    match_destroy(match);
}

static void the_pilots_stick_overrules_the_helm(void **state)
{
    Frame frame;
    Match *match = face_off(*state, "frigate", dvec3(1000, 0, 0), &frame);
    frame.inputs[0].yaw = AXIS_FULL;
    run(match, &frame, 10);
    assert_true(enemy_bearing(match).z < -0.9);
    match_destroy(match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FLEET_TEST(a_frigates_siege_guns_make_a_battery_on_each_deck),
        FLEET_TEST(the_helm_brings_the_guns_to_bear_from_any_side_and_keeps_them_there),
        FLEET_TEST(the_helm_rolls_over_to_the_side_that_has_the_shield),
        FLEET_TEST(the_pilots_stick_overrules_the_helm),
    };
    return RUN_TESTS(tests);
}
