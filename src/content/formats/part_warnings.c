// Warnings about a ship that loads, but is probably not what its author meant.
#include "content/formats/part.h"

#include "match/definitions.h"

#define WIDEST_SEAM 0.02  // the gap that still counts as touching, as a share of the ship's radius
#define MUZZLE_REACH 0.05 // metres beyond a gun within which a part counts as its housing

enum {
    NEAREST_POINT_ROUNDS = 12
};

// Hopping between the nearest points of two convex solids closes in on the gap between them.
static bool parts_touch(const Solid *a, const Solid *b, double seam)
{
    DVec3 point = dvec3_from_float(a->centre);
    double reach = (double)a->radius + (double)b->radius + seam;
    if (dvec3_distance(point, dvec3_from_float(b->centre)) > reach) {
        return false;
    }
    for (int round = 0; round < NEAREST_POINT_ROUNDS; round++) {
        DVec3 on_b = solid_nearest_point(b, point);
        point = solid_nearest_point(a, on_b);
        if (dvec3_distance(point, on_b) <= seam) {
            return true;
        }
    }
    return false;
}

static uint32_t heaviest_hull_part(const ShipClass *ship_class)
{
    uint32_t heaviest = NO_PART;
    for (uint32_t i = 0; i < ship_class->part_count; i++) {
        const PartDef *part = &ship_class->parts[i];
        if (part->system == SYSTEM_HULL &&
            (heaviest == NO_PART || part->mass > ship_class->parts[heaviest].mass)) {
            heaviest = i;
        }
    }
    return heaviest;
}

static void review_attachment(ReadContext *reading, const ShipClass *ship_class,
                              const JsonValue *const *places)
{
    const Solid *solids = ship_class->compound.solids;
    double seam = WIDEST_SEAM * ship_class->compound.radius;
    uint32_t queue[COMPOUND_MAX_PARTS] = {heaviest_hull_part(ship_class)};
    bool attached[COMPOUND_MAX_PARTS] = {false};
    attached[queue[0]] = true;
    for (uint32_t next = 0, count = 1; next < count; next++) {
        for (uint32_t i = 0; i < ship_class->part_count; i++) {
            if (!attached[i] && parts_touch(&solids[i], &solids[queue[next]], seam)) {
                attached[i] = true;
                queue[count++] = i;
            }
        }
    }
    const JsonValue *reported = NULL;
    for (uint32_t i = 0; i < ship_class->part_count; i++) {
        if (!attached[i] && places[i] != reported) {
            read_context_warning(reading, places[i],
                                 "the part \"%s\" floats: nothing joins it to \"%s\"",
                                 ship_class->parts[i].id, ship_class->parts[queue[0]].id);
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
