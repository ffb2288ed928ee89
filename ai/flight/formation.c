#include "ai/flight/formation.h"

enum {
    VEE_SHIPS = 5,
    VEE_WIDTH = 5, // in gaps, with room for the next vee
    VEE_HEIGHT = 2,
    VEE_LENGTH = 3
};

static const double GAP_RADII = 3.0;
static const double GAP_METRES = 24.0;
static const double VEE_SWEEP = 0.7; // gaps back for each gap out
static const double VEE_DROP = 0.2;  // gaps down for each gap out, to keep the lines of fire clear

// 0, 1, -1, 2, -2 and so on.
static double alternate(uint32_t index)
{
    uint32_t steps = (index + 1) / 2;
    return index % 2 == 1 ? (double)steps : -(double)steps;
}

// Numbers the cells of an endless block so that the first n cubed make a cube.
static DVec3 block_cell(uint32_t index)
{
    uint32_t side = 0;
    while ((uint64_t)(side + 1) * (side + 1) * (side + 1) <= index) {
        side++;
    }
    if (side == 0) {
        return DVEC3_ZERO;
    }
    uint32_t rest = index - side * side * side;
    if (rest < side * side) {
        return dvec3(alternate(side), alternate(rest % side), floor((double)rest / side));
    }
    rest -= side * side;
    double depth = floor((double)(rest % (side * (side + 1))) / (side + 1));
    if (rest < side * (side + 1)) {
        return dvec3(alternate(rest % (side + 1)), alternate(side), depth);
    }
    rest -= side * (side + 1);
    return dvec3(alternate(rest % (side + 1)), alternate(rest / (side + 1)), side);
}

DVec3 formation_offset(uint32_t place, double radius)
{
    DVec3 cell = block_cell(place / VEE_SHIPS);
    double out = alternate(place % VEE_SHIPS);
    DVec3 gaps = {
        cell.x * VEE_WIDTH + out,
        cell.y * VEE_HEIGHT - fabs(out) * VEE_DROP,
        cell.z * VEE_LENGTH + fabs(out) * VEE_SWEEP,
    };
    return dvec3_scale(gaps, GAP_RADII * radius + GAP_METRES);
}
