// No lesson has a dead end, whatever the pupil does first.
#include "game/campaign.h"
#include "match/mission/mission.h"
#include "tests/app/pupil.h"
#include "tests/support/test.h"
#include "ui/screens/screen_list.h"

enum {
    LESSON_COUNT = 8,
    PATIENCE_TICKS = 300 * TICKS_PER_SECOND // for one step
};

// What the pupil does wrong as each step opens.
typedef void Mischief(Rig *rig, uint32_t step);

static const Match *match_of(const Rig *rig)
{
    return session_match(rig->shell.battle.session);
}

static ObjectiveStatus status_of(const Rig *rig, uint32_t step)
{
    return mission_objective(match_of(rig), step)->status;
}

// A fight with raiders who shoot back may be lost, but it too must end.
static void finish_lesson(Rig *rig, const char *name, Mischief *mischief)
{
    fly(rig, name);
    run_ticks(rig, 2);
    const Scenario *scenario = match_scenario(match_of(rig));
    for (uint32_t step = 0; step < scenario->objective_count; step++) {
        const Objective *objective = &scenario->objectives[step];
        mischief(rig, step);
        uint32_t deadline = match_tick(match_of(rig)) + PATIENCE_TICKS;
        while (status_of(rig, step) < OBJECTIVE_MET &&
               match_outcome(match_of(rig)) == OUTCOME_OPEN &&
               match_tick(match_of(rig)) < deadline) {
            pupil_follow(rig, objective);
            assert_int_equal(rig->flight.view.report.wave, 0);
        }
        if (status_of(rig, step) != OBJECTIVE_MET && objective->kind != OBJECTIVE_ROUT) {
            fail_msg("%s stopped at \"%s\" in tick %u", name, objective->id,
                     match_tick(match_of(rig)));
        }
    }
    assert_int_not_equal(match_outcome(match_of(rig)), OUTCOME_OPEN);
}

static void finish_every_lesson(Rig *rig, Mischief *mischief)
{
    Campaign training = campaign_named(rig->shell.data.content, TRAINING_CAMPAIGN);
    assert_int_equal(training.count, LESSON_COUNT);
    for (int i = 0; i < training.count; i++) {
        finish_lesson(rig, training.chapters[i]->name, mischief);
    }
}

static Ship *own_ship(Rig *rig)
{
    return &world_of(rig)->ships[handle_index(rig->flight.view.cockpit.ship)];
}

static void spend_stores_and_target_anything(Rig *rig, uint32_t step)
{
    (void)step;
    Ship *own = own_ship(rig);
    own->decoys = 0;
    for (uint32_t i = 0; i < world_class_of(world_of(rig), own)->mount_count; i++) {
        world_mounts_of(world_of(rig), own)[i].ammo = 0;
    }
    tap(rig, "key:,");
}

static void pupil_with_no_stores_and_the_wrong_target_finishes(void **state)
{
    finish_every_lesson(*state, spend_stores_and_target_anything);
}

// All but the rocks and the carrier, which a scout cannot hurt.
static void destroy_everyone_else(Rig *rig, uint32_t step)
{
    (void)step;
    World *world = world_of(rig);
    for (Ship *ship = world->ships; ship < world->ships + world->ship_count; ship++) {
        if (ship != own_ship(rig) && ship->status == SHIP_FLYING &&
            world_class_of(world, ship)->role <= ROLE_FREIGHTER) {
            world_retire(world, ship, SHIP_DESTROYED, NO_SHIP);
        }
    }
    world_refresh(world);
    run_ticks(rig, 1);
}

static void pupil_who_destroys_every_drone_and_wingman_too_early_finishes(void **state)
{
    finish_every_lesson(*state, destroy_everyone_else);
}

static void fly_off(Rig *rig, uint32_t step)
{
    if (step == 0) {
        own_ship(rig)->body.position = dvec3(0, 3000, 5000);
        world_refresh(world_of(rig));
        run_ticks(rig, 1);
    }
}

static void pupil_who_flies_to_the_edge_of_the_arena_finishes(void **state)
{
    finish_every_lesson(*state, fly_off);
}

// The drones are at the opposite edge, beyond the sensors.
static void lose_the_drones(Rig *rig, uint32_t step)
{
    if (step == 1) {
        own_ship(rig)->body.position = dvec3(0, 0, 4500);
        ship_called(rig, "drone")->body.position = dvec3(0, 0, -4500);
        world_refresh(world_of(rig));
        run_ticks(rig, 1);
        assert_false(rig->flight.view.ships[2].sensed);
    }
}

static void pupil_who_loses_the_drones_is_shown_the_way(void **state)
{
    finish_lesson(*state, "training_5_pulse", lose_the_drones);
}

static void send_the_wing_home(Rig *rig, uint32_t step)
{
    Flight *flight = &rig->flight;
    if (step == 0) {
        tap(rig, "key:O");
        hud_orders_choose(flight->hud, &flight->view, 1, &flight->controls.input);
        hud_orders_choose(flight->hud, &flight->view, 8, &flight->controls.input);
        run_ticks(rig, 60 * TICKS_PER_SECOND);
        assert_int_equal(ship_called(rig, "scout.1")->status, SHIP_ESCAPED);
    }
}

static void pupil_whose_first_order_is_to_retreat_finishes(void **state)
{
    finish_lesson(*state, "training_6_orders", send_the_wing_home);
}

static void no_lesson_takes_a_step_for_an_idle_pupil(void **state)
{
    Rig *rig = *state;
    assert_true(rig->shell.profile.settings.auto_target);
    Campaign training = campaign_named(rig->shell.data.content, TRAINING_CAMPAIGN);
    for (int i = 0; i < training.count; i++) {
        fly(rig, training.chapters[i]->name);
        run_ticks(rig, 5 * TICKS_PER_SECOND);
        assert_int_equal(status_of(rig, 0), OBJECTIVE_OPEN);
    }
}

static void no_way_of_beating_a_missile_comes_to_a_pupil_who_sits_still(void **state)
{
    Rig *rig = *state;
    fly(rig, "training_7_missiles");
    run_ticks(rig, 2);
    const Scenario *scenario = match_scenario(match_of(rig));
    for (uint32_t step = 0; step < scenario->objective_count; step++) {
        ship_controls_set_throttle(&rig->flight.controls, 0);
        uint32_t start = match_tick(match_of(rig));
        run_ticks(rig, 40 * TICKS_PER_SECOND);
        assert_true(own_ship(rig)->hit_tick > start);
        assert_int_equal(status_of(rig, step), OBJECTIVE_OPEN);
        while (status_of(rig, step) == OBJECTIVE_OPEN) {
            assert_true(match_tick(match_of(rig)) < start + 100 * TICKS_PER_SECOND);
            pupil_follow(rig, &scenario->objectives[step]);
        }
    }
    assert_int_equal(match_outcome(match_of(rig)), OUTCOME_WON);
}

static void a_lesson_opens_in_flight_and_the_first_battle_with_the_controls_card(void **state)
{
    Rig *rig = *state;
    fly(rig, "training_1_flying");
    shell_greet_new_pilot(&rig->shell);
    assert_null(screens_top(&rig->shell.screens));
    fly(rig, "dogfight");
    shell_greet_new_pilot(&rig->shell);
    assert_ptr_equal(screens_top(&rig->shell.screens), &CONTROLS_CARD_SCREEN);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_FLIGHT(no_lesson_takes_a_step_for_an_idle_pupil),
        IN_FLIGHT(no_way_of_beating_a_missile_comes_to_a_pupil_who_sits_still),
        IN_FLIGHT(a_lesson_opens_in_flight_and_the_first_battle_with_the_controls_card),
        IN_FLIGHT(pupil_with_no_stores_and_the_wrong_target_finishes),
        IN_FLIGHT(pupil_who_destroys_every_drone_and_wingman_too_early_finishes),
        IN_FLIGHT(pupil_who_flies_to_the_edge_of_the_arena_finishes),
        IN_FLIGHT(pupil_who_loses_the_drones_is_shown_the_way),
        IN_FLIGHT(pupil_whose_first_order_is_to_retreat_finishes),
    };
    return RUN_TESTS(tests);
}
