#include "sim/breakup/joints.h"

#include "core/memory.h"

static const double WIDEST_SEAM = 0.02; // that still counts as touching, in radii of the ship

enum {
    NEAREST_POINT_ROUNDS = 12
};

// No more than the true gap.
static double least_gap(const Solid *a, const Solid *b)
{
    DVec3 apart = dvec3_max(dvec3_sub(aabb_low(&a->box), aabb_high(&b->box)),
                            dvec3_sub(aabb_low(&b->box), aabb_high(&a->box)));
    return dvec3_length(dvec3_max(apart, DVEC3_ZERO));
}

// Hopping between the nearest points of two convex solids closes in on the gap between them. It
// stops as soon as that is down to `enough`.
static double gap_between(const Solid *a, const Solid *b, double enough)
{
    DVec3 point = dvec3_from_float(a->centre);
    double gap = HUGE_VAL;
    for (int round = 0; round < NEAREST_POINT_ROUNDS && gap > enough; round++) {
        DVec3 on_b = solid_nearest_point(b, point);
        point = solid_nearest_point(a, on_b);
        double closer = dvec3_distance(point, on_b);
        if (closer >= gap) {
            break;
        }
        gap = closer;
    }
    return gap;
}

static void join(Joints *joints, uint32_t first, uint32_t second)
{
    part_mask_add(&joints->neighbours[first], second);
    part_mask_add(&joints->neighbours[second], first);
}

// Prim's algorithm: the loose part that is nearest to the ship is hung on it, with all that touches
// that part, until none is loose.
static void hang_loose_parts(Joints *joints, const Compound *compound, uint32_t anchor)
{
    double gaps[COMPOUND_MAX_PARTS];
    uint32_t nearest[COMPOUND_MAX_PARTS];
    PartMask loose = compound->parts;
    FOR_EACH_PART (part, &loose) {
        gaps[part] = HUGE_VAL;
        nearest[part] = anchor;
    }
    for (uint32_t next = anchor; next != NO_PART;) {
        PartMask hung = joints_connected(joints, loose, next);
        loose = part_mask_without(loose, hung);
        next = NO_PART;
        FOR_EACH_PART (part, &loose) {
            const Solid *solid = &compound->solids[part];
            FOR_EACH_PART (other, &hung) {
                double gap = least_gap(solid, &compound->solids[other]) < gaps[part]
                                 ? gap_between(solid, &compound->solids[other], 0)
                                 : HUGE_VAL;
                nearest[part] = gap < gaps[part] ? other : nearest[part];
                gaps[part] = scalar_min(gaps[part], gap);
            }
            next = next == NO_PART || gaps[part] < gaps[next] ? part : next;
        }
        if (next != NO_PART) {
            joints->hangs_on[next] = nearest[next];
            join(joints, next, nearest[next]);
        }
    }
}

Joints joints_find(const Compound *compound, uint32_t anchor)
{
    uint32_t count = compound->solid_count;
    Joints joints = {MEMORY_NEW(MEMORY_DEFINITIONS, PartMask, count),
                     MEMORY_NEW(MEMORY_DEFINITIONS, uint32_t, count)};
    double seam = WIDEST_SEAM * compound->radius;
    for (uint32_t i = 0; i < count; i++) {
        joints.hangs_on[i] = NO_PART;
        for (uint32_t j = 0; j < i; j++) {
            const Solid *a = &compound->solids[i];
            const Solid *b = &compound->solids[j];
            if (least_gap(a, b) <= seam && gap_between(a, b, seam) <= seam) {
                join(&joints, i, j);
            }
        }
    }
    hang_loose_parts(&joints, compound, anchor);
    return joints;
}

void joints_free(Joints *joints)
{
    memory_free(joints->neighbours);
    memory_free(joints->hangs_on);
    *joints = (Joints){0};
}

void joints_partition(const Joints *joints, PartMask within, const uint32_t *seeds, uint32_t count,
                      PartMask *pieces)
{
    struct {
        uint32_t part;
        uint32_t piece;
    } queue[COMPOUND_MAX_PARTS];
    for (uint32_t i = 0; i < count; i++) {
        pieces[i] = (PartMask){{0}};
        queue[i].part = seeds[i];
        queue[i].piece = i;
        part_mask_remove(&within, seeds[i]);
    }
    for (uint32_t next = 0, queued = count; next < queued; next++) {
        part_mask_add(&pieces[queue[next].piece], queue[next].part);
        PartMask reached = part_mask_common(joints->neighbours[queue[next].part], within);
        within = part_mask_without(within, reached);
        FOR_EACH_PART (part, &reached) {
            queue[queued].part = part;
            queue[queued++].piece = queue[next].piece;
        }
    }
}

PartMask joints_connected(const Joints *joints, PartMask within, uint32_t start)
{
    PartMask connected;
    joints_partition(joints, within, &start, 1, &connected);
    return connected;
}
