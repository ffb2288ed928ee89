// Recomputes the slow way what the broadphase keeps the fast way.
#include "collision/broadphase/broadphase_state.h"

static const char *const TIER_NAMES[TIER_COUNT] = {"still", "moving", "stray"};

static bool validate_member(const Broadphase *broadphase, const Tier *tier, uint32_t id,
                            Error *error)
{
    Box4 fat = box4_load(&broadphase->records[id].fat);
    if (!box4_contains(fat, box4_load(&broadphase->records[id].box))) {
        return FAIL(error, "object %u is outside its fat box", id);
    }
    if (broadphase->bolt_masks.ready && !bolt_masks_hold(&broadphase->bolt_masks, id, fat)) {
        return FAIL(error, "the bolt masks lack object %u", id);
    }
    const Axes *axes = &tier->layer.axes;
    CellBox cells = cell_grid_box(&axes->grid, fat);
    if (!axes->membership[id] || !cell_boxes_equal(&cells, &axes->boxes[id])) {
        return FAIL(error, "the axes do not hold the fat box of object %u", id);
    }
    return true;
}

static bool validate_tier(Broadphase *broadphase, TierName name, Error *error)
{
    const Tier *tier = &broadphase->tiers[name];
    uint32_t listed = id_set_list(tier->members, broadphase->id_words, broadphase->ids);
    uint32_t count = 0;
    for (uint32_t id = 0; id < broadphase->capacity; id++) {
        if (broadphase->records[id].tier != name) {
            continue;
        }
        if (count == listed || broadphase->ids[count++] != id) {
            return FAIL(error, "the members differ at object %u", id);
        }
        if (!validate_member(broadphase, tier, id, error)) {
            return false;
        }
    }
    if (count != listed || count != tier->count) {
        return FAIL(error, "it counts %u members and has %u", tier->count, count);
    }
    for (uint32_t i = 1; i < tier->candidates.count; i++) {
        if (tier->candidates.keys[i - 1] >= tier->candidates.keys[i]) {
            return FAIL(error, "the cached pairs are out of order or repeated");
        }
    }
    return layer_validate(&tier->layer, broadphase->capacity, error);
}

static bool validate_pairs(Broadphase *broadphase, Error *error)
{
    PairList list = broadphase_pairs(broadphase);
    uint32_t count = broadphase_list_objects(broadphase);
    const uint32_t *ids = broadphase->ids;
    uint32_t matched = 0;
    for (uint32_t i = 0; i < count && matched < broadphase->pair_capacity; i++) {
        Box4 box = box4_load(&broadphase->records[ids[i]].box);
        for (uint32_t j = i + 1; j < count && matched < broadphase->pair_capacity; j++) {
            if (!box4_overlaps(box, box4_load(&broadphase->records[ids[j]].box))) {
                continue;
            }
            if (matched == list.count || list.pairs[matched].first != ids[i] ||
                list.pairs[matched].second != ids[j]) {
                return FAIL(error, "the pairs go wrong at objects %u and %u", ids[i], ids[j]);
            }
            matched++;
        }
    }
    return matched == list.count ||
           FAIL(error, "%u pairs are reported and %u overlap", list.count, matched);
}

bool broadphase_validate(Broadphase *broadphase, Error *error)
{
    if (broadphase->strays_changed) {
        return FAIL(error, "broadphase: changed since its last update");
    }
    for (TierName name = 0; name < TIER_COUNT; name++) {
        if (!validate_tier(broadphase, name, error)) {
            error_add_context(error, "broadphase, %s tier", TIER_NAMES[name]);
            return false;
        }
    }
    if (!validate_pairs(broadphase, error)) {
        error_add_context(error, "broadphase");
        return false;
    }
    return true;
}
