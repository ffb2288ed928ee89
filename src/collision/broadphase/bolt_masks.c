#include "collision/broadphase/bolt_masks.h"

#include <string.h>

static size_t bytes_for(uint32_t highest_id)
{
    return sizeof(MaskBlock) * 3 * STEP_COUNT * (highest_id / MASK_BLOCK_BITS + 1);
}

BoltMasks bolt_masks_create(MemoryPool *pool, uint32_t capacity)
{
    size_t size = bytes_for(u32_min(capacity, BOLT_MASK_ID_LIMIT - 1));
    return (BoltMasks){.blocks = memory_pool_alloc(pool, MEMORY_BROADPHASE, size, 1)};
}

void bolt_masks_reset(BoltMasks *masks, const Layer *layer, uint32_t highest_id)
{
    masks->ready = layer->has_masks && highest_id < BOLT_MASK_ID_LIMIT;
    if (masks->ready) {
        masks->layer = layer;
        masks->row_blocks = highest_id / MASK_BLOCK_BITS + 1;
        memset(masks->blocks, 0, bytes_for(highest_id));
    }
}

// Where a small box must start, to touch this one.
static inline CellBox starts_that_touch(const BoltMasks *masks, Box4 box)
{
    return cell_grid_box(&masks->layer->axes.grid, (Box4){box.min - BOLT_METRES, box.max});
}

void bolt_masks_add(BoltMasks *masks, uint32_t id, Box4 box)
{
    uint32_t block = id / MASK_BLOCK_BITS;
    uint32_t stride = masks->row_blocks;
    masks->ready = masks->ready && block < stride;
    if (!masks->ready) {
        return;
    }
    CellBox cells = starts_that_touch(masks, box);
    for (uint32_t axis = 0; axis < 3; axis++) {
        MaskBlock *row = bolt_masks_row(masks, axis, cells.min[axis]);
        const MaskBlock *last = bolt_masks_row(masks, axis, cells.max[axis]);
        for (; row <= last; row += stride) {
            mask_block_set(&row[block], id);
        }
    }
}

bool bolt_masks_hold(const BoltMasks *masks, uint32_t id, Box4 box)
{
    uint32_t block = id / MASK_BLOCK_BITS;
    CellBox cells = starts_that_touch(masks, box);
    bool held = block < masks->row_blocks;
    for (uint32_t axis = 0; axis < 3; axis++) {
        const MaskBlock *row = bolt_masks_row(masks, axis, cells.min[axis]);
        const MaskBlock *last = bolt_masks_row(masks, axis, cells.max[axis]);
        for (; held && row <= last; row += masks->row_blocks) {
            held = mask_block_has(&row[block], id);
        }
    }
    return held;
}
