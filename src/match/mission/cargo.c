#include "match/mission/cargo.h"

#include "match/mission/reachability.h"
#include "match/placement.h"
#include "match/spawn.h"

enum {
    MOST_ENTANGLED_TICKS = 15 * TICKS_PER_SECOND // after which it is put in the nearest gap instead
};

static const double EJECTION_SPEED = 8;                // metres a second
static const uint64_t CARGO_STREAM = 0xCA26ULL << 48U; // plus the slot

// The part of its carrier that the slot's ship is, or NO_PART.
static uint32_t part_of(const Match *match, uint32_t slot)
{
    const IndexedSlot *cargo = &match->roster->mission.slots[slot];
    const PartList *aboard = &cargo->entry->aboard;
    if (cargo->carrier == NO_CARRIER || cargo->member >= aboard->part_count ||
        match->world->ships[slot].status != SHIP_ABSENT) {
        return NO_PART;
    }
    return ship_class_find_part(world_class_of(match->world, &match->world->ships[cargo->carrier]),
                                aboard->parts[cargo->member]);
}

// A part that came away with others is wreckage, and no cargo.
static Wreck *find_wreck(const World *world, uint32_t carrier, uint32_t part)
{
    for (Wreck *wreck = world->wrecks; wreck < world->wrecks + world->wreck_count; wreck++) {
        if (wreck->serial != 0 && handle_index(wreck->from) == carrier &&
            wreck->broken_part == part && part_mask_count(wreck->parts) == 1) {
            return wreck;
        }
    }
    return NULL;
}

// Sideways, since a part that breaks off is pushed from the centre of mass, which may be along the
// rack that it lies in.
static void eject(World *world, uint32_t carrier, Wreck *wreck)
{
    Ship *ship = &world->ships[carrier];
    const Compound *load = world_compound_at(world, world_id_of_wreck(world, wreck));
    DVec3 point = wreck->body.position;
    DVec3 outwards = dvec3_reject(dvec3_sub(point, ship->body.position), body_forward(&ship->body));
    DVec3 impulse = dvec3_scale(dvec3_direction(outwards, DVEC3_UP), load->mass * EJECTION_SPEED);
    if (ship_is_present(ship)) {
        body_apply_impulse(&wreck->body, load, impulse, point);
        body_apply_impulse(&ship->body, world_compound_of(world, ship), dvec3_negate(impulse),
                           point);
        world_refresh(world);
    }
}

static void replace_wreck(Match *match, uint32_t slot, Wreck *wreck)
{
    World *world = match->world;
    const Squad *squad = match->roster->slots[slot].squad;
    Arrival arrival = {
        .class_index = world->slots[slot].plan.class_index,
        .team = squad->team,
        .body = wreck->body,
        .input = squad->script.opening,
        .unannounced = true,
    };
    bool entangled = wreck->entangled;
    *wreck = (Wreck){0};
    world_refresh_body(world, world_id_of_wreck(world, wreck));
    if (entangled) {
        Random random = random_seeded(match->setup.seed, CARGO_STREAM + slot);
        double radius = world->catalogue->classes[arrival.class_index].compound.radius;
        arrival.body.position = placement_find_gap(world, slot, &arrival.body, radius, &random);
    }
    spawn_ship(match, slot, &arrival);
    world_refresh(world);
}

void cargo_update(Match *match)
{
    const MissionIndex *mission = &match->roster->mission;
    for (uint32_t slot = 0; slot < mission->slot_count && mission->has_cargo; slot++) {
        uint32_t part = part_of(match, slot);
        Wreck *wreck =
            part == NO_PART ? NULL : find_wreck(match->world, mission->slots[slot].carrier, part);
        if (wreck &&
            (!wreck->entangled || match_tick(match) >= wreck->birth_tick + MOST_ENTANGLED_TICKS)) {
            replace_wreck(match, slot, wreck);
        } else if (wreck && match_tick(match) == wreck->birth_tick + 1) {
            eject(match->world, mission->slots[slot].carrier, wreck);
        }
    }
}

bool cargo_may_appear(const Match *match, uint32_t slot)
{
    uint32_t part = part_of(match, slot);
    if (part == NO_PART) {
        return false;
    }
    const World *world = match->world;
    uint32_t carrier = match->roster->mission.slots[slot].carrier;
    const Ship *ship = &world->ships[carrier];
    return (ship_is_present(ship) && !part_is_lost(&world_parts_of(world, ship)[part])) ||
           find_wreck(world, carrier, part) || reachability_may_come(match, carrier);
}
