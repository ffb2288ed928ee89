#include "sim/damage.h"

#include <float.h>

#include "sim/shields.h"

// A share of a blow, or of a part, that is smaller than this is rounding error.
static const double CRUMB = 1e-9;

static const double JOULES_A_POINT = 150000; // lost in an impact, for a point to each of the two
static const double HARMLESS_SPEED = 3;      // metres a second

static uint32_t nearest_living_hull(const ShipClass *ship_class, const PartState *parts,
                                    uint32_t from_part)
{
    DVec3 from = ship_class_part_centre(ship_class, from_part);
    uint32_t nearest = NO_PART;
    double least = DBL_MAX;
    for (uint32_t part = 0; part < ship_class->part_count; part++) {
        if (ship_class->parts[part].system != SYSTEM_HULL || parts[part].fraction == 0) {
            continue;
        }
        double distance = dvec3_distance_squared(from, ship_class_part_centre(ship_class, part));
        if (distance < least) {
            nearest = part;
            least = distance;
        }
    }
    return nearest;
}

// Returns the points left over after destroying the part.
static double hurt_part(World *world, Ship *ship, uint32_t index, double points, ShipHandle by)
{
    const ShipClass *ship_class = world_class_of(world, ship);
    PartState *part = &world_parts_of(world, ship)[index];
    if (part->fraction == 0) {
        return points;
    }
    double hit_points = ship_class->parts[index].hit_points;
    double left_over = points - part->fraction * hit_points;
    part->hit_tick = world->clock.tick + 1;
    part->fraction -= points / hit_points;
    if (part->fraction > CRUMB) {
        return 0;
    }
    part->fraction = 0;
    part->dead_until = world->clock.tick + ticks_from_seconds(ship_class->repair.dead_time);
    events_add(&world->events, (Event){
                                   .type = EVENT_PART_DESTROYED,
                                   .ship = world_handle_of(world, ship),
                                   .other = by,
                                   .part = index,
                                   .position = body_to_world(
                                       &ship->body, ship_class_part_centre(ship_class, index)),
                               });
    return left_over;
}

static void hurt_parts(World *world, Ship *ship, const Blow *blow, double points)
{
    const ShipClass *ship_class = world_class_of(world, ship);
    const PartState *parts = world_parts_of(world, ship);
    uint32_t part = blow->part;
    while (part != NO_PART) {
        points = hurt_part(world, ship, part, points, blow->by);
        part = points > 0 ? nearest_living_hull(ship_class, parts, blow->part) : NO_PART;
    }
    ship->repair_tick = world->clock.tick + ticks_from_seconds(ship_class->repair.delay);
    ship_tally_parts(ship, ship_class, parts);
    shields_fit_capacity(ship, ship_class);
    if (ship->systems[SYSTEM_HULL] == 0) {
        world_retire(world, ship, SHIP_DESTROYED, blow->by);
    }
}

static bool is_spared(const World *world, const Ship *ship, const Blow *blow)
{
    bool friendly = blow->team == ship->team && blow->weapon != NO_WEAPON;
    return world->clock.tick < ship->vulnerable_tick || (friendly && !world->friendly_fire);
}

// Spends the shield that faces the blow, and fills in the hit's two damages.
static void meet_shield(const World *world, Ship *ship, const Blow *blow, Event *hit)
{
    double shield_factor = 1;
    double part_factor = 1;
    if (blow->weapon < world->catalogue->weapon_count) {
        shield_factor = scalar_max(world->catalogue->weapons[blow->weapon].shield_factor, CRUMB);
        part_factor = world->catalogue->weapons[blow->weapon].part_factor;
    }
    hit->shield_damage = shields_absorb(ship, hit->side, blow->points * shield_factor);
    double through = blow->points - hit->shield_damage / shield_factor;
    hit->part_damage = through > blow->points * CRUMB ? through * part_factor : 0;
}

static void strike(World *world, Ship *ship, const Blow *blow)
{
    Event hit = {
        .type = EVENT_HIT,
        .ship = world_handle_of(world, ship),
        .other = blow->by,
        .part = blow->part,
        .weapon = blow->weapon,
        .side =
            shields_facing(quat_unrotate(ship->body.orientation, dvec3_negate(blow->direction))),
        .position = blow->position,
        .direction = blow->direction,
    };
    ship->hit_tick = world->clock.tick + 1;
    ship->hit_side = (uint8_t)hit.side;
    if (teams_are_hostile(ship->team, blow->team)) {
        ship->attacker = blow->by;
    }
    if (!is_spared(world, ship, blow)) {
        meet_shield(world, ship, blow, &hit);
    }
    if (blow->weapon != NO_WEAPON) {
        events_add(&world->events, hit);
    }
    if (hit.part_damage > 0) {
        hurt_parts(world, ship, blow, hit.part_damage);
    }
}

void damage_land_blows(World *world)
{
    blows_sort(&world->blows);
    for (uint32_t i = 0; i < world->blows.count; i++) {
        const Blow *blow = &world->blows.blows[i];
        if (ship_is_present(&world->ships[blow->victim])) {
            strike(world, &world->ships[blow->victim], blow);
        }
    }
    world->blows.count = 0;
}

void damage_from_impact(World *world, const Impact *impact)
{
    Ship *ships[2] = {&world->ships[impact->ids[0]], &world->ships[impact->ids[1]]};
    if (impact->resting) {
        return;
    }
    events_add(&world->events, (Event){
                                   .type = EVENT_COLLISION,
                                   .ship = world_handle_of(world, ships[0]),
                                   .other = world_handle_of(world, ships[1]),
                                   .part = impact->parts[0],
                                   .other_part = impact->parts[1],
                                   .amount = impact->closing_speed,
                                   .position = impact->point,
                                   .direction = impact->normal,
                               });
    for (int i = 0; i < 2 && impact->closing_speed > HARMLESS_SPEED; i++) {
        const Ship *other = ships[1 - i];
        Blow blow = {
            .victim = impact->ids[i],
            .by = world_handle_of(world, other),
            .team = other->team,
            .weapon = NO_WEAPON,
            .part = (uint16_t)impact->parts[i],
            .points = impact->energy_lost / JOULES_A_POINT *
                      world_class_of(world, ships[i])->collision_damage,
            .position = impact->point,
            .direction = i == 0 ? dvec3_negate(impact->normal) : impact->normal,
        };
        if (blow.points > 0) {
            blows_add(&world->blows, &blow);
        }
    }
}
