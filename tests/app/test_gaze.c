// Zoom and free look in flight, on a virtual clock and with no window.
#include "tests/app/rig.h"
#include "tests/support/test.h"

static void sit_in_cockpit(Rig *rig)
{
    rig->flight.director.mode = CAMERA_COCKPIT;
    fly(rig, "range");
    run_ticks(rig, 2);
}

// Degrees to the right of where the ship first pointed.
static double bearing_of(Quat orientation)
{
    DVec3 forward = quat_rotate(orientation, DVEC3_FORWARD);
    return degrees_from_radians(atan2(forward.x, -forward.z));
}

static void free_look_turns_the_head_and_not_the_ship_until_it_is_let_go(void **state)
{
    Rig *rig = *state;
    sit_in_cockpit(rig);
    move(rig, "key:Left Alt", 1);
    flight_move_mouse(&rig->flight, 50 / MOUSE_DEGREES_PER_COUNT, 0);
    run_ticks(rig, TICKS_PER_SECOND);
    assert_near(bearing_of(rig->flight.director.rig.camera.orientation), 50, 0.1);
    assert_near(bearing_of(ship_of(rig)->body.orientation), 0, 1e-6);
    move(rig, "key:Left Alt", 0);
    run_ticks(rig, TICKS_PER_SECOND);
    assert_near(bearing_of(rig->flight.director.rig.camera.orientation), 0, 0.1);
}

static void a_look_key_glances_to_its_side(void **state)
{
    Rig *rig = *state;
    sit_in_cockpit(rig);
    move(rig, "key:Left Alt", 1);
    move(rig, "key:Left", 1);
    run_ticks(rig, TICKS_PER_SECOND);
    assert_between(bearing_of(rig->flight.director.rig.camera.orientation), -100, -80);
}

static void zoom_slows_the_mouse_and_the_keys_as_much_as_it_enlarges(void **state)
{
    Rig *rig = *state;
    sit_in_cockpit(rig);
    move(rig, "mouse:middle", 1);
    run_ticks(rig, TICKS_PER_SECOND);
    flight_move_mouse(&rig->flight, 10 / MOUSE_DEGREES_PER_COUNT, 0);
    run_ticks(rig, 2 * TICKS_PER_SECOND);
    assert_near(bearing_of(ship_of(rig)->body.orientation), 10 / CAMERA_ZOOM, 0.1);
    move(rig, "key:J", 1);
    run_ticks(rig, 1);
    assert_near(fabs(axis_to_number(ship_of(rig)->input.yaw)), 1 / CAMERA_ZOOM, 0.01);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_FLIGHT(free_look_turns_the_head_and_not_the_ship_until_it_is_let_go),
        IN_FLIGHT(a_look_key_glances_to_its_side),
        IN_FLIGHT(zoom_slows_the_mouse_and_the_keys_as_much_as_it_enlarges),
    };
    return RUN_TESTS(tests);
}
