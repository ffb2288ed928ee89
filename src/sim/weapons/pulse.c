#include "sim/weapons/pulse.h"

#include <float.h>

#include "sim/shields.h"
#include "sim/weapons/engagement.h"
#include "sim/weapons/shot.h"

static const double SMALLEST_CORRECTION = 0.8; // just under a pentagon's, at mid-side

// A mighty shove on a speck of a ship would fling it past all the numbers that a world can hold.
// Both are above anything that a scenario or an engine can give.
static const double MOST_SHOVED_SPEED = 1e6; // metres a second
static const double MOST_SHOVED_SPIN = 4000; // radians a second

// The turning shell drags its victim round as well as pushing it out, so that even a blow along a
// ship's own axis sets it tumbling. The two make a unit vector.
static const double SHOVE_OUTWARDS = 0.8;
static const double SHOVE_ROUND = 0.6;

// The corner radii between which a shell strikes.
typedef struct Band {
    double inner;
    double outer;
} Band;

static Band band_of(const Ship *ship, const PulseDef *pulse)
{
    return (Band){ship->pulse_radius - pulse->width - pulse->tolerance,
                  ship->pulse_radius + pulse->tolerance};
}

// The quick test, against the sphere that encloses the band and the one that it encloses.
static bool is_clear_of_band(Band band, double distance_squared, double radius)
{
    double outer = band.outer + radius / SMALLEST_CORRECTION;
    double inner = scalar_max(band.inner * SMALLEST_CORRECTION - radius, 0);
    return distance_squared > outer * outer || distance_squared < inner * inner;
}

// Whether a ball is in the band. Its centre is in the axes of the ship that makes the pulse.
static bool band_holds(const Ship *ship, const ShipClass *ship_class, DVec3 centre, double radius)
{
    Band band = band_of(ship, &ship_class->pulse);
    if (is_clear_of_band(band, dvec3_length_squared(centre), radius)) {
        return false;
    }
    double correction = pulse_shape_correction(&ship_class->pulse_shape, ship->pulse_angle, centre);
    double through = pulse_shape_radius_through(centre, correction);
    double widening = radius / correction;
    return through >= band.inner - widening && through <= band.outer + widening;
}

uint32_t pulse_part_in_band(const World *world, const Ship *ship, const Ship *other)
{
    const ShipClass *ship_class = world_class_of(world, ship);
    const ShipClass *other_class = world_class_of(world, other);
    double gap = world_gap_to(world, ship->body.position, other);
    if (ship->pulse_radius == 0 || gap > band_of(ship, &ship_class->pulse).outer) {
        return NO_PART;
    }
    uint32_t nearest = NO_PART;
    double least = DBL_MAX;
    FOR_EACH_PART (part, &world_compound_of(world, other)->parts) {
        DVec3 centre = body_to_world(&other->body, ship_class_part_centre(other_class, part));
        DVec3 local = body_to_local(&ship->body, centre);
        double radius = (double)other_class->compound.solids[part].radius;
        if (dvec3_length_squared(local) < least && band_holds(ship, ship_class, local, radius)) {
            nearest = part;
            least = dvec3_length_squared(local);
        }
    }
    return nearest;
}

static void strike(World *world, const Ship *ship, Ship *victim, uint32_t part)
{
    const PulseDef *pulse = &world_class_of(world, ship)->pulse;
    const ShipClass *victim_class = world_class_of(world, victim);
    DVec3 point = body_to_world(&victim->body, ship_class_part_centre(victim_class, part));
    DVec3 outwards = dvec3_direction(dvec3_sub(point, ship->body.position), DVEC3_FORWARD);
    DVec3 up = quat_rotate(ship->body.orientation, DVEC3_UP);
    DVec3 round = dvec3_direction(dvec3_cross(up, outwards), dvec3_perpendicular(outwards));
    DVec3 shove = dvec3_add_scaled(dvec3_scale(outwards, SHOVE_OUTWARDS), round, SHOVE_ROUND);
    if (world->clock.tick >= victim->vulnerable_tick) {
        body_apply_impulse(&victim->body, world_compound_of(world, victim),
                           dvec3_scale(shove, pulse->shove), point);
        victim->body.velocity = dvec3_limit(victim->body.velocity, MOST_SHOVED_SPEED);
        victim->body.spin = dvec3_limit(victim->body.spin, MOST_SHOVED_SPIN);
    }
    Blow blow = {
        .victim = world_index_of(world, victim),
        .by = world_handle_of(world, ship),
        .team = ship->team,
        .weapon = WEAPON_OF_PULSE,
        .part = (uint16_t)part,
        .points = pulse->damage,
        .position = point,
        .direction = outwards,
    };
    blows_add(&world->blows, &blow);
}

void pulse_release(World *world, Ship *ship)
{
    events_add(&world->events, (Event){
                                   .type = EVENT_PULSE,
                                   .ship = world_handle_of(world, ship),
                                   .amount = ship->pulse_radius,
                                   .position = ship->body.position,
                               });
    const PulseDef *pulse = &world_class_of(world, ship)->pulse;
    IdList near = world_ships_near(world, ship->body.position, band_of(ship, pulse).outer);
    for (uint32_t i = 0; i < near.count; i++) {
        Ship *other = &world->ships[near.ids[i]];
        bool exposed =
            engagement_allows_splash(world, world_handle_of(world, ship), ship->team, other);
        uint32_t part = exposed ? pulse_part_in_band(world, ship, other) : NO_PART;
        if (part != NO_PART) {
            strike(world, ship, other, part);
        }
    }
    ship->pulse_radius = 0;
    ship->pulse_tick = world->clock.tick + ticks_from_seconds(pulse->cooldown);
}

static void destroy_crossing_missiles(World *world, const Ship *ship)
{
    const ShipClass *ship_class = world_class_of(world, ship);
    double reach =
        band_of(ship, &ship_class->pulse).outer + dvec3_length(ship->body.velocity) * TICK_SECONDS;
    IdList near = broadphase_query_sphere(world->missile_boxes, ship->body.position, reach);
    for (uint32_t i = 0; i < near.count; i++) {
        Missile *missile = &world->missiles[near.ids[i]];
        const Shot *shot = &missile->shot;
        if (shot->life <= 0 || !teams_are_hostile(ship->team, shot->team)) {
            continue;
        }
        // A ball round the whole of this tick's travel, so that a fast missile cannot jump the
        // band.
        DVec3 travel = dvec3_scale(dvec3_sub(shot->velocity, ship->body.velocity), TICK_SECONDS);
        DVec3 middle = body_to_local(&ship->body, dvec3_add_scaled(shot->position, travel, 0.5));
        double radius = (dvec3_length(travel) + ship_class->pulse.speed * TICK_SECONDS) / 2;
        if (band_holds(ship, ship_class, middle, radius)) {
            shot_destroy_missile(world, missile);
        }
    }
}

void pulse_stop_missiles(World *world)
{
    for (uint32_t i = 0; i < world->ship_count && world->missile_count > 0; i++) {
        if (world->ships[i].status == SHIP_FLYING && world->ships[i].pulse_radius > 0) {
            destroy_crossing_missiles(world, &world->ships[i]);
        }
    }
}

static bool is_dry(const Ship *ship, const PulseDef *pulse)
{
    return pulse->drain > 0 && ship_shield_total(ship) == 0;
}

static void swell(Ship *ship, const PulseDef *pulse)
{
    ship->pulse_radius = scalar_min(ship->pulse_radius + pulse->speed * TICK_SECONDS, pulse->range);
    ship->pulse_angle += radians_from_degrees(pulse->turn_rate) * TICK_SECONDS;
    shields_drain(ship, pulse->drain * TICK_SECONDS);
}

bool pulse_swell(const World *world, Ship *ship)
{
    const PulseDef *pulse = &world_class_of(world, ship)->pulse;
    bool held = input_holds(&ship->input, BUTTON_PULSE);
    if (ship->pulse_radius == 0) {
        if (!held || pulse->sides == 0 || world->clock.tick < ship->pulse_tick ||
            is_dry(ship, pulse)) {
            return false;
        }
        ship->pulse_angle = 0;
    }
    if (held) {
        swell(ship, pulse);
    }
    return !held || ship->pulse_radius >= pulse->range || is_dry(ship, pulse);
}
