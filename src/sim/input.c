#include "sim/input.h"

#include <string.h>

#include "sim/ship_class.h"

enum {
    SHIELD_STEP = AXIS_FULL / 2,
    EVEN_POWER_STEPS = 4 // that each use has at an even split
};

_Static_assert(COMPOUND_MAX_PARTS <= UINT8_MAX + 1, "missile_kind can name any launcher's weapon");

static const Field INPUT_FIELDS[] = {
    FIELD(ShipInput, pitch, FIELD_I16),          FIELD(ShipInput, yaw, FIELD_I16),
    FIELD(ShipInput, roll, FIELD_I16),           FIELD(ShipInput, throttle, FIELD_I16),
    FIELD(ShipInput, strafe_x, FIELD_I16),       FIELD(ShipInput, strafe_y, FIELD_I16),
    FIELD(ShipInput, shield_x, FIELD_I16),       FIELD(ShipInput, shield_y, FIELD_I16),
    FIELD(ShipInput, buttons, FIELD_U32),        FIELD(ShipInput, target, FIELD_U32),
    FIELD(ShipInput, target_missile, FIELD_U32), FIELD(ShipInput, order_recipient, FIELD_U32),
    FIELD(ShipInput, order_group, FIELD_U32),    FIELD(ShipInput, order_subject, FIELD_U32),
    FIELD(ShipInput, order_point, FIELD_I16),    FIELD(ShipInput, beam_aim, FIELD_I16),
    FIELD(ShipInput, gun_group, FIELD_U16),      FIELD(ShipInput, batteries_held, FIELD_U16),
    FIELD(ShipInput, target_part, FIELD_U16),    FIELD(ShipInput, power, FIELD_U8),
    FIELD(ShipInput, repair_priority, FIELD_U8), FIELD(ShipInput, missile_kind, FIELD_U8),
    FIELD(ShipInput, order, FIELD_U8),           FIELD(ShipInput, order_scope, FIELD_U8),
    FIELD(ShipInput, battery, FIELD_U8),         FIELD(ShipInput, battery_order, FIELD_U8),
    FIELD(ShipInput, wings_out, FIELD_U8),       FIELD(ShipInput, launches, FIELD_U8),
    FIELD(ShipInput, decoys, FIELD_U8),          FIELD(ShipInput, orders, FIELD_U8),
    FIELD(ShipInput, battery_orders, FIELD_U8),
};

const RecordType SHIP_INPUT_RECORD = RECORD_TYPE(ShipInput, INPUT_FIELDS);

const char *const SIDE_NAMES[SIDE_COUNT + 1] = {"front", "rear", "left", "right", "all"};

const char *const ORDER_NAMES[ORDER_COUNT] = {
    "engage_at_will", "attack_target", "disable_target", "disarm_target", "cover_me",
    "protect_target", "form_up",       "retreat",        "go_to",         "hold",
};

static int16_t clamp_axis(int value)
{
    return (int16_t)(value < -AXIS_FULL ? -AXIS_FULL : value > AXIS_FULL ? AXIS_FULL : value);
}

static uint8_t choice_or_first(uint8_t choice, int count)
{
    return choice < count ? choice : 0;
}

DVec3 input_order_point(const ShipInput *input)
{
    const int16_t *steps = input->order_point;
    return dvec3_scale(dvec3(steps[0], steps[1], steps[2]), ORDER_POINT_METRES);
}

void input_set_order_point(ShipInput *input, DVec3 point)
{
    const double metres[] = {point.x, point.y, point.z};
    for (size_t i = 0; i < COUNT_OF(metres); i++) {
        input->order_point[i] =
            (int16_t)scalar_round(metres[i] / ORDER_POINT_METRES, -INT16_MAX, INT16_MAX);
    }
}

void input_clamp(ShipInput *input)
{
    input->pitch = clamp_axis(input->pitch);
    input->yaw = clamp_axis(input->yaw);
    input->roll = clamp_axis(input->roll);
    input->throttle = clamp_axis(input->throttle);
    input->strafe_x = clamp_axis(input->strafe_x);
    input->strafe_y = clamp_axis(input->strafe_y);
    input->shield_x = clamp_axis(input->shield_x);
    input->shield_y = clamp_axis(input->shield_y);
    input->buttons &= BUTTON_ALL;
    input->target_part = input->target_part <= COMPOUND_MAX_PARTS ? input->target_part : 0;
    input->repair_priority = choice_or_first(input->repair_priority, SYSTEM_COUNT);
    input->order = choice_or_first(input->order, ORDER_COUNT);
    input->order_scope = choice_or_first(input->order_scope, ORDER_SCOPE_COUNT);
    input->battery = choice_or_first(input->battery, SHIP_MAX_BATTERIES);
    input->battery_order = choice_or_first(input->battery_order, BATTERY_ORDER_COUNT);
}

ShipInput input_released(ShipInput input)
{
    input.pitch = 0;
    input.yaw = 0;
    input.roll = 0;
    input.throttle = 0;
    input.strafe_x = 0;
    input.strafe_y = 0;
    if (input_holds(&input, BUTTON_SAFETY)) {
        // An AI pilot's orders do not pass to whoever flies the ship next.
        input_set_button(&input, BUTTON_HOLD_TURRETS, false);
        input.order_recipient = NO_SHIP;
    }
    input.buttons &= BUTTON_ASSIST_OFF | BUTTON_GUNS_IN_TURN | BUTTON_HOLD_TURRETS;
    return input;
}

const ShieldWay SHIELD_WAYS[SIDE_COUNT + 1] = {
    [SIDE_FRONT] = {0, -1}, [SIDE_REAR] = {0, 1}, [SIDE_LEFT] = {1, 0},
    [SIDE_RIGHT] = {-1, 0}, [SIDE_ALL] = {0, 0},
};

double input_shield_share(const ShipInput *input, Side side)
{
    int away = SHIELD_WAYS[side].x * input->shield_x + SHIELD_WAYS[side].y * input->shield_y;
    return (AXIS_FULL + away) / (4.0 * AXIS_FULL);
}

void input_reinforce_shield(ShipInput *input, Side side)
{
    if (side < SIDE_COUNT) {
        input->shield_x = clamp_axis(input->shield_x + SHIELD_WAYS[side].x * SHIELD_STEP);
        input->shield_y = clamp_axis(input->shield_y + SHIELD_WAYS[side].y * SHIELD_STEP);
    }
}

void input_add_power(ShipInput *input, PowerUse use)
{
    if (input_power_sum(input) != POWER_USE_COUNT * EVEN_POWER_STEPS) {
        memset(input->power, EVEN_POWER_STEPS, sizeof input->power);
    }
    uint8_t *others[2] = {&input->power[(use + 1) % POWER_USE_COUNT],
                          &input->power[(use + 2) % POWER_USE_COUNT]};
    for (int i = 0; i < 2; i++) {
        uint8_t *giver = *others[i] > 0 ? others[i] : others[1 - i];
        if (*giver > 0) {
            --*giver;
            input->power[use]++;
        }
    }
}

void input_reset_power(ShipInput *input)
{
    memset(input->power, 0, sizeof input->power);
}
