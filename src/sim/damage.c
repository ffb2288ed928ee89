#include "sim/damage.h"

#include <float.h>

#include "sim/breakup/breakup.h"
#include "sim/shields.h"

// A share of a blow, or of a part, that is smaller than this is rounding error.
static const double CRUMB = 1e-9;

static const double ARMOUR_LEAK = 0.05; // the share of a blow that gets through any armour

static const double JOULES_A_POINT = 150000;  // lost in an impact, for a point to each of the two
static const double COLLISION_SHIELDED = 0.4; // the share of an impact that a shield can take
static const double JOLT_SHARE = 0.5;   // of an impact on a fixed part, that goes to a loose one
static const double HARMLESS_SPEED = 3; // metres a second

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

double damage_through_armour(const PartDef *part, double points, double pierce)
{
    return scalar_max(points - part->armour * (1 - pierce), points * ARMOUR_LEAK);
}

// Returns the points left over after destroying the part.
static double kill_part(World *world, Ship *ship, uint32_t index, double points, ShipHandle by)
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
    return scalar_max(left_over, 0);
}

// Returns the points left over after destroying the part and, if it can come off, breaking it. The
// last living hull does not come off, since the ship is destroyed with it.
static double hurt_part(World *world, Ship *ship, uint32_t index, double points, ShipHandle by)
{
    const ShipClass *ship_class = world_class_of(world, ship);
    const PartDef *def = &ship_class->parts[index];
    PartState *parts = world_parts_of(world, ship);
    PartState *part = &parts[index];
    points = kill_part(world, ship, index, points, by);
    if (!def->breaks || part->fraction > 0 || part_is_lost(part)) {
        return points;
    }
    part->strain += points;
    double left_over = part->strain - def->breaks_at;
    if (left_over < -CRUMB * def->breaks_at) {
        return 0;
    }
    if (nearest_living_hull(ship_class, parts, index) != NO_PART) {
        breakup_lose_part(world, ship, index, by);
    }
    return scalar_clamp(left_over, 0, points);
}

// Returns the points that armour stopped. What passes on to the hull meets the hull's armour too.
static double hurt_parts(World *world, Ship *ship, const Blow *blow, double points)
{
    const ShipClass *ship_class = world_class_of(world, ship);
    const PartState *parts = world_parts_of(world, ship);
    double pierce = blow->weapon < world->catalogue->weapon_count
                        ? world->catalogue->weapons[blow->weapon].pierce
                        : 0;
    double generators = ship->systems[SYSTEM_SHIELD];
    double stopped = 0;
    uint32_t part = blow->part;
    while (part != NO_PART) {
        double through = damage_through_armour(&ship_class->parts[part], points, pierce);
        stopped += points - through;
        points = hurt_part(world, ship, part, through, blow->by);
        part = points > 0 ? nearest_living_hull(ship_class, parts, blow->part) : NO_PART;
    }
    ship->repair_tick = world->clock.tick + ticks_from_seconds(ship_class->repair.delay);
    ship_tally_parts(ship, ship_class, parts);
    shields_fit_capacity(ship, ship_class, generators);
    if (ship->systems[SYSTEM_HULL] == 0) {
        breakup_destroy(world, ship, blow->by);
    }
    return stopped;
}

static bool is_spared(const World *world, const Ship *ship, const Blow *blow)
{
    bool friendly = blow->team == ship->team && blow->weapon != NO_WEAPON;
    return world->clock.tick < ship->vulnerable_tick || (friendly && !world->friendly_fire);
}

// People fight each other on even terms at every difficulty.
static double points_of(const World *world, const Ship *ship, const Blow *blow)
{
    if (!(ship->flags & SHIP_HAS_PERSON)) {
        return blow->points;
    }
    const Ship *dealer = world_find_ship(world, blow->by);
    bool by_person = dealer && (dealer->flags & SHIP_HAS_PERSON);
    return by_person ? blow->points : blow->points * world->damage_to_people;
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
    double exposed = blow->weapon == NO_WEAPON ? COLLISION_SHIELDED : 1;
    double points = points_of(world, ship, blow);
    hit->shield_damage = shields_absorb(ship, hit->side, points * exposed * shield_factor);
    double through = points - hit->shield_damage / shield_factor;
    hit->part_damage = through > points * CRUMB ? through * part_factor : 0;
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
    uint32_t report = world->events.count;
    if (blow->weapon != NO_WEAPON) {
        events_add(&world->events, hit);
    }
    double stopped = hit.part_damage > 0 ? hurt_parts(world, ship, blow, hit.part_damage) : 0;
    if (blow->weapon != NO_WEAPON) {
        world->events.events[report].part_damage -= stopped;
        world->events.events[report].amount = stopped;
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

static ShipHandle handle_at(const World *world, uint32_t id)
{
    const Ship *ship = world_ship_at(world, id);
    return ship ? world_handle_of(world, ship) : NO_SHIP;
}

static uint32_t wreck_serial_at(const World *world, uint32_t id)
{
    const Wreck *wreck = world_wreck_at(world, id);
    return wreck ? wreck->serial : 0;
}

// The part nearest to a blow that can come off, or NO_PART.
static uint32_t find_loose_part(const World *world, const Ship *ship, const Blow *blow)
{
    const ShipClass *ship_class = world_class_of(world, ship);
    PartMask held = part_mask_common(ship_class->joints.neighbours[blow->part],
                                     world_compound_of(world, ship)->parts);
    DVec3 point = body_to_local(&ship->body, blow->position);
    uint32_t nearest = NO_PART;
    double least = DBL_MAX;
    FOR_EACH_PART (part, &held) {
        double distance = dvec3_distance_squared(point, ship_class_part_centre(ship_class, part));
        if (ship_class->parts[part].breaks && distance < least) {
            nearest = part;
            least = distance;
        }
    }
    return nearest;
}

// An impact on a part that cannot come off also wrenches at the nearest one on it that can.
static void add_collision_blow(World *world, const Impact *impact, uint32_t side)
{
    const Ship *ship = world_ship_at(world, impact->ids[side]);
    const Ship *other = world_ship_at(world, impact->ids[1 - side]);
    if (!ship) {
        return;
    }
    Blow blow = {
        .victim = impact->ids[side],
        .by = handle_at(world, impact->ids[1 - side]),
        .team = other ? other->team : TEAM_NEUTRAL,
        .weapon = NO_WEAPON,
        .part = (uint16_t)impact->parts[side],
        .points =
            impact->energy_lost / JOULES_A_POINT * world_class_of(world, ship)->collision_damage,
        .position = impact->point,
        .direction = side == 0 ? dvec3_negate(impact->normal) : impact->normal,
    };
    if (blow.points == 0) {
        return;
    }
    bool is_fixed = !world_class_of(world, ship)->parts[blow.part].breaks;
    uint32_t loose = is_fixed ? find_loose_part(world, ship, &blow) : NO_PART;
    if (loose != NO_PART) {
        Blow jolt = blow;
        jolt.part = (uint16_t)loose;
        jolt.points *= JOLT_SHARE;
        blow.points -= jolt.points;
        blows_add(&world->blows, &jolt);
    }
    blows_add(&world->blows, &blow);
}

void damage_from_impact(World *world, const Impact *impact)
{
    if (impact->resting) {
        return;
    }
    events_add(&world->events, (Event){
                                   .type = EVENT_COLLISION,
                                   .ship = handle_at(world, impact->ids[0]),
                                   .other = handle_at(world, impact->ids[1]),
                                   .wreck = wreck_serial_at(world, impact->ids[0]),
                                   .other_wreck = wreck_serial_at(world, impact->ids[1]),
                                   .part = impact->parts[0],
                                   .other_part = impact->parts[1],
                                   .amount = impact->closing_speed,
                                   .position = impact->point,
                                   .direction = impact->normal,
                               });
    for (uint32_t side = 0; side < 2 && impact->closing_speed > HARMLESS_SPEED; side++) {
        add_collision_blow(world, impact, side);
    }
}
