#include "collision/shapes/compound.h"

#include "core/assert.h"
#include "core/memory.h"

#define RAY_MARGIN 1e-9 // metres; rounding must not lose a ray that runs along a box's face

// Adds a part's inertia about the body's centre of mass, by the parallel axis theorem.
static void add_inertia(Compound *compound, const Bulk *bulk, double mass)
{
    DVec3 arm = dvec3_sub(bulk->centre, compound->centre_of_mass);
    DVec3 x = dvec3_add_scaled(bulk->spread.rows[0], arm, arm.x);
    DVec3 y = dvec3_add_scaled(bulk->spread.rows[1], arm, arm.y);
    DVec3 z = dvec3_add_scaled(bulk->spread.rows[2], arm, arm.z);
    DVec3 *rows = compound->inertia.rows;
    rows[0] = dvec3_add_scaled(rows[0], dvec3(y.y + z.z, -x.y, -x.z), mass);
    rows[1] = dvec3_add_scaled(rows[1], dvec3(-x.y, x.x + z.z, -y.z), mass);
    rows[2] = dvec3_add_scaled(rows[2], dvec3(-x.z, -y.z, x.x + y.y), mass);
}

static void weigh(Compound *compound, const CompoundPart *parts, uint32_t count)
{
    Bulk bulks[COMPOUND_MAX_PARTS];
    for (uint32_t i = 0; i < count; i++) {
        ASSERT(parts[i].mass > 0);
        bulks[i] = solid_measure(&parts[i].shape);
        compound->mass += parts[i].mass;
    }
    for (uint32_t i = 0; i < count; i++) {
        compound->centre_of_mass = dvec3_add_scaled(compound->centre_of_mass, bulks[i].centre,
                                                    parts[i].mass / compound->mass);
    }
    for (uint32_t i = 0; i < count; i++) {
        add_inertia(compound, &bulks[i], parts[i].mass);
    }
    compound->principal = inertia_principal_axes(&compound->inertia);
    compound->inverse_inertia = inertia_inverse(&compound->principal);
}

void compound_build(Compound *compound, const CompoundPart *parts, uint32_t count)
{
    ASSERT(count > 0 && count <= COMPOUND_MAX_PARTS);
    *compound = (Compound){.solids = MEMORY_NEW(MEMORY_SHAPES, Solid, count), .solid_count = count};
    weigh(compound, parts, count);
    for (uint32_t i = 0; i < count; i++) {
        solid_build(&compound->solids[i], &parts[i].shape, compound->centre_of_mass);
    }
    compound->nodes = part_tree_build(compound->solids, count);

    const PartNode *root = &compound->nodes[0];
    DVec3 low = dvec3_sub(root->centre, root->half_size);
    DVec3 high = dvec3_add(root->centre, root->half_size);
    compound->box = aabb_between(low, high);
    compound->radius = root->reach;
}

void compound_free(Compound *compound)
{
    for (uint32_t i = 0; i < compound->solid_count; i++) {
        solid_free(&compound->solids[i]);
    }
    memory_free(compound->solids);
    memory_free(compound->nodes);
    *compound = (Compound){0};
}

static bool cast_through_tree(const Compound *compound, DVec3 start, DVec3 travel, double radius,
                              uint32_t ignored_part, RayHit *hit)
{
    RayHit first = {.share = 1, .part = NO_PART};
    uint32_t index = 0;
    while (index < compound->nodes[0].end) {
        const PartNode *node = &compound->nodes[index];
        if (!part_node_meets_ray(node, start, dvec3_scale(travel, first.share),
                                 radius + RAY_MARGIN)) {
            index = node->end;
            continue;
        }
        index++;
        RayHit found = {.part = node->part};
        if (node->part != NO_PART && node->part != ignored_part &&
            solid_cast(&compound->solids[node->part], start, travel, radius, &found.share,
                       &found.normal) &&
            (found.share < first.share ||
             (found.share == first.share && found.part < first.part))) {
            first = found;
        }
    }
    if (first.part == NO_PART) {
        return false;
    }
    *hit = first;
    return true;
}

bool compound_cast(const Compound *compound, DVec3 start, DVec3 travel, uint32_t ignored_part,
                   RayHit *hit)
{
    return cast_through_tree(compound, start, travel, 0, ignored_part, hit);
}

bool compound_cast_ball(const Compound *compound, DVec3 start, DVec3 travel, double radius,
                        RayHit *hit)
{
    return cast_through_tree(compound, start, travel, radius, NO_PART, hit);
}

DVec3 compound_nearest_point(const Compound *compound, uint32_t part, DVec3 point)
{
    return solid_nearest_point(&compound->solids[part], point);
}
