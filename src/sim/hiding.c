#include "sim/hiding.h"

enum {
    LOOK_TICKS = TICKS_PER_SECOND / 4, // between looks for cover
    SETTLING_TICKS = 2 * TICKS_PER_SECOND
};

static const double LEAST_COVER_SIZE = 2;     // of the ship's own radius
static const double FASTEST_COVER_DRIFT = 25; // metres a second

static bool is_quiet(const World *world, const Ship *ship)
{
    const ShipClass *ship_class = world_class_of(world, ship);
    if (dvec3_length_squared(ship->body.velocity) >
            scalar_square(HIDING_SPEED + FASTEST_COVER_DRIFT) ||
        ship->status != SHIP_FLYING || !ship_class_is_small(ship_class) ||
        input_holds(&ship->input, BUTTON_ASSIST_OFF) || ship->pulse_radius > 0 ||
        ship->jump_ticks > 0 || (ship->hit_tick > 0 && ship->hit_tick >= world->clock.tick)) {
        return false;
    }
    const MountState *mounts = world_mounts_of(world, ship);
    for (uint32_t i = 0; i < ship_class->mount_count; i++) {
        bool works = world_parts_of(world, ship)[ship_class->mounts[i].part].fraction > 0;
        if (works && (mounts[i].reload > 0 || mounts[i].beam_length > 0)) {
            return false;
        }
    }
    return true;
}

static bool is_cover(const World *world, uint32_t id, const Ship *ship)
{
    const Ship *other = world_ship_at(world, id);
    bool is_dead = other ? other->team == TEAM_NEUTRAL || other->status == SHIP_SURRENDERED
                         : wreck_is_hulk(world_wreck_at(world, id));
    return is_dead &&
           world_compound_at(world, id)->radius >=
               LEAST_COVER_SIZE * world_compound_of(world, ship)->radius &&
           dvec3_distance(world_body_at(world, id)->velocity, ship->body.velocity) <= HIDING_SPEED;
}

static bool is_in_cover(World *world, const Ship *ship)
{
    IdList near = space_query_sphere(world->space, ship->body.position,
                                     HIDING_GAP + world_compound_of(world, ship)->radius);
    for (uint32_t i = 0; i < near.count; i++) {
        if (is_cover(world, near.ids[i], ship)) {
            return true;
        }
    }
    return false;
}

void hiding_step(World *world, Ship *ship)
{
    if (!is_quiet(world, ship)) {
        ship->quiet_ticks = 0;
    } else if (world->clock.tick % LOOK_TICKS == 0) {
        ship->quiet_ticks =
            is_in_cover(world, ship) ? u32_min(ship->quiet_ticks + LOOK_TICKS, SETTLING_TICKS) : 0;
    }
    ship_set_flag(ship, SHIP_HIDDEN, ship->quiet_ticks >= SETTLING_TICKS);
}
