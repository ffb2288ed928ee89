#include "render/mesh/occlusion.h"

#include "core/memory.h"

enum {
    MARGIN = 4, // empty cells round the ship, into which the blur spreads
    BLUR_PASSES = 3
};

// Along the ship's length. A ship of many parts has smaller corners to darken.
static double cells_along(const ViewModel *model)
{
    return scalar_clamp(9 * sqrt(model->part_count), 24, 96);
}

// The share of a cell that a solid fills, judged by the nearest face.
static double filling(const Solid *solid, DVec3 centre, double cell_size)
{
    double outside = -HUGE_VAL;
    for (const Face *face = solid->faces; face < solid->faces + solid->face_count; face++) {
        outside = scalar_max(outside, dvec3_dot(dvec3_from_float(face->normal), centre) -
                                          (double)face->distance);
    }
    return scalar_clamp(0.5 - outside / cell_size, 0, 1);
}

static void fill(const Occlusion *grid, const Solid *solid)
{
    const double corner[3] = {grid->corner.x, grid->corner.y, grid->corner.z};
    int low[3];
    int high[3];
    for (int axis = 0; axis < 3; axis++) {
        int last = grid->counts[axis] - 1;
        low[axis] = scalar_round(
            ((double)solid->box.min[axis] - corner[axis]) / grid->cell_size - 1, 0, last);
        high[axis] =
            scalar_round(((double)solid->box.max[axis] - corner[axis]) / grid->cell_size, 0, last);
    }
    for (int z = low[2]; z <= high[2]; z++) {
        for (int y = low[1]; y <= high[1]; y++) {
            uint8_t *row = &grid->cells[(z * grid->counts[1] + y) * grid->counts[0]];
            for (int x = low[0]; x <= high[0]; x++) {
                DVec3 centre = dvec3_add_scaled(grid->corner, dvec3(x + 0.5, y + 0.5, z + 0.5),
                                                grid->cell_size);
                row[x] = (uint8_t)scalar_max(row[x],
                                             UINT8_MAX * filling(solid, centre, grid->cell_size));
            }
        }
    }
}

// Each cell becomes the mean of itself and its two neighbours `stride` away. The margin keeps the
// end of one row from reaching the start of the next.
static void blur(const uint8_t *from, uint8_t *to, size_t count, size_t stride)
{
    for (size_t i = stride; i + stride < count; i++) {
        to[i] = (uint8_t)((from[i - stride] + from[i] + from[i + stride]) / 3);
    }
}

Occlusion occlusion_measure(const ViewModel *model)
{
    Occlusion grid = {.cell_size = 2 * (double)model->radius / cells_along(model)};
    double corner[3];
    size_t strides[4] = {1};
    for (int axis = 0; axis < 3; axis++) {
        double length = aabb_size(&model->box, axis);
        grid.counts[axis] = (int)ceil(length / grid.cell_size) + 2 * MARGIN;
        corner[axis] =
            (double)model->box.min[axis] + (length - grid.counts[axis] * grid.cell_size) / 2;
        strides[axis + 1] = strides[axis] * (size_t)grid.counts[axis];
    }
    grid.corner = dvec3(corner[0], corner[1], corner[2]);
    grid.cells = memory_alloc(MEMORY_RENDER, strides[3], 1);
    for (uint32_t i = 0; i < model->part_count; i++) {
        fill(&grid, &model->parts[i].solid);
    }
    uint8_t *spare = memory_alloc(MEMORY_RENDER, strides[3], 1);
    for (int pass = 0; pass < 3 * BLUR_PASSES; pass++) {
        uint8_t *blurred = spare;
        blur(grid.cells, blurred, strides[3], strides[pass % 3]);
        spare = grid.cells;
        grid.cells = blurred;
    }
    memory_free(spare);
    return grid;
}
