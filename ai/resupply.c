#include "ai/resupply.h"

#include "ai/flight/course.h"
#include "ai/flight/route.h"
#include "ai/radio.h"

enum {
    SEARCH_SAMPLES = 96,  // slots tried in one search, which in most battles is all of them
    SEARCH_STRIDE = 65521 // a prime above any count of slots, so that none is tried twice
};

static const double SEARCH_PAUSE = 6;  // seconds
static const double ORDER_PAUSE = 20;  // seconds
static const double FIRE_PAUSE = 3;    // seconds without a hit
static const double LONGEST_TRIP = 90; // seconds, one way
static const double LONGEST_STAY = 60; // seconds, beside twice the trip
static const double SLOWEST_GAIN =
    5; // metres a second on a supplier, that are worth setting out with
static const double LULL_REACHES = 2;  // of its own, with no enemy within them
static const double BERTH_SHARE = 0.6; // of the supplier's range

// How many of the launchers that it still has are empty, and how many are not full.
typedef struct Magazine {
    uint32_t launchers;
    uint32_t empty;
    uint32_t short_of_full;
} Magazine;

static Magazine count_magazine(const Pilot *pilot)
{
    const ShipClass *ship_class = pilot->ship_class;
    Magazine magazine = {0};
    for (uint32_t i = 0; i < ship_class->mount_count; i++) {
        const MountDef *mount = &ship_class->mounts[i];
        uint32_t full = ship_class->parts[mount->part].ammo;
        if (mount->system == SYSTEM_LAUNCHER && full > 0) {
            uint32_t ammo = world_mounts_of(pilot->world, pilot->ship)[i].ammo;
            magazine.launchers++;
            magazine.empty += ammo == 0;
            magazine.short_of_full += ammo < full;
        }
    }
    return magazine;
}

bool resupply_is_needed(const Pilot *pilot)
{
    const Ship *ship = pilot->ship;
    Magazine magazine = count_magazine(pilot);
    bool empty = magazine.launchers > 0 && magazine.empty == magazine.launchers;
    if (!empty && ship->lost_part_count == 0) {
        return false;
    }
    const Ship *menace = pilot_find(pilot, pilot->mind->menace);
    bool crippled = (ship->lost_systems & ~(uint32_t)system_set_of(SYSTEM_STRUCTURE)) != 0;
    bool spent = empty && pilot->ship_class->role == ROLE_BOMBER;
    if (spent || mind_has(pilot->mind, MIND_OUTGUNNED) || !menace) {
        return true;
    }
    if (pilot_was_hit(pilot, FIRE_PAUSE)) {
        return false;
    }
    return crippled || pilot_distance_to(pilot, menace) > LULL_REACHES * pilot->airframe->reach;
}

static bool is_free_to_go(const Pilot *pilot)
{
    const Mind *mind = pilot->mind;
    return pilot->airframe->mobile && ship_class_is_small(pilot->ship_class) &&
           mind->resolve == RESOLVE_NONE && mind->sortie.stage == SORTIE_OUT &&
           !mind_holds_fire(mind) && !pilot_has_errand(pilot);
}

static bool is_supplier(const Pilot *pilot, const Ship *other)
{
    return other->status == SHIP_FLYING && other->team == pilot->ship->team &&
           other != pilot->ship && world_class_of(pilot->world, other)->supply.range > 0;
}

static void find_supplier(const Pilot *pilot)
{
    Mind *mind = pilot->mind;
    const World *world = pilot->world;
    uint32_t first = random_below(&mind->random, world->ship_count);
    double least = LONGEST_TRIP;
    for (uint32_t i = 0; i < u32_min(world->ship_count, SEARCH_SAMPLES); i++) {
        const Ship *other = &world->ships[(first + i * SEARCH_STRIDE) % world->ship_count];
        if (!is_supplier(pilot, other)) {
            continue;
        }
        double gain = pilot_top_speed(pilot) -
                      dvec3_dot(other->body.velocity, pilot_direction_to(pilot, other));
        double gap = scalar_max(world_gap_to(world, pilot->ship->body.position, other), 0);
        if (gain > SLOWEST_GAIN && gap / gain < least) {
            least = gap / gain;
            mind->supplier = pilot_handle_of(pilot, other);
        }
    }
    bool found = mind->supplier != NO_SHIP;
    mind->supply_tick =
        pilot->tick + ticks_from_seconds(found ? 2 * least + LONGEST_STAY : SEARCH_PAUSE);
    if (found && !pilot_was_hit(pilot, FIRE_PAUSE)) {
        radio_say(pilot, CUE_RESUPPLYING, mind->supplier);
    }
}

void resupply_review(const Pilot *pilot)
{
    Mind *mind = pilot->mind;
    if (mind->supplier == NO_SHIP) {
        if (pilot->tick >= mind->supply_tick && is_free_to_go(pilot) && resupply_is_needed(pilot)) {
            find_supplier(pilot);
        }
        return;
    }
    const Ship *supplier = pilot_find(pilot, mind->supplier);
    bool whole = pilot->ship->lost_part_count == 0 && count_magazine(pilot).short_of_full == 0;
    if (whole) {
        radio_say(pilot, CUE_RESUPPLIED, mind->supplier);
    }
    if (whole || !supplier || !is_supplier(pilot, supplier) || !is_free_to_go(pilot) ||
        pilot->tick >= mind->supply_tick) {
        mind->supplier = NO_SHIP;
        mind->supply_tick = pilot->tick + ticks_from_seconds(SEARCH_PAUSE);
    }
}

void resupply_put_off(const Pilot *pilot)
{
    pilot->mind->supplier = NO_SHIP;
    pilot->mind->supply_tick = pilot->tick + ticks_from_seconds(ORDER_PAUSE);
}

bool resupply_fly(const Pilot *pilot, Course *course)
{
    const Ship *supplier = pilot_find(pilot, pilot->mind->supplier);
    if (!supplier) {
        return false;
    }
    if (route_round_dead_end(pilot, supplier->body.position, course)) {
        return true;
    }
    // Its berth is off whichever part of the supplier is nearest.
    DVec3 local = body_to_local(&supplier->body, pilot->ship->body.position);
    DVec3 nearest;
    compound_nearest_part(world_compound_of(pilot->world, supplier), local, &nearest);
    double gap = pilot->airframe->radius +
                 BERTH_SHARE * world_class_of(pilot->world, supplier)->supply.range;
    DVec3 berth =
        dvec3_add_scaled(nearest, dvec3_direction(dvec3_sub(local, nearest), DVEC3_UP), gap);
    *course = course_to_moving_point(pilot, body_to_world(&supplier->body, berth),
                                     supplier->body.velocity, body_forward(&supplier->body));
    return true;
}
