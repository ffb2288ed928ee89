#include "game/time_compression.h"

static const double NEAR_METRES = 1000;         // or the reach of the enemy's guns, if that is more
static const double WARNING_SECONDS = 4;        // that the player gets at the usual speed
static const double CLEARANCE_METRES = 10;      // of whatever the ship will pass
static const double ARRIVAL_METRES = 250;       // from the ship's target
static const double LEAST_CLOSING_SPEED = 5;    // metres a second, above that of keeping station
static const double LEAST_STEERING_SHARE = 0.1; // of the stick's travel

enum {
    CALM_TICKS = 3 * TICKS_PER_SECOND // since a ship of the player's side was last hit
};

static double closing_speed(const Body *body, const Body *other)
{
    DVec3 towards = dvec3_direction(dvec3_sub(other->position, body->position), DVEC3_FORWARD);
    return dvec3_dot(dvec3_sub(body->velocity, other->velocity), towards);
}

static bool is_near_enemy(const World *world, const Ship *ship, const Ship *other)
{
    const ShipClass *ship_class = world_class_of(world, other);
    if (!ship_is_enemy(ship, other) || ship_class->mount_count == 0) {
        return false;
    }
    double reach = NEAR_METRES;
    for (uint32_t i = 0; i < ship_class->mount_count; i++) {
        const WeaponDef *weapon = &world->catalogue->weapons[ship_class->mounts[i].weapon];
        reach = weapon_kind_is_launched(weapon->kind) ? reach : scalar_max(reach, weapon->range);
    }
    double closing = scalar_max(closing_speed(&ship->body, &other->body), 0);
    return world_gap_to(world, ship->body.position, other) < reach + closing * WARNING_SECONDS;
}

// Whether their bounding spheres will soon be within `margin`, if both hold their courses.
static bool will_come_near(const World *world, const Ship *ship, uint32_t id, double margin)
{
    const Body *other = world_body_at(world, id);
    if (closing_speed(&ship->body, other) < LEAST_CLOSING_SPEED) {
        return false;
    }
    DVec3 offset = dvec3_sub(other->position, ship->body.position);
    DVec3 approach = dvec3_sub(ship->body.velocity, other->velocity);
    double seconds =
        scalar_min(dvec3_dot(offset, approach) / dvec3_length_squared(approach), WARNING_SECONDS);
    double reach = (double)world_compound_of(world, ship)->radius +
                   (double)world_compound_at(world, id)->radius + margin;
    return dvec3_length_squared(dvec3_add_scaled(offset, approach, -seconds)) < reach * reach;
}

// A friendly fighter keeps out of the way by itself.
static bool is_in_the_way(const World *world, const Ship *ship, uint32_t id)
{
    const Ship *other = world_ship_at(world, id);
    if (!world_has_body_at(world, id) ||
        (other && other->team == ship->team && ship_class_is_small(world_class_of(world, other)))) {
        return false;
    }
    return will_come_near(world, ship, id, CLEARANCE_METRES);
}

const char *time_compression_hindrance(const Match *match, uint32_t seat)
{
    const World *world = match_world(match);
    const Ship *ship = match_ship_of_seat(match, seat);
    if (match_outcome(match) != OUTCOME_OPEN || ship->status != SHIP_FLYING) {
        return "Your flight is over";
    }
    if (dvec3_length_squared(ship->threat) > 0) {
        return "A missile is homing on you";
    }
    bool under_fire = false;
    for (const Ship *other = world->ships; other < world->ships + world->ship_count; other++) {
        if (is_near_enemy(world, ship, other)) {
            return "An enemy is near";
        }
        under_fire |= other->team == ship->team && other->hit_tick > 0 &&
                      match_tick(match) - other->hit_tick < CALM_TICKS;
    }
    if (under_fire) {
        return "Your side is under fire";
    }
    if (ship->input.buttons & BUTTON_FIRE) {
        return "You are firing";
    }
    for (uint32_t id = 0; id < world->ship_count + world->wreck_count; id++) {
        if (is_in_the_way(world, ship, id)) {
            return "Something is in your way";
        }
    }
    const Ship *target = world_find_present(world, ship->input.target);
    return target && will_come_near(world, ship, world_index_of(world, target), ARRIVAL_METRES)
               ? "You are nearly at your target"
               : NULL;
}

static bool has_news(const World *world)
{
    for (uint32_t i = 0; i < world->events.count; i++) {
        EventType type = world->events.events[i].type;
        if (type == EVENT_MESSAGE || type == EVENT_OBJECTIVE || type == EVENT_ARRIVED) {
            return true;
        }
    }
    return false;
}

uint32_t time_compression_speed(const Match *match, uint32_t seat)
{
    if (has_news(match_world(match)) || time_compression_hindrance(match, seat)) {
        return 1;
    }
    const ShipInput *input = &match_ship_of_seat(match, seat)->input;
    double steering = fabs(axis_to_number(input->pitch)) + fabs(axis_to_number(input->yaw));
    return steering > LEAST_STEERING_SHARE ? COMPRESSED_SPEED_WHILE_STEERING : COMPRESSED_SPEED;
}
