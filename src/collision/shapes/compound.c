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

static void weigh(Compound *compound)
{
    const PartMass *masses = compound->masses;
    FOR_EACH_PART (i, &compound->parts) {
        compound->mass += masses[i].mass;
    }
    FOR_EACH_PART (i, &compound->parts) {
        compound->centre_of_mass = dvec3_add_scaled(compound->centre_of_mass, masses[i].bulk.centre,
                                                    masses[i].mass / compound->mass);
    }
    FOR_EACH_PART (i, &compound->parts) {
        add_inertia(compound, &masses[i].bulk, masses[i].mass);
    }
    compound->principal = inertia_principal_axes(&compound->inertia);
    compound->inverse_inertia = inertia_inverse(&compound->principal);
}

void compound_build(Compound *compound, const CompoundPart *parts, uint32_t count)
{
    ASSERT(count > 0 && count <= COMPOUND_MAX_PARTS);
    *compound = (Compound){
        .solids = MEMORY_NEW(MEMORY_SHAPES, Solid, count),
        .solid_count = count,
        .parts = part_mask_of_first(count),
        .masses = MEMORY_NEW(MEMORY_SHAPES, PartMass, count),
    };
    for (uint32_t i = 0; i < count; i++) {
        ASSERT(parts[i].mass > 0);
        compound->masses[i] = (PartMass){parts[i].mass, solid_measure(&parts[i].shape)};
    }
    weigh(compound);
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
    memory_free(compound->masses);
    *compound = (Compound){0};
}

static uint32_t find_root(const Compound *whole, const PartMask *parts)
{
    uint32_t first_leaf = UINT32_MAX;
    uint32_t last_leaf = 0;
    for (uint32_t index = 0; index < whole->nodes[0].end; index++) {
        if (whole->nodes[index].part != NO_PART && part_mask_has(parts, whole->nodes[index].part)) {
            first_leaf = u32_min(first_leaf, index);
            last_leaf = index;
        }
    }
    uint32_t root = first_leaf;
    while (whole->nodes[root].end <= last_leaf) {
        root--;
    }
    return root;
}

Compound compound_fragment(const Compound *whole, PartMask parts)
{
    ASSERT(part_mask_count(parts) > 0);
    Compound fragment = {
        .solids = whole->solids,
        .solid_count = whole->solid_count,
        .nodes = whole->nodes,
        .root = find_root(whole, &parts),
        .parts = parts,
        .masses = whole->masses,
    };
    weigh(&fragment);
    DVec3 centre = compound_shift(whole, &fragment);
    DVec3 low = dvec3(HUGE_VAL, HUGE_VAL, HUGE_VAL);
    DVec3 high = dvec3_negate(low);
    double furthest = 0;
    FOR_EACH_PART (part, &parts) {
        const Solid *solid = &whole->solids[part];
        for (uint32_t i = 0; i < solid->vertex_count; i++) {
            DVec3 vertex = dvec3_from_float(solid->vertices[i]);
            furthest = scalar_max(furthest, dvec3_distance_squared(vertex, centre));
            low = dvec3_min(low, vertex);
            high = dvec3_max(high, vertex);
        }
    }
    fragment.radius = sqrt(furthest);
    fragment.box = aabb_between(low, high);
    return fragment;
}

static bool cast_through_tree(const Compound *compound, DVec3 start, DVec3 travel, double radius,
                              uint32_t ignored_part, RayHit *hit)
{
    RayHit first = {.share = 1, .part = NO_PART};
    uint32_t index = compound->root;
    while (index < compound->nodes[compound->root].end) {
        const PartNode *node = &compound->nodes[index];
        if (!part_node_meets_ray(node, start, dvec3_scale(travel, first.share),
                                 radius + RAY_MARGIN)) {
            index = node->end;
            continue;
        }
        index++;
        RayHit found = {.part = node->part};
        if (node->part != NO_PART && node->part != ignored_part &&
            compound_has(compound, node->part) &&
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

uint32_t compound_nearest_part(const Compound *compound, DVec3 point, DVec3 *nearest)
{
    uint32_t best = 0;
    double best_distance = HUGE_VAL;
    *nearest = point;
    FOR_EACH_PART (part, &compound->parts) {
        const Solid *solid = &compound->solids[part];
        double least =
            dvec3_distance(point, dvec3_from_float(solid->centre)) - (double)solid->radius;
        if (least >= best_distance) {
            continue;
        }
        DVec3 place = solid_nearest_point(solid, point);
        double distance = dvec3_distance(point, place);
        if (distance < best_distance) {
            best = part;
            best_distance = distance;
            *nearest = place;
        }
    }
    return best;
}
