// Commanding a carrier with the standard keys, the mouse and a gamepad.
#include "match/mission/mission.h"
#include "tests/app/rig.h"
#include "tests/support/test.h"

enum {
    SECOND = TICKS_PER_SECOND
};

static const ViewWarship *take_command(Rig *rig)
{
    fly(rig, "carrier_duel");
    run_ticks(rig, 2);
    tap(rig, "key:H");
    run_ticks(rig, 2);
    return &rig->flight.view.warship;
}

static void press(Rig *rig, const char *spelling)
{
    tap(rig, spelling);
    run_ticks(rig, 2);
}

// Brings the Behemoth within reach, on the right beam, with no shields.
static const ViewShip *lay_enemy_alongside(Rig *rig)
{
    Ship *enemy = ship_called(rig, "behemoth");
    enemy->body.position = dvec3_add(ship_of(rig)->body.position, dvec3(1300, 0, 0));
    world_refresh(world_of(rig));
    run_ticks(rig, 2);
    return &rig->flight.view.ships[world_index_of(world_of(rig), enemy)];
}

static void a_battery_is_chosen_given_a_part_freed_and_held(void **state)
{
    static const char *const CONTROLS[][2] = {{"mouse:wheel_down", "mouse:right"},
                                              {"key:'", "key:;"}};
    Rig *rig = *state;
    for (size_t i = 0; i < COUNT_OF(CONTROLS); i++) {
        const ViewWarship *warship = take_command(rig);
        const ViewBattery *second = &warship->batteries[1];
        press(rig, CONTROLS[i][0]);
        press(rig, "key:N");
        press(rig, CONTROLS[i][1]);
        assert_false(warship->batteries[0].ordered);
        assert_int_equal(second->state, VIEW_BATTERY_OUT_OF_RANGE);
        assert_int_equal(second->part, rig->flight.view.cockpit.target.part);
        assert_int_not_equal(second->part, NO_PART);
        press(rig, "key:/");
        assert_int_equal(second->state, VIEW_BATTERY_IDLE);
        press(rig, "key:/");
        assert_int_equal(second->state, VIEW_BATTERY_HOLDING);
    }
}

static void the_arcs_shown_are_those_of_the_chosen_battery(void **state)
{
    const int abeam = VIEW_ARC_RINGS / 2;
    const int high = VIEW_ARC_SECTORS / 12; // 30 degrees above the right beam
    const int low = VIEW_ARC_SECTORS - 1 - high;
    const ViewArcs *arcs = &take_command(*state)->arcs;
    assert_true(arcs->turrets[abeam][high] == 3 && arcs->turrets[abeam][low] == 0);
    press(*state, "key:'");
    assert_true(arcs->turrets[abeam][high] == 0 && arcs->turrets[abeam][low] == 3);
}

static void each_press_launches_one_more_wing_and_a_recall_turns_one_back(void **state)
{
    Rig *rig = *state;
    const ViewDeckWing *wings = take_command(rig)->wings;
    press(rig, "key:X");
    press(rig, "pad:b");
    run_ticks(rig, 20 * SECOND);
    assert_int_equal(wings[0].flying + wings[1].flying, wings[0].size + wings[1].size);
    assert_int_equal(wings[2].ready, wings[2].size);
    action_state_press(&rig->flight.actions, ACTION_WING_RECALL); // as the quick menu does
    flight_take_presses(&rig->flight);
    run_ticks(rig, SECOND);
    assert_int_equal(wings[0].returning, 0);
    assert_int_equal(wings[1].returning, wings[1].size);
}

static void the_sight_stays_on_its_spot_and_the_mouse_moves_it_and_not_the_ship(void **state)
{
    Rig *rig = *state;
    take_command(rig);
    const ViewShip *enemy = lay_enemy_alongside(rig);
    press(rig, "key:Left Shift");
    const Gunsight *sight = &rig->flight.controls.sight;
    const Camera *camera = &rig->flight.director.rig.camera;
    run_ticks(rig, 10 * SECOND);
    assert_int_equal(gunsight_hit(sight, &rig->flight.view, camera->position).ship, enemy->handle);
    flight_move_mouse(&rig->flight, 0, -1500);
    run_ticks(rig, SECOND);
    assert_int_equal(gunsight_hit(sight, &rig->flight.view, camera->position).ship, NO_SHIP);
    assert_int_equal(ship_of(rig)->input.pitch, 0);
}

static void a_pad_aims_the_beam_and_burns_the_enemy(void **state)
{
    Rig *rig = *state;
    const ViewWarship *warship = take_command(rig);
    const ViewShip *enemy = lay_enemy_alongside(rig);
    press(rig, "pad:+lefttrigger");
    run_ticks(rig, 12 * SECOND);
    assert_int_equal(warship->beams.charge.phase, VIEW_CHARGE_FULL);
    move(rig, "pad:+righttrigger", 1);
    run_ticks(rig, 2);
    assert_int_equal(warship->beams.charge.phase, VIEW_CHARGE_BURNING);
    const int16_t *aim = ship_of(rig)->input.beam_aim;
    DVec3 point = dvec3_add(ship_of(rig)->body.position, dvec3(aim[0], aim[1], aim[2]));
    assert_true(dvec3_distance(point, enemy->current.position) <
                (double)view_model_of(&rig->flight.view, enemy)->radius);
    DVec3 before = rig->flight.controls.sight.direction;
    move(rig, "pad:rightx", 1);
    run_ticks(rig, SECOND / 2);
    assert_true(dvec3_angle(before, rig->flight.controls.sight.direction) > 0.1);
    assert_int_equal(ship_of(rig)->input.yaw, 0);
}

// The player only picks the nearest enemy's parts in turn, and holds the trigger.
static void the_beam_earns_the_medal_of_line_of_battle(void **state)
{
    Rig *rig = *state;
    fly(rig, "campaign_09_line_of_battle");
    run_ticks(rig, 2);
    const Match *match = session_match(rig->shell.battle.session);
    const ObjectiveState *medal =
        mission_objective(match, scenario_find_step(match_scenario(match), "cut"));
    const View *view = &rig->flight.view;
    press(rig, "key:Left Ctrl");
    press(rig, "key:Left Shift");
    move(rig, "key:W", 1);
    move(rig, "key:Space", 1);
    while (medal->status == OBJECTIVE_OPEN && match_outcome(match) == OUTCOME_OPEN) {
        const ViewShip *target = view_find_present(view, view->cockpit.target.ship);
        if (!target || !view_ship_is_enemy(view, target) ||
            view_model_of(view, target)->role != ROLE_CAPITAL) {
            tap(rig, "key:T");
        } else if (view->cockpit.target.part == NO_PART ||
                   target->fractions[view->cockpit.target.part] == 0 ||
                   gunsight_hit(&rig->flight.controls.sight, view,
                                rig->flight.director.rig.camera.position)
                           .part != view->cockpit.target.part) {
            tap(rig, "key:N");
        }
        run_ticks(rig, SECOND / 4);
    }
    assert_int_equal(medal->status, OBJECTIVE_MET);
}

static void a_fighters_keys_do_nothing_of_a_warships(void **state)
{
    Rig *rig = *state;
    fly(rig, "strike"); // in a bomber, which has a turret
    run_ticks(rig, 2);
    static const char *const SHARED[] = {"key:Left Shift", "key:Left Ctrl", "key:X", "key:/",
                                         "key:;"};
    for (size_t i = 0; i < COUNT_OF(SHARED); i++) {
        ShipInput input = after_tap(rig, SHARED[i]);
        assert_false(input_holds(&input, BUTTON_AIM_BEAM | BUTTON_BROADSIDE));
        assert_int_equal(input.wings_out + input.batteries_held + input.battery_orders, 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_FLIGHT(a_battery_is_chosen_given_a_part_freed_and_held),
        IN_FLIGHT(the_arcs_shown_are_those_of_the_chosen_battery),
        IN_FLIGHT(each_press_launches_one_more_wing_and_a_recall_turns_one_back),
        IN_FLIGHT(the_sight_stays_on_its_spot_and_the_mouse_moves_it_and_not_the_ship),
        IN_FLIGHT(a_pad_aims_the_beam_and_burns_the_enemy),
        IN_FLIGHT(the_beam_earns_the_medal_of_line_of_battle),
        IN_FLIGHT(a_fighters_keys_do_nothing_of_a_warships),
    };
    return RUN_TESTS(tests);
}
