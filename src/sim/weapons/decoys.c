#include "sim/weapons/decoys.h"

#include <stdlib.h>

#include "sim/weapons/shot.h"

static const double DECOY_LIFE = 3;    // seconds
static const double DECOY_REACH = 900; // a missile further off than this is not fooled
static const double DECOY_SPEED = 60;  // at which it leaves its ship
static const double DECOY_SCATTER = 50 * (PI / 180);

static int compare_with_decoy(const void *serial, const void *decoy)
{
    return u32_compare(*(const uint32_t *)serial, ((const Decoy *)decoy)->serial);
}

const Decoy *decoys_find(const World *world, uint32_t serial)
{
    return bsearch(&serial, world->decoys, world->decoy_count, sizeof(Decoy), compare_with_decoy);
}

uint32_t decoys_most_in_flight(const DecoyDef *decoys)
{
    uint32_t interval = u32_max(ticks_from_seconds(decoys->cooldown), 1);
    return decoys->count > 0 ? ticks_from_seconds(DECOY_LIFE) / interval + 2 : 0;
}

static void lure_missiles(World *world, Ship *ship, const Decoy *decoy)
{
    for (uint32_t i = 0; i < world->missile_count; i++) {
        Missile *missile = &world->missiles[i];
        double chance = shot_weapon(world, &missile->shot)->decoy_chance;
        if (missile->target == decoy->owner &&
            dvec3_distance(missile->shot.position, decoy->position) <= DECOY_REACH &&
            random_chance(&ship->random, chance)) {
            missile->target = NO_SHIP;
            missile->decoy = decoy->serial;
        }
    }
}

void decoys_release(World *world, Ship *ship)
{
    if (ship->decoys == 0 || world->clock.tick < ship->decoy_tick || !world->decoy_pool.open) {
        return;
    }
    const ShipClass *ship_class = world_class_of(world, ship);
    ship->decoys--;
    ship->decoy_tick = world->clock.tick + ticks_from_seconds(ship_class->decoys.cooldown);

    DVec3 astern = dvec3_negate(body_forward(&ship->body));
    DVec3 away = random_in_cone(&ship->random, astern, DECOY_SCATTER);
    Decoy *decoy = &world->decoys[world->decoy_count++];
    *decoy = (Decoy){
        .position = dvec3_add_scaled(ship->body.position, astern, ship_class->compound.radius),
        .velocity = dvec3_add_scaled(ship->body.velocity, away, DECOY_SPEED),
        .life = DECOY_LIFE,
        .serial = ++world->clock.last_serial,
        .owner = world_handle_of(world, ship),
    };
    events_add(&world->events,
               (Event){.type = EVENT_DECOY, .ship = decoy->owner, .position = decoy->position});
    lure_missiles(world, ship, decoy);
}

void decoys_drift(World *world)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < world->decoy_count; i++) {
        Decoy decoy = world->decoys[i];
        decoy.position = dvec3_add_scaled(decoy.position, decoy.velocity, TICK_SECONDS);
        decoy.life -= TICK_SECONDS;
        if (decoy.life > 0) {
            world->decoys[kept++] = decoy;
        }
    }
    world->decoy_count = kept;
}
