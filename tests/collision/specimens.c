#include "specimens.h"

#include "core/assert.h"

CompoundPart box_part(DVec3 size, DVec3 position, double mass)
{
    return (CompoundPart){{.kind = SHAPE_BOX, .size = size, .position = position}, mass};
}

static Compound compound_of(const CompoundPart *parts, uint32_t count)
{
    Compound compound;
    compound_build(&compound, parts, count);
    return compound;
}

Compound box_compound(DVec3 size, double mass)
{
    CompoundPart part = box_part(size, DVEC3_ZERO, mass);
    return compound_of(&part, 1);
}

Compound fighter_compound(void)
{
    CompoundPart parts[] = {
        {{.kind = SHAPE_TAPERED_BOX, .size = {3, 2, 10}, .taper = {0.3, 0.4}}, 5500},
        box_part(dvec3(4.5, 0.3, 3), dvec3(3.75, 0, 2), 500),
        box_part(dvec3(4.5, 0.3, 3), dvec3(-3.75, 0, 2), 500),
        {{SHAPE_PRISM, .size = {2, 2, 2}, .position = {0, 0, 6}, .taper = {1, 1}, .sides = 8},
         1500},
    };
    return compound_of(parts, COUNT_OF(parts));
}

Compound truss_compound(uint32_t bays)
{
    CompoundPart parts[COMPOUND_MAX_PARTS];
    uint32_t count = 0;
    ASSERT(8 * bays <= COMPOUND_MAX_PARTS);
    for (uint32_t bay = 0; bay < bays; bay++) {
        double z = 60 * (bay - (bays - 1) / 2.0);
        for (int side = -30; side <= 30; side += 60) {
            parts[count++] = box_part(dvec3(2, 2, 60), dvec3(side, 30, z), 1e6);
            parts[count++] = box_part(dvec3(2, 2, 60), dvec3(side, -30, z), 1e6);
            parts[count++] = box_part(dvec3(2, 60, 2), dvec3(side, 0, z), 1e6);
            parts[count++] = box_part(dvec3(60, 2, 2), dvec3(0, side, z), 1e6);
        }
    }
    return compound_of(parts, count);
}

DVec3 random_vector(Random *random, double low, double high)
{
    DVec3 v;
    v.x = random_range(random, low, high);
    v.y = random_range(random, low, high);
    v.z = random_range(random, low, high);
    return v;
}

Quat random_orientation(Random *random)
{
    DVec3 forward = random_direction(random);
    return quat_facing(forward, random_direction(random));
}

ShapeDef random_shape(Random *random, double smallest, double largest)
{
    ShapeDef shape = {.kind = (ShapeKind)random_below(random, SHAPE_KIND_COUNT)};
    if (shape.kind == SHAPE_HULL) {
        shape.kind = SHAPE_BOX;
    }
    shape.size = random_vector(random, smallest, largest);
    shape.position = random_vector(random, -largest / 2, largest / 2);
    shape.rotation = random_vector(random, -180, 180);
    shape.revolve = random_range(random, -180, 180);
    for (int axis = 0; axis < 2; axis++) {
        shape.taper[axis] = scalar_clamp(random_range(random, -0.2, 1.2), 0, 1);
        shape.offset[axis] = random_range(random, -smallest, smallest);
    }
    shape.sides = 3 + random_below(random, SHAPE_MAX_SIDES - 2);
    shape.seed = random_below(random, UINT32_MAX);
    shape.mirrored = random_chance(random, 0.5);
    return shape;
}

Compound random_compound(Random *random, uint32_t part_count, double largest, double mass)
{
    CompoundPart parts[COMPOUND_MAX_PARTS];
    for (uint32_t i = 0; i < part_count; i++) {
        parts[i] = (CompoundPart){random_shape(random, largest / 10, largest), mass / part_count};
    }
    return compound_of(parts, part_count);
}
