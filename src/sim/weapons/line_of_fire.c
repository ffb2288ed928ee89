#include "sim/weapons/line_of_fire.h"

#include "sim/weapons/engagement.h"

// How far a ship is expected to stray from its course: this share of what its thrust allows, for no
// longer than a pilot holds a swerve.
static const double SWERVE_SHARE = 0.5;
static const double SWERVE_SECONDS = 1.2;

// Past the target, a ship is let be if the cone is this many times its own radius, as it would take
// one miss in a hundred.
static const double LONG_ODDS = 10;

// Ships are looked for within this share of the path's length from its middle.
static const double SEARCH_SHARE = 0.6;

// A shot's path as seen from another body's centre of mass, in the world's axes.
typedef struct Pass {
    const Body *body;
    const Compound *compound;
    DVec3 offset; // from the muzzle to the ship
    DVec3 velocity;
} Pass;

static DVec3 shot_velocity(const LineOfFire *line)
{
    return dvec3_add_scaled(line->muzzle.velocity, line->direction, line->weapon->speed);
}

// Flak bursts at the target's range, and a missile homes on it.
static double flight_seconds(const LineOfFire *line)
{
    const WeaponDef *weapon = line->weapon;
    double life = weapon->range / weapon->speed;
    bool flies_on = !weapon_kind_is_launched(weapon->kind) && weapon->burst_radius == 0;
    return flies_on ? life : scalar_min(line->seconds, life);
}

static Pass pass_by(const World *world, const LineOfFire *line, uint32_t id)
{
    const Body *body = world_body_at(world, id);
    return (Pass){body, world_compound_at(world, id),
                  dvec3_sub(body->position, line->muzzle.position),
                  dvec3_sub(shot_velocity(line), body->velocity)};
}

// The radius about the path within which the shot may be after `seconds`, as the ship sees it.
static double stray(const World *world, const LineOfFire *line, const Ship *ship, double seconds)
{
    const WeaponDef *weapon = line->weapon;
    double thrust = world_class_of(world, ship)->flight.acceleration;
    double swerve = SWERVE_SHARE * thrust * scalar_square(scalar_min(seconds, SWERVE_SECONDS)) / 2;
    double spread = weapon->kind == WEAPON_BOLT ? radians_from_degrees(weapon->spread) : 0;
    return line->margin + swerve + spread * weapon->speed * seconds;
}

static bool meets_hull(const Pass *pass, DVec3 travel, double radius, RayHit *hit)
{
    Quat orientation = pass->body->orientation;
    return compound_cast_ball(
        pass->compound, dvec3_sub(pass->body->centre, quat_unrotate(orientation, pass->offset)),
        quat_unrotate(orientation, travel), radius, hit);
}

// When the shot could first touch a body, or HUGE_VAL. A hulk only wastes it, as a rock does.
static double time_of_danger(const World *world, const LineOfFire *line, uint32_t id)
{
    const Ship *ship = world_ship_at(world, id);
    const WeaponDef *weapon = line->weapon;
    bool rock = !ship || world_is_rock(world, ship);
    double seconds = rock ? scalar_min(line->seconds, flight_seconds(line)) : flight_seconds(line);
    Pass pass = pass_by(world, line, id);
    double nearest = aim_nearest_pass(pass.offset, pass.velocity, seconds);
    double radius = pass.compound->radius;
    double room = weapon_kind_is_launched(weapon->kind) ? weapon->radius : 0;
    if (!rock) {
        room += stray(world, line, ship, scalar_min(nearest + radius / weapon->speed, seconds));
        if (nearest > line->seconds && room > LONG_ODDS * radius) {
            return HUGE_VAL;
        }
        room += ship_is_enemy(line->shooter, ship) ? weapon->burst_radius : 0;
    }
    if (dvec3_length(dvec3_add_scaled(pass.offset, pass.velocity, -nearest)) > radius + room) {
        return HUGE_VAL;
    }
    // A small craft turns too fast for its outline to count, and one that is astern is safe.
    if (ship && ship_class_is_small(world_class_of(world, ship))) {
        return nearest > 0 ? nearest : HUGE_VAL;
    }
    RayHit hit;
    bool meets = meets_hull(&pass, dvec3_scale(pass.velocity, seconds), room, &hit);
    if (meets && hit.share == 0) {
        // The muzzle is close by the hull, where the shot has not yet strayed.
        meets = meets_hull(&pass, dvec3_scale(pass.velocity, seconds), 0, &hit);
    }
    return meets ? hit.share * seconds : HUGE_VAL;
}

// When the target is sure to have stopped the shot, or HUGE_VAL: it must fill the cone, and must
// not be destroyed by the shots ahead of this one.
static double time_of_cover(const World *world, const LineOfFire *line)
{
    const Ship *target = line->target;
    if (!target) {
        return HUGE_VAL;
    }
    Pass pass = pass_by(world, line, world_index_of(world, target));
    double seconds = flight_seconds(line);
    double width = stray(world, line, target, line->seconds) * seconds / (line->seconds + 1e-9);
    DVec3 right = dvec3_scale(dvec3_perpendicular(line->direction), width);
    DVec3 up = dvec3_cross(line->direction, right);
    const DVec3 edges[] = {right, up, dvec3_negate(right), dvec3_negate(up)};
    double latest = 0;
    for (size_t i = 0; i < COUNT_OF(edges); i++) {
        RayHit hit;
        if (!meets_hull(&pass, dvec3_add_scaled(edges[i], pass.velocity, seconds), 0, &hit)) {
            return HUGE_VAL;
        }
        latest = scalar_max(latest, hit.share * seconds);
    }
    double hull = ship_hull_points(target, world_class_of(world, target));
    return aim_damage_on_its_way(world, target) < hull ? latest : HUGE_VAL;
}

bool line_of_fire_is_clear(World *world, const LineOfFire *line)
{
    DVec3 travel = dvec3_scale(shot_velocity(line), flight_seconds(line));
    IdList near = space_query_sphere(
        world->space, dvec3_add_scaled(line->muzzle.position, travel, 0.5),
        SEARCH_SHARE * dvec3_length(travel) + line->margin + line->weapon->burst_radius);
    double danger = HUGE_VAL;
    for (uint32_t i = 0; i < near.count; i++) {
        const Ship *ship = world_ship_at(world, near.ids[i]);
        if (ship ? ship != line->shooter && ship != line->target &&
                       engagement_permission(world, line->shooter, ship) != FIRE_FREELY
                 : wreck_is_hulk(world_wreck_at(world, near.ids[i]))) {
            danger = scalar_min(danger, time_of_danger(world, line, near.ids[i]));
        }
    }
    return danger == HUGE_VAL || time_of_cover(world, line) < danger;
}
