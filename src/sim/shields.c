#include "sim/shields.h"

#include "sim/tick.h"

static const double COS_OVERHEAD = 0.96592582628906829; // 15 degrees from straight up or down

// The share of capacity that a side can hand on in a second. A side never has more than half, so
// any new split is reached within a second.
static const double FLOW_RATE = 0.5;

Side shields_facing(DVec3 source)
{
    if (fabs(source.y) >= COS_OVERHEAD * dvec3_length(source)) {
        return SIDE_ALL;
    }
    if (fabs(source.z) >= fabs(source.x)) {
        return source.z < 0 ? SIDE_FRONT : SIDE_REAR;
    }
    return source.x < 0 ? SIDE_LEFT : SIDE_RIGHT;
}

double shields_absorb(Ship *ship, Side side, double points)
{
    double each = side == SIDE_ALL ? points / SIDE_COUNT : points;
    double absorbed = 0;
    for (Side i = 0; i < SIDE_COUNT; i++) {
        if (side == SIDE_ALL || side == i) {
            double taken = scalar_min(each, ship->shields[i]);
            ship->shields[i] -= taken;
            absorbed += taken;
        }
    }
    return absorbed;
}

void shields_drain(Ship *ship, double points)
{
    double total = ship_shield_total(ship);
    double kept = total > points ? 1 - points / total : 0;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        ship->shields[side] *= kept;
    }
}

static double whole_capacity(const Ship *ship, const ShipClass *ship_class)
{
    return ship_class->shields.capacity * ship->systems[SYSTEM_SHIELD];
}

void shields_fit_capacity(Ship *ship, const ShipClass *ship_class, double before)
{
    if (ship->systems[SYSTEM_SHIELD] < before) {
        // A side that is still handing charge on to a new split loses only its proportion.
        double kept = ship->systems[SYSTEM_SHIELD] / before;
        for (Side side = 0; side < SIDE_COUNT; side++) {
            ship->shields[side] = scalar_clamp(ship_shield_capacity(ship, ship_class, side),
                                               ship->shields[side] * kept, ship->shields[side]);
        }
    }
    double excess = ship_shield_total(ship) - whole_capacity(ship, ship_class);
    if (excess > 0) {
        shields_drain(ship, excess);
    }
}

// Moves charge from the sides that hold more than their share to those with room.
static void flow_to_split(Ship *ship, const double capacities[SIDE_COUNT], double most_a_side)
{
    double moving = 0;
    double room = 0;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        double excess = ship->shields[side] - capacities[side];
        if (excess > 0) {
            moving += scalar_min(excess, most_a_side);
            ship->shields[side] = scalar_max(ship->shields[side] - most_a_side, capacities[side]);
        } else {
            room -= excess;
        }
    }
    if (moving == 0 || room == 0) {
        return;
    }
    double filled = scalar_min(moving / room, 1);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        ship->shields[side] += scalar_max(capacities[side] - ship->shields[side], 0) * filled;
    }
}

static void recharge(Ship *ship, const ShipClass *ship_class, double capacity,
                     const double shares[SIDE_COUNT])
{
    // While charge is still flowing, the room on one side is already promised to another's excess.
    double room = capacity - ship_shield_total(ship);
    if (room <= 0) {
        return;
    }
    double points = ship_class->shields.recharge * ship->systems[SYSTEM_SHIELD] *
                    ship_refill_factor(ship, ship_class, POWER_SHIELDS) * TICK_SECONDS;
    points = scalar_min(points, capacity);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        double wanted = scalar_min(capacity * shares[side] - ship->shields[side], room);
        double added = scalar_clamp(wanted, 0, points * shares[side]);
        ship->shields[side] += added;
        room -= added;
    }
}

// Most ships are like this most of the time.
static bool is_full_and_even(const Ship *ship, double capacity)
{
    bool full = ship->input.shield_x == 0 && ship->input.shield_y == 0;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        full &= ship->shields[side] == capacity / SIDE_COUNT;
    }
    return full;
}

void shields_step(Ship *ship, const ShipClass *ship_class)
{
    if (ship_class->shields.capacity == 0) {
        return;
    }
    double capacity = whole_capacity(ship, ship_class);
    if (is_full_and_even(ship, capacity)) {
        return;
    }
    double shares[SIDE_COUNT];
    double capacities[SIDE_COUNT];
    for (Side side = 0; side < SIDE_COUNT; side++) {
        shares[side] = input_shield_share(&ship->input, side);
        capacities[side] = capacity * shares[side];
    }
    flow_to_split(ship, capacities, ship_class->shields.capacity * FLOW_RATE * TICK_SECONDS);
    if (ship->pulse_radius == 0) {
        recharge(ship, ship_class, capacity, shares);
    }
}
