#include "sim/flight.h"

#include "sim/tick.h"

// Spin above this is more than a player can make sense of, so the excess dies away by itself.
static const double SPIN_LIMIT = 720 * (PI / 180);
static const double EXCESS_SPIN_KEPT_A_TICK = 0.85;

static const double MOST_LIVELINESS = 2; // by which losing parts can multiply an acceleration
static const double MOST_PULL = 0.6;     // the share of the thrusters that uneven thrust can take

static const double EDGE_DEPTH = 150; // metres past the edge at which no ship makes headway
static const double EDGE_SPEED = 200; // the outward speed allowed at the edge itself

// Runs the boost store, and returns what multiplies speed and acceleration in this tick.
static double run_boost(Ship *ship, const ShipClass *ship_class)
{
    const FlightDef *flight = &ship_class->flight;
    bool wanted = input_holds(&ship->input, BUTTON_BOOST);
    bool able = flight->boost > 1 && flight->boost_time > 0 && !(ship->flags & SHIP_BOOST_SPENT);
    bool boosting = wanted && able;
    ship_set_flag(ship, SHIP_BOOSTING, boosting);
    if (boosting) {
        ship->boost_charge = scalar_max(ship->boost_charge - TICK_SECONDS / flight->boost_time, 0);
        ship_set_flag(ship, SHIP_BOOST_SPENT, ship->boost_charge == 0);
        return flight->boost;
    }
    if (!wanted) {
        ship_set_flag(ship, SHIP_BOOST_SPENT, false);
    }
    if (ship->boost_charge < 1) {
        double refill = ship_refill_factor(ship, ship_class, POWER_ENGINES) * TICK_SECONDS /
                        scalar_max(flight->boost_recharge, TICK_SECONDS);
        ship->boost_charge = scalar_min(ship->boost_charge + refill, 1);
    }
    return 1;
}

// The throttle and the strafe controls as one vector in the ship's axes, no longer than 1.
static DVec3 commanded_motion(const Ship *ship, const FlightDef *flight)
{
    double throttle = ship->flags & SHIP_BOOSTING ? 1 : axis_to_number(ship->input.throttle);
    DVec3 motion = {
        axis_to_number(ship->input.strafe_x) * flight->strafe,
        axis_to_number(ship->input.strafe_y) * flight->strafe,
        throttle > 0 ? -throttle : -throttle * flight->strafe,
    };
    return dvec3_limit(motion, 1);
}

// Shortens a change of velocity to fit an ellipsoid with these radii along and across the nose.
static DVec3 limit_to_thrust(DVec3 change, double along, double across)
{
    double load = dvec3_length(dvec3(change.x / across, change.y / across, change.z / along));
    return dvec3_scale(change, 1 / scalar_max(load, 1));
}

// Thrust is a force, so a ship that has lost mass gains more speed from it.
static DVec3 thrust_velocity(const Ship *ship, const ShipClass *ship_class,
                             const Compound *compound, double boost)
{
    const FlightDef *flight = &ship_class->flight;
    const Body *body = &ship->body;
    double strength = ship_output(ship, ship_class, SYSTEM_ENGINE) * TICK_SECONDS;
    if (ship->lost_part_count > 0) {
        strength *= scalar_min(ship_class->compound.mass / compound->mass, MOST_LIVELINESS);
    }
    double along = flight->acceleration * boost * strength;
    double across = flight_side_acceleration(flight) * strength;
    if (along <= 0 || across <= 0 || ship->flags & SHIP_TOWED) {
        return body->velocity;
    }
    DVec3 motion = commanded_motion(ship, flight);
    double top_speed = ship_top_speed(ship, ship_class) * boost;
    if (input_holds(&ship->input, BUTTON_ASSIST_OFF)) {
        DVec3 change = {motion.x * across, motion.y * across, motion.z * along};
        DVec3 velocity = dvec3_add(body->velocity, quat_rotate(body->orientation, change));
        bool thrusting = dvec3_length_squared(motion) > 0;
        double fastest = scalar_max(top_speed, dvec3_length(body->velocity));
        return thrusting ? dvec3_limit(velocity, fastest) : body->velocity;
    }
    DVec3 velocity = quat_unrotate(body->orientation, body->velocity);
    DVec3 change =
        limit_to_thrust(dvec3_sub(dvec3_scale(motion, top_speed), velocity), along, across);
    return dvec3_add(body->velocity, quat_rotate(body->orientation, change));
}

double flight_turn_acceleration(const Ship *ship, const ShipClass *ship_class, TurnAxis axis)
{
    const FlightDef *flight = &ship_class->flight;
    return radians_from_degrees(flight->turn_rates[axis]) *
           ship_output(ship, ship_class, SYSTEM_THRUSTER) /
           scalar_max(flight->response, TICK_SECONDS);
}

// What damage does to the turning about each of the ship's axes.
typedef struct Handling {
    DVec3 liveliness; // multiplies the thrusters' effect
    DVec3 pull;       // the change of spin that thrust off the centre of mass makes in this tick
} Handling;

static Handling find_handling(const Ship *ship, const ShipClass *ship_class,
                              const Compound *compound, DVec3 thrust)
{
    Handling handling = {.liveliness = {1, 1, 1}};
    if (ship->lost_part_count == 0 && ship->systems[SYSTEM_ENGINE] == 1) {
        return handling;
    }
    const DVec3 *whole = ship_class->compound.inertia.rows;
    const DVec3 *left = compound->inertia.rows;
    handling.liveliness =
        dvec3_min(dvec3(whole[0].x / left[0].x, whole[1].y / left[1].y, whole[2].z / left[2].z),
                  dvec3(MOST_LIVELINESS, MOST_LIVELINESS, MOST_LIVELINESS));
    const Body *body = &ship->body;
    DVec3 arm = dvec3_sub(dvec3(ship->thrust_offset[0], ship->thrust_offset[1], 0), body->centre);
    DVec3 impulse = {0, 0, quat_unrotate(body->orientation, thrust).z * compound->mass};
    handling.pull = dmat3_apply(&compound->inverse_inertia, dvec3_cross(arm, impulse));
    return handling;
}

// How much one turn rate changes in this tick. All is in the sense of the stick. The thrusters hold
// a pull, and have that much less to turn against it with.
static double turn_change(const Ship *ship, const ShipClass *ship_class, TurnAxis axis,
                          int16_t stick, double rate, double liveliness, double pull)
{
    double most = flight_turn_acceleration(ship, ship_class, axis) * liveliness * TICK_SECONDS;
    pull = scalar_clamp(pull, -MOST_PULL * most, MOST_PULL * most);
    if (stick == 0 && input_holds(&ship->input, BUTTON_ASSIST_OFF)) {
        return pull;
    }
    double wanted =
        axis_to_number(stick) * radians_from_degrees(ship_class->flight.turn_rates[axis]);
    if (wanted * pull < 0) {
        wanted *= 1 - fabs(pull) / most;
    }
    return pull + scalar_clamp(wanted - rate - pull, -most, most);
}

// Returns the change of spin.
static double apply_torque(Ship *ship, const ShipClass *ship_class, const Handling *handling)
{
    Body *body = &ship->body;
    const ShipInput *input = &ship->input;
    DVec3 spin = quat_unrotate(body->orientation, body->spin);
    DVec3 gain = handling->liveliness;
    DVec3 pull = handling->pull;
    DVec3 change = {
        turn_change(ship, ship_class, TURN_PITCH, input->pitch, spin.x, gain.x, pull.x),
        -turn_change(ship, ship_class, TURN_YAW, input->yaw, -spin.y, gain.y, -pull.y),
        -turn_change(ship, ship_class, TURN_ROLL, input->roll, -spin.z, gain.z, -pull.z),
    };
    body->spin = dvec3_add(body->spin, quat_rotate(body->orientation, change));
    return dvec3_length(change);
}

void flight_damp_excess_spin(Body *body)
{
    if (dvec3_length_squared(body->spin) > SPIN_LIMIT * SPIN_LIMIT) {
        double excess = dvec3_length(body->spin) - SPIN_LIMIT;
        body->spin = dvec3_limit(body->spin, SPIN_LIMIT + excess * EXCESS_SPIN_KEPT_A_TICK);
    }
}

double flight_step(Ship *ship, const ShipClass *ship_class, const Compound *compound)
{
    double boost = run_boost(ship, ship_class);
    DVec3 velocity = thrust_velocity(ship, ship_class, compound, boost);
    Handling handling =
        find_handling(ship, ship_class, compound, dvec3_sub(velocity, ship->body.velocity));
    flight_damp_excess_spin(&ship->body);
    double spin_change = apply_torque(ship, ship_class, &handling);
    ship->thrust = dvec3_distance(velocity, ship->body.velocity) * TICKS_PER_SECOND;
    ship->body.velocity = velocity;
    return ship->thrust * TICK_SECONDS + spin_change * compound->radius;
}

void flight_hold_in_arena(Body *body, double arena_radius)
{
    if (arena_radius == 0 || dvec3_length_squared(body->position) <= scalar_square(arena_radius)) {
        return;
    }
    double depth = dvec3_length(body->position) - arena_radius;
    double allowed = EDGE_SPEED * scalar_max(1 - depth / EDGE_DEPTH, -1);
    DVec3 outwards = dvec3_direction(body->position, DVEC3_UP);
    double excess = scalar_max(dvec3_dot(body->velocity, outwards) - allowed, 0);
    body->velocity = dvec3_add_scaled(body->velocity, outwards, -excess);
}
