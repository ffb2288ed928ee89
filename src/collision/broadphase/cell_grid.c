#include "collision/broadphase/cell_grid.h"

enum {
    SAMPLES = 9
};

// Limits that keep the arithmetic finite whatever the boxes are.
static const float FARTHEST_METRES = 1e30f;
static const float NARROWEST_METRES = 1;

// An outlier is farther from the median than both of these.
static const float OUTLIER_METRES = 50000;
static const float OUTLIER_SPREADS = 4;

static float bounded(float coordinate)
{
    return float_clamp(coordinate, -FARTHEST_METRES, FARTHEST_METRES);
}

static void sample_starts(const Box4 *boxes, uint32_t count, uint32_t axis, float sorted[SAMPLES])
{
    for (uint32_t sample = 0; sample < SAMPLES; sample++) {
        float start = bounded(boxes[(uint64_t)sample * count / SAMPLES].min[axis]);
        uint32_t place = sample;
        for (; place > 0 && sorted[place - 1] > start; place--) {
            sorted[place] = sorted[place - 1];
        }
        sorted[place] = start;
    }
}

static void trim_outliers(const float sorted[SAMPLES], float *low, float *high)
{
    float median = sorted[SAMPLES / 2];
    float spread = sorted[SAMPLES - 2] - sorted[1];
    float reach = float_max(OUTLIER_METRES, OUTLIER_SPREADS * spread);
    *low = float_max(*low, median - reach);
    *high = float_min(*high, median + reach);
}

CellGrid cell_grid_fit(const Box4 *boxes, uint32_t count)
{
    Box4 all = boxes[0];
    for (uint32_t i = 1; i < count; i++) {
        all.min = float4_min(boxes[i].min, all.min);
        all.max = float4_max(boxes[i].max, all.max);
    }
    CellGrid grid = {0};
    for (uint32_t axis = 0; axis < 3; axis++) {
        float low = bounded(all.min[axis]);
        float high = bounded(all.max[axis]);
        if (high - low > OUTLIER_METRES) {
            float sorted[SAMPLES];
            sample_starts(boxes, count, axis, sorted);
            trim_outliers(sorted, &low, &high);
        }
        grid.origin[axis] = low;
        grid.cells_a_metre[axis] = CELL_LAST / float_max(high - low, NARROWEST_METRES);
    }
    return grid;
}
