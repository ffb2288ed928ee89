// Aim help and automatic shields, through the real controls.
#include "sim/shields.h"
#include "tests/app/rig.h"
#include "tests/support/test.h"

static Ship *begin(Rig *rig, const char *scenario)
{
    fly(rig, scenario);
    run_ticks(rig, 2);
    return &world_of(rig)->ships[handle_index(rig->flight.view.cockpit.ship)];
}

// A crossing enemy starts `degrees` off the nose. Returns how far off its lead point ends up.
static double degrees_off_after_a_second(Rig *rig, bool helped, double degrees, double metres)
{
    rig->shell.profile.settings.aim_help = helped;
    Ship *own = begin(rig, "training_5_pulse");
    Ship *drone = ship_called(rig, "drone");
    double angle = radians_from_degrees(degrees);
    drone->body.position = dvec3(metres * sin(angle), 0, -metres * cos(angle));
    drone->body.velocity = dvec3(0, 25, 0);
    world_refresh(world_of(rig));
    rig->flight.controls.input.target = world_handle_of(world_of(rig), drone);
    run_ticks(rig, TICKS_PER_SECOND);
    DVec3 lead = dvec3_add(drone->body.position, rig->flight.view.cockpit.target.lead.offset);
    return degrees_from_radians(
        dvec3_angle(body_forward(&own->body), dvec3_sub(lead, own->body.position)));
}

static void aim_help_follows_a_target_that_is_in_range_and_near_the_sights(void **state)
{
    assert_between(degrees_off_after_a_second(*state, true, 4, 250), 0, 1);
    assert_between(degrees_off_after_a_second(*state, false, 4, 250), 4, 90);
    assert_between(degrees_off_after_a_second(*state, true, 12, 250), 12, 90);
    assert_between(degrees_off_after_a_second(*state, true, 4, 700), 4, 90);
}

static void a_turn_by_the_player_overrides_aim_help(void **state)
{
    Rig *rig = *state;
    degrees_off_after_a_second(rig, true, 4, 250);
    move(rig, "key:J", 1);
    run_ticks(rig, 2);
    assert_int_equal(ship_of(rig)->input.yaw, -AXIS_FULL);
}

static void strike(Rig *rig, Ship *own, DVec3 direction)
{
    blows_add(
        &world_of(rig)->blows,
        &(Blow){.victim = world_index_of(world_of(rig), own), .points = 1, .direction = direction});
    run_ticks(rig, TICKS_PER_SECOND / 2);
}

static double share_of(const Rig *rig, Side side)
{
    return input_shield_share(&ship_of(rig)->input, side);
}

static void automatic_shields_turn_to_the_fire_and_back_and_give_way_to_the_player(void **state)
{
    Rig *rig = *state;
    Ship *own = begin(rig, "training_5_pulse");
    strike(rig, own, DVEC3_FORWARD);
    assert_near(share_of(rig, SIDE_REAR), 0.25, 0);

    rig->shell.profile.settings.auto_shields = true;
    strike(rig, own, DVEC3_FORWARD);
    assert_between(share_of(rig, SIDE_REAR), 0.42, 0.5);
    strike(rig, own, dvec3(1, 0, 0));
    assert_between(share_of(rig, SIDE_LEFT), 0.42, 0.5);
    run_ticks(rig, 5 * TICKS_PER_SECOND);
    assert_near(share_of(rig, SIDE_LEFT), 0.25, 0);

    tap(rig, "key:Up");
    strike(rig, own, DVEC3_FORWARD);
    double chosen = share_of(rig, SIDE_FRONT);
    assert_true(chosen > 0.25);
    run_ticks(rig, 10 * TICKS_PER_SECOND);
    assert_near(share_of(rig, SIDE_FRONT), chosen, 0);
}

static void automatic_shields_leave_the_shield_lesson_to_the_pupil(void **state)
{
    Rig *rig = *state;
    rig->shell.profile.settings.auto_shields = true;
    begin(rig, "training_3_shields");
    run_ticks(rig, 4 * TICKS_PER_SECOND);
    assert_true(ship_of(rig)->hit_tick > 0);
    assert_near(share_of(rig, SIDE_FRONT), 0.25, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_FLIGHT(aim_help_follows_a_target_that_is_in_range_and_near_the_sights),
        IN_FLIGHT(a_turn_by_the_player_overrides_aim_help),
        IN_FLIGHT(automatic_shields_turn_to_the_fire_and_back_and_give_way_to_the_player),
        IN_FLIGHT(automatic_shields_leave_the_shield_lesson_to_the_pupil),
    };
    return RUN_TESTS(tests);
}
