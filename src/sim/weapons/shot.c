#include "sim/weapons/shot.h"

#include "sim/weapons/engagement.h"

// Rounding to float moves a coordinate by far less than this share of itself.
static const double FLOAT_MARGIN = 1e-6;

Aabb shot_box_of_travel(const Shot *shot, double radius)
{
    DVec3 start = shot->position;
    DVec3 end = shot_position_at(shot, 1);
    double ends[3][2] = {{start.x, end.x}, {start.y, end.y}, {start.z, end.z}};
    Aabb box;
    for (int axis = 0; axis < 3; axis++) {
        double margin = radius + (fabs(ends[axis][0]) + fabs(ends[axis][1])) * FLOAT_MARGIN;
        box.min[axis] = (float)(scalar_min(ends[axis][0], ends[axis][1]) - margin);
        box.max[axis] = (float)(scalar_max(ends[axis][0], ends[axis][1]) + margin);
    }
    return box;
}

static void report_burst(World *world, const Shot *shot, DVec3 position)
{
    events_add(&world->events, (Event){
                                   .type = EVENT_BURST,
                                   .ship = shot->owner,
                                   .weapon = shot->weapon,
                                   .position = position,
                               });
}

void shot_destroy_missile(World *world, Missile *missile)
{
    missile->shot.life = 0;
    report_burst(world, &missile->shot, missile->shot.position);
}

void shot_hurt_missile(Missile *missile, double points)
{
    if (points < missile->hit_points) {
        missile->hit_points -= points;
    } else if (missile->fate == MISSILE_FLYING) {
        missile->fate = MISSILE_SHOT_DOWN;
    }
}

// When, as a share of the tick, two moving balls first touch; above 1 if they do not.
static double meeting_share(const Shot *a, const Shot *b, double reach)
{
    DVec3 offset = dvec3_sub(b->position, a->position);
    DVec3 travel = dvec3_scale(dvec3_sub(b->velocity, a->velocity), TICK_SECONDS);
    double clearance = dvec3_length_squared(offset) - reach * reach;
    if (clearance <= 0) {
        return 0;
    }
    double closing = -dvec3_dot(offset, travel);
    double discriminant = closing * closing - dvec3_length_squared(travel) * clearance;
    return closing > 0 && discriminant >= 0 ? clearance / (closing + sqrt(discriminant)) : 2;
}

// The first missile that a shot meets before *share, which is then lowered to that moment.
static Missile *first_missile_met(World *world, const Shot *shot, double radius, double *share)
{
    if (!world->any_can_be_shot_down) {
        return NULL;
    }
    Aabb box = shot_box_of_travel(shot, radius);
    IdList near = broadphase_query_box(world->missile_boxes, &box);
    Missile *first = NULL;
    for (uint32_t i = 0; i < near.count; i++) {
        Missile *missile = &world->missiles[near.ids[i]];
        double reach = radius + shot_weapon(world, &missile->shot)->radius;
        double meeting = meeting_share(shot, &missile->shot, reach);
        if (meeting < *share && shot_can_hurt_missile(shot->team, missile)) {
            first = missile;
            *share = meeting;
        }
    }
    return first;
}

// Full damage at the middle of a burst, falling to none at its edge.
static double burst_points(const World *world, const Shot *shot, double distance)
{
    double radius = shot_weapon(world, shot)->burst_radius;
    return shot_damage(world, shot) * (1 - scalar_square(distance / radius));
}

static void splash_ships(World *world, const Shot *shot, double share, const Ship *already_hit)
{
    DVec3 centre = shot_position_at(shot, share);
    const WeaponDef *weapon = shot_weapon(world, shot);
    IdList near = world_ships_near(world, centre, weapon->burst_radius);
    for (uint32_t i = 0; i < near.count; i++) {
        const Ship *ship = &world->ships[near.ids[i]];
        if (ship == already_hit ||
            !engagement_allows_splash(world, shot->owner, shot->team, ship)) {
            continue;
        }
        DVec3 nearest;
        Blow blow = {.victim = near.ids[i],
                     .by = shot->owner,
                     .team = shot->team,
                     .weapon = shot->weapon,
                     .share = share};
        blow.part = (uint16_t)compound_nearest_part(world_compound_of(world, ship),
                                                    body_to_local(&ship->body, centre), &nearest);
        blow.position = body_to_world(&ship->body, nearest);
        blow.points = burst_points(world, shot, dvec3_distance(centre, blow.position));
        blow.direction = dvec3_direction(dvec3_sub(ship->body.position, centre), DVEC3_FORWARD);
        if (blow.points > 0) {
            blows_add(&world->blows, &blow);
        }
    }
}

static void splash_missiles(World *world, const Shot *shot, DVec3 centre,
                            const Missile *already_hit)
{
    if (!world->any_can_be_shot_down) {
        return;
    }
    const WeaponDef *weapon = shot_weapon(world, shot);
    IdList near = broadphase_query_sphere(world->missile_boxes, centre, weapon->burst_radius);
    for (uint32_t i = 0; i < near.count; i++) {
        Missile *missile = &world->missiles[near.ids[i]];
        double points = burst_points(world, shot, dvec3_distance(centre, missile->shot.position));
        if (missile != already_hit && points > 0 && shot_can_hurt_missile(shot->team, missile)) {
            shot_hurt_missile(missile, points * weapon->missile_factor);
        }
    }
}

static void end_shot(World *world, const Shot *shot, double share, const Ship *ship_hit,
                     const Missile *missile_hit)
{
    const WeaponDef *weapon = shot_weapon(world, shot);
    DVec3 position = shot_position_at(shot, share);
    if (weapon->kind != WEAPON_BOLT || weapon->burst_radius > 0) {
        report_burst(world, shot, position);
    }
    if (weapon->burst_radius > 0) {
        splash_ships(world, shot, share, ship_hit);
        splash_missiles(world, shot, position, missile_hit);
    }
}

static void strike_ship(World *world, const Shot *shot, const Ship *ship, const CastHit *hit)
{
    DVec3 relative = dvec3_sub(shot->velocity, ship->body.velocity);
    Blow blow = {
        .victim = hit->id,
        .by = shot->owner,
        .team = shot->team,
        .weapon = shot->weapon,
        .part = (uint16_t)hit->part,
        .share = hit->share,
        .points = shot_damage(world, shot),
        .position = hit->point,
        .direction = dvec3_direction(relative, dvec3_negate(hit->normal)),
    };
    blows_add(&world->blows, &blow);
}

static void strike_wreck(World *world, const Shot *shot, const CastHit *hit)
{
    events_add(&world->events, (Event){
                                   .type = EVENT_WRECK_HIT,
                                   .wreck = world_wreck_at(world, hit->id)->serial,
                                   .other = shot->owner,
                                   .part = hit->part,
                                   .weapon = shot->weapon,
                                   .position = hit->point,
                                   .direction = hit->normal,
                               });
}

void shot_strike_body(World *world, const Shot *shot, const CastHit *hit)
{
    const Ship *ship = world_ship_at(world, hit->id);
    if (ship) {
        strike_ship(world, shot, ship, hit);
    } else {
        strike_wreck(world, shot, hit);
    }
}

bool shot_resolve(World *world, const Shot *shot, double radius)
{
    const WeaponDef *weapon = shot_weapon(world, shot);
    uint32_t owner = handle_index(shot->owner);
    Cast cast = {
        .start = shot->position,
        .travel = dvec3_scale(shot->velocity, TICK_SECONDS),
        .radius = radius,
        .filter = cast_skips_one,
        .context = &owner,
    };
    double share = scalar_min(shot->life * TICKS_PER_SECOND, 1);
    CastHit hit;
    bool hits_body = space_sweep(world->space, &cast, &hit) && hit.share <= share;
    if (hits_body) {
        share = hit.share;
    }
    Missile *missile = first_missile_met(world, shot, radius, &share);
    if (missile) {
        shot_hurt_missile(missile,
                          shot_damage(world, shot) * shot_weapon(world, shot)->missile_factor);
        end_shot(world, shot, share, NULL, missile);
    } else if (hits_body && world_wreck_at(world, hit.id)) {
        strike_wreck(world, shot, &hit);
        end_shot(world, shot, share, NULL, NULL);
    } else if (hits_body && weapon->kind != WEAPON_BOLT &&
               engagement_disarms_warhead(world, shot, &world->ships[hit.id])) {
        report_burst(world, shot, shot_position_at(shot, share));
    } else if (hits_body) {
        strike_ship(world, shot, &world->ships[hit.id], &hit);
        end_shot(world, shot, share, &world->ships[hit.id], NULL);
    } else if (shot->life <= TICK_SECONDS) {
        end_shot(world, shot, share, NULL, NULL);
    }
    return missile || hits_body || shot->life <= TICK_SECONDS;
}
