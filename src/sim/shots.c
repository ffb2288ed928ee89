#include "sim/shots.h"

#include "sim/damage.h"

enum {
    BOLTS_A_BATCH = 64 // the bits of a word
};

// Rounding to float moves a coordinate by far less than this share of itself.
static const double FLOAT_MARGIN = 1e-6;

static const WeaponDef *weapon_of(const World *world, const Shot *shot)
{
    return &world->catalogue->weapons[shot->weapon];
}

static DVec3 position_at(const Shot *shot, double share_of_tick)
{
    return dvec3_add_scaled(shot->position, shot->velocity, share_of_tick * TICK_SECONDS);
}

static Aabb box_of_travel(const Shot *shot, double radius)
{
    DVec3 start = shot->position;
    DVec3 end = position_at(shot, 1);
    double ends[3][2] = {{start.x, end.x}, {start.y, end.y}, {start.z, end.z}};
    Aabb box;
    for (int axis = 0; axis < 3; axis++) {
        double margin = radius + (fabs(ends[axis][0]) + fabs(ends[axis][1])) * FLOAT_MARGIN;
        box.min[axis] = (float)(scalar_min(ends[axis][0], ends[axis][1]) - margin);
        box.max[axis] = (float)(scalar_max(ends[axis][0], ends[axis][1]) + margin);
    }
    return box;
}

static Aabb box_of_missile(const World *world, const Missile *missile)
{
    return box_of_travel(&missile->shot, weapon_of(world, &missile->shot)->radius);
}

void shots_box_missiles(World *world)
{
    world->any_can_be_shot_down = false;
    for (uint32_t i = 0; i < world->missile_count; i++) {
        const Shot *shot = &world->missiles[i].shot;
        Aabb box = box_of_missile(world, &world->missiles[i]);
        vec3s motion = dvec3_to_float(dvec3_scale(shot->velocity, TICK_SECONDS));
        broadphase_set(world->missile_boxes, i, &box, motion);
        world->any_can_be_shot_down |= world->missiles[i].hit_points > 0;
    }
    for (uint32_t i = world->missile_count; i < world->boxed_missiles; i++) {
        broadphase_remove(world->missile_boxes, i);
    }
    if (world->missile_count > 0 || world->boxed_missiles > 0) {
        broadphase_update(world->missile_boxes);
    }
    world->boxed_missiles = world->missile_count;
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

void shots_destroy_missile(World *world, Missile *missile)
{
    missile->shot.life = 0;
    report_burst(world, &missile->shot, missile->shot.position);
}

static void hurt_missile(World *world, Missile *missile, double points)
{
    missile->hit_points -= points;
    if (missile->hit_points <= 0) {
        shots_destroy_missile(world, missile);
    }
}

static bool can_hurt_missile(const Shot *shot, const Missile *missile)
{
    return missile->shot.life > 0 && missile->hit_points > 0 &&
           teams_are_hostile(shot->team, missile->shot.team);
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
    Aabb box = box_of_travel(shot, radius);
    IdList near = broadphase_query_box(world->missile_boxes, &box);
    Missile *first = NULL;
    for (uint32_t i = 0; i < near.count; i++) {
        Missile *missile = &world->missiles[near.ids[i]];
        double reach = radius + weapon_of(world, &missile->shot)->radius;
        double meeting = meeting_share(shot, &missile->shot, reach);
        if (meeting < *share && can_hurt_missile(shot, missile)) {
            first = missile;
            *share = meeting;
        }
    }
    return first;
}

// Full damage at the middle of a burst, falling to none at its edge.
static double burst_points(const WeaponDef *weapon, double distance)
{
    return weapon->damage * (1 - scalar_square(distance / weapon->burst_radius));
}

static void splash_ships(World *world, const Shot *shot, DVec3 centre, const Ship *already_hit)
{
    const WeaponDef *weapon = weapon_of(world, shot);
    IdList near = space_query_sphere(world->space, centre, weapon->burst_radius);
    for (uint32_t i = 0; i < near.count; i++) {
        Ship *ship = &world->ships[near.ids[i]];
        if (ship == already_hit || ship->status != SHIP_FLYING ||
            !teams_are_hostile(shot->team, ship->team)) {
            continue;
        }
        DVec3 nearest;
        Blow blow = {.by = shot->owner, .team = shot->team, .weapon = shot->weapon};
        blow.part = ship_class_nearest_part(world_class_of(world, ship),
                                            body_to_local(&ship->body, centre), &nearest);
        blow.position = body_to_world(&ship->body, nearest);
        blow.points = burst_points(weapon, dvec3_distance(centre, blow.position));
        blow.direction = dvec3_direction(dvec3_sub(ship->body.position, centre), DVEC3_FORWARD);
        if (blow.points > 0) {
            damage_strike(world, ship, &blow);
        }
    }
}

static void splash_missiles(World *world, const Shot *shot, DVec3 centre,
                            const Missile *already_hit)
{
    if (!world->any_can_be_shot_down) {
        return;
    }
    const WeaponDef *weapon = weapon_of(world, shot);
    IdList near = broadphase_query_sphere(world->missile_boxes, centre, weapon->burst_radius);
    for (uint32_t i = 0; i < near.count; i++) {
        Missile *missile = &world->missiles[near.ids[i]];
        double points = burst_points(weapon, dvec3_distance(centre, missile->shot.position));
        if (missile != already_hit && points > 0 && can_hurt_missile(shot, missile)) {
            hurt_missile(world, missile, points);
        }
    }
}

static void end_shot(World *world, Shot *shot, double share, const Ship *ship_hit,
                     const Missile *missile_hit)
{
    const WeaponDef *weapon = weapon_of(world, shot);
    DVec3 position = position_at(shot, share);
    shot->life = 0;
    if (weapon->kind != WEAPON_BOLT || weapon->burst_radius > 0) {
        report_burst(world, shot, position);
    }
    if (weapon->burst_radius > 0) {
        splash_ships(world, shot, position, ship_hit);
        splash_missiles(world, shot, position, missile_hit);
    }
}

static void strike_ship(World *world, const Shot *shot, Ship *ship, const CastHit *hit)
{
    DVec3 relative = dvec3_sub(shot->velocity, ship->body.velocity);
    Blow blow = {
        .by = shot->owner,
        .team = shot->team,
        .weapon = shot->weapon,
        .part = hit->part,
        .points = weapon_of(world, shot)->damage,
        .position = hit->point,
        .direction = dvec3_direction(relative, dvec3_negate(hit->normal)),
    };
    damage_strike(world, ship, &blow);
}

// Finds what a shot meets in this tick, and ends it there or where its life runs out.
static void resolve(World *world, Shot *shot, double radius)
{
    const WeaponDef *weapon = weapon_of(world, shot);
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
    bool hits_ship = space_sweep(world->space, &cast, &hit) && hit.share <= share;
    if (hits_ship) {
        share = hit.share;
    }
    Missile *missile = first_missile_met(world, shot, radius, &share);
    if (missile) {
        hurt_missile(world, missile, weapon->damage);
        end_shot(world, shot, share, NULL, missile);
    } else if (hits_ship) {
        strike_ship(world, shot, &world->ships[hit.id], &hit);
        end_shot(world, shot, share, &world->ships[hit.id], NULL);
    } else if (shot->life <= TICK_SECONDS) {
        end_shot(world, shot, share, NULL, NULL);
    }
}

// Returns whether the shot is still flying. `next` may be the shot itself.
static bool advance(const Shot *shot, Shot *next)
{
    DVec3 position = position_at(shot, 1);
    double life = shot->life - TICK_SECONDS;
    *next = *shot;
    next->position = position;
    next->life = life;
    return life > 0;
}

static void mark_bolt_targets(World *world)
{
    sieve_clear(&world->bolt_targets);
    space_fill_sieve(world->space, &world->bolt_targets);
    for (uint32_t i = 0; world->any_can_be_shot_down && i < world->missile_count; i++) {
        if (world->missiles[i].hit_points > 0) {
            Aabb box = box_of_missile(world, &world->missiles[i]);
            sieve_add(&world->bolt_targets, &box);
        }
    }
}

// A bit for each bolt that may end in this tick. They are judged with no branch, so that the
// processor can have many under way at once.
static uint64_t sift_bolts(const Sieve *targets, const Shot *bolts, uint32_t count)
{
    uint64_t may_end = 0;
    for (uint32_t i = count; i > 0; i--) {
        const Shot *bolt = &bolts[i - 1];
        DVec3 travel = dvec3_scale(bolt->velocity, TICK_SECONDS);
        bool may_hit = sieve_may_meet(targets, bolt->position, travel);
        may_end = may_end << 1 | may_hit | (bolt->life <= TICK_SECONDS);
    }
    return may_end;
}

static void fly_bolts(World *world)
{
    if (world->bolt_count == 0) {
        return;
    }
    mark_bolt_targets(world);
    uint32_t kept = 0;
    for (uint32_t first = 0; first < world->bolt_count; first += BOLTS_A_BATCH) {
        Shot *batch = &world->bolts[first];
        uint32_t count = u32_min(world->bolt_count - first, BOLTS_A_BATCH);
        uint64_t may_end = sift_bolts(&world->bolt_targets, batch, count);
        for (; may_end != 0; may_end &= may_end - 1) {
            resolve(world, &batch[__builtin_ctzll(may_end)], 0);
        }
        for (uint32_t i = 0; i < count; i++) {
            if (advance(&batch[i], &world->bolts[kept])) {
                kept++;
            }
        }
    }
    world->bolt_count = kept;
}

// Missiles can hit each other, so none moves until all have been resolved.
static void fly_missiles(World *world)
{
    for (uint32_t i = 0; i < world->missile_count; i++) {
        Shot *shot = &world->missiles[i].shot;
        if (shot->life > 0) {
            resolve(world, shot, weapon_of(world, shot)->radius);
        }
    }
    uint32_t kept = 0;
    for (uint32_t i = 0; i < world->missile_count; i++) {
        if (advance(&world->missiles[i].shot, &world->missiles[i].shot)) {
            world->missiles[kept++] = world->missiles[i];
        }
    }
    world->missile_count = kept;
}

void shots_fly(World *world)
{
    fly_bolts(world);
    fly_missiles(world);
}
