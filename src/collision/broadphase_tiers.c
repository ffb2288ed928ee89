// Decides when each tier is built, and builds it. Nothing here can change an answer, only its cost.
#include "collision/broadphase_state.h"

#include "collision/broadphase_sort.h"

enum {
    STRAY_SHARE = 16, // the moving tier is swept again once one in this many has strayed
    // A still tier costs every query a search, so it needs this many objects and this share of all.
    FEWEST_STILL = 64,
    STILL_SHARE = 4
};

static const float MOVING_TICKS = 8;
static const float STILL_TICKS = 128;

// Margins all round a fat box: for turning on the spot, as a share of the box's longest side, and
// for changing course, as a share of the travel.
static const float TURNING_MARGIN = 0.08f;
static const float STEERING_MARGIN = 0.08f;

static const float LONGEST_METRES = 1e6f;

static float longest_side(const Aabb *box)
{
    float side = float_max(box->max[0] - box->min[0], box->max[1] - box->min[1]);
    return float_clamp(float_max(side, box->max[2] - box->min[2]), 0, LONGEST_METRES);
}

static float longest_component(vec3s v)
{
    return float_clamp(float_max(float_max(fabsf(v.x), fabsf(v.y)), fabsf(v.z)), 0, LONGEST_METRES);
}

static Aabb fatten(const Aabb *box, vec3s motion, float ticks)
{
    float margin =
        TURNING_MARGIN * longest_side(box) + STEERING_MARGIN * ticks * longest_component(motion);
    Aabb fat;
    for (uint32_t axis = 0; axis < 3; axis++) {
        float travel = float_clamp(motion.raw[axis] * ticks, -LONGEST_METRES, LONGEST_METRES);
        fat.min[axis] = box->min[axis] - margin + float_min(travel, 0);
        fat.max[axis] = box->max[axis] + margin + float_max(travel, 0);
    }
    return fat;
}

static bool is_still(const Broadphase *broadphase, uint32_t id)
{
    return longest_component(broadphase->motions[id]) * STILL_TICKS <=
           longest_side(&broadphase->boxes[id]);
}

static uint32_t list_members(Broadphase *broadphase, TierName name)
{
    return id_set_list(broadphase->tiers[name].members, broadphase->id_words, broadphase->ids);
}

// Adds the candidates between the `count` objects in `ids` and an earlier tier.
static void meet_tier(Broadphase *broadphase, uint32_t count, TierName earlier,
                      Candidates *candidates)
{
    const Tier *tier = &broadphase->tiers[earlier];
    for (uint32_t i = 0; i < count && tier->count > 0 && !candidates->overflowed; i++) {
        uint32_t id = broadphase->ids[i];
        const Aabb *fat = &broadphase->fat_boxes[id];
        uint32_t found = layer_query(&tier->layer, broadphase->kernels, fat, broadphase->found);
        for (uint32_t j = 0; j < found; j++) {
            uint32_t other = broadphase->found[j];
            if (boxes_overlap(fat, &broadphase->fat_boxes[other]) &&
                broadphase->tier_of[other] == earlier) {
                candidates_add(candidates, id, other);
            }
        }
    }
}

static void build_tier(Broadphase *broadphase, TierName name)
{
    Tier *tier = &broadphase->tiers[name];
    if (tier->count == 0 && tier->layer.axes.count == 0) {
        return;
    }
    uint32_t count = list_members(broadphase, name);
    float ticks = name == TIER_STILL ? STILL_TICKS : MOVING_TICKS;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t id = broadphase->ids[i];
        broadphase->fat_boxes[id] = fatten(&broadphase->boxes[id], broadphase->motions[id], ticks);
    }
    layer_build(&tier->layer, broadphase->kernels, broadphase->fat_boxes, broadphase->ids, count,
                broadphase->scratch);

    Candidates *candidates = &tier->candidates;
    candidates->count = 0;
    candidates->overflowed = false;
    layer_sweep(&tier->layer, broadphase->kernels, candidates);
    for (TierName earlier = 0; earlier < name; earlier++) {
        meet_tier(broadphase, count, earlier, candidates);
    }
    uint32_t id_mask = UINT32_MAX >> __builtin_clz(broadphase->capacity);
    sort_keys(candidates->keys, broadphase->scratch, candidates->count, sort_key(id_mask, id_mask));
}

static void merge_into_moving(Broadphase *broadphase, TierName name)
{
    uint32_t count = list_members(broadphase, name);
    for (uint32_t i = 0; i < count; i++) {
        broadphase_move_to_tier(broadphase, broadphase->ids[i], TIER_MOVING);
    }
}

// Lists the objects in the moving tier that are still.
static uint32_t list_settled(Broadphase *broadphase)
{
    uint32_t count = list_members(broadphase, TIER_MOVING);
    uint32_t settled = 0;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t id = broadphase->ids[i];
        broadphase->ids[settled] = id;
        settled += is_still(broadphase, id);
    }
    return settled;
}

static bool deserves_still_tier(const Broadphase *broadphase, uint32_t still)
{
    uint32_t all = broadphase->tiers[TIER_STILL].count + broadphase->tiers[TIER_MOVING].count;
    return still >= FEWEST_STILL && still >= all / STILL_SHARE;
}

// The still tier is built again once sweeping still objects with the moving ones has cost as much
// as building it would, or once half of its members have left.
static bool still_tier_is_stale(Broadphase *broadphase)
{
    const Tier *tier = &broadphase->tiers[TIER_STILL];
    uint32_t settled = list_settled(broadphase);
    if (!deserves_still_tier(broadphase, tier->count + settled)) {
        return tier->layer.axes.count > 0;
    }
    broadphase->needless_sweeps += settled;
    return broadphase->needless_sweeps >= tier->count + settled ||
           tier->count < tier->layer.axes.count / 2;
}

static void rebuild_still_tier(Broadphase *broadphase)
{
    merge_into_moving(broadphase, TIER_STILL);
    uint32_t settled = list_settled(broadphase);
    if (deserves_still_tier(broadphase, settled)) {
        for (uint32_t i = 0; i < settled; i++) {
            broadphase_move_to_tier(broadphase, broadphase->ids[i], TIER_STILL);
        }
    }
    build_tier(broadphase, TIER_STILL);
    broadphase->needless_sweeps = 0;
}

void broadphase_rebuild_tiers(Broadphase *broadphase)
{
    if (broadphase->tiers[TIER_STRAY].count > broadphase->tiers[TIER_MOVING].count / STRAY_SHARE) {
        merge_into_moving(broadphase, TIER_STRAY);
        if (still_tier_is_stale(broadphase)) {
            rebuild_still_tier(broadphase);
        }
        build_tier(broadphase, TIER_MOVING);
    }
    build_tier(broadphase, TIER_STRAY);
}
