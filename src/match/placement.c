#include "match/placement.h"

#include <inttypes.h>

#include "ai/flight/formation.h"
#include "core/hash.h"
#include "core/memory.h"

enum {
    SCATTER_TRIES = 200, // for each ship, before its entry counts as too crowded
    GAP_TRIES = 64,
    NEIGHBOUR_CELLS = 27
};

static const uint64_t SCATTER_STREAM = 0x5CA77E2ULL << 32U; // plus the entry's index
static const double GAP_CLEARANCE_METRES = 20;
static const double GAP_SECONDS = 4;          // for which a newcomer is in nobody's path
static const double GAP_SEARCH_GROWTH = 1.25; // of the distance, with each try

// The bounding spheres placed so far, hashed by cell, so that a field of rocks takes linear time.
// A cell is as wide as the largest scattered hull; larger hulls share the chain after the last.
typedef struct Crowd {
    const Roster *roster;
    const Catalogue *catalogue;
    double cell_size;
    uint32_t chain_count;
    uint32_t *chains; // each is a slot plus one, or 0 at the end
    uint32_t *links;  // by slot
} Crowd;

static double radius_of(const Catalogue *catalogue, const Squad *squad)
{
    return catalogue->classes[squad->class_index].compound.radius;
}

static uint32_t chain_near(const Crowd *crowd, DVec3 point, uint32_t neighbour)
{
    const double place[3] = {point.x, point.y, point.z};
    int32_t cell[3];
    for (uint32_t axis = 0; axis < 3; axis++, neighbour /= 3) {
        int32_t own = scalar_round(place[axis] / crowd->cell_size, INT32_MIN / 2, INT32_MAX / 2);
        cell[axis] = own + (int32_t)(neighbour % 3) - 1;
    }
    return (uint32_t)(hash_bytes(0, cell, sizeof(cell)) % crowd->chain_count);
}

static void crowd_add(Crowd *crowd, uint32_t slot)
{
    const RosterSlot *roster_slot = &crowd->roster->slots[slot];
    bool is_large = 2 * radius_of(crowd->catalogue, roster_slot->squad) > crowd->cell_size;
    uint32_t chain = is_large ? crowd->chain_count
                              : chain_near(crowd, roster_slot->home.position, NEIGHBOUR_CELLS / 2);
    crowd->links[slot] = crowd->chains[chain];
    crowd->chains[chain] = slot + 1;
}

static bool crowd_has_room(const Crowd *crowd, DVec3 point, double radius)
{
    for (uint32_t i = 0; i <= NEIGHBOUR_CELLS; i++) {
        uint32_t chain = i < NEIGHBOUR_CELLS ? chain_near(crowd, point, i) : crowd->chain_count;
        for (uint32_t link = crowd->chains[chain]; link != 0; link = crowd->links[link - 1]) {
            const RosterSlot *other = &crowd->roster->slots[link - 1];
            double reach = radius + radius_of(crowd->catalogue, other->squad);
            if (dvec3_distance_squared(point, other->home.position) < reach * reach) {
                return false;
            }
        }
    }
    return true;
}

static Body body_of(const ScenarioShip *entry)
{
    return (Body){
        .position = entry->position,
        .velocity = entry->velocity,
        .orientation = quat_normalise(entry->orientation),
        .spin = dvec3_scale(entry->spin, radians_from_degrees(1)),
    };
}

static void place_in_formation(Roster *roster, const Squad *squad, double radius)
{
    Body leader = body_of(squad->entry);
    for (uint32_t member = 0; member < squad->wing.ship_count; member++) {
        Body *home = &roster->slots[squad->wing.first_slot + member].home;
        *home = leader;
        if (member > 0) {
            home->position = body_to_world(&leader, formation_offset(member, radius));
        }
    }
}

static DVec3 random_in_unit_ball(Random *random)
{
    DVec3 point;
    do {
        point.x = random_range(random, -1, 1);
        point.y = random_range(random, -1, 1);
        point.z = random_range(random, -1, 1);
    } while (dvec3_length_squared(point) > 1);
    return point;
}

static bool scatter_one(const Crowd *crowd, RosterSlot *roster_slot, Random *random)
{
    const ScenarioShip *entry = roster_slot->squad->entry;
    Body *home = &roster_slot->home;
    *home = body_of(entry);
    DVec3 forward = random_direction(random);
    DVec3 up = random_direction(random);
    home->orientation = quat_facing(forward, up);
    home->spin = quat_rotate(home->orientation, home->spin);
    for (uint32_t attempt = 0; attempt < SCATTER_TRIES; attempt++) {
        DVec3 offset = random_in_unit_ball(random);
        home->position = dvec3_add_scaled(entry->position, offset, entry->scatter);
        if (crowd_has_room(crowd, home->position,
                           radius_of(crowd->catalogue, roster_slot->squad))) {
            return true;
        }
    }
    return false;
}

static bool scatter_all(Roster *roster, Crowd *crowd, uint64_t seed, Error *error)
{
    for (uint32_t slot = 0; slot < roster->slot_count; slot++) {
        const RosterSlot *roster_slot = &roster->slots[slot];
        bool is_pod = roster_slot->airman != NO_AIRMAN &&
                      roster->airmen[roster_slot->airman].pod_slot == slot;
        if (roster_slot->squad->entry->scatter <= 0 && !is_pod) {
            crowd_add(crowd, slot);
        }
    }
    for (uint32_t i = 0; i < roster->lineup.ship_count; i++) {
        const Squad *squad = &roster->squads[i];
        Random random = random_seeded(seed, SCATTER_STREAM + i);
        for (uint32_t n = 0; squad->entry->scatter > 0 && n < squad->wing.ship_count; n++) {
            uint32_t slot = squad->wing.first_slot + n;
            if (!scatter_one(crowd, &roster->slots[slot], &random)) {
                return FAIL(error,
                            "ship \"%s\": only %" PRIu32 " of its %" PRIu32
                            " ships fit within a scatter of %.0f m",
                            squad->entry->id, n, squad->wing.ship_count, squad->entry->scatter);
            }
            crowd_add(crowd, slot);
        }
    }
    return true;
}

bool placement_find_homes(Roster *roster, const MatchSetup *setup, Error *error)
{
    Crowd crowd = {.roster = roster, .catalogue = &setup->definitions->catalogue};
    for (uint32_t i = 0; i < roster->lineup.ship_count; i++) {
        const Squad *squad = &roster->squads[i];
        double radius = radius_of(crowd.catalogue, squad);
        if (squad->entry->scatter > 0) {
            crowd.cell_size = scalar_max(crowd.cell_size, 2 * radius);
        } else {
            place_in_formation(roster, squad, radius);
        }
    }
    if (crowd.cell_size == 0) {
        return true;
    }
    crowd.chain_count = u32_max(2 * roster->slot_count, 1);
    crowd.chains = MEMORY_NEW(MEMORY_MATCH, uint32_t, crowd.chain_count + 1);
    crowd.links = MEMORY_NEW(MEMORY_MATCH, uint32_t, roster->slot_count);
    bool placed = scatter_all(roster, &crowd, setup->seed, error);
    memory_free(crowd.chains);
    memory_free(crowd.links);
    return placed;
}

// How near two coasting bodies come within GAP_SECONDS, squared.
static double nearest_approach_squared(const Body *first, const Body *second)
{
    DVec3 offset = dvec3_sub(second->position, first->position);
    DVec3 velocity = dvec3_sub(second->velocity, first->velocity);
    double closing = -dvec3_dot(offset, velocity);
    double time =
        closing > 0 ? scalar_min(closing / dvec3_length_squared(velocity), GAP_SECONDS) : 0;
    return dvec3_length_squared(dvec3_add_scaled(offset, velocity, time));
}

static bool is_gap(const World *world, uint32_t slot, const Body *body, double radius)
{
    for (uint32_t id = 0; id < world->ship_count + world->wreck_count; id++) {
        if (id != slot && world_has_body_at(world, id)) {
            double reach = radius + world_compound_at(world, id)->radius;
            if (nearest_approach_squared(body, world_body_at(world, id)) < reach * reach) {
                return false;
            }
        }
    }
    return true;
}

DVec3 placement_find_gap(const World *world, uint32_t slot, const Body *wish, double radius,
                         Random *random)
{
    double room = radius + GAP_CLEARANCE_METRES;
    double distance = 2 * room;
    Body body = *wish;
    for (uint32_t attempt = 0; attempt < GAP_TRIES && !is_gap(world, slot, &body, room);
         attempt++) {
        body.position = dvec3_add_scaled(wish->position, random_direction(random), distance);
        distance *= GAP_SEARCH_GROWTH;
    }
    return body.position;
}
