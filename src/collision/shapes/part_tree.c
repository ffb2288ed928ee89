#include "collision/shapes/part_tree.h"

#include "core/memory.h"

typedef struct Builder {
    const Solid *solids;
    PartNode *nodes;
    uint32_t node_count;
} Builder;

typedef struct Extent {
    DVec3 low;
    DVec3 high;
} Extent;

static const Extent EMPTY_EXTENT = {{HUGE_VAL, HUGE_VAL, HUGE_VAL},
                                    {-HUGE_VAL, -HUGE_VAL, -HUGE_VAL}};

static void extent_add(Extent *extent, const Solid *solid)
{
    DVec3 low = aabb_low(&solid->box);
    DVec3 high = aabb_high(&solid->box);
    extent->low = dvec3_min(extent->low, low);
    extent->high = dvec3_max(extent->high, high);
}

static double extent_area(const Extent *extent)
{
    DVec3 size = dvec3_sub(extent->high, extent->low);
    return size.x * size.y + size.y * size.z + size.z * size.x;
}

static bool comes_before(const Solid *solids, uint32_t a, uint32_t b, int axis)
{
    float first = solids[a].centre.raw[axis];
    float second = solids[b].centre.raw[axis];
    return first < second || (first == second && a < b);
}

static void sort_along(const Solid *solids, uint32_t *parts, uint32_t count, int axis)
{
    for (uint32_t i = 1; i < count; i++) {
        uint32_t part = parts[i];
        uint32_t place = i;
        for (; place > 0 && comes_before(solids, part, parts[place - 1], axis); place--) {
            parts[place] = parts[place - 1];
        }
        parts[place] = part;
    }
}

// Orders the parts and says how many go to the first child: the split whose boxes have the least
// area, which is the least likely to be entered. Each child gets at least an eighth.
static uint32_t split_parts(const Solid *solids, uint32_t *parts, uint32_t count)
{
    double least_cost = HUGE_VAL;
    int best_axis = 0;
    uint32_t best_split = count / 2;
    for (int axis = 0; axis < 3; axis++) {
        sort_along(solids, parts, count, axis);
        double cost_before[PART_TREE_MAX_PARTS] = {0};
        Extent extent = EMPTY_EXTENT;
        for (uint32_t split = 1; split < count; split++) {
            extent_add(&extent, &solids[parts[split - 1]]);
            cost_before[split] = extent_area(&extent) * split;
        }
        extent = EMPTY_EXTENT;
        for (uint32_t split = count - 1; split > 0; split--) {
            extent_add(&extent, &solids[parts[split]]);
            double cost = cost_before[split] + extent_area(&extent) * (count - split);
            if (cost < least_cost && u32_min(split, count - split) >= count / 8) {
                least_cost = cost;
                best_axis = axis;
                best_split = split;
            }
        }
    }
    sort_along(solids, parts, count, best_axis);
    return best_split;
}

static double solid_reach(const Solid *solid)
{
    double squared = 0;
    for (uint32_t i = 0; i < solid->vertex_count; i++) {
        squared = scalar_max(squared, dvec3_length_squared(dvec3_from_float(solid->vertices[i])));
    }
    return sqrt(squared);
}

static const PartNode *build_node(Builder *builder, uint32_t *parts, uint32_t count)
{
    PartNode *node = &builder->nodes[builder->node_count++];
    Extent extent = EMPTY_EXTENT;
    for (uint32_t i = 0; i < count; i++) {
        extent_add(&extent, &builder->solids[parts[i]]);
    }
    node->centre = dvec3_lerp(extent.low, extent.high, 0.5);
    node->half_size = dvec3_sub(extent.high, node->centre);
    if (count == 1) {
        node->part = parts[0];
        node->reach = solid_reach(&builder->solids[parts[0]]);
    } else {
        uint32_t split = split_parts(builder->solids, parts, count);
        const PartNode *first = build_node(builder, parts, split);
        const PartNode *second = build_node(builder, parts + split, count - split);
        node->part = NO_PART;
        node->reach = scalar_max(first->reach, second->reach);
    }
    node->end = builder->node_count;
    return node;
}

PartNode *part_tree_build(const Solid *solids, uint32_t count)
{
    uint32_t parts[PART_TREE_MAX_PARTS] = {0};
    for (uint32_t i = 0; i < count; i++) {
        parts[i] = i;
    }
    Builder builder = {solids, MEMORY_NEW(MEMORY_SHAPES, PartNode, 2 * count - 1), 0};
    build_node(&builder, parts, count);
    return builder.nodes;
}

// The six separating axes of a box and a line segment need no division.
bool part_node_meets_ray(const PartNode *node, DVec3 start, DVec3 travel, double margin)
{
    DVec3 half_travel = dvec3_scale(travel, 0.5);
    DVec3 middle = dvec3_sub(dvec3_add(start, half_travel), node->centre);
    DVec3 span = dvec3_abs(half_travel);
    DVec3 half = dvec3_add(node->half_size, dvec3(margin, margin, margin));
    if (fabs(middle.x) > half.x + span.x || fabs(middle.y) > half.y + span.y ||
        fabs(middle.z) > half.z + span.z) {
        return false;
    }
    DVec3 miss = dvec3_abs(dvec3_cross(middle, half_travel));
    return miss.x <= half.y * span.z + half.z * span.y &&
           miss.y <= half.x * span.z + half.z * span.x &&
           miss.z <= half.x * span.y + half.y * span.x;
}
