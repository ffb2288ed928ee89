// Warnings about a ship that loads, but is probably not what its author meant.
#include "content/formats/part.h"

#include "match/definitions.h"

#define MUZZLE_REACH 0.05 // metres beyond a gun within which a part counts as its housing

static void review_attachment(ReadContext *reading, const ShipClass *ship_class,
                              const JsonValue *const *places)
{
    const JsonValue *reported = NULL;
    for (uint32_t i = 0; i < ship_class->part_count; i++) {
        uint32_t neighbour = ship_class->joints.hangs_on[i];
        if (neighbour != NO_PART && places[i] != reported) {
            read_context_warning(reading, places[i],
                                 "the part \"%s\" floats: nothing joins it to the hull, so it "
                                 "hangs on its nearest neighbour, \"%s\"",
                                 ship_class->parts[i].id, ship_class->parts[neighbour].id);
            reported = places[i];
        }
    }
}

// The first part in the line of fire, from just outside the gun's own muzzle, or NO_PART.
static uint32_t find_obstacle(const ShipClass *ship_class, const MountDef *gun)
{
    const Compound *compound = &ship_class->compound;
    DVec3 travel = dvec3_scale(gun->forward, 2 * compound->radius);
    DVec3 far_end = dvec3_add(gun->position, travel);
    double share = 1;
    DVec3 normal;
    solid_cast(&compound->solids[gun->part], far_end, dvec3_negate(travel), 0, &share, &normal);
    DVec3 muzzle = dvec3_add_scaled(far_end, travel, -share);
    RayHit hit;
    bool blocked = compound_cast(compound, dvec3_add_scaled(muzzle, gun->forward, MUZZLE_REACH),
                                 travel, gun->part, &hit);
    return blocked ? hit.part : NO_PART;
}

static void review_guns(ReadContext *reading, const ShipClass *ship_class,
                        const JsonValue *const *places)
{
    const JsonValue *reported = NULL;
    for (uint32_t i = 0; i < ship_class->mount_count; i++) {
        const MountDef *mount = &ship_class->mounts[i];
        const JsonValue *place = places[mount->part];
        if (mount->system != SYSTEM_GUN || place == reported) {
            continue;
        }
        const char *id = ship_class->parts[mount->part].id;
        uint32_t obstacle = find_obstacle(ship_class, mount);
        if (obstacle != NO_PART) {
            read_context_warning(reading, place,
                                 "the gun \"%s\" is blocked by \"%s\"; its shots will pass through "
                                 "their own ship",
                                 id, ship_class->parts[obstacle].id);
            reported = place;
        }
    }
}

void parts_review(ReadContext *reading, const JsonValue *ship, const ShipClass *ship_class,
                  const JsonValue *const *places)
{
    static const System vitals[] = {SYSTEM_ENGINE, SYSTEM_REACTOR};
    if (ship_class->role != ROLE_SCENERY) {
        review_attachment(reading, ship_class, places);
    }
    review_guns(reading, ship_class, places);
    for (size_t i = 0; i < COUNT_OF(vitals) && ship_class->flight.top_speed > 0; i++) {
        if (ship_class->system_parts[vitals[i]] == 0) {
            read_context_warning(
                reading, json_member(ship, "parts"),
                "this ship flies but has no %s part, so there is none to shoot out",
                SYSTEM_NAMES[vitals[i]]);
        }
    }
    if (ship_class->pulse.sides > 0 && ship_class->pulse.drain > 0 &&
        ship_class->shields.capacity == 0) {
        read_context_warning(reading, json_member(ship, "pulse"),
                             "the pulse draws on the shields, and this ship has none");
    }
}
