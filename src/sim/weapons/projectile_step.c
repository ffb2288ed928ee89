#include "sim/weapons/projectile_step.h"

#include "sim/weapons/mines.h"
#include "sim/weapons/shot.h"

enum {
    BOLTS_A_BATCH = 64 // the bits of a word
};

static Aabb box_of_missile(const World *world, const Missile *missile)
{
    return shot_box_of_travel(&missile->shot, shot_weapon(world, &missile->shot)->radius);
}

void projectile_step_box_missiles(World *world)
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

// Returns whether the shot is still flying. `next` may be the shot itself.
static bool advance(const Shot *shot, Shot *next)
{
    DVec3 position = shot_position_at(shot, 1);
    double life = shot->life - TICK_SECONDS;
    *next = *shot;
    next->position = position;
    next->life = life;
    return life > 0;
}

static void mark_bolt_targets(World *world)
{
    occupancy_grid_clear(&world->bolt_targets);
    space_fill_occupancy(world->space, &world->bolt_targets);
    for (uint32_t i = 0; world->any_can_be_shot_down && i < world->missile_count; i++) {
        if (world->missiles[i].hit_points > 0) {
            Aabb box = box_of_missile(world, &world->missiles[i]);
            occupancy_grid_add(&world->bolt_targets, &box);
        }
    }
}

// A bit for each bolt that may end in this tick. They are judged with no branch, so that the
// processor can have many under way at once.
static uint64_t sift_bolts(const OccupancyGrid *targets, const Shot *bolts, uint32_t count)
{
    uint64_t may_end = 0;
    for (uint32_t i = count; i > 0; i--) {
        const Shot *bolt = &bolts[i - 1];
        DVec3 travel = dvec3_scale(bolt->velocity, TICK_SECONDS);
        bool may_hit = occupancy_grid_may_meet(targets, bolt->position, travel);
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
            Shot *bolt = &batch[__builtin_ctzll(may_end)];
            bolt->life = shot_resolve(world, bolt, 0) ? 0 : bolt->life;
        }
        for (uint32_t i = 0; i < count; i++) {
            if (advance(&batch[i], &world->bolts[kept])) {
                kept++;
            }
        }
    }
    world->bolt_count = kept;
}

static void settle_fates(World *world)
{
    for (uint32_t i = 0; i < world->missile_count; i++) {
        Missile *missile = &world->missiles[i];
        if (missile->fate == MISSILE_SHOT_DOWN && missile->shot.life > 0) {
            shot_destroy_missile(world, missile);
        } else if (missile->fate == MISSILE_SPENT) {
            missile->shot.life = 0;
        }
    }
}

// Missiles can hit each other, so none moves until all have been resolved.
static void fly_missiles(World *world)
{
    for (uint32_t i = 0; i < world->missile_count; i++) {
        const Shot *shot = &world->missiles[i].shot;
        if (world->missiles[i].dormant) {
            mine_resolve(world, &world->missiles[i]);
        } else if (shot->life > 0 && shot_resolve(world, shot, shot_weapon(world, shot)->radius)) {
            world->missiles[i].fate = MISSILE_SPENT;
        }
    }
    settle_fates(world);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < world->missile_count; i++) {
        if (advance(&world->missiles[i].shot, &world->missiles[i].shot)) {
            world->missiles[kept++] = world->missiles[i];
        }
    }
    world->missile_count = kept;
}

void projectile_step_fly(World *world)
{
    fly_bolts(world);
    settle_fates(world);
    fly_missiles(world);
}
