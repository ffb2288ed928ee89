// Everything that a pilot can do in one tick, whether a person, a peer or an AI. It is all
// integers, and all zeros is hands off: assist on, guns linked, shields and power even.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "core/dvec3.h"
#include "core/record.h"
#include "core/scalar.h"
#include "sim/handle.h"

enum {
    AXIS_FULL = 1000,        // an axis runs from minus this to this
    ORDER_POINT_METRES = 10, // to each step of `order_point`
    ORDER_GROUP_SLOTS = 32
};

// Controls that act while they are held.
typedef enum Button {
    BUTTON_FIRE = 1 << 0,
    BUTTON_BOOST = 1 << 1,
    BUTTON_PULSE = 1 << 2,
    BUTTON_ASSIST_OFF = 1 << 3,
    BUTTON_GUNS_IN_TURN = 1 << 4,
    BUTTON_HOLD_TURRETS = 1 << 5,
    BUTTON_JUMP = 1 << 6,
    BUTTON_SURRENDER = 1 << 7,
    BUTTON_TAKE_OVER = 1 << 8, // `order_recipient`, or with none, the nearest ship after a loss

    // An AI pilot's weapons keep to the rules of engagement, which the last two add its orders to.
    BUTTON_SAFETY = 1 << 9,
    BUTTON_DISABLE_ONLY = 1 << 10, // `order_recipient` is to lose its engines and no more
    BUTTON_DISARM_ONLY = 1 << 11,  // likewise its weapons

    BUTTON_EJECT = 1 << 12,
    BUTTON_TOW = 1 << 13,
    BUTTON_AIM_BEAM = 1 << 14,  // beam turrets follow `beam_aim`, and BUTTON_FIRE lights them
    BUTTON_BROADSIDE = 1 << 15, // the helm assist of sim/broadside.h
    BUTTON_ALL = (1 << 16) - 1
} Button;

typedef enum Side {
    SIDE_FRONT,
    SIDE_REAR,
    SIDE_LEFT,
    SIDE_RIGHT,
    SIDE_COUNT,
    SIDE_ALL = SIDE_COUNT // a blow from straight above or below
} Side;

typedef enum PowerUse {
    POWER_ENGINES,
    POWER_WEAPONS,
    POWER_SHIELDS,
    POWER_USE_COUNT
} PowerUse;

typedef enum Order {
    ORDER_ENGAGE_AT_WILL,
    ORDER_ATTACK_TARGET,
    ORDER_DISABLE_TARGET,
    ORDER_DISARM_TARGET,
    ORDER_COVER_ME,
    ORDER_PROTECT_TARGET,
    ORDER_FORM_UP,
    ORDER_RETREAT,
    ORDER_GO_TO, // a point, with no fighting on the way
    ORDER_HOLD,  // likewise, and then it fights only what comes near that point
    ORDER_COUNT
} Order;

typedef enum OrderScope {
    ORDER_TO_EVERYONE,
    ORDER_TO_WING, // that of `order_recipient`
    ORDER_TO_SHIP,
    ORDER_TO_GROUP, // the ships in `order_group`
    ORDER_SCOPE_COUNT
} OrderScope;

typedef enum BatteryOrder {
    BATTERY_AT_WILL,
    BATTERY_ENGAGE, // `target` and `target_part`, as they are when the order is given
    BATTERY_ORDER_COUNT
} BatteryOrder;

typedef struct ShipInput {
    int16_t pitch; // nose up
    int16_t yaw;   // nose right
    int16_t roll;  // right wing down
    int16_t throttle;
    int16_t strafe_x; // right
    int16_t strafe_y; // up
    int16_t shield_x; // the centre of the shield square; moving it away from a side grows that side
    int16_t shield_y; // towards the nose
    uint32_t buttons;
    ShipHandle target;
    uint32_t target_missile; // a serial number, which takes the place of `target`; or 0
    ShipHandle order_recipient;
    uint32_t order_group;     // a bit for each slot, from that of `order_recipient` onwards
    ShipHandle order_subject; // what the order is about, if that is not `target`
    int16_t order_point[3];
    int16_t beam_aim[3];     // metres from the ship, in the world's axes
    uint16_t gun_group;      // the index plus one of the only weapon to fire, or 0 for all the guns
    uint16_t batteries_held; // a bit for each battery that holds its fire
    uint16_t target_part;    // its index plus one, or 0 for the whole ship
    uint8_t power[POWER_USE_COUNT]; // each use gets its share of their sum
    uint8_t repair_priority;        // a System; the hull, which is never repaired, means none
    uint8_t missile_kind;           // an index into the class's missile_kinds
    uint8_t order;
    uint8_t order_scope;
    uint8_t battery; // the one that `battery_order` is for
    uint8_t battery_order;
    uint8_t wings_out; // a bit for each carried wing that is to be out of the hangar

    // One-shot actions. Each happens once when its counter changes, so a repeated input is safe.
    uint8_t launches;
    uint8_t decoys;
    uint8_t orders;
    uint8_t battery_orders;
} ShipInput;

extern const RecordType SHIP_INPUT_RECORD;
extern const char *const SIDE_NAMES[SIDE_COUNT + 1];
extern const char *const ORDER_NAMES[ORDER_COUNT];

// From a number that is clamped to -1 to 1.
static inline int16_t axis_from_number(double value)
{
    return (int16_t)scalar_round(value * AXIS_FULL, -AXIS_FULL, AXIS_FULL);
}

static inline double axis_to_number(int16_t axis)
{
    return (double)axis / AXIS_FULL;
}

static inline bool order_has_point(Order order)
{
    return order == ORDER_GO_TO || order == ORDER_HOLD;
}

// In the world's axes. A point is rounded to ORDER_POINT_METRES, and kept within 327 km each way.
DVec3 input_order_point(const ShipInput *input);
void input_set_order_point(ShipInput *input, DVec3 point);

// Brings every field within its range.
void input_clamp(ShipInput *input);

// The same choices with the stick and the throttle centred and the triggers let go.
ShipInput input_released(ShipInput input);

static inline bool input_holds(const ShipInput *input, Button button)
{
    return (input->buttons & button) != 0;
}

static inline void input_set_button(ShipInput *input, Button button, bool held)
{
    input->buttons = held ? input->buttons | button : input->buttons & ~(uint32_t)button;
}

// The way in which the shield centre moves to give a side more, which is away from it.
typedef struct ShieldWay {
    int x;
    int y;
} ShieldWay;

extern const ShieldWay SHIELD_WAYS[SIDE_COUNT + 1];

// The share of the shields that a side gets: the area of its triangle.
double input_shield_share(const ShipInput *input, Side side);

// Moves the shield centre one step, so that `side` gets more.
void input_reinforce_shield(ShipInput *input, Side side);

static inline int input_power_sum(const ShipInput *input)
{
    return input->power[POWER_ENGINES] + input->power[POWER_WEAPONS] + input->power[POWER_SHIELDS];
}

static inline double input_power_share(const ShipInput *input, PowerUse use)
{
    int sum = input_power_sum(input);
    return sum > 0 ? (double)input->power[use] / sum : 1.0 / POWER_USE_COUNT;
}

// Gives `use` one step more of the reactor's output, taken from the others.
void input_add_power(ShipInput *input, PowerUse use);
void input_reset_power(ShipInput *input);
