#include "input/auto_target.h"

#include "sim/weapons/aim.h"
#include "sim/weapons/engagement.h"
#include "sim/weapons/missiles.h"

static ShipHandle nearest_enemy(const World *world, const Ship *ship)
{
    ShipHandle nearest = NO_SHIP;
    double least = HUGE_VAL;
    for (const Ship *other = world->ships; other < world->ships + world->ship_count; other++) {
        double squared = dvec3_distance_squared(ship->body.position, other->body.position);
        if (ship_is_enemy(ship, other) && squared < least && world_senses(world, ship, other)) {
            least = squared;
            nearest = world_handle_of(world, other);
        }
    }
    return nearest;
}

// The serial number of the nearest one that is under way and on the sensors, or 0.
static uint32_t nearest_torpedo_to(const World *world, const Ship *ship)
{
    uint32_t nearest = 0;
    double least = ship_sensor_range(ship, world_class_of(world, ship));
    for (const Missile *missile = world->missiles; missile < world->missiles + world->missile_count;
         missile++) {
        double range = dvec3_distance(missile->shot.position, ship->body.position);
        if (range < least && !missile->dormant &&
            teams_are_hostile(missile->shot.team, ship->team) &&
            world->catalogue->weapons[missile->shot.weapon].hit_points > 0) {
            least = range;
            nearest = missile->serial;
        }
    }
    return nearest;
}

// Whether no other part of the target lies between the ship and this one.
static bool is_in_sight(const World *world, const Ship *ship, const Ship *target, uint32_t part)
{
    DVec3 eye = body_to_local(&target->body, ship->body.position);
    DVec3 point = body_to_local(&target->body, aim_track(world, target, part + 1).position);
    RayHit hit;
    return !compound_cast(&world_class_of(world, target)->compound, eye, dvec3_sub(point, eye),
                          NO_PART, &hit) ||
           hit.part == part;
}

// A working part of the same system or, on a prize, of those that it has to lose: the nearest that
// is in sight, or else the nearest. With none left it is the whole ship. `dead` and the result are
// counted as in ShipInput.
static uint16_t part_after(const World *world, const Ship *ship, const Ship *target, uint16_t dead)
{
    const ShipClass *ship_class = world_class_of(world, target);
    bool is_prize = engagement_permission(world, ship, target) == FIRE_AT_SYSTEMS;
    double least = HUGE_VAL;
    bool next_in_sight = false;
    uint16_t next = 0;
    for (uint32_t i = 0; i < ship_class->part_count; i++) {
        bool wanted = is_prize ? engagement_allows_part(world, ship, target, i + 1)
                               : ship_class->parts[i].system == ship_class->parts[dead - 1].system;
        if (!wanted || world_parts_of(world, target)[i].fraction <= 0) {
            continue;
        }
        bool in_sight = is_in_sight(world, ship, target, i);
        double range =
            dvec3_distance(ship->body.position, aim_track(world, target, i + 1).position);
        if (in_sight == next_in_sight ? range < least : in_sight) {
            least = range;
            next_in_sight = in_sight;
            next = (uint16_t)(i + 1);
        }
    }
    return next;
}

void auto_target_update(AutoTarget *state, ShipInput *input, const World *world, const Ship *ship,
                        bool picks_hostile)
{
    if (input->target_missile != 0 && !missiles_find(world, input->target_missile)) {
        input->target_missile = picks_hostile ? nearest_torpedo_to(world, ship) : 0;
    }
    if (input->target_missile != 0) {
        return;
    }
    const Ship *target = world_find_present(world, input->target);
    uint32_t part = (uint32_t)input->target_part - 1;
    // After a take-over, the old target is the ship itself.
    if (!target || target == ship ||
        (target->status == SHIP_SURRENDERED && input->target == state->fighting)) {
        input->target = picks_hostile ? nearest_enemy(world, ship) : NO_SHIP;
        input->target_part = 0;
        target = world_find_present(world, input->target);
    } else if (part < world_class_of(world, target)->part_count &&
               world_parts_of(world, target)[part].fraction <= 0) {
        input->target_part = part_after(world, ship, target, input->target_part);
    }
    state->fighting = target && target->status == SHIP_FLYING ? input->target : NO_SHIP;
}
