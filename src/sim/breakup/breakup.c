#include "sim/breakup/breakup.h"

#include "sim/breakup/wrecks.h"

// Metres per second, at which pieces drift apart.
static const double LOST_PART_SPEED = 6;
static const double BLAST_SPEED = 14; // of a small ship's pieces

enum {
    MOST_HULL_PIECES = 4,
    SMALL_SHIP_PIECES = 4 // of which the hull makes at most half
};

PartMask breakup_remainder(const ShipClass *ship_class, const PartState *parts, PartMask attached,
                           uint32_t part)
{
    if (part != NO_PART) {
        part_mask_remove(&attached, part);
    }
    PartMask best = {{0}};
    double most = 0;
    while (part_mask_count(attached) > 0) {
        PartMask piece =
            joints_connected(&ship_class->joints, attached, part_mask_next(&attached, 0));
        double hull = 0;
        FOR_EACH_PART (i, &piece) {
            const PartDef *def = &ship_class->parts[i];
            hull +=
                def->system == SYSTEM_HULL ? def->hit_points * (parts ? parts[i].fraction : 1) : 0;
        }
        if (hull > most) {
            best = piece;
            most = hull;
        }
        attached = part_mask_without(attached, piece);
    }
    return best;
}

// Moves the heaviest of `candidates` that are hull, or that are not, to the seeds.
static uint32_t choose_seeds(const ShipClass *ship_class, PartMask candidates, bool hull,
                             uint32_t *seeds, uint32_t count, uint32_t most)
{
    for (; count < most; count++) {
        uint32_t best = NO_PART;
        double heaviest = 0;
        FOR_EACH_PART (part, &candidates) {
            const PartDef *def = &ship_class->parts[part];
            if ((def->system == SYSTEM_HULL) == hull && def->mass > heaviest) {
                best = part;
                heaviest = def->mass;
            }
        }
        if (best == NO_PART) {
            break;
        }
        seeds[count] = best;
        part_mask_remove(&candidates, best);
    }
    return count;
}

// Parts that are made to come off are where a ship gives way, if it has any.
static PartMask weak_parts(const ShipClass *ship_class, PartMask attached)
{
    PartMask weak = {{0}};
    FOR_EACH_PART (part, &attached) {
        if (ship_class->parts[part].breaks) {
            part_mask_add(&weak, part);
        }
    }
    return part_mask_count(weak) > 0 ? weak : attached;
}

uint32_t breakup_pieces(const ShipClass *ship_class, PartMask attached,
                        PartMask pieces[BREAKUP_MAX_PIECES])
{
    if (ship_class->part_count == 1) {
        return 0;
    }
    bool small = ship_class_is_small(ship_class);
    uint32_t seeds[BREAKUP_MAX_PIECES];
    uint32_t count = choose_seeds(ship_class, attached, true, seeds, 0,
                                  small ? SMALL_SHIP_PIECES / 2 : MOST_HULL_PIECES);
    count = choose_seeds(ship_class, weak_parts(ship_class, attached), false, seeds, count,
                         small ? SMALL_SHIP_PIECES : u32_min(count + 2, BREAKUP_MAX_PIECES));
    joints_partition(&ship_class->joints, attached, seeds, count, pieces);
    return count;
}

void breakup_reweigh(World *world, Ship *ship)
{
    const ShipClass *ship_class = world_class_of(world, ship);
    uint32_t id = world_index_of(world, ship);
    ship_tally_parts(ship, ship_class, world_parts_of(world, ship));
    world_refresh_body(world, id);
    ship->body = body_recentred(
        &ship->body, compound_shift(&ship_class->compound, world_compound_of(world, ship)));
    space_refresh_member(world->space, id);
}

static void mark_lost(World *world, Ship *ship, const PartMask *lost)
{
    const ShipClass *ship_class = world_class_of(world, ship);
    PartState *parts = world_parts_of(world, ship);
    FOR_EACH_PART (part, lost) {
        parts[part] = (PartState){.dead_until = PART_LOST, .hit_tick = world->clock.tick + 1};
    }
    for (uint32_t i = 0; i < ship_class->mount_count; i++) {
        if (part_mask_has(lost, ship_class->mounts[i].part)) {
            world_mounts_of(world, ship)[i] = (MountState){0};
        }
    }
}

void breakup_lose_part(World *world, Ship *ship, uint32_t part, ShipHandle by)
{
    const ShipClass *ship_class = world_class_of(world, ship);
    PartMask attached = world_compound_of(world, ship)->parts;
    PartMask lost = part_mask_without(
        attached, breakup_remainder(ship_class, world_parts_of(world, ship), attached, part));
    const Wreck *wreck = wrecks_add(world, ship, lost, part);
    events_add(&world->events,
               (Event){
                   .type = EVENT_PART_LOST,
                   .ship = world_handle_of(world, ship),
                   .other = by,
                   .part = part,
                   .parts = lost,
                   .wreck = world->clock.last_wreck_serial,
                   .position = body_to_world(&ship->body, ship_class_part_centre(ship_class, part)),
               });
    mark_lost(world, ship, &lost);
    breakup_reweigh(world, ship);
    if (wreck) {
        wrecks_push_apart(world, world_index_of(world, ship), world_id_of_wreck(world, wreck),
                          LOST_PART_SPEED);
    }
}

void breakup_destroy(World *world, Ship *ship, ShipHandle by)
{
    const ShipClass *ship_class = world_class_of(world, ship);
    PartMask pieces[BREAKUP_MAX_PIECES];
    uint32_t count = breakup_pieces(ship_class, world_compound_of(world, ship)->parts, pieces);
    world_retire(world, ship, SHIP_DESTROYED, by);
    uint32_t first_serial = world->clock.last_wreck_serial + 1;
    for (uint32_t i = 0; i < count; i++) {
        Wreck *wreck = wrecks_add(world, ship, pieces[i], NO_PART);
        const Wreck *first = world_find_wreck(world, first_serial);
        if (wreck && !ship_class_is_small(ship_class)) {
            wreck->parting_tick = world->clock.tick + HULK_PARTING_TICKS;
        } else if (wreck && first && wreck != first) {
            wrecks_push_apart(world, world_id_of_wreck(world, first),
                              world_id_of_wreck(world, wreck), BLAST_SPEED);
        }
    }
}

uint32_t breakup_restore_part(World *world, Ship *ship)
{
    const ShipClass *ship_class = world_class_of(world, ship);
    PartMask attached = world_compound_of(world, ship)->parts;
    PartMask lost = part_mask_without(ship_class->compound.parts, attached);
    FOR_EACH_PART (part, &lost) {
        if (part_mask_count(part_mask_common(ship_class->joints.neighbours[part], attached)) > 0) {
            world_parts_of(world, ship)[part] = (PartState){.fraction = 1};
            breakup_reweigh(world, ship);
            return part;
        }
    }
    return NO_PART;
}
