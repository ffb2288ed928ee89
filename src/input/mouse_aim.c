#include "input/mouse_aim.h"

#include "input/bindings.h"
#include "sim/steering.h"

#define STICK_COUNTS 250.0 // from the centre to full deflection, at a sensitivity of 1

static const AxisTuning STICK_TUNING = {.dead_zone = 0.04, .curve = 0.35};

void mouse_aim_move(MouseAim *aim, const Settings *settings, Quat ship, Quat eye, double right,
                    double down)
{
    if (settings->mouse == MOUSE_IS_OFF) {
        return;
    }
    if (!aim->engaged) {
        *aim = (MouseAim){.engaged = true, .direction = quat_rotate(ship, DVEC3_FORWARD)};
    }
    double x = right * settings->mouse_sensitivity;
    double y = (settings->invert_mouse ? down : -down) * settings->mouse_sensitivity;
    if (settings->mouse == MOUSE_IS_STICK) {
        aim->stick_x = scalar_clamp(aim->stick_x + x / STICK_COUNTS, -1, 1);
        aim->stick_y = scalar_clamp(aim->stick_y + y / STICK_COUNTS, -1, 1);
        return;
    }
    // The eye may still be on its way to the point, so its axes are first squared to that.
    Quat frame = quat_facing(aim->direction, quat_rotate(eye, DVEC3_UP));
    DVec3 turn = dvec3_scale(dvec3(y, -x, 0), radians_from_degrees(MOUSE_DEGREES_PER_COUNT));
    aim->direction =
        quat_rotate(quat_multiply(frame, quat_from_rotation_vector(turn)), DVEC3_FORWARD);
}

static DVec3 within_reach(DVec3 direction, DVec3 nose, double reach)
{
    if (dvec3_angle(direction, nose) <= reach) {
        return direction;
    }
    DVec3 outwards = dvec3_direction(dvec3_reject(direction, nose), dvec3_perpendicular(nose));
    return dvec3_add_scaled(dvec3_scale(nose, cos(reach)), outwards, sin(reach));
}

void mouse_aim_steer(MouseAim *aim, const Settings *settings, const Ship *ship,
                     const ShipClass *ship_class, double reach, ShipInput *input)
{
    if (!aim->engaged) {
        return;
    }
    if (settings->mouse == MOUSE_IS_STICK) {
        input->yaw = axis_from_number(axis_tuned(STICK_TUNING, aim->stick_x));
        input->pitch = axis_from_number(axis_tuned(STICK_TUNING, aim->stick_y));
    } else if (settings->mouse == MOUSE_AIMS) {
        aim->direction = within_reach(aim->direction, body_forward(&ship->body), reach);
        // The point jumps with the hand. Taking a jump for a drift would carry the nose past it.
        steering_face(ship, ship_class, aim->direction, DVEC3_ZERO, input);
    }
}
