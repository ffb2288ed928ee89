// What the player is shown of shipped ships and battles: targets, weapons, names and endings.
#include <string.h>

#include "tests/app/rig.h"
#include "tests/support/test.h"

static void retire(Rig *rig, const char *id, ShipStatus status)
{
    world_retire(world_of(rig), ship_called(rig, id), status, NO_SHIP);
    world_refresh(world_of(rig));
    run_ticks(rig, 2);
}

static ShipHandle aim_at(Rig *rig, const char *id)
{
    rig->flight.controls.input.target = world_handle_of(world_of(rig), ship_called(rig, id));
    run_ticks(rig, 1);
    return rig->flight.controls.input.target;
}

static void target_moves_on_at_a_surrender_and_can_be_chosen_again(void **state)
{
    Rig *rig = *state;
    const View *view = &rig->flight.view;
    fly(rig, "dogfight");
    ShipHandle prize = aim_at(rig, "raider.2");
    retire(rig, "raider.2", SHIP_SURRENDERED);
    ShipHandle first = ship_of(rig)->input.target;
    assert_true(view_ship_is_enemy(view, view_find_ship(view, first)));

    // Three wingmen, four raiders and a freighter.
    uint32_t times_chosen = 0;
    for (int press = 1; press <= 8; press++) {
        tap(rig, "key:T");
        run_ticks(rig, 3);
        times_chosen += view->cockpit.target.ship == prize;
        assert_int_equal(view->cockpit.target.ship == first, press == 8);
    }
    assert_int_equal(times_chosen, 1);
}

static uint32_t part_called(Rig *rig, const char *ship, const char *id)
{
    const ShipClass *ship_class = world_class_of(world_of(rig), ship_called(rig, ship));
    for (uint32_t i = 0; i < ship_class->part_count; i++) {
        if (text_equal(ship_class->parts[i].id, id)) {
            return i;
        }
    }
    fail_msg("%s has no %s", ship, id);
    return NO_PART;
}

// Returns the part that is targeted next.
static uint32_t knock_out(Rig *rig, const char *id, uint32_t part)
{
    Ship *ship = ship_called(rig, id);
    rig->flight.controls.input.target_part = (uint16_t)(part + 1);
    PartState *parts = world_parts_of(world_of(rig), ship);
    parts[part].fraction = 0;
    ship_tally_parts(ship, world_class_of(world_of(rig), ship), parts);
    run_ticks(rig, 1);
    return rig->flight.view.cockpit.target.part;
}

static void dead_part_gives_way_to_its_twin_and_then_to_the_whole_ship(void **state)
{
    Rig *rig = *state;
    fly(rig, "dogfight");
    ShipHandle freighter = aim_at(rig, "freighter");
    uint32_t right = part_called(rig, "freighter", "thruster_right");
    assert_int_equal(knock_out(rig, "freighter", part_called(rig, "freighter", "thruster_left")),
                     right);
    assert_int_equal(knock_out(rig, "freighter", right), NO_PART);
    assert_int_equal(rig->flight.view.cockpit.target.ship, freighter);
}

static void next_part_is_one_that_can_be_seen(void **state)
{
    Rig *rig = *state;
    for (int side = -1; side <= 1; side += 2) {
        fly(rig, "dogfight");
        aim_at(rig, "freighter");
        const Body *freighter = &ship_called(rig, "freighter")->body;
        ship_called(rig, "lead")->body.position = dvec3_add(
            freighter->position, quat_rotate(freighter->orientation, dvec3(side * 300, 0, 100)));
        world_refresh(world_of(rig));
        assert_int_equal(
            knock_out(rig, "freighter", part_called(rig, "freighter", "engine")),
            part_called(rig, "freighter", side < 0 ? "booster_left" : "booster_right"));
    }
}

static void ship_to_disable_has_its_parts_counted_and_targeted_in_turn(void **state)
{
    Rig *rig = *state;
    const ViewGoal *goal = &rig->flight.view.report.goals[2];
    fly(rig, "training_4_parts");
    run_ticks(rig, 2);
    after_tap(rig, "key:5");
    tap(rig, "key:N");
    run_ticks(rig, 3);
    assert_string_equal(goal->progress, "0 of 3");
    uint32_t part = knock_out(rig, "hulk", part_called(rig, "hulk", "bridge"));
    part = knock_out(rig, "hulk", part);
    assert_string_equal(goal->progress, "1 of 3");
    part = knock_out(rig, "hulk", part);
    assert_string_equal(goal->progress, "2 of 3");
    knock_out(rig, "hulk", part);
    assert_int_equal(rig->flight.view.report.outcome, VIEW_VICTORY);
}

static void assert_every_mount_is_listed(const View *view)
{
    const ViewModel *model = view_model_of(view, view_own_ship(view));
    uint32_t listed = 0;
    for (uint32_t i = 0; i < view->cockpit.group_count; i++) {
        const ViewWeaponGroup *group = &view->cockpit.groups[i];
        uint32_t parts = 0;
        for (uint32_t part = 0; part < model->part_count; part++) {
            parts += model->parts[part].weapon == group->weapon &&
                     model->parts[part].system == group->system;
        }
        assert_int_equal(group->mounts, parts);
        listed += parts;
    }
    assert_int_equal(listed, model->system_parts[SYSTEM_GUN] +
                                 model->system_parts[SYSTEM_LAUNCHER] +
                                 model->system_parts[SYSTEM_TURRET]);
}

static void every_kind_of_weapon_is_listed(void **state)
{
    Rig *rig = *state;
    static const char *const HEAVY_FIGHTER_BOMBER_AND_FRIGATE[] = {"convoy", "strike",
                                                                   "campaign_09_line_of_battle"};
    for (size_t i = 0; i < COUNT_OF(HEAVY_FIGHTER_BOMBER_AND_FRIGATE); i++) {
        fly(rig, HEAVY_FIGHTER_BOMBER_AND_FRIGATE[i]);
        run_ticks(rig, 1);
        assert_true(rig->flight.view.cockpit.group_count >= 3);
        assert_every_mount_is_listed(&rig->flight.view);
    }
}

static void assert_name_reads_well(const View *view, uint32_t slot)
{
    static const char *const ORDINALS[] = {"First ", "Second ", "Third ", "Fourth ", "Fifth "};
    const char *name = view->ships[slot].name;
    for (size_t i = 0; i < COUNT_OF(ORDINALS); i++) {
        if (strstr(name, ORDINALS[i]) && strpbrk(name, "0123456789")) {
            fail_msg("%s has a ship called %s", view->report.title, name);
        }
    }
    for (uint32_t other = 0; other < slot; other++) {
        assert_string_not_equal(name, view->ships[other].name);
    }
}

static void shipped_ships_have_distinct_names_with_one_number(void **state)
{
    Rig *rig = *state;
    const Content *content = rig->shell.data.content;
    for (uint32_t i = 0; i < content->scenario_count; i++) {
        fly(rig, content->scenarios[i].name);
        for (uint32_t slot = 0; slot < rig->flight.view.ship_count; slot++) {
            assert_name_reads_well(&rig->flight.view, slot);
        }
    }
    fly(rig, "armada");
    uint32_t slot = world_index_of(world_of(rig), ship_called(rig, "lance_b.12"));
    assert_string_equal(rig->flight.view.ships[slot].name, "Lance B12");
}

static void assert_ends(const Rig *rig, ViewOutcome outcome, const char *verdict)
{
    assert_int_equal(rig->flight.view.report.outcome, outcome);
    assert_string_equal(rig->flight.view.report.verdict, verdict);
    assert_near(rig->flight.view.report.take_over_in, 0, 0);
}

static void retire_team(Rig *rig, uint16_t team, ShipStatus status)
{
    World *world = world_of(rig);
    for (Ship *ship = world->ships; ship < world->ships + world->ship_count; ship++) {
        if (ship->team == team && ship->status == SHIP_FLYING &&
            world_class_of(world, ship)->role == ROLE_FIGHTER) {
            world_retire(world, ship, status, NO_SHIP);
        }
    }
    world_refresh(world);
    run_ticks(rig, 2);
}

static void verdict_says_what_happened(void **state)
{
    Rig *rig = *state;
    fly(rig, "dogfight");
    retire_team(rig, ship_of(rig)->team, SHIP_ESCAPED);
    assert_ends(rig, VIEW_DEFEAT, "Your whole side jumped out.");

    fly(rig, "dogfight");
    assert_ends(rig, VIEW_UNDECIDED, "");
    retire(rig, "scout.1", SHIP_DESTROYED);
    retire_team(rig, ship_of(rig)->team, SHIP_ESCAPED);
    assert_ends(rig, VIEW_DEFEAT, "What was left of your side jumped out.");

    fly(rig, "dogfight");
    retire_team(rig, ship_called(rig, "raider.1")->team, SHIP_ESCAPED);
    retire(rig, "lead", SHIP_DESTROYED);
    assert_ends(rig, VIEW_VICTORY, "The surviving hostiles have fled.");

    fly(rig, "training_1_flying");
    retire(rig, "lead", SHIP_ESCAPED);
    assert_int_equal(match_outcome(session_match(rig->shell.battle.session)), OUTCOME_LOST);
    assert_ends(rig, VIEW_DEFEAT, "You jumped out before the mission was done.");

    fly(rig, "trial_1");
    retire(rig, "hulk", SHIP_ESCAPED);
    assert_ends(rig, VIEW_DEFEAT, "A main objective failed.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_FLIGHT(target_moves_on_at_a_surrender_and_can_be_chosen_again),
        IN_FLIGHT(dead_part_gives_way_to_its_twin_and_then_to_the_whole_ship),
        IN_FLIGHT(next_part_is_one_that_can_be_seen),
        IN_FLIGHT(ship_to_disable_has_its_parts_counted_and_targeted_in_turn),
        IN_FLIGHT(every_kind_of_weapon_is_listed),
        IN_FLIGHT(shipped_ships_have_distinct_names_with_one_number),
        IN_FLIGHT(verdict_says_what_happened),
    };
    return RUN_TESTS(tests);
}
