#include "sim/weapons/pulse_shape.h"

#include "core/assert.h"

PulseShape pulse_shape_make(uint32_t sides)
{
    ASSERT(sides >= PULSE_FEWEST_SIDES && sides <= PULSE_MOST_SIDES);
    PulseShape shape = {.sides = sides};
    double half_side = PI / sides;
    for (int step = 0; step <= PULSE_TABLE_STEPS; step++) {
        double from_mid_side = half_side * (2.0 * step / PULSE_TABLE_STEPS - 1);
        shape.corrections[step] = trig_cos(half_side) / trig_cos(from_mid_side);
    }
    return shape;
}

double pulse_shape_correction(const PulseShape *shape, double angle, DVec3 point)
{
    double bearing = trig_atan2(-point.x, -point.z);
    double sides_round = (bearing - angle) * shape->sides / TAU;
    double place = (sides_round - floor(sides_round)) * PULSE_TABLE_STEPS;
    int32_t step = scalar_round(floor(place), 0, PULSE_TABLE_STEPS - 1);
    return scalar_lerp(shape->corrections[step], shape->corrections[step + 1], place - step);
}

double pulse_shape_radius_through(DVec3 point, double correction)
{
    return dvec3_length(dvec3(point.x / correction, point.y, point.z / correction));
}
