#include "sim/weapons/beams.h"

#include "sim/weapons/engagement.h"
#include "sim/weapons/shot.h"

// Where a beam ends.
typedef struct BeamEnd {
    double length;
    Missile *missile; // which takes the place of a body
    bool on_body;
    CastHit hit;
} BeamEnd;

static void stop_at_missiles(World *world, uint16_t team, DVec3 start, DVec3 direction,
                             BeamEnd *end)
{
    for (uint32_t i = 0; i < world->missile_count; i++) {
        Missile *missile = &world->missiles[i];
        if (!shot_can_hurt_missile(team, missile)) {
            continue;
        }
        DVec3 offset = dvec3_sub(missile->shot.position, start);
        double along = dvec3_dot(offset, direction);
        double miss_squared = dvec3_length_squared(offset) - along * along;
        if (along > 0 && along < end->length &&
            miss_squared <= scalar_square(shot_weapon(world, &missile->shot)->radius)) {
            *end = (BeamEnd){.length = along, .missile = missile};
        }
    }
}

static BeamEnd find_end(World *world, const Mount *mount, DVec3 direction)
{
    uint32_t owner = world_index_of(world, mount->ship);
    Cast cast = {
        .start = mount_muzzle(mount).position,
        .travel = dvec3_scale(direction, mount->weapon->range),
        .filter = cast_skips_one,
        .context = &owner,
    };
    BeamEnd end = {.length = mount->weapon->range};
    end.on_body = space_cast(world->space, &cast, &end.hit);
    end.length *= end.on_body ? end.hit.share : 1;
    stop_at_missiles(world, mount->ship->team, cast.start, direction, &end);
    return end;
}

static bool breaks_the_rules(const World *world, const Mount *mount, const BeamEnd *end,
                             const Ship *target)
{
    const Ship *struck = end->on_body ? world_ship_at(world, end->hit.id) : NULL;
    return struck && struck != target && !world_is_rock(world, struck) &&
           engagement_permission(world, mount->ship, struck) != FIRE_FREELY;
}

static void strike(World *world, const Mount *mount, DVec3 direction, BeamEnd end)
{
    mount_discharge(mount);
    Shot shot = mount_emit(world, mount, direction);
    if (end.missile) {
        shot_hurt_missile(end.missile, mount->weapon->damage * mount->weapon->missile_factor);
    } else if (end.on_body) {
        end.hit.share = 0; // of the tick, as a beam takes no time
        shot_strike_body(world, &shot, &end.hit);
    }
}

bool beam_can_burn(const Mount *mount)
{
    return beam_is_burning(mount->state) ||
           (mount->state->cool_ticks == 0 && mount_is_charged(mount) && mount_is_ready(mount));
}

void beam_burn(World *world, const Mount *mount, DVec3 direction, const Ship *target, bool careful)
{
    MountState *state = mount->state;
    BeamEnd end = find_end(world, mount, direction);
    if (careful && breaks_the_rules(world, mount, &end, target)) {
        mount_put_out_beam(mount);
        return;
    }
    // It stays lit between strikes, and goes dark if the gun store cannot pay for the next.
    bool ready = mount_is_ready(mount);
    if (ready || !mount_is_loaded(mount)) {
        state->beam_length = end.length;
    }
    if (ready) {
        strike(world, mount, direction, end);
    }
    state->burn_ticks++;
    if (mount->weapon->burn_time > 0 && state->burn_ticks >= weapon_burn_ticks(mount->weapon)) {
        mount_put_out_beam(mount);
    }
}
