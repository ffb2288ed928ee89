// What must hold for the scenarios that the game ships with. test_missions.c flies the campaign.
#include "content/excerpt.h"
#include "match/mission/mission.h"
#include "sim/steering.h"
#include "sim/weapons/pulse.h"
#include "tests/fleet/shipped.h"

enum {
    SECOND = TICKS_PER_SECOND
};

static Match *start(const Content *content, const char *name, uint64_t seed, MatchRules rules)
{
    Error error;
    MatchSetup setup = {content->definitions, content_find_scenario(content, name, &error), seed,
                        rules};
    assert_succeeds(setup.scenario != NULL, &error);
    setup.definitions = excerpt_definitions(content, &setup);
    Match *match = match_create(&setup, &error);
    definitions_release(setup.definitions);
    assert_succeeds(match != NULL, &error);
    return match;
}

static void every_scenario_starts_alone_and_in_co_op_with_nothing_touching(void **state)
{
    const Content *content = *state;
    for (uint32_t i = 0; i < 2 * content->scenario_count; i++) {
        MatchRules rules = i % 2 ? rules_for_hosting(MODE_CO_OP) : (MatchRules){0};
        const char *name = content->scenarios[i / 2].name;
        Match *match = start(content, name, 1, rules);
        for (int tick = 0; tick < SECOND / 2; tick++) {
            match_step(match, &(Frame){0});
            if (match_world(match)->impacts.count > 0 || match_outcome(match) != OUTCOME_OPEN) {
                fail_msg("%s starts with a collision or with its end", name);
            }
        }
        Error error;
        assert_succeeds(match_validate(match, &error), &error);
        match_destroy(match);
    }
}

// Gives the first battery the first enemy's first part, and aims the beam at the middle of it.
static ShipInput captain_input(const Match *match, Deed deed)
{
    const World *world = match_world(match);
    const Ship *own = match_ship_of_seat(match, 0);
    const Ship *enemy = world->ships;
    while (enemy + 1 < world->ships + world->ship_count && !ship_is_enemy(own, enemy)) {
        enemy++;
    }
    DVec3 aim = dvec3_sub(enemy->body.position, own->body.position);
    return (ShipInput){
        .throttle = AXIS_FULL,
        .buttons = BUTTON_BROADSIDE | BUTTON_AIM_BEAM | BUTTON_FIRE,
        .target = world_handle_of(world, enemy),
        .target_part = deed == DEED_BATTERY_PART,
        .battery_order = deed == DEED_BROADSIDE ? BATTERY_AT_WILL : BATTERY_ENGAGE,
        .battery_orders = (uint8_t)match_tick(match),
        .beam_aim = {(int16_t)aim.x, (int16_t)aim.y, (int16_t)aim.z},
    };
}

static ShipInput evader_input(const Match *match, Deed deed)
{
    const World *world = match_world(match);
    const Ship *own = match_ship_of_seat(match, 0);
    double missile = dvec3_length(own->threat);
    ShipInput input = {.decoys = deed == DEED_LURE && missile > 0 ? (uint8_t)match_tick(match)
                                                                  : own->input.decoys};
    input_set_button(&input, BUTTON_PULSE,
                     deed == DEED_PULSE_MISSILE && missile > 0 && missile < 500);
    if (deed == DEED_OUTRUN) {
        DVec3 away = dvec3_sub(own->body.position, world->ships[1].body.position);
        steering_face(own, world_class_of(world, own), dvec3_direction(away, DVEC3_UP), DVEC3_ZERO,
                      &input);
        input.throttle = AXIS_FULL;
        input_set_button(&input, BUTTON_BOOST, missile > 0);
    }
    return input;
}

// Does whatever the first open objective asks, leaving the flying and shooting to the seat's AI.
static Frame pupil_frame(const Match *match)
{
    static const ShipInput deeds[DEED_COUNT] = {
        [DEED_TURN] = {.yaw = AXIS_FULL},
        [DEED_ROLL] = {.roll = AXIS_FULL},
        [DEED_THROTTLE] = {.throttle = AXIS_FULL},
        [DEED_STRAFE] = {.strafe_y = AXIS_FULL},
        [DEED_BOOST] = {.buttons = BUTTON_BOOST},
        [DEED_TARGET_PART] = {.target_part = 1},
        [DEED_SHIELD_FRONT] = {.shield_y = -AXIS_FULL / 2},
        [DEED_SHIELD_REAR] = {.shield_y = AXIS_FULL / 2},
        [DEED_POWER] = {.power = {3, 3, 6}},
        [DEED_REPAIR] = {.repair_priority = SYSTEM_ENGINE},
        [DEED_PULSE] = {.buttons = BUTTON_PULSE},
        [DEED_WING_LAUNCH] = {.wings_out = 1},
    };
    const World *world = match_world(match);
    const Ship *own = match_ship_of_seat(match, 0);
    uint32_t open = 0;
    while (open + 1 < mission_objective_count(match) &&
           mission_objective(match, open)->status != OBJECTIVE_OPEN) {
        open++;
    }
    const Objective *objective = &match_scenario(match)->objectives[open];
    Deed deed = objective->deed;
    if (objective->kind != OBJECTIVE_PERFORM || deed == DEED_TARGET || deed == DEED_LOCK) {
        return (Frame){0};
    }
    if (deed >= DEED_LURE && deed <= DEED_PULSE_MISSILE) {
        return (Frame){.piloted = {true}, .inputs = {evader_input(match, deed)}};
    }
    bool is_captains = deed >= DEED_BROADSIDE && deed <= DEED_BEAM_HIT;
    ShipInput input = is_captains ? captain_input(match, deed) : deeds[deed];
    input.orders = deed == DEED_ORDER ? (uint8_t)match_tick(match) : 0;
    input.launches = deed == DEED_LAUNCH ? (uint8_t)match_tick(match) : 0;
    if (deed == DEED_TAKE_OVER) {
        input.buttons = BUTTON_TAKE_OVER;
        const Ship *next = match_next_ship_for(match, 0);
        input.order_recipient = next ? world_handle_of(world, next) : NO_SHIP;
    } else if (deed == DEED_PULSE_HIT) {
        input.buttons = BUTTON_PULSE;
        for (const Ship *other = world->ships; other < world->ships + world->ship_count; other++) {
            if (ship_is_enemy(own, other) && pulse_part_in_band(world, own, other) != NO_PART) {
                input.buttons = 0;
            }
        }
    }
    return (Frame){.piloted = {true}, .inputs = {input}};
}

static void every_lesson_waits_for_its_pupil_and_can_be_finished(void **state)
{
    const Content *content = *state;
    int lessons = 0;
    for (uint32_t i = 0; i < content->scenario_count; i++) {
        const Scenario *scenario = &content->scenarios[i];
        if (!text_equal(scenario->chapter.campaign, "Training")) {
            continue;
        }
        lessons++;
        Match *match = start(content, scenario->name, 1, (MatchRules){0});
        while (match_tick(match) < 20 * SECOND) {
            match_step(match, &(Frame){.piloted = {true}});
        }
        assert_int_equal(mission_objective(match, 0)->status, OBJECTIVE_OPEN);
        while (match_outcome(match) == OUTCOME_OPEN && match_tick(match) < 300 * SECOND) {
            Frame frame = pupil_frame(match);
            match_step(match, &frame);
            if (match_tick(match) % (10 * SECOND) == 0 || match_outcome(match) != OUTCOME_OPEN) {
                Error error;
                assert_succeeds(match_validate(match, &error), &error);
            }
        }
        for (uint32_t goal = 0; goal < mission_objective_count(match); goal++) {
            if (mission_objective(match, goal)->status != OBJECTIVE_MET) {
                fail_msg("%s stopped at: %s", scenario->name, scenario->objectives[goal].text);
            }
        }
        assert_int_equal(match_outcome(match), OUTCOME_WON);
        assert_int_equal(match_winner(match), match_players_team(match));
        match_destroy(match);
    }
    assert_int_equal(lessons, 8);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FLEET_TEST(every_scenario_starts_alone_and_in_co_op_with_nothing_touching),
        FLEET_TEST(every_lesson_waits_for_its_pupil_and_can_be_finished),
    };
    return RUN_TESTS(tests);
}
