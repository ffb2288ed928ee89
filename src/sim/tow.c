#include "sim/tow.h"

static const double DEAD_ENGINES = 0.1;  // the share of them from which a ship can be caught
static const double SLIPS_ENGINES = 0.5; // and at which it pulls free again
static const double LINE_METRES = 45;    // between the bounding spheres, once it is wound in
static const double BUFFER_METRES = 15;  // likewise, at which it goes rigid
static const double WINCH_SPEED = 12;    // metres a second
static const double STIFFNESS = 9;       // its natural frequency, in radians a second
static const double TAUT_METRES = 0.3;   // of stretch, at which the engines take the whole strain
static const double MOST_GEARING = 12;   // by which a load multiplies the engines' force

static bool is_adrift(const World *world, const Ship *ship, double engines)
{
    const ShipClass *ship_class = world_class_of(world, ship);
    return ship_is_present(ship) && world_compound_of(world, ship)->mass <= TOW_HEAVIEST_LOAD &&
           (ship->status == SHIP_SURRENDERED || ship_class->flight.top_speed == 0 ||
            ship->systems[SYSTEM_ENGINE] <= engines);
}

bool tow_can_hold(const World *world, const Ship *load)
{
    return is_adrift(world, load, DEAD_ENGINES);
}

static double gap_between(const World *world, const Ship *tug, const Ship *load)
{
    return world_gap_to(world, tug->body.position, load) - world_compound_of(world, tug)->radius;
}

static bool can_catch(const World *world, const Ship *tug, const Ship *load)
{
    return load != tug && tow_can_hold(world, load) && gap_between(world, tug, load) <= TOW_REACH &&
           dvec3_distance(tug->body.velocity, load->body.velocity) <= TOW_CATCH_SPEED;
}

// The target if that can be towed at all, and otherwise the nearest thing that can.
static Ship *find_load(World *world, const Ship *tug)
{
    Ship *target = world_find_ship(world, tug->input.target);
    if (target && target != tug && tow_can_hold(world, target)) {
        return can_catch(world, tug, target) ? target : NULL;
    }
    IdList near = world_ships_near(world, tug->body.position,
                                   TOW_REACH + world_compound_of(world, tug)->radius);
    Ship *nearest = NULL;
    for (uint32_t i = 0; i < near.count; i++) {
        Ship *other = &world->ships[near.ids[i]];
        if (can_catch(world, tug, other) &&
            (!nearest || gap_between(world, tug, other) < gap_between(world, tug, nearest))) {
            nearest = other;
        }
    }
    return nearest;
}

// The spring is critically damped, and solved implicitly so that no mass makes it unstable.
// Returns the line's stretch, which is 0 while it is slack.
static double pull(const World *world, Ship *tug, Ship *load)
{
    const Compound *tug_shape = world_compound_of(world, tug);
    const Compound *load_shape = world_compound_of(world, load);
    double touching = tug_shape->radius + load_shape->radius;
    tug->tow_length += scalar_clamp(touching + LINE_METRES - tug->tow_length,
                                    -WINCH_SPEED * TICK_SECONDS, WINCH_SPEED * TICK_SECONDS);
    DVec3 offset = dvec3_sub(load->body.position, tug->body.position);
    double length = dvec3_length(offset);
    double shortest = scalar_min(touching + BUFFER_METRES, tug->tow_length);
    double stretch = length - scalar_clamp(length, shortest, tug->tow_length);

    DVec3 along = dvec3_direction(offset, DVEC3_UP);
    double parting = dvec3_dot(dvec3_sub(load->body.velocity, tug->body.velocity), along);
    double turn = STIFFNESS * TICK_SECONDS;
    double change = turn * (STIFFNESS * stretch + (2 + turn) * parting) / scalar_square(1 + turn);
    if (change * stretch > 0) {
        double load_share = load_shape->mass / (tug_shape->mass + load_shape->mass);
        tug->body.velocity = dvec3_add_scaled(tug->body.velocity, along, change * load_share);
        load->body.velocity =
            dvec3_add_scaled(load->body.velocity, along, -change * (1 - load_share));
    }
    return scalar_max(stretch, 0);
}

// Adds to the ordinary thrust, but never so much that the pair is livelier than the tug alone.
static void take_strain(const World *world, Ship *tug, const Ship *load, double stretch)
{
    const ShipClass *ship_class = world_class_of(world, tug);
    DVec3 forward = body_forward(&tug->body);
    DVec3 away = dvec3_direction(dvec3_sub(tug->body.position, load->body.position), forward);
    double top_speed = ship_top_speed(tug, ship_class);
    double speed = dvec3_dot(tug->body.velocity, forward);
    double throttle = tug->flags & SHIP_BOOSTING ? 1 : axis_to_number(tug->input.throttle);
    if (throttle <= 0 || speed >= throttle * top_speed) {
        return;
    }
    double burden = 1 + world_compound_of(world, load)->mass / world_compound_of(world, tug)->mass;
    double gearing =
        scalar_clamp(top_speed / scalar_max(speed, 1), 1, scalar_min(burden, MOST_GEARING));
    double extra = (gearing - 1) * ship_class->flight.acceleration *
                   ship_output(tug, ship_class, SYSTEM_ENGINE) *
                   scalar_min(stretch / TAUT_METRES, 1) * scalar_max(dvec3_dot(forward, away), 0);
    tug->body.velocity =
        dvec3_add_scaled(tug->body.velocity, forward,
                         scalar_min(extra * TICK_SECONDS, throttle * top_speed - speed));
}

void tow_step(World *world, Ship *tug)
{
    Ship *load = world_find_ship(world, tug->towing);
    if (!input_holds(&tug->input, BUTTON_TOW)) {
        load = NULL;
    } else if (!load || load == tug || !is_adrift(world, load, SLIPS_ENGINES)) {
        load = find_load(world, tug);
        tug->tow_length = load ? dvec3_distance(tug->body.position, load->body.position) : 0;
    }
    tug->towing = load ? world_handle_of(world, load) : NO_SHIP;
    if (load) {
        ship_set_flag(load, SHIP_TOWED, true);
        take_strain(world, tug, load, pull(world, tug, load));
    }
}
